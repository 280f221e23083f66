package carddesign

import (
	"strconv"
	"strings"

	"zinedeck/layout/tomlfile"
)

type setting = tomlfile.Setting

func text(key, words string) setting { return setting{Key: key, Written: tomlfile.Quote(words)} }

func number(key string, n int) setting { return setting{Key: key, Written: strconv.Itoa(n)} }

// list returns the controls of a list of parts, which need not exist yet.
func (m formMaker) list(path string) *List {
	holder, name := around(part(tomlfile.Item(path, 0)))
	l := &List{Parts: []Part{}, Add: m.adder(path, holder)}
	if name == "over" {
		l.Title = "On top of it"
	}
	earlier, later := "up", "down"
	if name == "row" {
		earlier, later = "left", "right"
	}
	parts := m.partsIn(path)
	for i, p := range parts {
		short := m.shortName(p)
		mover := func(id, direction string, first int) *Field {
			swap := func(string) { m.keepError(m.doc.Swap(path, first)) }
			return &Field{ID: string(p) + "/" + id, Label: "Move " + short + " " + direction, Control: Button, what: "moving " + quoted(short), set: swap}
		}
		shown := Part{ID: string(p), Name: kindNames[m.kindOf(p)], Detail: m.detail(p), Fields: m.partFields(p), Lists: []List{}, Remove: m.remover(p, short)}
		if i > 0 {
			shown.Up = mover("up", earlier, i-1)
		}
		if i < len(parts)-1 {
			shown.Down = mover("down", later, i)
		}
		for _, inner := range m.listsOf(p) {
			shown.Lists = append(shown.Lists, *m.list(inner))
		}
		l.Parts = append(l.Parts, shown)
	}
	return l
}

func (m formMaker) remover(p part, name string) Field {
	return Field{ID: string(p) + "/remove", Label: "Remove " + name, Control: Button, what: "removing " + quoted(name), set: func(string) { m.remove(p) }}
}

// newParts are what can be added to any list, besides columns and pictures.
var newParts = []struct {
	Option
	settings []setting
}{
	{Option{"text", "Words of your own"}, []setting{text("text", "Your words"), number("min-size", leastSize)}},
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

func (m formMaker) adder(list string, holder part) Field {
	f := Field{ID: list + "/add", Label: "Add a part", Control: Choice, what: "adding a part"}
	if holder != "" {
		f.Label = "Add to " + quoted(m.shortName(holder))
	}
	offered := map[string][]setting{}
	for _, c := range m.columnsAt(holder) {
		if c.canShow() && !strings.HasPrefix(list, "extra") {
			f.Options = append(f.Options, Option{c.value, "The column " + c.label})
			offered[c.value] = c.settings()
		}
	}
	f.Options = append(f.Options, Option{pictureOption, "A picture…"})
	for _, kind := range newParts {
		f.Options = append(f.Options, kind.Option)
		offered[kind.Value] = kind.settings
	}
	f.set = func(value string) {
		settings, isOffered := offered[value]
		if !isOffered {
			settings = []setting{text("picture", EscapeBraces(value)), text("align", "center")}
		}
		if strings.HasSuffix(list, ".over") && !isOffered {
			settings = append(settings, text("height", "20%"))
		}
		m.add(list, settings...)
	}
	return f
}

// isBlank reports whether a list has nothing but the space that stands for an empty front.
func (s setFile) isBlank(list string) bool {
	parts := s.partsIn(list)
	return strings.HasSuffix(list, "front") && len(parts) == 1 && s.kindOf(parts[0]) == "space"
}
