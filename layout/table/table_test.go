package table

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"zinedeck/layout/deck"
	"zinedeck/layout/diag"
)

const (
	weather = `| Rank | Sky | |
|---|---|---|
| A–3 | Clear | Warm, dry; "perfect". |
| 4–6 | Fog | It's **thick**... |
| 7–9 | Rain | 7 |
| 10–K | Snow | |
`
	weatherDump = `Rank¦Sky¦ / A–3¦Clear¦Warm, dry; "perfect". / 4–6¦Fog¦It's thick... / 7–9¦Rain¦7 / 10–K¦Snow¦`
)

func dump(t *Table) string {
	lines := []string{strings.Join(Words(t.Head), "¦")}
	for _, row := range t.Rows {
		lines = append(lines, row.Key+"¦"+strings.Join(Words(row.Cells), "¦"))
	}
	return strings.Join(lines, " / ")
}

func dumpProblems(problems diag.List) string {
	var lines []string
	for _, p := range problems.Sorted() {
		lines = append(append(lines, p.String()), p.Hints...)
	}
	return strings.Join(lines, "\n")
}

func mustLoad(t *testing.T, file, text string) *Table {
	t.Helper()
	table, problems := Load(file, []byte(text))
	if len(problems) > 0 {
		t.Fatalf("%s\n%s", text, dumpProblems(problems))
	}
	return table
}

// keyed writes a table with a row for each key, the first on line 3.
func keyed(keys ...string) string {
	text := "| Key | Text |\n|---|---|\n"
	for _, key := range keys {
		text += "| " + key + " | for " + key + " |\n"
	}
	return text
}

func TestEveryFormatGivesTheSameTable(t *testing.T) {
	const csv = "Rank,Sky,\nA-3,Clear,\"Warm, dry; \"\"perfect\"\".\"\n4 to 6,Fog,It's **thick**...\n7-9,Rain,7\n10-K,Snow,\n"
	const tsv = "Rank\tSky\nA-3\tClear\tWarm, dry; \"perfect\".\n4-6\tFog\tIt's thick...\n7-9\tRain\t7\n10-K\tSnow\t\n"
	semicolons := strings.NewReplacer("Warm,", "Warm,", ",", ";").Replace(csv)
	for name, text := range map[string]string{
		"clean.md":       weather,
		"from word.md":   "| | | |\n|-|-|-|\n" + strings.Replace(weather, "|---|---|---|\n", "", 1) + "| | | |\n",
		"pasted.md":      tsv,
		"clean.CSV":      csv,
		"windows.csv":    "\ufeff" + strings.ReplaceAll(strings.TrimSpace(csv), "\n", "\r\n"),
		"semicolons.csv": semicolons,
		"declared.csv":   "sep=;\n" + semicolons,
		"tabs.csv":       tsv,
		"clean.tsv":      tsv,
		"titled.csv":     "Weather, by rank,,\nhead: 4,,\nExported,today,\n" + csv,
		"padded.csv":     ",,,,\n," + strings.ReplaceAll(csv, "\n", ",,\n,,,\n,"),
		"two lines.csv":  strings.Replace(csv, "Warm, ", "Warm,\r\n", 1),
		"spaced.csv":     strings.NewReplacer("Warm,", "Warm,", ",", " , ").Replace(csv),
		"guarded.csv":    strings.Replace(csv, "7-9", `="7-9"`, 1),
		"fenced.csv":     "```csv\n" + csv + "```",
		"fenced.md":      "```markdown\n" + weather + "```",
		"keys last.tsv":  "Sky\t\tRank\nClear\tWarm, dry; \"perfect\".\tA-3\nFog\tIt's thick...\t4-6\nRain\t7\t7-9\nSnow\t\t10-K",
		"two heads.csv":  strings.Replace(csv, "7-9", "Rank,Sky,\n7-9", 1),
	} {
		if got := dump(mustLoad(t, name, text)); got != weatherDump {
			t.Errorf("%s\n got %s\nwant %s", name, got, weatherDump)
		}
	}
}

func TestQuotationsInDelimitedText(t *testing.T) {
	for _, c := range []struct{ text, want string }{
		{"Key\tText\nred\t\"Hello.\"\nblack\t\"Oh\" she said", `Key¦Text / red¦"Hello." / black¦"Oh" she said`},
		{"\"Key\"\t\"Text\"\n\"red\"\t\"a\"\n\"black\"\t\"b\"", "Key¦Text / red¦a / black¦b"},
		{"Key\tText\nred\t\"Ho, ho\"\nblack\tb", "Key¦Text / red¦Ho, ho / black¦b"},
		{"Key,Text\nred,\"Oh\" she said\nblack,6'2\"", `Key¦Text / red¦"Oh" she said / black¦6'2"`},
	} {
		if got := dump(mustLoad(t, "x.csv", c.text)); got != c.want {
			t.Errorf("got %s, want %s", got, c.want)
		}
	}
}

func TestKeysAndLookup(t *testing.T) {
	table := mustLoad(t, "x.md", keyed("hearts", "♦", "Black a-10", "**JC**", "J♠", "black Q, K"))
	var keys []string
	for _, row := range table.Rows {
		keys = append(keys, row.Key)
	}
	if want := []string{"♥ Hearts", "♦", "black A–10", "J♣", "J♠", "black Q–K"}; !slices.Equal(keys, want) {
		t.Errorf("keys are %q", keys)
	}
	if row := table.Lookup(deck.Card{Suit: deck.Spades, Rank: deck.Jack}); row.Source.String() != "x.md:7:3" || row.Cells[0].String() != "for J♠" {
		t.Errorf("J♠ has the row %+v", row)
	}
}

func TestAHeadingMayNameTheWholeDeck(t *testing.T) {
	if got := dump(mustLoad(t, "x.csv", "A–K,Text\nA-6,a\n7-K,b")); got != "A–K¦Text / A–6¦a / 7–K¦b" {
		t.Errorf("got %s", got)
	}
}

func TestProperties(t *testing.T) {
	for file, c := range map[string]struct{ text, want string }{
		"a.md":       {"---\ntitle: Sky\nstatus: Draft\nred: Day\nblack: Night\nsuits: [[winds]]\ntags: x\n---\n# Other\n" + weather, "Sky true Day Night winds"},
		"b.md":       {"---\nstatus: final\n---\n# The sky\n" + weather, "The sky false   "},
		"far-sky.md": {weather, "Far sky false   "},
		"c.csv":      {"title: Sky,\nStatus:,draft\nKey,Text\nany,a", "Sky true   "},
	} {
		table := mustLoad(t, file, c.text)
		if got := fmt.Sprintf("%s %t %s %s %s", table.Title, table.Draft, table.Red, table.Black, table.Suits.Value); got != c.want {
			t.Errorf("%s: got %q, want %q", file, got, c.want)
		}
	}
}

func TestProblems(t *testing.T) {
	for _, c := range []struct{ file, text, want string }{
		{"x.md", keyed("A-8", "9", "9", "J-K"), "x.md:5:3: error: rank 9 has two rows [duplicate-key]\nno row covers 10; the other 9 is on line 4"},
		{"x.md", keyed("A-10", "J", "K"), "x.md:4:3: error: no row covers rank Q [missing-key]"},
		{"x.md", keyed("♥", "♦", "♠"), "x.md:4:3: error: no row covers ♣ clubs [missing-key]"},
		{"x.md", keyed("red", "black 2-K"), "x.md:3:3: error: no row covers black A [missing-key]"},
		{"x.md", keyed("A-4", "4-K"), "x.md:4:3: error: A–4 and 4–K both cover rank 4 [overlapping-keys]\nA–4 is on line 3"},
		{"x.md", keyed("A-Q", "Knig"), `x.md:4:3: error: "Knig" is not a key`},
		{"x.md", keyed("any", ""), "x.md:4:1: error: the key is empty"},
		{"x.md", keyed("any | more"), "x.md:3:14: error: this row has more cells"},
		{"x.md", keyed("red") + "| black | |", "x.md:4:3: warning: the row for black has no text"},
		{"x.md", keyed("red", "black ![[a.svg]]"), "x.md:4:9: warning: a picture or a footnote beside a key is not printed"},
		{"x.md", keyed("any") + "A note.\n\nAnother.", "x.md:4:1: warning: this text is outside the table"},
		{"x.md", keyed("any") + "\n" + keyed("any"), "x.md:5:1: error: this file has a second table"},
		{"x.md", "---\nstatus: drfat\n---\n" + keyed("any"), `x.md:2:9: error: the status "drfat" means nothing`},
		{"x.md", "", "x.md:1: error: this file has no table"},
		{"x.md", keyed(), "x.md:1:1: error: this table needs"},
		{"x.md", keyed(slices.Repeat([]string{"7"}, maxRows+1)...), "x.md:10003:1: error: this table is over the limit"},
		{"x.csv", "red,a\nblack,b", "x.csv:1:1: error: this table has no head row"},
		{"x.tsv", "Key\tText\nred\tRow, row\nblack\t\"Ho, ho\"", "x.tsv:3:8: warning: the quotation marks around this cell"},
		{"x.csv", "Key,Text\nred,a, b\nblack,c", "x.csv:2:8: error: this row has more cells"},
		{"x.csv", "Key,Text\nred,\"a\nblack,b", "x.csv:2:5: error: the quotation mark that opens this cell is never closed"},
		{"x.csv", "Key,Text\nA-Q,\"a\nb\"\nQ-K,c", "x.csv:4:1: error: A–Q and Q–K both cover"},
		{"x.csv", "Key" + strings.Repeat(",a", 256), "x.csv:1:515: error: this table is over the limit of 256 columns"},
		{"x.xlsx", "Key,Text", "x.xlsx: error: this file is damaged"},
		{"x.xlsx", "\xd0\xcf\x11\xe0", "x.xlsx: error: this workbook has a password"},
	} {
		if _, problems := Load(c.file, []byte(c.text)); len(problems) != 1 || !strings.HasPrefix(dumpProblems(problems), c.want) {
			t.Errorf("%.200s\n got %s\nwant %s", c.text, dumpProblems(problems), c.want)
		}
	}
}

func TestBandsTurnedIntoDates(t *testing.T) {
	for _, date := range []string{"6-Apr", "Apr-06", "06. Mär", "6 avr.", "4/6/2026", "06.04.", "2026-04-06 00:00:00", "46118", "April 6, 2026"} {
		_, problems := Load("x.csv", []byte("Key;Text\n"+date+";a\nA-3;b\n7-K;c"))
		if len(problems) != 1 || problems[0].Code != codeDate || problems[0].Span.Line != 2 || !slices.Contains(problems[0].Hints, "no row covers 4–6") {
			t.Errorf("%s: %s", date, dumpProblems(problems))
		}
	}
}

// FuzzLoad holds that a table without errors covers its domain, and passes the lock that it writes.
func FuzzLoad(f *testing.F) {
	for _, seed := range []string{weather, keyed("red", "black"), keyed("major", "minor"), "d4,a,d4,a\n1,b,3+,c\n2,d", "1. a\n2-4. b\n   - c", "Name,Qty\nhide: Qty\na,1\na,",
		"d44,1-2,3-4\n1-3,a,b\n4,c,d", "t\nKey;Text\nany;\"a\\|\n\"\"b\"", "Key\tText\nany\t![[a.png]] b^[c] e&#x301;&#x200b;&#0;"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, file := range []string{"x.md", "x.csv"} {
			table, problems := Load(file, []byte(text))
			if problems.HasErrors() {
				continue
			}
			for outcome := range table.Domain().All().Each() {
				if row := table.Find(outcome); row == nil || len(row.Cells) != len(table.Head)-1 {
					t.Fatalf("%s: %s has the row %v", file, outcome.Key(), row)
				}
			}
			if problems := lockOf(t, table).Check([]*Table{table}); len(problems) > 0 {
				t.Fatal(dumpProblems(problems))
			}
		}
	})
}

func TestABadFirstKeyNeverPassesForTheHead(t *testing.T) {
	const rows = "| red | a |\n| black | b |\n"
	for _, c := range []struct{ file, text, want string }{
		{"x.md", "| Draw | Text |\n|-|-|\n| Jester | c |\n" + rows, `x.md:3:3: error: "Jester" is not a key`},
		{"x.md", "| Rank | Text |\n|-|-|\n| Card sharp | c |\n" + rows, `x.md:3:3: error: "Card sharp" is not a key`},
		{"x.md", "| red | Text |\n|-|-|\n| black | b |", `"red" reads as a key`},
		{"x.csv", "Draw,Text\n\nJester,c\nred,a\nblack,b", "x.csv:1:1: warning: this row is not printed, because line 3"},
		{"x.csv", "Rank,Text\nCard sharp,c\nred,a\nblack,b", "x.csv:1:1: warning: this row is not printed, because line 2"},
	} {
		if _, problems := Load(c.file, []byte(c.text)); !strings.Contains(dumpProblems(problems), c.want) {
			t.Errorf("%s\n got %s\nwant %s", c.text, dumpProblems(problems), c.want)
		}
	}
}
