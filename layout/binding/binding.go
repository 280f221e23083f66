// Package binding knows how a zine's pages are held together: how many there can be, and which share a piece of paper.
package binding

import (
	"slices"

	"zinedeck/layout/tomlfile"
)

// Style is a way of binding. The zero Style is Saddle.
type Style string

// The styles.
const (
	// Saddle is a booklet, folded in half and stapled through the fold.
	Saddle Style = ""
	// Sheets is loose leaves, with a page on each side.
	Sheets Style = "sheets"
	// TriFold is one sheet folded in three, whose panels are the pages.
	TriFold Style = "tri-fold"
)

// saddleName is how the zero Style is written.
const saddleName = "saddle"

// The pages that one piece of paper holds.
const (
	pagesOfFoldedSheet = 4
	pagesOfLooseLeaf   = 2
	// Panels is the number of a tri-fold's pages.
	Panels = 6
)

// UnmarshalText reads a style from a settings file.
func (s *Style) UnmarshalText(text []byte) error {
	err := tomlfile.Choose(s, text, saddleName, Sheets, TriFold)
	if *s == saddleName {
		*s = Saddle
	}
	return err
}

// String returns the style as a settings file has it.
func (s Style) String() string {
	if s == Saddle {
		return saddleName
	}
	return string(s)
}

// Bound is the number of pages that so many come to, once padded.
// A tri-fold with too many keeps them all, so that a draft can show them.
func (s Style) Bound(pages int) int {
	switch s {
	case Sheets:
		return pages
	case TriFold:
		return max(pages, Panels)
	}
	return (pages + pagesOfFoldedSheet - 1) / pagesOfFoldedSheet * pagesOfFoldedSheet
}

// Capacity is the most pages that can be written, if no more than limit may be bound.
func (s Style) Capacity(limit int) int {
	switch s {
	case Sheets:
		return limit
	case TriFold:
		return min(limit, Panels)
	}
	return limit / pagesOfFoldedSheet * pagesOfFoldedSheet
}

// AreBackToBack reports whether a left-hand page, numbered from 1, has the next page behind it and not beside it.
// So it is with the two sides of a tri-fold's flap.
func (s Style) AreBackToBack(left int) bool {
	const insideOfFlap = 4
	return s == TriFold && left == insideOfFlap
}

// Leaves lists the page numbers, from 1 and rising, on each piece of paper of a zine with so many bound pages.
// A booklet's outermost piece comes first.
func (s Style) Leaves(pages int) [][]int {
	if s == Saddle {
		leaves := make([][]int, pages/pagesOfFoldedSheet)
		for i := range leaves {
			leaves[i] = []int{1 + 2*i, 2 + 2*i, pages - 1 - 2*i, pages - 2*i}
		}
		return leaves
	}
	numbers := make([]int, pages)
	for i := range numbers {
		numbers[i] = i + 1
	}
	if s == TriFold {
		return slices.Collect(slices.Chunk(numbers, Panels))
	}
	return slices.Collect(slices.Chunk(numbers, pagesOfLooseLeaf))
}
