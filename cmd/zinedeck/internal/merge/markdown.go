package merge

import (
	"strings"
	"unicode"

	"zinedeck/layout/doc"
	"zinedeck/layout/markdown"
)

// cutMarkdown keeps the lines of a paragraph together, since words flow from one to the next.
func (f File) cutMarkdown(text string) part {
	m := newMarker(f.Name, text)
	outline := f.Reading.Outline(m.File)
	m.markFrontMatter(outline.FrontMatter)
	for _, table := range outline.Tables {
		m.markTable(table)
	}
	var blocks []doc.Block
	for _, p := range outline.Parts {
		// Each item of a data file's list has the whole list as its block.
		if p.Block != nil && (len(blocks) == 0 || blocks[len(blocks)-1] != p.Block) {
			blocks = append(blocks, p.Block)
		}
	}
	for b := range doc.Walk(blocks) {
		if list, isList := b.(*doc.List); isList {
			for _, item := range list.Items {
				m.markBreak(item.Source.Line, unit{kind: block, isItem: true})
			}
		}
		m.markBreak(b.Origin().Source.Line, unit{kind: block})
	}
	for _, p := range outline.Parts {
		m.markBreak(m.lineAt(p.Start), unit{kind: block})
		m.markBreak(m.lineAt(p.End)+1, unit{kind: block})
	}
	// A blank line ends a unit, and so does one of marks alone, such as a box's last.
	for i, line := range m.lines {
		if i == 0 || !hasWords(line) || !hasWords(m.lines[i-1]) {
			m.markBreak(i+1, unit{kind: block})
		}
	}
	p := part{usualGap: "\n"}
	m.cut(&p)
	return p
}

func hasWords(line string) bool {
	return strings.ContainsFunc(line, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsNumber(r) })
}

func (m marker) markFrontMatter(matter markdown.FrontMatter) {
	if matter.Whole.End == 0 {
		return
	}
	first, closing := m.lineAt(matter.Inside.Start), m.lineAt(matter.Inside.End)
	previous := ""
	for line := first; line < closing; line++ {
		value, _ := matter.ValueAt(line) // A line with no value has no name.
		if name := value.Property.Name; name == "" || name != previous {
			m.starts[line] = unit{kind: property, name: name}
		}
		previous = value.Property.Name
	}
	// The fences are named, so that they are taken neither for each other nor for a rule in the text.
	m.starts[first-1] = unit{kind: property, name: "---"}
	m.starts[closing] = unit{kind: property, name: "..."}
	m.starts[closing+1] = unit{kind: block}
}

func (m marker) markTable(table markdown.WrittenTable) {
	for _, row := range table.Rows {
		var cells []cell
		for _, c := range row.Cells {
			cells = append(cells, cell{Extent: c.Extent, spelling: c})
		}
		m.markRow(m.lineAt(row.Start), bodyRow, cells)
	}
	first, last := m.lineAt(table.Start), m.lineAt(table.End)
	for line := first; line <= min(last, len(m.lines)); line++ {
		_, isRow := m.starts[line]
		if text := m.lines[line-1]; !isRow && !hasWords(text) && strings.TrimSpace(text) != "" {
			m.starts[line] = unit{kind: ruleRow}
			m.starts[first] = unit{kind: headRow, cells: m.starts[first].cells}
		}
	}
	for _, row := range table.Rows {
		m.markBreak(m.lineAt(row.End)+1, unit{kind: block})
	}
}
