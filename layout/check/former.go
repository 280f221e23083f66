package check

import (
	"slices"
	"strconv"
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

// FormerTerm is a term that has been reworded. Now is "" if it is gone: its words may then have been typed in its place.
type FormerTerm struct{ Name, Was, Now string }

// phrases returns what to search for. A number alone could be any, so it is sought only before the term's name,
// in figures and in words: "4 beats" and "four beats".
func (t FormerTerm) phrases(language string) []string {
	n, err := strconv.Atoi(t.Was)
	if err != nil {
		return quotable(t.Was, nil, 0)
	}
	name := strings.NewReplacer("-", " ", "_", " ").Replace(t.Name)
	return []string{t.Was + " " + name, lookup.InWords(n, language) + " " + name}
}

// Leftover is a place that still has words that a row or a term once had.
type Leftover struct {
	Warning diag.Diagnostic
	// Row has the one row that the words are from. If its Name is "", they are from Term.
	Row  table.Wording
	Term FormerTerm
}

// FormerWording returns the warnings of RowLeftovers.
//
// Deprecated: use RowLeftovers, which also tells the row that each is from.
func FormerWording(former []table.Wording, w Writing) (problems diag.List) {
	for _, leftover := range RowLeftovers(former, w) {
		problems.Add(leftover.Warning)
	}
	return problems
}

// hunt is a search for former wording.
type hunt struct {
	*search
	// sought has what each ban stands for, by the message of its warning.
	sought map[string]Leftover
}

func newHunt(w Writing) hunt {
	h := hunt{newSearch(w), map[string]Leftover{}}
	h.skipQuotations = true
	return h
}

func (h hunt) seek(b ban, from Leftover) {
	if len(h.bans) < mostFormer && !slices.ContainsFunc(h.bans, func(other ban) bool { return other.folded == b.folded }) {
		h.bans = append(h.bans, b)
		h.sought[b.warning.Message] = from
	}
}

// run searches the chapters, the cards and the terms, and some tables.
func (h hunt) run(tables []*table.Table) (found []Leftover) {
	if len(h.bans) == 0 {
		return nil
	}
	for _, chapter := range h.Chapters {
		h.unlessClean(searched{chapter: chapter}, func() { h.chapter(chapter) })
	}
	for _, t := range tables {
		h.unlessClean(searched{table: t, lock: h.Lock}, func() { h.table(t) })
	}
	h.check(h.Cards...)
	for _, problem := range h.problems {
		leftover := h.sought[problem.Message]
		leftover.Warning = problem
		found = append(found, leftover)
	}
	return found
}

// RowLeftovers finds where a chapter, card or term still has words that a table once had, and that no table has now.
func RowLeftovers(former []table.Wording, w Writing) []Leftover {
	if len(former) == 0 {
		return nil
	}
	h := newHunt(w)
	now := map[string]present{}
	for _, t := range w.Tables {
		now[t.Name] = reuse.Get(w.Kept, presentKey{t}, func() present { return presentIn(t) })
	}
	isInSomeTable := func(b ban) bool {
		return slices.ContainsFunc(w.Tables, func(t *table.Table) bool { return find(now[t.Name].folded, b.folded, 0) >= 0 })
	}
	for _, old := range former {
		for _, row := range old.Rows {
			for i := 1; i < len(row) && len(h.bans) < mostFormer; i++ {
				if now[old.Name].isBroken || now[old.Name].cells[row[i]] {
					continue
				}
				for _, phrase := range quotable(row[i], old.Head, i) {
					b := newBan(phrase, diag.Warningf(lookup.CodeStale, diag.Span{}, "%q is the former wording of row %s of the table %q", phrase, row[0], old.Name).
						Hintf("%s", presentWording(w.Tables, old.Name, row[0], i)))
					if !isInSomeTable(b) {
						h.seek(b, Leftover{Row: table.Wording{Name: old.Name, Head: old.Head, Rows: [][]string{row}}})
					}
				}
			}
		}
	}
	return h.run(nil)
}

// TermLeftovers finds where a chapter, card, term or unlocked row still has words that a term has lost.
func TermLeftovers(former []FormerTerm, language string, w Writing) []Leftover {
	h := newHunt(w)
	for _, term := range former {
		for _, phrase := range term.phrases(language) {
			b := newBan(phrase, diag.Warningf(lookup.CodeStale, diag.Span{}, "%q is the former wording of the term {%s}", phrase, term.Name).
				Hintf("it now says: %s", term.Now).NewIn(diag.Format3))
			if term.Now != "" && find(foldAll(term.Now), b.folded, 0) < 0 {
				h.seek(b, Leftover{Term: term})
			}
		}
	}
	return h.run(w.Tables)
}

func isNumber(cell string) bool { return cell != "" && !strings.ContainsFunc(cell, unicode.IsLetter) }

// withHeading makes "5 flips" of a 5 under Flips, since a number alone could be any.
func withHeading(cell string, head []string, column int) string {
	if isNumber(cell) && column < len(head) && head[column] != "" {
		return cell + " " + strings.ToLower(head[column])
	}
	return cell
}

// A shorter phrase than these would be found by chance.
const (
	leastLetters = 4
	// leastWords holds where a cell has several clauses, and leastFirstWords for the first of those.
	leastWords      = 3
	leastFirstWords = 2
)

// quotable returns what a writer would take from a cell: each clause that is long enough, less an opening article.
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
		enough := len(clauses) == 1 || len(words) >= leastWords || i == 0 && len(words) >= leastFirstWords
		if len(words) >= leastWords && slices.Contains([]string{"a", "an", "the"}, strings.ToLower(words[0])) {
			words = words[1:]
		}
		phrase := strings.Join(words, " ")
		if enough && utf8.RuneCountInString(phrase) >= leastLetters {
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
