package card

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"zinedeck/layout/deck"
	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/table"
)

// column is a column of a table, counted from the first after the key. The key's is 0.
type column struct {
	table *table.Table
	index int
}

// cell is the place in a table that some words came from.
type cell struct {
	column
	row *table.Row
}

func (c cell) text() doc.Text {
	if c.index == 0 {
		return doc.Plain(c.row.Key, c.row.Source)
	}
	if c.index > len(c.row.Cells) {
		return nil
	}
	return c.row.Cells[c.index-1]
}

// answer is a lookup's result: a cell, or else words about the card itself.
type answer struct {
	cell
	words string
	// failed is set if there is none, which has been reported.
	failed bool
}

// builtIn lists the lookups that need no table. A table of the same name is reached with a column: {rank.1}.
func builtIn() []string {
	return []string{"rank", "suit", "suit-name", "card", "number", "count", "title", "edition"}
}

// answers looks up all of a phrase's lookups for one card.
func (l *layouter) answers(ph *phrase, s subject) []answer {
	if len(ph.lookups) == 0 {
		return nil
	}
	answers := make([]answer, len(ph.lookups))
	for i, look := range ph.lookups {
		about := s
		if look.cards != 0 {
			about.cards = look.cards
		}
		answers[i] = l.answer(look.name, about, ph.at)
	}
	return answers
}

func (l *layouter) answer(name string, s subject, at diag.Span) answer {
	first := s.first()
	switch name {
	case "title":
		return answer{words: l.in.Title}
	case "edition":
		return answer{words: l.in.Edition}
	case "card":
		return answer{words: s.key}
	case "number":
		l.numbered = true
		return answer{words: strconv.Itoa(s.number)}
	case "count":
		return answer{words: strconv.Itoa(l.count)}
	case "rank":
		if s.within(first.Rank.Set()) {
			return answer{words: first.Rank.String()}
		}
	case "suit":
		if s.within(first.Suit.Set()) {
			return answer{words: first.Suit.String()}
		}
	case "suit-name":
		if s.within(first.Suit.Set()) {
			return answer{words: first.Suit.Name()}
		}
	default:
		col := l.column(name, at)
		if col.table == nil {
			return answer{failed: true}
		}
		row := col.table.Lookup(first)
		if s.cards != 0 && row == nil {
			return answer{failed: true} // The gap in the table has its own message.
		}
		if row != nil && s.within(row.Cards) {
			return answer{cell: cell{col, row}}
		}
	}
	l.noSingleAnswer("{"+name+"}", s, at)
	return answer{failed: true}
}

func (l *layouter) noSingleAnswer(what string, s subject, at diag.Span) {
	// In a file with errors, it may be the setting that chooses the cards that is at fault.
	if len(l.refused) > 0 || !l.firstReport(what, at) {
		return
	}
	if s.cards == 0 {
		l.problems.Add(diag.Errorf(codeBadLookup, at, "%s depends on the playing card, and %q is not one", what, s.key).
			Hintf(`set cards = "all" or rows = "TABLE" at the top of the file, or name the card in the lookup: {TABLE for 7♥}`).
			Hintf("an extra card with no back of its own takes the set's"))
		return
	}
	l.problems.Add(diag.Errorf(codeBadLookup, at, "%s has more than one answer for %q, which stands for %s", what, s.key, diag.Count(s.cards.Len(), "playing card")).
		Hintf(`set cards = "all" to make one for each playing card, or name the card in the lookup: {TABLE for 7♥}`))
}

// table finds a table by name, or reports that there is none.
func (l *layouter) table(name setting, others ...string) *table.Table {
	t := l.findTable(name.value)
	if t == nil && l.firstReport(name.value, name.at) {
		names := slices.Sorted(maps.Keys(l.in.Tables))
		hint := diag.DidYouMean(name.value, append(others, names...))
		if hint == "" {
			hint = "a table is named after its file in tables/, without the ending"
		}
		l.problems.Add(diag.Errorf(codeBadLookup, name.at, "no table is called %q", name.value).Hintf("%s", hint))
	}
	return t
}

func (l *layouter) findTable(name string) *table.Table {
	if t := l.in.Tables[name]; t != nil {
		return t
	}
	for _, other := range slices.Sorted(maps.Keys(l.in.Tables)) {
		if strings.EqualFold(other, name) {
			return l.in.Tables[other]
		}
	}
	return nil
}

// column reads "table", "table.2", "table.Heading" or "table.key". Its table is nil if there is no such thing.
func (l *layouter) column(name string, at diag.Span) column {
	if col, found := l.columns[name]; found {
		return col
	}
	tableName, heading := l.splitColumn(name)
	t := l.table(setting{tableName, at}, builtIn()...)
	if t == nil {
		return column{}
	}
	headings := make([]string, len(t.Head))
	for i, head := range t.Head {
		headings[i] = head.String()
	}
	i, err := strconv.Atoi(heading)
	if err != nil {
		i = slices.IndexFunc(headings, func(h string) bool { return h != "" && strings.EqualFold(h, heading) })
	}
	if i < 0 && strings.EqualFold(heading, "key") {
		i = 0
	}
	if i < 0 || i >= len(headings) {
		if l.firstReport(name, at) {
			l.problems.Add(diag.Errorf(codeBadLookup, at, "the table %q has no column %q", tableName, heading).
				Hintf("%s", diag.DidYouMean(heading, headings)).
				Hintf("it has %s after the key: name one by its heading or its number, as in {%s.1}", diag.Count(max(len(headings)-1, 0), "column"), tableName))
		}
		return column{}
	}
	l.columns[name] = column{t, i}
	return column{t, i}
}

// splitColumn divides at the first point that follows a table's name: either part may hold points of its own.
func (l *layouter) splitColumn(name string) (tableName, heading string) {
	if l.findTable(name) != nil {
		return name, "1"
	}
	for i, r := range name {
		if r == '.' && l.findTable(name[:i]) != nil {
			return name[:i], strings.TrimSpace(name[i+1:])
		}
	}
	tableName, heading, _ = strings.Cut(name, ".")
	return tableName, heading
}

// first is the first of the playing cards that s stands for, or the ace of hearts.
func (s subject) first() deck.Card {
	for card := range s.cards.Cards() {
		return card
	}
	return deck.Card{Rank: deck.Ace}
}

// within reports whether s stands for playing cards, and all are among cards.
func (s subject) within(cards deck.Set) bool { return s.cards != 0 && s.cards&^cards == 0 }
