package table

import (
	"slices"

	"zinedeck/layout/deck"
	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
)

// CheckTyped warns of gaps and overlaps in the tables that are typed in a chapter under the name of some dice.
func CheckTyped(blocks []doc.Block) (problems diag.List) {
	for block := range doc.Walk(blocks) {
		if typed, isTable := block.(*doc.Table); isTable && len(typed.Head.Cells) > 1 {
			if _, named := deck.FindThrow(typed.Head.Cells[0].String()); named {
				problems.Add(checkTyped(typed)...)
			}
		}
	}
	return problems
}

func checkTyped(typed *doc.Table) (problems diag.List) {
	g := &grid{rows: rowsOf(typed), ruled: true}
	a := g.arrange(keyChoice{})
	// Beside a second die, as in "d6 | d20 | Entry", a key repeats for each roll of that.
	if a.domain == nil || a.domain.Kind() != deck.Dice || len(a.head.cells) > 1 && kindOfHeading(a.head.cells[1].words) == diceHeading {
		return nil
	}
	t := &Table{Source: typed.Source, domain: a.domain}
	var badKeys diag.List
	for i, from := range a.body {
		// A chapter's table may have a row that goes on from the one above, or is a note.
		key := from.cells[0]
		if !isRoll(key.words) || i > 0 && slices.Equal(a.body[i-1].cells[0].text, key.text) {
			continue
		}
		row, bad := keyedRow(a.domain, from)
		badKeys.Add(bad...)
		if bad == nil {
			t.Rows = append(t.Rows, row)
		}
	}
	if len(t.Rows) == 0 {
		return nil
	}
	for _, problem := range t.checkCoverage(badKeys) {
		problem.Severity = diag.Warning
		problems.Add(problem)
	}
	return problems
}
