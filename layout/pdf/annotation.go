package pdf

import (
	"cmp"

	"zinedeck/layout/frame"
)

// annotate writes a page's links and fields.
func (w *writer) annotate(p *page) (annotations []ref) {
	w.form.choices = nil
	for i := range p.marks {
		m := &p.marks[i]
		var self ref
		var value code
		switch item := m.item.(type) {
		case *frame.Link:
			value = w.link(item, p.box(m.transform.Bounds(item.Rect)))
		case *frame.Field:
			self = w.file.reserve()
			value = w.widget(self, item, m.transform, p)
		}
		if value == nil {
			continue
		}
		if w.Tagged {
			m.key = w.tree.newKey(0)
			value = value.raw("/StructParent ").integer(m.key)
		}
		m.annotation = self
		if self == 0 {
			m.annotation = w.file.reserve()
		}
		w.file.set(m.annotation, value.raw(">>"))
		annotations = append(annotations, m.annotation)
	}
	return annotations
}

// link leaves its dictionary open. It returns nil for a link to an anchor that this
// document lacks, as when a page is placed on a printer's sheet.
func (w *writer) link(l *frame.Link, box []float64) code {
	out := code("<</Type/Annot/Subtype/Link/F 4/Border[0 0 0]/Rect").array(box...).
		raw("/Contents").text(cmp.Or(l.Description, l.URL, l.Anchor))
	if l.URL != "" {
		return out.raw("/A<</S/URI/URI").bytes(asciiURL(l.URL)).raw(">>")
	}
	destination, found := w.destinations[l.Anchor]
	if !found {
		return nil
	}
	return out.raw("/Dest").raw(destination)
}

// asciiURL percent-encodes what a PDF's addresses may not hold.
func asciiURL(url string) string {
	const digits = "0123456789ABCDEF"
	var out []byte
	for i := range len(url) {
		if b := url[i]; b <= ' ' || b > '~' {
			out = append(out, '%', digits[b>>4], digits[b&15])
		} else {
			out = append(out, b)
		}
	}
	return string(out)
}
