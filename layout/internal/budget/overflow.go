package budget

import (
	"cmp"
	"math"
	"slices"

	"zinedeck/layout/diag"
	"zinedeck/layout/geom"
)

// pageRun is the pages between two breaks that the designer asked for. Those from kept to end must go.
type pageRun struct{ start, kept, end int }

// surplus estimates the height that must go for a run to end with the page before kept.
func (j Judge) surplus(r pageRun) (height geom.Length) {
	for _, l := range j.Chapter.Own[r.kept:r.end] {
		if l.IsPlate() {
			height += j.Composer.Style.TextBlock.H
		} else {
			height += l.Used
		}
	}
	if r.kept == r.start {
		return height
	}
	// What moved whole, such as a table, needs only as much room as the page before it lacks.
	last := j.Chapter.Own[r.kept-1]
	leading := j.Composer.Style.Theme.Styles.Body.Leading
	spare := j.Composer.Style.TextBlock.H - last.Used
	if moved := j.Chapter.Own[r.kept].Strips; len(moved) > 0 {
		spare -= moved[0].Space
	}
	if !last.IsPlate() && spare > 2*leading {
		return max(height-spare, leading)
	}
	return height
}

// excess picks the pages that a chapter over its budget can lose most cheaply.
// It reports forced if the designer's own page breaks are too many for any cut to help.
func (j Judge) excess() (runs []pageRun, forced bool) {
	p := j.Chapter
	for i := range p.Own {
		if before := &p.Own[max(i-1, 0)]; i == 0 || before.End == p.Own[i].Start && before.Free {
			runs = append(runs, pageRun{start: i})
		}
		runs[len(runs)-1].kept = i + 1
		runs[len(runs)-1].end = i + 1
	}
	if len(runs) > p.Section.Pages || len(runs) == 1 {
		first := p.Section.Pages
		forced = slices.ContainsFunc(runs, func(r pageRun) bool { return r.start == first })
		if forced {
			return []pageRun{{first, first, p.Count}}, true
		}
		return []pageRun{{0, first, p.Count}}, false
	}
	for range p.Count - p.Section.Pages {
		cheapest := -1
		least := geom.Length(math.MaxInt64)
		for i, r := range runs {
			if r.kept > r.start+1 {
				if height := j.surplus(pageRun{r.start, r.kept - 1, r.kept}); height < least {
					cheapest, least = i, height
				}
			}
		}
		runs[cheapest].kept--
	}
	return slices.DeleteFunc(runs, func(r pageRun) bool { return r.kept == r.end }), false
}

// Overrun is where a chapter passes its budget, and how much to cut.
type Overrun struct {
	// The pages that are too many run from the index First up to End.
	First, End int
	Source     diag.Span
	// Lines and Words are a cut that has been tried. If no cut of prose would do, Words is 0 and Lines an estimate.
	Lines, Words int
}

// Overruns finds and reports the cuts that would bring the chapter within its budget.
func (j Judge) Overruns() (found []Overrun, problems diag.List) {
	p := j.Chapter
	lines := func(height geom.Length) int {
		return max(int(math.Ceil(height.In(j.Composer.Style.Theme.Styles.Body.Leading)-0.01)), 1)
	}
	runs, forced := j.excess()
	left := proseOf(p.Section.Chapter.Blocks)
	pages := p.Count
	for _, r := range runs {
		over := Overrun{First: p.First + r.kept, End: p.First + r.end, Lines: lines(j.surplus(r))}
		for _, s := range p.Own[r.kept].Strips {
			over.Source = cmp.Or(over.Source, s.Source)
		}
		over.Source = cmp.Or(over.Source, p.Section.At())
		cut, helps := advice{}, false
		if !forced {
			cut, left, helps = j.advise(left, j.lastOwnLine(r.kept), pages-(r.end-r.kept))
		}
		amount := diag.Count(over.Lines, "line")
		if helps {
			over.Lines = lines(cut.height)
			over.Words = cut.words
			pages = pages - (r.end - r.kept)
			amount = diag.Count(over.Lines, "line") + ", about " + diag.Count(over.Words, "word")
		}
		found = append(found, over)

		problem := diag.Errorf(codeOverBudget, over.Source, "%q takes %d pages and its budget is %d: it is over by %s, starting here", p.Section.Name, p.Count, p.Section.Pages, amount)
		switch {
		case forced:
			problem = problem.Hintf(`a \page just before this starts page %d: remove it, or an earlier one`, p.Section.Pages+1)
		case helps:
			problem = problem.Hintf("cut %s from the prose %s", diag.Count(cut.words, "word"), cut.where(over.Source.File))
		case j.fitsWithoutProse():
			problem = problem.Hintf(`no one cut of prose is enough: shorten it on each side of a \page, or take out a table or picture`)
		default:
			problem = problem.Hintf(`cutting prose cannot help: make a table or picture smaller, or take one out, or a \page`)
		}
		problems.Add(problem.Hintf("or give it more pages in %s", diag.Line(p.Section.Source).InTerminal("%s, line %d", p.Section.Source.File, p.Section.Source.Line)))
	}
	return found, problems
}

// lastOwnLine is the last line of the chapter's own file that comes before one of its pages.
func (j Judge) lastOwnLine(page int) diag.Span {
	last := j.Chapter.Section.At()
	for _, l := range j.Chapter.Own[:page] {
		for _, s := range l.Strips {
			if s.Source.File == last.File && s.Source.Line > last.Line {
				last = s.Source
			}
		}
	}
	return last
}

// where names the lines to cut from, and any file but the one that the message is about.
func (a advice) where(file string) diag.Phrase {
	of := func(at diag.Span) string {
		if at.File == file && a.from.File == a.to.File {
			return ""
		}
		return " of " + at.File
	}
	stretch := diag.Phrasef("from %s to %s", a.from, a.to)
	switch {
	case a.from.File != a.to.File:
		return stretch.InTerminal("from line %d%s to line %d%s", a.from.Line, of(a.from), a.to.Line, of(a.to))
	case a.from.Line >= a.to.Line:
		return diag.Phrasef("on %s", a.from).InTerminal("on line %d%s", a.from.Line, of(a.from))
	}
	return stretch.InTerminal("on lines %d to %d%s", a.from.Line, a.to.Line, of(a.to))
}
