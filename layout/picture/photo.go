package picture

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"image"
	"image/jpeg"
	"io"
	"strings"

	"zinedeck/layout/diag"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

// photo is a bitmap as its file stores it. A transform stands it upright, so
// that a sideways JPEG goes into the PDF without being compressed a second time.
type photo struct {
	bitmap      *frame.Bitmap
	orientation orientation
}

// decode reads a bitmap file, unless its header claims more than mostPixels.
func decode(data []byte, mostPixels int) (decoded *photo, err error) {
	kind, err := identify(data)
	if err != nil {
		return nil, err
	}
	defer func() {
		if fault := recover(); fault != nil {
			decoded, err = nil, damaged(kind, fmt.Errorf("%v", fault))
		}
	}()
	width, height, err := measure(kind, data)
	switch {
	case err != nil:
		return nil, damaged(kind, err)
	case width <= 0 || height <= 0:
		return nil, damaged(kind, errors.New("it has no pixels"))
	case width > mostPixels/height:
		return nil, tooLarge(width, height)
	}
	pixels, err := kind.pixels(bytes.NewReader(data))
	if err != nil {
		return nil, damaged(kind, err)
	}
	decoded = &photo{bitmap: &frame.Bitmap{Key: sha256.Sum256(data), Pixels: plain(pixels, width, height)}, orientation: upright}
	if kind.exif != nil {
		decoded.orientation = readOrientation(kind.exif(data))
	}
	if kind.profile != nil {
		if converted := inSRGB(decoded.bitmap.Pixels, kind.profile(data)); converted != nil {
			decoded.bitmap.Pixels = converted
			if kind.name != "JPEG" {
				return decoded, nil
			}
			// Without loss, a phone's photo would add tens of megabytes to the PDF.
			var again bytes.Buffer
			err := jpeg.Encode(&again, (*image.RGBA)(converted), &jpeg.Options{Quality: 92})
			decoded.bitmap.JPEG = again.Bytes()
			return decoded, err
		}
	}
	switch pixels.(type) {
	case *image.YCbCr, *image.Gray:
		if kind.name == "JPEG" {
			decoded.bitmap.JPEG = bareJPEG(data)
		}
	}
	return decoded, nil
}

// measure reads the size in pixels from the header.
func measure(kind format, data []byte) (width, height int, err error) {
	if width, height, ok := pngSize(data); ok {
		// The PNG decoder refuses an absurd size without saying what it is.
		return width, height, nil
	}
	header, err := kind.header(bytes.NewReader(data))
	return header.Width, header.Height, err
}

func tooLarge(width, height int) *refusal {
	megapixels := float64(width) * float64(height) / 1e6
	message := fmt.Sprintf("this picture is %d × %d pixels, or %.4g megapixels; the limit is %d megapixels", width, height, megapixels, MaxPixels/1_000_000)
	if megapixels <= MaxPixels/1e6 {
		message = fmt.Sprintf("the pictures inside this drawing come to more than the limit of %d megapixels", MaxPixels/1_000_000)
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
