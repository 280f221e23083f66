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
func (z *zine) flawsOf(chapter *paging.Chapter) diag.List {
	problems := append(z.badBreaks(chapter), z.partedSpreads(chapter)...)
	written := chapter.Section.Chapter
	switch {
	case chapter.IsPlaceholder():
	case written.Layout != doc.TextLayout && len(chapter.Own) > 1 && !chapter.Own[0].EndsFreely:
		problems.Add(diag.Warningf(codeCoverRunsOn, cmp.Or(chapter.Strips[chapter.Own[0].End].Source, chapter.Section.At()), "this cover runs on to a second page from here").
			HintEither("shorten it, or mark a picture |fill so that it shrinks to fit", "shorten it, or click a picture and place it in the room to spare"))
	case written.Layout == doc.TextLayout && len(written.Blocks) == 0 && written.Art == nil:
		problems.Add(diag.Warningf(codeEmptyChapter, chapter.Section.At(), "this chapter has no text, and prints as a blank page").
			HintEither(fmt.Sprintf("write it, remove it, or give it a layer below %d in page-budget.md", plan.WrittenLayer), "write it, or remove it"))
	}
	return problems
}

func placeholderWarning(chapter *paging.Chapter) diag.Diagnostic {
	state := fmt.Sprintf("is at layer %d", chapter.Section.Layer)
	advice := diag.Phrasef("when it is written, set its layer to %d", plan.WrittenLayer)
	if chapter.Section.Chapter.File == "" {
		state = "has no chapter yet"
		advice = diag.Advice("write it in the chapters folder, and link this row to its file", "write it with the pencil beside its name", diag.NoAction)
	}
	return diag.Warningf(codePlaceholder, cmp.Or(chapter.Section.Source, chapter.Section.At()), "%q %s, and stands as %s", chapter.Section.Name, state, diag.Count(chapter.Count, "placeholder page")).
		Hintf("%s", advice)
}

// badBreaks warns of the page turns and gaps that even the best breaks leave.
func (z *zine) badBreaks(chapter *paging.Chapter) (problems diag.List) {
	parted := price.PartedTables(chapter.Strips, z.Style.TextBlock.H)
	for index, page := range chapter.Pages() {
		// Plates share their break with a page of text, and only the last of those pages is judged.
		if next := index + 1 - chapter.First; next == len(chapter.Own) || chapter.Own[next].Start == page.Start && chapter.Own[next].End == page.End {
			continue
		}
		table := parted[page.End]
		if page.Deferred != region.None && chapter.Strips[page.Deferred].Prompts {
			table = page.Deferred
		}
		// Where tables may be divided, a turn before an ordinary one is no fault.
		if table > 0 && page.EndsAtTurn && (chapter.Strips[table].Prompts || !z.Style.Rules.DivideTables) {
			problems.Add(diag.Warningf(codePageTurn, chapter.Strips[table].Source, "players must turn page %d to get from this table's rule to the table", index+1).
				Hintf("start the chapter on a left-hand page %s, shorten what comes before, or give it another page", diag.Advice("with start: left", "under “This chapter’s pages”", diag.NoAction)))
		}
		if page.Empty > region.LargeGap && !page.EndsFreely {
			problems.Add(gapWarning(chapter, index, page, parted))
		}
	}
	return problems
}

// partedSpreads warns of each picture whose halves the binding keeps from meeting.
func (z *zine) partedSpreads(chapter *paging.Chapter) (problems diag.List) {
	for index, page := range chapter.Pages() {
		left := index + 1
		if page.IsPlate() && page.Strips[0].Plate.LeftHand && z.Style.Binding.AreBackToBack(left) {
			problems.Add(diag.Warningf(codePartedSpread, page.Strips[0].Source, "this picture is across panels %d and %d, which are back to back, so its halves are never seen together", left, left+1).
				Hintf("move it to panels 2 and 3, just after the cover; or give it one panel%s", diag.Advice(", with page in place of spread", "", diag.NoAction)).NewIn(diag.Format3))
		}
	}
	return problems
}

// gapWarning reports that the page with an index is left largely empty.
func gapWarning(chapter *paging.Chapter, index int, page *paging.Page, parted []int) diag.Diagnostic {
	cause := "what starts here is too tall for the rest of it"
	keptWithTable := parted[page.End] == 0 && parted[page.End+1] > 0
	if keptWithTable {
		cause = "this text moves on to stay with its table"
	}
	at := cmp.Or(chapter.Strips[page.End].Source, chapter.Section.At())
	problem := diag.Warningf(codePageGap, at, "page %d is left %.0f%% empty, because %s", index+1, 100*page.Empty, cause)
	if keptWithTable && index == chapter.First && !region.IsLeft(index) {
		problem = problem.Hintf("%s, they could face each other", diag.Advice("with start: left in the front matter", "if the chapter started on a left-hand page", diag.NoAction))
	}
	return problem.HintEither(`fill the gap with > [!sketch] or a picture marked |fill, or write \page here to accept it`,
		"fill the gap with a picture, or with a box whose look is “Room to draw in”; or insert a page break here to accept it")
}
