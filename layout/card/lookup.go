package card

import (
	"fmt"
	"maps"
	"slices"
	"strconv"

	"zinedeck/layout/deck"
	"zinedeck/layout/diag"
	"zinedeck/layout/labels"
	"zinedeck/layout/lookup"
	"zinedeck/layout/table"
)

// asker answers the lookups of a set's cards, and says why if one has no answer.
type asker struct {
	*reporter
	template     *Template
	facts        *lookup.Facts
	catalogue    *labels.Catalogue
	latestInputs *faceInputs
	// count is the number of cards in the set, and numbered is set once a card has shown its own number.
	count    int
	numbered bool
}

// answer is a lookup's result for one card.
type answer struct {
	lookup.Answer
	// query is nil for words about the card itself.
	query *lookup.Query
	// failed is set if there is none, which has been reported.
	failed bool
}

// facts returns the input's, or makes them of its other fields.
func (in Input) facts() *lookup.Facts {
	if in.Facts != nil {
		return in.Facts
	}
	game := lookup.Game{Title: in.Title, Edition: in.Edition, Language: in.Setter.Language(), Labels: in.Setter.Theme.Catalogue}
	for _, name := range slices.Sorted(maps.Keys(in.Tables)) {
		named := *in.Tables[name]
		named.Name = name
		game.Tables = append(game.Tables, &named)
	}
	facts, _ := lookup.New(game) // Only terms can be at fault.
	return facts
}

// asking is how lookups are answered: with words to print, or with a value that names or counts something.
type asking struct {
	query func(*lookup.Query, deck.Outcomes, diag.Span) (lookup.Answer, *lookup.Fault)
	// words names cards and suits. It is nil for a value, so that one picture's name serves every language.
	words *labels.Catalogue
}

var forValue = asking{query: (*lookup.Query).Value}

// answers looks up all of a printed phrase's lookups for one card.
func (ask *asker) answers(ph *phrase, s subject) []answer {
	return ask.askAll(asking{(*lookup.Query).Answer, ask.catalogue}, ph, s)
}

func (ask *asker) askAll(how asking, ph *phrase, s subject) []answer {
	if len(ph.lookups) == 0 {
		return nil
	}
	answers := make([]answer, len(ph.lookups))
	for i, look := range ph.lookups {
		answers[i] = ask.askOne(how, look, s, look.at)
		ask.latestInputs.answers = append(ask.latestInputs.answers, answers[i].Text)
	}
	return answers
}

func (ask *asker) askOne(how asking, look braced, s subject, at diag.Span) answer {
	about := s
	if !look.cards.IsEmpty() {
		about.outcomes = look.cards
	}
	if look.isAboutCard() {
		words := ask.aboutCard(look.name, about, how.words)
		if words == "" {
			ask.noSingleAnswer("{"+look.name+"}", about, at)
		}
		return answer{Answer: lookup.Answer{Text: about.fact(look, words, at)}, failed: words == ""}
	}
	query := ask.facts.Query(look.text)
	found, fault := how.query(query, s.outcomes, at)
	switch {
	case fault == nil, fault.Kind == lookup.Reported:
	case fault.Kind == lookup.OtherDomain && s.outer != nil:
		return ask.askOne(how, look, *s.outer, at)
	case fault.Kind == lookup.NoSingleRow && query.Key == "", fault.Kind == lookup.NoSingleRow && !look.cards.IsEmpty():
		ask.noSingleAnswer("{"+query.Name+"}", about, at, append([]string{ask.setOfRows(query.Table(), about)}, fault.Hints...)...)
	case fault.Kind == lookup.OtherDomain:
		if ask.firstReport(look.text, at) {
			ask.problems.Add(fault.Hintf("%s", ask.otherDomain(query.Table().Domain(), s)))
		}
	case ask.firstReport(fault.Message, at):
		ask.problems.Add(fault.Diagnostic)
	}
	for _, doubt := range found.Doubts {
		ask.warnOnce(doubt)
	}
	return answer{found, query, fault != nil}
}

// otherDomain words the hint for a card that a table has no row for: how to keep to the cards that it does have.
func (ask *asker) otherDomain(d *deck.Domain, s subject) string {
	switch own := s.outcomes.Domain(); {
	case d.Kind() == own.Kind() && d.Kind() != deck.Names:
		return fmt.Sprintf("or keep this part to the cards that have a row, with when = %q", own.All().Intersect(d.All()).Key())
	case d.Kind() == deck.Tarot && ask.template.cards.Equal(deck.Standard.All()):
		return `or make the set one of tarot cards, with deck = "tarot"`
	}
	return ""
}

// needsRow reports whether a phrase asks for something that only a card with a row has.
func (ask *asker) needsRow(ph *phrase) bool {
	return slices.ContainsFunc(ph.lookups, func(look braced) bool {
		if look.isAboutCard() {
			return look.cards.IsEmpty() && ask.aboutCard(look.name, subject{key: ask.template.name}, nil) == ""
		}
		_, fault := ask.facts.Query(look.text).Value(deck.Outcomes{}, look.at)
		return fault != nil && fault.Kind == lookup.NoSingleRow
	})
}

// aboutCard answers one of lookup.CardNames. It returns "" if the subject has no single answer.
func (ask *asker) aboutCard(name string, s subject, words *labels.Catalogue) string {
	switch name {
	case "card":
		return s.outcomes.Say(s.key, words)
	case "number":
		ask.numbered = true
		return strconv.Itoa(s.number)
	case "count":
		return strconv.Itoa(ask.count)
	case "suit":
		return s.outcomes.Index().In(words).Suit
	case "suit-name":
		return s.outcomes.Index().In(words).SuitName
	}
	if s.outcomes.Len() == 1 && s.outcomes.Domain().ReadsRanks() {
		return s.key
	}
	return s.outcomes.Index().In(words).Rank
}

// noSingleAnswer reports a lookup that needs a card or a row, where there is none or there are several.
func (ask *asker) noSingleAnswer(what string, s subject, at diag.Span, hints ...string) {
	// In a file with errors, it may be the setting that chooses the cards that is at fault.
	if len(ask.template.refused) > 0 || !ask.firstReport(what, at) {
		return
	}
	d := s.outcomes.Domain()
	if hints == nil && (d == nil || d.Kind() == deck.PlayingCards) {
		hints = []string{ask.setOf(`cards = "all"`, s)}
	}
	var problem diag.Diagnostic
	switch {
	case d == nil:
		problem = diag.Errorf(codeBadLookup, at, "%s depends on the playing card or row, and %q is not one", what, s.key)
	case d.Kind() == deck.PlayingCards || d.Kind() == deck.Tarot:
		problem = diag.Errorf(codeBadLookup, at, "%s has more than one answer for %q, which stands for %s", what, s.key, diag.Count(s.outcomes.Len(), "playing card"))
	default:
		problem = diag.Errorf(codeBadLookup, at, "%s has no single answer for %q, which is of %s", what, s.key, d).Hintf("{card} gives the row's own key")
	}
	for _, hint := range hints {
		problem = problem.Hintf("%s", hint)
	}
	ask.problems.Add(problem)
}

// setOfRows proposes the set whose every card has one row of a table.
func (ask *asker) setOfRows(t *table.Table, s subject) string {
	if t.Domain() == deck.Standard {
		return ask.setOf(`cards = "all"`, s)
	}
	return ask.setOf(fmt.Sprintf("rows = %q", t.Name), s)
}

// setOf proposes a line that chooses the set's cards, if that is what the subject lacks.
func (ask *asker) setOf(line string, s subject) string {
	switch hasRows := (ask.template.rows != setting{}); {
	case s.outer != nil:
		return ""
	case s.outcomes.IsEmpty() && (hasRows || !ask.template.cards.IsEmpty() || s.key != ask.template.main.name):
		return "an extra card has no row, and takes the set's back unless it has its own"
	case hasRows:
		return "in place of the line that sets rows, write: " + line
	case ask.template.cards.IsEmpty():
		return "add a line at the top of the file: " + line
	}
	return ""
}

// table finds a table by name, or reports that there is none.
func (ask *asker) table(name setting) *table.Table {
	t := ask.facts.Table(name.value)
	if t != nil {
		ask.facts.Use(t)
	} else if ask.firstReport(name.value, name.at) {
		ask.problems.Add(ask.facts.NoTable(name.value, name.at))
	}
	return t
}
