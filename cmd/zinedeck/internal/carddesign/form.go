package carddesign

import (
	"cmp"
	"slices"

	"zinedeck/layout/table"
)

// Form is a set's design as controls.
type Form struct {
	Title    string    `json:"title"`
	Sections []Section `json:"sections"`
}

// Section is a group of controls under a heading: a face of the card, or what is true of the whole set.
type Section struct {
	ID     string  `json:"id"`
	Title  string  `json:"title"`
	Fields []Field `json:"fields"`
	// Parts is set for a face.
	Parts *List `json:"parts,omitempty"`
}

// List is the parts of a face or a group, or those on top of a part.
type List struct {
	// Title is "" unless the parts lie on top.
	Title string `json:"title"`
	Parts []Part `json:"parts"`
	// Add makes a new last part.
	Add Field `json:"add"`
}

// Part is one part of a face.
type Part struct {
	// ID is its path in the file.
	ID string `json:"id"`
	// Name says what it is, and Detail what it shows.
	Name   string  `json:"name"`
	Detail string  `json:"detail"`
	Fields []Field `json:"fields"`
	Lists  []List  `json:"lists"`
	// Up and Down are nil at the ends of its list.
	Up     *Field `json:"up"`
	Down   *Field `json:"down"`
	Remove Field  `json:"remove"`
}

// Control is how a field is shown.
type Control string

// The controls.
const (
	// Words and a Phrase may hold lookups and marks. Only Words have several lines, and a Line is taken as it is typed.
	Words  Control = "words"
	Phrase Control = "phrase"
	Line   Control = "line"
	// Choice is a list. Color is a list with a picker.
	Choice Control = "choice"
	Color  Control = "color"
	// Tick has the value "true" or "".
	Tick Control = "tick"
	// Picture is a button that asks for a picture, whose name in the project is then the value.
	Picture Control = "picture"
	Button  Control = "button"
)

// Field is one control. Giving it a value is one edit.
type Field struct {
	// ID is unique in its form. For a setting of the file, it is that setting's path.
	ID      string   `json:"id"`
	Label   string   `json:"label"`
	Control Control  `json:"control"`
	Value   string   `json:"value"`
	Options []Option `json:"options,omitempty"`
	// Chips has the lookups that Words or a Phrase has, and those that it could be given.
	Chips []Chip `json:"chips,omitempty"`
	// Swatch is a colour's value, as in "#c8372d", if it has just one.
	Swatch string `json:"swatch,omitempty"`
	// Fold is the heading that it is put away under, or "".
	Fold string `json:"fold,omitempty"`

	// what follows "Undo".
	what string
	set  func(value string)
}

// Option is one entry of a list.
type Option struct {
	Value string `json:"value"`
	Label string `json:"label"`
}

// formMaker makes one form. Each of its controls has an edit of the design, to be made if that control is used.
type formMaker struct {
	*Design
	// offers holds what columnsAt has found, by the table that a part is repeated for, or nil.
	offers map[*table.Table][]offer
}

// Form returns the design's controls.
func (d *Design) Form() Form { return formMaker{d, map[*table.Table][]offer{}}.form() }

func (m formMaker) form() Form {
	form := Form{Title: cmp.Or(m.doc.Text("title"), m.name), Sections: []Section{
		{ID: "set", Title: "The set", Fields: m.setFields()},
		{ID: "columns", Title: "Columns that show", Fields: m.columnFields()},
		{ID: "front", Title: "Front", Parts: m.list("front")},
		{ID: "back", Title: "Back", Fields: m.backFields(), Parts: m.list("back")},
	}}
	for i, extra := range m.partsIn("extra") {
		name := m.extraName(i)
		fields := []Field{m.field(extra.key("name"), "Name", Line), m.field(extra.key("copies"), "How many", Phrase), m.remover(extra, name)}
		form.Sections = append(form.Sections,
			Section{ID: extra.key("front"), Title: name + ", front", Fields: fields, Parts: m.list(extra.key("front"))},
			Section{ID: extra.key("back"), Title: name + ", its own back", Parts: m.list(extra.key("back"))})
	}
	form.Sections = append(form.Sections, Section{ID: "colors", Title: "Colours", Fields: m.colorFields()})
	form.Sections = slices.DeleteFunc(form.Sections, func(s Section) bool { return s.Fields == nil && s.Parts == nil })
	return form
}

// Fields returns all of the form's, at any depth.
func (f Form) Fields() (all []Field) {
	for _, section := range f.Sections {
		all = append(all, section.Fields...)
		if section.Parts != nil {
			all = append(all, section.Parts.fields()...)
		}
	}
	return all
}

func (l List) fields() []Field {
	all := []Field{l.Add}
	for _, p := range l.Parts {
		all = append(append(all, p.Remove), p.Fields...)
		for _, move := range []*Field{p.Up, p.Down} {
			if move != nil {
				all = append(all, *move)
			}
		}
		for _, inner := range p.Lists {
			all = append(all, inner.fields()...)
		}
	}
	return all
}

// Set gives a value to the field with an ID.
func (d *Design) Set(id, value string) {
	fields := d.Form().Fields()
	i := slices.IndexFunc(fields, func(f Field) bool { return f.ID == id })
	if i < 0 {
		d.keepError(Refusal("That is no longer part of this design."))
		return
	}
	d.result.What = fields[i].what
	fields[i].set(value)
}

// field is the control of one setting of the file. A list gains the present value, if it lacks that.
func (m formMaker) field(path, label string, control Control, options ...Option) Field {
	f := Field{ID: path, Label: label, Control: control, Value: m.doc.Text(path), Options: options, what: "the change to " + quoted(label)}
	if control == Tick && f.Value != "true" {
		f.Value = ""
	}
	if control == Words || control == Phrase {
		f.Chips = m.chips(path, f.Value)
	}
	f.set = func(value string) { m.write(path, value) }
	return m.offeringValue(f)
}

func (m formMaker) offeringValue(f Field) Field {
	if f.Options == nil || slices.ContainsFunc(f.Options, func(o Option) bool { return o.Value == f.Value }) {
		return f
	}
	// The file may ask for the same column in other words.
	if c, isColumn := m.columnOf(f.Value); isColumn && slices.ContainsFunc(f.Options, func(o Option) bool { return o.Value == c.lookup() }) {
		f.Value = c.lookup()
		return f
	}
	f.Options = append(slices.Clip(f.Options), Option{f.Value, m.inPlainWords(f.Value)})
	return f
}

func quoted(words string) string { return "“" + words + "”" }

// options takes values and labels by turns.
func options(pairs ...string) (all []Option) {
	for pair := range slices.Chunk(pairs, 2) {
		all = append(all, Option{pair[0], pair[1]})
	}
	return all
}
