package build

import (
	"slices"

	"zinedeck/layout/lowink"
	"zinedeck/layout/parallel"
)

func (l *Layout) isLowInk() bool { return l.full != nil }

// WithInk returns the layout in low ink, or in full ink, whichever l itself is.
func (l *Layout) WithInk(low bool) *Layout {
	if low == l.isLowInk() {
		return l
	}
	if !low {
		return l.full
	}
	view := *l
	view.full, view.Sets = l, slices.Clone(l.Sets)
	parallel.Each(1+len(l.Sets), func(job int) {
		if job > 0 {
			view.Sets[job-1].CardSet = lowink.CardSet(l.Sets[job-1].CardSet)
		} else if l.Book != nil {
			book := *l.Book
			book.Document = *lowink.Document(&book.Document)
			view.Book = &book
		}
	})
	return &view
}
