package flow

import (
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
	"zinedeck/layout/source"
	"zinedeck/layout/table"
	"zinedeck/layout/theme"
	"zinedeck/layout/tomlfile"
	"zinedeck/layout/typeset"
)

var fonts = sync.OnceValue(font.NewLibrary)

// shelf holds what the test chapters embed: "ranks", "colors", "suits", "wordy", the notes, and any "WxH.svg".
type shelf struct{ notes map[string]*doc.Chapter }

func (s shelf) Embed(name string, at diag.Span) (*table.Table, *doc.Chapter, diag.List) {
	var text strings.Builder
	switch name {
	case "ranks":
		text.WriteString("---\ntitle: Things\n---\n| Rank | Thing | |\n|-|-|-|\n")
		for rank := deck.Ace; rank <= deck.King; rank++ {
			fmt.Fprintf(&text, "| %s | Thing%d | It is the size of %d plums. |\n", rank, rank, rank)
		}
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
	in := Input{Setter: typeset.New(fonts(), look, "en"), Files: files, Trim: trim.Size, Bleed: 9 * geom.Pt, Info: frame.Info{Title: "Zine"}, Edition: p.edition, Keys: keys}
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
		in.Sections = append(in.Sections, section)
	}
	book, problems := Layout(in)
	return result{book, problems, look}
}

func layout(t testing.TB, chapters ...string) result {
	t.Helper()
	return project{chapters: chapters}.layout(t)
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
