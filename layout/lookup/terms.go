package lookup

import (
	"slices"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/markdown"
	"zinedeck/layout/names"
)

// longestTerm, in bytes, stops terms that hold one another from multiplying without end.
const longestTerm = 10_000

// Term is one line of [terms]. Its Text is a line of Markdown, and may have lookups of its own.
type Term struct {
	Name, Text string
	Source     diag.Span
}

type term struct {
	Term
	words doc.Text
	state termState
}

type termState uint8

const (
	unread termState = iota
	beingFilled
	filled
)

// settingNames are the lookups that zine.toml answers by itself.
var settingNames = []string{"title", "edition", "author"}

// CardNames are the lookups that a card answers about itself.
func CardNames() []string { return []string{"rank", "suit", "suit-name", "card", "number", "count"} }

func (f *Facts) define(written []Term) (problems diag.List) {
	var terms []*term
	for _, t := range written {
		switch other := f.term(t.Name); {
		case slices.Contains(slices.Concat(settingNames, CardNames()), names.Fold(t.Name)):
			problem := diag.Errorf(diag.BadSetting, t.Source, "{%s} already has a meaning, so it cannot be a term", t.Name)
			if slices.Contains(settingNames, names.Fold(t.Name)) {
				problem = problem.Hintf("to set the game's %s, move this line to the top of the file", names.Fold(t.Name))
			}
			problems.Add(problem.Hintf("give the term another name"))
		case other != nil:
			problems.Add(diag.Errorf(diag.BadSetting, t.Source, "the terms %q and %q have the same name", other.Name, t.Name).
				Hintf("keep one: a lookup that starts with a capital gives its term with a capital"))
		default:
			terms = append(terms, &term{Term: t})
			f.terms.Add(t.Name, terms[len(terms)-1])
		}
	}
	f.defined = terms
	for _, t := range terms {
		problems.Add(f.fillTerm(t)...)
	}
	return problems
}

func (f *Facts) term(name string) *term {
	if found, match := f.terms.Find(name); match <= names.SameWords {
		f.found.Store(found[0], true)
		return found[0]
	}
	return nil
}

func (f *Facts) parse(text string, at diag.Span) (doc.Text, diag.List) {
	return markdown.ParseText(text, at, markdown.Options{Language: f.Language, Lookups: true, Classes: true})
}

// fillTerm fills first the terms that this one holds.
func (f *Facts) fillTerm(t *term) diag.List {
	switch t.state {
	case filled:
		return nil
	case beingFilled:
		return diag.List{diag.Errorf(CodeBad, t.Source, "the term %q is made of itself", t.Name).Hintf("write its words out, without the braces")}
	case unread:
	}
	t.state = beingFilled
	text, problems := f.parse(t.Text, t.Source)
	for _, piece := range text {
		asked := piece.Text
		if piece.Quotes != nil {
			asked = piece.Quotes.Lookup
		} else if piece.Kind != doc.Lookup {
			continue
		}
		if inner := f.Query(asked).term; inner != nil {
			problems.Add(f.fillTerm(inner)...)
		}
	}
	text, faults := f.Fill(text)
	if len(text.String()) > longestTerm {
		text, faults = nil, diag.List{diag.Errorf(diag.OverLimit, t.Source, "the term %q comes to more than %d kB", t.Name, longestTerm/1000)}
	}
	t.words, t.state = text, filled
	return append(problems, faults...)
}
