package reshape

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"zinedeck/layout/lookup"
	"zinedeck/layout/names"
)

// RenameTerms gives some terms new names, by their old. One whose new name is "" is removed, and its lookups leave its words behind.
func (w *Work) RenameTerms(renamed map[string]string) {
	// A step reads the whole project, and most changes to the settings rename no term.
	if len(renamed) > 0 {
		w.step(func(view, *reading) succession { return succession{terms: renamed, isRemoval: true} })
	}
}

// judgeTerm is judgeLookup for the lookup of a term that has been renamed or removed.
func (c *carrier) judgeTerm(text string, q *lookup.Query) (string, fate) {
	name := c.terms[q.TermName()]
	if name == "" {
		return text, gone
	}
	return q.Reworded(inCaseOf(q.Name, name), "", ""), rewritten
}

// inCaseOf keeps the capitals by which a lookup asks for capitals.
func inCaseOf(typed, name string) string {
	first, size := utf8.DecodeRuneInString(typed)
	switch {
	case !unicode.IsUpper(first):
		return name
	case len(typed) > size && typed == strings.ToUpper(typed):
		return strings.ToUpper(name)
	}
	return names.Capitalised(name)
}
