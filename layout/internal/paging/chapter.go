package paging

import (
	"iter"

	"zinedeck/layout/geom"
	"zinedeck/layout/internal/house"
	"zinedeck/layout/internal/region"
	"zinedeck/layout/internal/strip"
	"zinedeck/layout/plan"
	"zinedeck/layout/resolve"
)

// Chapter is one section of the zine on its pages.
type Chapter struct {
	Section *resolve.Section
	Matter  *Matter
	Place
	*Breaks
	// Opening is its share of the page before First, or nil. Own are its pages from there on.
	Opening *Page
	Own     []Page
	// Count is how many pages it takes. A placeholder's may be more than it has Own.
	Count int
}

// Place is where a chapter stands in its zine.
type Place struct {
	// First is the index of its first own page.
	First int
	// Taken is how much of the page before that is spoken for, if the chapter is to run on.
	Taken geom.Length
	// Followed says that the next chapter is to run on from its last page.
	Followed bool
}

// Page is one page of a chapter, or its share of one.
type Page struct {
	region.Page
	// Strips are those on the page, in reading order.
	Strips []*strip.Strip
	// Top and Height are its place in the text block, which is all of that unless chapters share the page.
	Top, Height geom.Length
}

// IsPlate reports whether a picture has the page to itself.
func (p *Page) IsPlate() bool { return p.Plate != region.None }

// Bottom is how far down the text block the page's text reaches, with all the height that it can put to use.
func (p *Page) Bottom() geom.Length { return p.Top + p.Used + p.Stretch }

// Set gives the chapter its pages.
func (c *Chapter) Set(breaks *Breaks) {
	c.Breaks = breaks
	c.Opening = nil
	c.Own = make([]Page, len(breaks.result.Pages))
	for n, page := range breaks.result.Pages {
		own := Page{Page: page, Height: breaks.Options.Height}
		if own.IsPlate() {
			own.Strips = []*strip.Strip{&breaks.Strips[own.Plate]}
		}
		for placed := range page.Strips() {
			own.Strips = append(own.Strips, &breaks.Strips[placed.Index])
		}
		c.Own[n] = own
	}
	if taken := breaks.Options.Taken; taken > 0 {
		if first := &c.Own[0]; len(first.Strips) > 0 {
			c.Opening = first
			first.Top = taken
			first.Height -= taken
		}
		c.Own = c.Own[1:]
	}
	c.Count = len(c.Own)
	if c.IsPlaceholder() {
		c.Count = max(c.Count, min(c.Section.Pages, plan.MaxPages+1))
	}
}

// IsPlaceholder reports whether the chapter is not yet written.
func (c *Chapter) IsPlaceholder() bool { return house.IsPlaceholder(c.Section) }

// IsOver reports whether the chapter has a budget, and takes more pages than that.
func (c *Chapter) IsOver() bool { return c.Section.Pages > 0 && c.Count > c.Section.Pages }

// Pages yields the chapter's pages with their indices in the book, starting with its share of the page before.
func (c *Chapter) Pages() iter.Seq2[int, *Page] {
	return func(yield func(int, *Page) bool) {
		if c.Opening != nil && !yield(c.First-1, c.Opening) {
			return
		}
		for n := range c.Own {
			if !yield(c.First+n, &c.Own[n]) {
				return
			}
		}
	}
}

// StartPage is the index of the page where the chapter starts.
func (c *Chapter) StartPage() int {
	if c.Opening != nil {
		return c.First - 1
	}
	return c.First
}

// LastPage is the page that the chapter ends on, or nil if it has none.
func (c *Chapter) LastPage() *Page {
	if len(c.Own) == 0 {
		return c.Opening
	}
	return &c.Own[len(c.Own)-1]
}
