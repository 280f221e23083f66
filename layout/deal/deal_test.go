package deal

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"zinedeck/layout/deck"
	"zinedeck/layout/diag"
	"zinedeck/layout/source"
	"zinedeck/layout/table"
)

const voyage = `players = 2
samples.prizes = { min = 1, max = "days" }
step = [
  { title = "Crew", repeat = "players", flips = [{ label = "Post", tables = "posts" }] },
  { title = "Course", flips = [{ tables = ["lengths", "posts"], sets = "days" }] },
  { title = "Sail", repeat = "days", flips = [{ tables = "posts" }] },
  { title = "Sell", repeat = "prizes", flips = [{ tables = "posts" }] },
]`

func parse(t testing.TB, text string) (*Sequence, diag.List) {
	tables := map[string]*table.Table{}
	for name, rows := range map[string]string{"posts": "| A-K | Lookout |", "lengths": "| red | 3 days |\n| black | about 8 |"} {
		var problems diag.List
		if tables[name], problems = table.Load(name+".md", []byte("| Key | Result |\n|-|-|\n"+rows)); len(problems) > 0 {
			t.Fatal(problems)
		}
	}
	for name, text := range map[string]string{
		"moves": "2d6,Move\n6-,Miss\n7-9,Cost\n10+,Hit", "gear": "Name,Qty,Spare\nRope,3,1\nLamp,,1\nPie,0,x", "prices": "Item,Price\nPie,1\nLamp,2\nRope,3",
		"wilds": "Card,Is\nA-K,Tame\njoker,Wild", "fates": "Card,Fate\n0-X,Early\nXI-XXI,Late",
	} {
		tables[name], _ = table.Load(name+".csv", []byte(text))
	}
	return Parse(&source.File{Path: "deal.toml", Text: text}, tables)
}

func play(t *testing.T, o Options) []Step {
	sequence, problems := parse(t, voyage)
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	return sequence.Deal(o)
}

func cards(steps []Step) (dealt []deck.Card) {
	for _, step := range steps {
		for _, flip := range step.Flips {
			dealt = append(dealt, flip.Card)
		}
	}
	return dealt
}

func TestACardSetsALaterCountAndSamplesStayInRange(t *testing.T) {
	sampled := map[int]bool{}
	for seed := range uint64(300) {
		steps := play(t, Options{Seed: seed})
		days := 8
		if steps[1].Flips[0].Card.Suit.IsRed() {
			days = 3
		}
		prizes := *steps[3].Count
		if len(steps[0].Flips) != 2 || len(steps[2].Flips) != days || steps[2].Count.Origin != Flipped ||
			prizes.Origin != Sampled || prizes.Value < 1 || prizes.Value > days || len(steps[3].Flips) != prizes.Value {
			t.Fatalf("seed %d: %d days, but got %+v", seed, days, steps)
		}
		sampled[prizes.Value] = true
	}
	if len(sampled) != 8 {
		t.Errorf("sampled only %v", sampled)
	}
}

// A seed noted at a playtest must give the same cards in every later version.
func TestASeedAlwaysGivesTheSameCards(t *testing.T) {
	if got := fmt.Sprint(cards(play(t, Options{Seed: 7}))[:4]); got != "[6♠ Q♣ 2♦ J♠]" {
		t.Errorf("got %s", got)
	}
}

func TestGivingASampleChangesNoCard(t *testing.T) {
	guessed := cards(play(t, Options{Seed: 5}))
	given := play(t, Options{Seed: 5, Counts: map[string]int{"prizes": 20}})
	if given[3].Count.Origin != Given || len(given[3].Flips) != 20 || !reflect.DeepEqual(cards(given)[:len(guessed)], guessed) {
		t.Errorf("got %v, then %v", guessed, cards(given))
	}
}

func TestNoCardComesTwiceUntilTheDeckIsReshuffled(t *testing.T) {
	var seen deck.Set
	for i, flip := range play(t, Options{Counts: map[string]int{Players: 100}})[0].Flips {
		if flip.Reshuffled {
			seen = 0
		}
		if flip.Reshuffled != (i == 52) || seen.Has(flip.Card) {
			t.Fatalf("flip %d is %+v", i+1, flip)
		}
		seen |= flip.Card.Set()
	}
}

func TestFaults(t *testing.T) {
	for _, c := range []struct{ old, changed, want string }{
		{"players = 2", "format = 3", "newer-format"},
		{"players = 2", "players = 0", "deal.toml:1:11: error: players must be"},
		{`"lengths"`, `"lengthz"`, `did you mean "lengths"`},
		{`repeat = "days"`, `repeat = "dais"`, `deal.toml:6:30: error: nothing before this step gives a count called "dais"`},
		{`repeat = "players"`, `repeat = "days"`, "deal.toml:4:30: error: nothing before"},
		{`repeat = "days"`, `repeat = 101`, "from 0 to 100"},
		{`repeat = "prizes"`, `repeat = 2`, "no step uses the sample"},
		{`"lengths", "posts"`, `"posts"`, "posts.md:3:"},
		{`min = 1, max = "days"`, `min = 3, max = 2`, "more than max"},
		{`, max = "days"`, ``, "no max"},
		{`, tables = "posts" }`, ` }`, "not read on any table"},
		{voyage, "", "no steps"},
		{`"lengths", "posts"`, `"lengths", "moves"`, `"moves" is read by 2d6, so it cannot share a flip`},
		{`tables = "posts" }`, `tables = "gear", copies = "Spares" }`, `did you mean "Spare"`},
		{`tables = "posts" }`, `tables = "gear", copies = "Spare" }`, `gear.csv:4:1: error: the quantity of "Pie" is "x"`},
		{`repeat = "days"`, `repeat = "days", at-least = "player"`, `did you mean "players"`},
		{`repeat = "days"`, `at-least = 2`, "no repeat"},
	} {
		sequence, problems := parse(t, strings.Replace(voyage, c.old, c.changed, 1))
		if sequence != nil || len(problems) != 1 || !strings.Contains(fmt.Sprint(problems[0], problems[0].Hints), c.want) {
			t.Errorf("%s: got %v, want %s", c.changed, problems, c.want)
		}
	}
}

func TestAnUnknownTableIsReportedBesideAMisspeltSetting(t *testing.T) {
	_, problems := parse(t, strings.NewReplacer("players = 2", "palyers = 2", `"lengths"`, `"lengthz"`).Replace(voyage))
	if len(problems) != 2 || problems[1].Code != codeBadDeal {
		t.Errorf("got %v", problems)
	}
}

func FuzzSequence(f *testing.F) {
	f.Add(voyage, uint64(1))
	f.Add(strings.Replace(voyage, `"Course",`, `"Course", repeat = 0,`, 1), uint64(2))
	f.Fuzz(func(t *testing.T, text string, seed uint64) {
		sequence, problems := parse(t, text)
		if (sequence == nil) != problems.HasErrors() {
			t.Fatalf("sequence %v with %v", sequence, problems)
		}
		if sequence != nil && len(cards(sequence.Deal(Options{Seed: seed}))) > mostFlips*MostRepeats {
			t.Fatal("dealt past the limit")
		}
	})
}

// tally deals a flip 100 times for each of some seeds, and counts what came up.
func tally(t *testing.T, flips string, seeds uint64) (counts map[string]int, last []Flip) {
	sequence, problems := parse(t, "[[step]]\nrepeat = 100\nflips = ["+flips+"]")
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	counts = map[string]int{}
	for seed := range seeds {
		last = sequence.Deal(Options{Seed: seed})[0].Flips
		for _, flip := range last {
			counts[flip.Outcome.Key()]++
			if len(flip.Results) == 0 {
				t.Fatalf("%s has no row", flip.Outcome.Key())
			}
		}
	}
	return counts, last
}

func TestDiceFallAsTheyWould(t *testing.T) {
	counts, _ := tally(t, `{ tables = "moves" }`, 36)
	if len(counts) != 11 || counts["7"] < 520 || counts["7"] > 680 || counts["12"] > 140 {
		t.Errorf("3600 throws gave %v", counts)
	}
}

func TestANamedDeckHasItsQuantities(t *testing.T) {
	counts, flips := tally(t, `{ tables = ["gear", "prices"] }`, 1)
	if fmt.Sprint(counts) != "map[Lamp:25 Rope:75]" || !flips[4].Reshuffled || flips[3].Reshuffled || flips[4].DeckSize != 4 || len(flips[0].Results) != 2 {
		t.Errorf("got %v", counts)
	}
}

func TestJokersAndTarotGoOnlyToTablesThatHaveThem(t *testing.T) {
	counts, _ := tally(t, `{ tables = "posts" }, { tables = "wilds" }, { tables = "fates" }`, 1)
	if len(counts) != 54+22 || counts["The Tower"] < 4 {
		t.Errorf("got %v", counts)
	}
}

func TestOtherDecksAndDiceMoveNoPlayingCard(t *testing.T) {
	_, alone := tally(t, `{ tables = "posts" }`, 1)
	_, among := tally(t, `{ tables = "posts" }, { tables = "moves" }, { tables = "gear" }`, 1)
	for i, flip := range alone {
		if among[3*i].Card != flip.Card {
			t.Fatalf("flip %d is %s, and was %s", i, among[3*i].Card, flip.Card)
		}
	}
}

func TestACountHasAFloor(t *testing.T) {
	sequence, _ := parse(t, strings.Replace(voyage, `repeat = "days"`, `repeat = "days", at-least = "players"`, 1))
	for seed := range uint64(8) {
		steps := sequence.Deal(Options{Seed: seed, Counts: map[string]int{Players: 5}})
		want := Count{Name: "days", Value: 8, Origin: Flipped}
		if steps[1].Flips[0].Card.Suit.IsRed() {
			want.Value, want.Raised, want.RaisedFrom = 5, true, 3
		}
		if *steps[2].Count != want || len(steps[2].Flips) != want.Value || steps[3].Count.Max != want.Value {
			t.Errorf("seed %d: got %+v", seed, *steps[2].Count)
		}
	}
}
