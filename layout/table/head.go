package table

import (
	"slices"
	"strings"

	"zinedeck/layout/deck"
	"zinedeck/layout/doc"
	"zinedeck/layout/markdown"
)

// firstKeyed returns the index of the first row that has a key and something more, or len(g.rows).
func (g *grid) firstKeyed() int {
	for i, row := range g.rows {
		key := row.cells[row.first()].String()
		cards, err := parseKey(key)
		// Above other rows, "A–K" or "♥♦♣♠" is a heading.
		if isKey := err == nil && (cards != deck.All || i == len(g.rows)-1); (isKey || looksLikeDate(key)) && row.filled() > 1 {
			return i
		}
	}
	return len(g.rows)
}

func isKeyHeading(cell doc.Text) bool {
	word, _, _ := strings.Cut(strings.ToLower(cell.String()), " ")
	return slices.Contains([]string{"rank", "ranks", "suit", "card", "cards", "key", "flip", "colour", "color"}, word)
}

// moveKeysFirst rearranges a table whose keys are in a later column. That column
// must say so in its heading, and its keys must cover the deck.
func (g *grid) moveKeysFirst() {
	head := slices.IndexFunc(g.rows, func(r gridRow) bool { return r.filled() > 1 && slices.ContainsFunc(r.cells, isKeyHeading) })
	if head < 0 || isKeyHeading(g.rows[head].cells[0]) {
		return
	}
	column, covered := slices.IndexFunc(g.rows[head].cells, isKeyHeading), deck.Set(0)
	for _, row := range g.rows[head+1:] {
		cards, _ := parseKey(row.cell(column).String())
		covered |= cards
	}
	for _, row := range g.rows[head:] {
		if key := row.cell(column); covered == deck.All && column < len(row.cells) {
			copy(row.cells[1:], row.cells[:column])
			row.cells[0] = key
		}
	}
}

// findHead returns the index of the head among the rows above the first key, where a
// spreadsheet may have a title and notes as well. It is -1 if there are no such rows.
func (g *grid) findHead() int {
	above := g.rows[:g.firstKeyed()]
	if g.ruled && len(above) > 0 && above[0].filled() > 1 {
		if _, is := asProperty(above[0]); !is {
			return 0
		}
	}
	for i, row := range slices.Backward(above) {
		if row.filled() > 1 && row.headsKeys() {
			return i
		}
	}
	// Otherwise it is the first row of several cells that no blank line parts from the keys.
	head := len(above) - 1
	for i := head - 1; i >= 0 && above[i].filled() > 1 && above[i].source.Line+1 == above[i+1].source.Line; i-- {
		if _, is := asProperty(above[i]); !is {
			head = i
		}
	}
	return head
}

// couldBeHead reports whether a row above the head has as good a claim. If it is the real one,
// what we took for the head is a row with a bad key.
func couldBeHead(row, head gridRow) bool {
	return row.filled() > 1 && row.first() == head.first() && (row.headsKeys() || !head.headsKeys() && row.filled() >= head.filled())
}

func (r gridRow) headsKeys() bool { return isKeyHeading(r.cells[r.first()]) }

// asProperty reads a row such as "status: draft" above the head, which is a spreadsheet's front matter.
func asProperty(row gridRow) (markdown.Property, bool) {
	var words []string
	for _, cell := range row.cells {
		if !isEmpty(cell) {
			words = append(words, cell.String())
		}
	}
	name, value, found := strings.Cut(strings.Join(words, " "), ":")
	name = strings.ToLower(strings.TrimSpace(name))
	return markdown.Property{Name: name, Values: []string{strings.TrimSpace(value)}, Source: row.source}, found && slices.Contains(propertyNames, name)
}
