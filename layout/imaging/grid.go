package imaging

import (
	"fmt"
	"image"
	"image/draw"
)

// Space is the colours that pixels are in.
type Space uint8

// The spaces.
const (
	Gray Space = iota
	RGB
	CMYK
)

// Channels is the number of colours, without alpha.
func (s Space) Channels() int { return [...]int{Gray: 1, RGB: 3, CMYK: 4}[s] }

// grid is the bytes of a sample, with no gaps between rows. In RGB, each pixel's fourth byte is its alpha.
type grid struct {
	space Space
	size  image.Point
	pix   []byte
}

func gridOf(pixels image.Image) grid {
	g := grid{size: pixels.Bounds().Size()}
	var stride int
	switch p := pixels.(type) {
	case *image.Gray:
		g.space, g.pix, stride = Gray, p.Pix, p.Stride
	case *image.NRGBA:
		g.space, g.pix, stride = RGB, p.Pix, p.Stride
	case *image.CMYK:
		g.space, g.pix, stride = CMYK, p.Pix, p.Stride
	default:
		panic(fmt.Sprintf("a recipe made a %T", pixels))
	}
	width := g.size.X * g.depth()
	if stride != width {
		spaced := g.pix
		g.pix = make([]byte, 0, width*g.size.Y)
		for y := range g.size.Y {
			g.pix = append(g.pix, spaced[y*stride:][:width]...)
		}
	}
	g.pix = g.pix[:width*g.size.Y]
	return g
}

// depth is the bytes in a pixel.
func (g grid) depth() int {
	if g.space == Gray {
		return 1
	}
	return 4
}

func (g grid) row(y int) []byte { return g.pix[y*g.size.X*g.depth():][:g.size.X*g.depth()] }

func (g grid) image() image.Image {
	bounds, stride := image.Rectangle{Max: g.size}, g.size.X*g.depth()
	switch g.space {
	case Gray:
		return &image.Gray{Pix: g.pix, Stride: stride, Rect: bounds}
	case RGB:
		return &image.NRGBA{Pix: g.pix, Stride: stride, Rect: bounds}
	}
	return &image.CMYK{Pix: g.pix, Stride: stride, Rect: bounds}
}

// split parts an RGB grid into its colours, which are Gray if all that show are, and its alpha.
// Clear pixels take the mean colour of the rest: viewers that smooth the two apart would otherwise draw a fringe.
func (g grid) split() (colors, alpha grid) {
	alpha = grid{Gray, g.size, make([]byte, len(g.pix)/4)}
	var sums [4]int64
	isGray := true
	for i := range alpha.pix {
		p := g.pix[4*i:][:4]
		alpha.pix[i] = p[3]
		if p[3] > 0 {
			weight := int64(p[3])
			sums = [4]int64{sums[0] + weight*int64(p[0]), sums[1] + weight*int64(p[1]), sums[2] + weight*int64(p[2]), sums[3] + weight}
			isGray = isGray && p[0] == p[1] && p[1] == p[2]
		}
	}
	mean := [4]byte{3: 255}
	for i := range 3 {
		mean[i] = byte(sums[i] / max(sums[3], 1))
	}
	colors = grid{space: RGB, size: g.size}
	if isGray {
		colors.space = Gray
	}
	colors.pix = make([]byte, len(alpha.pix)*colors.depth())
	for i := range alpha.pix {
		p := mean
		if own := [4]byte(g.pix[4*i:]); !passesFor(own, mean) {
			p = [4]byte{own[0], own[1], own[2], 255}
		}
		if isGray {
			colors.pix[i] = p[0]
		} else {
			*(*[4]byte)(colors.pix[4*i:]) = p
		}
	}
	return colors, alpha
}

// passesFor reports whether a pixel is so faint that, in another colour, it would change its ground by under a level.
// Scaling leaves the colours of such pixels as noise, which would take more room than all the rest.
func passesFor(pixel, color [4]byte) bool {
	apart := 0
	for i, level := range pixel[:3] {
		apart = max(apart, int(level)-int(color[i]), int(color[i])-int(level))
	}
	return apart*int(pixel[3]) < 255
}

// Premultiplied returns a sample as the RGBA that drawing works in. It may share the sample's pixels.
func Premultiplied(pixels image.Image) *image.RGBA {
	if colors, ok := pixels.(*image.NRGBA); ok && colors.Opaque() {
		return (*image.RGBA)(colors)
	}
	out := image.NewRGBA(pixels.Bounds())
	draw.Draw(out, out.Rect, pixels, image.Point{}, draw.Src)
	return out
}
