package lookup

import (
	"strings"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/names"
)

// CodeStale is words that were a row's, or a term's, and no longer are.
const CodeStale diag.Code = "stale-quote"

// Check warns unless the query's answer still has the quoted words, whatever their case and
// punctuation. A query that names no column may quote any cell of its row.
func (q *Query) Check(quoted string, answer Answer, at diag.Span) diag.List {
	says := []string{answer.Text.String()}
	if answer.Row != nil && q.heading == "" {
		says = nil
		for _, cell := range append([]doc.Text{answer.Row.First}, answer.Row.Cells...) {
			if words := cell.String(); words != "" {
				says = append(says, words)
			}
		}
	}
	now := strings.Join(says, " · ")
	spelt := ""
	if found := q.facts.Numbers(now); len(found) == 1 && found[0].IsBare() {
		if n, isWhole := found[0].Whole(); isWhole {
			spelt = InWords(n, q.facts.Language)
		}
	}
	// A quotation is matched by whole words, unless it is all signs.
	isStillSaid := strings.Contains(now, quoted)
	if wanted := names.Words(quoted); wanted != "" {
		isStillSaid = strings.Contains(" "+names.Words(now+" "+spelt)+" ", " "+wanted+" ")
	}
	if isStillSaid {
		return nil
	}
	problem := diag.Warningf(CodeStale, at, "this quotes %q, but {%s} now says %q", quoted, q.typed, now)
	if answer.Row != nil {
		problem = problem.Hintf("the row is at %s", diag.Span{File: answer.Row.Source.File, Line: answer.Row.Source.Line})
	}
	return diag.List{problem.Hintf("reword the quotation, and whatever is built on it")}
}
