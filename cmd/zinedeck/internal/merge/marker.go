package merge

import (
	"slices"
	"strings"

	"zinedeck/layout/source"
)

// marker notes on which lines of a text the units start, as its reader tells. Offsets are into the trace's File.
type marker struct {
	*source.Trace
	lines    []string
	lineEnds []int
	// starts holds, by line from 1, each unit without its text.
	starts map[int]unit
}

func newMarker(name, text string) marker {
	m := marker{Trace: source.NewTrace(name, text), lines: slices.Collect(strings.Lines(text)), starts: map[int]unit{}}
	for offset, letter := range m.File.Text {
		if letter == '\n' {
			m.lineEnds = append(m.lineEnds, offset)
		}
	}
	return m
}

func (m marker) lineAt(offset int) int {
	above, _ := slices.BinarySearch(m.lineEnds, offset)
	return above + 1
}

// markRow starts a row. Its cells come with their extents in the File, and are given their values.
func (m marker) markRow(line int, rowKind kind, cells []cell) {
	lineStart := m.Offset(m.File.Offset(line, 1))
	for i, c := range cells {
		written := m.Extent(c.Extent)
		cells[i].value = strings.TrimSpace(c.spelling.Read(written.Of(m.Verbatim)))
		cells[i].Extent = source.Extent{Start: written.Start - lineStart, End: written.End - lineStart}
	}
	m.starts[line] = unit{kind: rowKind, cells: cells}
}

// markBreak starts a unit, unless one starts there already.
func (m marker) markBreak(line int, u unit) {
	if _, isMarked := m.starts[line]; !isMarked {
		m.starts[line] = u
	}
}

// cut gives each unit the lines up to the next.
func (m marker) cut(p *part) {
	for first := 0; first < len(m.lines); {
		end := first + 1
		for ; end < len(m.lines); end++ {
			if _, isStart := m.starts[end+1]; isStart {
				break
			}
		}
		u := m.starts[first+1]
		u.text = strings.Join(m.lines[first:end], "")
		p.add(u)
		first = end
	}
	p.forgetRepeatedNames()
}
