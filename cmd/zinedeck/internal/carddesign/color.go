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
func (d *Design) swatch(name string) string {
	if d.project.Theme == nil {
		return ""
	}
	color, err := d.project.Theme.Color(name)
	if err != nil {
		return ""
	}
	return fmt.Sprintf("#%02x%02x%02x", color.R, color.G, color.B)
}

// colorOptions are those of a part. Unset names the choice of none.
func (d *Design) colorOptions(p part, unset string) []Option {
	all := slices.Concat(options("", unset), themeColors)
	if d.isDeck() {
		all = append(all, Option{"suit", "As the card’s suit"})
	}
	for _, c := range d.columnsAt(p) {
		if !c.isPictures && c.isShort {
			all = append(all, Option{c.value, "By the column " + c.label})
		}
	}
	return all
}

func (d *Design) colorField(p part, key, label, unset string) Field {
	f := d.field(p.key(key), label, Color, d.colorOptions(p, unset)...)
	f.Swatch = d.swatch(f.Value)
	return f
}

// groundOf finds the colour behind a whole face.
func (d *Design) groundOf(face string) (part, bool) {
	for _, p := range d.partsIn(face) {
		if d.kindOf(p) == "ground" && !d.isPicture(p) && !d.doc.Has(p.key("when")) {
			return p, true
		}
	}
	return "", false
}

func (d *Design) groundField(face, label string) Field {
	ground, found := d.groundOf(face)
	f := Field{ID: face + "/ground", Label: label, Control: Color, Options: d.colorOptions("", "None"), what: "the change to " + quoted(label)}
	if found {
		f.Value = d.value(ground)
		f.Swatch = d.swatch(f.Value)
	}
	f.set = func(value string) {
		switch {
		case found && value == "":
			d.remove(ground)
		case found:
			d.write(ground.key("ground"), value)
		case value != "":
			// Words choose between dark and light by the ground that comes before them.
			d.insert(face, 0, text("ground", value))
		}
	}
	return d.offeringValue(f)
}

// colorUse is one colour of the file, with the settings that have it and the parts that they are of.
type colorUse struct {
	value        string
	paths, parts []string
}

func (d *Design) colorUses() (uses []*colorUse) {
	note := func(path, name string) {
		value := d.doc.Text(path)
		if value == "" {
			return
		}
		i := slices.IndexFunc(uses, func(use *colorUse) bool { return use.value == value })
		if i < 0 {
			i, uses = len(uses), append(uses, &colorUse{value: value})
		}
		uses[i].paths = append(uses[i].paths, path)
		if !slices.Contains(uses[i].parts, name) {
			uses[i].parts = append(uses[i].parts, name)
		}
	}
	for _, p := range d.allIn(d.faces()...) {
		note(p.key("color"), quoted(d.shortName(p)))
		note(p.key("fill"), "behind "+quoted(d.shortName(p)))
		note(p.key("border"), "around "+quoted(d.shortName(p)))
	}
	note("styles.label.color", "labels")
	return uses
}

// colorFields have the grounds, each colour that the parts use, and what each value of a column means as a colour.
func (d *Design) colorFields() []Field {
	fields := []Field{d.groundField("front", "Behind the front"), d.groundField("back", "Behind the back"), d.colorField("text", "color", "Words", "Dark or light, to suit")}
	written := []string{fields[0].Value, fields[1].Value, fields[2].Value}
	for _, use := range d.colorUses() {
		written = append(written, use.value)
		const mostNamed = 3
		if len(use.parts) > mostNamed+1 {
			use.parts = append(use.parts[:mostNamed], fmt.Sprintf("%d more", len(use.parts)-mostNamed))
		}
		f := d.colorField("", "", capitalised(diag.Join(use.parts, "and")), "The usual")
		f.what = "the change of colour"
		f.ID, f.Value, f.Swatch = "color/"+use.paths[0], use.value, d.swatch(use.value)
		f.set = func(value string) {
			for _, path := range use.paths {
				d.write(path, value)
			}
		}
		fields = append(fields, d.offeringValue(f))
	}
	var done []column
	for _, value := range written {
		if c, isColumn := d.columnOf(value); isColumn && !slices.Contains(done, c) {
			done, fields = append(done, c), append(fields, d.valueColors(c)...)
		}
	}
	return fields
}

// mostValueColors is as many pickers as a person would use. The table has the rest.
const mostValueColors = 120

// valueColors has a picker for each word of a column, such as each kind of card. If it holds colours themselves, each row has one.
func (d *Design) valueColors(c column) (fields []Field) {
	isValue := func(cell string) bool { return strings.HasPrefix(cell, "#") }
	hasWords := d.shows(c) || c.filled() != nil && !slices.ContainsFunc(c.filled(), isValue)
	for i := range c.table.Rows[:min(len(c.table.Rows), mostValueColors)] {
		row := &c.table.Rows[i]
		words := wordsOf(row.Cell(c.index))
		f := Field{Label: row.Key, Control: Color, Swatch: d.swatch(words), Fold: "Colours of " + c.name()}
		f.set = func(value string) {
			d.result.Cells = []Cell{{Table: c.table, Row: row, Heading: c.heading(), Words: value}}
		}
		if hasWords {
			f.Label = words
			f.set = func(value string) { d.result.Palette = map[string]string{strings.ToLower(words): value} }
		}
		f.ID, f.Value, f.what = "colors/"+c.name()+"/"+names.Fold(f.Label), f.Swatch, "the change to the colour of "+quoted(f.Label)
		if f.Label != "" && !slices.ContainsFunc(fields, func(other Field) bool { return other.ID == f.ID }) {
			fields = append(fields, f)
		}
	}
	return fields
}
