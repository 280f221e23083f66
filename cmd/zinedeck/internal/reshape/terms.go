package reshape

import (
	"errors"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"zinedeck/layout/lookup"
	"zinedeck/layout/tomlfile"
)

// RenameTerms gives some terms new names, by their old. One whose new name is "" is removed, and its lookups leave its words behind.
func (w *Work) RenameTerms(names map[string]string) {
	// A step reads the whole project, and most changes to the settings rename no term.
	if len(names) > 0 {
		w.step(func(view, *reading) succession { return succession{terms: names, isRemoval: true} })
	}
}

// carryTermKeys renames or removes the terms themselves. It comes after their lookups, some of which are in other terms.
func (c *carrier) carryTermKeys() {
	c.editSettings(c.disk.SettingsName(), func(settings *tomlfile.Document) (err error) {
		for _, old := range slices.Sorted(maps.Keys(c.terms)) {
			switch key := "terms." + old; {
			case !settings.Has(key):
			case c.terms[old] == "":
				err = errors.Join(err, settings.Remove(key))
			default:
				err = errors.Join(err, settings.Rename(key, c.terms[old]))
			}
		}
		return err
	})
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
	initial, size := utf8.DecodeRuneInString(name)
	return string(unicode.ToUpper(initial)) + name[size:]
}
