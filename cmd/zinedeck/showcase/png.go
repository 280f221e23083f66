package main

import (
	"bytes"
	"cmp"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"maps"
	"os"
	"slices"
)

// paletteSize is the most colours that a PNG's palette holds.
const paletteSize = 256

func savePNG(picture image.Image, file string) error {
	var encoded bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&encoded, picture); err != nil {
		return err
	}
	return os.WriteFile(file, encoded.Bytes(), 0o666)
}

// withPalette makes a much smaller file of flat art. It would put bands in a soft shadow.
func withPalette(picture *image.RGBA) *image.Paletted {
	small := image.NewPaletted(picture.Rect, paletteOf(picture))
	draw.Draw(small, small.Rect, picture, picture.Rect.Min, draw.Src)
	return small
}

// paletteOf takes the commonest colours first, so that flat areas stay exact, and passes over any that is
// near one already taken. It widens "near" until the palette is small enough.
func paletteOf(picture *image.RGBA) color.Palette {
	counts := map[color.RGBA]int{}
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			counts[picture.RGBAAt(x, y)]++
		}
	}
	colors := slices.SortedFunc(maps.Keys(counts), func(a, b color.RGBA) int {
		return cmp.Or(counts[b]-counts[a], cmp.Compare(a.R, b.R), cmp.Compare(a.G, b.G), cmp.Compare(a.B, b.B))
	})
	for near := 2; ; near++ {
		var palette color.Palette
		for _, c := range colors {
			if len(palette) <= paletteSize && (palette == nil || levelsApart(c, palette.Convert(c).(color.RGBA)) > near) {
				palette = append(palette, c)
			}
		}
		if len(palette) <= paletteSize {
			return palette
		}
	}
}

// levelsApart is the greatest difference in any channel.
func levelsApart(a, b color.RGBA) int {
	apart := func(a, b uint8) uint8 { return max(a, b) - min(a, b) }
	return int(max(apart(a.R, b.R), apart(a.G, b.G), apart(a.B, b.B)))
}
