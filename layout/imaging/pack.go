package imaging

import (
	"cmp"
	"encoding/binary"
	"errors"
	"image"
	"math"

	"zinedeck/layout/frame"
)

// Quality is what an output wants of its pictures. The zero value keeps every pixel exactly.
type Quality struct {
	// PPI is the most pixels to an inch for a photograph, or 0 for no limit. LinePPI, if not 0, is that for line art.
	PPI, LinePPI float64
	// JPEG is the quality of photographs, from 1 to 100, or 0 to compress without loss.
	JPEG int
	// InkLimit is the most ink in a CMYK photograph once it is decoded, in percent. 0 is no limit.
	InkLimit float64
}

// Packed is the used part of a bitmap, compressed for a PDF.
type Packed struct {
	Size  image.Point
	Space Space
	// IsJPEG says that Colors is a JPEG file; in CMYK its levels are inverted. Otherwise it is, as Alpha is,
	// a zlib stream of rows that each begin with the number of a PNG filter.
	IsJPEG bool
	Colors []byte
	// Alpha is nil if the bitmap is Opaque.
	Alpha []byte
}

// mostLinePixels bounds the extra pixels that line art gets: a half-letter page has as many at 500 ppi.
const mostLinePixels = 12_000_000

// Pack crops, scales and compresses a bitmap for its use. Its error is a *MemoryError, or a fault of the store.
func Pack(b *frame.Bitmap, use Use, q Quality) (Packed, error) {
	if use.isMask {
		// JPEG's haze would let a picture show faintly where it is meant to be clear.
		q.JPEG = 0
	}
	size := b.Pixels.Bounds().Size()
	p := packing{bitmap: b, quality: q, origin: Like(b).Origin, hasAlpha: !Opaque(b)}
	switch p.origin {
	case Drawn, Mixed:
		q.PPI, q.LinePPI = 0, 0
	case Cleaned:
		q.LinePPI = 0
	}
	p.tones, p.lines = use.view(size, q.PPI), use.view(size, cmp.Or(q.LinePPI, q.PPI))
	if excess := float64(pixelsIn(p.lines)) / mostLinePixels; excess > 1 {
		p.lines.Size = image.Pt(int(float64(p.lines.Size.X)/math.Sqrt(excess)), int(float64(p.lines.Size.Y)/math.Sqrt(excess)))
	}
	if pixelsIn(p.lines) <= pixelsIn(p.tones) {
		p.lines = p.tones
	}
	data, err := stored(b, keyOf(b, "pack", p.tones, p.lines, q.JPEG, q.InkLimit), func() ([]byte, error) {
		packed, err := p.pack()
		return packed.marshal(), err
	})
	if err != nil {
		return Packed{}, err
	}
	return unmarshalPacked(data)
}

func pixelsIn(v View) int { return v.Size.X * v.Size.Y }

// packing is one call of Pack.
type packing struct {
	bitmap   *frame.Bitmap
	quality  Quality
	origin   Origin
	hasAlpha bool
	// tones is the view to pack if the picture is a photograph, and lines if it is line art.
	tones, lines View
}

// pack begins with the view that is likelier to be right, since only pixels can tell.
func (p packing) pack() (packed Packed, err error) {
	first := p.lines
	if p.origin == Lossy {
		first = p.tones
	}
	var kind artKind
	second := first
	err = p.withPixels(first, func(g grid) {
		kind = artKindOf(g)
		second = p.tones
		if kind.lines {
			second = p.lines
		}
		if second == first {
			packed = p.encode(g, first, kind)
		}
	})
	if err == nil && second != first {
		err = p.withPixels(second, func(g grid) { packed = p.encode(g, second, kind) })
	}
	return packed, err
}

func (p packing) withPixels(v View, work func(grid)) error {
	// A pixel is held as decoded, as changed and as compressed.
	perPixel := int64(12)
	if d, ok := p.bitmap.Pixels.(*deferred); ok {
		perPixel += d.Scratch
	}
	release, err := packers.reserve(perPixel * int64(pixelsIn(v)))
	if err != nil {
		return err
	}
	defer release()
	work(gridOf(Render(p.bitmap, v)))
	return nil
}

func (p packing) encode(g grid, v View, kind artKind) Packed {
	if v == Whole(p.bitmap) && !p.hasAlpha {
		if original, ok := packedJPEG(jpegOf(p.bitmap)); ok {
			return original
		}
	}
	packed := Packed{Size: g.size}
	if p.hasAlpha {
		var alpha grid
		g, alpha = withAlpha(g)
		packed.Alpha = deflateRows(alpha)
	}
	packed.Space = g.space
	if packed.IsJPEG = p.quality.JPEG > 0 && suitsJPEG(g, kind, p.origin); packed.IsJPEG {
		packed.Colors = encodeJPEG(g, p.quality, kind)
	} else {
		packed.Colors = deflateRows(g)
	}
	return packed
}

// packedHead is the numbers before the two streams of a stored Packed.
type packedHead struct {
	Width, Height, Colors uint32
	Space                 Space
	IsJPEG                bool
}

func (p Packed) marshal() []byte {
	head := packedHead{uint32(p.Size.X), uint32(p.Size.Y), uint32(len(p.Colors)), p.Space, p.IsJPEG}
	data, _ := binary.Append(make([]byte, 0, binary.Size(head)+len(p.Colors)+len(p.Alpha)), binary.BigEndian, head) // Its size is fixed.
	return append(append(data, p.Colors...), p.Alpha...)
}

func unmarshalPacked(data []byte) (Packed, error) {
	var head packedHead
	start, err := binary.Decode(data, binary.BigEndian, &head)
	if data = data[start:]; err != nil || int64(head.Colors) > int64(len(data)) || head.Space > CMYK {
		return Packed{}, errors.New("the store of pictures returned what it was not given")
	}
	p := Packed{Size: image.Pt(int(head.Width), int(head.Height)), Space: head.Space, IsJPEG: head.IsJPEG, Colors: data[:head.Colors]}
	if alpha := data[head.Colors:]; len(alpha) > 0 {
		p.Alpha = alpha
	}
	return p, nil
}
