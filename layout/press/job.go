package press

import (
	"image"
	"sync"

	"zinedeck/layout/font"
	"zinedeck/layout/frame"
	"zinedeck/layout/imaging"
	"zinedeck/layout/impose"
	"zinedeck/layout/ink"
	"zinedeck/layout/parallel"
)

// Job is the press files of one project for one vendor. Once its fields are set it is safe for concurrent use.
type Job struct {
	Vendor   *Vendor
	Settings Settings
	Info     frame.Info
	Edition  string
	// Profile is nil unless the vendor takes CMYK, and Inks is nil if it takes sRGB.
	Profile *ink.Profile
	Inks    *ink.Separator
	// Spots must be set if the vendor takes spot inks. Otherwise it may be nil, and says only whether the inside is black.
	Spots *SpotPlan
	// Home is the designer's own paper and fold, which guide those of sheets that we impose.
	Home impose.Settings
	// SlugFace sets the slug line, if the vendor wants crop marks or spot inks.
	SlugFace *font.Face
	// Pictures, if set, makes the bitmaps of a Document deferred, and keeps what is made of them.
	// Otherwise they have their pixels, and Store and Progress serve. All three may be nil.
	Pictures imaging.Store
	Store    Store
	// Progress is told of each picture that has to be converted, by the place where it stands.
	Progress func(at string)

	// delivered maps a key to a func() *frame.Bitmap that does the work once.
	delivered sync.Map
	// LowInk says that the pages are line art, for the ticket to mention.
	LowInk bool
	// WarnOfMixedType lists the pieces whose small type preflight holds to one process ink.
	WarnOfMixedType []Kind
}

// Store keeps converted pictures from one build to the next. A key stands for everything that decides the pixels.
type Store interface {
	// Load returns an *image.Gray or an *image.CMYK, or nil.
	Load(key [32]byte) image.Image
	Save(key [32]byte, picture image.Image)
}

// Document returns a piece's pages as they go into its PDF.
func (j *Job) Document(piece Piece) *frame.Document {
	var distinct []*frame.Page
	var converters []converter
	inColor, inOneInk := j.inColor(), sync.OnceValue(j.inOneInk)
	places := map[*frame.Page]int{}
	for i, page := range piece.Pages {
		if _, seen := places[page]; !seen {
			places[page] = len(distinct)
			convert := inColor
			if j.IsOneInk(piece, i) {
				convert = inOneInk()
			}
			distinct, converters = append(distinct, page), append(converters, convert)
		}
	}
	parallel.Each(len(distinct), func(i int) {
		page := distinct[i]
		converted := &frame.Page{Size: page.Size, Bleed: j.Vendor.Bleed, Label: page.Label, Source: page.Source}
		converted.Items = converters[i](page)
		distinct[i] = converted
	})

	document := &frame.Document{Info: j.Info}
	if piece.Kind == Cards {
		document.Info.Title += ": " + piece.Title
	}
	for i, page := range piece.Pages {
		page = distinct[places[page]]
		if j.Vendor.CropMarks {
			page = withMarks(page, piece.foldsOn(i), slugLine(piece, i, j.Edition), j.SlugFace)
		}
		document.Pages = append(document.Pages, page)
	}
	return document
}
