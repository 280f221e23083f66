package table

import (
	"slices"
	"strings"

	"zinedeck/layout/deck"
	"zinedeck/layout/doc"
)

// headingKind is what a column's heading says of its cells.
type headingKind uint8

const (
	plainHeading headingKind = iota
	// cardHeading is "Rank" or "Suit", and keyHeading is "Key". looseHeading is "Card" or "Colour", which head other things too.
	cardHeading
	keyHeading
	looseHeading
	// diceHeading is "d6" or "Roll".
	diceHeading
	// numberHeading is "#", which may be a roll, a serial number or a quantity.
	numberHeading
	// dataHeading is "Name", "ID", "Qty" or "Cost".
	dataHeading
)

func kindOfHeading(heading string) headingKind {
	if _, isDice := deck.FindThrow(heading); isDice {
		return diceHeading
	}
	word, rest, _ := strings.Cut(strings.ToLower(heading), " ")
	if word == "card" && slices.Contains([]string{"#", "no", "no.", "number", "id"}, rest) {
		return dataHeading
	}
	word = strings.TrimRight(word, ".:")
	switch word {
	case "rank", "ranks", "suit", "flip", "arcana", "tarot":
		return cardHeading
	case "key":
		return keyHeading
	case "card", "cards", "colour", "color":
		return looseHeading
	case "roll", "rolls", "die", "dice":
		return diceHeading
	case "#", "no", "nr", "n°", "№", "number":
		return numberHeading
	case "name", "title", "id", "cost":
		return dataHeading
	}
	if slices.Contains(quantityHeadings, word) {
		return dataHeading
	}
	return plainHeading
}

func isKeyHeading(heading string) bool {
	kind := kindOfHeading(heading)
	return kind >= cardHeading && kind <= diceHeading
}

// isKeyLabel reports whether a heading is blank, or is one word for keys that names no dice.
func isKeyLabel(heading doc.Text) bool {
	words := heading.String()
	_, namesDice := deck.FindThrow(words)
	isKeyWord := isKeyHeading(words) || kindOfHeading(words) == numberHeading
	return len(heading) == 0 || len(heading) == 1 && isKeyWord && !namesDice && !strings.Contains(words, " ")
}

func (r gridRow) headsKeys() bool { return isKeyHeading(r.lead()) }

// firstKeyed returns the index of the first row that has a key and something more, or len(rows).
func firstKeyed(rows []gridRow) int {
	const mostSearched = 500 // rows, since trying each as a key is slow
	for i, row := range rows[:min(len(rows), mostSearched)] {
		key := row.lead()
		if row.filled() < 2 || !isKey(key) && !looksLikeDate(key) {
			continue
		}
		// Above other rows, "A–K" or "♥♦♣♠" is a heading, and so is a "d6" that no other card follows.
		cards, _ := deck.ParseKey(key)
		if i == len(rows)-1 || cards != deck.All && (kindOfHeading(key) != diceHeading || isFace(rows[i+1].lead())) {
			return i
		}
	}
	return len(rows)
}

// keyedHead returns the index of the head among the rows above the first key, where a
// spreadsheet may have a title and notes as well. It is -1 if there are no such rows.
func (g *grid) keyedHead() int {
	if at, stated := g.statedHead(); stated {
		return at
	}
	above := g.rows[:firstKeyed(g.rows)]
	if g.ruled && len(above) > 0 && above[0].filled() > 1 && !above[0].isProperty() {
		return 0
	}
	for i, row := range slices.Backward(above) {
		if row.filled() > 1 && row.headsKeys() && !row.isProperty() {
			return i
		}
	}
	return topOfBlock(above, len(above)-1, leastHeadings)
}

// startsWithHead reports whether the first row of a deck that has no head is the head after all, though it reads as a key.
// It is if the deck is whole without it, or if it starts with Face.
func (a arrangement) startsWithHead() bool {
	keys := a.keyColumn()
	if a.head.filled() > 1 || len(keys.keys) < 2 || isRoll(keys.keys[0]) || keys.wholeDeck() != nil || keys.domain() == nil {
		return false
	}
	rest := keyColumn{keys: keys.keys[1:]}
	return rest.wholeDeck() != nil || strings.EqualFold(keys.keys[0], "face")
}

// leastHeadings tells a head from a title, which has one cell.
const leastHeadings = 2

// topOfBlock goes up from a row for as long as each has so many cells and no blank line is crossed.
// It returns the highest of those rows that is no setting.
func topOfBlock(rows []gridRow, from, least int) int {
	top := from
	for i := from - 1; i >= 0 && rows[i].filled() >= least && rows[i].source.Line+1 == rows[i+1].source.Line; i-- {
		if !rows[i].isProperty() {
			top = i
		}
	}
	return top
}

// namedHead returns the index of the head of a table with no keys: the first row that is as full as most.
func (g *grid) namedHead() int {
	if at, stated := g.statedHead(); stated {
		return at
	}
	if g.ruled && !g.rows[0].isProperty() {
		return 0
	}
	var widths []int
	for _, row := range g.rows[:min(len(g.rows), 2*mostAboveBody)] {
		widths = append(widths, row.filled())
	}
	slices.Sort(widths)
	usual := widths[len(widths)/2]
	full := max(slices.IndexFunc(g.rows, func(r gridRow) bool { return r.filled() >= usual && !r.isProperty() }), 0)
	return topOfBlock(g.rows, full, max(leastHeadings, g.rows[full].filled()/2+1))
}
