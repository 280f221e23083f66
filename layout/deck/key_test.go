package deck

import (
	"strings"
	"testing"
)

func TestParseKey(t *testing.T) {
	band := Rank(4).Set() | Rank(5).Set() | Rank(6).Set()
	faces := Jack.Set() | Queen.Set() | King.Set()
	for want, spellings := range map[Set][]string{
		Ace.Set():                     {"a", "A", "Ace", "aces", "1", "01", "A."},
		Jack.Set():                    {"J", "jack", "11"},
		Rank(7).Set():                 {"7", "**7**", " seven ", "'7"},
		band:                          {"4-6", "4 – 6", "4 to 6", "4—6", "4−6", "4..6", "4, 5, 6", "4/5 or 6"},
		faces:                         {"J–K", "face cards", "Jack through King"},
		faces | Ace.Set():             {"J-A"},
		Hearts.Set():                  {"♥", "♡", "♥\ufe0f", "❤️", "Hearts", "♥ Hearts", "Hearts (♥)", "H", "red hearts"},
		Red:                           {"red", "Red cards", "♥♦", "♥/♦", "hearts and diamonds", "Red (♥ ♦)"},
		Red & Queen.Set():             {"Red Q", "Q red", "red queen", "Red - Q", "Q♥ Q♦"},
		Black & faces:                 {"black J-K", "black J, Q, K"},
		Hearts.Set() & Queen.Set():    {"QH", "qh", "Q♥", "♥Q", "Queen of Hearts"},
		Spades.Set() & Rank(10).Set(): {"10S", "TS", "10 ♠"},
		Spades.Set() & band:           {"4-6♠", "4♠-6♠", "4, 5 or 6 of spades"},
		All:                           {"any", "A–K"},
		Card{Hearts, 7}.Set() | Card{Spades, 8}.Set(): {"7♥, 8♠"},
	} {
		for _, spelling := range spellings {
			if got, err := ParseKey(spelling); got != want || err != nil {
				t.Errorf("%q is %s (%v), want %s", spelling, got.Key(), err, want.Key())
			}
		}
	}
}

func TestBadKeys(t *testing.T) {
	for key, want := range map[string]string{
		"":           "empty",
		"14":         "no rank",
		"0":          "no rank",
		"Rank":       "no rank",
		"4.6":        "no rank",
		"-":          "names no card",
		"6-4":        "as in 4–6",
		"4-":         "no end",
		"Joker":      "no jokers",
		"red spades": "other colour",
		"7♥ 8♠":      "commas",
		"J♥-3♦":      "upward",
	} {
		if got, err := ParseKey(key); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q is %s (%v), want an error with %q", key, got.Key(), err, want)
		}
	}
}

func TestKeyIsShortest(t *testing.T) {
	for _, key := range []string{"A", "10–K", "A, 3–4", "♥", "red", "black 7", "7♥", "A–3♣", "any", "red Q, K♠"} {
		if set, _ := ParseKey(key); set.Key() != key {
			t.Errorf("%s is written %s", key, set.Key())
		}
	}
}

// FuzzParseKey holds that whatever is understood, and any set at all, is read back from its Key.
func FuzzParseKey(f *testing.F) {
	for i, seed := range []string{"7", "10–K", "♥ Hearts", "red 7, 9", "QH", "4..6", "J-A of clubs"} {
		f.Add(seed, uint64(0x9e3779b97f4a7c15)>>i)
	}
	f.Fuzz(func(t *testing.T, key string, bits uint64) {
		parsed, err := ParseKey(key)
		if (err == nil) == (parsed == 0) || parsed&^All != 0 {
			t.Fatalf("%q gives %x and %v", key, parsed, err)
		}
		for _, set := range []Set{parsed, Set(bits) & All} {
			if again, _ := ParseKey(set.Key()); again != set {
				t.Fatalf("%x is written %q and read back as %x", set, set.Key(), again)
			}
		}
	})
}
