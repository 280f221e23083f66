package names

import (
	"strings"
	"sync"
	"unicode"
)

// Set is names among which a written one may mean only one: a table's rows, its headings, or what a column holds.
// There a sign or a number is often all that tells two names apart, so those are never forgiven: "+1" is not "-1",
// nor is "1.5" "15", even if only one of each pair is known.
type Set struct {
	folded map[string]bool
	// loose is built on first use, since most names are written exactly.
	loose func() *Index[string]
}

// SetOf makes a set of names, which may repeat. Blank ones are left out.
func SetOf(known ...string) *Set {
	s := &Set{folded: make(map[string]bool, len(known))}
	for _, name := range known {
		s.folded[Fold(name)] = true
	}
	delete(s.folded, "")
	s.loose = sync.OnceValue(func() *Index[string] {
		index := &Index[string]{}
		for name := range s.folded {
			index.Add(name, name)
		}
		return index
	})
	return s
}

// Closest returns the known name that fits most closely, as Fold writes it. If several fit as closely, it returns None.
func (s *Set) Closest(name string) (string, Match) {
	name = Fold(name)
	if s.folded[name] {
		return name, Exact
	}
	written, signs := keys(name), signsOf(name)
	for _, match := range []Match{SameWords, SameLetters} {
		var found []string
		for _, known := range s.loose().byKey[match][written[match]] {
			if signsOf(known) == signs {
				found = append(found, known)
			}
		}
		if len(found) == 1 {
			return found[0], match
		}
		if len(found) > 1 {
			break
		}
	}
	return "", None
}

// signsOf returns a name's digits, what parts them, and its signs.
func signsOf(name string) string {
	var signs strings.Builder
	padded := []rune(" " + name + " ")
	for i := 1; i < len(padded)-1; i++ {
		before, r, after := padded[i-1], padded[i], padded[i+1]
		inNumber := unicode.IsDigit(before) && unicode.IsDigit(after)
		startsNumber := r == '.' && before == ' ' && unicode.IsDigit(after)
		switch {
		case unicode.Is(unicode.Dash, r):
			// A hyphen joins words, and a dash stands between spaces. A minus touches only one side.
			if inNumber || isLetterOrNumber(before) != isLetterOrNumber(after) {
				signs.WriteByte('-')
			}
		case inNumber, startsNumber, unicode.IsNumber(r), unicode.IsSymbol(r), unicode.IsMark(r), r == '%':
			signs.WriteRune(r)
		}
	}
	return signs.String()
}

func isLetterOrNumber(r rune) bool { return unicode.IsLetter(r) || unicode.IsNumber(r) }
