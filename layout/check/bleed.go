package check

import (
	"fmt"

	"zinedeck/layout/diag"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/press"
)

// codeNoBleed is art that reaches the trim and stops, so that a slightly wide cut shows white.
const codeNoBleed diag.Code = "no-bleed"

const (
	// slack is how near two edges must be to count as one.
	slack = geom.Pt / 2
	// shortestSide tells a side from a dot or a blunt point, whose end no one would notice.
	shortestSide = 2 * geom.Pt
)

func (p *preflight) bleed(f *face) {
	for e := range edgeCount {
		spine := [...]edge{leftEdge, rightEdge}[f.index%2]
		if p.piece.Kind == press.Zine && !p.vendor.Zine.SpineBleed && e == spine {
			continue
		}
		for i := 0; i < len(f.marks); i++ {
			// A drawing is judged whole: where its ground bleeds, its details may end where they like.
			first := i
			for f.marks[i].Purpose == frame.Artwork && i+1 < len(f.marks) && sameDrawing(&f.marks[i], &f.marks[i+1]) {
				i++
			}
			p.bleedAt(f, e, f.marks[first:i+1])
		}
	}
}

func sameDrawing(a, b *mark) bool { return b.Purpose == frame.Artwork && a.Source == b.Source }

func (p *preflight) bleedAt(f *face, e edge, parts []mark) {
	var short *mark
	for i := range parts {
		switch m := &parts[i]; {
		case e.inside(m.shown, f.Size) > slack || !leavesInk(m.Item):
		case -e.inside(m.shown, f.Size) >= p.vendor.Bleed-slack:
			return
		case short == nil && endsSquarely(m, e, f.Size):
			short = m
		}
	}
	if short == nil {
		return
	}
	wanted := distance(p.vendor.Bleed)
	what, hint := short.Source.String(), "run it "+wanted+" past the edge, or keep it clear of the edge"
	if f.Bleed < p.vendor.Bleed-slack {
		what, hint = "", fmt.Sprintf("the %s preset wants %s: set bleed to that in zine.toml", p.vendor.Name, wanted)
	}
	p.report(cause{codeNoBleed, diag.Error, what}, short.Source, 0, func() (string, string) {
		stop := "stops at"
		if past := -e.inside(short.shown, f.Size); past > slack {
			stop = "runs only " + distance(past) + " past"
		}
		return fmt.Sprintf("art %s the %s edge of %s, so trimming may leave a white sliver", stop, e, p.where(f)), hint
	})
}

// leavesInk is false for text, which has its own rule, and for white shapes.
func leavesInk(item frame.Item) bool {
	inked := func(paint frame.Paint) bool {
		return paint.Gradient != nil || !paint.IsNone() && paint.Color != frame.White()
	}
	switch item := item.(type) {
	case *frame.Image:
		return true
	case *frame.Path:
		return inked(item.Fill) || !item.Stroke.IsNone() && inked(item.Stroke.Paint)
	}
	return false
}

// endsSquarely tells a band, rule or picture that is cut off from a round or tilted shape that only grazes the edge.
func endsSquarely(m *mark, e edge, trim geom.Size) bool {
	end := e.inside(m.shown, trim)
	if e.inside(m.whole, trim) < end-slack {
		return true // a clip ends it
	}
	path, isPath := m.Item.(*frame.Path)
	if !isPath {
		return m.Transform.A*m.Transform.B == 0
	}
	if !path.Stroke.IsNone() {
		end += path.Stroke.Width.Scale(m.Transform.Magnification() / 2)
	}
	atEnd := func(point geom.Point) bool {
		point = m.Transform.Apply(point)
		return e.inside(geom.Rect{X: point.X, Y: point.Y}, trim) <= end+slack/4
	}
	var start, pen geom.Point
	for _, segment := range path.Shape {
		to := segment.To
		switch segment.Op {
		case frame.MoveTo:
			start = to
		case frame.Close:
			to = start
		}
		span := m.Transform.Bounds(geom.Rect{W: to.X - pen.X, H: to.Y - pen.Y})
		straight := (segment.Op == frame.LineTo || segment.Op == frame.Close) && max(span.W, span.H) >= shortestSide
		isRule := path.Fill.IsNone() && (to.X == pen.X || to.Y == pen.Y)
		if straight && (atEnd(pen) && atEnd(to) || isRule && (atEnd(pen) || atEnd(to))) {
			return true
		}
		pen = to
	}
	return false
}
