package flow

import (
	"testing"

	"zinedeck/layout/diag"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

const ownStyles = `theme = "plain"
[styles.shout]
size = "2em"
caps = "upper"
color = "#aa0000"
[styles.Aside]
size = "8pt"
leading = 1
align = "right"
[callouts.quiet]
heading = "none"
body = "aside"
`

func TestAStyleOfOnesOwnChangesOnlyWhatItSets(t *testing.T) {
	r := format3(t, ownStyles,
		"## Big [head]{.shout}\n\nabove\\\nplain [loud [blue]{.blue}]{.shout} [small]{.aside} end\n\n[flush right\\\nagain]{.aside}\n\n> [!shout]\n> boxed\n\n> [!quiet]\n> hushed",
	)
	r.wantCodes(t)
	styles := r.theme.Styles
	for word, want := range map[string]geom.Length{
		"HEAD": 2 * styles.Heading.Size, "plain": styles.Body.Size, "LOUD": 2 * styles.Body.Size, "BLUE": 2 * styles.Body.Size,
		"small": 8 * geom.Pt, "again": 8 * geom.Pt, "BOXED": 2 * styles.Body.Size, "hushed": 8 * geom.Pt,
	} {
		if got := r.run(t, word).Size; got != want {
			t.Errorf("%s is set at %s, not %s", word, got, want)
		}
	}
	if r.run(t, "LOUD").Color != frame.RGB(0xaa, 0, 0) || r.run(t, "BLUE").Color != frame.RGB(0, 0, 255) || r.run(t, "HEAD").Font != r.run(t, "Big").Font {
		t.Errorf("the colours or fonts are wrong:\n%s", r.Document.Pages[0].Dump())
	}
	baseline := func(word string) geom.Length { return r.find(t, word).Transform.Apply(r.run(t, word).Origin).Y }
	if step := baseline("LOUD") - baseline("above"); step < 2*styles.Body.Size || baseline("LOUD") != baseline("plain") {
		t.Errorf("the large words are %s below the line above", step)
	}
	if step := baseline("again") - baseline("flush"); step != 8*geom.Pt {
		t.Errorf("the paragraph's lines are %s apart", step)
	}
	if middle := r.Document.Pages[0].Size.W / 2; r.find(t, "again").Bounds().X < middle || r.find(t, "plain").Bounds().X > middle {
		t.Error("only the whole paragraph should stand at the right")
	}
	if got := text(r.Document.Pages[0]); got[len(got)-len("again BOXED hushed"):] != "again BOXED hushed" {
		t.Errorf("the callouts have headings: %s", got)
	}
}

func TestAMisspeltStyleIsNamed(t *testing.T) {
	r := format3(t, ownStyles, "[words]{.shuot}")
	r.wantCodes(t, "unknown-style")
	if hint := r.problems[0].Hints[0]; hint != `did you mean "shout"?` {
		t.Errorf("the hint is %q", hint)
	}
}

func TestFrontMatterSetsOneChaptersTypeAndFoot(t *testing.T) {
	r := format3(t, "",
		"---\nsize: 8pt\ntable-size: 12\nfoot: false\n---\n# First\n\nsmall\n\n| h | i |\n|-|-|\n| cell | x |",
		"---\nsize: Large\n---\n# Second\n\nusual",
	)
	r.wantCodes(t)
	for word, want := range map[string]geom.Length{"small": 8 * geom.Pt, "cell": 12 * geom.Pt, "usual": 10 * geom.Pt, "First": r.theme.Styles.Title.Size} {
		if got := r.run(t, word).Size; got != want {
			t.Errorf("%s is set at %s, not %s", word, got, want)
		}
	}
	if hasFoot(r.Document.Pages[0]) || !hasFoot(r.Document.Pages[1]) {
		t.Error("only the second page should have a foot")
	}
}

func TestAChaptersTextColourStaysWhereItCanBeRead(t *testing.T) {
	r := format3(t, "",
		"---\nlayout: cover\nbackground: black\ntext-color: '#e03020'\n---\n# Bell\n\nblurb",
		"---\ntext-color: '#e03020'\n---\n# First\n\nprose\n\n| h | i |\n|-|-|\n| cell | x |",
		"# Second\n\nusual",
		"---\ntext-color: '#ffffe0'\n---\n# Third\n\npale",
	)
	r.wantCodes(t, diag.BadSetting)
	// The art is dark, and hides the background.
	onArt := format3(t, "", "---\nlayout: cover\nbackground: white\nart: 200x300.svg\ntext-color: '#ffe9a0'\n---\n# Moth")
	onArt.wantCodes(t)
	if got := onArt.run(t, "Moth").Color; got != frame.RGB(0xff, 0xe9, 0xa0) {
		t.Errorf("on art, the title is %v", got)
	}
	chosen, text := frame.RGB(0xe0, 0x30, 0x20), r.theme.Colors.Text
	for word, want := range map[string]frame.Color{"Bell": chosen, "blurb": chosen, "First": chosen, "prose": chosen, "cell": text, "usual": text, "pale": text} {
		if got := r.run(t, word).Color; got != want {
			t.Errorf("%s is %v, not %v", word, got, want)
		}
	}
}

func TestACoverKeepsItsChosenColourAndAnUntitledBackIsUnlisted(t *testing.T) {
	chapters := []string{"---\nlayout: cover\nbackground: '#d9480f'\n---\n# Bell", "\\contents", "---\nlayout: back\n---\nBlurb."}
	for format, isMended := range map[int]bool{2: false, 3: true} {
		r := project{format: format, settings: "[styles.cover-title]\ncolor = '#101010'", chapters: chapters}.layout(t)
		if color := r.run(t, "Bell").Color; (color == frame.RGB(16, 16, 16)) != isMended {
			t.Errorf("in format %d the title is %v", format, color)
		}
		if contents := text(r.Document.Pages[1]); (contents == "") != isMended {
			t.Errorf("in format %d the contents are %q", format, contents)
		}
	}
}
