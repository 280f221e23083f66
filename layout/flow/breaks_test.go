package flow

import (
	"fmt"
	"strings"
	"testing"

	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

// linesPerPage is how many lines of text a half-letter page holds.
const linesPerPage = 39

func TestATableStartedAtAnyHeightStaysWholeWithItsHeading(t *testing.T) {
	for n := 1; n <= linesPerPage; n++ {
		r := layout(t, lines(n)+"## Heading\n\n![[ranks]]\n")
		heading, first, last := r.pageOf(t, "Heading"), r.pageOf(t, "Thing1"), r.pageOf(t, "Thing13")
		if heading != first || first != last || len(r.outside()) > 0 {
			t.Errorf("after %d lines: heading on page %d, rows on %d to %d; %v", n, heading, first, last, r.outside())
		}
	}
}

func TestATableTallerThanAPageRepeatsItsHeadAndHasEachRowOnce(t *testing.T) {
	chapter := "| Headword | Other |\n|-|-|\n"
	for i := range 90 {
		chapter += fmt.Sprintf("| row%d | x |\n", i)
	}
	r := layout(t, chapter)
	r.wantCodes(t)
	for i := range 90 {
		r.pageOf(t, fmt.Sprint("row", i))
	}
	for i, page := range r.Document.Pages[:r.Written] {
		if !strings.Contains(page.Dump(), "Headword") || strings.Contains(text(page), "Headword") != (i == 0) {
			t.Errorf("page %d should show the head, and only page 1 read it out", i+1)
		}
	}
	if r.Written < 3 {
		t.Errorf("the table took %d pages", r.Written)
	}
}

func TestNoWidowOrphanOrStrandedHeading(t *testing.T) {
	for n := linesPerPage - 9; n <= linesPerPage; n++ {
		r := layout(t, lines(n)+"## Heading\n\nfirst x\\\nsecond x\\\nthird x\\\nfourth x\\\nfifth x\n")
		page := func(word string) int { return r.pageOf(t, word) }
		if page("Heading") != page("second") || page("fourth") != page("fifth") {
			t.Errorf("after %d lines: heading %d, second %d, fourth %d, fifth %d", n, page("Heading"), page("second"), page("fourth"), page("fifth"))
		}
	}
}

func TestARuleFollowsItsTableOverAPageTurnButNotOverASpread(t *testing.T) {
	chapter := lines(27) + "## Heading\n\nRead the rank.\n\nThen do as it says.\n\n![[ranks]]\n"
	if r := layout(t, chapter); r.pageOf(t, "Heading") != 2 || r.pageOf(t, "Thing1") != 2 {
		t.Errorf("from a right-hand page, the rule is on %d and the table on %d", r.pageOf(t, "Heading"), r.pageOf(t, "Thing1"))
	}
	if r := layout(t, "First.", chapter); r.pageOf(t, "Heading") != 2 || r.pageOf(t, "Thing1") != 3 {
		t.Errorf("from a left-hand page, the rule is on %d and the table on %d", r.pageOf(t, "Heading"), r.pageOf(t, "Thing1"))
	}
}

func TestATurnOrAGapThatCannotBeAvoidedIsReported(t *testing.T) {
	layout(t, "# Rule\n\n"+lines(28)+"![[ranks]]\n").wantCodes(t, codePageTurn)
	layout(t, "First.", lines(16)+"![[300x600.svg|600]]\n").wantCodes(t, codePageGap)
	layout(t, "First.", lines(16)+"> [!sketch]\n\n![[300x600.svg|600]]\n").wantCodes(t)
}

func TestAFootnoteIsAtTheFootOfThePageThatCitesIt(t *testing.T) {
	for n := linesPerPage - 6; n <= linesPerPage; n++ {
		r := layout(t, lines(n)+"Citing here[^a] and again[^a].\n\n[^a]: Footword one.\n")
		if r.pageOf(t, "Citing") != r.pageOf(t, "Footword") || len(r.outside()) > 0 {
			t.Errorf("after %d lines the note is on page %d, not %d; %v", n, r.pageOf(t, "Footword"), r.pageOf(t, "Citing"), r.outside())
		}
	}
}

func TestAFullPagePictureBleedsAndLeavesNoGap(t *testing.T) {
	r := layout(t, "before\n\n![[400x600.svg|page]]\n\nafter\n")
	if r.pageOf(t, "after") != 1 || r.Written != 2 {
		t.Fatalf("the text goes on on page %d, of %d", r.pageOf(t, "after"), r.Written)
	}
	page := r.Document.Pages[1]
	if count := len(pictures(page)); count != 1 {
		t.Fatalf("the second page has %d pictures", count)
	}
	for placed := range frame.Walk(page.Items) {
		if !placed.Bounds().Contains(page.Size.Rect().Inset(-page.Bleed + geom.Pt/100)) {
			t.Errorf("the picture covers only %v", placed.Bounds())
		}
	}
}

func TestTextRunsBesideAPictureAndThenUnderIt(t *testing.T) {
	r := layout(t, "![[100x60.svg|left]]\n\n"+lines(9))
	if beside, under := r.find(t, "line1").Bounds().X, r.find(t, "line9").Bounds().X; beside-under != 110*geom.Pt {
		t.Errorf("the first line starts at %s and the last at %s", beside, under)
	}
}

func TestTextKeepsToAGridOfHalfLines(t *testing.T) {
	r := layout(t, "one\n\n## Heading\n\ntwo\n\n> [!ticket] Odd\n> Box.\n\nthree\n\n![[suits]]\n\nfour\n")
	half := r.theme.Styles.Body.Leading / 2
	for _, word := range []string{"two", "three", "four"} {
		if off := (r.find(t, word).Bounds().Y - r.find(t, "one").Bounds().Y) % half; off != 0 {
			t.Errorf("%q is %s off the grid", word, off)
		}
	}
}

func TestANewSectionStartsBelowWhatStandsBesideTheLast(t *testing.T) {
	const picture = "![[200x200.svg|left|1.5in]]\n\n"
	for name, c := range map[string]struct {
		chapter  string
		isBeside bool
	}{
		"the next section":             {"## Clock\n\n" + picture + "Short.\n\n## Dome\n\nWide.", false},
		"the section after its own":    {picture + "## Clock\n\nShort.\n\n## Dome\n\nWide.", false},
		"the section after a box":      {"## Clock\n\n> [!note|left]\n> " + filler(50) + "Short.\n\n## Dome\n\nWide.", false},
		"a lower heading":              {"## Clock\n\n" + picture + "Short.\n\n### Dome\n\nWide.", true},
		"the heading that it is above": {"## Clock\n\nShort.\n\n" + picture + "## Dome\n\nWide.", true},
	} {
		r := format3(t, "", "# Rooms\n\n"+c.chapter)
		if isBeside := r.boxOf(t, "Dome").X > r.boxOf(t, "Rooms").X+r.boxOf(t, "Dome").H; isBeside != c.isBeside {
			t.Errorf("%s: beside is %v", name, isBeside)
		}
	}
}

func TestColumnWidthsMakeTheTableShortest(t *testing.T) {
	// Widths in proportion to the longest cells would starve the first column, and wrap all its rows.
	chapter := "| | |\n|-|-|\n| short | " + strings.Repeat("many words here ", 25) + "|\n" + strings.Repeat("| a cell of several middling words | x |\n", 8)
	r := layout(t, chapter)
	if dump := r.Document.Pages[0].Dump(); strings.Count(dump, `"a cell of several middling words"`) != 8 {
		t.Errorf("the first column wraps:\n%s", dump)
	}
}

func TestAHeadingIsNotLeftBehindByWhatFillsAPage(t *testing.T) {
	table := "| Head |\n|-|\n" + strings.Repeat("| x |\n", 28)
	for _, block := range []string{table, "![[100x500.svg|100x660]]\n*Head*", "> [!tip] Head\n> " + prefixed("> ", lines(36))} {
		if r := layout(t, "# Title\n\n"+block); !strings.HasPrefix(strings.ToLower(text(r.Document.Pages[0])), "title head") {
			t.Errorf("the first page says only %q", text(r.Document.Pages[0]))
		}
	}
}

func TestSlackIsNotSpreadOverPagesThatCouldBeFull(t *testing.T) {
	r := layout(t, "First.", lines(linesPerPage+28)+"## Heading\n\n![[ranks]]\n")
	if got := r.pageOf(t, fmt.Sprint("line", linesPerPage)); got != 2 {
		t.Errorf("the page's last line is on page %d", got)
	}
}

func TestWhatCannotBeShownAsWrittenIsReported(t *testing.T) {
	layout(t, "x[^a]\n\n[^a]: Note.\n\n    ![[400x600.svg|page]]\n").wantCodes(t, "misplaced-page")
	layout(t, "\\columns\na\n\n\\page\n\nb\n\\column\nc\n\\end").wantCodes(t, "misplaced-page")
	layout(t, "---\nlayout: back\n---\n"+filler(600)).wantCodes(t, codeCoverRunsOn)
	layout(t, "%% nothing %%").wantCodes(t, codeEmptyChapter)
}

func TestAMarkerStandsBesideWhateverItsItemStartsWith(t *testing.T) {
	r := layout(t, "1. > quoted\n2. - nested\n")
	for marker, word := range map[string]string{"1": "quoted", "2": "nested"} {
		if apart := r.find(t, marker).Bounds().Y - r.find(t, word).Bounds().Y; apart.Abs() > 2*geom.Pt {
			t.Errorf("%s is %s from %q", marker, apart, word)
		}
	}
}
