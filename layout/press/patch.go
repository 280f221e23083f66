package press

import (
	"image"
	"math"

	"zinedeck/layout/diag"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/ink"
	"zinedeck/layout/parallel"
	"zinedeck/layout/raster"
)

// codeCannotFlatten is see-through art too large to be made opaque.
const codeCannotFlatten diag.Code = "cannot-flatten"

const (
	// A patch has twice the vendor's resolution, for its hard edges, unless that comes to more than finePixels.
	finePixels = 6_000_000
	// mostPixels bounds a patch, which takes twenty bytes a pixel to make.
	mostPixels = 25_000_000
)

func pixelsIn(area geom.Rect, ppi float64) float64 {
	return area.W.In(geom.Inch) * area.H.In(geom.Inch) * ppi * ppi
}

// Check reports what in a piece could not be flattened. Document must not be asked for such a piece.
func (j *Job) Check(piece Piece) diag.List {
	var problems diag.List
	needs := &survey{}
	var visit func(items []frame.Item, at place)
	visit = func(items []frame.Item, at place) {
		for _, item := range items {
			if needs.item(item).translucent == 0 {
				continue
			}
			here := at.of(item)
			if group, ok := item.(*frame.Group); ok && group.Transparency == 0 && group.Purpose != frame.Artwork {
				visit(group.Items, here.inside(group))
			} else if area := here.reach(item); pixelsIn(area, j.Vendor.PPI) > mostPixels {
				problems.Add(diag.Errorf(codeCannotFlatten, here.source, "this art has see-through parts, and at %s × %s in it is too large to flatten for press",
					area.W.Number(geom.Inch), area.H.Number(geom.Inch)).Hintf("save it with no transparency, or place it smaller"))
			}
		}
	}
	for _, page := range piece.Pages {
		if area := page.Size.Rect().Inset(-j.Vendor.Bleed); j.Inks != nil && pixelsIn(area, j.Vendor.PPI) > mostPixels {
			visit(page.Items, place{transform: geom.Identity(), visible: area, source: page.Source})
		}
	}
	return problems.Sorted()
}

// patch returns an opaque picture of an item together with what lies beneath it.
// The backdrop is drawn plate by plate, so that it has the same inks within the patch as around it.
func (f *flattener) patch(item frame.Item, at place, area geom.Rect, beneath backdrop) frame.Item {
	ppi := f.job.Vendor.PPI
	if pixelsIn(area, 2*ppi) <= finePixels {
		ppi *= 2
	}
	width, height := int(math.Ceil(area.W.In(geom.Inch)*ppi)), int(math.Ceil(area.H.In(geom.Inch)*ppi))
	sheet := frame.Rectangle(area.Inset(-geom.Pt))
	printed := []frame.Item{sheet.Filled(beneath.ground)}
	for _, l := range beneath.layers {
		item := l.item
		if text, isText := item.(*frame.Text); isText {
			// A font may change and keep its name, so the key must come from the letters' shapes.
			item = raster.TextOutline(text).Filled(text.Color)
		}
		printed = append(printed, l.wrap(item))
	}
	// Among pixels, a near-black line could not be told from the dark end of a gradient.
	blackened := recolorEach(func(c frame.Color) frame.Color {
		if f.job.Inks.Color(c) == frame.Black() {
			return frame.Black()
		}
		return c
	})
	top, look := []frame.Item{at.wrap(blackened.item(item))}, append([]frame.Item{sheet.Filled(frame.White())}, f.shown...)
	lists := [...][]frame.Item{top, look, colorPlates().items(printed), blackPlate().items(printed)}
	var hashes [len(lists)]frame.Digest
	for i, items := range lists {
		hashes[i] = (&frame.Page{Items: items}).Hash()
	}
	bitmap := f.job.separate(f.job.key("patch", area, width, height, hashes), at, func() image.Image {
		var drawn [len(lists)]*image.RGBA
		parallel.Each(len(lists), func(i int) { drawn[i] = raster.Items(lists[i], area, width, height) })
		return f.job.Inks.Flatten(drawn[0], f.needs.item(item).pictures == 0, ink.Ground{Look: drawn[1], Colors: drawn[2], Black: drawn[3]})
	})

	// Outside the item's own outline, the page stays as it was.
	if _, isGroup := item.(*frame.Group); !isGroup {
		at = at.clipped((&layer{place: at, item: item}).region())
	}
	at.transform = geom.Identity()
	return at.wrap(&frame.Image{Rect: area, Bitmap: bitmap})
}

func plateLevel(percent float32) uint8 { return 255 - uint8(percent*2.55+0.5) }

// colorPlates shows printed items with their cyan, magenta and yellow as red, green and blue.
func colorPlates() *recolorer {
	plates := recolorEach(func(c frame.Color) frame.Color {
		inks := ink.Of(c)
		return frame.RGB(plateLevel(inks[0]), plateLevel(inks[1]), plateLevel(inks[2]))
	})
	plates.bitmap = func(bitmap *frame.Bitmap) *frame.Bitmap {
		inked, isInked := bitmap.Pixels.(*image.CMYK)
		if !isInked {
			return &frame.Bitmap{Pixels: &image.Gray{Pix: []uint8{255}, Stride: 1, Rect: image.Rect(0, 0, 1, 1)}}
		}
		pixels := image.NewNRGBA(inked.Rect)
		for i := 0; i < len(pixels.Pix); i += 4 {
			pixels.Pix[i], pixels.Pix[i+1], pixels.Pix[i+2], pixels.Pix[i+3] = ^inked.Pix[i], ^inked.Pix[i+1], ^inked.Pix[i+2], 255
		}
		return &frame.Bitmap{Key: bitmap.Key, Pixels: pixels}
	}
	return plates
}

// blackPlate shows only the black ink of printed items.
func blackPlate() *recolorer {
	plate := recolorEach(func(c frame.Color) frame.Color { return frame.Gray(plateLevel(ink.Of(c)[3])) })
	plate.bitmap = func(bitmap *frame.Bitmap) *frame.Bitmap {
		inked, isInked := bitmap.Pixels.(*image.CMYK)
		if !isInked {
			return bitmap
		}
		pixels := image.NewGray(inked.Rect)
		for i := range pixels.Pix {
			pixels.Pix[i] = ^inked.Pix[4*i+3]
		}
		return &frame.Bitmap{Key: bitmap.Key, Pixels: pixels}
	}
	return plate
}
