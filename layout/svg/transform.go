package svg

import (
	"math"
	"strings"

	"zinedeck/layout/geom"
)

// transform reads a list such as "translate(4 2) rotate(30)".
func (a *attributeReader) transform(n *node, text string) geom.Matrix {
	total := geom.Identity()
	if text == "none" || !a.budget.spend(n, cost{steps: transformByteSteps * len(text)}) {
		return total
	}
	for rest := text; strings.TrimSpace(rest) != ""; {
		name, after, _ := strings.Cut(rest, "(")
		arguments, after, closed := strings.Cut(after, ")")
		step, ok := transformStep(strings.Trim(name, ", \t\r\n"), &scanner{text: arguments})
		if !ok || !closed {
			a.report.badValue(n, "transform", text)
			return geom.Identity()
		}
		total, rest = step.Then(total), after
	}
	return total
}

func transformStep(name string, s *scanner) (m geom.Matrix, ok bool) {
	m = geom.Identity()
	switch name {
	case "matrix":
		m = geom.Matrix{A: s.number(), B: s.number(), C: s.number(), D: s.number(), X: s.length(0), Y: s.length(0)}
	case "translate":
		m.X = s.length(0)
		if s.more() {
			m.Y = s.length(0)
		}
	case "translateX":
		m.X = s.length(0)
	case "translateY":
		m.Y = s.length(0)
	case "scale":
		m.A = s.number()
		m.D = m.A
		if s.more() {
			m.D = s.number()
		}
	case "scaleX":
		m.A = s.number()
	case "scaleY":
		m.D = s.number()
	case "rotate":
		degrees, about := s.angle(), geom.Point{}
		if s.more() {
			about = s.point()
		}
		m = geom.Rotate(degrees, about)
	case "skewX":
		m.C = math.Tan(s.angle() * math.Pi / 180)
	case "skewY":
		m.B = math.Tan(s.angle() * math.Pi / 180)
	default:
		return m, false
	}
	return m, s.done()
}

// ownTransform is an element's transform, taken about its transform-origin.
func (a *attributeReader) ownTransform(n *node, own *effects, viewport geom.Size) geom.Matrix {
	m := a.transform(n, own.transform)
	if own.origin == "" {
		return m
	}
	if own.originOnShape {
		a.report.unsupported(n, "save the drawing as plain SVG, "+asPNG, "<%s> is transformed with transform-box, which zinedeck cannot draw", n.name)
		return m
	}
	words := append(strings.Fields(own.origin), "center", "center")
	if words[0] == "top" || words[0] == "bottom" || words[1] == "left" || words[1] == "right" {
		words[0], words[1] = words[1], words[0]
	}
	s := scanner{text: strings.NewReplacer("left", "0", "top", "0", "center", "50%", "right", "100%", "bottom", "100%").Replace(words[0] + " " + words[1])}
	x, y := s.length(viewport.W), s.length(viewport.H)
	if !s.done() {
		a.report.badValue(n, "transform-origin", own.origin)
	}
	return geom.Translate(-x, -y).Then(m).Then(geom.Translate(x, y))
}

func (a *attributeReader) viewBox(n *node) (view geom.Rect, ok bool) {
	s := scanner{text: n.attr("viewBox")}
	if !s.more() || !a.budget.spend(n, cost{steps: len(s.text)}) {
		return view, false
	}
	view = geom.Rect{X: s.length(0), Y: s.length(0), W: s.length(0), H: s.length(0)}
	if !s.done() || view.W <= 0 || view.H <= 0 {
		a.report.badValue(n, "viewBox", s.text)
		return view, false
	}
	return view, true
}

// fitView maps view into port as n's preserveAspectRatio says.
func fitView(n *node, view, port geom.Rect) geom.Matrix {
	how := n.attr("preserveAspectRatio")
	how = how[:min(len(how), longestKeyword)]
	x, y := port.W.In(view.W), port.H.In(view.H)
	switch {
	case strings.Contains(how, "none"):
	case strings.Contains(how, "slice"):
		x, y = max(x, y), max(x, y)
	default:
		x, y = min(x, y), min(x, y)
	}
	share := func(start, end string, spare geom.Length) geom.Length {
		switch {
		case strings.Contains(how, start):
			return 0
		case strings.Contains(how, end):
			return spare
		}
		return spare / 2
	}
	left, top := port.X+share("xMin", "xMax", port.W-view.W.Scale(x)), port.Y+share("YMin", "YMax", port.H-view.H.Scale(y))
	return geom.Translate(-view.X, -view.Y).Then(geom.Scale(x, y)).Then(geom.Translate(left, top))
}

// overBox maps the square from 0 to 1 onto box, for lengths in objectBoundingBox units.
func overBox(box geom.Rect) geom.Matrix {
	return geom.Matrix{A: box.W.In(unit), D: box.H.In(unit), X: box.X, Y: box.Y}
}

// keepsShape reports whether m maps circles to circles, so that a stroke's width can be worked into it.
func keepsShape(m geom.Matrix) bool {
	slack := 1e-3 * m.Magnification()
	return math.Abs(m.A-m.D)+math.Abs(m.B+m.C) < slack || math.Abs(m.A+m.D)+math.Abs(m.B-m.C) < slack
}

// canvasReach is how far from the canvas a point may lie: 2000 times its size.
const canvasReach = 1_000_000 * geom.Pt

// isSane reports whether m can be written in a PDF.
func isSane(m geom.Matrix) bool {
	size := math.Abs(m.A) + math.Abs(m.B) + math.Abs(m.C) + math.Abs(m.D)
	return size < 1e7 && max(m.X, m.Y) <= canvasReach && min(m.X, m.Y) >= -canvasReach
}
