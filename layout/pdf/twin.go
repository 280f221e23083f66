package pdf

import (
	"slices"

	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

// twinSet finds long paths that differ only in position, such as a border that each card has drawn for
// itself. Each then stands for a moved copy of the first, and is shared as any repeated list is.
type twinSet struct {
	firsts map[twinKey][]frame.Item
	// byPath holds, for every long path, the one-item list of the first path like it.
	byPath map[*frame.Path][]frame.Item
}

// twinKey is cheap to make, and nearly always differs for paths that do.
type twinKey struct {
	segments     int
	middle       geom.Point
	fill, stroke frame.Paint
}

// leastTwin is in segments.
const leastTwin = 60

// first returns the list that holds the first path like p, or nil if p is too short to share.
func (s *twinSet) first(p *frame.Path) []frame.Item {
	if len(p.Shape) < leastTwin || p.Fill.Gradient != nil || p.Stroke.Paint.Gradient != nil {
		return nil
	}
	if s.firsts == nil {
		s.firsts, s.byPath = map[twinKey][]frame.Item{}, map[*frame.Path][]frame.Item{}
	}
	if first := s.byPath[p]; first != nil {
		return first
	}
	middle := len(p.Shape) / 2
	if p.Shape[middle].Op == frame.Close {
		middle--
	}
	key := twinKey{len(p.Shape), offset(p.Shape[0].To, p.Shape[middle].To), p.Fill, p.Stroke.Paint}
	first := s.firsts[key]
	if first == nil || !areTwins(first[0].(*frame.Path), p) {
		bare := *p
		bare.Meta = frame.Meta{}
		first = []frame.Item{&bare}
		s.firsts[key] = first
	}
	s.byPath[p] = first
	return first
}

// callTwin draws a path by calling the form of its first twin, and reports false if there is none.
func (c *canvas) callTwin(p *frame.Path, at place) bool {
	if len(p.Shape) < leastTwin {
		return false
	}
	// The first twin is a copy that byPath does not hold, so its own form draws it in full.
	first := c.w.twins.byPath[p]
	repeated := c.w.shared.find(first, at.scale)
	if repeated != nil {
		at.x, at.y = at.point(offset(first[0].(*frame.Path).Shape[0].To, p.Shape[0].To))
		c.call(repeated, at)
	}
	return repeated != nil
}

func offset(from, to geom.Point) geom.Point { return geom.Point{X: to.X - from.X, Y: to.Y - from.Y} }

// areTwins compares two paths of the same paints.
func areTwins(a, b *frame.Path) bool {
	x, y := a.Stroke, b.Stroke
	if a.EvenOdd != b.EvenOdd || x.Width != y.Width || x.Cap != y.Cap || x.Join != y.Join ||
		x.MiterLimit != y.MiterLimit || x.DashOffset != y.DashOffset || !slices.Equal(x.Dashes, y.Dashes) {
		return false
	}
	shift := offset(a.Shape[0].To, b.Shape[0].To)
	return slices.EqualFunc(a.Shape, b.Shape, func(s, t frame.Segment) bool {
		return s.Op == t.Op && (s.Op == frame.Close || s.To.Add(shift) == t.To) &&
			(s.Op != frame.CurveTo || s.Control1.Add(shift) == t.Control1 && s.Control2.Add(shift) == t.Control2)
	})
}
