package picture

import (
	"crypto/sha256"
	"fmt"
	"image"
	"image/color"

	"zinedeck/layout/diag"
	"zinedeck/layout/imaging"
	"zinedeck/layout/internal/resample"
)

// codeChanged is a picture file that was saved again, or removed, between layout and the making of a file.
const codeChanged diag.Code = "picture-changed"

// CodeMemory is a picture that takes more memory than the computer has.
const CodeMemory diag.Code = "out-of-memory"

// Later says how Open leaves pixels for later.
type Later struct {
	// Read returns the file again, so that its bytes need not be held meanwhile. If it is nil, they are.
	Read func() ([]byte, error)
	// Store may be nil.
	Store imaging.Store
}

// open reads the header of a bitmap file, and returns a photo whose pixels are deferred.
func (l Later) open(data []byte, mostPixels int) (*photo, error) {
	h, err := readHeader(data, mostPixels)
	if err != nil {
		return nil, err
	}
	if h.kind.isWhole != nil && !h.kind.isWhole(data) {
		// Only the decoder can say what is wrong, or that it does not matter.
		if _, err := h.decodeAndScale(data, imaging.View{Part: image.Rectangle{Max: h.size}, Size: image.Pt(1, 1)}); err != nil {
			return nil, err
		}
	}
	key := sha256.Sum256(data)
	read := l.reader(data, key)
	recipe := h.describe(data)
	recipe.Store = l.Store
	recipe.Make = func(v imaging.View) (image.Image, error) {
		data, err := read()
		if err != nil {
			return nil, err
		}
		return h.view(data, v)
	}
	if h.kind.name == "JPEG" {
		recipe.JPEG = func() []byte {
			if data, err := read(); err == nil {
				return h.asSaved(data)
			}
			return nil
		}
	}
	return h.photoOf(data, imaging.Defer(key, recipe)), nil
}

// reader returns what gives the same bytes again. Others would be stored under a key that is not theirs.
func (l Later) reader(data []byte, key [32]byte) func() ([]byte, error) {
	if l.Read == nil {
		return func() ([]byte, error) { return data, nil }
	}
	return func() ([]byte, error) {
		if again, err := l.Read(); err == nil && sha256.Sum256(again) == key {
			return again, nil
		}
		return nil, &refusal{codeChanged, "this picture changed, or could not be read again, while the files were being made", "build again"}
	}
}

// describe gives all that the header tells of the pixels.
func (h header) describe(data []byte) imaging.Recipe {
	r := imaging.Recipe{Size: h.size, Gray: h.model == color.GrayModel}
	switch {
	case h.kind.name == "PNG":
		png := readPNGHeader(data)
		r.Gray, r.Opaque = png.isGray(), png.isOpaque()
	case h.kind.name == "JPEG", h.model == color.YCbCrModel:
		r.Opaque, r.Origin = true, imaging.Lossy
	case h.model == color.NYCbCrAModel:
		r.Origin = imaging.Lossy
	}
	return r
}

// view decodes a view in sRGB. Colours are converted after scaling, when there are fewest.
func (h header) view(data []byte, v imaging.View) (pixels image.Image, err error) {
	if h.kind.scaled != nil {
		pixels = h.kind.scaled(data, v)
	}
	if pixels == nil {
		if pixels, err = h.decodeAndScale(data, v); err != nil {
			return nil, err
		}
	}
	if colors, ok := pixels.(*image.NRGBA); ok {
		pixels = grayIfNeutral(colors)
	}
	if c := h.conversion(data); c != nil {
		return c.apply(pixels), nil
	}
	return pixels, nil
}

func (h header) decodeAndScale(data []byte, v imaging.View) (image.Image, error) {
	bytesPerPixel := int64(8)
	if h.kind.name == "JPEG" {
		// A decoder holds every frequency until the last scan.
		bytesPerPixel = 15
	}
	release, err := imaging.ReserveToDecode(bytesPerPixel * int64(h.size.X) * int64(h.size.Y))
	if err != nil {
		return nil, &refusal{CodeMemory, fmt.Sprintf("this %s cannot be read: %v", h.kind.name, err),
			"save it as a PNG that is not interlaced or a JPEG that is not progressive, which take little, or scale it down"}
	}
	defer release()
	whole, err := h.decodeWhole(data)
	if err != nil {
		return nil, err
	}
	return resample.Image(whole, v.Part, v.Size), nil
}
