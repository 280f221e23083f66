package pdf

import (
	"bytes"
	"slices"

	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

// pointsPerUnit converts lengths to points.
const pointsPerUnit = 1 / float64(geom.Pt)

// page is a frame's page on its way into the file.
type page struct {
	*frame.Page
	index int
	// media and bleed are measured as the items are, from the top left of the trim.
	media, bleed geom.Rect

	content *content
	// marks lists, in reading order, the page's tagged content, links and fields.
	marks []mark
}

// mark is a place in the reading order.
type mark struct {
	tag *frame.Tag
	// in is the stream that holds marked content number id, or nil.
	in *content
	id int
	// item is a *frame.Link or *frame.Field, or nil, and transform maps it to the page.
	item      frame.Item
	transform geom.Matrix
	// annotation is the item's object, once written, and key its place in the parent tree.
	annotation ref
	key        int
	// box is the part of the page that a figure covers.
	box geom.Rect
}

func newPage(index int, p *frame.Page, press *Press) *page {
	trim := p.Size.Rect()
	if press == nil {
		return &page{Page: p, index: index, media: trim, bleed: trim}
	}
	bleed := trim.Inset(-p.Bleed)
	if press.NoSpineBleed {
		bleed.W -= p.Bleed
		// The first page is a right-hand page, bound at its left.
		if index%2 == 0 {
			bleed.X = 0
		}
	}
	return &page{Page: p, index: index, media: bleed.Inset(-press.Slug), bleed: bleed}
}

// fpdf numbers its pages from 3, each followed by its content.
func (p *page) ref() ref { return ref(3 + 2*p.index) }

// point converts to PDF's coordinates: points, from the bottom left of the media.
func (p *page) point(x, y geom.Length) (float64, float64) {
	return hundredths((x - p.media.X).Points()), hundredths((p.media.Bottom() - y).Points())
}

func (p *page) box(r geom.Rect) []float64 {
	left, bottom := p.point(r.X, r.Bottom())
	right, top := p.point(r.Right(), r.Y)
	return []float64{left, bottom, right, top}
}

func (w *writer) drawPage(p *page) (err error) {
	c := newCanvas(w, p)
	// Marks are large, so the list grows in borrowed memory, and is copied once.
	p.marks = c.scratch.marks[:0]
	c.list(p.Items, place{scale: pointsPerUnit, x: -p.media.X.Points(), y: p.media.Bottom().Points(), page: geom.Identity()})
	c.scratch.marks = p.marks
	p.marks = slices.Clone(p.marks)
	clear(c.scratch.marks)
	p.content, err = c.close()
	return err
}

func (w *writer) finishPage(p *page, resources code, annotations []ref) {
	w.file.setStream(p.ref()+1, code(flate), p.content.data)
	w.file.set(p.ref(), bytes.Replace(w.file.value(p.ref()), []byte("/Resources 2 0 R"), resources, 1))
	var entries code
	if w.Press != nil {
		entries = entries.raw("/BleedBox").array(p.box(p.bleed)...).raw("/TrimBox").array(p.box(p.Size.Rect())...)
	}
	// Without this, some viewers blend in CMYK and dull the whole page.
	if p.content.transparent {
		entries = entries.raw("/Group<</S/Transparency/CS" + w.Press.blendingSpace().name() + ">>")
	}
	if len(annotations) > 0 {
		entries = entries.raw("/Annots[")
		for _, annotation := range annotations {
			entries = entries.ref(annotation)
		}
		entries = entries.raw("]")
	}
	if w.Tagged {
		entries = entries.raw("/Tabs/S")
	}
	w.file.extend(p.ref(), append(entries, p.content.structParents()...))
}
