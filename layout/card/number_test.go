package card

import (
	"strings"
	"testing"

	"zinedeck/layout/internal/numbers"
	"zinedeck/layout/lookup"
	"zinedeck/layout/table"
)

func TestConditionsAndCopiesReadNumbersAsTheSheetDoes(t *testing.T) {
	const (
		sheet = "Name;Anzahl;Preis;Last\nNetz;2,0;0,50 €;1,5\nBoot;1 Stück;1.200 €;1\nHaken;0;−2 €;2"
		front = "\n[[front]]\ntext = 'x'"
	)
	wares, _ := table.Read("wares.csv", []byte(sheet), table.Options{Language: "de"})
	for _, c := range []struct{ file, want, warning string }{
		{"copies = '{wares.Anzahl}'" + front, "Netz=x Netz (2)=x Boot=x", ""},
		{"when = '{wares.Preis} > 100'" + front, "Boot=x", ""},
		{"when = '{wares.Preis} >= 0,5'" + front, "Netz=x Boot=x", ""},
		{"when = '{wares.Preis} < 0.25'" + front, "Haken=x", ""},
		{"when = '{wares.Last} = 1.5 or 2'" + front, "Netz=x Haken=x", ""},
		{"when = '{wares.Last} = 1,5'" + front, "Netz=x Boot=x", "both as one number and as a list"},
		{front + "\nrepeat = '{wares.Last}'", "Netz=x Boot=x Haken=xx", `"1,5" is read as 1`},
	} {
		in := project(t, nil)
		in.Facts, _ = lookup.New(lookup.Game{Language: "de", Tables: []*table.Table{wares}})
		set, problems := lay("rows = 'wares'\n"+c.file, in)
		if got := said(set); got != c.want || len(problems) != min(len(c.warning), 1) {
			t.Errorf("%s\ngives %s with %v", c.file, got, problems)
		} else if c.warning != "" && (problems[0].Code != numbers.CodeDoubtful || !strings.Contains(problems[0].Message, c.warning)) {
			t.Errorf("%s\nwarns %v", c.file, problems)
		}
	}
}
