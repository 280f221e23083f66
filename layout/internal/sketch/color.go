package sketch

import (
	"image"
	"image/color"
)

// Color is red, green and blue, from 0 to 1.
type Color [3]float32

func (c Color) most() float32  { return max(c[0], c[1], c[2]) }
func (c Color) least() float32 { return min(c[0], c[1], c[2]) }
func (c Color) mean() float32  { return (c[0] + c[1] + c[2]) / 3 }

// toward returns the colour a share of the way to another.
func (c Color) toward(other Color, share float32) Color {
	return Color{c[0] + (other[0]-c[0])*share, c[1] + (other[1]-c[1])*share, c[2] + (other[2]-c[2])*share}
}

// against is the share of each primary that a mark of this colour takes from a paper. It is 0 for one that is brighter.
func (c Color) against(paper Color) Color {
	return Color{max(1-c[0]/paper[0], 0), max(1-c[1]/paper[1], 0), max(1-c[2]/paper[2], 0)}
}

// differenceFrom tells how much lighter a colour is than another, and how far apart their hues are. Both are shares of the other.
func (c Color) differenceFrom(other Color) (lighter, hue float32) {
	// In the darkest tones a difference of one level would be a large share.
	const floor = 0.05
	var ratios Color
	for i := range ratios {
		ratios[i] = (c[i] + floor) / (other[i] + floor)
	}
	return ratios.mean() - 1, ratios.most() - ratios.least()
}

// colorfulness runs from 0 to 1 as what a mark takes from the paper goes from a grey with a cast to a true colour.
// Lamplight and a camera's noise give pencil a cast, the more the darker it is.
func (c Color) colorfulness() float32 {
	const castOfPalest, moreOfDarkest = 0.04, 0.16
	cast := castOfPalest + moreOfDarkest*c.least()
	return min(max((c.most()-c.least())/cast-1, 0), 1)
}

// withoutCast makes a mark that is nearly grey exactly so, and with isGray any mark.
func (c Color) withoutCast(isGray bool) Color {
	mean := c.mean()
	gray := Color{mean, mean, mean}
	if isGray {
		return gray
	}
	return gray.toward(c, c.colorfulness())
}

// rows reads a picture a row at a time, as it would look on white.
type rows struct {
	picture image.Image
	size    image.Point
	buffer  []Color
}

func rowsOf(picture image.Image) rows {
	size := picture.Bounds().Size()
	return rows{picture, size, make([]Color, size.X)}
}

// row returns colours that last until the next call.
func (r rows) row(y int) []Color {
	const level = float32(1) / 255
	for x := range r.buffer {
		var p color.NRGBA
		switch picture := r.picture.(type) {
		case *image.NRGBA:
			own := picture.Pix[y*picture.Stride+4*x:][:4]
			p = color.NRGBA{R: own[0], G: own[1], B: own[2], A: own[3]}
		case *image.Gray:
			gray := picture.Pix[y*picture.Stride+x]
			p = color.NRGBA{R: gray, G: gray, B: gray, A: 255}
		default:
			p = color.NRGBAModel.Convert(picture.At(x, y)).(color.NRGBA)
		}
		r.buffer[x] = Color{float32(p.R) * level, float32(p.G) * level, float32(p.B) * level}
		if p.A < 255 {
			r.buffer[x] = Color{1, 1, 1}.toward(r.buffer[x], float32(p.A)*level)
		}
	}
	return r.buffer
}
