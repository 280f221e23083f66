package check

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"zinedeck/layout/diag"
	"zinedeck/layout/lookup"
	"zinedeck/layout/table"
)

// mostFormer bounds the phrases searched for. More than that is a new game, not an edit.
const mostFormer = 2000

// FormerWording warns where a chapter, card or term still has words that a table had when it was
// locked or printed, and that no table has now.
func FormerWording(former []table.Wording, w Writing) diag.List {
	s := newSearch(w)
	s.skipQuotations = true
	cells, now := presentCells(w.Tables)
	foldedNow := ""
	broken := map[string]bool{}
	for _, t := range w.Tables {
		broken[t.Name] = t.HasErrors()
	}
	for _, old := range former {
		for _, row := range old.Rows {
			for i := 1; i < len(row) && len(s.bans) < mostFormer; i++ {
				if broken[old.Name] || cells[old.Name+"\n"+row[i]] {
					continue
				}
				if foldedNow == "" {
					foldedNow = foldAll(now)
				}
				for _, phrase := range quotable(row[i], old.Head, i) {
					b := newBan(phrase, diag.Warningf(lookup.CodeStale, diag.Span{}, "%q is the former wording of row %s of the table %q", phrase, row[0], old.Name).
						Hintf("%s", presentWording(w.Tables, old.Name, row[0], i)))
					if find(foldedNow, b.folded, 0) < 0 && !slices.ContainsFunc(s.bans, func(other ban) bool { return other.folded == b.folded }) {
						s.bans = append(s.bans, b)
					}
				}
			}
		}
	}
	if len(s.bans) > 0 {
		for _, chapter := range w.Chapters {
			s.chapter(chapter)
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

// presentCells returns the set of each table's name with each of its cells, and all the cells as lines of text.
func presentCells(tables []*table.Table) (cells map[string]bool, text string) {
	cells = map[string]bool{}
	var lines strings.Builder
	for _, t := range tables {
		// A number that has only gained its format is not reworded.
		for _, number := range t.UnformattedNumbers() {
			cells[t.Name+"\n"+number] = true
		}
		present := t.Wording()
		for _, row := range present.Rows {
			for i, cell := range row {
				cells[t.Name+"\n"+cell] = true
				lines.WriteString(withHeading(cell, present.Head, i) + "\n")
			}
		}
	}
	return cells, lines.String()
}
