package check

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"zinedeck/layout/diag"
	"zinedeck/layout/lookup"
	"zinedeck/layout/reuse"
	"zinedeck/layout/table"
)

// mostFormer bounds the phrases searched for. More than that is a new game, not an edit.
const mostFormer = 2000

// FormerWording warns where a chapter, card or term still has words that a table had when it was
// locked or printed, and that no table has now.
func FormerWording(former []table.Wording, w Writing) diag.List {
	if len(former) == 0 {
		return nil
	}
	s := newSearch(w)
	s.skipQuotations = true
	now := map[string]present{}
	for _, t := range w.Tables {
		now[t.Name] = reuse.Get(w.Kept, presentKey{t}, func() present { return presentIn(t) })
	}
	isInSomeTable := func(b ban) bool {
		return slices.ContainsFunc(w.Tables, func(t *table.Table) bool { return find(now[t.Name].folded, b.folded, 0) >= 0 })
	}
	for _, old := range former {
		for _, row := range old.Rows {
			for i := 1; i < len(row) && len(s.bans) < mostFormer; i++ {
				if now[old.Name].isBroken || now[old.Name].cells[row[i]] {
					continue
				}
				for _, phrase := range quotable(row[i], old.Head, i) {
					b := newBan(phrase, diag.Warningf(lookup.CodeStale, diag.Span{}, "%q is the former wording of row %s of the table %q", phrase, row[0], old.Name).
						Hintf("%s", presentWording(w.Tables, old.Name, row[0], i)))
					if !isInSomeTable(b) && !slices.ContainsFunc(s.bans, func(other ban) bool { return other.folded == b.folded }) {
						s.bans = append(s.bans, b)
					}
				}
			}
		}
	}
	if len(s.bans) > 0 {
		for _, chapter := range w.Chapters {
			s.unlessClean(searched{chapter: chapter}, func() { s.chapter(chapter) })
		}
		s.check(w.Cards...)
	}
	return s.problems
}

func isNumber(cell string) bool { return cell != "" && !strings.ContainsFunc(cell, unicode.IsLetter) }

// withHeading makes "5 flips" of a 5 under Flips, since a number alone could be any.
func withHeading(cell string, head []string, column int) string {
	if isNumber(cell) && column < len(head) && head[column] != "" {
		return cell + " " + strings.ToLower(head[column])
	}
	return cell
}

// quotable returns what a writer would take from a cell: each of its clauses, less an opening
// article. A clause of several must be long enough not to be found by chance.
func quotable(cell string, head []string, column int) (phrases []string) {
	if isNumber(cell) {
		if phrase := withHeading(cell, head, column); phrase != cell {
			return []string{phrase}
		}
		return nil
	}
	clauses := strings.FieldsFunc(cell, func(r rune) bool { return strings.ContainsRune(`.,;:!?—()“”"~`, r) })
	for i, clause := range clauses {
		words := strings.Fields(clause)
		enough := len(clauses) == 1 || len(words) >= 3 || i == 0 && len(words) == 2
		if len(words) > 2 && slices.Contains([]string{"a", "an", "the"}, strings.ToLower(words[0])) {
			words = words[1:]
		}
		if phrase := strings.Join(words, " "); enough && utf8.RuneCountInString(phrase) >= 4 {
			phrases = append(phrases, phrase)
		}
	}
	return phrases
}

func presentWording(tables []*table.Table, name, key string, column int) string {
	for _, t := range tables {
		for _, row := range t.Rows {
			if t.Name == name && row.Key == key && column <= len(row.Cells) {
				return "it now says: " + row.Cells[column-1].String()
			}
		}
	}
	return "that row is gone"
}

type presentKey struct{ table *table.Table }

// present is what a table says now: each of its cells, and all of them as folded lines of text.
type present struct {
	cells    map[string]bool
	folded   string
	isBroken bool
}

func presentIn(t *table.Table) present {
	cells := map[string]bool{}
	// A number that has only gained its format is not reworded.
	for _, number := range t.UnformattedNumbers() {
		cells[number] = true
	}
	var lines strings.Builder
	wording := t.Wording()
	for _, row := range wording.Rows {
		for i, cell := range row {
			cells[cell] = true
			lines.WriteString(withHeading(cell, wording.Head, i) + "\n")
		}
	}
	return present{cells, foldAll(lines.String()), t.HasErrors()}
}
