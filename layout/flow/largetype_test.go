package flow

import (
	"strings"
	"testing"

	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

func TestLargePrintHasNothingSmall(t *testing.T) {
	chapter := "---\nkicker: Part one\n---\n# Title\n\nText.^[A note.]\n\n![[40x40.svg]]\n*A caption*\n\n> [!note]\n> Boxed.\n\n7. Step.\n\n![[colors#red]]\n\n" +
		"| One | Two | Three |\n|-|-|-|\n|" + strings.Repeat(" several short words |", 3)
	for _, name := range []string{"diner", "plain", "rulebook"} {
		r := format3(t, "theme = '"+name+"'\ntext.size = '16pt'", chapter)
		for _, page := range r.Document.Pages {
			for placed := range frame.Walk(page.Items) {
				run, isText := placed.Item.(*frame.Text)
				if !isText || run.Text == "1" && run.Size > 10*geom.Pt { // the footnote's mark
					continue
				}
				if run.Size < 16*geom.Pt {
					t.Errorf("in %s, %q is set at %s", name, run.Text, run.Size)
				}
			}
		}
	}
}

func TestLargePrintTakesFewerColumnsFromFormat3(t *testing.T) {
	chapter := "first\n\n" + filler(50) + "last\n\n\\columns\nleft\n\\column\nright\n\\end"
	for format, isOneColumn := range map[int]bool{2: false, 3: true} {
		r := project{format: format, settings: "theme = 'plain'\n[text]\nsize = '16pt'\ncolumns = 2", chapters: []string{chapter}}.layout(t)
		r.wantCodes(t)
		isUnder := func(a, b string) bool { return r.find(t, b).Bounds().X-r.find(t, a).Bounds().X < 10*geom.Pt }
		if isUnder("first", "last") != isOneColumn || isUnder("left", "right") != isOneColumn {
			t.Errorf("format %d:\n%s", format, r.Document.Pages[0].Dump())
		}
	}
}

func TestACrowdedTableInLargePrintShrinksByAQuarterAtMost(t *testing.T) {
	table := "| a | b | c | d |\n|-|-|-|-|\n|" + strings.Repeat(" internationalization |", 4)
	r := format3(t, "text.size = '16pt'", "\\table column\n\n"+table)
	if size := r.run(t, "inter").Size; size != 12*geom.Pt {
		t.Errorf("it is set at %s", size)
	}
}
