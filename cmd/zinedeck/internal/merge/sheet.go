package merge

import (
	"slices"
	"strings"

	"zinedeck/layout/table"
)

// sheet is a CSV or TSV file, cut into its records.
type sheet struct {
	part
	delimiter string
	// first is the values of its first record, and spare spells a value for any new field.
	first []string
	spare spelling
}

func (f File) cutSheets(texts three[string]) three[part] {
	sheets := each(texts, f.cutSheet)
	// If one side saved the sheet with another delimiter, the rows that the other side added need that one too.
	model := sheets.mine
	if model.delimiter == sheets.base.delimiter {
		model = sheets.theirs
	}
	first := sheets.base.first
	isSameSheet := len(first) > 1 && slices.Equal(first, sheets.mine.first) && slices.Equal(first, sheets.theirs.first)
	return each(sheets, func(s sheet) part {
		if isSameSheet && s.delimiter != model.delimiter {
			return f.cutSheet(s.writtenLike(model)).part
		}
		return s.part
	})
}

func (f File) cutSheet(text string) sheet {
	m := newMarker(f.Name, text)
	outline := table.OutlineOf(m.File, f.Reading.Tables, f.Reading.Table)
	if len(outline.Records) == 0 {
		return sheet{part: cutLines(text)}
	}
	// Any line that no record takes stands alone.
	for line := range m.lines {
		m.starts[line+1] = unit{kind: plainLine}
	}
	for _, fields := range outline.Records {
		var cells []cell
		for _, field := range fields {
			cells = append(cells, cell{Extent: field.Extent, spelling: field})
		}
		first, last := m.lineAt(fields[0].Start), m.lineAt(fields[len(fields)-1].End)
		rowKind := bodyRow
		if outline.HasHead && first == outline.FirstLine {
			rowKind = headRow
		}
		m.markRow(first, rowKind, cells)
		for line := first + 1; line <= last; line++ {
			delete(m.starts, line)
		}
	}
	firstField := outline.Records[0][0]
	firstRow := m.starts[m.lineAt(firstField.Start)]
	s := sheet{delimiter: string(outline.Delimiter), first: firstRow.values(), spare: firstField.Next()}
	m.cut(&s.part)
	return s
}

// writtenLike returns the sheet's text with another's delimiter.
func (s sheet) writtenLike(model sheet) string {
	var text strings.Builder
	for _, row := range s.units {
		text.WriteString(row.gap)
		if !row.isRow() {
			text.WriteString(strings.ReplaceAll(row.text, s.delimiter, model.delimiter))
			continue
		}
		fields := row.values()
		for i, value := range fields {
			fields[i] = model.spare.Write(value, "")
		}
		text.WriteString(strings.Join(fields, model.delimiter) + "\n")
	}
	return text.String() + s.tail
}
