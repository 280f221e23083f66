package table

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"zinedeck/layout/deck"
	"zinedeck/layout/diag"
)

// headed writes a table with a row for each key, the first on line 3.
func headed(heading string, keys ...string) string {
	return strings.Replace(keyed(keys...), "Key", heading, 1)
}

func keysOf(t *Table) string {
	var keys []string
	for _, row := range t.Rows {
		keys = append(keys, row.Key)
	}
	return strings.Join(keys, "|")
}

func TestDomainsAreToldFromHeadAndKeys(t *testing.T) {
	const named = "the rows of x"
	for _, c := range []struct{ heading, keys, domain, shown string }{
		{"d6", "1|2|3|4|5|6", "d6", ""},
		{"1d12", "1-11|12", "1d12", "1–11|12"},
		{"Roll (d8)", "1 to 4|5,7|6 or 8", "d8", "1–4|5, 7|6, 8"},
		{"W6", "⚀|⚁-⚅", "w6", "1|2–6"},
		{"2d6", "6-|7-9|10+", "2d6", "6−|7–9|10+"},
		{"2d6", "≤1|2-12|13 or more", "2d6", "1−|2–12|13+"},
		{"2d6 + Luck", "<7|7-9|10-14", "2d6", "6−|7–9|10–14"},
		{"d6+", "2-3|4-9", "d6", "2–3|4–9"},
		{"2d6+1", "3-12|13", "2d6+1", "3–12|13"},
		{"d8 + d12", "2-19|20", "d8+d12", "2–19|20"},
		{"4dF", "-4 to -1|0|1-4", "4df", "−4 to −1|0|1–4"},
		{"d100", "01–05|06-99|00", "d100", "01–05|06–99|00"},
		{"d%", "01-95|96-00", "d%", "01–95|96–00"},
		{"d100", "00-49|50-99", "d100", "00–49|50–99"},
		{"d10", "1-9|0", "d10", "1–9|0"},
		{"d66", "11-26|31|32-66", "d66", "11–26|31|32–66"},
		{"d66", "1-1|12-66", "d66", "11|12–66"},
		{"d666", "111-366|411-666", "d666", "111–366|411–666"},
		{"Roll", "1|2|3|4|5|6|7|8|9|10|11|12-13", "the rolls from 1–13", "1|2|3|4|5|6|7|8|9|10|11|12–13"},
		{"Roll", "2-6|7|8-12", "2d6", "2–6|7|8–12"},
		{"Roll", "11-36|41-66", "d66", "11–36|41–66"},
		{"Roll", "01-50|51-00", "d100", "01–50|51–00"},
		{"Result", "6-|7-9|10+", "2d6", "6−|7–9|10+"},
		{"#", "1|2|3|4", "d4", ""},
		{"Roll", "A-10|J-K", "the 52 cards", "A–10|J–K"},
		{"Value", "1-6|7-13", "the 52 cards", "A–6|7–K"},
		{"Card", "red|black|Jokers", "the 54 cards", "red|black|joker"},
		{"Rank", "A-K|Red Joker|joker (black)", "the 54 cards", "A–K|red joker|black joker"},
		{"Card", "major|cups|wands|swords|3 of coins|ace-2, 4-10 of pentacles|court of disks", "the 78 tarot cards", "major|cups|wands|swords|3 of coins|ace–2, 4–10 of pentacles|court of disks"},
		{"Card", "0 The Fool|I-XV|XVI: The Tower|The Star to The World", "the 22 major arcana", "0 The Fool|I–XV|XVI: The Tower|The Star to The World"},
		{"Suit", "Cups|Wands|Swords|Pentacles", "the 56 minor arcana", ""},
		{"Name", "Rope|King|Lamp", named, ""},
		{"Name", "Sun|Moon|Star", named, ""},
		{"Piece", "King|Queen|Rook|Pawn", named, ""},
		{"Colour", "red|blue|green|black", named, ""},
		{"Grade", "A|B|C|D", named, ""},
		{"Act", "I|II|III", named, ""},
		{"Players", "2-3|4-5", named, ""},
		{"Level", "1|2|3|4|5|6", named, ""},
		{"ID", "1|2|5|9", named, ""},
		{"Code", "A1|A2|A3|A4|A5|A6|A7|A8|C1|C2|D1|D2", named, ""},
		{"ID", "H1|H2|H3|H4|H5|H6|H7|S1|S2|S3|S4|S5|S6|S7|C1|C2|C3|C4|C5|C6|C7|D1|D2|D3|D4|D5|D6|D7", named, ""},
		{"#", "1|2|3|5|6|7", named, ""},
		{"Rank", "1|2|3", named, ""},
		{"Name", "Major|Minor", named, ""},
		{"Face", "1|2|3|4|5|6", named, ""},
		{"Face", "hearts|♦|black", "the 52 cards", "♥ Hearts|♦|black"},
		{"Red", "red|black", "the 52 cards", ""},
		{"Rank", "Private|Captain", named, ""},
	} {
		table, problems := Load("x.md", []byte(headed(c.heading, strings.Split(c.keys, "|")...)))
		if c.shown == "" {
			c.shown = c.keys
		}
		if len(problems) > 0 || table.Domain().String() != c.domain || keysOf(table) != c.shown {
			t.Errorf("%s: %s is of %s, with the keys %s\n%s", c.heading, c.keys, table.Domain(), keysOf(table), dumpProblems(problems))
		}
	}
}

func TestMistakesAreToldInTheDomainsWords(t *testing.T) {
	for _, c := range []struct{ heading, keys, want string }{
		{"d20", "1-16|18-20", "x.md:3:3: error: no row covers a roll of 17 [missing-key]"},
		{"d6", "1|2|3|3|5|6", "x.md:6:3: error: a roll of 3 has two rows"},
		{"Event", "1-2|3|3|5-6", "x.md:5:3: error: a roll of 3 has two rows"},
		{"2d6", "1-6|7-12", `x.md:3:3: error: "1-6" is not a key: 2d6 cannot roll 1`},
		{"d66", "11-17|21-66", `x.md:3:3: error: "11-17" is not a key: d66 cannot roll 17`},
		{"d66", "11-14|23-66", "x.md:3:3: error: no row covers a roll of 15–22"},
		{"d6", "1-Feb|3-6", `x.md:3:3: error: the key "1-Feb" is a date`},
		{"d6", "1-5|six", `x.md:4:3: error: "six" is not a key`},
		{"Card", "any|red joker", "x.md:4:3: error: any and red joker both cover the red joker"},
		{"Card", "0-XV|XVII-XXI", "x.md:3:3: error: no row covers The Tower"},
		{"Card", "0-XV|The Towr|XVII-XXI", `x.md:4:3: error: "The Towr" is not a key`},
		{"Suit", "red|blak", `x.md:4:3: error: "blak" is not a key`},
		{"Draw", "hearts|clubs|dimonds|spades", `x.md:5:3: error: "dimonds" is not a key`},
	} {
		_, problems := Load("x.md", []byte(headed(c.heading, strings.Split(c.keys, "|")...)))
		if len(problems) != 1 || !strings.HasPrefix(dumpProblems(problems), c.want) {
			t.Errorf("%s: %s\n got %s\nwant %s", c.heading, c.keys, dumpProblems(problems), c.want)
		}
	}
}

// randomKeys divides a domain's outcomes among a few rows, mostly in bands.
func randomKeys(random *rand.Rand, d *deck.Domain) (rows []deck.Outcomes) {
	often := 1 + random.IntN(max(d.All().Len()/3, 1))
	for outcome := range d.All().Each() {
		switch {
		case len(rows) < 3 || random.IntN(often) == 0:
			rows = append(rows, outcome)
		case random.IntN(8) == 0:
			i := random.IntN(len(rows))
			rows[i] = rows[i].Union(outcome)
		default:
			rows[len(rows)-1] = rows[len(rows)-1].Union(outcome)
		}
	}
	return rows
}

var (
	addHint    = regexp.MustCompile(`^add a row with the key "([^"]+)"`)
	widenHint  = regexp.MustCompile(`change the key on line (\d+) to "([^"]+)"`)
	changeHint = regexp.MustCompile(`^change this key to "([^"]+)"`)
)

// followed returns the keys as each hint would have them. The first key is on line first.
func followed(problem diag.Diagnostic, keys []string, first int) (mended [][]string) {
	with := func(line int, key ...string) {
		mended = append(mended, slices.Replace(slices.Clone(keys), line-first, line-first+1, key...))
	}
	for _, hint := range problem.Hints {
		if m := addHint.FindStringSubmatch(hint); m != nil {
			mended = append(mended, append(slices.Clone(keys), m[1]))
		}
		if m := widenHint.FindStringSubmatch(hint); m != nil {
			line, _ := strconv.Atoi(m[1])
			with(line, m[2])
		}
		if m := changeHint.FindStringSubmatch(hint); m != nil {
			with(problem.Span.Line, m[1])
		}
		if hint == "take this row out" {
			with(problem.Span.Line)
		}
	}
	return mended
}

// Any division of any domain loads, finds each outcome's row and passes its lock. One slip in
// it gives one error, each of whose hints mends it.
func TestCoverageOverEveryDomain(t *testing.T) {
	domains := map[string]*deck.Domain{}
	for _, name := range []string{"cards", "jokers", "tarot", "major", "minor"} {
		domains[name] = deck.Named(name)
	}
	for _, name := range []string{"d4", "d6", "2d6", "3d6", "d20", "d66", "d88", "d100", "4dF"} {
		throw, _ := deck.FindThrow(name)
		domains[name] = throw.Domain(nil)
	}
	for name, d := range domains {
		load := func(keys []string) (*Table, diag.List) {
			return Load("x.md", []byte("---\nkeys: "+name+"\n---\n"+keyed(keys...)))
		}
		for seed := range uint64(16) {
			random := rand.New(rand.NewPCG(seed, 0))
			rows := randomKeys(random, d)
			keys := make([]string, len(rows))
			for i, row := range rows {
				keys[i] = row.Key()
			}
			table, problems := load(keys)
			if len(problems) > 0 || lockOf(t, table).Changed(table) {
				t.Fatalf("%s %q: %s", name, keys, dumpProblems(problems))
			}
			for i, row := range rows {
				for outcome := range row.Each() {
					if table.Find(outcome) != &table.Rows[i] {
						t.Fatalf("%s %q: %s is not in row %d", name, keys, outcome.Key(), i)
					}
				}
			}
			checkSlips(t, load, keys, 1+random.IntN(len(keys)-1))
		}
	}
}

// checkSlips spoils one key in each way, and follows the hints.
func checkSlips(t *testing.T, load func([]string) (*Table, diag.List), keys []string, i int) {
	t.Helper()
	other := keys[i-1]
	for code, slipped := range map[diag.Code][]string{
		codeMissingKey:      slices.Delete(slices.Clone(keys), i, i+1),
		codeDuplicateKey:    slices.Replace(slices.Clone(keys), i, i+1, other),
		codeOverlappingKeys: slices.Replace(slices.Clone(keys), i, i+1, keys[i]+", "+other),
		codeBadKey:          slices.Replace(slices.Clone(keys), i, i+1, "oops"),
	} {
		_, problems := load(slipped)
		if len(problems) != 1 || problems[0].Code != code || len(followed(problems[0], slipped, 6)) == 0 {
			t.Fatalf("%q, for %s: %s", slipped, code, dumpProblems(problems))
		}
		for _, mended := range followed(problems[0], slipped, 6) {
			if _, left := load(mended); len(left) > 0 {
				t.Fatalf("%q: %s\nleaves %s", slipped, dumpProblems(problems), dumpProblems(left))
			}
		}
	}
}

func TestAMissingQueenIsToldAKeyThatFits(t *testing.T) {
	_, problems := Load("x.md", []byte(keyed("A-10", "J", "K")))
	if want := `add a row with the key "Q", or change the key on line 4 to "J–Q"`; !slices.Contains(problems[0].Hints, want) {
		t.Error(dumpProblems(problems))
	}
}

func TestACardIsReadOnRollsOfOneToThirteenByItsRank(t *testing.T) {
	table := mustLoad(t, "x.md", headed("Roll", "1-11", "12-13"))
	if row := table.Lookup(deck.Card{Suit: deck.Clubs, Rank: deck.Queen}); row == nil || row.Key != "12–13" {
		t.Errorf("the queen has the row %v", row)
	}
	sheet := "ID,Name"
	for id := 1; id <= 13; id++ {
		sheet += fmt.Sprintf("\n%d,Thing %[1]d", id)
	}
	if row := mustLoad(t, "x.csv", sheet).Lookup(deck.Card{Rank: deck.Jack}); row == nil || row.First.String() != "11" {
		t.Errorf("the jack has the row %v", row)
	}
	asCards := mustLoad(t, "x.md", headed("Rank", "1-11", "12-13"))
	asCards.Head = table.Head
	if problems := lockOf(t, asCards).Check([]*Table{table}); len(problems) > 0 {
		t.Errorf("a lock that took the rolls for cards fails: %s", dumpProblems(problems))
	}
}

func TestLocksOfOtherDomains(t *testing.T) {
	const gear, omens = "Name,Qty,Text\nRope,2,Climb\nLamp,1,See\nRope,1,Swing\n", "Roll,Omen\n1-2,Crow\n3,Cat\n4,Comet\n"
	for _, c := range []struct{ text, old, with, want string }{
		{gear, "Rope,2,Climb\nLamp,1,See", "Lamp,1,See\nRope,2,Climb", ""},
		{gear, "Swing", "Sway", "x.csv:4:1: error: locked row Rope #2 has changed [locked-row-changed]\nwas: Rope | 1 | Swing\nnow: Rope | 1 | Sway"},
		{gear, "Lamp", "Torch", "x.csv:3:1: error: locked row Torch has changed [locked-row-changed]\nwas: Lamp | 1 | See"},
		{gear, "Lamp,1,See\n", "", "x.csv:1:1: error: locked row Lamp is gone"},
		{gear, "Lamp", "Pie,3,Eat\nLamp", "x.csv:3:1: error: row Pie is new in this locked table"},
		{omens, "1-2", "01 to 02", ""},
		{omens, "Cat", "Dog", "x.csv:3:1: error: locked row 3 has changed"},
		{omens, "4,Comet\n", "", "x.csv:1:1: error: locked row 4 is gone"},
	} {
		lock := lockOf(t, mustLoad(t, "x.csv", c.text))
		problems := lock.Check([]*Table{mustLoad(t, "x.csv", strings.Replace(c.text, c.old, c.with, 1))})
		if len(problems) != min(len(c.want), 1) || !strings.HasPrefix(dumpProblems(problems), c.want) || !strings.Contains(string(lock.Bytes()), "format = 2") {
			t.Errorf("with %q\n got %s\nwant %s", c.with, dumpProblems(problems), c.want)
		}
	}
}

func BenchmarkReadTenThousandRows(b *testing.B) {
	text := []byte("Name,Qty,Text\n")
	for i := range maxRows {
		text = fmt.Appendf(text, "Thing %d,%d,Does what thing %[1]d does.\n", i, i%3)
	}
	for b.Loop() {
		if table, problems := Load("x.csv", text); len(problems) > 0 || len(table.Rows) != maxRows {
			b.Fatal(dumpProblems(problems))
		}
	}
}
