package merge

import (
	"strings"

	"zinedeck/layout/source"
)

// kind is what a unit is. Only units of one kind are taken for versions of each other.
type kind int

const (
	// plainLine is a line of which nothing more is known.
	plainLine kind = iota
	// block is a paragraph, a heading, a list's item or any other such piece of Markdown.
	block
	// headRow, ruleRow and bodyRow are a table's.
	headRow
	ruleRow
	bodyRow
	// property is one of the front matter's.
	property
	// section is a TOML table, and setting is a key with its value.
	section
	setting
)

// unit is a line that is not blank, or several that belong together.
type unit struct {
	kind kind
	// text is whole lines, and gap is the blank ones above them.
	text, gap string
	// line is where text starts, from 1.
	line int
	// name is what no two units of a part may share, such as a setting's key. Most have none.
	name string
	// words is the string that a setting holds, if it holds one.
	words string
	// isItem is set for a block that starts an item of a list.
	isItem bool
	// cells are a row's.
	cells []cell
	// settings are a section's.
	settings part
}

// cell bounds a value's bytes in its row's text, with any spaces and quotation marks.
type cell struct {
	source.Extent
	value    string
	spelling spelling
}

// spelling is how a cell's reader turns bytes into words, and words into what takes the place of the old bytes.
type spelling interface {
	Read(written string) string
	Write(words, old string) string
}

// part is a text that has been cut into units.
type part struct {
	units []unit
	// tail is the blank lines at its end.
	tail string
	// usualGap keeps two units apart when nothing tells what should lie between them.
	usualGap string
	// lines counts those that have been added.
	lines int
}

// add appends some lines as a unit. Blank ones at their end go above the next unit.
func (p *part) add(u unit) {
	all := u.text
	u.text = ""
	if end := len(strings.TrimRight(all, " \t\n")); end > 0 {
		restOfLine := strings.IndexByte(all[end:], '\n') + 1
		u.text = all[:end+restOfLine]
		u.gap, u.line = p.tail, p.lines+1
		p.units = append(p.units, u)
		p.tail = ""
	}
	p.tail += all[len(u.text):]
	p.lines += strings.Count(all, "\n")
}

// forgetRepeatedNames leaves only the names that tell one unit from all the others.
func (p *part) forgetRepeatedNames() {
	uses := map[string]int{}
	for _, u := range p.units {
		uses[u.name]++
	}
	for i, u := range p.units {
		if uses[u.name] > 1 {
			p.units[i].name = ""
		}
	}
}

func cutLines(text string) (p part) {
	for line := range strings.Lines(text) {
		p.add(unit{kind: plainLine, text: line})
	}
	return p
}

func (u *unit) isRow() bool { return u.cells != nil }

func (u *unit) values() []string {
	values := make([]string, len(u.cells))
	for i, c := range u.cells {
		values[i] = c.value
	}
	return values
}

// rowKey is a row's first cell, or "" for any other unit.
func (u *unit) rowKey() string {
	if u.kind != bodyRow {
		return ""
	}
	return u.cells[0].value
}

// cellBreak parts the cells in a row's content. No cell can hold it.
const cellBreak = '\x00'

// content is what a unit says. It stays the same when a program lines a table's columns up. It is "" for no unit.
func (u *unit) content() string {
	switch {
	case u == nil:
		return ""
	case u.isRow():
		return strings.Join(u.values(), string(cellBreak)) + "\n"
	case u.kind == ruleRow:
		return strings.NewReplacer("-", "", " ", "").Replace(u.text)
	}
	return u.text
}

// shown is the unit as a designer should see it, or nil for no unit.
func (u *unit) shown() []string {
	switch {
	case u == nil:
		return nil
	case u.isRow():
		return u.values()
	case u.words != "":
		return []string{strings.TrimSuffix(u.words, "\n")}
	}
	return []string{strings.TrimSuffix(u.text, "\n")}
}

// written is the unit's text, or "" for no unit.
func (u *unit) written() string {
	if u == nil {
		return ""
	}
	return u.text
}
