package svg

import (
	"math"

	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

// vertex is a corner of a path, with the directions in which the path arrives and leaves.
type vertex struct{ at, in, out geom.Point }

// drawMarkers sets arrowheads and the like on a shape's corners.
func (p *painter) drawMarkers(items []frame.Item, shape frame.Shape, at *context) []frame.Item {
	corners := vertices(shape)
	for i, corner := range corners {
		marker := at.markers[1]
		switch i {
		case 0:
			marker = at.markers[0]
		case len(corners) - 1:
			marker = at.markers[2]
		}
		if marker != nil && marker.name == "marker" && p.budget.enter(marker) {
			items = append(items, p.marker(marker, corner, i == 0, at)...)
			p.budget.leave(marker)
		}
	}
	return items
}

func (p *painter) marker(n *node, corner vertex, isStart bool, at *context) []frame.Item {
	port := geom.Rect{W: p.attributes.lengthOr(n, "markerWidth", "3", at.viewport.W), H: p.attributes.lengthOr(n, "markerHeight", "3", at.viewport.H)}
	inside, own := p.styles.inheritedAt(n, at.viewport)
	inside.marked, inside.markers = &[2]ink{at.fill, at.stroke}, [3]*node{}
	fit := geom.Identity()
	if view, ok := p.attributes.viewBox(n); ok {
		fit, inside.viewport = fitView(n, view, port), view.Size()
	}
	degrees := corner.heading()
	switch orient := n.attr("orient"); {
	case orient == "auto-start-reverse" && isStart:
		degrees += 180
	case orient != "auto" && orient != "auto-start-reverse":
		degrees = (&scanner{text: orient[:min(len(orient), longestKeyword)]}).angle()
	}
	scale := at.width.In(unit)
	if n.attr("markerUnits") == "userSpaceOnUse" {
		scale = 1
	}
	tip := fit.Apply(point(p.attributes.length(n, "refX", inside.viewport.W), p.attributes.length(n, "refY", inside.viewport.H)))
	toCanvas := geom.Translate(-tip.X, -tip.Y).Then(geom.Scale(scale, scale)).Then(geom.Rotate(degrees, geom.Point{})).
		Then(geom.Translate(corner.at.X, corner.at.Y)).Then(at.transform)
	inside.transform = fit.Then(toCanvas)
	items := p.drawChildren(nil, n, &inside)
	if own.overflows {
		return items
	}
	return p.clips.cropped(items, n, port, toCanvas)
}

func vertices(shape frame.Shape) []vertex {
	// direction runs from the first point to the next that differs from it.
	direction := func(from geom.Point, others ...geom.Point) geom.Point {
		for _, to := range others {
			if to != from {
				return point(to.X-from.X, to.Y-from.Y)
			}
		}
		return geom.Point{}
	}
	var corners []vertex
	start := 0
	for _, s := range shape {
		if s.Op == frame.MoveTo {
			start, corners = len(corners), append(corners, vertex{at: s.To})
			continue
		}
		last := &corners[len(corners)-1]
		if s.Op == frame.Close {
			s.To = corners[start].at
		}
		if s.Op != frame.CurveTo {
			s.Control1, s.Control2 = last.at, s.To
		}
		last.out = direction(last.at, s.Control1, s.Control2, s.To)
		backward := direction(s.To, s.Control2, s.Control1, last.at)
		next := vertex{at: s.To, in: point(-backward.X, -backward.Y)}
		if s.Op == frame.Close {
			corners[start].in, next.out = next.in, corners[start].out
		}
		corners = append(corners, next)
	}
	return corners
}

// heading is midway between the two directions, in degrees.
func (v vertex) heading() float64 {
	var x, y float64
	for _, d := range [...]geom.Point{v.in, v.out} {
		if length := math.Hypot(float64(d.X), float64(d.Y)); length > 0 {
			x, y = x+float64(d.X)/length, y+float64(d.Y)/length
		}
	}
	return math.Atan2(y, x) * 180 / math.Pi
}
