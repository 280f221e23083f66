package carddesign

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"zinedeck/cmd/zinedeck/internal/lazy"
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/card"
	"zinedeck/layout/doc"
	"zinedeck/layout/lookup"
	"zinedeck/layout/names"
	"zinedeck/layout/table"
)

// simpleHeading can stand in a lookup as it is.
var simpleHeading = lazy.Pattern(`^\pL[\pL\pN_]*( \pL[\pL\pN_]*)*$`)

// Lookup asks a table with some headings for a column: by its heading if that is plain, and else by its number.
func Lookup(tableName string, headings []string, index int) string {
	if index >= len(headings) {
		return fmt.Sprintf("{%s.%d}", tableName, index)
	}
	heading := headings[index]
	isKeyword := func(word string) bool { return slices.Contains([]string{"key", "for", "in", "of"}, word) }
	isTwin := func(other string) bool { return names.Fold(other) == names.Fold(heading) }
	if simpleHeading().MatchString(heading) && !slices.ContainsFunc(strings.Fields(strings.ToLower(heading)), isKeyword) && slices.IndexFunc(headings, isTwin) == index {
		return "{" + tableName + "." + heading + "}"
	}
	return fmt.Sprintf("{%s.%d}", tableName, index)
}

// Headings returns all of a table's, the hidden ones last.
func Headings(t *table.Table) []string { return table.Words(slices.Concat(t.Head, t.Hidden)) }

// column is one of a table's, as Row.Cell counts them.
type column struct {
	table *table.Table
	index int
}

func (c column) lookup() string { return Lookup(c.table.Name, Headings(c.table), c.index) }

func (c column) isHidden() bool { return c.index >= len(c.table.Head) }

// heading is "" for a column that has none.
func (c column) heading() string {
	if headings := Headings(c.table); c.index < len(headings) {
		return headings[c.index]
	}
	return ""
}

func (c column) name() string { return cmp.Or(c.heading(), fmt.Sprintf("Column %d", c.index+1)) }

// filled returns the words of its cells that have any.
func (c column) filled() (cells []string) {
	for i := range c.table.Rows {
		if words := wordsOf(c.table.Rows[i].Cell(c.index)); words != "" {
			cells = append(cells, words)
		}
	}
	return cells
}

var pictureHeading = lazy.Pattern(`(?i)^(picture|art|artwork|image|illustration|photo)s?( \d+)?$`)

// hasPictures reports whether its cells name pictures or, if all are blank, are meant to.
func (c column) hasPictures() bool {
	cells := c.filled()
	isOther := func(cell string) bool { return !project.IsPictureName(strings.TrimSuffix(cell, card.CleanSuffix)) }
	return !slices.ContainsFunc(cells, isOther) && (cells != nil || pictureHeading().MatchString(c.heading()))
}

// braces matches a lookup, or a doubled brace, which is none.
var braces = lazy.Pattern(`\{\{|\}\}|\{[^{}]+\}`)

func lookupsIn(words string) []string {
	return slices.DeleteFunc(braces().FindAllString(words, -1), func(found string) bool { return found == "{{" || found == "}}" })
}

// columnOf finds the column that some words are one lookup of, and nothing more.
func (d *Design) columnOf(words string) (column, bool) {
	inside := strings.TrimSpace(strings.Trim(words, "{}"))
	if !slices.Equal(lookupsIn(words), []string{words}) || slices.Contains(lookup.CardNames(), inside) {
		return column{}, false
	}
	query := d.project.Facts.Query(inside)
	return column{query.Table(), query.Column()}, query.Column() >= 0
}

// columnsIn returns the columns that some words look up.
func (d *Design) columnsIn(words string) (columns []column) {
	for _, one := range lookupsIn(words) {
		if c, found := d.columnOf(one); found {
			columns = append(columns, c)
		}
	}
	return columns
}

// printedPaths returns the settings of a part that put words or a picture on the card.
func (d *Design) printedPaths(p part) (paths []string) {
	for _, key := range []string{"text", "picture", "write", "frame", "boxes", "label"} {
		if d.doc.Has(p.key(key)) {
			paths = append(paths, p.key(key))
		}
	}
	for _, pair := range d.partsIn(p.key("list")) {
		for _, cell := range d.partsIn(string(pair)) {
			paths = append(paths, string(cell))
		}
	}
	return paths
}

// shownBy returns the columns that a part itself prints.
func (d *Design) shownBy(p part) (columns []column) {
	for _, path := range d.printedPaths(p) {
		columns = append(columns, d.columnsIn(d.doc.Text(path))...)
	}
	if c, found := d.columnOf(d.doc.Text(p.key("ground"))); found && c.hasPictures() {
		columns = append(columns, c)
	}
	return columns
}

func (d *Design) shownColumns() (columns []column) {
	for _, p := range d.allIn(d.faces()...) {
		columns = append(columns, d.shownBy(p)...)
	}
	return columns
}

func (d *Design) shows(c column) bool { return slices.Contains(d.shownColumns(), c) }

// isDeck reports whether the set has a card for each playing card or roll.
func (d *Design) isDeck() bool { return d.doc.Has("cards") || d.doc.Has("deck") }

// isPlayingCards reports whether it names no deck but the usual one.
func (d *Design) isPlayingCards() bool { return d.doc.Has("cards") && !d.doc.Has("deck") }

// repeatedFor returns the table for each of whose rows a part is repeated, or nil.
func (d *Design) repeatedFor(p part) *table.Table {
	for ; p != ""; p, _ = around(p) {
		if d.doc.Has(p.key("each")) {
			return d.project.Facts.Table(d.doc.Text(p.key("each")))
		}
	}
	return nil
}

// ownTables returns those that the set's cards show their rows of. The first tells most cards apart.
func (d *Design) ownTables() (tables []*table.Table) {
	for _, p := range d.allIn("front", "back") {
		for _, c := range d.shownBy(p) {
			if c.table != d.repeatedFor(p) && !slices.Contains(tables, c.table) {
				tables = append(tables, c.table)
			}
		}
	}
	slices.SortStableFunc(tables, func(a, b *table.Table) int { return len(b.Rows) - len(a.Rows) })
	if rows := d.project.Facts.Table(d.doc.Text("rows")); d.doc.Has("rows") && rows != nil {
		return slices.Insert(slices.DeleteFunc(tables, func(t *table.Table) bool { return t == rows }), 0, rows)
	}
	return tables
}

// EscapeWords keeps a designer's words from being read as marks on a card.
func EscapeWords(words string) string {
	return strings.NewReplacer("{", "{{", "}", "}}", "*", `\*`, "_", `\_`, "[", `\[`, "#", `\#`, "<", `\<`, `\`, `\\`).Replace(strings.Join(strings.Fields(words), " "))
}

// wordsOf is a cell as a card reads it for a name: a picture in it stands for its own.
func wordsOf(cell doc.Text) string {
	if len(cell) == 1 && cell[0].Picture != nil {
		return cell[0].Picture.Name
	}
	return strings.TrimSpace(cell.String())
}
