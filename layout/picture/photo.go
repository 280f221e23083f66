package picture

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/jpeg"
	"io"
	"strings"

	"zinedeck/layout/diag"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/internal/jpegcodec"
)

// photo is a bitmap as its file stores it. A transform stands it upright, so
// that a sideways JPEG goes into the PDF without being compressed a second time.
type photo struct {
	bitmap      *frame.Bitmap
	orientation orientation
}

// header is what a bitmap file says of itself.
type header struct {
	kind format
	size image.Point
	// model is nil for a PNG.
	model color.Model
}

// mostSide bounds the rows and filters that scaling holds. It is 69 feet at 300 ppi.
const mostSide = 250_000

// readHeader refuses a file that claims more than mostPixels.
func readHeader(data []byte, mostPixels int) (h header, err error) {
	if h.kind, err = identify(data); err != nil {
		return h, err
	}
	defer h.kind.catch(&err)
	// The PNG decoder refuses an absurd size without saying what it is.
	width, height, isPNG := pngSize(data)
	if !isPNG {
		config, err := h.kind.header(data)
		if err != nil {
			return h, damaged(h.kind, err)
		}
		width, height, h.model = config.Width, config.Height, config.ColorModel
	}
	switch {
	case width <= 0 || height <= 0:
		return h, damaged(h.kind, errors.New("it has no pixels"))
	case width > mostPixels/height:
		return h, tooLarge(width, height)
	case max(width, height) > mostSide:
		return h, &refusal{diag.OverLimit, fmt.Sprintf("this picture is %d × %d pixels, and the limit for one side is %d", width, height, mostSide), "scale it down, or cut it into parts"}
	}
	h.size = image.Pt(width, height)
	return h, nil
}

// catch, when deferred, takes a decoder's panic for a damaged file.
func (f format) catch(err *error) {
	if fault := recover(); fault != nil {
		*err = damaged(f, fmt.Errorf("%v", fault))
	}
}

// photoOf stands a file's bitmap upright.
func (h header) photoOf(data []byte, bitmap *frame.Bitmap) *photo {
	if h.kind.exif == nil {
		return &photo{bitmap, upright}
	}
	return &photo{bitmap, readOrientation(h.kind.exif(data))}
}

// decodeWhole returns every pixel, in the file's own colours.
func (h header) decodeWhole(data []byte) (pixels image.Image, err error) {
	defer h.kind.catch(&err)
	if pixels, err = h.kind.pixels(data); err != nil {
		return nil, damaged(h.kind, err)
	}
	return plain(pixels, h.size.X, h.size.Y), nil
}

// conversion returns nil if a file's pixels are to be taken as sRGB. So they are if its profile is damaged, or is for
// another kind of picture, as when an RGB photo keeps the profile of a CMYK original: viewers then do the same.
func (h header) conversion(data []byte) *conversion {
	if h.kind.profile == nil {
		return nil
	}
	profile := h.kind.profile(data)
	if (spaceOf(profile) == cmykSpace) != (h.model == color.CMYKModel) {
		return nil
	}
	return conversionFor(profile)
}

// asSaved returns the file if a PDF can hold it as it is, and otherwise nil.
func (h header) asSaved(data []byte) []byte {
	isUsual := h.model == color.GrayModel || h.model == color.YCbCrModel
	if h.kind.name == "JPEG" && isUsual && h.conversion(data) == nil {
		return jpegcodec.Bare(data)
	}
	return nil
}

// decode reads all of a bitmap file now.
func decode(data []byte, mostPixels int) (*photo, error) {
	h, err := readHeader(data, mostPixels)
	if err != nil {
		return nil, err
	}
	pixels, err := h.decodeWhole(data)
	if err != nil {
		return nil, err
	}
	bitmap := &frame.Bitmap{Key: sha256.Sum256(data), Pixels: pixels, JPEG: h.asSaved(data)}
	if c := h.conversion(data); c != nil {
		bitmap.Pixels = c.apply(pixels)
		if h.kind.name == "JPEG" {
			// Without loss, a phone's photo would add tens of megabytes to the PDF.
			var again bytes.Buffer
			err = jpeg.Encode(&again, bitmap.Pixels, &jpeg.Options{Quality: 92})
			bitmap.JPEG = again.Bytes()
		}
	}
	return h.photoOf(data, bitmap), err
}

func tooLarge(width, height int) *refusal {
	megapixels := float64(width) * float64(height) / 1e6
	message := fmt.Sprintf("this picture is %d × %d pixels, or %.4g megapixels; the limit is %d megapixels", width, height, megapixels, maxFilePixels/1_000_000)
	if megapixels <= maxFilePixels/1e6 {
		message = fmt.Sprintf("the pictures inside this drawing come to more than the limit of %d megapixels", maxFilePixels/1_000_000)
	}
	return &refusal{diag.OverLimit, message, "scale it down: 2550 × 3300 pixels fill a Letter page at print quality"}
}

func damaged(kind format, err error) *refusal {
	reason := err.Error()
	cutShort := errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF)
	for _, sign := range []string{"EOF", "not enough", "short"} {
		cutShort = cutShort || strings.Contains(reason, sign)
	}
	const saveAgain = "open it in a picture editor and save it again as an ordinary PNG or JPEG"
	switch {
	case cutShort:
		return &refusal{codeDamaged, "this " + kind.name + " file is cut short", "it may not have finished downloading or syncing: copy or save it again"}
	case strings.Contains(reason, "unsupported"):
		return &refusal{codeFormat, fmt.Sprintf("this is a rare kind of %s that zinedeck cannot read (%s)", kind.name, reason), saveAgain}
	}
	return &refusal{codeDamaged, fmt.Sprintf("this %s file is damaged (%s)", kind.name, reason), saveAgain}
}

// size is the upright size.
func (p *photo) size() geom.Size {
	stored := p.bitmap.Pixels.Bounds()
	size := geom.Size{W: geom.Length(stored.Dx()) * geom.Px, H: geom.Length(stored.Dy()) * geom.Px}
	if p.orientation.isSideways() {
		return size.Turned()
	}
	return size
}

// over returns the photo upright, stretched over box.
func (p *photo) over(box geom.Rect) frame.Item {
	if p.orientation == upright {
		return &frame.Image{Rect: box, Bitmap: p.bitmap}
	}
	stored := box.Size()
	if p.orientation.isSideways() {
		stored = stored.Turned()
	}
	turn := p.orientation.matrix()
	turned := turn.Bounds(stored.Rect())
	return &frame.Group{
		Transform: turn.Then(geom.Translate(box.X-turned.X, box.Y-turned.Y)),
		Items:     []frame.Item{&frame.Image{Rect: stored.Rect(), Bitmap: p.bitmap}},
	}
}
