package svg

import (
	"math"

	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

// patternFill covers a shape with copies of a tile. Figma saves every photo as a pattern of one tile.
func (p *painter) patternFill(user *node, shape frame.Shape, at *context) []frame.Item {
	n, content := p.attributes.withTemplates(at.fill.server)
	box := at.paintBox(shape)
	tile := p.attributes.box(n, at.viewport, "0", "0")
	if n.attr("patternUnits") != "userSpaceOnUse" {
		tile = overBox(box).Bounds(p.attributes.box(n, geom.Size{W: unit, H: unit}, "0", "0"))
	}
	toShape := p.attributes.transform(n, n.attr("patternTransform"))
	back, ok := toShape.Inverse()
	if !ok || tile.W <= 0 || tile.H <= 0 || at.fillOpacity == 0 || !p.budget.enter(content) {
		return nil
	}
	defer p.budget.leave(content)

	// The slack keeps a tile that just covers the shape from being drawn four times.
	const slack = 1e-3
	area := back.Bounds(box)
	left, top := math.Floor((area.X-tile.X).In(tile.W)+slack), math.Floor((area.Y-tile.Y).In(tile.H)+slack)
	columns := int(min(max(math.Ceil((area.Right()-tile.X).In(tile.W)-slack)-left, 1), maxElements))
	rows := int(min(max(math.Ceil((area.Bottom()-tile.Y).In(tile.H)-slack)-top, 1), maxElements))
	toCanvas := geom.Translate(tile.X+tile.W.Scale(left), tile.Y+tile.H.Scale(top)).Then(toShape).Then(at.transform)

	inside, _ := p.styles.inheritedAt(content, at.viewport)
	inside.transform = toCanvas
	if view, ok := p.attributes.viewBox(n); ok {
		inside.transform, inside.viewport = fitView(n, view, tile.Size().Rect()).Then(toCanvas), view.Size()
	} else if n.attr("patternContentUnits") == "objectBoundingBox" {
		inside.transform = overBox(box.Size().Rect()).Then(toCanvas)
	}
	before := p.budget.spent
	first := p.clips.cropped(p.drawChildren(nil, content, &inside), user, tile.Size().Rect(), toCanvas)
	if len(first) == 0 || !p.budget.spendAgain(user, before, rows*columns-1) {
		return nil
	}
	tiles := make([]frame.Item, 0, rows*columns)
	for row := range geom.Length(rows) {
		for column := range geom.Length(columns) {
			corner := toCanvas.Apply(point(column*tile.W, row*tile.H))
			tiles = append(tiles, frame.Move(corner.X-toCanvas.X, corner.Y-toCanvas.Y, first...))
		}
	}
	return faded(clipTo(tiles, p.outlines.onCanvas(user, shape, at.transform), at.evenOdd), at.fillOpacity)
}
