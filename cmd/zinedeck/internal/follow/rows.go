package follow

import (
	"slices"
	"strings"

	"zinedeck/cmd/zinedeck/internal/lazy"
	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/names"
	"zinedeck/layout/reuse"
	"zinedeck/layout/sentence"
	"zinedeck/layout/table"
)

// RowSource is a table of the document, and the project's table that must have its rows.
type RowSource struct {
	Table *table.Table
	// Markdown is the document's table as typed, and At its place.
	Markdown string
	At       diag.Span

	part    *Part
	section *Section
	changes []sentence.Change
}

// rowSources gives each table the one, of all in the sections that it follows, that is most like it. Its keys index claims.
func (g *Game) rowSources(claims []claim) map[int]*RowSource {
	type choice struct {
		claim, likeness int
		source          *RowSource
	}
	chosen := map[*table.Table]choice{}
	for i, c := range claims {
		for _, section := range c.sections {
			for j := range section.Parts {
				part := &section.Parts[j]
				if c.table == nil || part.Table == nil {
					continue
				}
				if best, likeness := chosen[c.table], g.likeness(c.table, part); best.source == nil || likeness > best.likeness {
					chosen[c.table] = choice{i, likeness, &RowSource{Table: c.table, Markdown: part.Markdown, At: part.At, part: part, section: section}}
				}
			}
		}
	}
	sources := map[int]*RowSource{}
	for t, best := range chosen {
		best.source.changes = reuse.Get(g.Kept, changesKey{t, best.source.part}, func() []sentence.Change { return g.rowChanges(t, best.source.part) })
		sources[best.claim] = best.source
	}
	return sources
}

type (
	likenessKey struct {
		table *table.Table
		part  *Part
	}
	changesKey likenessKey
)

// likeness counts the cells, keys apart, that a table shares with a part of the document.
func (g *Game) likeness(t *table.Table, part *Part) int {
	if part.Table == nil {
		return 0
	}
	return reuse.Get(g.Kept, likenessKey{t, part}, func() (shared int) {
		own, wording := map[string]bool{}, g.wordingOf(t)
		for _, row := range append([][]string{wording.Head}, wording.Rows...) {
			for _, cell := range row[min(len(row), 1):] {
				own[sentence.Bare(cell)] = cell != ""
			}
		}
		for _, row := range append([]doc.Row{part.Table.Head}, part.Table.Rows...) {
			for _, cell := range table.Words(row.Cells) {
				if own[sentence.Bare(cell)] {
					shared++
				}
			}
		}
		return shared
	})
}

// rowsOf reads a table of the document as a file of tables/ would be, so that its keys are spelt the same way.
// One that could not stand as such a file is taken as typed.
func (g *Game) rowsOf(part *Part, like *table.Table) table.Wording {
	if read, problems := table.Read("table.md", []byte(part.Markdown), g.TableOptions); !problems.HasErrors() && read.IsNamed() == like.IsNamed() {
		return read.Wording()
	}
	typed := table.Wording{Head: table.Words(part.Table.Head.Cells)}
	for _, row := range part.Table.Rows {
		cells := table.Words(row.Cells)
		cells[0] = KeyOf(like, cells[0])
		typed.Rows = append(typed.Rows, cells)
	}
	return typed
}

// KeyOf spells a row's first cell as a table's wording does.
func KeyOf(t *table.Table, typed string) string {
	if outcomes, err := t.Domain().Parse(typed); err == nil && !t.IsNamed() {
		return outcomes.Key()
	}
	return typed
}

// IsHidden reports whether a table keeps the column under a heading out of print. Such columns are the project's own.
func IsHidden(t *table.Table, heading string) bool {
	return heading != "" && slices.ContainsFunc(table.Words(t.Hidden), func(hidden string) bool { return names.Fold(hidden) == names.Fold(heading) })
}

// rowChanges tells how a table's rows differ from the document's, whatever their order. Rows that differ are paired by key, and then in turn.
func (g *Game) rowChanges(t *table.Table, part *Part) (changes []sentence.Change) {
	theirs := g.rowsOf(part, t)
	wanted := make([][]string, len(theirs.Rows))
	for i, row := range theirs.Rows {
		for column, cell := range row {
			if column >= len(theirs.Head) || !IsHidden(t, theirs.Head[column]) {
				wanted[i] = append(wanted[i], cell)
			}
		}
	}
	changes = headChange(g.wordingOf(t).Head, slices.DeleteFunc(slices.Clone(theirs.Head), func(heading string) bool { return IsHidden(t, heading) }))
	own := g.wordingOf(t).Rows
	gone, come := withoutEquals(own, wanted), withoutEquals(wanted, own)
	var unpaired [][]string
	for _, row := range come {
		at := slices.IndexFunc(gone, func(old []string) bool { return old[0] == row[0] })
		if at < 0 {
			unpaired = append(unpaired, row)
			continue
		}
		changes = append(changes, sentence.Change{Was: rowWords(gone[at]), Now: rowWords(row)})
		gone = slices.Delete(gone, at, at+1)
	}
	for i := range max(len(gone), len(unpaired)) {
		var change sentence.Change
		if i < len(gone) {
			change.Was = rowWords(gone[i])
		}
		if i < len(unpaired) {
			change.Now = rowWords(unpaired[i])
		}
		changes = append(changes, change)
	}
	return changes
}

// headChange lets a table have its own heading for its keys, if the dice are the same, and for any column that the document leaves blank.
func headChange(own, theirs []string) []sentence.Change {
	for i := range min(len(own), len(theirs)) {
		differs := own[i] != "" && theirs[i] != "" && !strings.EqualFold(sentence.Bare(own[i]), sentence.Bare(theirs[i]))
		if differs && (i > 0 || NamesOtherDice(own[i], theirs[i])) {
			return []sentence.Change{{Was: rowWords(own), Now: rowWords(theirs)}}
		}
	}
	return nil
}

// withoutEquals returns the rows that have no equal among some others. Each of those is the equal of one row at most.
func withoutEquals(rows, others [][]string) (left [][]string) {
	bare := func(row []string) string {
		for len(row) > 1 && row[len(row)-1] == "" {
			row = row[:len(row)-1]
		}
		return sentence.Bare(rowID(row))
	}
	spare := map[string]int{}
	for _, row := range others {
		spare[bare(row)]++
	}
	for _, row := range rows {
		if spare[bare(row)] > 0 {
			spare[bare(row)]--
		} else {
			left = append(left, row)
		}
	}
	return left
}

// hasTable is all that is recorded of a section whose rows a table has.
var hasTable = sentence.Know("(a table)")

// noteLostTable tells of a table whose section once had its rows.
func (t *Tie) noteLostTable(r *Record, at diag.Span) {
	if slices.Equal(sentence.Fingerprints(r.agreed[t.Key]), sentence.Fingerprints(hasTable)) {
		t.State, t.Changes = Changed, nil
		t.Warning = diag.Warningf(codeOutOfDate, at, "this table follows the section %q, which no longer has a table", t.Leader).
			HintEither(`if it has moved, write the other section's name after "follows"; if it was cut, take it out of the zine`,
				"if it has moved, remove this table and copy the rows of the other section; if it was cut, take it out of the zine").
			Hintf("to keep it as it is, %s", t.doneAdvice()).NewIn(diag.Format3)
	}
}

var dice = lazy.Pattern(`(?i)\b\d*[dw](\d+|%|f\b)(\s*[+-]\s*\d+)?`)

// NamesOtherDice reports whether the document's heading of the keys has dice that a table's own lacks.
func NamesOtherDice(own, theirs string) bool {
	thrown := func(heading string) string {
		return strings.TrimPrefix(strings.ToLower(sentence.Bare(strings.Join(dice().FindAllString(heading, -1), "+"))), "1")
	}
	return thrown(theirs) != "" && thrown(own) != "" && thrown(theirs) != thrown(own)
}

// compareRows needs no record: a table agrees when it has the document's rows.
func (t *Tie) compareRows(source *RowSource, at diag.Span) {
	t.Rows = source
	t.State = Agrees
	t.Changes = source.changes
	t.now = hasTable
	if t.Changes != nil {
		t.State = RowsDiffer
		warning := diag.Warningf(codeOutOfDate, at, "this table follows the section %q, and differs from its table in %s", t.Leader, diag.Count(len(t.Changes), "row"))
		t.Warning = withChanges(warning, t.Changes).
			Hintf("to take the document's rows, %s", diag.Command("run: zinedeck sync --tables", "copy them under Document", diag.ShowBehind)).NewIn(diag.Format3)
	}
}
