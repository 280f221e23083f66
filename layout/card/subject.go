package card

import (
	"maps"
	"slices"
	"strings"

	"zinedeck/layout/deck"
	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/table"
)

// subject is one card of the set, or one repeat of an element with each.
type subject struct {
	// key is what {card} prints: "7♥", a row's key or the design's name.
	key string
	// outcomes is the cards, rolls or row that it stands for; none for a blank or extra card.
	outcomes deck.Outcomes
	// nameAt is the cell that gives a named row its key. It is zero for any other card.
	nameAt diag.Span
	// number counts from 1 through the set.
	number int
	// outer is the card that a repeat is on, which answers what the repeat's own row cannot.
	outer *subject
}

// fact makes Text of what a lookup at a place says about the card itself.
func (s subject) fact(look braced, words string, at diag.Span) doc.Text {
	origin := &diag.Origin{Made: diag.CardFact}
	if look.name == "card" && s.nameAt != (diag.Span{}) {
		origin = &diag.Origin{Home: s.nameAt}
	}
	text := doc.Plain(words, at)
	for i := range text {
		text[i].From = origin.Through(diag.Lookup{Text: look.text, At: at}, at)
	}
	return text
}

// selection says which cards a set has: one for each of cards, or for each row of a table, or else one blank.
type selection struct {
	cards deck.Outcomes
	rows  setting
	// when leaves out the cards that fail it. It may be nil.
	when *condition
}

// suitColor is the colour that "suit" means on some cards.
type suitColor struct {
	cards *cardKey
	color setting
}

func (p *parser) whichCards(t *Template, spec *fileSpec) {
	hasCards := p.keys.Has("cards") || p.keys.Has("deck")
	switch {
	case hasCards && p.keys.Has("rows"):
		p.problems.Add(diag.Errorf(diag.BadSetting, p.keys.At("rows"), "a set has either cards or rows, not both").
			Hintf(`cards = "all" makes one for each playing card; rows = "TABLE" makes one for each row of a table`))
	case p.keys.Has("rows"):
		t.rows = p.setting(spec.Rows, "rows")
	case hasCards:
		t.cards = p.cards(spec)
		p.domain = t.cards.Domain()
	default:
		p.domain = deck.Standard
	}
	if p.keys.Has("when") {
		t.when = p.condition(spec.When, "when", false)
	}
	for _, cards := range slices.Sorted(maps.Keys(spec.SuitColors)) {
		at := "suit-colors." + cards
		t.suitColors = append(t.suitColors, suitColor{p.cardKey(cards, at, true), p.setting(spec.SuitColors[cards], at)})
	}
}

// cards reads "deck" and "cards". With no deck named, it is the first that has the cards.
func (p *parser) cards(spec *fileSpec) deck.Outcomes {
	decks := []*deck.Domain{deck.Standard, deck.WithJokers, deck.FullTarot}
	if p.keys.Has("deck") {
		decks = []*deck.Domain{domainNamed(spec.Deck)}
		if decks[0] == nil {
			p.problems.Add(diag.Errorf(diag.BadSetting, p.keys.At("deck"), "no deck is called %q", spec.Deck).
				Hintf("%s", diag.DidYouMean(spec.Deck, []string{"cards", "jokers", "tarot", "major", "minor"})).
				Hintf(`write cards, jokers, tarot, major, minor, or dice such as d20; for a table's rows, write rows = "TABLE"`))
			return deck.Outcomes{}
		}
		if !p.keys.Has("cards") {
			return decks[0].All()
		}
	}
	for _, d := range decks {
		if cards, err := d.Parse(spec.Cards); err == nil {
			return cards
		}
	}
	if d := domainNamed(spec.Cards); d != nil && !p.keys.Has("deck") {
		return d.All()
	}
	_, err := decks[0].Parse(spec.Cards)
	p.problems.Add(badKey(err, decks[0], p.keys.At("cards")))
	return deck.Outcomes{}
}

func domainNamed(name string) *deck.Domain {
	if throw, isDice := deck.FindThrow(name); isDice && strings.EqualFold(throw.Name, strings.TrimSpace(name)) {
		return throw.Domain(nil)
	}
	return deck.Named(name)
}

// subjects lists the set's cards, before copies and extras.
func (l *layouter) subjects() (subjects []subject) {
	switch {
	case l.rows != setting{}:
		l.use.Rows = l.asker.table(l.rows)
		subjects = rowSubjects(l.use.Rows, nil)
	case !l.cards.IsEmpty():
		for card := range l.cards.Each() {
			subjects = append(subjects, subject{key: card.Key(), outcomes: card})
		}
	default:
		subjects = []subject{{key: l.main.name}}
	}
	if l.when == nil || len(subjects) == 0 {
		return subjects
	}
	for _, s := range subjects {
		l.use.LeftOut[s.key] = !l.matcher.holds(l.when, s)
	}
	subjects = slices.DeleteFunc(subjects, func(s subject) bool { return l.use.LeftOut[s.key] })
	if len(subjects) == 0 && !l.problems.HasErrors() {
		l.problems.Add(diag.Warningf(codeNeverShown, l.when.at, `this "when" leaves the set with no cards`).Hintf("%s", l.matcher.nearMiss(l.when)))
	}
	return subjects
}

// rowSubjects makes a subject of each row, for the cards of a set or for repeats on an outer one.
func rowSubjects(t *table.Table, outer *subject) (subjects []subject) {
	if t == nil {
		return nil
	}
	var covered deck.Outcomes
	for i := range t.Rows {
		// A row with a bad or doubled key has its own message.
		if own := t.Rows[i].Outcomes(); !own.IsEmpty() && !own.Overlaps(covered) {
			s := subject{key: t.Rows[i].Key, outcomes: own, outer: outer}
			if t.IsNamed() {
				s.nameAt = t.Rows[i].Source
			}
			if outer != nil {
				s.number = outer.number
			}
			subjects, covered = append(subjects, s), covered.Union(own)
		}
	}
	return subjects
}

// suitColor takes the narrowest key that has the card, so that "hearts" can be an exception to "red".
func (m *matcher) suitColor(s subject, at diag.Span) setting {
	var color setting
	narrowest := 0
	for _, chosen := range m.template.suitColors {
		if cards := m.outcomesOf(chosen.cards, s); s.outcomes.Within(cards) && (narrowest == 0 || cards.Len() < narrowest) {
			color, narrowest = chosen.color, cards.Len()
		}
	}
	// Cups and pentacles are the hearts and diamonds of a tarot deck.
	switch suit := s.outcomes.Index().SuitName; {
	case narrowest > 0:
		return color
	case s.outcomes.Color() == deck.Red, suit == "cups", suit == "pentacles":
		return setting{"red", at}
	case s.outcomes.Color() == 0 && (suit == "" || suit == "joker"):
		m.asker.noSingleAnswer(`the colour "suit"`, s, at)
	}
	return setting{"black", at}
}
