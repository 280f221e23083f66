// Package budget measures chapters against their pages: how much each has used, how many words it has room for,
// and how many one that is over must lose. No figure is reckoned from lengths alone: each is tried, by setting the chapter again.
package budget

import (
	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/internal/paging"
	"zinedeck/layout/reuse"
)

// codeOverBudget is a chapter that takes more pages than the budget gives it.
const codeOverBudget diag.Code = "over-budget"

// Judge measures one chapter, and has the Composer set it again to see what a change would do.
type Judge struct {
	Composer *paging.Composer
	Chapter  *paging.Chapter
	// Followers are the next few chapters, if they run on from it. A change must not put one of them over its budget.
	Followers []*paging.Chapter
	// Searches keeps the results of searches, and may be nil.
	Searches *reuse.Store
}

// Used is the chapter's length in pages, less the room at the end and before each \page.
// A chapter over its budget is credited with none but the last, so that it still shows as over.
func (j Judge) Used() (pages float64) {
	chapter := j.Chapter
	if len(chapter.Own) == 0 {
		return chapter.Opening.Used.In(chapter.Options.Height)
	}
	for i, page := range chapter.Own {
		hasRoom := i == len(chapter.Own)-1 || page.EndsFreely && (chapter.Section.Pages == 0 || chapter.Count <= chapter.Section.Pages)
		if hasRoom && !page.IsPlate() && chapter.Section.Chapter.Layout != doc.CoverLayout {
			pages += min(page.Used.In(chapter.Options.Height), 1)
		} else {
			pages++
		}
	}
	return pages
}

// fits reports whether a stretch would take no more than so many pages, if it had some other blocks.
func (j Judge) fits(s stretch, blocks []doc.Block, pages int) bool {
	matter := j.matter(s, blocks)
	chapter := &paging.Chapter{Section: j.Chapter.Section, Matter: matter, Place: s.place}
	options := j.Composer.Options(chapter)
	options.Budget = pages
	if !matter.Fits(options, j.Searches) {
		return false
	}
	if !s.place.Followed || len(j.Followers) == 0 {
		return true
	}
	chapter.Set(matter.Break(options, "", j.Searches))
	for _, follower := range j.Followers {
		moved := *follower
		moved.First = chapter.First + chapter.Count
		moved.Taken = j.Composer.TakenBy(chapter.LastPage())
		moved.Set(moved.Matter.Break(j.Composer.Options(&moved), "", j.Searches))
		if moved.IsOver() && !follower.IsOver() {
			return false
		}
		chapter = &moved
	}
	return true
}

// leastThat finds the least number from low to high that is enough, to within a step. Each trial takes long, so it
// strides out from a guess, by a twelfth of it at first, before it bisects. It takes for granted that high is enough.
func leastThat(low, high, guess, step int, isEnough func(int) bool) int {
	const firstStrideParts = 12
	tooFew, enough := low-1, high
	at := min(max(guess, low), high)
	for stride := max(step, at/firstStrideParts); enough-tooFew > step; stride *= 2 {
		if at <= tooFew || at >= enough {
			at = (tooFew + enough) / 2
			// From now on every stride overshoots, so each trial bisects.
			stride = high
		}
		if isEnough(at) {
			enough = at
			at -= stride
		} else {
			tooFew = at
			at += stride
		}
	}
	return enough
}

// placesToTry is how many paragraphs of a stretch to try a change at. Each place costs several layouts,
// so a long stretch gets few: about as many as bring its pages to the effort, which is in pages.
func placesToTry(s stretch, effort int) int {
	const fewest, most = 2, 8
	return min(max(effort/s.pages(), fewest), most)
}

// wordsALine is how many the chapter's lines of prose have, on average.
func (j Judge) wordsALine() int {
	const fewest = 2
	return max(proseOf(j.Chapter.Section.Chapter.Blocks).words()/max(j.Chapter.Matter.ProseLines, 1), fewest)
}
