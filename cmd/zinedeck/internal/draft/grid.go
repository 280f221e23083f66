package draft

import (
	"slices"
	"strings"

	"zinedeck/layout/source"
)

// grid is a table as it is written. Its extents are in the verbatim text.
type grid struct {
	file  file
	style style
	// above is the titles, notes and settings over the table.
	above []record
	// records starts with the head, unless isHeadless. It is never empty.
	records    []record
	isHeadless bool
	// separator parts two cells. A new row is written between opening and closing.
	separator, opening, closing string
}

// style is how a table is written.
type style uint8

const (
	// ruled is a Markdown table, of bars or tabs.
	ruled style = iota
	// delimited is a CSV or TSV file.
	delimited
	// listed is a Markdown list, whose items are the rows.
	listed
)

// record is a row as written, without its line end.
type record struct {
	source.Extent
	line int
	// tailEnd ends what lies between it and the next, such as a comment or the rule under a head.
	tailEnd int
	cells   []cell
	// spare writes the cells that a short row gains.
	spare      notation
	isProperty bool
}

type cell struct {
	source.Extent
	notation
}

// notation is a reader's way between a cell's bytes and its words.
type notation interface {
	Read(written string) string
	Write(words, old string) string
}

// add appends a record, and gives the one before it what lies between them.
func (g *grid) add(r record) {
	from := record{line: 1}
	if len(g.records) > 0 {
		g.records[len(g.records)-1].tailEnd = r.Start - len("\n")
		from = g.records[len(g.records)-1]
	}
	r.line = from.line + strings.Count(g.file.Verbatim[from.Start:r.Start], "\n")
	r.tailEnd = r.End
	g.records = append(g.records, r)
}

func (g *grid) indexOfLine(line int) int {
	return slices.IndexFunc(g.records, func(r record) bool { return r.line == line })
}

// startAt sets aside the records above the one on a line. It reports whether there is one.
func (g *grid) startAt(line int) bool {
	first := g.indexOfLine(line)
	if first >= 0 {
		g.above, g.records = g.records[:first], g.records[first:]
	}
	return first >= 0
}

func (g *grid) words(c cell) string { return c.Read(c.Of(g.file.Verbatim)) }

func (g *grid) width() (cells int) {
	for _, r := range g.records {
		cells = max(cells, len(r.cells))
	}
	return cells
}

func (g *grid) row(index, width int) Row {
	row := Row{Was: index, Cells: make([]string, width)}
	for i, c := range g.records[index].cells {
		row.Cells[i] = g.words(c)
	}
	return row
}

func (g *grid) rows() []Row {
	width := g.width()
	rows := make([]Row, len(g.records))
	for i := range rows {
		rows[i] = g.row(i, width)
	}
	return rows
}

// fill returns the file's text with these rows for the table's. A new row is left out while it is blank.
// What stood under a row that has gone stays in its place.
func (g *grid) fill(rows []Row) string {
	if g.style == listed && len(rows) > 0 && rows[0].Reshaped != nil && rows[0].Reshaped.IsPlain {
		return g.listAsTable(rows)
	}
	if columns := g.columnsOf(rows); columns != nil {
		return g.withColumns(columns).fill(withoutColumns(rows))
	}
	isKept := make([]bool, len(g.records))
	for _, row := range rows {
		if isOld(row, len(g.records)) {
			isKept[row.Was] = true
		}
	}
	written := g.tailsOfRemoved(0, isKept)
	for _, row := range rows {
		if isOld(row, len(g.records)) {
			r := g.records[row.Was]
			written = append(written, g.rewrite(r, row.Cells)+g.tail(r))
			written = append(written, g.tailsOfRemoved(row.Was+1, isKept)...)
		} else if !row.IsBlank() {
			written = append(written, g.newRow(row.Cells))
		}
	}
	return g.file.replace(source.Extent{Start: g.records[0].Start, End: g.last().tailEnd}, g.withRuleInPlace(strings.Join(written, "\n")))
}

func isOld(row Row, records int) bool { return 0 <= row.Was && row.Was < records }

// withRuleInPlace keeps the rule under the first line of a table that has no head, whichever row that now is.
func (g *grid) withRuleInPlace(written string) string {
	if g.style != ruled || !g.isHeadless || len(g.above) > 0 {
		return written
	}
	lines := strings.Split(written, "\n")
	at := slices.IndexFunc(lines, isRule)
	if at < 0 || len(lines) < 2 {
		return written
	}
	rule := lines[at]
	return strings.Join(slices.Insert(slices.Delete(lines, at, at+1), 1, rule), "\n")
}

func (g *grid) last() record { return g.records[len(g.records)-1] }

func (g *grid) tail(r record) string { return g.file.Verbatim[r.End:r.tailEnd] }

// tailsOfRemoved returns the lines with any text under the records from one up to the next that is kept.
func (g *grid) tailsOfRemoved(from int, isKept []bool) (tails []string) {
	for i := from; i < len(g.records) && !isKept[i]; i++ {
		if tail := g.tail(g.records[i]); strings.TrimSpace(tail) != "" {
			tails = append(tails, strings.Trim(tail, "\n"))
		}
	}
	return tails
}

// rewrite returns a record's text with other words. The cells that keep theirs keep their bytes.
func (g *grid) rewrite(r record, values []string) string {
	text := g.file.Verbatim
	values = withoutBlankEnd(values, len(r.cells))
	var out strings.Builder
	done := r.Start
	for i, value := range values {
		if i >= len(r.cells) {
			end := r.cells[len(r.cells)-1].End
			out.WriteString(text[done:end] + g.separator + r.spare.Write(value, ""))
			done = end
		} else if c := r.cells[i]; value != g.words(c) {
			out.WriteString(text[done:c.Start] + r.notationOf(i, values).Write(value, c.Of(text)))
			done = c.End
		}
	}
	return out.String() + text[done:r.End]
}

// newRow is spaced like the last.
func (g *grid) newRow(values []string) string {
	model := g.last()
	values = withoutBlankEnd(slices.Concat(values, make([]string, len(model.cells))), len(model.cells))
	written := make([]string, len(values))
	for i, value := range values {
		old := ""
		if i < len(model.cells) {
			old = model.cells[i].Of(g.file.Verbatim)
		}
		written[i] = model.notationOf(i, values).Write(value, old)
	}
	return g.opening + strings.Join(written, g.separator) + g.closing
}

// notationOf returns what writes one of a row's values. A blank last cell no longer ends a row that grows.
func (r record) notationOf(column int, values []string) notation {
	isNoLongerLast := column == len(r.cells)-1 && len(values) > len(r.cells) && values[column] == ""
	if column >= len(r.cells) || isNoLongerLast {
		return r.spare
	}
	return r.cells[column]
}

// withoutBlankEnd drops the blank values at the end, down to a least number.
func withoutBlankEnd(values []string, least int) []string {
	for len(values) > least && values[len(values)-1] == "" {
		values = values[:len(values)-1]
	}
	return values
}
