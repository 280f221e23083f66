// Package linebreak breaks a paragraph into the lines of least total cost, after
// Knuth and Plass. It knows boxes, glue and penalties, and nothing of text.
package linebreak

import (
	"slices"

	"zinedeck/layout/geom"
)

// Kind is what an Item is.
type Kind uint8

// The kinds of item.
const (
	// Box is material that is never broken.
	Box Kind = iota
	// Glue is a space. A line may end at glue that follows a box.
	Glue
	// Penalty is a place where a line may end. Its Width counts only if one does.
	Penalty
	// Forced ends a line, which is not stretched.
	Forced
)

// Item is one element of a paragraph. A paragraph ends with a Forced item.
type Item struct {
	Kind Kind
	// Hyphen marks a penalty that leaves a hyphen at the end of its line.
	Hyphen bool
	// Cost is the reluctance to break at this glue or penalty; it is squared, as in TeX.
	Cost            int32
	Width           geom.Length
	Stretch, Shrink geom.Length
	// HangLeft and HangRight are how far the item may stand in the margin when it starts or ends a line.
	HangLeft, HangRight geom.Length
}

// Measure is the room that a paragraph's lines have.
type Measure struct {
	// Width is the length of a line. The first NarrowLines lines have NarrowWidth instead.
	Width, NarrowWidth geom.Length
	NarrowLines        int
	// The lines from NotchFrom up to NotchTo are shorter again by Notch.
	NotchFrom, NotchTo int
	Notch              geom.Length
	// Slack is stretch that every line has besides its glue's: the rag of ragged text.
	Slack geom.Length
	// Fewest prefers fewer lines to better ones.
	Fewest bool
	// Balanced judges a line before a forced break like any other, which evens out a heading's lines.
	Balanced bool
}

// At returns the length of a line, counted from 0.
func (m Measure) At(line int) geom.Length {
	width := m.Width
	if line < m.NarrowLines {
		width = m.NarrowWidth
	}
	if m.NotchFrom <= line && line < m.NotchTo {
		width -= m.Notch
	}
	return width
}

// shapedLines is how many lines there are before all have the full Width.
func (m Measure) shapedLines() int { return max(m.NarrowLines, m.NotchTo) }

// Line is the items from Start up to End, which is the item that it breaks at.
type Line struct {
	Start, End int
	// Width is the natural width, less what hangs in the margins.
	Width geom.Length
	// Ratio is the share of its stretch that the line needs, or if negative of its shrink.
	Ratio float64
}

// totals are running sums over items.
type totals struct{ width, stretch, shrink geom.Length }

// breakpoint is a place where a line may end and the next begin.
type breakpoint struct {
	item, next int
	// end sums the items up to the break, and start those up to the next line's first.
	end, start totals
}

// breakpoints lists the legal breaks, after one that stands for the paragraph's start.
// It reuses the memory of spare.
func breakpoints(items []Item, spare []breakpoint) []breakpoint {
	points := append(slices.Grow(spare[:0], len(items)/2+2), breakpoint{item: -1})
	if items[0].Kind == Box {
		points[0].start.width = items[0].HangLeft
	}
	var sum totals
	var hang geom.Length
	waiting := 1 // the first breakpoint whose next line has not begun
	for i := range items {
		item := &items[i]
		// Glue after a forced break is kept, as the indentation of code must be.
		if item.Kind == Box || item.Kind == Forced || i > 0 && items[i-1].Kind == Forced {
			for ; waiting < len(points); waiting++ {
				points[waiting].next, points[waiting].start = i, sum
				points[waiting].start.width += item.HangLeft
			}
		}
		if item.Kind == Penalty || item.Kind == Forced || item.Kind == Glue && i > 0 && items[i-1].Kind == Box {
			point := breakpoint{item: i, end: sum}
			if item.Kind == Penalty && item.Width > 0 {
				point.end.width += item.Width - item.HangRight
			} else {
				point.end.width -= hang
			}
			points = append(points, point)
		}
		if item.Kind == Box || item.Kind == Glue {
			sum = totals{sum.width + item.Width, sum.stretch + item.Stretch, sum.shrink + item.Shrink}
			hang = item.HangRight
		}
	}
	return points
}
