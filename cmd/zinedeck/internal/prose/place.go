package prose

import "strings"

// At returns the index of the block on a line, or else of the next below it, or else of the last. A line of the front matter gives 0.
// A place is given by its line, and by the bytes after it on that line, since the marks at a line's start are in no block's words.
func (m *Manuscript) At(line int, restOfLine string) int {
	for i, p := range m.pieces {
		last := p.lastLine()
		if p.Kind == Box && p.held > 0 {
			last = m.pieces[i+1].Line - 1
		}
		isPassed := line == p.Line && p.after > 0 && len(restOfLine) <= p.after
		if line <= last && p.written != "" && !isPassed {
			return i
		}
	}
	return len(m.pieces) - 1
}

// Group bounds the blocks that belong with one: its whole box, its whole list, those beside it, or itself alone. Last is the last of them.
func (m *Manuscript) Group(index int) (first, last int) {
	for m.pieces[index].InBox || m.pieces[index].IsBeside || m.continuesAList(index) {
		index--
	}
	first, last = index, index+m.pieces[index].held
	for last+1 < len(m.pieces) && (m.continuesAList(last+1) || m.pieces[last+1].IsBeside) {
		last++
	}
	return first, last
}

// Lines returns the first line of one block, and the last of another.
func (m *Manuscript) Lines(first, last int) (firstLine, lastLine int) {
	return m.pieces[first].Line, max(m.pieces[first].lastLine(), m.pieces[last].lastLine())
}

// WordsBefore returns as much of a block's words as comes before a place.
func (m *Manuscript) WordsBefore(index, line int, restOfLine string) string {
	p := m.pieces[index]
	lines := p.wrapped
	if lines == nil {
		lines = strings.Split(p.Words, "\n")
	}
	within := min(max(line-p.Line, 0), len(lines)-1)
	end := len(strings.Join(lines[:within+1], " "))
	after := min(len(strings.TrimRight(restOfLine, " \t\\")), len(lines[within]))
	return strings.ToValidUTF8(p.Words[:min(end-after, len(p.Words))], "")
}
