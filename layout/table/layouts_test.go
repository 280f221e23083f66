package table

import (
	"fmt"
	"strings"
	"testing"

	"zinedeck/layout/deck"
	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/markdown"
	"zinedeck/layout/source"
)

func TestTablesAsPeopleLayThemOut(t *testing.T) {
	const four = "d4¦%s / 1¦a / 2¦b / 3¦c / 4¦d"
	for file, c := range map[string]struct{ text, want string }{
		"list.md":        {"1. a\n2. *b*\n3. c\n4. d\n", fmt.Sprintf(four, "")},
		"ones.md":        {"1. a\n\n1. b\n\n1. c\n\n1. d\n", fmt.Sprintf(four, "")},
		"bands.md":       {"# Omens (d8)\n\n1. a\n2-3. b\nmore\n4–7. c\n8. d\n   - e\n", "d8¦ / 1¦a / 2–3¦b more / 4–7¦c / 8¦d • e"},
		"band first.md":  {"1-5) a\n6) b\n", "d6¦ / 1–5¦a / 6¦b"},
		"bullets.md":     {"- Rope\n- Lamp\n", " / Rope¦ / Lamp¦"},
		"folded.md":      {"| d4 | Omen | d4 | Omen |\n|-|-|-|-|\n| 1 | a | 3 | c |\n| 2 | b | 4 | d |\n", fmt.Sprintf(four, "Omen")},
		"across.csv":     {"d4,Omen,,d4,Omen\n1,a,,2,b\n3,c,,4,d\n", fmt.Sprintf(four, "Omen")},
		"uneven.csv":     {"d4,Omen,,\n1,a,4,d\n2,b,,\n3,c,,\n", fmt.Sprintf(four, "Omen")},
		"headless.md":    {"| | | | |\n|-|-|-|-|\n| 1 | a | 3 | c |\n| 2 | b | 4 | d |\n", "¦ / 1¦a / 2¦b / 3¦c / 4¦d"},
		"cards.csv":      {"Suit,Is,Suit,Is\nH,a,C,c\nD,b,S,d\n", "Suit¦Is / ♥¦a / ♦¦b / ♣¦c / ♠¦d"},
		"not folded.csv": {"Rank,Is,Rank,Is\nA-6,a,A-3,c\n7-K,b,4-K,d\n", "Rank¦Is¦Rank¦Is / A–6¦a¦A-3¦c / 7–K¦b¦4-K¦d"},
		"two dice.csv":   {"d4,d6,Is\n1,1-3,a\n,4-6,b\n2-4,-,c\n", "d46¦Is / 11–13¦a / 14–16¦b / 21–26, 31–36, 41–46¦c"},
		"later.csv":      {"Omen,d4\na,1\nb,2\nc,3\nd,4\n", fmt.Sprintf(four, "Omen")},
		"grid.md":        {"| d66 | 1-3 | 4-6 |\n|-|-|-|\n| 1-2 | a | b |\n| 3-6 | c | d |\n", "d66¦ / 11–13, 21–23¦a / 14–16, 24–26¦b / 31–33, 41–43, 51–53, 61–63¦c / 34–36, 44–46, 54–56, 64–66¦d"},
	} {
		if got := dump(mustLoad(t, file, c.text)); got != c.want {
			t.Errorf("%s\n got %s\nwant %s", file, got, c.want)
		}
	}
}

func TestASixBySixGridIsAD66(t *testing.T) {
	for _, corner := range []string{"d66", "d6", ""} {
		text := corner + ",1,2,3,4,5,6\n"
		for tens := 1; tens <= 6; tens++ {
			text += fmt.Sprintf("%d,e%[1]d1,e%[1]d2,e%[1]d3,e%[1]d4,e%[1]d5,e%[1]d6\n", tens)
		}
		table := mustLoad(t, "x.csv", text)
		if row := table.Rows[min(8, len(table.Rows)-1)]; len(table.Rows) != 36 || row.Key != "23" || row.Cells[0].String() != "e23" || row.Source.String() != "x.csv:3:11" {
			t.Errorf("under %q: %s", corner, dump(table))
		}
	}
}

func TestRanksAndSuitsInTwoColumns(t *testing.T) {
	text := "Prompt,Suit,Value\n"
	for i := range 52 {
		text += fmt.Sprintf("p%d,%s,%s\n", i, strings.Fields("Hearts Diamonds Clubs Spades")[i/13], strings.Fields("Ace 2 3 4 5 6 7 8 9 10 J Q K")[i%13])
	}
	if got := dump(mustLoad(t, "x.csv", text)); !strings.HasPrefix(got, "Card¦Prompt / A♥¦p0 / 2♥¦p1") {
		t.Errorf("got %s", got)
	}
}

func TestNumbersAndNamesOfTheMajorArcanaInTwoColumns(t *testing.T) {
	text := "#,Name,Meaning\n"
	for card := range deck.MajorArcana.All().Each() {
		text += fmt.Sprintf("%d,%s,m\n", card.First(), card.Key())
	}
	if table := mustLoad(t, "x.csv", text); table.Domain() != deck.MajorArcana || !strings.HasPrefix(dump(table), "Name¦Meaning / 0 The Fool¦m / 1 The Magician¦m") {
		t.Errorf("got %s", dump(table))
	}
}

func TestRowsOfAnySheetHaveNames(t *testing.T) {
	for text, want := range map[string]string{
		"Name,Qty\nRope,2\nRope,1\n,3\nLamp,":                                  "Rope|Rope #2|row 3|Lamp",
		"Type,Qty,Title\nTool,1,Rope\nTool,2,Lamp":                             "Rope|Lamp",
		"Qty,Thing\n1,Rope\n2,Lamp\n3,Pie":                                     "Rope|Lamp|Pie",
		"Kind,Cost\nTool,1\nTool,2":                                            "Tool|Tool #2",
		"My deck,,\nhead: 3,,\nName,Cost,Text\nRope,1,a\nKing,2,b":             "Rope|King",
		"Name;Text\nRope;Climb, or swing\nLamp;See, and be seen":               "Rope|Lamp",
		"Prompt\nWho; or what?\nWhy?\nWhen?":                                   "Who; or what?|Why?|When?",
		"Suit,Name,Cost\nred,a,1\nred,b,1\nred,c,1\nblack,d,1\nblack,e,1":      "a|b|c|d|e",
		"Rank,Name,Count\n1,Guard,5\n2,Priest,2\n3,Baron,2":                    "Guard|Priest|Baron",
		"Card,Text\n1,a\n2,b\n3,c":                                             "1|2|3",
		"Suit,Ask" + strings.Repeat("\nH,a\nS,b\nC,c", 3):                      "H|S|C|H #2|S #2|C #2|H #3|S #3|C #3",
		"Name,Colour\na,red\nb,red\nc,black":                                   "a|b|c",
		"keys: names\nRank,Pay\n1,a\n2,b":                                      "1|2",
		"keys: Code\nName,Code\nRope,R1\nLamp,L1":                              "R1|L1",
		"Name,Text\nRope,\"a\nb\"\nLamp,\"c\nd\"\nAce,e\nCard sharp,f\nKing,g": "Rope|Lamp|Ace|Card sharp|King",
	} {
		if table := mustLoad(t, "x.csv", text); !table.IsNamed() || keysOf(table) != want {
			t.Errorf("%q is of %s, with the keys %s", text, table.Domain(), keysOf(table))
		}
	}
}

func TestARowIsKnownByAnyUniqueColumnOrItsPlace(t *testing.T) {
	table := mustLoad(t, "x.csv", "Name,Code,Cost\nRope,R1,3\nLamp,L1,1\nRope,R2,2")
	for key, want := range map[string]string{"rope": "Rope", "R2": "Rope #2", "2": "Lamp", "lamp, r1": "Rope, Lamp", "Pie": ""} {
		if got, _ := table.Domain().Parse(key); got.Key() != want {
			t.Errorf("%s is %q", key, got.Key())
		}
	}
}

func TestATotalIsNoCard(t *testing.T) {
	table, problems := Load("x.csv", []byte("Name,Qty,Text\nRope,2,a\nLamp,3,b\nTotal,5,"))
	if keysOf(table) != "Rope|Lamp" || !strings.HasPrefix(dumpProblems(problems), "x.csv:4:1: warning: this row only adds up") {
		t.Errorf("got %s with %s", keysOf(table), dumpProblems(problems))
	}
}

func TestHiddenColumns(t *testing.T) {
	const text = "hide: Notes, Art\nd4,Notes,Omen,Art\n1-3,#REF!,Crow,crow.svg\n4,too grim?,Comet,"
	table := mustLoad(t, "x.csv", text)
	if got := dump(table); got != "d4¦Omen / 1–3¦Crow / 4¦Comet" {
		t.Errorf("got %s", got)
	}
	row := table.Rows[1]
	if row.Cell(table.Column("notes")).String() != "too grim?" || table.Hidden[1].String() != "Art" {
		t.Errorf("the row is %+v", row)
	}
	if lockOf(t, table).Changed(mustLoad(t, "x.csv", strings.Replace(text, "grim", "mild", 1))) {
		t.Error("a note is locked")
	}
	if _, problems := Load("x.csv", []byte("hide: Ntoes\nName,Notes\na,b")); !strings.Contains(dumpProblems(problems), `did you mean "Notes"?`) {
		t.Errorf("got %s", dumpProblems(problems))
	}
}

func TestLinesOfACell(t *testing.T) {
	const text = "Name,Text\na,\"**Choose\none:**\n- Draw\n* Skip\n\n1. Rest\""
	kept, _ := Read("x.csv", []byte(text), Options{KeepLines: true})
	var lines strings.Builder
	for _, piece := range kept.Rows[0].Cells[0] {
		lines.WriteString(piece.Text)
		if piece.Kind == doc.LineBreak {
			lines.WriteString("/")
		}
	}
	if lines.String() != "Choose/one:/• Draw/• Skip//1. Rest" {
		t.Errorf("got %s", lines.String())
	}
	if lockOf(t, mustLoad(t, "x.csv", text)).Changed(kept) {
		t.Error("keeping the lines breaks the lock")
	}
}

func TestExportedFormulaErrors(t *testing.T) {
	for cell, refused := range map[string]bool{"#DIV/0!": true, "#REF! ^x": true, "Gain #N/A gold": true, "#NAME?": true, "Err:502": true, `\#REF!`: false, "#1 fan!": false} {
		_, problems := Load("x.csv", []byte("Name,Text\na,"+cell))
		if strings.HasPrefix(dumpProblems(problems), "x.csv:2:3: error: this cell shows the error") != refused {
			t.Errorf("%s: %s", cell, dumpProblems(problems))
		}
	}
}

func TestASheetByName(t *testing.T) {
	book := workbookOf(t, xmlRow("Name", "Notes")+xmlRow("Rope", "a"), xmlRow("d4", "Omen")+xmlRow("1-3", "Crow"))
	o := Options{Open: func(name string, _ diag.Span) (string, []byte, diag.List) { return name, book, nil }}
	for matter, want := range map[string]string{
		"from: g.xlsx\nsheet: Sheet1\nhide: Notes": "Name / Rope¦",
		"from: g.xlsx#sheet2":                      `this is on the sheet "Sheet2"`,
		"from: g.xlsx\nsheet: Sheet 2":             `x.md:3:8: error: g.xlsx has no sheet called "Sheet 2" [bad-setting]` + "\n" + `did you mean "Sheet2"?`,
	} {
		table, problems := Read("x.md", []byte("---\n"+matter+"\n---\n"), o)
		if got := dump(table) + dumpProblems(problems); !strings.Contains(got, want) {
			t.Errorf("%s\n got %s", matter, got)
		}
	}
}

func TestTablesTypedInAChapter(t *testing.T) {
	for text, want := range map[string]string{
		headed("d6", "1", "2", "3", "3", "6"):         "c.md:6:3: warning: a roll of 3 has two rows",
		headed("2d6", "6-", "10+"):                    "c.md:3:3: warning: no row covers a roll of 7–9",
		headed("d6", "1-5", "", "6", "Note"):          "",
		headed("Level", "1", "3"):                     "",
		"|d4|a|d4|a|\n|-|-|-|-|\n|1-2|a|3-4|b|":       "",
		"|d4|d20|a|\n|-|-|-|\n|1-4|1-3|a|\n|1-4|4|b|": "",
	} {
		chapter, _ := markdown.ParseChapter(&source.File{Path: "c.md", Text: text}, markdown.Options{})
		if problems := CheckTyped(chapter.Blocks); len(problems) != min(len(want), 1) || !strings.HasPrefix(dumpProblems(problems), want) {
			t.Errorf("%s\n got %s", text, dumpProblems(problems))
		}
	}
}

func TestAListHasNoHeadingForKeysToName(t *testing.T) {
	table, problems := Load("gear.md", []byte("---\nkeys: Rope\n---\n- Rope\n- Lamp\n"))
	if len(problems) != 1 || problems[0].Code != diag.BadSetting || problems[0].Span.Line != 2 {
		t.Errorf("got %v, want one warning of the setting on line 2", problems)
	}
	if got, want := dump(table), " / Rope¦ / Lamp¦"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestSettingsNameAColumnByTheRuleForNames(t *testing.T) {
	table := mustLoad(t, "x.csv", "hide: art-notes, A-\nkeys: card code\nName,card_code,Art notes,A+,A-\nRope,R1,a,b,c\nLamp,L1,d,e,f")
	if got := dump(table); got != "Name¦card_code¦A+ / R1¦R1¦b / L1¦L1¦e" {
		t.Errorf("got %s", got)
	}
	if got := table.Column("Card Code"); got != 1 {
		t.Errorf("the column of codes is %d", got)
	}
}
