package table

import (
	"slices"
	"strings"

	"zinedeck/layout/deck"
	"zinedeck/layout/doc"
)

// keysFromLaterColumns finds keys that are not simply first: in a column that says so in its
// heading, or in one of ranks and one of suits. They must cover their domain, or nearly.
func (g *grid) keysFromLaterColumns(c keyChoice) (arrangement, bool) {
	if joined, fits := joinNumberAndName(g.split(g.namedHead()), c); fits {
		return joined, true
	}
	at := slices.IndexFunc(g.rows[:min(len(g.rows), mostAboveBody)], func(r gridRow) bool {
		return r.filled() > 1 && slices.ContainsFunc(r.words(), isKeyHeading) && !r.isProperty()
	})
	if at < 0 || g.head == headIsAbsent || g.head == headIsFirst && at > 0 {
		return arrangement{}, false
	}
	a := g.split(at)
	if joined, fits := joinRankAndSuit(a, c); fits {
		return joined, true
	}
	column := slices.IndexFunc(a.head.words(), isKeyHeading)
	if column == 0 {
		return a, false
	}
	moved, fits := keysFirst(a.withFirst(column), c)
	if !fits {
		return a, false
	}
	// Among named rows, a suit or a die that repeats is only something about each.
	covered, sound := moved.keyColumn().cover(moved.domain)
	return moved, sound && covered.Equal(moved.domain.All()) || len(a.body) > 8 && moved.nearlyCovers()
}

// joinRankAndSuit makes one column of keys out of a column of ranks and one of suits.
func joinRankAndSuit(a arrangement, c keyChoice) (arrangement, bool) {
	rank, suit := max(a.head.columnHeaded("rank"), a.head.columnHeaded("value")), a.head.columnHeaded("suit")
	if rank < 0 || suit < 0 || len(a.body) < 20 || a.keyColumn().fills(deck.Standard) {
		return a, false
	}
	a = a.withFirst(rank, suit).joined("Card", func(rank, suit string) string {
		if isKeyOf(deck.MinorArcana, suit) && rank != "" {
			return rank + " of " + suit
		}
		return rank + " " + suit
	})
	a, fits := keysFirst(a, c)
	return a, fits && a.nearlyCovers()
}

// joinNumberAndName makes one column of keys out of the numbers and the names of the major arcana.
func joinNumberAndName(a arrangement, c keyChoice) (arrangement, bool) {
	isNumber := func(text string) bool { return strings.Trim(text, "0123456789IVX") == "" }
	names := keyColumn{keys: columnWords(a.body[:min(len(a.body), 100)], 1)}
	if len(a.head.cells) < 3 || !a.keyColumn().most(isNumber) || !names.most(func(name string) bool { return !isNumber(name) && isKeyOf(deck.MajorArcana, name) }) {
		return a, false
	}
	a, fits := keysFirst(a.joined(a.head.cells[1].words, func(number, name string) string {
		return number + " " + name
	}), c)
	return a, fits && a.domain == deck.MajorArcana && a.nearlyCovers()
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
	a.head, a.body = replace(a.head, heading), body
	a.setAside = slices.Concat(a.setAside, parts)
	return a
}

// nearlyCovers reports whether the keys would cover their domain but for a slip or two.
func (a arrangement) nearlyCovers() bool {
	keys := a.keyColumn()
	covered, _ := keys.cover(a.domain)
	return 10*covered.Len() >= 9*a.domain.All().Len() && 10*keys.distinct() >= 9*len(a.body)
}
