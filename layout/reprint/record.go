// Package reprint records the state of a project that is on paper, and finds what has changed since.
package reprint

import (
	"encoding/hex"
	"slices"
	"strings"

	"zinedeck/layout/binding"
	"zinedeck/layout/flow"
	"zinedeck/layout/frame"
	"zinedeck/layout/parallel"
	"zinedeck/layout/table"
)

// Record is the words of every table, term and chapter, and the look of every page, card and box.
type Record struct {
	Edition  string          `toml:"edition"`
	Binding  binding.Style   `toml:"binding"`
	Pages    []pageRecord    `toml:"pages"`
	Tables   []tableRecord   `toml:"table"`
	Sets     []setRecord     `toml:"set"`
	Terms    []Term          `toml:"term"`
	Chapters []chapterRecord `toml:"chapter"`

	// hasWords is set if terms, chapters and boxes are recorded, as they are from wordsFormat on.
	hasWords bool
}

type pageRecord struct {
	Section string `toml:"section"`
	Look    string `toml:"look"`
}

// tableRecord's head and rows each begin with the key column.
type tableRecord struct {
	Name string     `toml:"name"`
	Head []string   `toml:"head"`
	Rows [][]string `toml:"rows"`
}

type setRecord struct {
	Name  string       `toml:"name"`
	Cards []cardRecord `toml:"cards"`
	// Box is the look of its tuck box, or "" if it has none.
	Box string `toml:"box"`
}

type cardRecord struct {
	Name  string `toml:"name"`
	Front string `toml:"front"`
	Back  string `toml:"back"`
}

// Take records a project as it now stands. The book may be nil.
func Take(edition string, tables []*table.Table, book *flow.Book, sets []*frame.CardSet) *Record {
	r := &Record{Edition: edition, Sets: make([]setRecord, len(sets))}
	for _, t := range tables {
		r.Tables = append(r.Tables, takeTable(t))
	}
	parallel.Each(len(sets)+1, func(i int) {
		if i < len(sets) {
			r.Sets[i] = takeSet(sets[i])
		} else if book != nil {
			r.Pages = takePages(book)
			r.Binding = book.Binding
		}
	})
	return r
}

// takeTable records a table as its lock would. Where the rows are not named by their first column, that goes last.
func takeTable(t *table.Table) tableRecord {
	record := tableRecord{Name: t.Name, Head: table.Words(t.Head)}
	apart := t.IsNamed() && slices.ContainsFunc(t.Rows, func(row table.Row) bool { return !strings.HasPrefix(row.Key, row.First.String()) })
	if apart {
		record.Head = slices.Concat([]string{""}, record.Head[1:], record.Head[:1])
	}
	for _, row := range t.Rows {
		cells := row.Cells
		if apart {
			cells = append(slices.Clip(cells), row.First)
		}
		record.Rows = append(record.Rows, append([]string{row.Key}, table.Words(cells)...))
	}
	return record
}

func takePages(book *flow.Book) []pageRecord {
	pages := make([]pageRecord, len(book.Document.Pages))
	for i, page := range book.Document.Pages {
		pages[i].Look = look(page)
	}
	for _, section := range book.Sections {
		for i := range section.Pages {
			pages[section.First+i].Section = section.Title
		}
	}
	return pages
}

func takeSet(set *frame.CardSet) setRecord {
	record := setRecord{Name: set.Name}
	backs := map[*frame.Page]string{nil: ""}
	for _, card := range set.Cards {
		if _, isKnown := backs[card.Back]; !isKnown {
			backs[card.Back] = look(card.Back)
		}
		record.Cards = append(record.Cards, cardRecord{card.Name, look(card.Front), backs[card.Back]})
	}
	return record
}

// TakeBox adds to a record a set's tuck box, opened flat.
func (r *Record) TakeBox(set string, flat *frame.Page) {
	for i := range r.Sets {
		if r.Sets[i].Name == set {
			r.Sets[i].Box = look(flat)
		}
	}
}

// look keeps only the start of a page's hash, since it is only ever compared with that page's next.
func look(page *frame.Page) string {
	const bytesKept = 8
	digest := page.Hash()
	return hex.EncodeToString(digest[:bytesKept])
}
