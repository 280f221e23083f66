package carddesign

import (
	"slices"
	"strings"

	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/lookup"
	"zinedeck/layout/table"
)

// reading tells what a set's parts show, from the project's tables, terms and colours. It changes nothing.
type reading struct {
	setFile
	project *project.Project
}

// columnOf finds the column that some words are one lookup of, and nothing more.
func (r reading) columnOf(words string) (column, bool) {
	inside := strings.TrimSpace(strings.Trim(words, "{}"))
	if !slices.Equal(lookupsIn(words), []string{words}) || slices.Contains(lookup.CardNames(), inside) {
		return column{}, false
	}
	query := r.project.Facts.Query(inside)
	return column{query.Table(), query.Column()}, query.Column() >= 0
}

// columnsIn returns the columns that some words look up.
func (r reading) columnsIn(words string) (columns []column) {
	for _, one := range lookupsIn(words) {
		if c, found := r.columnOf(one); found {
			columns = append(columns, c)
		}
	}
	return columns
}

// shownBy returns the columns that a part itself prints.
func (r reading) shownBy(p part) (columns []column) {
	for _, path := range r.printedPaths(p) {
		columns = append(columns, r.columnsIn(r.doc.Text(path))...)
	}
	if c, found := r.columnOf(r.doc.Text(p.key("ground"))); found && c.hasPictures() {
		columns = append(columns, c)
	}
	return columns
}

func (r reading) shownColumns() (columns []column) {
	for _, p := range r.allIn(r.faces()...) {
		columns = append(columns, r.shownBy(p)...)
	}
	return columns
}

func (r reading) shows(c column) bool { return slices.Contains(r.shownColumns(), c) }

// repeatedFor returns the table for each of whose rows a part is repeated, or nil.
func (r reading) repeatedFor(p part) *table.Table {
	for ; p != ""; p, _ = around(p) {
		if r.doc.Has(p.key("each")) {
			return r.project.Facts.Table(r.doc.Text(p.key("each")))
		}
	}
	return nil
}

// ownTables returns those that the set's cards show their rows of. The first tells most cards apart.
func (r reading) ownTables() (tables []*table.Table) {
	for _, p := range r.allIn("front", "back") {
		for _, c := range r.shownBy(p) {
			if c.table != r.repeatedFor(p) && !slices.Contains(tables, c.table) {
				tables = append(tables, c.table)
			}
		}
	}
	slices.SortStableFunc(tables, func(a, b *table.Table) int { return len(b.Rows) - len(a.Rows) })
	if rows := r.project.Facts.Table(r.doc.Text("rows")); r.doc.Has("rows") && rows != nil {
		return slices.Insert(slices.DeleteFunc(tables, func(t *table.Table) bool { return t == rows }), 0, rows)
	}
	return tables
}
