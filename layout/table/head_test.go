package table

import (
	"fmt"
	"strings"
	"testing"

	"zinedeck/layout/diag"
)

func TestAHeadThatLooksLikeARowIsDoubted(t *testing.T) {
	for text, want := range map[string]string{
		"Oar,1\nNet,2\nLamp,3":                                   `x.csv:1:5: warning: this row is taken for the table's head, and not for one of its rows, but "1" is like the "2" below it`,
		"Oar;$4,50\nNet;$12\nLamp;$3":                            `"$4,50" is like the "$12" below it`,
		"Oar,Tool\nNet,Trap\nLamp,Tool":                          `"Tool" is like the "Tool" below it`,
		"Who rows the boat?\nWho steers?\nWho eats":              "this cell is a sentence",
		"| | |\n|-|-|\n| Oar | 1 |\n| Net | 2 |":                 `x.md:3:9: warning: this row is taken for the table's head`,
		"Gear,draft,\nName,Cost,Text\nOar,1,a":                   "x.csv:1:1: warning: this row is taken for the table's head, but line 2 looks more like it",
		"Gear,draft,\nA,Pay,Is\nx,1,a\ny,2,b":                    "line 2 looks more like it",
		"Thing,Pay 1,Why?\nOar,1,a\nNet,2,b":                     "",
		"Thing,Is\nOar,Row on\nNet,Take 2 fish\nHook,Take 1 eel": "",
		"Face,Is\nred,Calm\nclubs,1\nspades,2":                   "",
		"Name,1,2\nOar,1,3\nNet,2,4":                             "",
		"| Level | 1 |\n|-|-|\n| Slots | 2 |":                    "",
		"1,Oar\n2,Net\n3,Lamp\n4,Hook":                           "",
	} {
		file := "x.csv"
		if strings.HasPrefix(text, "|") {
			file = "x.md"
		}
		_, problems := Load(file, []byte(text))
		if len(problems) != min(len(want), 1) || !strings.Contains(dumpProblems(problems), want) {
			t.Errorf("%q\n got %s\nwant %s", text, dumpProblems(problems), want)
		}
		if len(problems) == 1 && (problems[0].Code != codeDoubtfulHead || !problems[0].IsNewerThan(diag.Format2)) {
			t.Errorf("%q is told %+v", text, problems[0])
		}
	}
}

func TestAStatedHead(t *testing.T) {
	for text, want := range map[string]string{
		"head: none\nOar,1\nNet,2,wet\nOar,1":                 "0: ¦¦ / Oar¦1¦ / Net¦2¦wet / Oar #2¦1¦",
		"Head:,None\nhide: 1\nOar,1,a\nNet,2,b":               "0: ¦ / Oar¦a / Net¦b",
		"head: none\nkeys: 1\nOar,one\nNet,two":               "0: ¦ / one¦one / two¦two",
		"head: none\nred,a\nblack,b":                          "0: ¦ / red¦a / black¦b",
		"head: none\nName,Suit\nOar,Hearts":                   "0: ¦ / Name¦Suit / Oar¦Hearts",
		"head: 3\nName,Cost\nThing,\nOar,1\nNet,2":            "3: Thing¦ / Oar¦1 / Net¦2",
		"Gear,by me\nhead: 4\nRank,old\nIs,d4\na,1-3\nb,4":    "4: d4¦Is / 1–3¦a / 4¦b",
		"head: 2\nred,Is\nA-6,a\n7-K,b":                       "2: red¦Is / A–6¦a / 7–K¦b",
		"head: 2\nd66,1-3,4-6\n1-6,a,b\n":                     "2: d66¦ / 11–13, 21–23, 31–33, 41–43, 51–53, 61–63¦a / 14–16, 24–26, 34–36, 44–46, 54–56, 64–66¦b",
		"Part,Armour\nHead: 2,cap\nHead: none,bare\nArm,mail": "1: Part¦Armour / Head: 2¦cap / Head: none¦bare / Arm¦mail",
	} {
		table := mustLoad(t, "x.csv", text)
		if got := fmt.Sprintf("%d: %s", table.HeadLine(), dump(table)); got != want {
			t.Errorf("%q\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestAHeadThatIsNoRowOnlyWarns(t *testing.T) {
	for _, value := range []string{"0", "-1", "2", "5", "99", "first"} {
		table, problems := Load("x.md", []byte("---\nhead: "+value+"\n---\n| Name | Cost |\n|-|-|\n| Oar | 1 |"))
		if len(problems) != 1 || problems[0].Code != diag.BadSetting || !strings.Contains(dumpProblems(problems), `"head: 4"`) || len(table.Rows) != 1 {
			t.Errorf("head: %s gives %s with %s", value, dump(table), dumpProblems(problems))
		}
	}
}

func TestAHintCountsTheLineThatItAdds(t *testing.T) {
	sheet := []byte("Gear,\nName,Cost\nOar,1\nNet,2")
	o := Options{Open: func(name string, _ diag.Span) (string, []byte, diag.List) { return name, sheet, nil }}
	_, problems := Read("x.md", []byte("---\nfrom: g.csv\n---\n"), o)
	if want := `write "head: 2" in the front matter of x.md`; !strings.Contains(dumpProblems(problems), want) {
		t.Errorf("a sheet that is left untouched is told %s", dumpProblems(problems))
	}
	if _, problems = Read("x.md", []byte("---\nfrom: g.csv\nhead: 2\n---\n"), o); len(problems) > 0 {
		t.Errorf("the hint leaves %s", dumpProblems(problems))
	}
	_, problems = Load("x.csv", []byte("head: 2\nRank,Pay\n1,a\n2-4,b"))
	if want := `write "keys: names" in a new row above the table, and change "head: 2" to "head: 3"`; !strings.Contains(dumpProblems(problems), want) {
		t.Errorf("another setting is told %s", dumpProblems(problems))
	}
}

func TestDiceKeepTheirSpellingInPrintAndTheLockItsOwn(t *testing.T) {
	const rows = ",1-3,4-6\n1-2,a,b\n3-6,c,d"
	const pairs = "\n1-3,1-3,a\n,4-6,b\n4-6,,c"
	for text, want := range map[string]string{
		"W66" + rows:                   "W66",
		"Wurf (W66)" + rows:            "Wurf (W66)",
		"keys: W66\n" + "Dinge" + rows: "W66 (Dinge)",
		"W6,W6,Ding" + pairs:           "W66",
		"1w6,1w6,Ding" + pairs:         "w66",
		"d6 at dawn,d6,Is" + pairs:     "d66 (d6 at dawn)",
	} {
		table := mustLoad(t, "x.csv", text)
		if heading, _ := table.KeyHeading(); heading.String() != want || table.Wording().Head[0] != "d66" {
			t.Errorf("%q prints %q, and locks %q", text, heading, table.Wording().Head)
		}
	}
}
