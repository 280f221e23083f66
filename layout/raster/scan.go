package raster

import (
	"cmp"
	"image"
	"math"
	"slices"
)

// scanner finds how much of each pixel a polygon covers. It cuts each row of pixels with several
// lines and measures exactly along each. Unlike summing signed areas, as x/image/vector does,
// this is right for both fill rules and for outlines that cross themselves, as strokes do.
type scanner struct {
	edges, active []edge
	// changes holds how the coverage differs from that of the pixel before.
	changes  []int32
	coverage []uint8
}

const (
	linesPerPixel = 16
	// stepsPerPixel is the precision along a line.
	stepsPerPixel = 256
)

// edge crosses the lines from first up to end. It is at x on the current one.
type edge struct {
	x, slope   float64
	first, end int32
	winding    int32
}

// scan calls row with each run of pixels, inside bounds, that shape may touch. Row may change its slice.
func (s *scanner) scan(shape *polygons, evenOdd bool, bounds image.Rectangle, row func(x, y int, coverage []uint8)) {
	s.collect(shape, bounds)
	width := bounds.Dx()
	if len(s.coverage) < width+2 {
		s.changes, s.coverage = make([]int32, width+2), make([]uint8, width+2)
	}
	insideBits := int32(-1)
	if evenOdd {
		insideBits = 1
	}
	waiting := s.edges
	s.active = s.active[:0]
	for y := int32(0); len(waiting) > 0 || len(s.active) > 0; y++ {
		if len(s.active) == 0 {
			y = waiting[0].first / linesPerPixel
		}
		least, most := width, 0
		for line := y * linesPerPixel; line < (y+1)*linesPerPixel; line++ {
			for len(waiting) > 0 && waiting[0].first == line {
				s.active, waiting = append(s.active, waiting[0]), waiting[1:]
			}
			if len(s.active) > 0 {
				from, to := s.cross(line, insideBits, width)
				least, most = min(least, from), max(most, to)
			}
		}
		if least > most {
			continue
		}
		var sum int32
		for x := least; x <= most+1; x++ {
			sum += s.changes[x]
			s.changes[x], s.coverage[x] = 0, uint8((sum*255+linesPerPixel*stepsPerPixel/2)/(linesPerPixel*stepsPerPixel))
		}
		if least < width {
			row(bounds.Min.X+least, bounds.Min.Y+int(y), s.coverage[least:min(most+1, width)])
		}
	}
}

// collect lists the edges that cross bounds, in its coordinates, by their first line.
func (s *scanner) collect(shape *polygons, bounds image.Rectangle) {
	s.edges = s.edges[:0]
	if bounds.Empty() {
		return
	}
	origin, lines := vector{float64(bounds.Min.X), float64(bounds.Min.Y)}, float64(bounds.Dy()*linesPerPixel)
	for _, c := range shape.contours {
		points := shape.points[c.start:c.end]
		for i, next := range points {
			top, bottom, winding := points[(i+len(points)-1)%len(points)].minus(origin), next.minus(origin), int32(1)
			if top.y > bottom.y {
				top, bottom, winding = bottom, top, -1
			}
			// Line n lies at y = (n + 0.5) / linesPerPixel.
			first, end := max(math.Ceil(top.y*linesPerPixel-0.5), 0), min(math.Ceil(bottom.y*linesPerPixel-0.5), lines)
			slope := (bottom.x - top.x) / (bottom.y - top.y) / linesPerPixel
			if x := top.x + slope*(first+0.5-top.y*linesPerPixel); first < end && !math.IsNaN(x-x) {
				s.edges = append(s.edges, edge{x, slope, int32(first), int32(end), winding})
			}
		}
	}
	slices.SortFunc(s.edges, func(a, b edge) int { return int(a.first - b.first) })
}

// cross adds the inside stretches of one line to s.changes, and moves the edges on to the next.
// It returns the first and last pixel that it changed.
func (s *scanner) cross(line, insideBits int32, width int) (from, to int) {
	s.sortActive()
	from, to = width, 0
	kept, winding := 0, int32(0)
	for _, e := range s.active {
		wasInside := winding&insideBits != 0
		winding += e.winding
		if isInside := winding&insideBits != 0; isInside != wasInside {
			at := 0
			if e.x >= float64(width) {
				at = width * stepsPerPixel
			} else if e.x > 0 {
				at = int(e.x*stepsPerPixel + 0.5)
			}
			pixel, sign := at/stepsPerPixel, int32(1)
			if wasInside {
				sign = -1
			}
			s.changes[pixel] += sign * int32(stepsPerPixel-at%stepsPerPixel)
			s.changes[pixel+1] += sign * int32(at%stepsPerPixel)
			from, to = min(from, pixel), pixel
		}
		if line+1 < e.end {
			e.x += e.slope
			s.active[kept] = e
			kept++
		}
	}
	s.active = s.active[:kept]
	return from, to
}

// sortActive orders the edges by x. Few change places between lines, so it inserts
// them one by one, unless that turns out to be slow.
func (s *scanner) sortActive() {
	edges, patience := s.active, 8*len(s.active)
	for i := 1; i < len(edges); i++ {
		for j := i; j > 0 && edges[j].x < edges[j-1].x; j-- {
			edges[j], edges[j-1] = edges[j-1], edges[j]
			patience--
			if patience < 0 {
				slices.SortFunc(edges, func(a, b edge) int { return cmp.Compare(a.x, b.x) })
				return
			}
		}
	}
}
