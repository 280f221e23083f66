package card

import (
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

// rulePart is a straight line: across a stack, or down between the parts of a row.
type rulePart struct{ upright bool }

func (p *parser) rule(el *element, spec *elementSpec, at scope) part {
	el.thickness = p.length(spec.Rule, at.key("rule"), 0)
	// In a row, a width asks for a line that runs on beside the words.
	upright := at.inRow && el.width.kind == natural
	if !upright {
		el.width.fills()
	}
	return rulePart{upright}
}

type ruleBody struct {
	rulePart
	element *element
	color   frame.Color
}

func (r rulePart) build(b *builder, el *element, s subject) body {
	return &ruleBody{r, el, b.color(el.style.color, s)}
}

func (r *ruleBody) widths(*face) (least, most geom.Length) {
	return r.element.thickness, r.element.thickness
}

func (r *ruleBody) measure(*face, geom.Length) geom.Length { return r.element.thickness }

func (r *ruleBody) draw(f *face, area geom.Rect, _ *frame.Tag) {
	centre := area.Center()
	if r.element.bleeds {
		area = f.reach(area, f.in.Bleed)
	}
	line := frame.Line(area.X, centre.Y, area.Right(), centre.Y)
	if r.upright {
		line = frame.Line(centre.X, area.Y, centre.X, area.Bottom())
	}
	f.add(r.element, r.element.stroke(line, r.color))
}

// isUprightRule reports whether the box spans its row's height without adding to it.
func (b *box) isUprightRule() bool {
	rule, isRule := b.body.(*ruleBody)
	return isRule && rule.upright && b.height.kind == natural
}

// The sides of a chequer strip's squares.
const (
	usualSquare = 4 * geom.Pt
	leastSquare = geom.Pt
)

// checkerPart is a chequered strip.
type checkerPart struct{ rows int }

func (p *parser) checker(el *element, spec *elementSpec, at scope) part {
	el.width.fills()
	return checkerPart{p.count(spec.Checker, at.key("checker"), mostCheckerRows)}
}

type checkerBody struct {
	rows    geom.Length
	element *element
	color   frame.Color
}

func (c checkerPart) build(b *builder, el *element, s subject) body {
	return &checkerBody{geom.Length(c.rows), el, b.color(el.style.color, s)}
}

func (c *checkerBody) widths(*face) (least, most geom.Length) { return 0, 0 }

func (c *checkerBody) measure(*face, geom.Length) geom.Length {
	if c.element.height.kind == natural {
		return c.rows * usualSquare
	}
	return c.rows * leastSquare
}

// draw fits whole squares to what shows after trimming, and carries the pattern on into the bleed.
func (c *checkerBody) draw(f *face, area geom.Rect, _ *frame.Tag) {
	painted := area
	if c.element.bleeds {
		area, painted = f.reach(area, 0), f.reach(area, f.in.Bleed)
	}
	if area.H/c.rows < leastSquare || area.W < leastSquare {
		return
	}
	key := strip{area, painted, c.rows}
	if f.strips[key] == nil {
		f.strips[key] = frame.Checker(area, painted, int(c.rows))
		const segmentsPerPart = 20 // So many take about as much work as one part.
		f.work += len(f.strips[key]) / segmentsPerPart
	}
	f.add(c.element, f.strips[key].Filled(c.color))
}

// strip is a chequer pattern fitted to area and continued over painted.
type strip struct {
	area, painted geom.Rect
	rows          geom.Length
}
