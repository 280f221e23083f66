package main

import (
	"image"

	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/raster"
)

const (
	// gap is the room around each group of faces.
	gap = geom.Inch / 4
	// shadowDrop is how far below a face its shadow lies.
	shadowDrop = geom.Inch / 25
)

// arrange lays rows of groups on a table, at their true size. The faces of a group touch, as a pamphlet's panels do.
func arrange(rows ...[]group) *frame.Page {
	size := geom.Size{H: gap}
	var items []frame.Item
	for _, row := range rows {
		x := gap
		for _, faces := range row {
			for _, face := range faces {
				items = append(items, lying(face, geom.Translate(x, size.H))...)
				x += face.Size.W
			}
			x += gap
		}
		size.W = max(size.W, x)
		size.H += row[0][0].Size.H + gap
	}
	return onTable(size, items)
}

// group is faces of one height, from left to right.
type group []*frame.Page

// onTable puts a tabletop under some items.
func onTable(size geom.Size, items []frame.Item) *frame.Page {
	top := &frame.Path{Shape: frame.Rectangle(size.Rect()), Fill: frame.Solid(frame.RGB(0xdd, 0xd5, 0xc5))}
	return &frame.Page{Size: size, Items: append([]frame.Item{top}, items...)}
}

// lying draws a trimmed page over its shadow.
func lying(page *frame.Page, place geom.Matrix) []frame.Item {
	outline := frame.Rectangle(page.Size.Rect())
	fill := func(level uint8) frame.Item {
		return &frame.Path{Shape: outline, Fill: frame.Solid(frame.RGB(level, level, level))}
	}
	return []frame.Item{
		&frame.Group{Transform: place.Then(geom.Translate(0, shadowDrop)), Transparency: 0.8, Items: []frame.Item{fill(0)}},
		&frame.Group{Transform: place, Clip: outline, Items: append([]frame.Item{fill(0xff)}, page.Items...)},
	}
}

// render draws a scene so many pixels wide.
func render(scene *frame.Page, width float64) *image.RGBA {
	return raster.Page(scene, raster.Options{PPI: width / scene.Size.W.In(geom.Inch)})
}
