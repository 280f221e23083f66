package resolve

import (
	"fmt"
	"slices"
	"strings"

	"zinedeck/layout/deck"
	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/frame"
	"zinedeck/layout/names"
)

// Card returns the face of a card that a figure shows in place of a picture, or nil.
func (z *Zine) Card(ref *doc.Picture) *frame.Page { return z.cards[keyOf(ref)] }

// card makes a figure of the face that "![[cards/set#name]]" asks for: with no name, the set's first card,
// and with "back" after it, that card's back. It is nil after an error.
func (e *expander) card(embed *doc.Embed) doc.Block {
	_, setName, _ := strings.Cut(embed.Name, "/")
	set, problems := e.Cards(setName, embed.Source)
	e.problems.Add(problems...)
	if set == nil || len(set.Cards) == 0 {
		return nil
	}
	card, back := findCard(set.Cards, embed.Fragment), false
	words := strings.Fields(embed.Fragment)
	if card == nil && strings.EqualFold(words[len(words)-1], "back") {
		card, back = findCard(set.Cards, strings.Join(words[:len(words)-1], " ")), true
	}
	if card == nil {
		known := make([]string, len(set.Cards))
		for i, c := range set.Cards {
			known[i] = c.Name
		}
		e.problems.Add(diag.Errorf(codeBrokenLink, embed.Source, "the set %q has no card called %q", set.Name, embed.Fragment).
			Hintf("%s", diag.DidYouMean(embed.Fragment, known)).Hintf("its first is %s", diag.Advice(fmt.Sprintf("![[%s#%s]]", embed.Name, known[0]), known[0], diag.NoAction)))
		return nil
	}
	face := card.Front
	if back {
		face = card.Back
	}
	if face == nil {
		e.problems.Add(diag.Errorf(codeBrokenLink, embed.Source, "the cards of %q have no back", set.Name).HintEither(`leave out "back", or give the set a back`, "choose another card here, or give the set a back"))
		return nil
	}
	figure := *embed.Options
	figure.At = embed.At
	e.cards[keyOf(&figure.Picture)] = face
	e.section.shown.cards = append(e.section.shown.cards, face)
	return &figure
}

// findCard takes a playing card in any spelling, such as "7H" or "seven of hearts".
func findCard(cards []frame.Card, name string) *frame.Card {
	if name == "" {
		return &cards[0]
	}
	if i := slices.IndexFunc(cards, func(c frame.Card) bool { return c.Name == name }); i >= 0 {
		return &cards[i]
	}
	if wanted, err := deck.ParseKey(name); err == nil && wanted != 0 {
		for i, c := range cards {
			if own, err := deck.ParseKey(c.Name); err == nil && own&wanted == wanted {
				return &cards[i]
			}
		}
	}
	var known names.Index[int]
	for i, c := range cards {
		known.Add(c.Name, i)
	}
	if found, _ := known.Find(name); len(found) == 1 {
		return &cards[found[0]]
	}
	return nil
}
