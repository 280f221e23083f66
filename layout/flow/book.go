package flow

import (
	"fmt"

	"zinedeck/layout/binding"
	"zinedeck/layout/diag"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

const (
	// codeTooFewPages is a zine with fewer written pages than the budget's least.
	codeTooFewPages diag.Code = "too-few-pages"
	// codeTooManyPages is a zine with more bound pages than the budget's most.
	codeTooManyPages diag.Code = "too-many-pages"
)

// Book is a laid-out zine.
type Book struct {
	Document frame.Document
	Sections []Extent
	// Written counts the chapters' pages, and Bound adds the padding.
	Written, Bound int
	Binding        binding.Style
	Overflows      []Overflow
	// skipped counts the padding that brings chapters to the sides that they ask for.
	skipped int
	// excess counts the pages that chapters take past their budgets.
	excess int
	// rooms has a function for each section, which finds its room.
	rooms   []func() *Room
	tooLong bool
}

// Extent is the room that one section takes.
type Extent struct {
	Title, File string
	// First is the index of its first page, from 0. Budget is 0 if it has none. A page that
	// chapters share counts to the earliest, so one that runs on may have no Pages of its own.
	First, Pages, Budget int
	// Used is its length in pages, less the room still free on them. Pictures that can shrink count at their least.
	Used        float64
	Placeholder bool
}

// Room is how many more words a section can take within its budget, wherever in its running text they are added.
type Room struct {
	Words int
	// From and To are the first and last line of the stretch between page breaks that has
	// the least room. They are zero if the section has no such break.
	From, To diag.Span
}

// Room finds the room left in the section with an index, by setting it again with more words. It is nil for one that
// has no budget, is over it, is a placeholder or has no running text. It is safe for concurrent use.
func (b *Book) Room(section int) *Room { return b.rooms[section]() }

// Overflow is where a chapter passes its budget, and how much to cut.
type Overflow struct {
	// Page is the index of the first page too many, and Y where its text starts.
	Page   int
	Y      geom.Length
	Source diag.Span
	// Lines and Words are a cut that has been tried. If no cut of prose would do, Words is 0 and Lines an estimate.
	Lines, Words int
}

// Capacity is the most pages that can be written, if no more than so many may be bound. It allows for the pages that are now
// skipped to start chapters on their sides, and so is exact for pages that are added or cut after the last such chapter.
func (b *Book) Capacity(most int) int { return b.Binding.Capacity(most) - b.skipped }

// CheckTotal judges the whole zine against the least written and the most bound pages.
func (b *Book) CheckTotal(least, most int, at diag.Span) (problems diag.List) {
	if b.tooLong {
		return nil
	}
	if b.Written < least {
		problems.Add(diag.Errorf(codeTooFewPages, at, "the zine has %s, and its budget asks for at least %d", diag.Count(b.Written, "written page"), least).
			Hintf("write %s more; padding does not count", diag.Count(least-b.Written, "page")).
			Hintf("or %s", diag.Advice("lower min under [budget] in zine.toml", "lower Fewest pages, in Settings", diag.OpenSettings).About("budget.min")))
	}
	// A chapter that is over its budget has been reported, and may be all that is wrong.
	if b.Bound > most && (b.excess == 0 || b.Written-b.excess > b.Binding.Capacity(most)) {
		problems.Add(b.tooManyPages(most, at))
	}
	return problems
}

func (b *Book) tooManyPages(most int, at diag.Span) diag.Diagnostic {
	capacity := b.Binding.Capacity(most)
	surplus := b.Written - b.Capacity(most)
	message := fmt.Sprintf("the zine has %d pages, and its budget allows at most %d", b.Bound, most)
	advice := fmt.Sprintf("cut %s, to bind as %d", diag.Count(surplus, "page"), capacity)
	otherwise := diag.Phrasef("or %s to %d", diag.Advice("raise max under [budget] in zine.toml", "raise Most pages, in Settings,", diag.OpenSettings).About("budget.max"), b.Bound)
	switch {
	case b.Binding == binding.TriFold:
		message = fmt.Sprintf("the zine fills %d panels, and a tri-fold has %d", b.Bound, binding.Panels)
		advice = "cut " + diag.Count(surplus, "panel")
		otherwise = diag.Phrasef("or let chapters share a panel: %s", diag.Advice(`write start = "run-on" under [pages] in zine.toml`, "choose where each starts, above its words", diag.NoAction))
	case b.Binding == binding.Sheets:
		advice = "cut " + diag.Count(surplus, "page")
	case b.Written < b.Bound && b.skipped == 0:
		message = fmt.Sprintf("the zine's %s bind as %d, since a folded sheet makes a multiple of four, and its budget allows at most %d",
			diag.Count(b.Written, "written page"), b.Bound, most)
	}
	if b.Binding == binding.Saddle && capacity == 0 {
		advice = `for loose pages, which are never padded, write binding = "sheets" at the top of zine.toml`
	}
	if b.skipped > 0 {
		advice += fmt.Sprintf(", or remove a chapter's start: left or start: right, which now add %s of padding", diag.Count(b.skipped, "page"))
	}
	return diag.Errorf(codeTooManyPages, at, "%s", message).Hintf("%s", advice).Hintf("%s", otherwise)
}
