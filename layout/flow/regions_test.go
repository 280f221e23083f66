package flow

import (
	"fmt"
	"strings"
	"testing"

	"zinedeck/layout/diag"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/internal/house"
)

// footOf is what the running foot of a page says, counted from 1.
func (r result) footOf(page int) string {
	var said strings.Builder
	for placed := range frame.Walk(r.Document.Pages[page-1].Items) {
		if run, ok := placed.Item.(*frame.Text); ok && placed.Purpose == frame.Foot {
			said.WriteString(run.Text + " ")
		}
	}
	return strings.ToLower(strings.TrimSpace(said.String()))
}

func TestColumnsFillAndThenBalance(t *testing.T) {
	r := format2(t, twoColumns, lines(2*format2Lines+20))
	if r.pageOf(t, "line82") != 1 || r.pageOf(t, "line83") != 2 || r.Written != 2 {
		t.Fatalf("line 82 is on page %d, of %d", r.pageOf(t, "line82"), r.Written)
	}
	if left, right := r.boxOf(t, "line83"), r.boxOf(t, "line93"); left.Y != right.Y || right.X < left.X+2*geom.Inch {
		t.Errorf("the last page's columns start at %v and %v", left, right)
	}
}

func TestFrontMatterChoosesTheColumnsInFormat2Only(t *testing.T) {
	chapter := "---\ncolumns: 3\n---\n" + lines(9)
	if r := format2(t, twoColumns, chapter); r.boxOf(t, "line1").Y != r.boxOf(t, "line7").Y {
		t.Error("the seventh line of nine does not start a third column")
	}
	r := layout(t, chapter)
	r.wantCodes(t, diag.BadSetting)
	if r.boxOf(t, "line1").X != r.boxOf(t, "line7").X {
		t.Error("a format 1 chapter is set in columns")
	}
	for _, bad := range []string{"---\ncolumns: two\n---\nx", "---\ncolumns: 7\n---\nx", "\\columns 2.5\nx\n\\end"} {
		format2(t, "", bad).wantCodes(t, diag.BadSetting)
	}
	format2(t, "", "---\ncolumns: 6\n---\nx").wantCodes(t, house.CodeNoRoom)
}

func TestACoverThatAsksForColumnsIsToldHowToGetThem(t *testing.T) {
	r := format2(t, "", "---\nlayout: cover\ncolumns: 2\n---\n"+lines(4))
	r.wantCodes(t, diag.BadSetting)
	if problem := r.problems[0]; problem.Span.Line != 3 || !problem.IsNewerThan(diag.Format2) {
		t.Errorf("got %+v, want a warning on line 3 that fails no older project", problem)
	}
	for _, chapter := range []string{
		"---\nlayout: cover\n---\n\\columns 2\n" + lines(4) + "\\end",
		"---\nlayout: back\ncolumns: 2\n---\n" + lines(4),
	} {
		r := format2(t, "", chapter)
		r.wantCodes(t)
		r.wantLevel(t, "line1", "line3")
	}
	format2(t, "", "---\nlayout: cover\ncolumns: 1\n---\nWords.").wantCodes(t)
}

func TestAStretchOfColumnsFlowsOverPages(t *testing.T) {
	for _, command := range []string{`\columns 3`, `\columns 1 1 1`} {
		r := format2(t, "", "before\n\n"+command+"\n"+lines(150)+"\\end\n\nafter")
		last, after := r.boxOf(t, "line150"), r.boxOf(t, "after")
		r.wantCodes(t)
		if r.Written != 2 || last.X < after.X+2*geom.Inch || after.Y < last.Bottom() {
			t.Errorf("%s: %d pages; it ends at %v, and the text goes on at %v", command, r.Written, last, after)
		}
	}
}

func TestAColumnEndsWhereTheDesignerAsks(t *testing.T) {
	r := format2(t, twoColumns, "first\n\n\\column\n\n"+lines(8))
	r.wantCodes(t)
	if r.boxOf(t, "first").Y != r.boxOf(t, "line1").Y || r.boxOf(t, "line1").X != r.boxOf(t, "line8").X {
		t.Error("the second column does not hold all that follows the break")
	}
	format2(t, "", "a\n\n\\column\n\nb").wantCodes(t, "misplaced-column")
}

func TestWhatNeedsTheWidthSpansTheColumnsWithItsHeading(t *testing.T) {
	for name, wide := range map[string]string{
		"a table":   wordyTable(4),
		"a picture": "![[300x100.svg]]\n\n",
		"a map":     "```\n" + strings.Repeat("#", 40) + "\n```\n\n",
		"a callout": "> [!note|wide] Mind\n> Words.\n\n",
	} {
		r := format2(t, twoColumns, lines(12)+"## Heading\n\nThe lead-in goes on across both of the columns:\n\n"+wide+"after")
		if r.boxOf(t, "line1").Y != r.boxOf(t, "line7").Y || r.boxOf(t, "Heading").Y < r.boxOf(t, "line12").Bottom() || r.boxOf(t, "lead-in").Y != r.boxOf(t, "columns").Y {
			t.Errorf("above %s, the columns are not balanced or the lead-in is not wide:\n%s", name, r.Document.Pages[0].Dump())
		}
	}
}

func TestAFewLinesUnderATitleAreBalanced(t *testing.T) {
	if r := format2(t, twoColumns, "# Title\n\n"+lines(10)); r.boxOf(t, "line1").Y != r.boxOf(t, "line6").Y {
		t.Errorf("the columns are uneven:\n%s", r.Document.Pages[0].Dump())
	}
}

func TestAnEntryIsBalancedAboveItsWideTable(t *testing.T) {
	if r := format2(t, twoColumns, "## Heading\n\n"+lines(9)+wordyTable(3)); r.boxOf(t, "line9").X == r.boxOf(t, "line1").X {
		t.Errorf("the second column is empty:\n%s", r.Document.Pages[0].Dump())
	}
}

func TestAPictureOrTableFloatsToTheFacingPageInPlaceOfLeavingAHole(t *testing.T) {
	for word, float := range map[string]string{"Caption": "![[300x300.svg|400]]\n*Caption*\n\n", "row1": wordyTable(7)} {
		r := format2(t, "", "First.", lines(34)+float+"follows\n\n"+filler(300))
		r.wantCodes(t)
		if r.pageOf(t, "follows") != 2 || r.pageOf(t, word) != 3 {
			t.Errorf("%q is on page %d, and what follows it on page %d", word, r.pageOf(t, word), r.pageOf(t, "follows"))
		}
		if said := readAloud(r.Document.Pages); strings.Index(said, word) > strings.Index(said, "follows") {
			t.Errorf("%q is read out of its turn", word)
		}
	}
}

func TestATableDoesNotFloatOutOfItsSection(t *testing.T) {
	r := format2(t, "", "First.", lines(34)+wordyTable(7)+"## Next\n\n"+filler(100))
	if r.pageOf(t, "Next") < r.pageOf(t, "row7") {
		t.Error("the next heading has overtaken the table")
	}
}

func TestAShortEntryIsNeverDivided(t *testing.T) {
	for _, opening := range []string{"## Newt%d\n\n", "**Newt%d**\\\n"} {
		var chapter string
		for i := range 30 {
			chapter += fmt.Sprintf(opening, i) + fmt.Sprintf("3 HP\n\n- Hides under wet stones and steals bait from any line.\n- Flees.\n- Wants%d it.\n\n", i)
		}
		for _, settings := range []string{"", twoColumns} {
			r := format2(t, settings, chapter)
			for i := range 30 {
				name, last := fmt.Sprint("Newt", i), fmt.Sprint("Wants", i)
				if r.pageOf(t, name) != r.pageOf(t, last) || (r.boxOf(t, name).X-r.boxOf(t, last).X).Abs() > geom.Inch {
					t.Errorf("%s is divided, with the settings %q", name, settings)
				}
			}
		}
	}
}

func TestAHeadingAndItsLeadInMoveWithTheirTable(t *testing.T) {
	for n := 15; n <= format2Lines; n++ {
		r := format2(t, "", "First.", lines(n)+"## Heading\n\nRoll when the boat lands.\n\n"+wordyTable(7))
		if r.pageOf(t, "Heading") != r.pageOf(t, "row1") || r.pageOf(t, "row1") != r.pageOf(t, "row7") {
			t.Errorf("after %d lines: the heading is on page %d, and the rows on %d to %d", n, r.pageOf(t, "Heading"), r.pageOf(t, "row1"), r.pageOf(t, "row7"))
		}
	}
}

func TestARuleNeverOpensAPage(t *testing.T) {
	for n := format2Lines - 3; n <= format2Lines+1; n++ {
		for _, between := range []string{"***\n\n", "\\page\n\n***\n\n"} {
			r := format2(t, "", lines(n)+between+"after x\\\ny\\\nz\\\nw")
			if r.pageOf(t, "after") > r.pageOf(t, fmt.Sprint("line", n)) && r.boxOf(t, "after").Y != r.boxOf(t, "line1").Y {
				t.Errorf("after %d lines and %q, the next page's text starts at %v", n, between, r.boxOf(t, "after").Y)
			}
		}
	}
}

func TestSpacesShrinkToSaveAPageAndGrowToFillOne(t *testing.T) {
	section := "## Heading\n\n" + lines(4)
	if r := format2(t, "", strings.Repeat(section, 6)+lines(5)); r.Written != 1 || len(r.outside()) > 0 {
		t.Errorf("a page and a line take %d pages; %v", r.Written, r.outside())
	}
	page := strings.Repeat(section, 5) + "## Last\n\n" + lines(3) + "foot x\n\n"
	if grown, natural := format2(t, "", page+"![[300x400.svg|400]]").boxOf(t, "foot").Y, format2(t, "", page).boxOf(t, "foot").Y; grown <= natural {
		t.Errorf("the page's last line is at %v, and at %v without growing", grown, natural)
	}
}

func TestChaptersRunOn(t *testing.T) {
	r := project{
		chapters: []string{"# One\n\nfirst[^a] x\n\n[^a]: Noted x.", "# Two\n\nsecond", "# Three\n\nthird\n\n" + lines(30), "---\nstart: page\n---\n# Four\n\n[[c2]] x"},
		budgets:  []int{1, 1, 1, 1}, settings: runOn, format: 2,
	}.layout(t)
	r.wantCodes(t)
	if r.pageOf(t, "third") != 1 || r.pageOf(t, "Four") != 3 || r.boxOf(t, "Noted").Bottom() > r.boxOf(t, "second").Y {
		t.Errorf("the pages are:\n%s", r.Document.Pages[0].Dump())
	}
	var extents []string
	for _, e := range r.Sections {
		extents = append(extents, fmt.Sprint(e.First, "+", e.Pages))
	}
	if got := strings.Join(extents, " "); got != "0+1 0+0 1+1 2+1" || r.Written != 3 {
		t.Errorf("the chapters take %s, and %d in all", got, r.Written)
	}
	if foot, link := r.footOf(1), text(r.Document.Pages[2]); foot != "1 three" || !strings.Contains(link, "1)") {
		t.Errorf("the shared page's foot says %q, and the link %q", foot, link)
	}
}

func TestAChapterDoesNotRunOnToAPageThatCannotTakeIt(t *testing.T) {
	next := "---\nstart: run-on\n---\n# Next\n\n" + lines(9)
	for name, before := range map[string]string{
		"a cover":        "---\nlayout: cover\n---\n# Cover",
		"another ground": "---\nbackground: mint\n---\nx",
		"a full page":    lines(format2Lines),
		"a sketch":       "> [!sketch]",
		"a picture":      "x\n\n![[400x600.svg|page]]",
	} {
		if r := format2(t, "", before, next); r.pageOf(t, "Next") != r.Sections[0].Pages+1 {
			t.Errorf("after %s, the chapter starts on page %d", name, r.pageOf(t, "Next"))
		}
	}
}

func TestTheFootFollowsTheCurrentTitle(t *testing.T) {
	book := "# Walking\n\n" + lines(50) + "# Fighting\n\n" + lines(100) + "# Resting\n\n" + lines(20)
	r := format2(t, "", book)
	if got := r.footOf(1) + ", " + r.footOf(3) + ", " + r.footOf(5); got != "1 walking, 3 fighting, 5 resting" {
		t.Errorf("the feet say %s", got)
	}
	if got := layout(t, book).footOf(3); got != "3 walking" {
		t.Errorf("in format 1 the foot says %s", got)
	}
}

func TestColumnsAreJustified(t *testing.T) {
	r := format2(t, "[text]\nalign = 'justify'", "\\columns\n"+filler(50)+"\\column\nx\n\\end")
	var edges []geom.Length
	for placed := range frame.Walk(r.Document.Pages[0].Items) {
		if run, ok := placed.Item.(*frame.Text); ok && len(run.Text) > 25 {
			edges = append(edges, placed.Bounds().Right())
		}
	}
	if len(edges) < 4 {
		t.Fatalf("only %d lines are long enough to compare", len(edges))
	}
	for _, edge := range edges[:len(edges)-1] {
		if (edge - edges[0]).Abs() > 3*geom.Pt {
			t.Fatalf("the lines end at %v", edges)
		}
	}
}

func TestColumnsAboveSomethingThatSpansStaySideBySide(t *testing.T) {
	text := "\n" + strings.Repeat("word ", 22) + "\n\n"
	const block, table = "\\columns 1\nAcross.\n\\end", "\\table wide\n\n| a | b |\n|-|-|\n| Across | it |"
	for _, c := range []struct{ parting, spanning string }{{"", block}, {"\\column\n", block}, {"\\column\n", table}} {
		r := format3(t, twoColumns, "# Title\n\n## Left"+text+c.parting+"## Right"+text+c.spanning)
		r.wantLevel(t, "Left", "Right")
		r.wantBelow(t, "Right", "Across")
	}
}

func TestThingsSideBySideTakeTheColumnGap(t *testing.T) {
	const settings = "[text]\ncolumn-gap = '60pt'"
	flowing := format3(t, settings+"\ncolumns = 2", "Left.\n\n\\column\n\nRight.").boxOf(t, "Right")
	for _, command := range []string{`\columns`, `\columns 2`} {
		r := format3(t, settings, command+"\nLeft.\n\\column\nRight.\n\\end")
		r.wantCodes(t)
		if got := r.boxOf(t, "Right").X; (got - flowing.X).Abs() > geom.Pt/10 {
			t.Errorf("after %s, the second column is at %v, not %v", command, got, flowing.X)
		}
	}
}
