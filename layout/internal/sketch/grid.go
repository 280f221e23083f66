package sketch

import (
	"image"
	"iter"
)

// Grid has a value for each pixel or cell, row by row.
type Grid[T any] struct {
	Size   image.Point
	Values []T
}

func newGrid[T any](size image.Point) Grid[T] { return Grid[T]{size, make([]T, size.X*size.Y)} }

func (g Grid[T]) point(index int) image.Point { return image.Pt(index%g.Size.X, index/g.Size.X) }

// around yields the indexes of the places within reach of one, across and down, itself among them.
func (g Grid[T]) around(index, reach int) iter.Seq[int] {
	return func(yield func(int) bool) {
		p := g.point(index)
		for y := max(p.Y-reach, 0); y <= min(p.Y+reach, g.Size.Y-1); y++ {
			for x := max(p.X-reach, 0); x <= min(p.X+reach, g.Size.X-1); x++ {
				if !yield(y*g.Size.X + x) {
					return
				}
			}
		}
	}
}

// regions yields the indexes of each set of true places that touch, and that joins allows to be joined; nil allows all.
// A region lasts until the next.
func regions(g Grid[bool], joins func(a, b int) bool) iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		seen := make([]bool, len(g.Values))
		var region []int
		for start, isIn := range g.Values {
			if !isIn || seen[start] {
				continue
			}
			seen[start] = true
			region = append(region[:0], start)
			for next := 0; next < len(region); next++ {
				for other := range g.around(region[next], 1) {
					if g.Values[other] && !seen[other] && (joins == nil || joins(region[next], other)) {
						seen[other] = true
						region = append(region, other)
					}
				}
			}
			if !yield(region) {
				return
			}
		}
	}
}

// grown returns a grid that is true within reach of wherever g is.
func grown(g Grid[bool], reach int) Grid[bool] {
	out := newGrid[bool](g.Size)
	for index, isIn := range g.Values {
		if isIn {
			for other := range g.around(index, reach) {
				out.Values[other] = true
			}
		}
	}
	return out
}
