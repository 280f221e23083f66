package carddesign

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"zinedeck/cmd/zinedeck/internal/lazy"
	"zinedeck/layout/tomlfile"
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
	// Words may have several lines, and Line has one.
	Words Control = "words"
	Line  Control = "line"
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
	// Hint explains a value that has lookups in it.
	Hint string `json:"hint,omitempty"`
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

// Form returns the design's controls.
func (d *Design) Form() Form {
	form := Form{Title: cmp.Or(d.doc.Text("title"), d.name), Sections: []Section{
		{ID: "set", Title: "The set", Fields: d.setFields()},
		{ID: "columns", Title: "Columns that show", Fields: d.columnFields()},
		{ID: "front", Title: "Front", Parts: d.list("front")},
		{ID: "back", Title: "Back", Fields: d.backFields(), Parts: d.list("back")},
	}}
	for i, extra := range d.partsIn("extra") {
		name := d.extraName(i)
		fields := []Field{d.field(extra.key("name"), "Name", Line), d.field(extra.key("copies"), "How many", Line), d.remover(extra, name)}
		form.Sections = append(form.Sections,
			Section{ID: extra.key("front"), Title: name + ", front", Fields: fields, Parts: d.list(extra.key("front"))},
			Section{ID: extra.key("back"), Title: name + ", its own back", Parts: d.list(extra.key("back"))})
	}
	form.Sections = append(form.Sections, Section{ID: "colors", Title: "Colours", Fields: d.colorFields()})
	form.Sections = slices.DeleteFunc(form.Sections, func(s Section) bool { return s.Fields == nil && s.Parts == nil })
	return form
}

func (d *Design) extraName(index int) string {
	return cmp.Or(d.doc.Text(tomlfile.Item("extra", index)+".name"), "Extra "+strconv.Itoa(index+1))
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
		d.note(Refusal("That is no longer part of this design."))
		return
	}
	d.result.What = fields[i].what
	fields[i].set(value)
}

// field is the control of one setting of the file. A list gains the present value, if it lacks that.
func (d *Design) field(path, label string, control Control, options ...Option) Field {
	f := Field{ID: path, Label: label, Control: control, Value: d.doc.Text(path), Options: options, what: "the change to " + quoted(label)}
	if control == Tick && f.Value != "true" {
		f.Value = ""
	}
	if options == nil && len(lookupsIn(f.Value)) > 0 {
		f.Hint = "What is in {braces} is filled in from a table or a term. You can type over it."
	}
	f.set = func(value string) { d.write(path, value) }
	return d.offeringValue(f)
}

func (d *Design) offeringValue(f Field) Field {
	if f.Options == nil || slices.ContainsFunc(f.Options, func(o Option) bool { return o.Value == f.Value }) {
		return f
	}
	// The file may ask for the same column in other words.
	if c, isColumn := d.columnOf(f.Value); isColumn && slices.ContainsFunc(f.Options, func(o Option) bool { return o.Value == c.lookup() }) {
		f.Value = c.lookup()
		return f
	}
	f.Options = append(slices.Clip(f.Options), Option{f.Value, d.plainly(f.Value)})
	return f
}

// capitalised is for our own words, which are English.
func capitalised(words string) string {
	if first := words[0]; 'a' <= first && first <= 'z' {
		return strings.ToUpper(words[:1]) + words[1:]
	}
	return words
}

func quoted(words string) string { return "“" + words + "”" }

// options takes values and labels by turns.
func options(pairs ...string) (all []Option) {
	for pair := range slices.Chunk(pairs, 2) {
		all = append(all, Option{pair[0], pair[1]})
	}
	return all
}

// The keys whose values are words even if they look like numbers, and those that are true or false.
var (
	wordKeys   = strings.Fields("title name text write frame label alt picture ground when each cards color fill border font")
	switchKeys = strings.Fields("italic crop clean dashed bleed upside-down box")
)

var plainNumber = lazy.Pattern(`^(0|[1-9]\d{0,8})(\.\d+)?$`)

// write changes a setting. A blank value takes it out, unless it says what its part is, or is an entry of a list.
func (d *Design) write(path, value string) {
	holder, key := tomlfile.CutKey(path)
	_, _, isEntry := tomlfile.CutItem(path)
	isWords := isEntry || slices.Contains(wordKeys, key)
	if !isWords {
		value = strings.TrimSpace(value)
	}
	switch {
	case value == "" && !isEntry && partKinds()[key] == nil:
		d.note(d.doc.Remove(path))
	case slices.Contains(switchKeys, key):
		d.note(d.doc.Set(path, strconv.FormatBool(value == "true")))
	case !isWords && plainNumber().MatchString(value):
		d.note(d.doc.Set(path, value))
	default:
		d.note(d.doc.SetText(path, value))
	}
	if key == "size" && holder != "" {
		d.keepLeastSizeBelow(part(holder))
	}
}

// keepLeastSizeBelow takes out a min-size that a part's size has gone under, which would be an error.
func (d *Design) keepLeastSizeBelow(p part) {
	size, sizeErr := strconv.ParseFloat(d.doc.Text(p.key("size")), 64)
	least, leastErr := strconv.ParseFloat(d.doc.Text(p.key("min-size")), 64)
	if sizeErr == nil && leastErr == nil && least > size {
		d.note(d.doc.Remove(p.key("min-size")))
	}
}
