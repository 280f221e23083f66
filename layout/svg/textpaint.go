package svg

import (
	"math"
	"strings"

	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/raster"
)

// textPainter draws text that has been set, and the boxes of wrapped text that some programs write.
type textPainter struct {
	report     *reporter
	budget     *budget
	attributes *attributeReader
	sheet      *styleSheet
	letters    *letterReader
	setter     *textSetter
	painter    *painter
	// drawChildren is the drawer's, for the shapes that text flows in.
	drawChildren drawChildrenFunc
}

// drawRuns paints text. Letters in a plain colour stay text, which a reader can search; the rest become outlines.
// Strokes that go behind are all drawn first, so that no halo bites into the letter before it.
func (p *textPainter) drawRuns(items []frame.Item, runs []run) []frame.Item {
	var box geom.Rect
	for i := range runs {
		box = box.Union(runs[i].toUnits().Bounds(cellOf(&runs[i].text)))
	}
	stroke := func(isBehind bool) {
		for i := range runs {
			if r := &runs[i]; r.stroke != (ink{}) && r.strokeFirst == isBehind {
				at := r.context
				at.fill, at.isHalo = ink{}, isBehind && r.fill != ink{}
				items = p.drawOutline(items, r, append(raster.TextOutline(&r.text), r.decorations()...), at, box)
			}
		}
	}
	stroke(true)
	for i := range runs {
		r := &runs[i]
		at, outline := r.context, r.decorations()
		at.stroke = ink{}
		if solid := r.resolve(r.fill); r.fill.server == nil && solid.opacity*r.fillOpacity == 1 {
			items = p.appendLive(items, r, solid.color)
		} else if r.fill != (ink{}) {
			outline = append(outline, raster.TextOutline(&r.text)...)
		}
		items = p.drawOutline(items, r, outline, at, box)
	}
	stroke(false)
	return items
}

// cellOf is the box that a run's letters stand in, whatever their shapes.
func cellOf(text *frame.Text) geom.Rect {
	return geom.Rect{X: text.Origin.X, Y: text.Origin.Y - text.Size.Scale(usualAscent), W: text.Width(), H: text.Size.Scale(usualAscent + usualDescent)}
}

// decorations are the lines under, over or through a run.
func (r *run) decorations() (lines frame.Shape) {
	for _, line := range [...]struct {
		name string
		drop float64
	}{{"underline", 0.07}, {"overline", -0.9}, {"line-through", -0.3}} {
		if strings.Contains(r.decoration, line.name) {
			lines.Rectangle(geom.Rect{Y: r.size.Scale(line.drop), W: r.text.Width(), H: r.size / 16})
		}
	}
	return lines
}

func (p *textPainter) drawOutline(items []frame.Item, r *run, outline frame.Shape, at context, box geom.Rect) []frame.Item {
	at.evenOdd, at.markers, at.textBox = false, [3]*node{}, &box
	return p.painter.paintShape(items, r.node, outline.Transformed(r.toUnits()), &at, &effects{})
}

func (p *textPainter) appendLive(items []frame.Item, r *run, color frame.Color) []frame.Item {
	toCanvas := r.toUnits().Then(r.transform)
	scale := toCanvas.Magnification()
	text := r.text
	text.Size, text.Color = r.size.Scale(scale), frame.ColorIn(text.Font, color)
	rest := geom.Scale(1/scale, 1/scale).Then(toCanvas)
	switch {
	case r.hidden || text.Size <= 0:
		return items
	case !isSane(rest) || float64(r.size)*scale > float64(canvasReach):
		p.report.tooFar(r.node)
		return items
	case math.Abs(rest.A-1)+math.Abs(rest.B)+math.Abs(rest.C)+math.Abs(rest.D-1) < 1e-6:
		text.Origin = point(rest.X, rest.Y)
		return append(items, &text)
	}
	return append(items, &frame.Group{Transform: rest, Items: []frame.Item{&text}})
}
