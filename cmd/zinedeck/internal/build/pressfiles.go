package build

import (
	"fmt"
	"io"
	"path"
	"sync"

	"zinedeck/layout/diag"
	"zinedeck/layout/frame"
	"zinedeck/layout/impose"
	"zinedeck/layout/pdf"
	"zinedeck/layout/press"
)

// files returns a piece's one file, or in spot inks a file for each and the proof.
func (p prepress) files(job *press.Job, piece press.Piece, dir string) []File {
	vendor := job.Vendor
	file := func(name, note string, document func() *frame.Document, options pdf.Options) File {
		options.Pictures = p.pictures(path.Join(dir, name), p.qualities().forPress(vendor))
		return File{
			Path: path.Join(dir, name), Set: piece.Set, Note: note,
			Write: func(to io.Writer) error { return pdf.Stream(to, document(), options) },
		}
	}
	if vendor.Standard != press.SpotInks {
		note := diag.Count(len(piece.Pages), "page") + ", " + vendor.Standard.String()
		return []File{file(piece.File, note, func() *frame.Document { return job.Document(piece) }, pdf.Options{Press: pressOptions(job, piece)})}
	}
	var files []File
	sheets := job.Gang(piece)
	separation := sync.OnceValue(func() *press.Separation { return job.Separate(piece) })
	for _, ink := range job.Spots.Names() {
		note := fmt.Sprintf("%s ink: %s of %s", ink, diag.Count(sheets.Count(), "sheet"), impose.PaperName(job.Sheet()))
		options := pdf.Options{Press: &pdf.Press{Plate: true}, NoScaling: true, Duplex: duplexMode(sheets.Edge)}
		files = append(files, file(piece.FileFor(ink), note, func() *frame.Document { return separation().Plate(ink) }, options))
	}
	return append(files, file(piece.FileFor(press.ProofName), "how it will look", func() *frame.Document { return separation().Proof() }, pdf.Options{}))
}

func pressOptions(job *press.Job, piece press.Piece) *pdf.Press {
	vendor := job.Vendor
	options := &pdf.Press{Slug: vendor.Slug(), NoSpineBleed: piece.Kind == press.Zine && !vendor.Zine.SpineBleed}
	options.Version = map[press.Standard]pdf.XVersion{press.X1a2003: pdf.X1a2003, press.X1a2001: pdf.X1a2001, press.X4: pdf.X4, press.SRGB: pdf.NoX}[vendor.Standard]
	if profile := job.Profile; profile != nil {
		options.Profile, options.Condition, options.Info = profile.Data, profile.Condition, profile.Name
	}
	return options
}
