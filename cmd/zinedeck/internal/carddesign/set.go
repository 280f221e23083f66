package carddesign

import (
	"slices"
	"strconv"
	"strings"

	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/impose"
	"zinedeck/layout/names"
	"zinedeck/layout/paper"
)

// sizes are those that the form offers by name.
func sizes() (all []Option) {
	for name := range strings.FieldsSeq("poker bridge tarot euro mini mini-american mini-euro square large-square business large index-3x5 index-4x6 index-a6 index-a7 a6 a5 half-letter a4 letter") {
		size, _ := paper.Parse(name) // It is one of the list's.
		all = append(all, Option{name, names.Capitalised(strings.ReplaceAll(name, "-", " ")) + ", " + impose.SizeName(size.Size)})
	}
	return append(all, Option{"round", "Round, 2.5 in across"})
}

// more is the fold of the controls that few designers need.
const more = "More"

func folded(fields ...Field) []Field {
	for i := range fields {
		fields[i].Fold = more
	}
	return fields
}

func (m formMaker) setFields() []Field {
	size := m.field("size", "Size", Choice, sizes()...)
	if size.Value == "" {
		size.Value, size.Options = "poker", sizes()
	}
	fields := []Field{m.field("title", "Title", Line), size, m.copiesField()}
	if m.isPlayingCards() {
		fields = append(fields, m.field("cards", "Which cards", Choice, options("all", "All 52", "red", "The red ones", "black", "The black ones",
			"hearts", "Hearts", "diamonds", "Diamonds", "clubs", "Clubs", "spades", "Spades")...))
	}
	if len(m.project.CardFiles) > 1 {
		fields = append(fields, m.placeField())
	}
	ownSize := m.field("size", "Another size, as in 60 x 90 mm", Line)
	ownSize.ID, ownSize.what = "size/own", size.what
	if slices.ContainsFunc(sizes(), func(o Option) bool { return o.Value == ownSize.Value }) {
		ownSize.Value = ""
	}
	return append(fields, folded(ownSize, m.field("margin", "Room inside the edge, as in 5mm", Line),
		m.field("text.size", "Usual size of words, in points", Line), m.field("box", "With a tuck box", Tick))...)
}

func (m formMaker) copiesField() Field {
	counts := options("", "One")
	for _, n := range []int{2, 3, 4, 5, 6, 8, 10, 12, 20} {
		counts = append(counts, Option{strconv.Itoa(n), strconv.Itoa(n)})
	}
	for _, c := range m.columnsAt("") {
		isOther := func(cell string) bool { return len(m.project.Facts.Numbers(cell)) != 1 }
		if c.index > 0 && !c.isPictures && !slices.ContainsFunc(c.cells, isOther) {
			counts = append(counts, Option{c.value, "As the column " + c.label + " says"})
		}
	}
	return m.field("copies", "How many of each", Choice, counts...)
}

func (m formMaker) placeField() Field {
	isThis := func(file project.CardFile) bool { return file.Name == m.name }
	f := Field{ID: "order", Label: "Place among the sets", Control: Choice, Options: options("1", "First"), what: "moving the set"}
	f.Value = strconv.Itoa(slices.IndexFunc(m.project.CardFiles, isThis) + 1)
	for i, other := range slices.DeleteFunc(slices.Clone(m.project.CardFiles), isThis) {
		f.Options = append(f.Options, Option{strconv.Itoa(i + 2), "After " + other.Template.Title()})
	}
	f.set = func(value string) {
		m.result.Place, _ = strconv.Atoi(value) // Anything else moves nothing.
	}
	return f
}

func (m formMaker) columnFields() (fields []Field) {
	shown := m.shownColumns()
	for _, c := range m.columnsAt("") {
		if !c.canShow() {
			continue
		}
		f := Field{ID: "column/" + strings.Trim(c.value, "{}"), Label: c.label, Control: Tick, what: "showing " + quoted(c.name())}
		f.set = func(string) { m.add("front", c.settings()...) }
		if slices.Contains(shown, c.column) {
			f.Value, f.what = "true", "hiding "+quoted(c.name())
			f.set = func(string) { m.hide(c.column) }
		}
		fields = append(fields, f)
	}
	return fields
}

// backFields start the back afresh, and say how it is printed.
func (m formMaker) backFields() []Field {
	afresh := func(id, label string, control Control, fill func(value string)) Field {
		return Field{ID: "back/" + id, Label: label, Control: control, what: "the change to the back", set: func(value string) {
			m.keepError(m.doc.Remove("back"))
			fill(value)
			// Whoever makes a back expects to print it.
			if m.doc.Has("back") && !m.doc.Has("sheet.sides") {
				m.keepError(m.doc.SetText("sheet.sides", "duplex"))
			}
		}}
	}
	color := "secondary"
	if ground, found := m.groundOf("back"); found {
		color = m.value(ground)
	}
	return []Field{
		afresh("none", "No back", Button, func(string) {}),
		afresh("color", "A plain colour", Button, func(string) { m.add("back", text("ground", color)) }),
		afresh("title", "The game’s title", Button, func(string) {
			m.add("back", text("ground", color))
			m.add("back", backTitle...)
		}),
		afresh("picture", "A picture", Picture, func(name string) { m.add("back", text("ground", EscapeBraces(name))) }),
		m.field("sheet.sides", "When printing at home", Choice, options("", "As chosen under Download", "fronts", "Leave the backs out",
			"duplex", "Print on both sides", "gutter-fold", "Print beside the fronts, to fold")...),
	}
}

var backTitle = []setting{
	text("text", "{title}"), text("font", "display"), number("size", 22), number("min-size", 8),
	text("align", "center"), text("height", "fill"), text("valign", "middle"),
}
