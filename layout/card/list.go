package card

import (
	"zinedeck/layout/diag"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

const labelGap = 5 * geom.Pt

// listPart is labels in a column, each with its value beside it.
type listPart struct {
	labels, values []*element
	gap            geom.Length
	valign         valign
}

func (p *parser) list(el *element, spec *elementSpec, at scope) part {
	list := &listPart{gap: p.length(spec.Gap, at.key("gap"), 0), valign: p.valign(spec, at, top)}
	el.role, el.tagged = frame.RoleTable, true
	el.width.fills()
	for i, pair := range spec.List {
		key := index(at.key("list"), i)
		if !p.withinLimits(scope{path: key}) {
			break
		}
		if len(pair) != 2 {
			p.problems.Add(diag.Errorf(codeBadElement, p.keys.At(key), "each item of a list is a label and a value, and this has %s", diag.Count(len(pair), "piece")).
				Hintf(`write it as ["Label", "Value"]`))
			continue
		}
		label := p.label(pair[0], key, spec, at)
		label.role = frame.RoleRowHeader
		value := &element{part: &textPart{phrase: p.printedPhrase(pair[1], index(key, 1))}, source: label.source, style: at.style, role: frame.RoleCell, tagged: true}
		list.labels, list.values = append(list.labels, label), append(list.values, value)
	}
	return list
}

// build makes a stack of rows.
func (l *listPart) build(b *builder, el *element, s subject) body {
	stack := &stackBody{stackPart: &stackPart{gap: l.gap, valign: l.valign}}
	line := &element{source: el.source, role: frame.RoleRow, tagged: true}
	var widest geom.Length
	items := make([]*listItem, len(l.labels))
	for i := range items {
		items[i] = &listItem{label: b.box(l.labels[i], s), value: b.box(l.values[i], s)}
		_, width := items[i].label.widths(b.face)
		widest = max(widest, width)
		stack.boxes = append(stack.boxes, &box{element: line, body: items[i]})
	}
	for _, item := range items {
		item.column = widest
	}
	return stack
}

type listItem struct {
	label, value *box
	// column is the width of the list's widest label.
	column geom.Length
}

func (item *listItem) widths(f *face) (least, most geom.Length) {
	least, most = item.value.widths(f)
	return item.column + labelGap + least, item.column + labelGap + most
}

func (item *listItem) measure(f *face, width geom.Length) geom.Length {
	column := min(item.column, width/2)
	item.label.measure(f, column)
	item.value.measure(f, max(width-column-labelGap, 0))
	return max(item.drop(item.label)+item.label.measured.H, item.drop(item.value)+item.value.measured.H)
}

// drop is how far the label or the value moves down to share the other's baseline.
func (item *listItem) drop(b *box) geom.Length {
	return max(item.label.baseline(), item.value.baseline()) - b.baseline()
}

func (item *listItem) draw(f *face, area geom.Rect, tag *frame.Tag) {
	label, value := item.label.measured, item.value.measured
	item.label.draw(f, geom.Rect{X: area.X, Y: area.Y + item.drop(item.label), W: label.W, H: label.H}, tag)
	item.value.draw(f, geom.Rect{X: area.Right() - value.W, Y: area.Y + item.drop(item.value), W: value.W, H: value.H}, tag)
}
