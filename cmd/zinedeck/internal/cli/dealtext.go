package cli

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"zinedeck/layout/deal"
	"zinedeck/layout/deck"
	"zinedeck/layout/doc"
	"zinedeck/layout/table"
)

func countNote(c *deal.Count) string {
	switch {
	case c == nil || c.Name == "":
		return ""
	case c.Raised:
		return fmt.Sprintf(" (%s: %d, raised to %d)", c.Name, c.RaisedFrom, c.Value)
	case c.Origin == deal.Sampled:
		return fmt.Sprintf(" (%s: %d, a sample from %d to %d; no card decides this)", c.Name, c.Value, c.Min, c.Max)
	default:
		return fmt.Sprintf(" (%s: %d)", c.Name, c.Value)
	}
}

func printFlips(c *console, step deal.Step, flips []flipData) {
	if len(flips) == 0 {
		c.printf("  no flips\n")
	}
	var rows [][]styled
	for i, flip := range flips {
		if flip.Reshuffled {
			c.table("  ", rows)
			c.printf("  %s\n", yellow.of(fmt.Sprintf("The deck has run out, so all %d cards are shuffled again.", step.Flips[i].DeckSize)))
			rows = nil
		}
		var row []styled
		if step.Count != nil {
			round := ""
			if i == 0 || flips[i-1].Round != flip.Round {
				round = strconv.Itoa(flip.Round)
			}
			row = append(row, faint.of(fmt.Sprintf("%2s", round)))
		}
		tone := bold
		if step.Flips[i].Outcome.Color() == deck.Red {
			tone = red
		}
		row = append(row, tone.of(outcomeLabel(step.Flips[i].Outcome)))
		if slices.ContainsFunc(flips, func(f flipData) bool { return f.Label != "" }) {
			row = append(row, cyan.of(flip.Label))
		}
		rows = append(rows, append(row, plain.of(reading(step.Flips[i].Results))))
	}
	c.table("  ", rows)
}

// outcomeLabel writes a card, or a roll after its dice.
func outcomeLabel(outcome deck.Outcomes) string {
	if d := outcome.Domain(); d != nil && d.Throw().Name != "" {
		return d.Throw().Name + ": " + outcome.Key()
	}
	return fmt.Sprintf("%3s", outcome.Key())
}

// reading writes "Title (what the other tables say): the rest of the first table's row".
func reading(results []deal.Result) string {
	var own, others []string
	for i, result := range results {
		if i == 0 {
			own = shownCells(result)
		} else {
			others = append(others, shownCells(result)...)
		}
	}
	if len(own) == 0 {
		return strings.Join(others, ", ")
	}
	text := own[0]
	if len(others) > 0 {
		text += " (" + strings.Join(others, ", ") + ")"
	}
	if len(own) > 1 {
		text += ": " + strings.Join(own[1:], " / ")
	}
	return text
}

// inPlainText writes a cell so that its icons and struck words still show.
func inPlainText(cell doc.Text) string {
	return table.WithIconsNamed(table.Words([]doc.Text{cell})[0])
}

// shownCells returns a row's cells that are worth hearing: for a named row, neither its name nor its quantity.
func shownCells(result deal.Result) (cells []string) {
	t, row := result.Table, result.Row
	for column := range t.Head {
		words := inPlainText(row.Cell(column))
		isKey := column == 0
		if t.IsNamed() {
			// Rows that share a name have keys such as "Rope #2".
			isKey = strings.HasPrefix(row.Key+" #", words+" #")
		}
		isQuantity := t.IsNamed() && column == t.QuantityColumn()
		if isKey || isQuantity || words == "" {
			continue
		}
		// A number alone could be anything.
		if found := t.Numbers(row.Cell(column)); len(found) == 1 && found[0].IsBare() && t.IsNamed() {
			words = strings.TrimSpace(t.Head[column].String() + " " + words)
		}
		cells = append(cells, words)
	}
	return cells
}
