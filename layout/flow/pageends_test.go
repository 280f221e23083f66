package flow

import (
	"fmt"
	"strings"
	"testing"
)

// sections are n headings, which say topic1, topic2 and so on, with three lines under each.
func sections(n int) string {
	var all strings.Builder
	for i := range n {
		fmt.Fprintf(&all, "## topic%d\n\none\\\ntwo\\\nthree\n\n", i+1)
	}
	return all.String()
}

// countOn is how many of the words stem1 to stemN are on a page.
func (r result) countOn(t *testing.T, page int, stem string, n int) (count int) {
	t.Helper()
	for i := range n {
		if r.pageOf(t, fmt.Sprint(stem, i+1)) == page {
			count++
		}
	}
	return count
}

func TestALastPageGetsMoreThanAScrapUnlessAChapterRunsOn(t *testing.T) {
	const n = 9
	if r := format2(t, "", sections(n)); r.countOn(t, 2, "topic", n) < 3 {
		t.Errorf("the last page has %d sections", r.countOn(t, 2, "topic", n))
	}
	if r := format2(t, runOn, sections(n), "Next."); r.countOn(t, 2, "topic", n) > 2 {
		t.Errorf("the shared page has %d sections", r.countOn(t, 2, "topic", n))
	}
}

func TestALongTableLeavesNoStub(t *testing.T) {
	const rows = 24
	for above := 26; above < format2Lines; above++ {
		r := format2(t, "", lines(above)+wordyTable(rows)+"## After\n\n"+filler(200))
		for page := 1; page <= r.Written; page++ {
			if count := r.countOn(t, page, "row", rows); count > 0 && count < 4 {
				t.Errorf("below %d lines, page %d has %d rows", above, page, count)
			}
		}
	}
}

func TestAShortTableIsDividedOnlyBetweenFacingPages(t *testing.T) {
	const rows = 16
	chapter := lines(28) + wordyTable(rows) + "## After\n\n" + filler(200)
	if r := format2(t, "", chapter); r.pageOf(t, "row1") != r.pageOf(t, "row16") {
		t.Error("the table is divided by a page turn")
	}
	if r := format2(t, "", "First.", chapter); r.pageOf(t, "row1") == r.pageOf(t, "row16") {
		t.Error("the table leaves a hole, though the spread could show all of it")
	}
}

func TestALongerEntryIsNotDividedByAPageTurn(t *testing.T) {
	entry := "## Beast\n\n" + strings.Repeat("- a trait\n", 12) + "- last\n\n## After\n\n"
	if r := format2(t, "", lines(28)+entry+filler(200)); r.pageOf(t, "Beast") != r.pageOf(t, "last") {
		t.Error("the entry is divided by a page turn")
	}
}

func TestATallPairOfTablesPartsInPlaceOfLeavingAHole(t *testing.T) {
	var pair strings.Builder
	for _, name := range []string{"left", "right"} {
		fmt.Fprintf(&pair, "## %s\n\n| Item | Kind | Cost |\n|-|-|-|\n", name)
		for i := range 16 {
			fmt.Fprintf(&pair, "| %s%d thing | a common sort | 5 |\n", name, i+1)
		}
		pair.WriteString("\n")
	}
	if r := format2(t, "", pair.String()); r.boxOf(t, "left1").Y != r.boxOf(t, "right1").Y {
		t.Error("with room for both, the tables are not side by side")
	}
	if r := format2(t, "", lines(26)+pair.String()+sections(3)); r.pageOf(t, "left16") != 1 || r.pageOf(t, "right1") != 2 {
		t.Errorf("the first table ends on page %d, and the second starts on page %d", r.pageOf(t, "left16"), r.pageOf(t, "right1"))
	}
}
