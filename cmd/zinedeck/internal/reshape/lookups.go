package reshape

import (
	"strconv"

	"zinedeck/layout/deck"
	"zinedeck/layout/doc"
	"zinedeck/layout/lookup"
	"zinedeck/layout/source"
)

// judgeLookup returns what must now stand between a lookup's braces. If it asks for a whole row, as a quotation may,
// then it reads no column unless it names one.
func (c *carrier) judgeLookup(text string, mayBeOfRow bool) (string, fate) {
	q := c.before.Facts.Query(text)
	if _, isTermChanged := c.terms[q.TermName()]; isTermChanged {
		return c.judgeTerm(text, q)
	}
	h, isChanged := c.heirOf(q.Table())
	if !isChanged {
		return text, kept
	}
	was, heading := q.Reads()
	if h.now == nil {
		return text, c.lost()
	}
	if was < 0 && heading != "" {
		// It named no column before, and is left to say so.
		return q.Reworded(h.now.Name, heading, q.Key), rewritten
	}
	keys := []string{""}
	if q.Key != "" {
		keys = h.keys(q.Key)
	}
	key, hasKey := firstFitting(keys, q.Key, "")
	want := followed(h.Columns, was)
	readsColumn := was >= 0 && (heading != "" || !mayBeOfRow)
	if !hasKey || readsColumn && want < 0 {
		return text, c.lost()
	}
	for _, name := range []string{q.TableName(), h.now.Name} {
		for _, column := range h.columnNames(heading, want) {
			reworded := q.Reworded(name, column, key)
			now := c.after().Facts.Query(reworded)
			if is, _ := now.Reads(); now.Table() != h.now || now.Key != key || readsColumn && is != want {
				continue
			}
			c.checkQuantities(h, q, now)
			if name == q.TableName() && column == heading && key == q.Key {
				return text, kept
			}
			return reworded, rewritten
		}
	}
	return text, kept
}

// lostQuantities returns the column of a table's quantities, if its new heading no longer says that it is that, or else -1.
func (h heir) lostQuantities() int {
	if column := followed(h.Columns, h.old.QuantityColumn()); column != h.now.QuantityColumn() {
		return column
	}
	return -1
}

// checkQuantities tells of a total that has changed with nothing but a heading.
func (c *carrier) checkQuantities(h heir, old, now *lookup.Query) {
	was, _ := old.Value(deck.Outcomes{}, noPlace)
	is, _ := now.Value(deck.Outcomes{}, noPlace)
	if column, _ := now.Reads(); column >= 0 && column == h.lostQuantities() && was.Row == nil && was.Text.String() != is.Text.String() {
		c.caution("under its new heading, a blank quantity no longer counts as one: type 1 there")
	}
}

// columnNames lists the ways to name a column, in the manner in which it was named before any other.
func (h heir) columnNames(written string, column int) []string {
	ways := []string{written}
	headings := headingsIn(h.now)
	if column < 0 || column >= len(headings) {
		return ways
	}
	if _, err := strconv.Atoi(written); err == nil {
		ways = append(ways, strconv.Itoa(column))
	}
	for _, spell := range spellings {
		if way := spell(headings[column], column); way != "" && fits(way, "") {
			ways = append(ways, way)
		}
	}
	return ways
}

// answer is what a lookup printed. It fails if that depends on who asks.
func (c *carrier) answer(text string) (string, bool) {
	answer, fault := c.before.Facts.Query(text).Value(deck.Outcomes{}, noPlace)
	return answer.Text.String(), fault == nil
}

// carryLookup rewrites a lookup in prose, or leaves the words that it printed.
func (c *carrier) carryLookup(p *passage, piece doc.Inline) {
	inside, isWritten := p.braces(piece.Text, piece.Source)
	now, fate := c.judgeLookup(piece.Text, false)
	switch {
	case !isWritten:
		c.miss(p, fate)
	case fate == rewritten:
		p.replace(inside, now)
	case fate == gone:
		words, _ := c.answer(piece.Text)
		p.replace(withBraces(inside), asWords(words, p.file))
		c.lose(c.before.TitleOf(p.file), Unlinked)
	}
}

// carryQuotation rewrites "[words]{lookup}", or leaves its words. Words that are a row's whole name follow the row.
func (c *carrier) carryQuotation(p *passage, quotation doc.Quotation) {
	inside, isWritten := p.braces(quotation.Lookup, quotation.Source)
	now, fate := c.judgeLookup(quotation.Lookup, true)
	if fate == kept || !isWritten {
		c.miss(p, fate)
		return
	}
	shut := withBraces(inside).Start - len("]")
	open := shut - 1
	for open >= 0 && (p.File.Text[open] != '[' || closing(p.File.Text, open, '[', ']') != shut) {
		open--
	}
	words := source.Extent{Start: open + len("["), End: shut}
	switch {
	case fate == rewritten:
		p.replace(inside, now)
		if words.Of(p.File.Text) == rowName(c.before.Facts.Query(quotation.Lookup)) {
			p.replace(words, asWords(rowName(c.after().Facts.Query(now)), p.file))
		}
	case open >= 0:
		p.replace(source.Extent{Start: open, End: words.Start}, "")
		p.replace(source.Extent{Start: shut, End: withBraces(inside).End}, "")
		c.lose(c.before.TitleOf(p.file), Unlinked)
	}
}

// rowName is the key of the row that a query asks for, or "".
func rowName(q *lookup.Query) string {
	if answer, _ := q.Value(deck.Outcomes{}, noPlace); answer.Row != nil {
		return answer.Row.Key
	}
	return ""
}

// carryIllustration rewrites the row that a picture shows, or leaves the picture to show none.
func (c *carrier) carryIllustration(p *passage, shown doc.Illustration) {
	inside, isWritten := p.braces(shown.Lookup, shown.Source)
	now, fate := c.judgeLookup(shown.Lookup, true)
	switch {
	case !isWritten:
		c.miss(p, fate)
	case fate == rewritten:
		p.replace(inside, now)
	case fate == gone:
		p.replace(withBraces(inside), "")
	}
}
