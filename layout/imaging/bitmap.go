// Package imaging gives each output the pixels that it needs of a bitmap, and no more.
//
// A bitmap from Defer is only a size and a key until Sample or Pack asks for a part of it at some size.
// Reading a file, separating it into inks and flattening art over it are all deferred in this way,
// one upon another, so a result that the Store has spares every step.
package imaging

import (
	"image"
	"image/color"
	"sync"
	"sync/atomic"

	"zinedeck/layout/frame"
	"zinedeck/layout/internal/resample"
)

// View is a part of a bitmap, in its own pixels, and the size that the part is wanted at.
type View struct {
	Part image.Rectangle
	Size image.Point
}

// Whole is every pixel of a bitmap.
func Whole(b *frame.Bitmap) View { return View{b.Pixels.Bounds(), b.Pixels.Bounds().Size()} }

// WholeWithin is all of a bitmap, scaled down if need be to at most side pixels across and down.
func WholeWithin(b *frame.Bitmap, side int) View {
	v := Whole(b)
	if longest := max(v.Size.X, v.Size.Y); longest > side {
		v.Size = image.Pt(max(v.Size.X*side/longest, 1), max(v.Size.Y*side/longest, 1))
	}
	return v
}

// Recipe says how to make a bitmap's pixels.
type Recipe struct {
	Size image.Point
	// Make returns an *image.Gray, *image.NRGBA or *image.CMYK at the origin, which nothing changes afterwards.
	// It may be called many times, and at once.
	Make func(View) (image.Image, error)
	// JPEG, which may be nil, returns what frame.Bitmap's field of that name would hold.
	JPEG func() []byte
	// Opaque and Gray are promises. Without them, the pixels are looked at when it matters.
	Opaque, Gray bool
	// SeeThrough is for pixels that cost more the finer they are drawn, and no less for a few rows. They are
	// taken as not opaque without looking, and a small view tells whether they are grey.
	SeeThrough bool
	Origin     Origin
	// Scratch is the bytes of memory that Make takes for each pixel, beyond a copy or two of its result.
	Scratch int64
	// Store may be nil.
	Store Store
}

// Origin is where a bitmap's pixels come from, which bears on how they are packed.
type Origin uint8

// The origins.
const (
	// Exact pixels have never been compressed with loss.
	Exact Origin = iota
	// Lossy pixels were, so nothing is gained by keeping them exactly.
	Lossy
	// Drawn pixels come from shapes, at a size chosen for the output. They are neither scaled down nor made a JPEG.
	Drawn
	// Mixed pixels are Drawn ones with pictures among them, and may be made a JPEG.
	Mixed
	// Cleaned pixels are marks taken out of a photograph. Their edges are as soft as it was, so they need no more pixels than it would.
	Cleaned
)

// deferred is the Pixels of a bitmap from Defer.
type deferred struct {
	Recipe
	fault atomic.Pointer[error]

	opaque, neutral func() bool
	// whole serves At alone.
	whole func() image.Image
}

// Defer returns a bitmap that is made when its pixels are asked for. The key must stand for all that decides them.
func Defer(key [32]byte, r Recipe) *frame.Bitmap {
	d := &deferred{Recipe: r}
	b := &frame.Bitmap{Key: key, Pixels: d}
	d.opaque = sync.OnceValue(func() bool { return r.Opaque || !r.SeeThrough && holdsThroughout(b, "opaque", isOpaque) })
	d.neutral = sync.OnceValue(func() bool {
		if r.SeeThrough {
			const sampleSide = 200 // pixels
			return r.Gray || isNeutral(Sample(b, WholeWithin(b, sampleSide)))
		}
		return r.Gray || holdsThroughout(b, "neutral", isNeutral)
	})
	d.whole = sync.OnceValue(func() image.Image { return Render(b, Whole(b)) })
	return b
}

// Derive returns a deferred bitmap that is another with each pixel changed. Change is given any part
// at any size, and must return new pixels. Opaque promises that they are.
func Derive(from *frame.Bitmap, key [32]byte, opaque bool, change func(image.Image) image.Image) *frame.Bitmap {
	r := Like(from)
	r.Opaque, r.Make = opaque, func(v View) (image.Image, error) { return change(Render(from, v)), nil }
	return Defer(key, r)
}

// Like begins the recipe of a bitmap made from another: it has the same size, origin and store, and is as opaque.
func Like(b *frame.Bitmap) Recipe {
	if d, ok := b.Pixels.(*deferred); ok {
		return Recipe{Size: d.Size, Opaque: d.Opaque, SeeThrough: d.SeeThrough, Origin: d.Origin, Store: d.Store}
	}
	r := Recipe{Size: b.Pixels.Bounds().Size()}
	if b.JPEG != nil {
		r.Opaque, r.Origin = true, Lossy
	}
	return r
}

// IsDeferred reports whether a bitmap is from Defer.
func IsDeferred(b *frame.Bitmap) bool {
	_, is := b.Pixels.(*deferred)
	return is
}

func (d *deferred) Bounds() image.Rectangle { return image.Rectangle{Max: d.Size} }

// ColorModel and At are for callers that know nothing of this package. They make every pixel, and keep them.
func (d *deferred) ColorModel() color.Model { return d.whole().ColorModel() }

func (d *deferred) At(x, y int) color.Color { return d.whole().At(x, y) }

// failures counts the times that a recipe has failed. Whatever was being made meanwhile
// may have a blank in it, and is not kept.
var failures atomic.Int64

// Fault returns the error that a bitmap's recipe has met, if any. Its pixels were then a plain grey,
// so whoever asked for them must not pass the result off as sound.
func Fault(b *frame.Bitmap) error {
	if d, ok := b.Pixels.(*deferred); ok && d.fault.Load() != nil {
		return *d.fault.Load()
	}
	return nil
}

// Render is Sample for pixels that will be wanted only once.
func Render(b *frame.Bitmap, v View) image.Image {
	d, ok := b.Pixels.(*deferred)
	if !ok {
		return resample.Image(b.Pixels, v.Part, v.Size)
	}
	// A fault lasts, since Opaque and Neutral may have kept an answer that was given of a blank.
	if d.fault.Load() == nil {
		pixels, err := d.Make(v)
		if err == nil {
			return pixels
		}
		d.fault.Store(&err)
	}
	failures.Add(1)
	blank := image.NewGray(image.Rectangle{Max: v.Size})
	for i := range blank.Pix {
		blank.Pix[i] = 0xc0
	}
	return blank
}

func jpegOf(b *frame.Bitmap) []byte {
	if d, ok := b.Pixels.(*deferred); ok && d.JPEG != nil {
		return d.JPEG()
	}
	return b.JPEG
}
