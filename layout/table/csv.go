package table

import (
	"slices"
	"strings"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/source"
)

const (
	// codeSurplusCell is a row with more cells than its head.
	codeSurplusCell diag.Code = "surplus-cell"
	// codeUnclosed is a cell whose opening quotation mark has no partner.
	codeUnclosed diag.Code = "unclosed"
)

// readDelimited reads CSV or TSV. encoding/csv would refuse, or quietly mangle, a cell that
// merely begins with a quotation, as typed and Google Sheets files have them.
func (o Options) readDelimited(f *source.File) (*grid, diag.List) {
	s := newScanner(f.Text)
	g := &grid{file: f.Path, delimiter: s.delimiter}
	locator := f.Locator()
	isDeclared := s.offset > 0
	if isDeclared { // Excel's note of the delimiter is a row of settings
		g.setAside = []doc.Text{doc.Plain(strings.TrimSpace(s.text[:s.offset]), locator.At(0))}
		g.place = inSecondRow
	}
	var problems diag.List
	var quotes tabQuotes
	for s.offset < len(s.text) {
		start := s.offset
		var row gridRow
		var record []WrittenField
		for more := true; more; row.fields++ {
			var c field
			c, more = s.next()
			if row.fields < maxSheetColumns {
				record = append(record, c.written)
			}
			if strings.TrimSpace(c.text) == "" {
				continue
			}
			if row.cells == nil {
				row.source = locator.At(start)
				row.mayBeComment = row.fields == 0 && startsLikeComment(c.text)
			}
			at := locator.At(c.offset)
			if row.fields >= maxSheetColumns {
				return nil, append(problems, tooManyColumns(at))
			}
			quotes.note(c, at)
			if c.unclosed {
				problems.Add(diag.Errorf(codeUnclosed, at, "the quotation mark that opens this cell is never closed").
					Hintf(`end the cell with ", and write "" for a quotation mark within it`))
			}
			text, bad := o.parseCell(c.text, at)
			row.set(row.fields, text, bad...)
			if len(text) == 0 {
				problems.Add(bad...)
			}
		}
		if row.filled() == 1 && strings.HasPrefix(s.text[start:], "```") { // copied with the fence that showed it
			g.setAside = append(g.setAside, typedTexts(row.cells...)...)
			continue
		}
		if full := g.add(row); full != nil {
			return nil, append(problems, full...)
		}
		if row.filled() > 0 {
			g.records = append(g.records, record)
		}
	}
	problems.Add(quotes.warnings()...)
	if !isDeclared {
		problems.Add(g.doubtDelimiter(f.Text)...)
	}
	return g, problems
}

// checkWidths finds the CSV rows with text beyond the head. If all are equally long, the head is merely short.
func (g *grid) checkWidths(head gridRow, body []gridRow) (problems diag.List) {
	if g.delimiter == 0 || head.fields == 0 || !slices.ContainsFunc(body, func(r gridRow) bool { return r.fields != body[0].fields }) {
		return nil
	}
	for _, row := range body {
		if len(row.cells) > head.fields {
			problems.Add(diag.Errorf(codeSurplusCell, row.at(len(row.cells)-1),
				"this row has more cells than the table's %s", diag.Count(head.fields, "column")).
				Hintf(`put "double quotes" around a cell that has a %q in it`, g.delimiter).
				Hintf("if this is one more column, give it a heading on %s", diag.Line(head.source)))
		}
	}
	return problems
}
