// Package paging takes one chapter through the phases that lead to its pages: collecting, keeping, pricing and the search.
package paging

import (
	"zinedeck/layout/doc"
	"zinedeck/layout/internal/collect"
	"zinedeck/layout/internal/house"
	"zinedeck/layout/internal/keep"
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
}

// Matter is a chapter that is ready to be broken into pages, wherever it falls. It never changes, and later layouts may share it.
type Matter struct {
	*collect.Chapter
	priced []region.Strip
}

// NewGauge returns one that fills at the most pages that a zine may have.
func (c *Composer) NewGauge() *collect.Gauge {
	return &collect.Gauge{Limit: plan.MaxPages * c.Style.TextBlock.H}
}

// Prepare collects and prices a section, with the page numbers known so far.
func (c *Composer) Prepare(section *resolve.Section, gauge *collect.Gauge) *Matter {
	chapter := collect.Collect(collect.Input{Style: c.Style, Setter: c.Setter, Zine: c.Zine, Section: section, Pages: c.Pages, Gauge: gauge})
	rules, height := &c.Style.Rules, c.Style.TextBlock.H
	chapter.Strips = keep.Dividers(chapter.Strips)
	if rules.KeepEntries {
		keep.Entries(chapter.Strips, height)
	}
	keep.Floats(chapter.Strips, height)
	page := price.Page{Height: height, Line: c.Style.Leading(), Elastic: rules.ElasticSpace && section.Chapter.Layout == doc.TextLayout}
	return &Matter{chapter, c.Prices.Chapter(chapter.Strips, page)}
}

// Options describes the pages that a chapter has where it now stands.
func (c *Composer) Options(chapter *Chapter) region.Options {
	options := region.Options{
		Height: c.Style.TextBlock.H, NoteGap: c.Style.NoteGap(), Line: c.Style.Leading(), Prices: &c.Prices.Prices,
		First: chapter.First, Budget: chapter.Section.Pages, OwnsLastPage: !chapter.Followed,
	}
	if chapter.Taken > 0 && chapter.Taken < options.Height {
		// The page that it shares is not its own, and is not held against its budget.
		options.First--
		options.Taken = chapter.Taken
		options.Budget += min(options.Budget, 1)
	}
	return options
}

// Breaks is a chapter's Matter broken into pages. It never changes.
type Breaks struct {
	Options region.Options
	Strips  []strip.Strip
	pages   []region.Page
}

// Break finds the pages of least cost.
func (m *Matter) Break(options region.Options) *Breaks {
	return &Breaks{options, m.Strips, region.Paginate(m.priced, options)}
}
