package flow

import (
	"cmp"
	"math"
	"slices"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

// pageRun is the pages between two breaks that the designer asked for. Those from kept to end must go.
type pageRun struct{ start, kept, end int }

// surplus estimates the height that must go for a run to end with the page before kept.
func (b *builder) surplus(r pageRun) (height geom.Length) {
	for _, l := range b.part.ownPages[r.kept:r.end] {
		if l.isPlate() {
			height += b.textBlock.H
		} else {
			height += l.Used
		}
	}
	if r.kept == r.start {
		return height
	}
	// What moved whole, such as a table, needs only as much room as the page before it lacks.
	last, leading := b.part.ownPages[r.kept-1], b.theme.Styles.Body.Leading
	spare := b.textBlock.H - last.Used
	if moved := b.part.ownPages[r.kept].slices; len(moved) > 0 {
		spare -= moved[0].space
	}
	if !last.isPlate() && spare > 2*leading {
		return max(height-spare, leading)
	}
	return height
}

// excess picks the pages that a chapter over its budget can lose most cheaply.
// It reports forced if the designer's own page breaks are too many for any cut to help.
func (b *builder) excess() (runs []pageRun, forced bool) {
	p := b.part
	for i := range p.ownPages {
		if before := &p.ownPages[max(i-1, 0)]; i == 0 || before.End == p.ownPages[i].Start && before.Free {
			runs = append(runs, pageRun{start: i})
		}
		runs[len(runs)-1].kept, runs[len(runs)-1].end = i+1, i+1
	}
	if len(runs) > p.Pages || len(runs) == 1 {
		first := p.Pages
		if forced = slices.ContainsFunc(runs, func(r pageRun) bool { return r.start == first }); forced {
			return []pageRun{{first, first, p.count}}, true
		}
		return []pageRun{{0, first, p.count}}, false
	}
	for range p.count - p.Pages {
		cheapest, least := -1, geom.Length(math.MaxInt64)
		for i, r := range runs {
			if r.kept > r.start+1 {
				if height := b.surplus(pageRun{r.start, r.kept - 1, r.kept}); height < least {
					cheapest, least = i, height
				}
			}
		}
		runs[cheapest].kept--
	}
	return slices.DeleteFunc(runs, func(r pageRun) bool { return r.kept == r.end }), false
}

// overrun is where a chapter passes its budget, with the pages that must go.
type overrun struct {
	Overflow
	pageRun
}

// overflow reports a chapter over its budget, and marks the pages that are too many.
func (b *builder) overflow(book *Book) {
	pages, first := book.Document.Pages, b.part.first
	for _, over := range once(b, measuringOverflow, first, nil, b.overruns) {
		book.Overflows = append(book.Overflows, over.Overflow)
		for index := first + over.kept; index < first+over.end; index++ {
			pages[index] = amendable(pages[index])
			b.markOverflow(pages[index], index)
		}
	}
}

// overruns finds and reports the cuts that would bring the chapter within its budget.
func (b *builder) overruns() (found []overrun) {
	p := b.part
	lines := func(height geom.Length) int {
		return max(int(math.Ceil(height.In(b.theme.Styles.Body.Leading)-0.01)), 1)
	}
	runs, forced := b.excess()
	left, pages := proseOf(p.Chapter.Blocks), p.count
	for _, r := range runs {
		over := Overflow{Page: p.first + r.kept, Y: b.textBlock.Y, Lines: lines(b.surplus(r))}
		for _, s := range p.ownPages[r.kept].slices {
			over.Source = cmp.Or(over.Source, s.source)
		}
		over.Source = cmp.Or(over.Source, p.At())
		cut, helps := advice{}, false
		if !forced {
			cut, left, helps = b.advise(left, b.lastOwnLine(r.kept), pages-(r.end-r.kept))
		}
		amount := diag.Count(over.Lines, "line")
		if helps {
			over.Lines, over.Words, pages = lines(cut.height), cut.words, pages-(r.end-r.kept)
			amount = diag.Count(over.Lines, "line") + ", about " + diag.Count(over.Words, "word")
		}
		found = append(found, overrun{over, r})

		problem := diag.Errorf(codeOverBudget, over.Source, "%q takes %d pages and its budget is %d: it is over by %s, starting here", p.Name, p.count, p.Pages, amount)
		switch {
		case forced:
			problem = problem.Hintf(`a \page just before this starts page %d: remove it, or an earlier one`, p.Pages+1)
		case helps:
			problem = problem.Hintf("cut %s from the prose %s", diag.Count(cut.words, "word"), cut.where(over.Source.File))
		case b.fitsWithoutProse():
			problem = problem.Hintf(`no one cut of prose is enough: shorten it on each side of a \page, or take out a table or picture`)
		default:
			problem = problem.Hintf(`cutting prose cannot help: make a table or picture smaller, or take one out, or a \page`)
		}
		b.problems.Add(problem.Hintf("or give it more pages in %s", diag.Line(p.Source).InTerminal("%s, line %d", p.Source.File, p.Source.Line)))
	}
	return found
}

// lastOwnLine is the last line of the chapter's own file that comes before one of its pages.
func (b *builder) lastOwnLine(page int) diag.Span {
	last := b.part.At()
	for _, l := range b.part.ownPages[:page] {
		for _, s := range l.slices {
			if s.source.File == last.File && s.source.Line > last.Line {
				last = s.source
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

// markOverflow draws a red bar beside a page that is one too many, and says so above it.
func (b *builder) markOverflow(page *frame.Page, index int) {
	block, red := b.blockOn(index), frame.RGB(220, 0, 0)
	style := b.theme.Styles.Label
	style.Color = red
	label := b.label(doc.Made(diag.Notice, "Over the budget of "+diag.Count(b.part.Pages, "page"), b.part.At()), style, nil)
	bar := geom.Rect{X: block.X - 7*geom.Pt, Y: block.Y, W: 3 * geom.Pt, H: block.H}
	page.Items = append(page.Items, frame.Rectangle(bar).Filled(red), frame.Move(block.X, max(block.Y-label.Height-2*geom.Pt, 0), label.Items...))
}
