package flow

import (
	"slices"
	"strings"
	"testing"

	"zinedeck/layout/diag"
	"zinedeck/layout/frame"
)

func TestAChapterOverItsBudgetLosesNoWordAndSaysHowMuchToCut(t *testing.T) {
	r := project{chapters: []string{"# Long\n\n" + filler(900)}, budgets: []int{1}}.layout(t)
	r.wantCodes(t, "over-budget")
	words := 0
	for _, page := range r.Document.Pages[:r.Written] {
		words += len(strings.Fields(text(page)))
	}
	over := r.Overflows[0]
	if onFirst := len(strings.Fields(text(r.Document.Pages[0]))); words != 901 || over.Words < 901-onFirst || over.Words > 901-onFirst+40 {
		t.Errorf("%d words are set, %d on the first page, and %d are said to be over", words, onFirst, over.Words)
	}
	if !strings.Contains(r.problems[0].Message, `"c1"`) || r.problems[0].Span.Line < 3 || !strings.Contains(r.Document.Pages[1].Dump(), "OVER THE BUDGET") {
		t.Errorf("got %v", r.problems)
	}
	project{chapters: []string{"# Long\n\n" + filler(900-over.Words)}, budgets: []int{1}}.layout(t).wantCodes(t)
}

func TestTheOverflowIsBlamedOnThePageThatRanOver(t *testing.T) {
	chapter := func(n int) project {
		return project{chapters: []string{"First.", lines(n) + "![[ranks]]\n\n\\page\n\n" + filler(300)}, budgets: []int{1, 2}}
	}
	r := chapter(24).layout(t)
	r.wantCodes(t, "over-budget")
	over := r.Overflows[0]
	if over.Source.Line != 26 || over.Lines > 5 {
		t.Errorf("got %+v, want a few lines at the table on line 26", over)
	}
	chapter(24 - over.Lines).layout(t).wantCodes(t)
}

func TestTooManyPageBreaksAreNamedAsTheCause(t *testing.T) {
	r := project{chapters: []string{"a\n\n\\page\n\nb\n"}, budgets: []int{1}}.layout(t)
	r.wantCodes(t, "over-budget")
	if !strings.Contains(r.problems[0].Hints[0], `a \page just before`) {
		t.Errorf("got %v", r.problems[0].Hints)
	}
}

func zineOf(pages int) project {
	chapters := slices.Repeat([]string{"Words."}, pages)
	chapters[0], chapters[pages-1] = "---\nlayout: cover\n---\n# Front", "---\nlayout: cover\n---\n# Back"
	return project{chapters: chapters}
}

func TestPaddingGoesBeforeTheBackCoverAsSketchPages(t *testing.T) {
	r := zineOf(22).layout(t)
	if r.Written != 22 || r.Bound != 24 || r.pageOf(t, "Back") != 24 || text(r.Document.Pages[22]) != "Draw it here" {
		t.Errorf("%d written, %d bound, the back on %d after %q", r.Written, r.Bound, r.pageOf(t, "Back"), text(r.Document.Pages[22]))
	}
}

func TestTheTotalCountsWrittenPagesForTheLeastAndBoundPagesForTheMost(t *testing.T) {
	for pages, want := range map[int]string{19: "19 written pages", 20: "", 28: "", 29: "29 written pages bind as 32"} {
		problems := zineOf(pages).layout(t).CheckTotal(20, 30, diag.Span{})
		if want == "" && len(problems) > 0 || want != "" && (len(problems) != 1 || !strings.Contains(problems[0].Message, want)) {
			t.Errorf("%d pages: got %v, want %q", pages, problems, want)
		}
	}
}

func TestAChapterStartsOnTheSideThatItAsksFor(t *testing.T) {
	r := layout(t, "one", "---\nstart: right\n---\ntwo", "---\nstart: left\n---\nthree")
	if r.pageOf(t, "two") != 3 || r.pageOf(t, "three") != 4 || r.Written != 3 {
		t.Errorf("on pages %d and %d, with %d written", r.pageOf(t, "two"), r.pageOf(t, "three"), r.Written)
	}
}

func TestPlaceholdersFillTheirBudgetAndCountAsWritten(t *testing.T) {
	r := project{chapters: []string{"# Draft\n\nA brief.", "", "Done."}, budgets: []int{3, 2, 2}, layers: []int{3, 1}}.layout(t)
	r.wantCodes(t, codePlaceholder, codePlaceholder)
	if r.Written != 6 || r.pageOf(t, "brief.") != 1 || r.pageOf(t, "Done.") != 6 {
		t.Errorf("%d written; the last chapter is on page %d", r.Written, r.pageOf(t, "Done."))
	}
	for i, page := range r.Document.Pages[:5] {
		if !strings.Contains(text(page), "Placeholder") {
			t.Errorf("page %d is not labelled: %q", i+1, text(page))
		}
	}
}

func TestAPlaceholderCoverIsLabelledToo(t *testing.T) {
	r := project{chapters: []string{"---\nlayout: cover\n---\n# Front"}, budgets: []int{1}, layers: []int{2}}.layout(t)
	if got := text(r.Document.Pages[0]); got != "PLACEHOLDER · LAYER 2 Front" {
		t.Errorf("the cover says %q", got)
	}
}

func TestTheEditionIsStampedOnceAndChangesNothingElse(t *testing.T) {
	for _, chapter := range []string{"Before.\n\n\\colophon\n\nAfter.", "## Colophon\n\nThanks.", "No colophon."} {
		old, fresh := project{chapters: []string{chapter}, edition: "First"}.layout(t), project{chapters: []string{chapter}, edition: "Second printing"}.layout(t)
		if fresh.find(t, "Second printing").Purpose != frame.Stamp || old.Document.Pages[0].Hash() != fresh.Document.Pages[0].Hash() {
			t.Errorf("%q: the edition is not a stamp, or moves something", chapter)
		}
	}
}

func TestARunawayZineIsRefused(t *testing.T) {
	for _, p := range []project{{chapters: []string{strings.Repeat("x\n\n\\page\n\n", mostPages+1)}}, {chapters: []string{""}, budgets: []int{1 << 30}}} {
		r := p.layout(t)
		r.wantCodes(t, diag.OverLimit)
		if len(r.Document.Pages) > 0 || len(r.CheckTotal(20, 30, diag.Span{})) > 0 {
			t.Errorf("got %d pages", len(r.Document.Pages))
		}
	}
}
