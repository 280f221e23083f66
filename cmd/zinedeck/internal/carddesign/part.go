package carddesign

import (
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"

	"zinedeck/layout/geom"
	"zinedeck/layout/names"
)

// partSetting is a setting that several kinds of part have.
type partSetting struct {
	key, label string
	control    Control
	options    []Option
	fold       string
}

var extents = options("", "The usual", "fill", "All that is spare", "fit", "Just enough",
	"15%", "15% of the card", "25%", "25% of the card", "35%", "35% of the card", "50%", "Half of the card", "65%", "65% of the card", "80%", "80% of the card")

// partSettings are in the form's order. A part shows those that its kind heeds.
var partSettings = []partSetting{
	{"label", "Label", Phrase, nil, ""},
	{"lines", "How many lines", Phrase, nil, ""},
	{"size", "Size, in points", Line, nil, ""},
	{"weight", "Weight", Choice, options("", "The usual", "regular", "Regular", "medium", "Medium", "semibold", "Semibold", "bold", "Bold"), ""},
	{"align", "Alignment", Choice, options("", "The usual", "left", "Left", "center", "Centre", "right", "Right"), ""},
	{"font", "Type", Choice, options("", "The usual", "sans", "As tables and labels", "body", "As the game’s text", "display", "As the game’s titles", "hand", "Handwriting", "mono", "Typewriter"), ""},
	{"color", "Colour", Color, options("", "The usual"), ""},
	{"fill", "Colour behind it", Color, options("", "None"), ""},
	{"crop", "Crop it to fill its place", Tick, nil, ""},
	{"clean", "Clean a photographed drawing", Tick, nil, ""},
	{"height", "Height", Choice, extents, more},
	{"width", "Width", Choice, extents, more},
	{"valign", "Place in its height", Choice, options("", "The usual", "top", "Top", "middle", "Middle", "bottom", "Bottom"), more},
	{"padding", "Room around it, in points", Line, nil, more},
	{"caps", "Capitals", Choice, options("", "The usual", "none", "As typed", "upper", "All capitals", "small", "Small capitals"), more},
	{"turn", "Turn", Choice, options("", "None", "left", "To read upward", "right", "To read downward"), more},
	{"border", "Colour of its border", Color, options("", "None"), more},
	{"italic", "Italic", Tick, nil, more},
	{"dashed", "Dashed", Tick, nil, more},
	{"alt", "Description, for people who cannot see it", Phrase, nil, more},
}

func (m formMaker) partFields(p part) []Field {
	kind := m.kindOf(p)
	fields := m.contentFields(p, kind)
	for _, s := range partSettings {
		if !slices.Contains(partKinds()[kind], s.key) {
			continue
		}
		f := m.field(p.key(s.key), s.label, s.control, s.options...)
		if s.control == Color {
			f = m.colorField(p, s.key, s.label, s.options[0].Label)
		}
		f.Fold = s.fold
		fields = append(fields, f)
	}
	if _, list := around(p); list == "over" || m.doc.Has(p.key("at")) {
		fields = append(fields, m.field(p.key("at"), "Where it lies", Choice, positions()...))
	}
	if conditions := m.conditions(p); kind != "" && (len(conditions) > 1 || m.doc.Has(p.key("when"))) {
		fields = append(fields, folded(m.field(p.key("when"), "Which cards have it", Choice, conditions...))...)
	}
	return fields
}

func positions() []Option {
	all := options("", "The usual")
	for _, name := range geom.PositionNames() {
		all = append(all, Option{name, names.Capitalised(strings.ReplaceAll(name, "-", " "))})
	}
	return all
}

// mostKinds is the most different cells in a column that sorts its cards into kinds.
const mostKinds = 8

func (m formMaker) conditions(p part) []Option {
	all := options("", "All")
	if m.isPlayingCards() {
		all = append(all, options("red", "The red ones", "black", "The black ones")...)
	}
	for _, c := range m.columnsAt(p) {
		all = append(all, Option{c.value, "Those with something in " + c.label})
		if present := c.value + isNotBlank; m.doc.Text(p.key("when")) == present {
			all[len(all)-1].Value = present
		}
		if c.isHidden() || len(c.cells) > mostKinds || 2*len(c.cells) > len(c.table.Rows) {
			continue
		}
		for _, kind := range c.cells {
			if simpleHeading().MatchString(kind) {
				all = append(all, Option{c.value + " = " + kind, "Those whose " + c.label + " is " + kind})
			}
		}
	}
	return all
}

// contentFields are the controls for what a part shows.
func (m formMaker) contentFields(p part, kind string) (fields []Field) {
	own := p.key(kind)
	switch {
	case m.isPicture(p):
		fields = m.pictureFields(p)
	case kind == "text":
		fields = m.wordFields(p)
	case kind == "write", kind == "frame":
		fields = append(fields, m.field(own, "Label", Phrase))
	case kind == "boxes":
		fields = append(fields, m.field(own, "How many boxes", Phrase))
	case kind == "rule":
		fields = append(fields, m.field(own, "Thickness, in points", Line))
	case kind == "checker":
		fields = append(fields, m.field(own, "How many rows", Line))
	case kind == "space":
		fields = append(fields, m.field(own, "How much", Choice, options("fill", "All that is spare", "4", "A little", "8", "Some", "16", "More", "32", "A lot")...))
	case kind == "ground":
		color := m.colorField(p, kind, "Colour", "")
		color.Options = color.Options[1:]
		fields = append(fields, color)
	case kind == "list":
		for i, cell := range m.printedPaths(p) {
			fields = append(fields, m.field(cell, []string{"Label ", "Value "}[i%2]+strconv.Itoa(i/2+1), Phrase))
		}
	}
	for _, printed := range m.printedPaths(p) {
		fields = append(fields, m.iconFields(printed)...)
	}
	return fields
}

// wordFields have the words, and before them a short way to make those one column or one fact about the card.
func (m formMaker) wordFields(p part) []Field {
	sources := options("", "Words of your own")
	for _, chip := range m.cardChips(p) {
		sources = append(sources, Option{chip.Source, chip.Entry})
	}
	words := m.field(p.key("text"), "Words", Words)
	source := m.field(words.ID, "It shows", Choice, sources...)
	source.ID += "/source"
	source.set = func(value string) { m.write(words.ID, cmp.Or(value, "Your words")) }
	// The list has gained the words, if they are none of its entries.
	if len(source.Options) > len(sources) {
		source.Value, source.Options = "", sources
	}
	return []Field{source, words}
}

// iconFields replace and remove each picture among some words.
func (m formMaker) iconFields(setting string) (fields []Field) {
	words := m.doc.Text(setting)
	for i, found := range icons().FindAllStringSubmatchIndex(words, -1) {
		id := setting + "/icon-" + strconv.Itoa(i)
		before, after := words[:found[0]], words[found[1]:]
		name := path.Base(words[found[2]:found[3]])
		replace := func(with string) { m.write(setting, before+with+after) }
		fields = append(fields,
			Field{ID: id, Label: "Replace " + name, Control: Picture, what: "replacing " + name, set: func(picture string) { replace("![[" + EscapeBraces(picture) + "]]") }},
			Field{ID: id + "/remove", Label: "Remove " + name, Control: Button, what: "removing " + name, set: func(string) { replace("") }})
	}
	return fields
}

func (m formMaker) pictureFields(p part) []Field {
	own := p.key(m.kindOf(p))
	choose := Field{ID: own + "/choose", Label: "Replace the picture", Control: Picture, what: "the change of picture"}
	choose.set = func(name string) { m.replacePicture(p, name) }
	var sources []Option
	for _, c := range m.columnsAt(p) {
		if c.isPictures {
			sources = append(sources, Option{c.value, "Each card’s own, from the column " + c.label})
		}
	}
	if len(lookupsIn(m.value(p))) > 0 {
		choose.Label = "Use one picture on every card"
	}
	if sources == nil {
		return []Field{choose}
	}
	return []Field{m.field(own, "It shows", Choice, sources...), choose}
}
