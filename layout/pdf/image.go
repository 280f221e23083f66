package pdf

import (
	"fmt"
	"image"
	"image/draw"
	"runtime"
	"sync"
	"weak"

	"zinedeck/layout/frame"
)

// imageSet is the bitmaps of a document, each once.
type imageSet struct {
	byKey map[[32]byte]*embeddedImage
	list  []*embeddedImage
}

type embeddedImage struct {
	bitmap *frame.Bitmap
	// mask is the object of the alpha channel, or 0.
	ref, mask ref
}

func (s *imageSet) use(bitmap *frame.Bitmap, f *file) *embeddedImage {
	e := s.byKey[bitmap.Key]
	if e == nil {
		e = &embeddedImage{bitmap: bitmap, ref: f.reserve()}
		if pixels, hasAlpha := bitmap.Pixels.(*image.NRGBA); hasAlpha && !pixels.Opaque() {
			e.mask = f.reserve()
		}
		if s.byKey == nil {
			s.byKey = map[[32]byte]*embeddedImage{}
		}
		s.byKey[bitmap.Key], s.list = e, append(s.list, e)
	}
	return e
}

func (c *canvas) image(i *frame.Image, at place) {
	if i.Rect.W == 0 || i.Rect.H == 0 {
		return
	}
	embedded, box := c.w.images.byKey[i.Bitmap.Key], at.box(i.Rect)
	c.transparent = c.transparent || embedded.mask != 0
	c.beginMark(at, at.tag)
	c.save()
	c.transform(matrix{box[2] - box[0], 0, 0, box[3] - box[1], box[0], box[1]})
	c.callObject(embedded.ref)
	c.restore()
}

func (w *writer) embedImage(e *embeddedImage) error {
	size, in := e.bitmap.Pixels.Bounds().Size(), deviceRGB
	switch e.bitmap.Pixels.(type) {
	case *image.Gray:
		in = deviceGray
	case *image.CMYK:
		in = deviceCMYK
	}
	if in == deviceRGB && w.Press.isX() {
		return fmt.Errorf("an RGB picture: %w", errNotX)
	}
	describe := func(in space) code {
		return code("/Type/XObject/Subtype/Image/BitsPerComponent 8/ColorSpace").raw(in.name()).
			raw("/Width ").integer(size.X).raw("/Height ").integer(size.Y)
	}
	filtered := func(in space) code {
		return describe(in).raw(flate).raw("/DecodeParms<</Predictor 15/Columns ").integer(size.X).
			raw("/Colors ").integer([...]int{1, 4, 3}[in]).raw(">>")
	}
	if e.bitmap.JPEG != nil && e.mask == 0 && in != deviceCMYK {
		w.file.setStream(e.ref, describe(in).raw("/Filter/DCTDecode"), e.bitmap.JPEG)
		return nil
	}
	entries, packed := filtered(in), pack(e.bitmap, e.mask != 0)
	if e.mask != 0 {
		entries = entries.raw("/SMask ").ref(e.mask)
		w.file.setStream(e.mask, filtered(deviceGray), packed.alpha)
	}
	w.file.setStream(e.ref, entries, packed.colors)
	return nil
}

// packedPixels is a bitmap's compressed channels.
type packedPixels struct {
	once          sync.Once
	colors, alpha []byte
}

// packedBitmaps maps a weak pointer to a bitmap to its *packedPixels. One build puts a
// picture into several files, and compressing it is most of the work of each.
var packedBitmaps sync.Map

func pack(bitmap *frame.Bitmap, hasAlpha bool) *packedPixels {
	key := weak.Make(bitmap)
	found, known := packedBitmaps.LoadOrStore(key, &packedPixels{})
	if !known {
		runtime.AddCleanup(bitmap, func(key weak.Pointer[frame.Bitmap]) { packedBitmaps.Delete(key) }, key)
	}
	packed := found.(*packedPixels)
	packed.once.Do(func() {
		size := bitmap.Pixels.Bounds().Size()
		switch pixels := bitmap.Pixels.(type) {
		case *image.Gray:
			packed.colors = packRows(size, 1, channels(pixels.Pix, pixels.Stride, 1, 0, 1))
		case *image.CMYK:
			packed.colors = packRows(size, 4, channels(pixels.Pix, pixels.Stride, 4, 0, 4))
		case *image.NRGBA:
			packed.colors = packRows(size, 3, channels(pixels.Pix, pixels.Stride, 4, 0, 3))
			if hasAlpha {
				packed.alpha = packRows(size, 1, channels(pixels.Pix, pixels.Stride, 4, 3, 1))
			}
		default:
			line := image.NewRGBA(image.Rect(0, 0, size.X, 1))
			packed.colors = packRows(size, 3, func(row []byte, y int) {
				draw.Draw(line, line.Rect, pixels, image.Pt(0, y), draw.Src)
				channels(line.Pix, 0, 4, 0, 3)(row, 0)
			})
		}
	})
	return packed
}

// channels returns a reader of rows that takes count channels, from first, of pixels that have depth.
func channels(pix []byte, stride, depth, first, count int) func(row []byte, y int) {
	return func(row []byte, y int) {
		from := pix[y*stride+first:]
		if count == depth {
			copy(row, from)
			return
		}
		for x, i := 0, 0; i < len(row); x += depth {
			for channel := range count {
				row[i] = from[x+channel]
				i++
			}
		}
	}
}

// packRows compresses each row as its difference from the one above, PNG's "up" filter.
func packRows(size image.Point, depth int, read func(row []byte, y int)) []byte {
	const up = 2
	width := size.X * depth
	above, row, filtered := make([]byte, width), make([]byte, width), make([]byte, 1+width)
	filtered[0] = up
	return deflateFrom(func(write func([]byte)) {
		for y := range size.Y {
			read(row, y)
			for i, value := range row {
				filtered[1+i] = value - above[i]
			}
			write(filtered)
			above, row = row, above
		}
	})
}
