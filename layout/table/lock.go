package table

import (
	"iter"
	"maps"
	"slices"
	"strings"

	"zinedeck/layout/deck"
	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/source"
)

const (
	// codeLockedChanged is a locked table whose wording or keys are not as they were locked.
	codeLockedChanged diag.Code = "locked-row-changed"
	// codeLockedMissing is a locked table whose file is gone.
	codeLockedMissing diag.Code = "locked-table-missing"
)

// Lock is the wording of the tables that the designer has accepted. The zero Lock is empty.
// Spacing, bold and italics, the order of rows, the spelling of keys and the file's format are not locked.
type Lock struct {
	tables map[string]*lockedTable
}

type lockedTable struct {
	source diag.Span
	head   []string
	rows   []lockedRow
	// beyondCards is set if the keys are not of the 52 cards, which is all that format 1 can hold.
	beyondCards bool
}

// lockedRow is a row's key, in its shortest form, and then its other cells. A named row's are all as typed.
type lockedRow []string

func lockedRowOf(row *Row) lockedRow {
	if row.Outcomes().Domain().Kind() == deck.Names {
		return Words(append([]doc.Text{row.Cell(0)}, row.Cells...))
	}
	return append(lockedRow{row.Outcomes().Key()}, Words(row.Cells)...)
}

// Words is what a lock compares: the words of each cell, single-spaced. Striking words out changes what a row says.
func Words(cells []doc.Text) []string {
	words := make([]string, len(cells))
	for i, cell := range cells {
		var all strings.Builder
		struck := false
		for j, piece := range cell {
			if now := piece.Style&doc.Strike != 0; now != struck {
				all.WriteString("~~")
				struck = now
			}
			switch piece.Kind {
			case doc.InlinePicture:
				all.WriteString("![[" + piece.Picture.Name + "]]")
			case doc.NoteMark:
				all.WriteString("^[" + strings.Join(Words(slices.Collect(doc.Texts(piece.Note.Blocks))), " ") + "]")
			default:
				all.WriteString(cell[j : j+1].String())
			}
		}
		if struck {
			all.WriteString("~~")
		}
		words[i] = strings.Join(strings.Fields(asReread(all.String())), " ")
	}
	return words
}

// asReread returns text as reading the lock file would clean it. An entity can spell a loose accent or an invisible mark.
func asReread(text string) string {
	// Cleaning is slow. It is spared for Latin letters, which come before the loose accents, and for typographic marks.
	const firstLooseAccent = '\u0300'
	if !strings.ContainsFunc(text, func(r rune) bool { return r >= firstLooseAccent && (r < '–' || r > '…') }) {
		return text
	}
	clean, _ := source.Decode("", []byte(" "+text))
	return clean.Text
}

// Has reports whether the table of that name is locked.
func (l *Lock) Has(name string) bool { return l.tables[name] != nil }

// Names lists the locked tables in order.
func (l *Lock) Names() []string { return slices.Sorted(maps.Keys(l.tables)) }

// Accept locks a table as it now stands.
func (l *Lock) Accept(t *Table) {
	if l.tables == nil {
		l.tables = map[string]*lockedTable{}
	}
	l.tables[t.Name] = lockedTableOf(t)
}

func lockedTableOf(t *Table) *lockedTable {
	locked := &lockedTable{source: t.Source, head: Words(t.Head), beyondCards: t.Domain() != deck.Standard}
	for i := range t.Rows {
		locked.rows = append(locked.rows, lockedRowOf(&t.Rows[i]))
	}
	return locked
}

// With returns a new lock that also has some of another's tables, in place of any by those names.
func (l *Lock) With(other *Lock, names iter.Seq[string]) *Lock {
	both := &Lock{tables: map[string]*lockedTable{}}
	maps.Copy(both.tables, l.tables)
	for name := range names {
		both.Remove(name)
		if other.Has(name) {
			both.tables[name] = other.tables[name]
		}
	}
	return both
}

// Remove releases the table of that name.
func (l *Lock) Remove(name string) { delete(l.tables, name) }

// Rename holds a table's wording under another name, if it is locked.
func (l *Lock) Rename(old, name string) {
	if locked := l.tables[old]; locked != nil {
		l.Remove(old)
		l.tables[name] = locked
	}
}

// Changed reports whether a table is locked and differs from its lock.
func (l *Lock) Changed(t *Table) bool { return l.Has(t.Name) && len(l.tables[t.Name].compare(t)) > 0 }

// Holds reports whether a row of the named table is locked in its present wording.
func (l *Lock) Holds(name string, row Row) bool {
	if !l.Has(name) {
		return false
	}
	if row.unformatted != nil && l.Holds(name, *row.unformatted) {
		return true
	}
	now := lockedRowOf(&row)
	return slices.ContainsFunc(l.tables[name].rows, func(old lockedRow) bool { return sameWording(old, now) })
}

// Check is CheckRows for each of the tables, and then CheckMissing.
func (l *Lock) Check(tables []*Table) (problems diag.List) {
	for _, t := range tables {
		problems.Add(l.CheckRows(t)...)
	}
	return append(problems, l.CheckMissing(tables)...)
}

// CheckRows reports each locked row of one table that has changed.
func (l *Lock) CheckRows(t *Table) diag.List {
	if !l.Has(t.Name) {
		return nil
	}
	return l.tables[t.Name].check(t)
}

// CheckMissing reports each locked table that is not among tables.
func (l *Lock) CheckMissing(tables []*Table) (problems diag.List) {
	present := map[string]bool{}
	var unlocked []string
	for _, t := range tables {
		present[t.Name] = true
		if !l.Has(t.Name) {
			unlocked = append(unlocked, t.Name)
		}
	}
	for _, name := range l.Names() {
		if !present[name] {
			problems.Add(diag.Errorf(codeLockedMissing, l.tables[name].source, "the locked table %q is no longer in the tables folder", name).
				Hintf("%s", strings.Replace(diag.DidYouMean(name, unlocked), "did you mean", "was it renamed to", 1)).
				Hintf("put it back (its rows are in this file), or %s", lockCommand("let it go", name, diag.Forget).About(name)))
		}
	}
	return problems
}

func lockCommand(deed, name string, action diag.Action) diag.Phrase {
	if strings.ContainsAny(name, " '&()") {
		name = `"` + name + `"`
	}
	return diag.Command(deed+" with: zinedeck lock "+name, deed, action)
}

func (r lockedRow) String() string { return joinCells(r) }
