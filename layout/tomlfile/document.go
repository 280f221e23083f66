package tomlfile

import (
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"zinedeck/layout/diag"
	"zinedeck/layout/source"
)

// Document is a file that is being edited. Each edit changes only the bytes that it must, and keeps comments.
// Its paths are those of Keys: "sheet.sides", "front[2].row[0].text".
type Document struct {
	text     string
	root     *value
	literals []Literal
	mentions []mention
}

// Open reads a text whose lines end in "\n". It fails if that is not TOML.
func Open(text string) (*Document, bool) {
	r := read(&source.File{Text: text})
	return &Document{text, r.root, r.literals, r.mentions}, r.problems == nil
}

// String returns the text as it now stands.
func (d *Document) String() string { return d.text }

// Has reports whether the file gives a setting, a heading or a list's item.
func (d *Document) Has(path string) bool { return d.find(path) != nil }

// Text returns what a single value reads as. It is "" for any other path.
func (d *Document) Text(path string) string {
	if v := d.find(path); v != nil {
		return v.text
	}
	return ""
}

// Len counts the items of a list. As in Decode, one value stands for a list of one.
func (d *Document) Len(path string) int {
	if v := d.find(path); v != nil {
		return len(v.asList())
	}
	return 0
}

// At returns the line and column at which a value starts, or nothing.
func (d *Document) At(path string) diag.Span {
	if v := d.find(path); v != nil {
		return v.at
	}
	return diag.Span{}
}

// Item returns the path of a list's item.
func Item(list string, index int) string { return list + "[" + strconv.Itoa(index) + "]" }

// CutItem is the reverse of Item. It fails for the path of anything but an item.
func CutItem(path string) (list string, index int, isItem bool) {
	bracket := strings.LastIndexByte(path, '[')
	if bracket < 0 || !strings.HasSuffix(path, "]") {
		return path, 0, false
	}
	index, err := strconv.Atoi(path[bracket+1 : len(path)-1])
	return path[:bracket], index, err == nil && index >= 0
}

// CutKey parts a setting's path into that of its table, which is "" at the top of the file, and its name.
func CutKey(path string) (table, key string) {
	dot := strings.LastIndexByte(path, '.')
	return path[:max(dot, 0)], path[dot+1:]
}

// find is nil if there is nothing at the path.
func (d *Document) find(path string) *value {
	if path == "" {
		return d.root
	}
	if list, index, isItem := CutItem(path); isItem {
		if v := d.find(list); v != nil && index < len(v.asList()) {
			return v.asList()[index]
		}
		return nil
	}
	table, key := CutKey(path)
	if v := d.find(table); v != nil {
		return v.fields[key]
	}
	return nil
}

func (v *value) asList() []*value {
	if v.kind == unstable.Array {
		return v.items
	}
	return []*value{v}
}

func (v *value) isSingle() bool { return v.kind != unstable.Array && v.kind != unstable.Table }

// isBracketed is true of a table or a list that is written as a value, and not under headings or with dots.
func (v *value) isBracketed() bool { return !v.isSingle() && !v.headed && v.written.Start > 0 }

// sections returns the headed tables at and below a value.
func (v *value) sections() (all []*value) {
	if v.kind == unstable.Table && v.headed {
		all = append(all, v)
	}
	for _, item := range v.items {
		all = append(all, item.sections()...)
	}
	for _, name := range v.names {
		all = append(all, v.fields[name].sections()...)
	}
	return all
}
