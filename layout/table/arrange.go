package table

import (
	"slices"
	"strings"

	"zinedeck/layout/deck"
	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
)

// arrangement is a grid's rows, once it is known which is the head and what the keys are.
// The head and the body have the same columns, none of them blank, with any keys first.
type arrangement struct {
	above []gridRow
	// head has blank cells, and the place of the first row, if the table has none.
	head gridRow
	body []gridRow
	// domain is nil for named rows.
	domain *deck.Domain
	// diceHeading is the dice as the file spells them, where the heading of the keys is derived.
	diceHeading doc.Text
	// surplus is the rows that are longer than the head.
	surplus diag.List
	// setAside has the cells that repeat the head, or that went into keys. Arrangements share it, so it is never appended to in place.
	setAside []doc.Text
}

// keyChoice is what front matter says of the keys. The zero value leaves it to them.
type keyChoice struct {
	deck *deck.Domain
	dice string
	// names is set for named rows, and column is then the heading of their names, or "" for the first.
	names  bool
	column string
}

// keyChoice reads "deck" and "keys". What is no deck, dice or column may be another program's property, so it only warns.
func (g *grid) keyChoice() (c keyChoice, problems diag.List) {
	for _, s := range []setting{g.setting("deck"), g.setting("keys")} {
		_, isDice := deck.FindThrow(s.value)
		switch value := strings.ToLower(s.value); {
		case value == "":
		case deck.Named(value) != nil:
			c = keyChoice{deck: deck.Named(value)}
		case isDice:
			c = keyChoice{dice: s.value}
		case value == "names":
			c = keyChoice{names: true}
		case s == g.setting("keys") && !g.listed && g.split(g.namedHead()).head.column(value) >= 0:
			c = keyChoice{names: true, column: s.value}
		default:
			if hint := diag.DidYouMean(value, []string{"jokers", "tarot", "names"}); hint != "" || s == g.setting("keys") {
				problems.Add(diag.Warningf(diag.BadSetting, s.at, "%q is no deck, dice or column, and has no effect", s.value).Hintf("%s", hint).
					Hintf("write cards, jokers, tarot, major, minor, dice such as 2d6, names, or the heading of the column that names the rows"))
			}
		}
	}
	return c, problems
}

// arrange tries each way that people lay out keys, and takes the rows for named ones if none fits.
func (g *grid) arrange(c keyChoice) arrangement {
	if g.listed {
		return g.arrangeList(c)
	}
	if !c.names {
		if a, moved := g.keysFromLaterColumns(c); moved {
			return a
		}
		a := g.split(g.keyedHead())
		if g.head == headToFind && a.startsWithHead() {
			a = g.split(g.indexOfLine(a.body[0].source.Line))
		}
		for _, rearrange := range []func(arrangement, keyChoice) (arrangement, bool){unfold, fromD66Grid, joinTwoDice, keysFirst} {
			if keyed, fits := rearrange(a, c); fits {
				return keyed
			}
		}
		// The head of a d66 grid may itself read as a key: its corner is blank, and then comes 1.
		if keyed, fits := fromD66Grid(g.split(0), c); fits && g.head == headToFind {
			return keyed
		}
	}
	return g.split(g.namedHead())
}

// split parts the rows at a head, which is -1 for none, and drops blank columns and repeats of the head.
func (g *grid) split(at int) arrangement {
	a := arrangement{above: g.rows[:max(at, 0)]}
	if at >= 0 && g.rows[at].isProperty() && len(g.rows) > at+1 {
		a.above = g.rows[:at+1]
	} else if at >= 0 {
		a.head = g.rows[at]
	}
	body := g.rows[at+1:]
	if a.head.source.Line == 0 {
		a.head.source = body[0].source
	}
	a.surplus = g.checkWidths(a.head, body)
	var used [maxSheetColumns]bool
	for _, row := range append([]gridRow{a.head}, body...) {
		for column, cell := range row.cells {
			used[column] = used[column] || !cell.isEmpty()
		}
	}
	var columns []int
	for column, isUsed := range used {
		if isUsed {
			columns = append(columns, column)
		}
	}
	a.head = a.head.pick(columns)
	headings := a.head.words()
	for _, row := range body {
		// A page break repeats the head.
		row = row.pick(columns)
		if !slices.Equal(row.words(), headings) || a.head.filled() == 0 {
			a.body = append(a.body, row)
		} else {
			a.setAside = append(a.setAside, typedTexts(row.cells...)...)
		}
	}
	return a
}

func (a arrangement) keyColumn() keyColumn {
	ofThings := slices.ContainsFunc(a.head.words(), func(heading string) bool { return kindOfHeading(heading) == dataHeading })
	return keyColumn{a.head.cell(0).words, columnWords(a.body, 0), len(a.head.cells), ofThings}
}

// keysFirst takes the first column for the keys.
func keysFirst(a arrangement, c keyChoice) (arrangement, bool) {
	switch column := a.keyColumn(); {
	case c.deck != nil:
		a.domain = c.deck
	case c.dice != "":
		column.heading = c.dice
		a.domain = column.dice()
	default:
		a.domain = column.domain()
	}
	return a, a.domain != nil
}

// withColumns returns the arrangement with these columns, in this order.
func (a arrangement) withColumns(columns []int) arrangement {
	body := make([]gridRow, len(a.body))
	for i, row := range a.body {
		body[i] = row.pick(columns)
	}
	a.head, a.body = a.head.pick(columns), body
	return a
}

// withFirst returns the arrangement with some columns moved to the front.
func (a arrangement) withFirst(first ...int) arrangement {
	for column := range a.head.cells {
		if !slices.Contains(first, column) {
			first = append(first, column)
		}
	}
	return a.withColumns(first)
}
