package flow

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"
	"sync"
	"testing"

	"zinedeck/layout/deck"
	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/font"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/markdown"
	"zinedeck/layout/paper"
	"zinedeck/layout/picture"
	"zinedeck/layout/plan"
	"zinedeck/layout/resolve"
	"zinedeck/layout/source"
	"zinedeck/layout/table"
	"zinedeck/layout/theme"
	"zinedeck/layout/tomlfile"
	"zinedeck/layout/typeset"
)

var fonts = sync.OnceValue(font.NewLibrary)

// These are settings.
const (
	rulebook   = "theme = 'rulebook'"
	twoColumns = "[text]\ncolumns = 2"
	runOn      = "[pages]\nstart = 'run-on'"
)

// format2Lines is how many lines of text a half-letter page holds in format 2.
const format2Lines = 41

// sheets are tables that the shelf has as CSV.
var sheets = map[string]string{
	"abbreviated": "title: Dungeon monsters\nd2,Monster,DR\n1,Rat,2\n2,Ogre,4",
	"reordered":   "title: Gear, cost and weight\nGear,Weight,Cost\nRope,1,2",
	"said":        "title: Personalities (d2)\n1d2,Personality\n1,Shy\n2,Bold",
	"part":        "title: Players\nd2,Play\n1,Shy\n2,Bold",
	"bonus":       "title: Omens (2d6)\n2d6 + Luck,Omen\n2-6,Crow\n7-12,Cat",
	"other-dice":  "title: Omens for d20 games\nd2,Omen\n1,Crow\n2,Cat",
	"foreign":     "title: Omens\nWurf,Omen\n1-2,Crow\n3-4,Cat",
	"crowded":     "title: " + strings.Repeat("Omens ", 30) + "\nd2,Omen\n1,Crow\n2,Cat",
	"halves":      "title: Omens\nTop card at dusk,Omen\nred A-6,a\nred 7-K,b\nblack A-6,c\nblack 7-K,d",
	"renamed":     "title: Omens and cures\nred: Day\nblack: Night\nCard,Omen,Cure\nred A-6,a,e\nred 7-K,b\nblack A-6,c\nblack 7-K,d",
	"titled":      "d2,Event,Cost\n1,Ambush!,Time\n2,A long way round,Nerve",
	"sentences":   "d2,Event,Cost\n1,Ambush comes at dawn.,Time\n2,Rain,Nerve",
	"pairs":       "2d6,Omen\n2,a\n3,b\n4,c\n5,d\n6,e\n7,f\n8,g\n9,h\n10,i\n11,j\n12," + strings.Repeat("long ", 12),
	"cards":       "Rank,Omen\nA,a\n2,b\n3-K," + strings.Repeat("m", 58),
	"cramped":     "d3,Omen\n1,a\n2,b\n3," + strings.Repeat("m", 58),
	"cyrillic":    "title: Знамения ночи\nd2,Omen\n1,a\n2,b",
	"latin":       "title: Omens at dusk\nd2,Omen\n1,a\n2,b",
	"grid":        "title: Dinge\nW66,1-3,4-6\n1-6,a,b",
}

// shelf holds what the test chapters embed: the tables that Embed names, the sheets, the notes, "inset.svg", "diamond.svg" and any "WxH.svg".
type shelf struct{ notes map[string]*doc.Chapter }

func (s shelf) Embed(name string, at diag.Span) (*table.Table, *doc.Chapter, diag.List) {
	var text strings.Builder
	switch name {
	case "ranks":
		text.WriteString("---\ntitle: Things\n---\n| Rank | Thing | |\n|-|-|-|\n")
		for rank := deck.Ace; rank <= deck.King; rank++ {
			fmt.Fprintf(&text, "| %s | Thing%d | It is the size of %d plums. |\n", rank, rank, rank)
		}
	case "prices":
		text.WriteString("---\nhide: Note\n---\n| d2 | Note | Thing | Crowns asked |\n|-|-|-|--:|\n| 1 | a | Pin | nil |\n| 2 | b | Necklace | hundreds |\n")
	case "colors":
		text.WriteString("---\nstatus: draft\nsuits: suits\n---\n| Card | Color |\n|-|-|\n")
		for _, color := range []string{"red", "black"} {
			for rank := deck.Ace; rank <= deck.King; rank++ {
				fmt.Fprintf(&text, "| %s %s | %s%d |\n", color, rank, color, rank)
			}
		}
	case "wordy":
		text.WriteString("| Rank | Thing | |\n|-|-|-|\n| any | Thing1 | It is " + strings.Repeat("very ", 40) + "large. |\n")
	case "suits":
		text.WriteString("| Suit | Mood |\n|-|-|\n| ♥ Hearts | warm |\n| ♦ Diamonds | sharp |\n| ♣ Clubs | slow |\n| ♠ Spades | deep |\n")
	default:
		if sheet := sheets[name]; sheet != "" {
			loaded, problems := table.Load(name+".csv", []byte(sheet))
			return loaded, nil, problems
		}
		if note := s.notes[name]; note != nil {
			return nil, note, nil
		}
		return nil, nil, diag.List{diag.Errorf("missing", at, "no %s", name)}
	}
	loaded, problems := table.Load(name+".md", []byte(text.String()))
	return loaded, nil, problems
}

func (shelf) Picture(name string, _ diag.Span) (*picture.Picture, diag.List) {
	if name == "inset.svg" {
		return picture.Load(name, []byte(`<svg xmlns="http://www.w3.org/2000/svg" width="80" height="80"><title>A block</title><rect x="5" y="5" width="70" height="70"/></svg>`))
	}
	if name == "diamond.svg" {
		return picture.Load(name, []byte(`<svg xmlns="http://www.w3.org/2000/svg" width="80" height="80"><title>A diamond</title><path d="M40 0 80 40 40 80 0 40z"/></svg>`))
	}
	w, h, _ := strings.Cut(strings.TrimSuffix(name, path.Ext(name)), "x")
	return picture.Load(name, fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" width="%[1]spt" height="%[2]spt" viewBox="0 0 %[1]s %[2]s">`+
		`<title>A block</title><rect width="%[1]s" height="%[2]s" fill="teal"/></svg>`, w, h))
}

// project is a zine to lay out. Its chapters are named c1, c2 and so on; an empty one is not yet written.
type project struct {
	chapters        []string
	notes           map[string]string
	budgets, layers []int
	trim, settings  string
	edition         string
	// format is that of the project. With 0 it is 1.
	format int
	// edit changes each chapter once it is parsed.
	edit func(*doc.Chapter)
}

// result is a laid-out project.
type result struct {
	*Book
	problems diag.List
	theme    *theme.Theme
}

func parse(t testing.TB, name, text string) *doc.Chapter {
	t.Helper()
	chapter, problems := markdown.ParseChapter(&source.File{Path: name + ".md", Text: text}, markdown.Options{Language: "en", DesignMarks: true, TableForms: true, Index: true, PagePictures: true, Classes: true, ChapterType: true, UntitledCallouts: true})
	if problems.HasErrors() {
		t.Fatal(problems)
	}
	return chapter
}

func (p project) layout(t testing.TB) result {
	t.Helper()
	written, in := p.inputs(t)
	resolved, problems := resolve.Chapters(written)
	book, more := Compose(resolved, in)
	return result{book, append(problems, more...).Sorted(), in.Setter.Theme}
}

func (p project) inputs(t testing.TB) (resolve.Input, Input) {
	t.Helper()
	if p.trim == "" {
		p.trim = "half-letter"
	}
	trim, err := paper.Parse(p.trim)
	var settings theme.Settings
	keys, problems := tomlfile.Decode(&source.File{Path: "zine.toml", Text: p.settings}, &settings)
	settings.Revised = p.format >= 2
	settings.LargeType = p.format >= 3
	look, more := theme.Load(settings, keys, trim.Size, fonts())
	if err != nil || len(problems)+len(more) > 0 {
		t.Fatal(err, problems, more)
	}
	files := shelf{notes: map[string]*doc.Chapter{}}
	for name, text := range p.notes {
		files.notes[name] = parse(t, name, text)
	}
	written := resolve.Input{Files: files}
	in := Input{Setter: typeset.New(fonts(), look, "en"), Trim: trim.Size, Bleed: 9 * geom.Pt, Info: frame.Info{Title: "Zine"}, Edition: p.edition, Keys: keys}
	in.Composition = [...]Composition{2: Format2(), 3: Format3()}[p.format]
	for i, text := range p.chapters {
		name := fmt.Sprint("c", i+1)
		section := plan.Section{Title: name, Layer: plan.WrittenLayer, Source: diag.Span{File: "page-budget.md", Line: i + 3}}
		if text != "" {
			section.Chapter = parse(t, name, text)
			if p.edit != nil {
				p.edit(section.Chapter)
			}
		}
		if i < len(p.budgets) {
			section.Pages = p.budgets[i]
		}
		if i < len(p.layers) {
			section.Layer = p.layers[i]
		}
		written.Sections = append(written.Sections, section)
	}
	return written, in
}

func layout(t testing.TB, chapters ...string) result {
	t.Helper()
	return project{chapters: chapters}.layout(t)
}

func format2(t testing.TB, settings string, chapters ...string) result {
	t.Helper()
	return project{chapters: chapters, settings: settings, format: 2}.layout(t)
}

func format3(t testing.TB, settings string, chapters ...string) result {
	t.Helper()
	return project{chapters: chapters, settings: settings, format: 3}.layout(t)
}

// text is what a page says to a screen reader, with a space wherever the line or the element changes.
func text(page *frame.Page) string {
	var said strings.Builder
	var last frame.Placed
	for placed := range frame.Walk(page.Items) {
		if run, ok := placed.Item.(*frame.Text); ok && placed.Tag != nil {
			if placed.Tag != last.Tag {
				said.WriteByte(' ')
			}
			said.WriteString(run.Text)
			last = placed
		}
	}
	return strings.NewReplacer(frame.SoftHyphen, "", "\u00a0", " ").Replace(strings.Join(strings.Fields(said.String()), " "))
}

// readAloud is the zine's text in the order of its structure, as a screen reader meets it.
func readAloud(pages []*frame.Page) string {
	type element struct {
		text     string
		children []*element
	}
	root := &element{}
	elements := map[*frame.Tag]*element{nil: root}
	var find func(*frame.Tag) *element
	find = func(tag *frame.Tag) *element {
		if elements[tag] == nil {
			parent := find(tag.Parent)
			elements[tag] = &element{}
			parent.children = append(parent.children, elements[tag])
		}
		return elements[tag]
	}
	var visit func(items []frame.Item, tag *frame.Tag)
	visit = func(items []frame.Item, tag *frame.Tag) {
		for _, item := range items {
			switch item := item.(type) {
			case *frame.Group:
				if len(item.Items) == 0 {
					find(item.Tag)
				}
				visit(item.Items, cmp.Or(item.Tag, tag))
			case *frame.Text:
				if own := cmp.Or(item.Tag, tag); own != nil {
					e := find(own)
					e.children = append(e.children, &element{text: item.Text})
				}
			}
		}
	}
	for _, page := range pages {
		visit(page.Items, nil)
	}
	var said strings.Builder
	var say func(*element)
	say = func(e *element) {
		said.WriteString(e.text)
		for _, child := range e.children {
			say(child)
		}
	}
	say(root)
	return strings.NewReplacer(frame.SoftHyphen, "", " ", "").Replace(said.String())
}

// pictures returns where each picture of a page is painted.
func pictures(page *frame.Page) (found []frame.Placed) {
	for placed := range frame.Walk(page.Items) {
		if _, isPath := placed.Item.(*frame.Path); isPath && placed.Purpose == frame.Artwork {
			found = append(found, placed)
		}
	}
	return found
}

func fieldsOf(page *frame.Page) (fields []frame.Placed) {
	for placed := range frame.Walk(page.Items) {
		if _, isField := placed.Item.(*frame.Field); isField {
			fields = append(fields, placed)
		}
	}
	return fields
}

func hasFoot(page *frame.Page) bool {
	for placed := range frame.Walk(page.Items) {
		if placed.Purpose == frame.Foot {
			return true
		}
	}
	return false
}

// pageOf is the number of the only page that says a word.
func (r result) pageOf(t testing.TB, word string) (number int) {
	t.Helper()
	for i, page := range r.Document.Pages {
		if slices.Contains(strings.Fields(text(page)), word) {
			if number != 0 {
				t.Fatalf("%q is on pages %d and %d", word, number, i+1)
			}
			number = i + 1
		}
	}
	if number == 0 {
		t.Fatalf("%q is on no page", word)
	}
	return number
}

// find returns the first run that holds a word, as placed on its page.
func (r result) find(t testing.TB, word string) frame.Placed {
	t.Helper()
	for _, page := range r.Document.Pages {
		for placed := range frame.Walk(page.Items) {
			if run, ok := placed.Item.(*frame.Text); ok && strings.Contains(run.Text, word) {
				return placed
			}
		}
	}
	t.Fatalf("%q is on no page", word)
	return frame.Placed{}
}

// boxOf is where a word stands on its page.
func (r result) boxOf(t testing.TB, word string) geom.Rect {
	t.Helper()
	return r.find(t, word).Bounds()
}

func (r result) run(t *testing.T, word string) *frame.Text {
	t.Helper()
	return r.find(t, word).Item.(*frame.Text)
}

func (r result) wantLevel(t *testing.T, left, right string) {
	t.Helper()
	a, b := r.boxOf(t, left), r.boxOf(t, right)
	if r.pageOf(t, left) != r.pageOf(t, right) || (a.Y-b.Y).Abs() > 2*geom.Pt || b.X < a.Right() {
		t.Errorf("%s is at %v and %s at %v, and they should stand side by side", left, a, right, b)
	}
}

func (r result) wantBelow(t *testing.T, upper, lower string) {
	t.Helper()
	if a, b := r.boxOf(t, upper), r.boxOf(t, lower); b.Y < a.Y+a.H/2 {
		t.Errorf("%s is at %v, and should be below %s at %v", lower, b, upper, a)
	}
}

// wantCodes fails unless the problems have exactly these codes.
func (r result) wantCodes(t testing.TB, want ...diag.Code) {
	t.Helper()
	var got []diag.Code
	for _, problem := range r.problems {
		got = append(got, problem.Code)
	}
	if !slices.Equal(got, want) {
		t.Fatalf("got %v, want codes %v", r.problems, want)
	}
}

// outside lists the text that strays from the margins by more than hanging punctuation and a tilt explain.
func (r result) outside() (strays []string) {
	const allowance = 7 * geom.Pt
	for i, page := range r.Document.Pages {
		m := r.theme.Margins
		block := geom.Rect{X: min(m.Inner, m.Outer), Y: m.Top, W: page.Size.W - 2*min(m.Inner, m.Outer), H: page.Size.H - m.Top - m.Bottom}
		for placed := range frame.Walk(page.Items) {
			if run, ok := placed.Item.(*frame.Text); ok && placed.Tag != nil && !block.Inset(-allowance).Contains(placed.Bounds()) {
				strays = append(strays, fmt.Sprintf("page %d: %q at %v", i+1, run.Text, placed.Bounds()))
			}
		}
	}
	return strays
}

// lines makes a paragraph of exactly n lines, which say line1, line2 and so on.
func lines(n int) string {
	var paragraph strings.Builder
	for i := 1; i <= n; i++ {
		fmt.Fprintf(&paragraph, "line%d ok", i)
		if i < n {
			paragraph.WriteString("\\")
		}
		paragraph.WriteString("\n")
	}
	return paragraph.String() + "\n"
}

// filler makes paragraphs of fifty words each, with a blank line after each.
func filler(words int) string {
	return strings.Repeat(strings.Repeat("The quiet kettle sang while seven plums cooled down nearby. ", 5)+"\n\n", words/50)
}

// diceTable has an entry such as "ash7x" for each face.
func diceTable(word string, faces int) string {
	table := fmt.Sprintf("| d%d | Place |\n|-|-|\n", faces)
	for face := 1; face <= faces; face++ {
		table += fmt.Sprintf("| %d | %s%dx |\n", face, word, face)
	}
	return table + "\n"
}

// wordyTable has rows that say row1, row2 and so on. It neither folds nor fits one of two columns.
func wordyTable(rows int) string {
	table := "| Name | Where | Why |\n|-|-|-|\n"
	for i := range rows {
		table += fmt.Sprintf("| row%d is here | under the old mill by the river | nobody has ever thought to ask |\n", i+1)
	}
	return table + "\n"
}

func prefixed(prefix, text string) string { return strings.ReplaceAll(text, "\n", "\n"+prefix) }
