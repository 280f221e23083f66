package picture

import (
	"image"
	"image/color"
	"image/draw"
	"io"

	"golang.org/x/image/webp"
)

// plain returns decoded pixels as one of the types that a frame.Bitmap allows.
// Pixels that are all opaque greys become Gray, and so print in black ink alone.
func plain(pixels image.Image, width, height int) image.Image {
	whole := image.Rect(0, 0, width, height)
	if pixels.Bounds() == whole {
		switch pixels := pixels.(type) {
		case *image.Gray, *image.YCbCr, *image.CMYK:
			return pixels
		case *image.NRGBA:
			return grayIfNeutral(pixels)
		case *image.RGBA:
			if pixels.Opaque() {
				return grayIfNeutral((*image.NRGBA)(pixels))
			}
		}
	}
	// A GIF's first frame may cover only part of the picture.
	out, area := image.NewNRGBA(whole), pixels.Bounds().Intersect(whole)
	switch pixels := pixels.(type) {
	case *image.Paletted:
		var colors [256]color.NRGBA
		for i, entry := range pixels.Palette[:min(len(pixels.Palette), len(colors))] {
			colors[i] = color.NRGBAModel.Convert(entry).(color.NRGBA)
		}
		for y := area.Min.Y; y < area.Max.Y; y++ {
			for x := area.Min.X; x < area.Max.X; x++ {
				out.SetNRGBA(x, y, colors[pixels.ColorIndexAt(x, y)])
			}
		}
	case *image.NRGBA64:
		for y := area.Min.Y; y < area.Max.Y; y++ {
			for x := area.Min.X; x < area.Max.X; x++ {
				c := pixels.NRGBA64At(x, y)
				out.SetNRGBA(x, y, color.NRGBA{R: uint8(c.R >> 8), G: uint8(c.G >> 8), B: uint8(c.B >> 8), A: uint8(c.A >> 8)})
			}
		}
	default:
		draw.Draw(out, area, pixels, area.Min, draw.Src)
	}
	return grayIfNeutral(out)
}

func grayIfNeutral(pixels *image.NRGBA) image.Image {
	size := pixels.Rect.Size()
	for y := range size.Y {
		for row := pixels.Pix[y*pixels.Stride:][:4*size.X]; len(row) >= 4; row = row[4:] {
			if row[0] != row[1] || row[1] != row[2] || row[3] != 255 {
				return pixels
			}
		}
	}
	gray := image.NewGray(pixels.Rect)
	for y := range size.Y {
		for x := range size.X {
			gray.Pix[y*gray.Stride+x] = pixels.Pix[y*pixels.Stride+4*x]
		}
	}
	return gray
}

// decodeWebP mends the colours of lossy WebP. It stores video levels, with black at 16 and
// white at 235, which image.YCbCr would show as two greys.
func decodeWebP(file io.Reader) (image.Image, error) {
	pixels, err := webp.Decode(file)
	switch lossy := pixels.(type) {
	case *image.YCbCr:
		widenLevels(lossy)
	case *image.NYCbCrA:
		widenLevels(&lossy.YCbCr)
	}
	return pixels, err
}

func widenLevels(pixels *image.YCbCr) {
	var luma, chroma [256]uint8
	for level := range 256 {
		luma[level] = uint8(min(max(float64(level-16)*255/219, 0), 255) + 0.5)
		chroma[level] = uint8(min(max(float64(level-128)*255/224+128, 0), 255) + 0.5)
	}
	for i, level := range pixels.Y {
		pixels.Y[i] = luma[level]
	}
	for i := range pixels.Cb {
		pixels.Cb[i], pixels.Cr[i] = chroma[pixels.Cb[i]], chroma[pixels.Cr[i]]
	}
}
