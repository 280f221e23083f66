package follow

import (
	"slices"
	"strings"

	"zinedeck/layout/check"
	"zinedeck/layout/deck"
	"zinedeck/layout/diag"
	"zinedeck/layout/lookup"
	"zinedeck/layout/reprint"
	"zinedeck/layout/reuse"
	"zinedeck/layout/sentence"
	"zinedeck/layout/table"
)

// wordings is rows and terms as they were at any times. It may have several wordings of each.
type wordings struct {
	tables []table.Wording
	terms  []reprint.Term
}

func rowID(cells []string) string { return strings.Join(cells, "\x00") }

// add takes those wordings that are new.
func (w *wordings) add(more wordings) {
	for _, term := range more.terms {
		if !slices.Contains(w.terms, term) {
			w.terms = append(w.terms, term)
		}
	}
	for _, t := range more.tables {
		at := slices.IndexFunc(w.tables, func(own table.Wording) bool { return own.Name == t.Name && slices.Equal(own.Head, t.Head) })
		if at < 0 {
			at = len(w.tables)
			w.tables = append(w.tables, table.Wording{Name: t.Name, Head: t.Head})
		}
		has := rowSet(w.tables[at])
		for _, row := range t.Rows {
			if id := rowID(row); !has[id] {
				has[id] = true
				w.tables[at].Rows = append(w.tables[at].Rows, row)
			}
		}
	}
	w.tables = slices.DeleteFunc(w.tables, func(t table.Wording) bool { return len(t.Rows) == 0 })
}

func rowSet(t table.Wording) map[string]bool {
	set := make(map[string]bool, len(t.Rows))
	for _, row := range t.Rows {
		set[rowID(row)] = true
	}
	return set
}

type wordingKey struct{ table *table.Table }

func (g *Game) wordingOf(t *table.Table) table.Wording {
	return reuse.Get(g.Kept, wordingKey{t}, t.Wording)
}

// tableCalled finds a table by its very name, and does not count as a use of it.
func (g *Game) tableCalled(name string) *table.Table {
	if at := slices.IndexFunc(g.Facts.Tables, func(t *table.Table) bool { return t.Name == name }); at >= 0 {
		return g.Facts.Tables[at]
	}
	return nil
}

// Terms returns what each term comes to, with the lookups in it answered.
func Terms(facts *lookup.Facts) (terms []reprint.Term) {
	for _, term := range facts.Terms {
		if answer, fault := facts.Query(term.Name).Answer(deck.Outcomes{}, term.Source); fault == nil {
			terms = append(terms, reprint.Term{Name: term.Name, Words: answer.Text.String()})
		}
	}
	return terms
}

// divide parts some wordings into those that still stand, and those that do not.
func (g *Game) divide(all wordings) (standing, former wordings) {
	for _, old := range all.tables {
		same, other := table.Wording{Name: old.Name, Head: old.Head}, table.Wording{Name: old.Name, Head: old.Head}
		now := map[string]bool{}
		if t := g.tableCalled(old.Name); t != nil {
			now = reuse.Get(g.Kept, rowSetKey{t}, func() map[string]bool { return cellSet(g.wordingOf(t)) })
		}
		for _, row := range old.Rows {
			if len(row) == 0 || now[rowID(row[1:])] {
				same.Rows = append(same.Rows, row)
			} else {
				other.Rows = append(other.Rows, row)
			}
		}
		standing.tables = append(standing.tables, same)
		if other.Rows != nil {
			former.tables = append(former.tables, other)
		}
	}
	for _, term := range all.terms {
		if words, isDefined := g.terms()[term.Name]; isDefined && words == term.Words {
			standing.terms = append(standing.terms, term)
		} else {
			former.terms = append(former.terms, term)
		}
	}
	return standing, former
}

type rowSetKey struct{ table *table.Table }

// cellSet has each row without its key, which the lock and the printed record spell differently.
func cellSet(t table.Wording) map[string]bool {
	set := make(map[string]bool, len(t.Rows))
	for _, row := range t.Rows {
		set[rowID(row[1:])] = true
	}
	return set
}

// typedTies ties each place that has a row's or a term's former words to that row or term.
func (g *Game) typedTies() (ties []*Tie) {
	_, held := g.divide(g.lockedOrPrinted())
	_, known := g.divide(g.Record.known)
	if len(held.tables)+len(held.terms)+len(known.tables)+len(known.terms) == 0 {
		return nil
	}
	var terms []check.FormerTerm
	// Of two terms that had the same words, the longer says more.
	for _, term := range slices.SortedStableFunc(slices.Values(slices.Concat(held.terms, known.terms)), func(a, b reprint.Term) int { return len(b.Words) - len(a.Words) }) {
		terms = append(terms, check.FormerTerm{Name: term.Name, Was: term.Words, Now: g.terms()[term.Name]})
	}
	writing := g.Writing()
	for _, leftover := range check.RowLeftovers(slices.Concat(held.tables, known.tables), writing) {
		old := leftover.Row.Rows[0]
		// Earlier releases looked only in the lock and the printed record.
		if !slices.ContainsFunc(held.tables, func(t table.Wording) bool { return t.Name == leftover.Row.Name && rowSet(t)[rowID(old)] }) {
			leftover.Warning = leftover.Warning.NewIn(diag.Format3)
		}
		tie := &Tie{Key: Key{Kind: RowLeader, Leader: leftover.Row.Name + " for " + old[0]}, former: wordings{tables: []table.Wording{leftover.Row}}}
		ties = append(ties, g.compareTyped(tie, leftover.Warning, sentence.Change{Was: rowWords(old[1:]), Now: g.rowNow(leftover.Row.Name, old[0])}))
	}
	for _, leftover := range check.TermLeftovers(terms, g.TableOptions.Language, writing) {
		term := leftover.Term
		tie := &Tie{Key: Key{Kind: TermLeader, Leader: term.Name}, former: wordings{terms: []reprint.Term{{Name: term.Name, Words: term.Was}}}}
		ties = append(ties, g.compareTyped(tie, leftover.Warning, sentence.Change{Was: term.Was, Now: term.Now}))
	}
	return ties
}

// compareTyped takes typed words for stale, unless their file has been accepted since their leader last changed.
func (g *Game) compareTyped(tie *Tie, warning diag.Diagnostic, change sentence.Change) *Tie {
	tie.File = g.Name(warning.Span.File)
	tie.now = sentence.Know(change.Now)
	if accepted, isRecorded := g.Record.agreed[tie.Key]; isRecorded && sentence.Changes(accepted, tie.now) == nil {
		tie.State = Agrees
		return tie
	}
	tie.State = Changed
	tie.Changes = []sentence.Change{change}
	tie.Warning = warning
	return tie
}

// rowNow returns the words after a row's key, or "" if it is gone.
func (g *Game) rowNow(name, key string) string {
	if t := g.tableCalled(name); t != nil {
		for i, row := range g.wordingOf(t).Rows {
			if row[0] == key || t.Rows[i].Key == key {
				return rowWords(row[1:])
			}
		}
	}
	return ""
}

func rowWords(cells []string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return cell == "" }), " | ")
}

// lockedOrPrinted is the wording that the lock and the printed record have.
func (g *Game) lockedOrPrinted() (held wordings) {
	if g.Lock != nil {
		held.tables = g.Lock.Wording()
	}
	if g.Printed != nil {
		held.tables = append(held.tables, g.Printed.Wording()...)
		held.terms = g.Printed.Terms
	}
	return held
}
