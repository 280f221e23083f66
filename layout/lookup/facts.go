// Package lookup is the one language of {braces}, in which chapters, covers and cards
// ask for the facts of a game: its title, its terms, and what its tables hold.
package lookup

import (
	"slices"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/internal/numbers"
	"zinedeck/layout/labels"
	"zinedeck/layout/names"
	"zinedeck/layout/table"
	"zinedeck/layout/tomlfile"
)

// CodeBad is a lookup that is malformed, names nothing, or has no single answer.
const CodeBad diag.Code = "bad-lookup"

// Game is where a project states its facts.
type Game struct {
	Title, Edition, Author string
	// Language is a tag such as "en", for numbers and for quotation marks.
	Language string
	// Labels has the words in which the keys of cards are printed. If it is nil they are English.
	Labels *labels.Catalogue
	Terms  []Term
	Tables []*table.Table
	// Keys tells where the settings give the title, the edition and the author.
	Keys tomlfile.Keys
}

// Facts answers lookups. It is safe for concurrent use.
type Facts struct {
	Game
	tables names.Index[*table.Table]
	terms  names.Index[*term]
	// reader and marks read and write numbers in the game's language.
	reader numbers.Reader
	marks  numbers.Marks
	// defined are the terms that were not refused, in order.
	defined  []*term
	revision *revision
	*asked
}

// New indexes a game's facts, and reports what is wrong with its terms.
func New(game Game) (*Facts, diag.List) {
	f := &Facts{Game: game, revision: &revision{id: new(byte)}, asked: &asked{}, reader: numbers.NewReader(game.Language), marks: numbers.MarksOf(game.Language)}
	for _, t := range game.Tables {
		f.tables.Add(t.Name, t)
	}
	return f, f.define(game.Terms)
}

// Table finds a table by its name, or returns nil.
func (f *Facts) Table(name string) *table.Table {
	if found, match := f.tables.Find(name); len(found) == 1 || match == names.Exact {
		f.found.Store(found[0], true)
		return found[0]
	}
	return nil
}

// NoTable reports a name that Table does not find. Others are what else the name could have been.
func (f *Facts) NoTable(name string, at diag.Span, others ...string) diag.Diagnostic {
	for _, t := range f.Tables {
		others = append(others, t.Name)
	}
	hint := diag.DidYouMean(name, others)
	if hint == "" {
		hint = "a table is named after its file in tables/, without the ending"
	}
	return diag.Errorf(CodeBad, at, "no table is called %q", name).Hintf("%s", hint)
}

// Use records that something prints from a table.
func (f *Facts) Use(t *table.Table) { f.used.LoadOrStore(t, true) }

// Unused returns the tables that nothing has used so far.
func (f *Facts) Unused() []*table.Table {
	return slices.DeleteFunc(slices.Clone(f.Tables), func(t *table.Table) bool {
		_, used := f.used.Load(t)
		return used
	})
}

// Wording returns the terms as they are written.
func (f *Facts) Wording() (texts []doc.Text) {
	for _, t := range f.Terms {
		text, _ := f.parse(t.Text, t.Source) // New has reported the problems.
		texts = append(texts, text)
	}
	return texts
}
