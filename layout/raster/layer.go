package raster

import (
	"image"

	"zinedeck/layout/frame"
)

// layer draws a group's items on a clear sheet, and lays that on the surface.
func (p *painter) layer(group *frame.Group, on surface) {
	sheetOf := func(items []frame.Item) *image.RGBA {
		sheet := image.NewRGBA(on.bounds)
		p.items(items, surface{pixels: sheet, bounds: on.bounds, toPixels: on.toPixels})
		return sheet
	}
	sheet := sheetOf(group.Items)
	var mask *image.RGBA
	if group.Mask != nil {
		mask = sheetOf(group.Mask.Items)
	}
	coverage, opacity := make([]uint8, on.bounds.Dx()), level(1-group.Transparency)
	for x, y := on.bounds.Min.X, on.bounds.Min.Y; y < on.bounds.Max.Y; y++ {
		for i := range coverage {
			coverage[i] = opacity
			if mask != nil {
				coverage[i] = times(opacity, openness(rgba(mask.Pix[mask.PixOffset(x+i, y):]), group.Mask.ByAlpha))
			}
		}
		on.applyMask(x, y, coverage)
		row, colors := on.pixels.Pix[on.pixels.PixOffset(x, y):], sheet.Pix[sheet.PixOffset(x, y):][:4*len(coverage)]
		mixColors(colors, row, group.Blend)
		blendColors(row, colors, coverage)
	}
}

// openness is how much a pixel of a mask lets through. The weights are SVG's.
func openness(pixel rgba, byAlpha bool) uint8 {
	if byAlpha {
		return pixel[3]
	}
	return uint8((54*uint32(pixel[0]) + 183*uint32(pixel[1]) + 19*uint32(pixel[2]) + 128) >> 8)
}
