package carddesign

import (
	"fmt"
	"slices"
	"strings"

	"zinedeck/layout/diag"
	"zinedeck/layout/names"
)

// themeColors are named as in the form of the game's settings.
var themeColors = options("accent", "As the game’s titles", "secondary", "As the game’s headings", "text", "As the game’s text",
	"deep", "As the game’s cover", "tint", "As the game’s stripes", "wash", "As the game’s notes", "highlight", "As the game’s marked words",
	"paper", "As the paper", "red", "Red", "black", "Black")

// swatch is "" for what is no one colour.
func (r reading) swatch(name string) string {
	if r.project.Theme == nil {
		return ""
	}
	color, err := r.project.Theme.Color(name)
	if err != nil {
		return ""
	}
	return color.Hex()
}

// colorOptions are those of a part. Unset names the choice of none.
func (m formMaker) colorOptions(p part, unset string) []Option {
	all := slices.Concat(options("", unset), themeColors)
	if m.isDeck() {
		all = append(all, Option{"suit", "As the card’s suit"})
	}
	for _, c := range m.columnsAt(p) {
		if !c.isPictures && c.isShort {
			all = append(all, Option{c.value, "By the column " + c.label})
		}
	}
	return all
}

func (m formMaker) colorField(p part, key, label, unset string) Field {
	f := m.field(p.key(key), label, Color, m.colorOptions(p, unset)...)
	f.Swatch = m.swatch(f.Value)
	return f
}

// groundOf finds the colour behind a whole face.
func (r reading) groundOf(face string) (part, bool) {
	for _, p := range r.partsIn(face) {
		if r.kindOf(p) == "ground" && !r.isPicture(p) && !r.doc.Has(p.key("when")) {
			return p, true
		}
	}
	return "", false
}

func (m formMaker) groundField(face, label string) Field {
	ground, found := m.groundOf(face)
	f := Field{ID: face + "/ground", Label: label, Control: Color, Options: m.colorOptions("", "None"), what: "the change to " + quoted(label)}
	if found {
		f.Value = m.value(ground)
		f.Swatch = m.swatch(f.Value)
	}
	f.set = func(value string) {
		switch {
		case found && value == "":
			m.remove(ground)
		case found:
			m.write(ground.key("ground"), value)
		case value != "":
			// Words choose between dark and light by the ground that comes before them.
			m.insert(face, 0, text("ground", value))
		}
	}
	return m.offeringValue(f)
}

// colorUse is one colour of the file, with the settings that have it and the parts that they are of.
type colorUse struct {
	value        string
	paths, parts []string
}

func (r reading) colorUses() (uses []*colorUse) {
	note := func(path, name string) {
		value := r.doc.Text(path)
		if value == "" {
			return
		}
		i := slices.IndexFunc(uses, func(use *colorUse) bool { return use.value == value })
		if i < 0 {
			i = len(uses)
			uses = append(uses, &colorUse{value: value})
		}
		uses[i].paths = append(uses[i].paths, path)
		if !slices.Contains(uses[i].parts, name) {
			uses[i].parts = append(uses[i].parts, name)
		}
	}
	for _, p := range r.allIn(r.faces()...) {
		note(p.key("color"), quoted(r.shortName(p)))
		note(p.key("fill"), "behind "+quoted(r.shortName(p)))
		note(p.key("border"), "around "+quoted(r.shortName(p)))
	}
	note("styles.label.color", "labels")
	return uses
}

// colorFields have the grounds, each colour that the parts use, and what each value of a column means as a colour.
func (m formMaker) colorFields() []Field {
	fields := []Field{m.groundField("front", "Behind the front"), m.groundField("back", "Behind the back"), m.colorField("text", "color", "Words", "Dark or light, to suit")}
	written := []string{fields[0].Value, fields[1].Value, fields[2].Value}
	for _, use := range m.colorUses() {
		written = append(written, use.value)
		const mostNamed = 3
		if len(use.parts) > mostNamed+1 {
			use.parts = append(use.parts[:mostNamed], fmt.Sprintf("%d more", len(use.parts)-mostNamed))
		}
		f := m.colorField("", "", names.Capitalised(diag.Join(use.parts, "and")), "The usual")
		f.what = "the change of colour"
		f.ID = "color/" + use.paths[0]
		f.Value = use.value
		f.Swatch = m.swatch(use.value)
		f.set = func(value string) {
			for _, path := range use.paths {
				m.write(path, value)
			}
		}
		fields = append(fields, m.offeringValue(f))
	}
	var done []column
	for _, value := range written {
		if c, isColumn := m.columnOf(value); isColumn && !slices.Contains(done, c) {
			done = append(done, c)
			fields = append(fields, m.valueColors(c)...)
		}
	}
	return fields
}

// mostValueColors is as many pickers as a person would use. The table has the rest.
const mostValueColors = 120

// valueColors has a picker for each word of a column, such as each kind of card. If it holds colours themselves, each row has one.
func (m formMaker) valueColors(c column) (fields []Field) {
	isHex := func(cell string) bool { return strings.HasPrefix(cell, "#") }
	hasWords := m.shows(c) || c.filled() != nil && !slices.ContainsFunc(c.filled(), isHex)
	for i := range c.table.Rows[:min(len(c.table.Rows), mostValueColors)] {
		row := &c.table.Rows[i]
		words := wordsOf(row.Cell(c.index))
		f := Field{Label: row.Key, Control: Color, Swatch: m.swatch(words), Fold: "Colours of " + c.name()}
		f.set = func(value string) {
			m.result.Cells = []Cell{{Table: c.table, Row: row, Heading: c.heading(), Words: value}}
		}
		if hasWords {
			f.Label = words
			f.set = func(value string) { m.result.Color = &NamedColor{strings.ToLower(words), value} }
		}
		f.ID = "colors/" + c.name() + "/" + names.Fold(f.Label)
		f.Value = f.Swatch
		f.what = "the change to the colour of " + quoted(f.Label)
		if f.Label != "" && !slices.ContainsFunc(fields, func(other Field) bool { return other.ID == f.ID }) {
			fields = append(fields, f)
		}
	}
	return fields
}
