package table

import (
	"slices"
	"strings"

	"zinedeck/layout/deck"
	"zinedeck/layout/doc"
)

const (
	// leastRanksAndSuits is the fewest rows that are taken for a row to each card.
	leastRanksAndSuits = 20
	// leastWithSlips is the fewest rows in which keys in a later column may have a slip, and still be taken for keys.
	leastWithSlips = 9
)

// keysFromLaterColumns finds keys that are not simply first: in a column that says so in its
// heading, or in two columns together. They must fill their domain, or nearly.
func (g *grid) keysFromLaterColumns(c keyChoice) (arrangement, bool) {
	if joined, fits := joinNumberAndName(g.split(g.namedHead()), c); fits {
		return joined, true
	}
	at := g.rowWithKeyHeading()
	if at < 0 {
		return arrangement{}, false
	}
	a := g.split(at)
	if joined, fits := joinRankAndSuit(a, c); fits {
		return joined, true
	}
	return moveKeysFirst(a, c)
}

// rowWithKeyHeading returns the index of the first row that could be the head and has a heading of keys anywhere, or -1.
func (g *grid) rowWithKeyHeading() int {
	candidates := g.rows[:min(len(g.rows), mostAboveBody)]
	if at, stated := g.statedHead(); stated {
		candidates = g.rows[:at+1]
	}
	return slices.IndexFunc(candidates, func(r gridRow) bool {
		return r.filled() > 1 && slices.ContainsFunc(r.words(), isKeyHeading) && !r.isProperty()
	})
}

// moveKeysFirst takes the first column that is headed as keys are, if that is a later one.
// Among named rows, a suit or a die that repeats is only something about each, and so does not fill its domain.
func moveKeysFirst(a arrangement, c keyChoice) (arrangement, bool) {
	column := slices.IndexFunc(a.head.words(), isKeyHeading)
	if column == 0 {
		return a, false
	}
	moved, fits := keysFirst(a.withFirst(column), c)
	if !fits {
		return a, false
	}
	keys := moved.keyColumn()
	return moved, keys.fills(moved.domain) || len(a.body) >= leastWithSlips && keys.nearlyFills(moved.domain)
}

// joinRankAndSuit makes one column of keys out of a column of ranks and one of suits.
func joinRankAndSuit(a arrangement, c keyChoice) (arrangement, bool) {
	rank := max(a.head.columnHeaded("rank"), a.head.columnHeaded("value"))
	suit := a.head.columnHeaded("suit")
	if rank < 0 || suit < 0 || len(a.body) < leastRanksAndSuits || a.keyColumn().fills(deck.Standard) {
		return a, false
	}
	a = a.withFirst(rank, suit).joined("Card", func(rank, suit string) string {
		if isKeyOf(deck.MinorArcana, suit) && rank != "" {
			return rank + " of " + suit
		}
		return rank + " " + suit
	})
	a, fits := keysFirst(a, c)
	return a, fits && a.keyColumn().nearlyFills(a.domain)
}

// joinNumberAndName makes one column of keys out of the numbers and the names of the major arcana.
func joinNumberAndName(a arrangement, c keyChoice) (arrangement, bool) {
	isNumber := func(text string) bool { return strings.Trim(text, "0123456789IVX") == "" }
	isArcanum := func(name string) bool { return !isNumber(name) && isKeyOf(deck.MajorArcana, name) }
	second := keyColumn{keys: columnWords(a.body[:min(len(a.body), rowsCompared)], 1)}
	if len(a.head.cells) < 3 || !a.keyColumn().most(isNumber) || !second.most(isArcanum) {
		return a, false
	}
	a = a.joined(a.head.cells[1].words, func(number, name string) string { return number + " " + name })
	a, fits := keysFirst(a, c)
	return a, fits && a.domain == deck.MajorArcana && a.keyColumn().nearlyFills(a.domain)
}

// joined makes one column of the first two.
func (a arrangement) joined(heading string, join func(first, second string) string) arrangement {
	var parts []doc.Text
	replace := func(row gridRow, words string) gridRow {
		parts = append(parts, typedTexts(row.cells[:2]...)...)
		key := derivedCell(strings.TrimSpace(words), row.at(0))
		row.cells = append([]gridCell{key}, row.cells[2:]...)
		return row
	}
	body := make([]gridRow, len(a.body))
	for i, row := range a.body {
		body[i] = replace(row, join(row.cells[0].words, row.cells[1].words))
	}
	a.head = replace(a.head, heading)
	a.body = body
	a.setAside = slices.Concat(a.setAside, parts)
	return a
}
