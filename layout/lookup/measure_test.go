package lookup

import (
	"fmt"
	"strings"
	"testing"

	"zinedeck/layout/diag"
	"zinedeck/layout/table"
)

func market(language, sheet string) *Facts {
	wares, _ := table.Read("wares.csv", []byte(sheet), table.Options{Language: language})
	facts, _ := New(Game{Language: language, Tables: []*table.Table{wares}})
	return facts
}

func TestNumbersFollowTheLanguageAndTheSeparator(t *testing.T) {
	const measures = "{min of wares} {max of wares} {sum of wares}"
	for _, c := range []struct{ language, sheet, line, want, warning string }{
		{"de", "Name;Preis\nNetz;70\nBoot;2.300", measures, "70 2300 2370", ""},
		{"de", "Name;Last\nNetz;2,5\nBoot;300,25", measures, "2,5 300,25 302,75", ""},
		{"fr", "Nom;Prix\nFilet;−0,50 €\nBarque;1 200 €", measures, "-0,50 1200 1199,5", ""},
		{"en", "Name,Load\nHook,.25\nNet,4", measures, "0.25 4 4.25", ""},
		{"en", "Name,Cost\nHook,-$0.10\nBoat,\"$1,200.30\"", measures, "-0.10 1200.30 1200.2", ""},
		{"en", "Name;Load\nHook;1,5\nBoat;1.200", measures, "1.5 1200 1201.5", ""},
		{"en", "Name;Load\nHook;1\nBoat;1.200", "{sum of wares}", "2.2", `wares.csv:3:6: warning: "1.200" is read as 1 and 200 thousandths`},
		{"en", "Name,Load\nHook,\"1,5\"\nNet,2", "{sum of wares}", "3", `wares.csv:2:7: warning: "1,5" is read as two numbers, 1 and 5`},
		{"en", "Name,Load\nHook,\"1,5\"\nNet,2", "{count of wares}", "2", ""},
		{"de", "Name;Last\nNetz;2,5\nBoot;3,50", "{sum of wares in words} {wares for Boot}", "sechs 3,50", ""},
		{"de", "Name;Last\nNetz;2,0\nBoot;3", "{wares for Netz in words}", "zwei", ""},
		{"en", "Name,Cost\nHook,1.5\nNet,2\nTotal,3.5", "{count of wares} {sum of wares} {wares for total}", "2 3.5 3.5", ""},
	} {
		got, problems := fill(market(c.language, c.sheet), c.line)
		if got.String() != c.want || len(problems) != min(len(c.warning), 1) {
			t.Errorf("%q gives %q %v, want %q", c.sheet, got.String(), problems, c.want)
		} else if c.warning != "" && (!strings.HasPrefix(problems[0].String(), c.warning) || !problems[0].IsNewerThan(diag.Format2)) {
			t.Errorf("%q warns %v, want %s", c.sheet, problems, c.warning)
		}
	}
}

// BenchmarkCountOncePerRow should grow in proportion to the rows.
func BenchmarkCountOncePerRow(b *testing.B) {
	for _, rows := range []int{1000, 10_000} {
		var sheet strings.Builder
		sheet.WriteString("Name,Cost\n")
		for i := range rows {
			fmt.Fprintf(&sheet, "Ware %d,%[1]d\n", i)
		}
		game := market("en", sheet.String()).Game
		b.Run(fmt.Sprint(rows), func(b *testing.B) {
			for b.Loop() {
				facts, _ := New(game)
				for range rows {
					fill(facts, "{count of wares} {sum of wares}")
				}
			}
		})
	}
}
