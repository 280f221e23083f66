// Package pdf writes frames as PDF files.
//
// fpdf is the pen: it makes the document and its pages, and draws paths and transforms.
// A finishing step splits its output into objects, adds what fpdf lacks (shaped text,
// press colour, structure, forms) and joins them again. Write has three phases:
//
//	survey   walk the pages once, to number glyphs, images and repeated groups
//	draw     pages, repeated groups and fonts, side by side
//	finish   annotations, structure, catalogue; images as they are written; cross-references
package pdf

import (
	"bytes"
	"errors"
	"fmt"
	"io"

	"zinedeck/layout/frame"
	"zinedeck/layout/parallel"
)

// Options says what kind of PDF to write. The zero value is a plain one for the screen.
type Options struct {
	// Tagged adds the logical structure of PDF/UA-1. A press file has none.
	Tagged bool
	// Duplex and NoScaling preset the viewer's print dialog.
	Duplex    Duplex
	NoScaling bool
	// Facing opens the document as spreads, with the first page alone on the right.
	Facing bool
	// Press, if set, adds bleed, paints inks, and leaves out links and fields.
	Press *Press
	// Pictures, if nil, keeps every pixel that shows, without loss.
	Pictures *Pictures
}

// Duplex is how the sheets are to be printed.
type Duplex uint8

// The duplex modes.
const (
	NoPreference Duplex = iota
	Simplex
	LongEdge
	ShortEdge
)

// writer holds what the pages of one document share. While they are drawn it is only read.
type writer struct {
	Options
	document *frame.Document
	file     *file

	fonts  fontSet
	images imageSet
	shared sharedSet
	twins  twinSet
	pages  []*page

	// The rest serves the last phase.
	tree         structure
	destinations map[string]string
	form         acroForm
}

// Write returns the document as a PDF. The same input gives the same bytes. It is safe for concurrent use.
// A build uses Stream, so as not to hold the whole file.
func Write(d *frame.Document, o Options) ([]byte, error) {
	var whole bytes.Buffer
	if err := Stream(&whole, d, o); err != nil {
		return nil, err
	}
	return whole.Bytes(), nil
}

// Stream is Write for a file that may be too large to hold. After an error, what it wrote is no PDF.
func Stream(to io.Writer, d *frame.Document, o Options) error {
	if len(d.Pages) == 0 {
		return errors.New("a PDF needs at least one page")
	}
	if err := o.Press.check(); err != nil {
		return err
	}
	o.Tagged = o.Tagged && o.Press == nil
	w := &writer{Options: o, document: d}
	for i, p := range d.Pages {
		w.pages = append(w.pages, newPage(i, p, o.Press))
	}
	var err error
	if w.file, err = w.skeleton(); err != nil {
		return err
	}
	for _, p := range w.pages {
		w.survey(p.Items, pointsPerUnit)
	}
	if err := w.draw(); err != nil {
		return err
	}
	w.finish()
	return w.file.join(to, w.version(), w.writeImages)
}

// draw fills the objects that the survey reserved. Each job writes only its own.
func (w *writer) draw() error {
	var jobs []func() error
	for _, repeated := range w.shared.list {
		jobs = append(jobs, func() error { return w.drawShared(repeated) })
	}
	for _, p := range w.pages {
		jobs = append(jobs, func() error {
			if err := w.drawPage(p); err != nil {
				return fmt.Errorf("page %d: %w", p.index+1, err)
			}
			return nil
		})
	}
	for _, font := range w.fonts.list {
		jobs = append(jobs, func() error { return font.embed(w.file) })
	}
	failures := make([]error, len(jobs))
	parallel.Each(len(jobs), func(i int) { failures[i] = jobs[i]() })
	for _, err := range failures {
		if err != nil {
			return err
		}
	}
	return nil
}

func (w *writer) finish() {
	w.tree.begin(w.file, w.pages)
	for _, repeated := range w.shared.list {
		w.finishForm(repeated.form)
	}
	w.destinations = w.findDestinations()
	for _, p := range w.pages {
		w.finishPage(p, w.resources(p.content), w.annotate(p))
		if w.Tagged {
			w.tree.addPage(p)
		}
	}
	w.finishCatalog()
}

func (w *writer) version() string {
	switch {
	case w.Press == nil:
		return "1.7"
	case w.Press.Version == X1a2001, w.Press.Plate:
		return "1.3"
	case w.Press.isX4():
		return "1.6"
	default:
		return "1.4"
	}
}
