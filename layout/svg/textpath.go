package svg

import (
	"math"
	"sort"

	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

// legsToACurve is how many straight parts stand for each curve of a path.
const legsToACurve = 48

// leg is a straight part of a path, which starts at a distance along it.
type leg struct {
	from, to         geom.Point
	distance, length geom.Length
}

func legsOf(shape frame.Shape) (legs []leg, total geom.Length) {
	for contour := range shape.Contours() {
		from := contour[0].To
		step := func(to geom.Point) {
			if length := geom.Length(math.Hypot(float64(to.X-from.X), float64(to.Y-from.Y))); length > 0 {
				legs, total, from = append(legs, leg{from, to, total, length}), total+length, to
			}
		}
		for to := range contour.Points(legsToACurve) {
			step(to)
		}
		if contour[len(contour)-1].Op == frame.Close {
			step(contour[0].To)
		}
	}
	return legs, total
}

// alongPath bends a line of runs, set from the origin, along the path of their <textPath>.
// A stand-in font may be wider than the artist's, so letters past an end carry straight on and are not lost.
func (ts *textSetter) alongPath(runs []run, in *span) []run {
	n := in.along
	shape, _ := readPath(nil, n.attr("path"))
	if target := ts.attributes.referred(n, n.attr("href")); target != nil && isShape(target) {
		_, own := ts.styles.inheritedAt(target, in.viewport)
		shape = ts.outlines.outline(target, in.viewport).Transformed(ts.attributes.ownTransform(target, &own, in.viewport))
	}
	if !ts.budget.spend(n, cost{segments: legsToACurve * len(shape)}) {
		return nil
	}
	legs, total := legsOf(shape)
	if len(legs) == 0 {
		ts.report.broken(n, "this <textPath> has no path to follow")
		return nil
	}
	offset := ts.attributes.length(n, "startOffset", total)
	runs = clusters(runs)
	for i := range runs {
		r := &runs[i]
		half := r.text.Width() / 2
		middle := offset + r.pen.X + half
		on := legs[max(sort.Search(len(legs), func(i int) bool { return legs[i].distance > middle })-1, 0)]
		heading := geom.Rotate(math.Atan2(float64(on.to.Y-on.from.Y), float64(on.to.X-on.from.X))*180/math.Pi, geom.Point{})
		r.own, r.pen = r.own.Then(heading), on.from.Add(heading.Apply(point(middle-on.distance-half, r.pen.Y)))
	}
	return runs
}
