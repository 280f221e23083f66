package draft

import (
	"slices"
	"strings"

	"zinedeck/layout/source"
)

// Reshaped is what was done to a grid as a whole.
type Reshaped struct {
	// Columns has each column's index when the form was opened, or Added. It is nil if they are as they were.
	Columns []int `json:"columns,omitempty"`
	// IsPlain says that a list, a d66 grid or a folded table has been made a head and a row for each entry.
	IsPlain bool `json:"plain,omitempty"`
	// Title is the table's new title, or "". It is not written by Fill, since it may be in another file.
	Title string `json:"title,omitempty"`
}

// columnsOf returns the columns that a filled grid asks for, or nil if they are its own or it can have no others.
func (g *grid) columnsOf(rows []Row) []int {
	if len(rows) == 0 || rows[0].Reshaped == nil || g.style == listed || len(rows[0].Reshaped.Columns) != len(rows[0].Cells) {
		return nil
	}
	return rows[0].Reshaped.Columns
}

func withoutColumns(rows []Row) []Row {
	rows = slices.Clone(rows)
	rows[0].Reshaped = nil
	return rows
}

// withColumns returns the grid as it would be written with other columns. Each cell takes its bytes along.
func (g *grid) withColumns(columns []int) *grid {
	records := g.records
	if g.style == ruled { // Its rows are all one table's, whichever is the head.
		records = slices.Concat(g.above, g.records)
	}
	next := *g
	next.above, next.records = nil, nil
	// A row that has no bars at its ends could not begin or end with just any cell.
	if g.separator == "|" && !strings.Contains(g.opening, "|") {
		next.opening += "|"
	}
	if g.separator == "|" && !strings.Contains(g.closing, "|") {
		next.closing = "|"
	}
	var text strings.Builder
	text.WriteString(g.file.Verbatim[:records[0].Start])
	for i, r := range records {
		if i > 0 {
			text.WriteString("\n")
		}
		moved := g.writeMoved(&text, r, columns)
		if isAbove := i < len(records)-len(g.records); isAbove {
			next.above = append(next.above, moved)
		} else {
			next.records = append(next.records, moved)
		}
	}
	text.WriteString(g.file.Verbatim[g.last().tailEnd:])
	next.file.Trace = source.NewTrace(g.file.File.Path, text.String())
	return &next
}

// writeMoved writes a record and its tail with other columns, and returns it as it now stands.
func (g *grid) writeMoved(text *strings.Builder, r record, columns []int) record {
	old := g.file.Verbatim
	before, after := old[r.Start:r.cells[0].Start], old[r.cells[len(r.cells)-1].End:r.End]
	if g.separator == "|" && !strings.HasSuffix(before, "|") {
		before += "|"
	}
	if g.separator == "|" && !strings.HasPrefix(after, "|") {
		after = "|" + after
	}
	moved := record{line: r.line, spare: r.spare}
	moved.Start = text.Len()
	text.WriteString(before)
	for i, was := range columns {
		if i > 0 {
			text.WriteString(g.separator)
		}
		written, how := g.movedCell(r, was, i == 0)
		moved.cells = append(moved.cells, cell{source.Extent{Start: text.Len(), End: text.Len() + len(written)}, how})
		text.WriteString(written)
	}
	text.WriteString(after)
	moved.End = text.Len()
	for line := range strings.Lines(g.tail(r)) {
		if rule := strings.TrimSuffix(line, "\n"); g.style == ruled && isRule(rule) {
			line = movedRule(rule, columns) + line[len(rule):]
		}
		text.WriteString(line)
	}
	moved.tailEnd = text.Len()
	return moved
}

// movedCell returns the bytes of the cell that was in a column, and what reads and writes them in their new place.
func (g *grid) movedCell(r record, was int, isFirst bool) (string, notation) {
	if was < 0 || was >= len(r.cells) {
		if isFirst && g.separator != "|" {
			return "", r.cells[0].notation
		}
		return r.spare.Write("", ""), r.spare
	}
	c := r.cells[was]
	written := c.Of(g.file.Verbatim)
	if g.separator == "|" {
		return written, r.spare
	}
	// The first field of a line may need quotation marks that it did not need further on.
	if first := r.cells[0]; isFirst && g.words(c) == written && first.Read(first.Write(written, "")) == written {
		return first.Write(written, ""), first.notation
	}
	return written, c.notation
}

// isRule tells the line under a Markdown table's head from the comments that may lie between rows.
func isRule(line string) bool {
	return strings.Contains(line, "-") && strings.Contains(line, "|") && strings.Trim(line, "|-:> \t") == ""
}

// movedRule keeps each column's alignment.
func movedRule(rule string, columns []int) string {
	marks := strings.TrimLeft(rule, "> \t")
	old := strings.Split(strings.Trim(strings.TrimSpace(marks), "|"), "|")
	moved := strings.TrimSuffix(rule, marks) + "|"
	for _, was := range columns {
		if 0 <= was && was < len(old) {
			moved += old[was] + "|"
		} else {
			moved += "---|"
		}
	}
	return moved
}
