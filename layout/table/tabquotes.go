package table

import (
	"strings"

	"zinedeck/layout/diag"
)

// tabQuotes finds the quotation marks of a tab-separated file that are dropped, though the designer likely typed them.
// Excel quotes every cell that has a comma, and Google Sheets quotes none. So if one such cell has no marks,
// the file is not Excel's, and the marks round the others are the designer's.
type tabQuotes struct {
	hasBareComma bool
	// forCommas is the cells that could need their marks only for a comma.
	forCommas []diag.Span
}

func (q *tabQuotes) note(f field, at diag.Span) {
	switch {
	case f.written.delimiter != '\t' || !strings.Contains(f.text, ","):
	case !f.written.isQuoted:
		q.hasBareComma = true
	case !f.written.keepsQuotes && !strings.ContainsAny(f.text, "\t\n\";"):
		q.forCommas = append(q.forCommas, at)
	}
}

func (q *tabQuotes) warnings() (problems diag.List) {
	if !q.hasBareComma {
		return nil
	}
	for _, at := range q.forCommas {
		problems.Add(diag.Warningf(codeOutsideTable, at, "the quotation marks around this cell are taken for the file's own, and are not printed").
			Hintf("to print them, type curly ones, or save the sheet as CSV; otherwise take them out").NewIn(diag.Format3))
	}
	return problems
}
