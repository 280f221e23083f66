package card

import (
	"fmt"
	"strings"
	"testing"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/font"
	"zinedeck/layout/geom"
	"zinedeck/layout/markdown"
	"zinedeck/layout/picture"
	"zinedeck/layout/source"
	"zinedeck/layout/table"
	"zinedeck/layout/theme"
	"zinedeck/layout/tomlfile"
	"zinedeck/layout/typeset"
)

// oneNote is a project whose every name finds the same text.
type oneNote string

func (text oneNote) Embed(string, diag.Span) (*table.Table, *doc.Chapter, diag.List) {
	note, problems := markdown.ParseChapter(&source.File{Path: "rules.md", Text: string(text)}, markdown.Options{})
	return nil, note, problems
}

func (oneNote) Picture(string, diag.Span) (*picture.Picture, diag.List) { return nil, nil }

const noteCard = "[[front]]\ntext = '![[rules]]'\n"

func withNote(t *testing.T, text string) Input {
	in := project(t, nil)
	in.Notes = oneNote(text)
	in.HangLists = true
	return in
}

func TestANoteKeepsItsNesting(t *testing.T) {
	const note = "Top.\n\n7. Land\\\n   Broken\n\n   Again\n   - Turn\n     1. Deep\n8. Draw\n\n> Quoted"
	for _, hangs := range []bool{true, false} {
		in := withNote(t, note)
		in.HangLists = hangs
		page := mustLay(t, noteCard, in).Cards[0].Front
		if got, want := letters(page), squash("Top. 7. Land Broken Again – Turn 1. Deep 8. Draw Quoted"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
		left := func(word string) geom.Length {
			placed, _ := run(t, page, word)
			return placed.Bounds().X
		}
		isNested := left("7.") == left("Top") && left("Broken") > left("7.") && left("Again") == left("Broken") &&
			left("–") == left("Broken") && left("1.") > left("–") && left("8.") == left("7.") && left("Quoted") > left("Top")
		if !isNested || hangs && (left("Land") != left("Broken") || left("1.") != left("Turn")) {
			t.Errorf("with hanging lists %v:\n%s", hangs, page.Dump())
		}
		if _, quoted := run(t, page, "Quoted"); !strings.Contains(quoted.Font.Name, "Italic") {
			t.Errorf("the quotation is in %s", quoted.Font.Name)
		}
	}
}

func TestEveryHeadingOfANoteTakesItsStyle(t *testing.T) {
	var settings theme.Settings
	styles := "[styles.card-heading]\nsize = '1.4em'\n[styles.card-subheading]\nsize = '1.1em'"
	keys, _ := tomlfile.Decode(&source.File{Path: "zine.toml", Text: styles}, &settings)
	fonts := font.NewLibrary()
	look, problems := theme.Load(settings, keys, geom.Size{W: 6 * geom.Inch, H: 9 * geom.Inch}, fonts)
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	in := withNote(t, "### Early\n\n## Turn\n\n### Kinds\n\nWords.")
	in.Setter = typeset.New(fonts, look, "en")
	page := mustLay(t, noteCard, in).Cards[0].Front
	_, body := run(t, page, "Words")
	for word, ems := range map[string]float64{"Early": 1.1, "Turn": 1.4, "Kinds": 1.1} {
		if _, text := run(t, page, word); (text.Size - body.Size.Scale(ems)).Abs() > geom.Pt/10 {
			t.Errorf("%s is of %v, in text of %v", word, text.Size, body.Size)
		}
	}
}

func TestWhatACardCannotPrintOfANoteIsAnError(t *testing.T) {
	for _, block := range []string{"> [!note]\n> Mind.", "| a | b |\n|-|-|\n| 1 | 2 |", "***", "![A boat](boat.svg)", "```\ncode\n```", "A word.[^1]\n\n[^1]: Aside."} {
		if _, problems := lay(noteCard, withNote(t, "Before.\n\n"+block)); !problems.HasErrors() {
			t.Errorf("%q: got %v", block, problems)
		}
	}
}

func TestTheCutForANestedListCountsItsIndents(t *testing.T) {
	const head, item = "1. A\n   - B\n     - C\n", "       - one two three four five six seven eight nine ten ok\n"
	note := head + strings.Repeat(item, 18)
	_, problems := lay(noteCard, withNote(t, note))
	var cut int
	if len(problems) != 1 {
		t.Fatal(problems)
	}
	_, advice, _ := strings.Cut(problems[0].Message, "cut about ")
	if _, err := fmt.Sscan(advice, &cut); err != nil {
		t.Fatal(problems, err)
	}
	for range cut {
		note = strings.TrimSpace(note)
		note = note[:strings.LastIndex(note, " ")]
	}
	mustLay(t, noteCard, withNote(t, note))
}

// Only text that is set from the left is indented, so a centred note needs the cut of one that is not nested.
func TestTheCutForACentredNoteIsTheSameIfItIsNested(t *testing.T) {
	const centred = noteCard + "align = 'center'\n"
	rest := strings.Repeat("\n\none two three", 30)
	_, flat := lay(centred, withNote(t, "Said."+rest))
	_, nested := lay(centred, withNote(t, "> Said."+rest))
	if len(flat) != 1 || len(nested) != 1 || nested[0].Message != flat[0].Message {
		t.Errorf("nested, it gets %v, and flat %v", nested, flat)
	}
}

func TestAPartsOwnColourCoversANotesHeadings(t *testing.T) {
	var settings theme.Settings
	keys, _ := tomlfile.Decode(&source.File{Path: "zine.toml", Text: "[styles.card-heading]\ncolor = '#800000'"}, &settings)
	in := withNote(t, "## Turn\n\nWords.")
	look, _ := theme.Load(settings, keys, geom.Size{W: 6 * geom.Inch, H: 9 * geom.Inch}, in.Setter.Fonts)
	in.Setter = typeset.New(in.Setter.Fonts, look, "en")
	for file, want := range map[string]string{noteCard: "#800000", noteCard + "color = '#003300'": "#003300", "[text]\ncolor = '#003300'\n" + noteCard: "#800000"} {
		if _, heading := run(t, mustLay(t, file, in).Cards[0].Front, "Turn"); heading.Color.Hex() != want {
			t.Errorf("%q: the heading is %v", file, heading.Color)
		}
	}
	if _, problems := lay(noteCard+"[styles.card-heading]\ncolor = 'gold'", in); len(problems) != 1 {
		t.Errorf("a heading's style in the set's file gave %v", problems)
	}
}
