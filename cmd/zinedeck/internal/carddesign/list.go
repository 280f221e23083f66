package carddesign

import (
	"slices"
	"strconv"
	"strings"

	"zinedeck/layout/tomlfile"
)

type setting = tomlfile.Setting

func text(key, words string) setting { return setting{Key: key, Written: tomlfile.Quote(words)} }

func number(key string, n int) setting { return setting{Key: key, Written: strconv.Itoa(n)} }

// list returns the controls of a list of parts, which need not exist yet.
func (d *Design) list(path string) *List {
	holder, name := around(part(tomlfile.Item(path, 0)))
	l := &List{Parts: []Part{}, Add: d.adder(path, holder)}
	if name == "over" {
		l.Title = "On top of it"
	}
	earlier, later := "up", "down"
	if name == "row" {
		earlier, later = "left", "right"
	}
	parts := d.partsIn(path)
	for i, p := range parts {
		short := d.shortName(p)
		mover := func(id, direction string, first int) *Field {
			swap := func(string) { d.note(d.doc.Swap(path, first)) }
			return &Field{ID: string(p) + "/" + id, Label: "Move " + short + " " + direction, Control: Button, what: "moving " + quoted(short), set: swap}
		}
		shown := Part{ID: string(p), Name: kindNames[d.kindOf(p)], Detail: d.detail(p), Fields: d.partFields(p), Lists: []List{}, Remove: d.remover(p, short)}
		if i > 0 {
			shown.Up = mover("up", earlier, i-1)
		}
		if i < len(parts)-1 {
			shown.Down = mover("down", later, i)
		}
		for _, inner := range d.listsOf(p) {
			shown.Lists = append(shown.Lists, *d.list(inner))
		}
		l.Parts = append(l.Parts, shown)
	}
	return l
}

func (d *Design) remover(p part, name string) Field {
	return Field{ID: string(p) + "/remove", Label: "Remove " + name, Control: Button, what: "removing " + quoted(name), set: func(string) { d.remove(p) }}
}

// newParts are what can be added to any list, besides columns and pictures.
var newParts = []struct {
	Option
	settings []setting
}{
	{Option{"text", "Words of your own"}, []setting{text("text", "Your words"), number("min-size", 6)}},
	{Option{"write", "Lines to write on"}, []setting{text("write", "Name")}},
	{Option{"boxes", "Tick boxes"}, []setting{number("boxes", 5), text("padding", "3 0")}},
	{Option{"frame", "A box to draw in"}, []setting{text("frame", "Notes")}},
	{Option{"rule", "A rule"}, []setting{number("rule", 1), number("padding", 3)}},
	{Option{"space", "Space"}, []setting{number("space", 8)}},
	{Option{"row", "Parts side by side"}, []setting{{Key: "row", Written: "[]"}}},
	{Option{"stack", "Parts one below another"}, []setting{{Key: "stack", Written: "[]"}}},
	{Option{"panel", "A panel"}, []setting{{Key: "panel", Written: "[]"}}},
}

// pictureOption is the choice of a list that asks for a picture, whose name is then the value.
const pictureOption = "picture"

func (d *Design) adder(list string, holder part) Field {
	f := Field{ID: list + "/add", Label: "Add a part", Control: Choice, what: "adding a part"}
	if holder != "" {
		f.Label = "Add to " + quoted(d.shortName(holder))
	}
	offered := map[string][]setting{}
	for _, c := range d.columnsAt(holder) {
		if c.canShow() && !strings.HasPrefix(list, "extra") {
			f.Options, offered[c.value] = append(f.Options, Option{c.value, "The column " + c.label}), c.settings()
		}
	}
	f.Options = append(f.Options, Option{pictureOption, "A picture…"})
	for _, kind := range newParts {
		f.Options, offered[kind.Value] = append(f.Options, kind.Option), kind.settings
	}
	f.set = func(value string) {
		settings, isOffered := offered[value]
		if !isOffered {
			settings = []setting{text("picture", asName(value)), text("align", "center")}
		}
		if strings.HasSuffix(list, ".over") && !isOffered {
			settings = append(settings, text("height", "20%"))
		}
		d.add(list, settings...)
	}
	return f
}

// isBlank reports whether a list has nothing but the space that stands for an empty front.
func (d *Design) isBlank(list string) bool {
	parts := d.partsIn(list)
	return strings.HasSuffix(list, "front") && len(parts) == 1 && d.kindOf(parts[0]) == "space"
}

// add puts a part at the end of a list.
func (d *Design) add(list string, settings ...setting) {
	wasBlank := d.isBlank(list)
	d.note(d.doc.Append(list, settings...))
	if wasBlank {
		d.note(d.doc.Remove(tomlfile.Item(list, 0)))
	}
}

// insert puts a part before the one with an index.
func (d *Design) insert(list string, index int, settings ...setting) {
	d.add(list, settings...)
	for i := d.doc.Len(list) - 2; i >= index; i-- {
		d.note(d.doc.Swap(list, i))
	}
}

// remove takes out a part, with all that is in and on it. A front must have a part, so its last one leaves a space.
func (d *Design) remove(p part) {
	list, _, _ := tomlfile.CutItem(string(p))
	if strings.HasSuffix(list, "front") && d.doc.Len(list) == 1 {
		d.note(d.doc.Append(list, text("space", "fill")))
	}
	d.note(d.doc.Remove(string(p)))
}

// empty takes out what a part shows. If others lie on top of it, its place stays for them.
func (d *Design) empty(p part) {
	if d.doc.Len(p.key("over")) == 0 {
		d.remove(p)
		return
	}
	kind := d.kindOf(p)
	for _, key := range append(slices.Clone(partKinds()[kind]), kind) {
		if !slices.Contains(partKinds()["text"], key) {
			d.note(d.doc.Remove(p.key(key)))
		}
	}
	d.note(d.doc.SetText(p.key("text"), ""))
}
