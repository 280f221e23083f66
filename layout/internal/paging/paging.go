// Package paging takes one chapter through the phases that lead to its pages: collecting, keeping, pricing and the search.
package paging

import (
	"zinedeck/layout/doc"
	"zinedeck/layout/geom"
	"zinedeck/layout/internal/bookindex"
	"zinedeck/layout/internal/collect"
	"zinedeck/layout/internal/house"
	"zinedeck/layout/internal/price"
	"zinedeck/layout/internal/region"
	"zinedeck/layout/internal/strip"
	"zinedeck/layout/plan"
	"zinedeck/layout/resolve"
	"zinedeck/layout/typeset"
)

// Composer is a way to paginate: it has all that a chapter's pages depend on, but for the chapter and its place.
type Composer struct {
	Style  *house.Style
	Setter *typeset.Setter
	Prices *price.List
	Zine   *resolve.Zine
	// Pages gives each anchor's page index: a guess at first, then from the last pass.
	Pages map[string]int
	// Unnumbered has the links that print no page, and Index the lines of the index. Both are from the last pass.
	Unnumbered map[house.Reference]bool
	Index      []bookindex.Line
}

// NewGauge returns one that fills at the most pages that a zine may have.
func (c *Composer) NewGauge() *collect.Gauge {
	return &collect.Gauge{Limit: plan.MaxPages * c.Style.TextBlock.H}
}

// Prepare collects and prices a section, with the page numbers known so far.
func (c *Composer) Prepare(section *resolve.Section, gauge *collect.Gauge) *Matter {
	chapter := collect.Collect(collect.Input{Style: c.Style, Setter: c.Setter, Zine: c.Zine, Section: section, Pages: c.Pages, Unnumbered: c.Unnumbered, Index: c.Index, Gauge: gauge})
	page := price.Page{Height: c.Style.TextBlock.H, Line: c.Style.Leading(), Elastic: c.Style.Rules.ElasticSpace && section.Chapter.Layout == doc.TextLayout}
	m := &Matter{Chapter: chapter, forks: strip.Forks(chapter.Strips), prices: c.Prices, page: page, keepsEntries: c.Style.Rules.KeepEntries}
	m.usual = m.along(nil)
	return m
}

// Options describes the pages that a chapter has where it now stands.
func (c *Composer) Options(chapter *Chapter) region.Options {
	options := region.Options{
		Height: c.Style.TextBlock.H, NoteGap: c.Style.NoteGap(), Line: c.Style.Leading(), Prices: &c.Prices.Prices,
		First: chapter.First % 2, MustMeetBudget: c.Style.Rules.ChooseForms, Budget: chapter.Section.Pages, OwnsLastPage: !chapter.Followed,
	}
	if chapter.Taken > 0 && chapter.Taken < options.Height {
		// The page that it shares is not its own, and is not held against its budget.
		options.First = 1 - options.First
		options.Taken = chapter.Taken
		if options.Budget > 0 {
			options.Budget++
		}
	}
	return options
}

// TakenBy is how much of a page is spoken for, if a chapter is to run on from it. It is 0 if none can.
func (c *Composer) TakenBy(last *Page) geom.Length {
	if last.IsPlate() {
		return 0
	}
	return last.Bottom() + c.Style.Leading()
}
