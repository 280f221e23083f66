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
		{"players = 2", "format = 2", "newer-format"},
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
