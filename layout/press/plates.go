package press

import (
	"crypto/sha256"
	"fmt"
	"image"

	"zinedeck/layout/frame"
	"zinedeck/layout/imaging"
	"zinedeck/layout/ink"
	"zinedeck/layout/raster"
)

func plateLevel(percent float32) uint8 { return 255 - uint8(percent*2.55+0.5) }

// colorPlates shows printed items with their cyan, magenta and yellow as red, green and blue.
func colorPlates() *recolorer {
	plates := recolorEach(func(c frame.Color) frame.Color {
		inks := ink.Of(c)
		return frame.RGB(plateLevel(inks[0]), plateLevel(inks[1]), plateLevel(inks[2]))
	})
	plates.bitmap = platesOf("colour plates", func(printed image.Image) image.Image {
		pixels := (*image.NRGBA)(raster.Blank(printed.Bounds().Size()))
		if inked, isInked := printed.(*image.CMYK); isInked {
			for i := 0; i < len(pixels.Pix); i += 4 {
				pixels.Pix[i], pixels.Pix[i+1], pixels.Pix[i+2] = ^inked.Pix[i], ^inked.Pix[i+1], ^inked.Pix[i+2]
			}
		}
		return pixels
	})
	return plates
}

// keyChannel is that of black, or of the darkest spot, among a colour's inks.
const keyChannel = 3

// plate shows one ink of printed items, as greys. Text that overprints with none of that ink leaves no mark.
func plate(channel int) *recolorer {
	plate := recolorEach(func(c frame.Color) frame.Color { return frame.Gray(plateLevel(ink.Of(c)[channel])) })
	plate.replace = func(item frame.Item) (frame.Item, bool) {
		text, isText := item.(*frame.Text)
		return nil, isText && text.Overprint && ink.Of(text.Color)[channel] == 0
	}
	plate.bitmap = platesOf(fmt.Sprint("plate ", channel), func(printed image.Image) image.Image {
		inked, isInked := printed.(*image.CMYK)
		if !isInked && channel == keyChannel {
			return printed
		}
		pixels := image.NewGray(printed.Bounds())
		for i := range pixels.Pix {
			pixels.Pix[i] = 255
			if isInked {
				pixels.Pix[i] = ^inked.Pix[4*i+channel]
			}
		}
		return pixels
	})
	return plate
}

// inChannel prints greys with the ink in a channel.
func inChannel(channel int) *recolorer {
	moved := recolorEach(func(c frame.Color) frame.Color {
		var inks frame.Ink
		inks[channel] = ink.Of(c)[keyChannel]
		return c.WithInk(inks)
	})
	moved.bitmap = platesOf(fmt.Sprint("in channel ", channel), func(grays image.Image) image.Image {
		inked := image.NewCMYK(grays.Bounds())
		for i, level := range grays.(*image.Gray).Pix {
			inked.Pix[4*i+channel] = ^level
		}
		return inked
	})
	return moved
}

// tinted shows a plate's greys as an ink prints them on white.
func tinted(solid frame.Color) *recolorer {
	tint := func(level uint8) frame.Color { return screenColors{}.Mix(solid, frame.White(), float64(level)/255) }
	shown := recolorEach(func(c frame.Color) frame.Color { return tint(c.R) })
	shown.bitmap = platesOf("tinted "+solid.String(), func(grays image.Image) image.Image {
		var tints [256]frame.Color
		for level := range tints {
			tints[level] = tint(uint8(level))
		}
		pixels := (*image.NRGBA)(raster.Blank(grays.Bounds().Size()))
		for i, level := range grays.(*image.Gray).Pix {
			pixels.Pix[4*i], pixels.Pix[4*i+1], pixels.Pix[4*i+2] = tints[level].R, tints[level].G, tints[level].B
		}
		return pixels
	})
	return shown
}

// platesOf returns what shows some plates of a printed bitmap. All plates come of one sample, which alone is stored.
func platesOf(name string, show func(printed image.Image) image.Image) func(*frame.Bitmap) *frame.Bitmap {
	return func(bitmap *frame.Bitmap) *frame.Bitmap {
		return imaging.Defer(sha256.Sum256(fmt.Append(nil, name, bitmap.Key)), imaging.Recipe{
			Size: bitmap.Pixels.Bounds().Size(), Opaque: true, Origin: imaging.Like(bitmap).Origin,
			Make: func(v imaging.View) (image.Image, error) { return show(imaging.Sample(bitmap, v)), nil },
		})
	}
}
