// Package resample scales pictures a row at a time, so that only the result need be in memory.
package resample

import (
	"encoding/binary"
	"image"
)

// Format is how a row holds its pixels.
type Format uint8

// The formats. All but Gray take four bytes a pixel.
const (
	Gray Format = iota
	// RGB has 255 for its fourth byte.
	RGB
	// RGBA is not premultiplied.
	RGBA
	CMYK
)

// Depth is the bytes in a pixel.
func (f Format) Depth() int {
	if f == Gray {
		return 1
	}
	return 4
}

// Scaler turns the rows of a picture into a part of it at another size.
type Scaler struct {
	format       Format
	across, down []taps
	reads        image.Rectangle
	// copies is set if the pixels stay as they are.
	copies bool

	// recent holds the last rows, already narrowed: row y is at y modulo its length.
	recent       [][]byte
	pixels       []uint64
	out          []byte
	stride, done int
}

// New scales a part of a picture, whose whole size is source, to size.
// The rows that it will be given are shrunk already, by that factor, rounding their size up.
func New(format Format, source image.Point, shrunk int, part image.Rectangle, size image.Point) *Scaler {
	axis := func(from, to, length, count int) []taps {
		return tapsFor(float64(from)/float64(shrunk), float64(to)/float64(shrunk), (length+shrunk-1)/shrunk, count)
	}
	s := &Scaler{
		format: format, stride: size.X * format.Depth(), copies: shrunk == 1 && part.Size() == size,
		across: axis(part.Min.X, part.Max.X, source.X, size.X), down: axis(part.Min.Y, part.Max.Y, source.Y, size.Y),
	}
	s.reads = image.Rect(s.across[0].first, s.down[0].first, s.across[size.X-1].end(), s.down[size.Y-1].end())
	s.out = make([]byte, s.stride*size.Y)
	for _, t := range s.down {
		for len(s.recent) < len(t.weights) {
			// Rows are read eight bytes at a time.
			s.recent = append(s.recent, make([]byte, s.stride+8))
		}
	}
	return s
}

// Reads is the pixels that Push must be given.
func (s *Scaler) Reads() image.Rectangle { return s.reads }

// Push takes the stretch of row y that lies within Reads. Rows come in order.
func (s *Scaler) Push(y int, row []byte) {
	if s.copies {
		copy(s.out[(y-s.reads.Min.Y)*s.stride:][:s.stride], row)
		return
	}
	narrowed := s.recent[y%len(s.recent)]
	if s.format == Gray {
		s.narrowLevels(narrowed, row)
	} else {
		s.narrowPixels(narrowed, row)
	}
	for ; s.done < len(s.down) && s.down[s.done].end() <= y+1; s.done++ {
		out := s.out[s.done*s.stride:][:s.stride]
		s.blend(out, s.down[s.done])
		if s.format == RGBA {
			unpremultiply(out)
		}
	}
}

// Image is the result: an *image.Gray, *image.NRGBA or *image.CMYK.
func (s *Scaler) Image() image.Image {
	bounds := image.Rect(0, 0, len(s.across), len(s.down))
	switch s.format {
	case Gray:
		return &image.Gray{Pix: s.out, Stride: s.stride, Rect: bounds}
	case CMYK:
		return &image.CMYK{Pix: s.out, Stride: s.stride, Rect: bounds}
	}
	return &image.NRGBA{Pix: s.out, Stride: s.stride, Rect: bounds}
}

func (s *Scaler) narrowLevels(out, row []byte) {
	for x, t := range s.across {
		sum, levels := int32(bias), row[t.first-s.reads.Min.X:][:len(t.weights)]
		for i, weight := range t.weights {
			sum += weight * int32(levels[i])
		}
		out[x] = level(uint32(sum))
	}
}

func (s *Scaler) narrowPixels(out, row []byte) {
	spread := s.spread(row)
	// Line art is mostly runs of one colour, which scale to that colour. The last run ends at runEnd.
	runEnd := 0
	for x, t := range s.across {
		first := t.first - s.reads.Min.X
		if runEnd <= first {
			for runEnd = first + 1; runEnd < len(spread) && spread[runEnd] == spread[first]; {
				runEnd++
			}
		}
		even, odd := uint64(biases), uint64(biases)
		if runEnd >= first+len(t.weights) {
			even, odd = even+spread[first]&lowBytes<<weightBits, odd+spread[first]>>8&lowBytes<<weightBits
		} else {
			for i, pixel := range spread[first:][:len(t.weights)] {
				weight := uint64(t.weights[i])
				even += pixel & lowBytes * weight
				odd += pixel >> 8 & lowBytes * weight
			}
		}
		*(*[4]byte)(out[4*x:]) = [4]byte{level(uint32(even)), level(uint32(odd)), level(uint32(even >> 32)), level(uint32(odd >> 32))}
	}
}

// spread puts two levels of each pixel at the bottom of each half of a uint64.
func (s *Scaler) spread(row []byte) []uint64 {
	if s.pixels == nil {
		s.pixels = make([]uint64, s.reads.Dx())
	}
	pixels, hasAlpha := s.pixels, s.format == RGBA
	for x := range pixels {
		pixel := uint64(binary.LittleEndian.Uint32(row[4*x:]))
		// Unless it is premultiplied, the colour of a clear pixel would tint its neighbours.
		if alpha := pixel >> 24; hasAlpha && alpha == 0 {
			pixel = 0
		} else if hasAlpha && alpha != 255 {
			redAndBlue, green := pixel&0xff00ff*alpha+0x800080, pixel>>8&0xff*alpha+0x80
			pixel = (redAndBlue+redAndBlue>>8&0xff00ff)>>8&0xff00ff | (green+green>>8)&0xff00 | alpha<<24
		}
		pixels[x] = pixel&0xffff | pixel>>16<<32
	}
	return pixels
}

// blend makes a finished row of recent ones.
func (s *Scaler) blend(out []byte, t taps) {
	rows := make([][]byte, len(t.weights))
	for i := range rows {
		rows[i] = s.recent[(t.first+i)%len(s.recent)]
	}
	for x := 0; x < len(out); x += 8 {
		a, b, c, d := uint64(biases), uint64(biases), uint64(biases), uint64(biases)
		for i, weight := range t.weights {
			levels, w := binary.LittleEndian.Uint64(rows[i][x:]), uint64(weight)
			a += levels & lowBytes * w
			b += levels >> 8 & lowBytes * w
			c += levels >> 16 & lowBytes * w
			d += levels >> 24 & lowBytes * w
		}
		eight := [8]byte{
			level(uint32(a)), level(uint32(b)), level(uint32(c)), level(uint32(d)),
			level(uint32(a >> 32)), level(uint32(b >> 32)), level(uint32(c >> 32)), level(uint32(d >> 32)),
		}
		copy(out[x:], eight[:])
	}
}

func unpremultiply(row []byte) {
	for ; len(row) >= 4; row = row[4:] {
		if alpha := uint32(row[3]); alpha != 0 && alpha != 255 {
			for i, value := range row[:3] {
				row[i] = uint8(min((uint32(value)*255+alpha/2)/alpha, 255))
			}
		}
	}
}
