package card

import (
	"slices"

	"zinedeck/layout/names"
)

// spelledAs returns a test's value as the cell spells it, if the value names that cell more closely than
// any other of its column, as "hand-held" names "Hand held". Otherwise it returns the value unchanged.
func (m *matcher) spelledAs(cell string, t test, value string) string {
	isEquality := t.operator == "=" || t.operator == "!="
	isTyped := len(t.right.lookups) == 0
	if !isEquality || !isTyped || len(t.left.lookups) == 0 {
		return value
	}
	if slices.Contains(alternatives(value), names.Fold(cell)) {
		return value
	}
	if m.columns[t.left] == nil {
		m.columns[t.left] = names.SetOf(m.asker.facts.Query(t.left.lookups[0].text).Cells()...)
	}
	if slices.Contains(namedIn(m.columns[t.left], value), names.Fold(cell)) {
		return cell
	}
	return value
}

// namedIn returns the cells of a column that a value names. "Curse, Trap" is a list before it is a loose spelling of "Curse trap".
func namedIn(column *names.Set, value string) (cells []string) {
	whole, wholeMatch := column.Closest(value)
	if wholeMatch == names.Exact {
		return []string{whole}
	}
	all := alternatives(value)
	entries := all[:len(all)-1]
	for _, entry := range entries {
		if cell, match := column.Closest(entry); match != names.None {
			cells = append(cells, cell)
		}
	}
	if cells == nil && wholeMatch != names.None {
		return []string{whole}
	}
	return cells
}
