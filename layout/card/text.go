package card

import (
	"math"
	"slices"

	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/typeset"
)

// textPart is words, which shrink to fit.
type textPart struct {
	phrase *phrase
	valign valign
}

func (p *parser) text(el *element, spec *elementSpec, at scope) part {
	el.role, el.tagged = frame.RoleParagraph, true
	return &textPart{p.printedPhrase(spec.Text, at.key("text")), p.valign(spec, at, top)}
}

// boldWeight is on the scale of CSS and OpenType.
const boldWeight = 700

// label makes the small heading of a list item, writing line, frame or row of boxes.
// The style called "label" applies unless the element names another.
func (p *parser) label(text, key string, spec *elementSpec, at scope) *element {
	s := at.style
	_, hasLabelStyle := p.styles["label"]
	switch {
	case p.keys.Has(at.key("label-style")):
		s = p.named(s, spec.LabelStyle, at.key("label-style"))
	case hasLabelStyle:
		s = p.named(s, "label", key)
	default:
		s.weight = boldWeight
	}
	return &element{part: &textPart{phrase: p.printedPhrase(text, key)}, source: p.keys.At(key), style: s, role: frame.RoleParagraph, tagged: true}
}

type textBody struct {
	*textPart
	*passage
	element *element
	answers []answer
	// allowed is the most lines that the rest of the card leaves room for; 0 is any number.
	allowed int

	// As last measured: all the lines, how many of them fit, and their width and leading.
	lines          []typeset.Line
	shown          int
	width, leading geom.Length
	// area is where it was drawn.
	area geom.Rect
}

func (t *textPart) build(b *builder, el *element, s subject) body {
	text := &textBody{textPart: t, element: el, answers: b.asker.answers(t.phrase, s)}
	text.passage = b.passage(el, t.phrase, text.answers, b.color(el.style.color, s))
	if text.isNote {
		// Its lookups only name the note, so no cell is to blame for its length.
		text.answers = nil
	}
	b.face.texts = append(b.face.texts, text)
	return text
}

// firstStep is the largest size that the face's squeeze allows even to a single line.
func (t *textBody) firstStep(f *face) int { return min(max(f.squeeze-steps, 0), t.lastStep()) }

func (t *textBody) widths(f *face) (least, most geom.Length) {
	if len(t.words) == 0 {
		return 0, 0
	}
	step := t.firstStep(f)
	least, most = t.paragraph(f.layouter, step).Widths()
	if t.from.maxLines == 1 {
		least = most
	}
	// Rounded up, as widths do not scale exactly.
	return min(least.Scale(t.from.least().In(t.size(step)))+geom.Pt/10, most), most
}

func (t *textBody) measure(f *face, width geom.Length) geom.Length {
	step, last := t.firstStep(f), t.lastStep()
	t.width = width
	if !t.setAt(f, step) {
		// The least size goes first, to spare hopeless text the sizes between.
		if !t.setAt(f, last) {
			step = last
		}
		for !t.setAt(f, step) && step < last {
			step++
		}
	}
	for len(t.lines) > 1 && step < min(f.squeeze, last) {
		step++
		t.setAt(f, step)
	}
	if t.allowed > 0 {
		t.shown = min(t.shown, t.allowed)
	}
	if len(t.lines) == 0 && t.phrase.showsEdition() {
		return t.leading // Giving the game an edition must not move anything.
	}
	return t.height()
}

// setAt sets the text at one size, and reports whether it keeps within its own limits.
func (t *textBody) setAt(f *face, step int) bool {
	t.lines, t.leading = t.set(f.layouter, setAs{step, t.width, f.flushLists}), t.passage.leading(step)
	t.shown = len(t.lines)
	if t.from.maxLines > 0 {
		t.shown = min(t.shown, t.from.maxLines)
	}
	room := geom.Length(math.MaxInt64)
	if height, fixed := t.element.height.fixed(f.inner.H); fixed {
		room = height - t.element.padding.down()
		t.shown = min(t.shown, max(int(room/t.leading), 1))
	}
	return t.shown == len(t.lines) && t.height() <= room && !t.cutsWord()
}

func (t *textBody) cutsWord() bool {
	return slices.ContainsFunc(t.lines, func(line typeset.Line) bool { return line.Cut })
}

func (t *textBody) height() (height geom.Length) {
	for _, line := range t.lines[:t.shown] {
		height += line.Height
	}
	return height
}

func (t *textBody) draw(f *face, area geom.Rect, tag *frame.Tag) {
	t.area = area
	if t.shown == 0 {
		return
	}
	items := t.lines[0].Items
	if t.shown > 1 {
		items, _ = typeset.Stack(t.lines[:t.shown], 0, 0)
	}
	group := frame.Move(area.X, area.Y+t.valign.drop(area.H-t.height()), items...)
	group.Meta = frame.Meta{Source: t.element.source, Tag: tag}
	group.KeepsColors = t.element.style.color != nil
	// A stamp is never a reason to reprint, so words from a table must not be part of one.
	if t.phrase.showsEdition() && !slices.ContainsFunc(t.answers, func(a answer) bool { return a.Row != nil }) {
		group.Purpose = frame.Stamp
	}
	f.items = append(f.items, group)
}
