package picture

import (
	"bytes"
	"encoding/binary"
	"image"
	"io"
	"strings"

	"zinedeck/layout/imaging"
	"zinedeck/layout/internal/resample"

	"github.com/klauspost/compress/zlib"
)

// The bits of a PNG's colour type.
const (
	pngPalette = 1 << iota
	pngColor
	pngAlpha
)

// pngHeader is how a PNG holds its pixels.
type pngHeader struct {
	size image.Point
	// depth is the bits in a sample. It is 0 for a file that cannot be read a row at a time.
	depth     int
	colorType byte
	// palette is RGB triples. Clear has an alpha for each of them, or else the one colour that is clear.
	palette, clear []byte
}

func readPNGHeader(data []byte) pngHeader {
	head := pngChunk(data, "IHDR")
	if len(head) != 13 {
		return pngHeader{}
	}
	h := pngHeader{colorType: head[9], palette: pngChunk(data, "PLTE"), clear: pngChunk(data, "tRNS")}
	h.size.X, h.size.Y, _ = pngSize(data)
	depths := map[byte]string{0: "\x01\x02\x04\x08\x10", 2: "\x08\x10", 3: "\x01\x02\x04\x08", 4: "\x08\x10", 6: "\x08\x10"}[h.colorType]
	isInterlaced := head[12] != 0
	if strings.IndexByte(depths, head[8]) >= 0 && !isInterlaced && (h.colorType&pngPalette == 0 || h.palette != nil) {
		h.depth = int(head[8])
	}
	return h
}

func (h pngHeader) isGray() bool { return h.colorType&pngColor == 0 }

func (h pngHeader) isOpaque() bool { return h.colorType&pngAlpha == 0 && h.clear == nil }

// samples is the count in a pixel.
func (h pngHeader) samples() int { return [...]int{0: 1, 2: 3, 3: 1, 4: 2, 6: 4}[h.colorType] }

func (h pngHeader) format() resample.Format {
	switch {
	case !h.isOpaque():
		return resample.RGBA
	case h.isGray():
		return resample.Gray
	}
	return resample.RGB
}

// scaledPNG holds two rows of the file's pixels at a time, and stops after the last that it needs.
func scaledPNG(data []byte, v imaging.View) image.Image {
	h := readPNGHeader(data)
	if h.depth == 0 {
		return nil
	}
	// The unpacker is much quicker with all its input in one piece.
	packed := make([]byte, 0, len(data))
	for name, chunk := range pngChunks(data) {
		if name == "IDAT" {
			packed = append(packed, pngBody(chunk)...)
		}
	}
	rows, err := zlib.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil
	}
	bits, scaler := h.depth*h.samples(), resample.New(h.format(), h.size, 1, v.Part, v.Size)
	reads, expand := scaler.Reads(), h.expander()
	line, above := make([]byte, 1+(bits*h.size.X+7)/8), make([]byte, 1+(bits*h.size.X+7)/8)
	pixels := make([]byte, reads.Dx()*h.format().Depth())
	for y := range reads.Max.Y {
		if _, err := io.ReadFull(rows, line); err != nil || !unfilter(line[0], line[1:], above[1:], (bits+7)/8) {
			return nil
		}
		if y >= reads.Min.Y {
			expand(pixels, line[1:], reads.Min.X)
			scaler.Push(y, pixels)
		}
		line, above = above, line
	}
	return scaler.Image()
}

// expander returns what fills pixels, in h's format, from a row of the file, beginning at pixel x.
func (h pngHeader) expander() func(pixels, row []byte, x int) {
	depth, samples := h.format().Depth(), h.samples()
	switch {
	case h.depth == 8 && samples == depth:
		return func(pixels, row []byte, x int) { copy(pixels, row[x*depth:]) }
	case h.depth <= 8 && samples == 1:
		colors, mask := h.colors(), byte(1<<h.depth-1)
		return func(pixels, row []byte, x int) {
			for at, bit := 0, x*h.depth; at < len(pixels); at, bit = at+depth, bit+h.depth {
				color := &colors[row[bit/8]>>(8-h.depth-bit%8)&mask]
				if depth == 1 {
					pixels[at] = color[0]
				} else {
					*(*[4]byte)(pixels[at:]) = *color
				}
			}
		}
	}
	// Of a sample of 16 bits, the first byte is enough.
	width := h.depth / 8
	size, green, blue, clearColor := width*samples, 0, 0, h.clearColor()
	if !h.isGray() {
		green, blue = width, 2*width
	}
	return func(pixels, row []byte, x int) {
		for row = row[x*size:]; len(pixels) > 0; pixels, row = pixels[depth:], row[size:] {
			pixels[0] = row[0]
			if depth == 1 {
				continue
			}
			pixels[1], pixels[2], pixels[3] = row[green], row[blue], 255
			if h.colorType&pngAlpha != 0 {
				pixels[3] = row[size-width]
			} else if clearColor != nil && bytes.Equal(row[:size], clearColor) {
				pixels[3] = 0
			}
		}
	}
}

// clearColor is the one clear colour as a row would hold it, or nil. The file states it in 16 bits a sample.
func (h pngHeader) clearColor() []byte {
	if h.depth == 8 && len(h.clear) == 6 {
		return []byte{h.clear[1], h.clear[3], h.clear[5]}
	}
	return h.clear
}

// colors is what each value means, in a picture of one sample of up to 8 bits.
func (h pngHeader) colors() *[256][4]byte {
	colors := new([256][4]byte)
	for i := range 1 << h.depth {
		color := &colors[i]
		color[3] = 255
		if h.isGray() {
			level := byte(i * 255 / (1<<h.depth - 1))
			color[0], color[1], color[2] = level, level, level
			if len(h.clear) == 2 && int(binary.BigEndian.Uint16(h.clear)) == i {
				color[3] = 0
			}
			continue
		}
		copy(color[:3], h.palette[min(3*i, len(h.palette)):])
		if i < len(h.clear) {
			color[3] = h.clear[i]
		}
	}
	return colors
}
