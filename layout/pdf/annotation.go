package pdf

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

// annotate writes a page's links and fields.
func (w *writer) annotate(p *page) (annotations []ref) {
	for i := range p.marks {
		m := &p.marks[i]
		var value code
		switch item := m.item.(type) {
		case *frame.Link:
			value = w.link(item, p.box(m.transform.Bounds(item.Rect)))
		case *frame.Field:
			value = w.field(item, m.transform, p)
		}
		if value == nil {
			continue
		}
		if w.Tagged {
			m.key = w.tree.newKey(0)
			value = value.raw("/StructParent ").integer(m.key)
		}
		m.annotation = w.file.add(value.raw(">>"))
		annotations = append(annotations, m.annotation)
		if _, isField := m.item.(*frame.Field); isField {
			w.fields = append(w.fields, m.annotation)
		}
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

// field leaves its dictionary open. It has no border, ground or mark, so it prints nothing until it is filled in.
func (w *writer) field(f *frame.Field, transform geom.Matrix, p *page) code {
	label := cmp.Or(strings.TrimSpace(f.Label), "Field")
	// Fields of one name share a value, and a full stop would make a name a path.
	name := strings.ReplaceAll(label, ".", "") + " " + strconv.Itoa(len(w.fields)+1)
	quarterTurns := int(math.Round(math.Atan2(-transform.B, transform.A)/(math.Pi/2))+4) % 4
	out := code("<</Type/Annot/Subtype/Widget/F 4/P ").ref(p.ref()).raw("/Rect").array(p.box(transform.Bounds(f.Rect))...).
		raw("/T").text(name).raw("/TU").text(label).raw("/MK<</R ").integer(90 * quarterTurns)
	if w.blankLook == 0 {
		w.blankLook = w.file.addStream(code(lookEntries), nil)
	}
	if f.Kind == frame.TickField {
		if w.tickedLook == 0 {
			w.tickedLook = w.file.addStream(code(lookEntries), []byte("0 G 1.3 w 1 J 1 j 2 5 m 4.2 2.6 l 8.2 7.8 l S"))
		}
		return out.raw("/CA(4)>>/FT/Btn/V/Off/AS/Off/DA(/ZaDb 0 Tf 0 g)/AP<</N<</Off ").ref(w.blankLook).
			raw("/Yes ").ref(w.tickedLook).raw(">>>>")
	}
	const largestSize, multiline = 10, 1 << 12
	size := min(0.75*f.Rect.H.Points()*transform.Magnification(), largestSize)
	out = out.raw(">>/FT/Tx/DA(/Helv ").numbers(hundredths(size)).raw("Tf 0 g)/AP<</N ").ref(w.blankLook).raw(">>")
	if f.Kind == frame.MultilineField {
		out = out.raw("/Ff ").integer(multiline)
	}
	return out
}

// lookEntries describes a field's appearance, which a viewer stretches over the field.
const lookEntries = "/Type/XObject/Subtype/Form/BBox[0 0 10 10]/Resources<<>>"

// acroForm is the catalogue's entry for the fields. They are typed in with fonts that every
// viewer has, because a subset holds only the letters that the page uses.
func (w *writer) acroForm(out code) code {
	if len(w.fields) == 0 {
		return out
	}
	helvetica := w.file.add(code("<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>"))
	dingbats := w.file.add(code("<</Type/Font/Subtype/Type1/BaseFont/ZapfDingbats>>"))
	out = out.raw("/AcroForm<</DA(/Helv 10 Tf 0 g)/DR<</Font<</Helv ").ref(helvetica).raw("/ZaDb ").ref(dingbats).raw(">>>>/Fields[")
	for _, field := range w.fields {
		out = out.ref(field)
	}
	return out.raw("]>>")
}
