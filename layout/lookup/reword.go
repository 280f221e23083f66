package lookup

import "strings"

// Reads returns the column that a query reads, as Row.Cell counts them: -1 for a count of rows, and for a column that
// is not there. Written is the heading or the number by which the query names it, or "" if it names none.
func (q *Query) Reads() (column int, written string) {
	switch {
	case q.table == nil, q.measure == count && q.heading == "":
		return -1, ""
	case q.measure != "" && q.column >= 0:
		return q.numberColumn(), q.heading
	}
	return q.column, q.heading
}

// TermName is that of the term that it asks for, as the settings spell it, or "".
func (q *Query) TermName() string {
	if q.term == nil {
		return ""
	}
	return q.term.Name
}

// TableName is the query's name for its table, as it was typed.
func (q *Query) TableName() string {
	if q.heading == "" {
		return q.Name
	}
	return strings.TrimSuffix(strings.TrimSpace(strings.TrimSuffix(q.Name, q.heading)), ".")
}

// Reworded returns the text of a query that asks the same of another table, column and row. The last two may be "".
func (q *Query) Reworded(table, column, key string) string {
	// Any "max of " or the like keeps the capitals that it was typed with.
	typedMeasure := strings.Join(strings.Fields(q.typed), " ")[:len(q.measure)]
	text := typedMeasure + table
	if column != "" {
		text += "." + column
	}
	if key != "" {
		text += " for " + key
	}
	return text + string(q.form)
}
