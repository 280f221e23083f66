// Package reprint records the state of a project that is on paper, and finds what has changed since.
package reprint

import (
	"encoding/hex"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"zinedeck/layout/diag"
	"zinedeck/layout/flow"
	"zinedeck/layout/frame"
	"zinedeck/layout/parallel"
	"zinedeck/layout/source"
	"zinedeck/layout/table"
	"zinedeck/layout/tomlfile"
)

// FileName is the record's name in a project.
const FileName = "printed.toml"

// The record of what was printed is empty, or has lost its first lines.
const codeDamaged diag.Code = "damaged-print-record"

// Record is the words of every table and the look of every page and card.
type Record struct {
	Edition string        `toml:"edition"`
	Pages   []pageRecord  `toml:"pages"`
	Tables  []tableRecord `toml:"table"`
	Sets    []setRecord   `toml:"set"`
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

// look keeps 64 bits of a page's hash, since it is only ever compared with that page's next.
func look(page *frame.Page) string {
	digest := page.Hash()
	return hex.EncodeToString(digest[:8])
}

// Parse reads a record. It is nil if it cannot be used.
func Parse(f *source.File) (*Record, diag.List) {
	var r Record
	keys, problems := tomlfile.Decode(f, &r)
	if !problems.HasErrors() && !keys.Has("edition") {
		problems.Add(diag.Errorf(codeDamaged, diag.Span{File: f.Path}, "this is not a whole record of what was printed"))
	}
	if !problems.HasErrors() {
		return &r, problems
	}
	for i, problem := range problems {
		if problem.Code != diag.NewerFormat {
			problems[i] = problem.Hintf("zinedeck writes this file: restore an earlier copy, or print everything and %s",
				diag.Command(`run "zinedeck printed"`, "mark it as printed", diag.MarkPrinted))
		}
	}
	return nil, problems
}

// Bytes writes the record with a line for each page, row and card, so that it compares well in version control.
// It refuses a record too large to be read back; path names the file in that message.
func (r *Record) Bytes(path string) ([]byte, diag.List) {
	out := fmt.Appendf(nil, `# What is on paper. "zinedeck printed" writes this file and "zinedeck diff" reads it.
# A look, front or back is a fingerprint of how that page or card prints.
format = 1
edition = %s

pages = [
`, quote(r.Edition))
	for i, page := range r.Pages {
		out = fmt.Appendf(out, "  { look = %s, section = %s }, # page %d\n", quote(page.Look), quote(page.Section), i+1)
	}
	out = append(out, "]\n"...)
	for _, t := range r.Tables {
		out = fmt.Appendf(out, "\n[[table]]\nname = %s\nhead = %s\nrows = [\n", quote(t.Name), quoteAll(t.Head))
		for _, row := range t.Rows {
			out = fmt.Appendf(out, "  %s,\n", quoteAll(row))
		}
		out = append(out, "]\n"...)
	}
	for _, set := range r.Sets {
		out = fmt.Appendf(out, "\n[[set]]\nname = %s\ncards = [\n", quote(set.Name))
		for _, card := range set.Cards {
			out = fmt.Appendf(out, "  { name = %s, front = %s, back = %s },\n", quote(card.Name), quote(card.Front), quote(card.Back))
		}
		out = append(out, "]\n"...)
	}
	if len(out) > source.MaxBytes {
		return nil, diag.List{diag.Errorf(diag.OverLimit, diag.Span{File: path}, "the record would pass the limit of %d MB for a text file", source.MaxBytes>>20).
			Hintf("it holds the words of every table: move the longest tables to a project of their own")}
	}
	return out, nil
}

// quote escapes what is invisible or could be composed, since reading a text file tidies those.
func quote(text string) string {
	var out strings.Builder
	out.WriteByte('"')
	for _, r := range text {
		switch {
		case r == '"' || r == '\\':
			out.WriteByte('\\')
			out.WriteRune(r)
		case unicode.IsPrint(r) && norm.NFC.IsNormalString(string(r)) && norm.NFC.PropertiesString(string(r)).BoundaryBefore():
			out.WriteRune(r)
		case r <= 0xFFFF:
			fmt.Fprintf(&out, `\u%04X`, r)
		default:
			fmt.Fprintf(&out, `\U%08X`, r)
		}
	}
	return out.String() + `"`
}

func quoteAll(texts []string) string {
	quoted := make([]string, len(texts))
	for i, text := range texts {
		quoted[i] = quote(text)
	}
	return "[" + strings.Join(quoted, ", ") + "]"
}
