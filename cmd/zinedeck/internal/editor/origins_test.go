package editor

import (
	"encoding/json"
	"flag"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"net/url"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"zinedeck/assets"
	"zinedeck/cmd/zinedeck/internal/draft"
	"zinedeck/cmd/zinedeck/internal/prose"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/testtool"
)

// passage is what the page learns of some printed words.
type passage struct {
	File, Text, Reason string
	Line               int
	Boxes              [][4]float64
	Columns            []int
	Asked              *struct {
		draft.Place
		Lookup, Words string
	}
}

// shownFace is a page or one side of a card.
type shownFace struct {
	view, id string
	page     *frame.Page
}

func (s *server) faces() (faces []shownFace) {
	l := s.live.Saved()
	for i, page := range l.Book.Document.Pages {
		faces = append(faces, shownFace{"pages", fmt.Sprint("zine/", i+1), page})
	}
	for _, set := range l.Sets {
		var backs []*frame.Page
		for _, card := range set.Cards {
			faces = append(faces, shownFace{"cards", "cards/" + set.Name + "/front/" + card.Name, card.Front})
			if card.Back != nil && !slices.Contains(backs, card.Back) {
				backs = append(backs, card.Back)
				faces = append(faces, shownFace{"cards", "cards/" + set.Name + "/back/" + card.Name, card.Back})
			}
		}
	}
	return faces
}

func (s *server) passages(f shownFace) (all []passage) {
	must(s, json.Unmarshal([]byte(s.get("/passages?draft=1&view="+f.view+"&face="+url.QueryEscape(f.id))), &all))
	return all
}

// click does as the page does: it takes the last passage under a point, and the column of the box that is hit.
func click(all []passage, at geom.Point, onText bool) (hit passage, place draft.Place, found bool) {
	x, y := at.X.Points(), at.Y.Points()
	for _, p := range slices.Backward(all) {
		for i, b := range p.Boxes {
			if (p.Text != "") == onText && b[0] <= x && x <= b[0]+b[2] && b[1] <= y && y <= b[1]+b[3] {
				return p, draft.Place{File: p.File, Line: p.Line, Column: p.Columns[i], Scope: draft.Block}, true
			}
		}
	}
	return hit, place, false
}

// printedRun is a run of text, with the form that a click on it opens.
type printedRun struct {
	face   shownFace
	opened opened
	// word is one of the run's, as the chosen field spells it.
	word string
	// isLinkTitle is set for a link that names a heading by its words. New words break the link, with a message.
	isLinkTitle bool
}

var (
	wordPattern = regexp.MustCompile(`[\pL\pN]+`)
	// unprinted matches the marks whose words are not those that a click is on.
	unprinted = regexp.MustCompile(`\{[^{}]*\}|\[\[[^\[\]|]*[|\]]|\]\([^()]*\)|\[![^\[\]|]*|\^[\w-]+`)
	everyRun  = flag.Bool("every-run", false, "type into every field that a printed run opens, and not into a sample")
)

// Every run is clicked, and must open a field that has its words or else give a reason. A sample is then typed over.
func TestEveryPrintedRunOpensItsOwnWordsOrSaysWhyNot(t *testing.T) {
	projects := map[string]fs.FS{}
	for _, saved := range testtool.SavedProjects() {
		projects[string(saved)] = os.DirFS(saved.Path(t, "content"))
	}
	for _, starter := range []string{"cards", "dice", "deck", "pamphlet"} {
		projects[starter] = assets.StarterNamed(starter)
	}
	for name, files := range projects {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := serveCopy(t, files)
			runs := s.clickEveryRun()
			rand.New(rand.NewPCG(1, 2)).Shuffle(len(runs), func(i, j int) { runs[i], runs[j] = runs[j], runs[i] })
			const sample = 25
			if len(runs) < sample {
				t.Fatalf("only %d fields were opened", len(runs))
			}
			t.Logf("the runs open %d fields", len(runs))
			if !*everyRun {
				runs = runs[:sample]
			}
			for _, run := range runs {
				s.typeOver(run)
			}
		})
	}
}

// clickEveryRun returns one run for each field that the clicks open.
func (s *server) clickEveryRun() (runs []printedRun) {
	forms, isTaken := map[draft.Place]opened{}, map[string]bool{}
	for _, f := range s.faces() {
		all := s.passages(f)
		for placed := range frame.WalkOutsideArt(f.page.Items) {
			text, isText := placed.Item.(*frame.Text)
			if !isText || strings.TrimSpace(text.Text) == "" {
				continue
			}
			hit, place, found := click(all, placed.Bounds().Center(), true)
			if !found {
				s.Errorf("%s: a click on %q finds nothing", f.id, text.Text)
			}
			if !found || hit.Reason != "" {
				continue
			}
			if _, isOpen := forms[place]; !isOpen {
				forms[place] = do[opened](s, "open", place)
			}
			o := forms[place]
			isInAnItem := o.Form.Shape == draft.BlocksShape && o.Form.Rows[o.Form.Row].Block.Kind == prose.Number
			if isInAnItem && strings.Trim(text.Text, "0123456789.–") == "" {
				continue // An item's number has a field of its own, which is blank while it is counted.
			}
			field := *chosenField(o.Form, text.Text)
			word, isWhole := ownWord(text.Text, field, placed.From != nil && len(placed.From.Lookups) > 0)
			if !isWhole {
				s.Errorf("%s: a click on %q opens %v, which has %q", f.id, text.Text, place, field)
			}
			if key := fmt.Sprint(place.File, o.Form.First, o.Form.Row, o.Form.Cell, field); word != "" && !isTaken[key] {
				isTaken[key] = true
				runs = append(runs, printedRun{f, o, word, placed.From != nil && placed.Tag != nil && placed.Tag.Role == frame.RoleLink})
			}
		}
	}
	return runs
}

// chosenField is the one that a form opens on. Beside a box's title stands its label, which may have the words instead.
func chosenField(form draft.Form, words string) *string {
	if form.Shape != draft.BlocksShape {
		return &form.Rows[0].Cells[form.Cell]
	}
	block := form.Rows[form.Row].Block
	if strings.Contains(strings.ToLower(block.Label), strings.ToLower(strings.TrimSpace(words))) {
		return &block.Label
	}
	return &block.Words
}

// ownWord reports whether a field has all the words of a run, and returns the longest that it has whole.
// A number that a lookup has spelt out is in the field as figures.
func ownWord(run, field string, isLookedUp bool) (longest string, hasAll bool) {
	field = unprinted.ReplaceAllString(field, " ")
	typed := wordPattern.FindAllString(field, -1)
	hasAll = true
	for _, word := range wordPattern.FindAllString(run, -1) {
		hasAll = hasAll && strings.Contains(strings.ToLower(field), strings.ToLower(word))
		i := slices.IndexFunc(typed, func(other string) bool { return strings.EqualFold(other, word) })
		if i >= 0 && len(word) > len(longest) && strings.Trim(word, "0123456789") != "" {
			longest = typed[i]
		}
	}
	return longest, hasAll || isLookedUp && strings.Trim(field, "0123456789 ") == ""
}

// typeOver changes a word, and looks for the new one on the same card, or on the same page or the next to it.
func (s *server) typeOver(run printedRun) {
	const fresh = "Qzq"
	form := run.opened.Form
	form.Rows = nil
	must(s, json.Unmarshal(encoded(s, run.opened.Form.Rows), &form.Rows)) // Another run may have the same form.
	chosen := chosenField(form, run.word)
	field := *chosen
	bare := unprinted.ReplaceAllStringFunc(field, func(mark string) string { return strings.Repeat(" ", len(mark)) })
	for _, at := range slices.Backward(wordPattern.FindAllStringIndex(bare, -1)) {
		if bare[at[0]:at[1]] == run.word {
			field = field[:at[0]] + fresh + field[at[1]:]
		}
	}
	*chosen = field
	do[nothing](s, "try", typed{Place: run.opened.Place, Base: run.opened.Base, Rows: form.Rows})

	var found []struct{ Face string }
	must(s, json.Unmarshal([]byte(s.get("/search?draft=1&for="+fresh)), &found))
	isThere := slices.ContainsFunc(found, func(f struct{ Face string }) bool {
		return run.isLinkTitle || isSamePlace(f.Face, run.face.id, run.word, fresh)
	})
	// A search passes over the foot of a page.
	hasFresh := func(p passage) bool { return strings.Contains(strings.ToLower(p.Text), strings.ToLower(fresh)) }
	if !isThere && !slices.ContainsFunc(s.passages(run.face), hasFresh) {
		s.Errorf("%s: after typing %q at %v, the new word is on %v", run.face.id, field, run.opened.Place, found)
	}
}

// isSamePlace allows for a line that has moved over a page's end, and for a card that is named by the word that was changed.
func isSamePlace(now, before, old, fresh string) bool {
	var page, was int
	_, errNow := fmt.Sscanf(now, "zine/%d", &page)
	_, errBefore := fmt.Sscanf(before, "zine/%d", &was)
	if errNow == nil && errBefore == nil {
		return was-1 <= page && page <= was+1
	}
	return now == before || now == strings.ReplaceAll(before, old, fresh)
}

func termsSample() map[string]string {
	files := sample()
	files["game/zine.toml"] = "format = 3\ntitle = \"Sample\"\n[terms]\ntimer = \"30 seconds\"\nrule = \"Draw for **{timer}** only\"\n[budget]\nmin = 1\n"
	files["game/page-budget.md"] = "| Section | Pages |\n|---|---|\n| [[story]] | 1 |\n"
	files["game/chapters/story.md"] = "# {title}\n\nFirst: {rule}.\n\nAgain {timer}, in {colours for ♥}, {count of colours} times.\n"
	files["game/tables/pets.csv"] = "Name,Art\nCat,dot.svg\nDog,ring.svg\n"
	files["game/art/dot.svg"], files["game/art/ring.svg"] = dot, dot
	files["game/cards/pets.toml"] = "rows = \"pets\"\n[[front]]\ntext = \"{timer}\"\n[[front]]\npicture = \"{pets.Art}\"\n"
	delete(files, "game/chapters/tables.md")
	return files
}

func TestLookedUpWordsLeadToWhereTheyAreWritten(t *testing.T) {
	s := newServer(t, termsSample())
	var got []string
	for _, f := range s.faces()[:2] {
		for _, p := range s.passages(f) {
			line := fmt.Sprintf("%s @ %s:%d", p.Text, p.File, p.Line)
			if p.Asked != nil {
				line += fmt.Sprintf(" by {%s} on line %d, or %s", p.Asked.Lookup, p.Asked.Line, p.Asked.Words)
			}
			if p.Reason != "" {
				line += " with a reason"
			}
			got = append(got, line)
		}
	}
	for _, want := range []string{
		"Sample @ zine.toml:2 by {title} on line 1, or Sample",
		"First: Draw for 30 seconds only. @ chapters/story.md:3",
		"Draw for @ zine.toml:5 by {rule} on line 3, or Draw for **30 seconds** only",
		"30 seconds @ zine.toml:4 by {rule} on line 3, or Draw for **30 seconds** only",
		"Crimson @ tables/colours.md:3 by {colours for ♥} on line 5, or Crimson",
		"4 @ chapters/story.md:5 with a reason",
		"1 @ :0 with a reason",
	} {
		if !slices.Contains(got, want) {
			t.Errorf("no passage is %q among:\n%s", want, strings.Join(got, "\n"))
		}
	}
	// It is in the rule, by itself, and on two cards.
	equal(t, "places of the timer", strings.Count(s.get("/places?file=zine.toml&first=4&last=4"), `"face"`), 4)
	equal(t, "places of a paragraph", strings.Count(s.get("/places?file=chapters/story.md&first=3&last=3"), `"face"`), 1)
}

func TestACardsPictureOpensItsRowsCell(t *testing.T) {
	s := newServer(t, termsSample())
	faces := s.faces()
	dog := faces[slices.IndexFunc(faces, func(f shownFace) bool { return f.id == "cards/pets/front/Dog" })]
	_, place, _ := click(s.passages(dog), dog.page.Size.Rect().Center(), false)
	form := do[opened](s, "open", place).Form
	equal(t, "the field", form.Rows[0].Cells[form.Cell], "ring.svg")
}
