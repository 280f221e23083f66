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
}

func cutSheets(texts three[string]) three[part] {
	sheets := each(texts, cutSheet)
	// If one side saved the sheet with another delimiter, the rows that the other side added need that one too.
	delimiter := changed(each(sheets, func(s sheet) string { return s.delimiter }))
	heads := each(sheets, sheet.head)
	isSameSheet := len(heads.base) > 1 && slices.Equal(heads.base, heads.mine) && slices.Equal(heads.base, heads.theirs)
	return each(sheets, func(s sheet) part {
		if isSameSheet && s.delimiter != delimiter {
			return cutSheet(s.writtenWith(delimiter)).part
		}
		return s.part
	})
}

func cutSheet(text string) sheet {
	delimiter, records := table.SplitFields(text)
	s := sheet{delimiter: string(delimiter)}
	if text == "" || len(records) == 0 {
		s.part = cutLines(text)
		return s
	}
	s.add(unit{kind: plainLine, text: text[:records[0][0].Start]})
	writeCell := func(value, old string) string { return writeField(value, old, s.delimiter) }
	rowKind := headRow
	for _, fields := range records {
		start, end := fields[0].Start, fields[len(fields)-1].End
		row := unit{kind: rowKind, text: text[start : end+1], writeCell: writeCell}
		for _, field := range fields {
			row.cells = append(row.cells, cell{field.Start - start, field.End - start, strings.TrimSpace(field.Text)})
		}
		s.add(row)
		if strings.TrimSpace(row.text) != "" {
			rowKind = bodyRow
		}
	}
	return s
}

func (s sheet) head() []string {
	if len(s.units) == 0 {
		return nil
	}
	return s.units[0].values()
}

func (s sheet) writtenWith(delimiter string) string {
	var text strings.Builder
	for _, row := range s.units {
		fields := row.values()
		for i, value := range fields {
			fields[i] = writeField(value, "", delimiter)
		}
		text.WriteString(row.gap + strings.Join(fields, delimiter) + "\n")
	}
	return text.String() + s.tail
}

func writeField(value, old, delimiter string) string {
	if strings.ContainsAny(value, "\"\n"+delimiter) || strings.HasPrefix(old, `"`) {
		return `"` + strings.ReplaceAll(value, `"`, `""`) + `"`
	}
	return value
}
