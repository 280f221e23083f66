package raster

import (
	"image"
	"image/draw"
	"math"

	"zinedeck/layout/frame"
)

// reduction is a bitmap averaged down to a size.
type reduction struct {
	bitmap *frame.Bitmap
	size   image.Point
}

// bitmap returns a brush that paints a picture in its place. A picture finer than
// the pixels is averaged down first, so that small detail does not turn to speckle.
func (p *painter) bitmap(item *frame.Image, toPixels affine) brush {
	r, stored := item.Rect, item.Bitmap.Pixels.Bounds().Size()
	overUnit := affine{a: float64(r.W), d: float64(r.H), x: float64(r.X), y: float64(r.Y)}.then(toPixels)
	back, ok := overUnit.inverse()
	if !ok || stored.X == 0 || stored.Y == 0 {
		return brush{}
	}
	fit := func(shown float64, stored int) int { return int(max(min(math.Round(shown), float64(stored)), 1)) }
	key := reduction{item.Bitmap, image.Pt(fit(math.Hypot(overUnit.a, overUnit.b), stored.X), fit(math.Hypot(overUnit.c, overUnit.d), stored.Y))}
	source := p.reduced[key]
	if source == nil {
		if p.reduced == nil {
			p.reduced = map[reduction]*image.RGBA{}
		}
		source = reduce(item.Bitmap.Pixels, key.size)
		p.reduced[key] = source
	}
	back = back.then(affine{a: float64(key.size.X), d: float64(key.size.Y), x: -0.5, y: -0.5})
	return brush{shade: func(x, y int, colors []uint8) {
		for i := range len(colors) / 4 {
			*(*rgba)(colors[4*i:]) = sample(source, back.apply(vector{float64(x+i) + 0.5, float64(y) + 0.5}))
		}
	}}
}

// sample blends the four pixels around a point.
func sample(source *image.RGBA, at vector) rgba {
	last := source.Rect.Max.Sub(image.Pt(1, 1))
	x, y := min(max(int(at.x*256+0.5), 0), last.X*256), min(max(int(at.y*256+0.5), 0), last.Y*256)
	left, right := 4*(x/256), 4*min(x/256+1, last.X)
	upper, lower := source.Pix[y/256*source.Stride:], source.Pix[min(y/256+1, last.Y)*source.Stride:]
	x, y = x%256, y%256
	var color rgba
	for i := range color {
		above, below := int(upper[left+i])*(256-x)+int(upper[right+i])*x, int(lower[left+i])*(256-x)+int(lower[right+i])*x
		color[i] = uint8((above*(256-y) + below*y + 1<<15) >> 16)
	}
	return color
}

// reduce averages a picture down to size, reading it a row at a time.
func reduce(pixels image.Image, size image.Point) *image.RGBA {
	out, stored := image.NewRGBA(image.Rectangle{Max: size}), pixels.Bounds().Size()
	if size == stored {
		draw.Draw(out, out.Rect, pixels, image.Point{}, draw.Src)
		return out
	}
	// Measured in 1/size of a stored pixel, a stored pixel is size long and a reduced one is stored long.
	split := func(index, size, stored int) (target int, share int64) {
		target = index * size / stored
		return target, int64(min((target+1)*stored-index*size, size))
	}
	row := image.NewRGBA(image.Rect(0, 0, stored.X, 1))
	narrow, sums, area := make([]int64, 4*size.X+4), make([]int64, 4*size.X), int64(stored.X)*int64(stored.Y)
	for y := range stored.Y {
		draw.Draw(row, row.Rect, pixels, image.Pt(0, y), draw.Src)
		clear(narrow)
		for x := range stored.X {
			target, share := split(x, size.X, stored.X)
			for i, value := range rgba(row.Pix[4*x:]) {
				narrow[4*target+i] += int64(value) * share
				narrow[4*target+4+i] += int64(value) * (int64(size.X) - share)
			}
		}
		target, share := split(y, size.Y, stored.Y)
		isComplete := (y+1)*size.Y >= (target+1)*stored.Y
		for i := range sums {
			if sums[i] += narrow[i] * share; isComplete {
				out.Pix[target*out.Stride+i], sums[i] = uint8((sums[i]+area/2)/area), narrow[i]*(int64(size.Y)-share)
			}
		}
	}
	return out
}
