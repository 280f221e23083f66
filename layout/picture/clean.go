package picture

import (
	"bytes"
	"crypto/sha256"
	"encoding/gob"
	"fmt"
	"image"
	"runtime"
	"slices"

	"zinedeck/layout/diag"
	"zinedeck/layout/frame"
	"zinedeck/layout/imaging"
	"zinedeck/layout/internal/sketch"
)

// codeCannotClean is a picture that is to be cleaned, and does not look like a drawing on paper.
const codeCannotClean diag.Code = "cannot-clean"

// cleaningMethod names the method in keys. Its number rises whenever package sketch would make other pixels.
const cleaningMethod = "clean 1"

// Cleaned returns a photographed drawing without its paper, cropped to its marks. It is the same Picture each time. An SVG has
// no paper, and is returned as it is. So is a photo that cannot be cleaned, with a warning that has its name and the place that asks.
func (p *Picture) Cleaned(name string, at diag.Span) (*Picture, diag.List) {
	if p.photo == nil {
		return p, nil
	}
	p.cleanOnce.Do(func() { p.cleaned, p.whyNotCleaned = p.photo.cleaned() })
	switch {
	case p.cleaned != nil:
		return p.cleaned, nil
	case imaging.Fault(p.photo.bitmap) != nil:
		// That is the cause, and Faults tells it.
		return p, nil
	}
	return p, diag.List{diag.Warningf(codeCannotClean, at, "the picture %s is printed as it is: %s", name, p.whyNotCleaned).
		Hintf("clean is for dark marks on light paper: photograph the whole drawing, with bare paper around it").NewIn(diag.Format3)}
}

// finding is a survey as it is stored, or else why there is none.
type finding struct {
	Survey  *sketch.Survey
	Refusal string
}

// survey decodes a small copy, unless the store has what was found in it before.
func survey(bitmap *frame.Bitmap) finding {
	study := func() finding {
		copied := imaging.Render(bitmap, imaging.WholeWithin(bitmap, sketch.SurveySide))
		release, _ := imaging.ReserveToDecode(sketch.SurveyBytes) // So little is never refused.
		defer release()
		// A short build may never collect, and then the garbage of decoding, surveying and printing would add up.
		runtime.GC()
		defer runtime.GC()
		found, err := sketch.NewSurvey(copied)
		if err != nil {
			return finding{Refusal: err.Error()}
		}
		return finding{Survey: found}
	}
	data := imaging.Remember(bitmap, cleaningMethod, func() []byte {
		var encoded bytes.Buffer
		_ = gob.NewEncoder(&encoded).Encode(study()) // It is plain data, and a buffer takes every write.
		return encoded.Bytes()
	})
	var found finding
	if gob.NewDecoder(bytes.NewReader(data)).Decode(&found) != nil {
		return study()
	}
	return found
}

// cleaned returns the photo without its paper, or else nil and the reason.
func (p *photo) cleaned() (*Picture, string) {
	found := survey(p.bitmap)
	s := found.Survey
	if s == nil {
		return nil, found.Refusal
	}
	stored := p.bitmap.Pixels.Bounds().Size()
	crop := image.Rect(
		s.Drawing.Min.X*stored.X/s.Size.X, s.Drawing.Min.Y*stored.Y/s.Size.Y,
		s.Drawing.Max.X*stored.X/s.Size.X, s.Drawing.Max.Y*stored.Y/s.Size.Y)
	across, down := float64(s.Size.X)/float64(stored.X), float64(s.Size.Y)/float64(stored.Y)
	bitmap := imaging.Defer(sha256.Sum256(fmt.Append(nil, cleaningMethod, p.bitmap.Key)), imaging.Recipe{
		Size: crop.Size(), Gray: s.IsGray, Origin: imaging.Cleaned, Store: imaging.Like(p.bitmap).Store,
		Make: func(v imaging.View) (image.Image, error) {
			v.Part = v.Part.Add(crop.Min)
			area := sketch.Area{X: float64(v.Part.Min.X) * across, Y: float64(v.Part.Min.Y) * down, W: float64(v.Part.Dx()) * across, H: float64(v.Part.Dy()) * down}
			return s.Lift(ownView(p.bitmap, v), area), nil
		},
	})
	clean := &photo{bitmap, p.orientation}
	return &Picture{Size: clean.size(), photo: clean}, ""
}

// ownView returns pixels that may be written over. A deferred photo decodes them afresh each time.
func ownView(bitmap *frame.Bitmap, v imaging.View) image.Image {
	view := imaging.Render(bitmap, v)
	if shared, isColor := view.(*image.NRGBA); isColor && !imaging.IsDeferred(bitmap) {
		return &image.NRGBA{Pix: slices.Clone(shared.Pix), Stride: shared.Stride, Rect: shared.Rect}
	}
	return view
}
