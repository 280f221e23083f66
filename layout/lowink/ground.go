package lowink

import (
	"math"
	"slices"

	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

// tone is a colour as it showed on the full-ink page, with channels from 0 to 1.
type tone struct {
	r, g, b float64
	// staysDark is set for a fill that is small enough to keep its ink.
	staysDark bool
}

func toneOf(c frame.Color) tone {
	return tone{r: float64(c.R) / 255, g: float64(c.G) / 255, b: float64(c.B) / 255}
}

func (t tone) lightness() float64 { return 0.299*t.r + 0.587*t.g + 0.114*t.b }

func (t tone) mixed(other tone, share float64) tone {
	return tone{r: t.r + (other.r-t.r)*share, g: t.g + (other.g-t.g)*share, b: t.b + (other.b-t.b)*share}
}

// contrast runs from 0 to 1. Hue counts as well as lightness: red stands out on teal.
func (t tone) contrast(other tone) float64 {
	hue := max(math.Abs(t.r-other.r), math.Abs(t.g-other.g), math.Abs(t.b-other.b))
	return max(math.Abs(t.lightness()-other.lightness()), 0.7*hue)
}

// seen is how a paint looked over a ground, and how opaque it was. A gradient counts as its average.
func seen(paint frame.Paint, behind tone) (look tone, opacity float64) {
	look, opacity = toneOf(paint.Color), 1-paint.Transparency
	if g := paint.Gradient; g != nil {
		seeThrough := 0.0
		for i, stop := range g.Stops {
			look, seeThrough = look.mixed(toneOf(stop.Color), 1/float64(i+1)), seeThrough+stop.Transparency
		}
		opacity *= 1 - seeThrough/float64(max(len(g.Stops), 1))
	}
	return behind.mixed(look, opacity), opacity
}

// ground is a fill that later marks may stand on. With no shape, it is all of its bounds.
type ground struct {
	bounds geom.Rect
	shape  frame.Shape
	toPage geom.Matrix
	tone
}

func (g ground) moved(x, y geom.Length) ground {
	g.bounds.X, g.bounds.Y, g.toPage.X, g.toPage.Y = g.bounds.X+x, g.bounds.Y+y, g.toPage.X+x, g.toPage.Y+y
	return g
}

// behind is the colour that lay at a point of the page.
func (c *converter) behind(at geom.Point) tone {
	// Looking at the latest fills and the first few, which are the backdrops,
	// keeps the work linear in a drawing with thousands.
	const latest, first = 200, 8
	recent := max(len(c.grounds)-latest, 0)
	for _, grounds := range [...][]ground{c.grounds[recent:], c.grounds[:min(first, recent)]} {
		for i := range slices.Backward(grounds) {
			if grounds[i].holds(at) {
				return grounds[i].tone
			}
		}
	}
	return toneOf(frame.White())
}

// holds counts the edges to the right of a point. A very long outline is taken for its bounds.
func (g *ground) holds(at geom.Point) bool {
	const longest = 400
	if !g.bounds.Contains(geom.Rect{X: at.X, Y: at.Y}) {
		return false
	}
	back, ok := g.toPage.Inverse()
	if g.shape == nil || len(g.shape) > longest || !ok {
		return true
	}
	at = back.Apply(at)
	inside := false
	for contour := range g.shape.Contours() {
		last := contour[0].To
		cross := func(p geom.Point) {
			if (p.Y > at.Y) != (last.Y > at.Y) && at.X < last.X+(p.X-last.X).Scale((at.Y-last.Y).In(p.Y-last.Y)) {
				inside = !inside
			}
			last = p
		}
		for p := range contour.Points(4) {
			cross(p)
		}
		cross(contour[0].To)
	}
	return inside
}

// edgeSlack is how near to the trim counts as on it.
const edgeSlack = geom.Pt / 2

func (c *converter) reachesEdge(bounds geom.Rect) bool {
	return !c.trim.Inset(edgeSlack).Contains(bounds)
}

// withinPage leaves out of an outline the straight sides that run along or beyond the
// page's edge, where a fill that bleeds has no edge to show.
func (c *converter) withinPage(shape frame.Shape, toPage geom.Matrix) frame.Shape {
	page := c.trim.Inset(edgeSlack)
	isOutside := func(from, to geom.Point) bool {
		a, b := toPage.Apply(from), toPage.Apply(to)
		return max(a.X, b.X) < page.X || min(a.X, b.X) > page.Right() || max(a.Y, b.Y) < page.Y || min(a.Y, b.Y) > page.Bottom()
	}
	var kept frame.Shape
	for contour := range shape.Contours() {
		at, joined := contour[0].To, false
		for _, segment := range append(contour[1:], frame.Segment{Op: frame.Close}) {
			if segment.Op == frame.Close {
				segment = frame.Segment{Op: frame.LineTo, To: contour[0].To}
			}
			if segment.Op == frame.LineTo && (segment.To == at || isOutside(at, segment.To)) {
				at, joined = segment.To, joined && segment.To == at
				continue
			}
			if !joined {
				kept.Move(at.X, at.Y)
			}
			kept, at, joined = append(kept, segment), segment.To, true
		}
	}
	return kept
}
