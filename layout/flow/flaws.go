package flow

import (
	"cmp"
	"fmt"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/internal/paging"
	"zinedeck/layout/internal/price"
	"zinedeck/layout/internal/region"
	"zinedeck/layout/plan"
)

const (
	// codePlaceholder is a section that is not yet written.
	codePlaceholder diag.Code = "placeholder"
	// codePageTurn is a table that a page turn parts from its instructions.
	codePageTurn diag.Code = "page-turn"
	// codePageGap is a page left more than a third empty because what follows cannot be divided.
	codePageGap diag.Code = "page-gap"
	// codeCoverRunsOn is a cover with more on it than one page holds.
	codeCoverRunsOn diag.Code = "cover-runs-on"
	// codePartedSpread is a picture across two pages that never lie side by side.
	codePartedSpread diag.Code = "parted-spread"
	// codeEmptyChapter is a chapter with nothing to print.
	codeEmptyChapter diag.Code = "empty-chapter"
)

// flawsOf reports what is wrong with the pages of a chapter that is within its budget.
func (z *zine) flawsOf(p *paging.Chapter) diag.List {
	problems := append(z.badBreaks(p), z.partedSpreads(p)...)
	chapter := p.Section.Chapter
	switch {
	case p.IsPlaceholder():
	case chapter.Layout != doc.TextLayout && len(p.Own) > 1 && !p.Own[0].EndsFreely:
		problems.Add(diag.Warningf(codeCoverRunsOn, cmp.Or(p.Strips[p.Own[0].End].Source, p.Section.At()), "this cover runs on to a second page from here").
			Hintf("shorten it, or mark a picture |fill so that it shrinks to fit"))
	case chapter.Layout == doc.TextLayout && len(chapter.Blocks) == 0 && chapter.Art == nil:
		problems.Add(diag.Warningf(codeEmptyChapter, p.Section.At(), "this chapter has no text, and prints as a blank page").
			Hintf("write it, remove it, or give it a layer below %d in page-budget.md", plan.WrittenLayer))
	}
	return problems
}

func placeholderWarning(p *paging.Chapter) diag.Diagnostic {
	state := fmt.Sprintf("is at layer %d", p.Section.Layer)
	advice := fmt.Sprintf("when it is written, set its layer to %d", plan.WrittenLayer)
	if p.Section.Chapter.File == "" {
		state = "has no chapter yet"
		advice = "write it in the chapters folder, and link this row to its file"
	}
	return diag.Warningf(codePlaceholder, cmp.Or(p.Section.Source, p.Section.At()), "%q %s, and stands as %s", p.Section.Name, state, diag.Count(p.Count, "placeholder page")).
		Hintf("%s", advice)
}

// badBreaks warns of the page turns and gaps that even the best breaks leave.
func (z *zine) badBreaks(p *paging.Chapter) (problems diag.List) {
	parted := price.PartedTables(p.Strips, z.Style.TextBlock.H)
	for index, page := range p.Pages() {
		// Plates share their break with a page of text, and only the last of those pages is judged.
		if next := index + 1 - p.First; next == len(p.Own) || p.Own[next].Start == page.Start && p.Own[next].End == page.End {
			continue
		}
		table := parted[page.End]
		if page.Deferred >= 0 && p.Strips[page.Deferred].Prompts {
			table = page.Deferred
		}
		// Where tables may be divided, a turn before an ordinary one is no fault.
		if table > 0 && page.EndsAtTurn && (p.Strips[table].Prompts || !z.Style.Rules.DivideTables) {
			problems.Add(diag.Warningf(codePageTurn, p.Strips[table].Source, "players must turn page %d to get from this table's rule to the table", index+1).
				Hintf("start the chapter on a left-hand page with start: left, shorten what comes before, or give it another page"))
		}
		if page.Empty > region.LargeGap && !page.EndsFreely {
			problems.Add(gapWarning(p, index, page, parted))
		}
	}
	return problems
}

// partedSpreads warns of each picture whose halves the binding keeps from meeting.
func (z *zine) partedSpreads(p *paging.Chapter) (problems diag.List) {
	for index, page := range p.Pages() {
		left := index + 1
		if page.IsPlate() && page.Strips[0].Plate.LeftHand && z.Style.Binding.AreBackToBack(left) {
			problems.Add(diag.Warningf(codePartedSpread, page.Strips[0].Source, "this picture is across panels %d and %d, which are back to back, so its halves are never seen together", left, left+1).
				Hintf("move it to panels 2 and 3, just after the cover; or give it one panel, with page in place of spread").NewIn(diag.Format3))
		}
	}
	return problems
}

// gapWarning reports that the page with an index is left largely empty.
func gapWarning(p *paging.Chapter, index int, page *paging.Page, parted []int) diag.Diagnostic {
	cause := "what starts here is too tall for the rest of it"
	keptWithTable := parted[page.End] == 0 && parted[page.End+1] > 0
	if keptWithTable {
		cause = "this text moves on to stay with its table"
	}
	at := cmp.Or(p.Strips[page.End].Source, p.Section.At())
	problem := diag.Warningf(codePageGap, at, "page %d is left %.0f%% empty, because %s", index+1, 100*page.Empty, cause)
	if keptWithTable && index == p.First && !region.IsLeft(index) {
		problem = problem.Hintf("with start: left in the front matter, they could face each other")
	}
	return problem.Hintf(`fill the gap with > [!sketch] or a picture marked |fill, or write \page here to accept it`)
}
