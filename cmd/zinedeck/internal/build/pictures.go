package build

import (
	"cmp"
	"errors"
	"fmt"
	"io"

	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/diag"
	"zinedeck/layout/imaging"
	"zinedeck/layout/pdf"
	"zinedeck/layout/picture"
	"zinedeck/layout/press"
)

// The JPEG qualities of photographs. Paper shows more than a screen, and a press file may be converted again.
const (
	screenJPEG = 82
	homeJPEG   = 88
	pressJPEG  = 90
)

// pictureQualities tells how much of a picture each kind of output keeps.
type pictureQualities project.PictureSettings

func (l *Layout) qualities() pictureQualities { return pictureQualities(l.Settings.Pictures) }

func (q pictureQualities) forScreen() imaging.Quality { return q.at(float64(q.Screen), screenJPEG) }

// forHome is for sheets whose pages are scaled by some factor. If they are only a little
// smaller they keep the pixels of true size, so that all the bundle's papers share one preparation.
func (q pictureQualities) forHome(scale float64) imaging.Quality {
	const muchSmaller = 0.8
	ppi := float64(q.Home)
	if scale > muchSmaller && scale < 1 {
		ppi /= scale
	}
	return q.at(ppi, homeJPEG)
}

// forPress leaves a sixth over what the vendor asks for, so that no rounding trips the shop's preflight. Line art gets double.
func (q pictureQualities) forPress(vendor *press.Vendor) imaging.Quality {
	ppi := max(cmp.Or(float64(q.Press), vendor.PPI*7/6), vendor.PPI)
	quality := q.at(ppi, pressJPEG)
	quality.LinePPI, quality.InkLimit = 2*ppi, vendor.InkLimit
	return quality
}

// at gives line art only a third more, since the file must be small enough to send.
func (q pictureQualities) at(ppi float64, jpeg int) imaging.Quality {
	if q.Lossless {
		jpeg = 0
	}
	return imaging.Quality{PPI: ppi, LinePPI: ppi * 4 / 3, JPEG: jpeg}
}

// pictures is how one PDF takes its pictures.
func (l *Layout) pictures(file string, q imaging.Quality) *pdf.Pictures {
	pictures := &pdf.Pictures{Quality: q}
	if l.progress != nil {
		pictures.Progress = func(number, count int) { l.progress(fmt.Sprintf("Making %s: picture %d of %d", file, number, count)) }
	}
	return pictures
}

// PictureError is the error of a file whose pictures could not be prepared. It is no fault of ours.
type PictureError struct{ Problems diag.List }

func (e *PictureError) Error() string { return e.Problems[0].String() }

// withSoundPictures makes a file fail if a picture turns out not to decode. A draft has a grey box in its place.
func (l *Layout) withSoundPictures(file File, isDraft bool) func(io.Writer) error {
	return func(to io.Writer) error {
		err := file.Write(to)
		if short, ok := errors.AsType[*imaging.MemoryError](err); ok {
			return &PictureError{diag.List{diag.Errorf(picture.CodeMemory, diag.Span{}, "a picture in %s cannot be prepared: %v", file.Path, short).
				Hintf("ask for fewer pixels under [pictures] in zine.toml")}}
		}
		if faults := l.PictureFaults(); faults != nil && !isDraft {
			return &PictureError{faults}
		}
		return err
	}
}
