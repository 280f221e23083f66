package budget

import (
	"cmp"
	"math"
	"slices"

	"zinedeck/layout/diag"
	"zinedeck/layout/geom"
	"zinedeck/layout/internal/region"
)

// Overrun is where a chapter passes its budget, and how much to cut.
type Overrun struct {
	// The pages that are too many run from the index First up to End.
	First, End int
	Source     diag.Span
	// Lines and Words are a cut that has been tried. If no cut of prose would do, Words is 0 and Lines an estimate.
	Lines, Words int
}

// aPageBreak is the command in a terminal, and plain words in the editor.
var aPageBreak = diag.Advice(`a \page`, "a page break", diag.NoAction)

// excess is a stretch that must lose its pages from the one with the index kept.
type excess struct {
	stretch
	kept int
}

// Overruns finds the cuts that would bring a chapter within its budget, and reports them as one error.
func (j Judge) Overruns() ([]Overrun, diag.Diagnostic) {
	// mostHints keeps the message short for a chapter of many stretches.
	const mostHints = 6
	var found []Overrun
	var hints []diag.Phrase
	var total Overrun
	excesses, isForced := j.excesses()
	wordsALine := j.wordsALine()
	for _, e := range excesses {
		over := Overrun{First: j.pageIndex(e.kept), End: j.pageIndex(e.end), Source: j.sourceOf(e.kept), Lines: j.lines(j.surplus(e.start, e.kept, e.end))}
		total.Source = cmp.Or(total.Source, over.Source)
		if isForced {
			hints = append(hints, diag.Phrasef("%s just before this starts page %d: remove it, or an earlier one", aPageBreak, j.Chapter.Section.Pages+1))
		} else {
			hints = append(hints, j.advise(e, wordsALine, &over, total.Source.File, len(excesses) > 1)...)
		}
		total.Lines += over.Lines
		total.Words += over.Words
		found = append(found, over)
	}
	amount := diag.Count(total.Lines, "line")
	if !slices.ContainsFunc(found, func(over Overrun) bool { return over.Words == 0 }) {
		amount += ", about " + diag.Count(total.Words, "word")
	}
	section := j.Chapter.Section
	problem := diag.Errorf(codeOverBudget, total.Source, "%q takes %d pages and its budget is %d: it is over by %s, starting here", section.Name, j.Chapter.Count, section.Pages, amount)
	for _, hint := range hints[:min(len(hints), mostHints)] {
		problem = problem.Hintf("%s", hint)
	}
	if len(hints) > mostHints {
		problem = problem.Hintf("%d stretches between page breaks are over in all", len(excesses))
	}
	return found, problem
}

// advise words the cut for a stretch, and puts its size in over. file is the one that the message is about.
func (j Judge) advise(e excess, wordsALine int, over *Overrun, file string, isOneOfSeveral bool) (hints []diag.Phrase) {
	c := &cutter{judge: j, stretch: e.stretch, prose: proseOf(e.blocks), pages: e.kept - e.start, wordsALine: wordsALine}
	a, helps := c.advise(over.Lines)
	pushesNext := false
	if !helps && e.place.Followed && len(j.Followers) > 0 {
		c.judge.Followers = nil
		a, helps = c.advise(over.Lines)
		pushesNext = helps
	}
	if !helps {
		return []diag.Phrase{diag.Phrasef("cutting prose cannot help with page %d: make a table or picture smaller, or take one out, or %s", over.First+1, aPageBreak)}
	}
	over.Lines, over.Words = j.lines(a.height), a.anywhere.words
	hints = append(hints, diag.Phrasef("cut %s from the prose %s", diag.Count(a.anywhere.words, "word"), a.anywhere.lines.where(file)))
	if a.cheapest.words > 0 && !isOneOfSeveral {
		hints = append(hints, diag.Phrasef("or only %d, from the end of the prose %s", a.cheapest.words, a.cheapest.lines.where(file)))
	}
	if a.makesWay {
		hints = append(hints, diag.Phrasef("fewer would do for this chapter, but %q runs on from its last page, and the cut keeps what follows within its budget too", j.Followers[0].Section.Name))
	}
	if pushesNext {
		hints = append(hints, diag.Phrasef("%q runs on from this chapter's last page, and will then need a cut of its own", j.Followers[0].Section.Name))
	}
	return hints
}

// excesses picks the pages that the chapter can lose most cheaply.
// It reports isForced if the designer's own page breaks are too many for any cut to help.
func (j Judge) excesses() (all []excess, isForced bool) {
	allowed := j.Chapter.Options.Budget
	if starts := j.starts(); len(starts) > allowed {
		return []excess{{j.whole(), allowed}}, slices.Contains(starts, allowed)
	}
	for _, s := range j.stretches() {
		all = append(all, excess{s, s.end})
	}
	// lastPage is the height that a stretch must lose to end a page sooner.
	lastPage := func(e excess) geom.Length {
		if e.kept == e.start+1 {
			return math.MaxInt64
		}
		return j.surplus(e.start, e.kept-1, e.kept)
	}
	for range len(j.Chapter.AllPages()) - allowed {
		cheapest := 0
		for i := range all {
			if lastPage(all[i]) < lastPage(all[cheapest]) {
				cheapest = i
			}
		}
		all[cheapest].kept--
	}
	return slices.DeleteFunc(all, func(e excess) bool { return e.kept == e.end }), false
}

// surplus estimates the height that must go, for the pages from start up to end to stop before the one with the index kept.
func (j Judge) surplus(start, kept, end int) (height geom.Length) {
	pages, options := j.Chapter.AllPages(), &j.Chapter.Options
	for _, page := range pages[kept:end] {
		if page.Plate != region.None {
			height += options.Height
		} else {
			height += page.Used
		}
	}
	if kept == start {
		return height
	}
	// What moved whole, such as a table, needs only as much room as the page before it lacks.
	last := &pages[kept-1]
	spare := options.Height - last.Used - j.Chapter.Strips[pages[kept].Start].Space
	if last.Plate == region.None && !last.EndsFreely && spare > 2*options.Line {
		return max(height-spare, options.Line)
	}
	return height
}

// sourceOf is where the first thing on one of the chapter's pages was written.
func (j Judge) sourceOf(n int) (at diag.Span) {
	for _, s := range j.Chapter.Own[j.pageIndex(n)-j.Chapter.First].Strips {
		at = cmp.Or(at, s.Source)
	}
	return cmp.Or(at, j.Chapter.Section.At())
}

// lines rounds a height up to lines of text, and at least one.
func (j Judge) lines(height geom.Length) int {
	const roundingError = 0.01
	return max(int(math.Ceil(height.In(j.Chapter.Options.Line)-roundingError)), 1)
}
