package deck

import (
	"testing"

	"zinedeck/layout/labels"
)

func TestSay(t *testing.T) {
	for _, c := range []struct {
		domain                *Domain
		language, typed, want string
	}{
		{Standard, "de", "red J-K", "rot B–K"},
		{Standard, "fr", "black queen", "D noir"},
		{Standard, "es", "Hearts", "♥ Corazones"},
		{Standard, "fr", "KS, 7H", "7♥, R♠"},
		{WithJokers, "de", "black joker", "schwarzer Joker"},
		{FullTarot, "fr", "page-king of swords", "Valet–Roi d’Épée"},
		{FullTarot, "es", "3 of coins", "3 de Oros"},
		{FullTarot, "en", "3 of coins", "3 of coins"},
		{FullTarot, "de", "Tower", "Der Turm"},
		{FullTarot, "de", "XI Strength", "XI Die Kraft"},
		{FullTarot, "de", "XVI", "XVI"},
	} {
		outcomes, err := c.domain.Parse(c.typed)
		if err != nil {
			t.Fatal(err)
		}
		if got := outcomes.Say(outcomes.Show(c.typed), labels.In(c.language)); got != c.want {
			t.Errorf("%q in %s is %q, want %q", c.typed, c.language, got, c.want)
		}
	}
}

func TestEachWordOfTheDecksHasALabelThatSaysItInEnglish(t *testing.T) {
	english := labels.English()
	for _, domain := range []*Domain{WithJokers, FullTarot} {
		for card := range domain.All().Each() {
			index := card.Index()
			if said := sayKey(card.Key(), english); said != card.Key() || index.In(english) != index {
				t.Errorf("%s is %q and %v in English", card.Key(), said, index.In(english))
			}
			if !english.HasDeckWord(index.SuitName) || index.SuitName == "major" && !english.HasDeckWord(card.Key()) {
				t.Errorf("%s lacks a label", card.Key())
			}
		}
	}
}
