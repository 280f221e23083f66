package table

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"strings"
	"testing"

	"zinedeck/layout/deck"
	"zinedeck/layout/diag"
	"zinedeck/layout/internal/workbook"
	"zinedeck/layout/source"
)

// workbookOf packs worksheets, with two shared strings and the styles general, date, percent, days, two digits, whole date and "Lot 1".
// Each is given as its rows, with any <cols> before them and any <mergeCells> after.
func workbookOf(t testing.TB, sheets ...string) []byte {
	t.Helper()
	const kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
	const (
		spreadsheet   = ` xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"`
		relationships = `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">`
	)
	entries, relations := "", `<Relationship Id="s" Type="`+kind+`/sharedStrings" Target="sharedStrings.xml"/><Relationship Id="y" Type="`+kind+`/styles" Target="/xl/styles.xml"/>`
	parts := map[string]string{
		"xl/sharedStrings.xml": `<sst` + spreadsheet + `><si><t>Rank</t></si><si><r><t>Warm,_x000D_` + "\n" + `</t></r><r><t>dry; "perfect".</t></r><rPh><t>no</t></rPh></si></sst>`,
		"_rels/.rels":          relationships + `<Relationship Id="w" Type="` + kind + `/officeDocument" Target="xl/workbook.xml"/></Relationships>`,
		"xl/styles.xml": `<styleSheet` + spreadsheet + `><numFmts><numFmt numFmtId="164" formatCode="[Red]&quot;days &quot;0.00"/><numFmt numFmtId="165" formatCode="00"/>` +
			`<numFmt numFmtId="166" formatCode="&quot;Lot &quot;0"/></numFmts>` +
			`<cellXfs><xf numFmtId="0"/><xf numFmtId="16"/><xf numFmtId="9"/><xf numFmtId="164"/><xf numFmtId="165"/><xf numFmtId="14"/><xf numFmtId="166"/></cellXfs></styleSheet>`,
	}
	for i, sheet := range sheets {
		entries += fmt.Sprintf(`<sheet name="Sheet%d" r:id="r%[1]d"/>`, i+1)
		relations += fmt.Sprintf(`<Relationship Id="r%d" Type="%s/worksheet" Target="worksheets/%[1]d.xml"/>`, i+1, kind)
		start := max(strings.Index(sheet, "<row"), 0)
		end := max(strings.Index(sheet+"<mergeCells", "<mergeCells"), start)
		parts[fmt.Sprintf("xl/worksheets/%d.xml", i+1)] = "<worksheet" + spreadsheet + ">" +
			sheet[:start] + "<sheetData>" + sheet[start:end] + "</sheetData>" + sheet[end:] + "</worksheet>"
	}
	parts["xl/workbook.xml"] = `<workbook` + spreadsheet + ` xmlns:r="` + kind + `"><sheets>` + entries + `</sheets></workbook>`
	parts["xl/_rels/workbook.xml.rels"] = relationships + relations + "</Relationships>"
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for name, content := range parts {
		part, err := archive.Create(name)
		if err == nil {
			_, err = io.WriteString(part, `<?xml version="1.0" encoding="UTF-8"?>`+content)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return packed.Bytes()
}

// xmlRow takes each cell as XML or as text.
func xmlRow(cells ...string) string {
	for i, cell := range cells {
		if !strings.HasPrefix(cell, "<") {
			cells[i] = `<c t="inlineStr"><is><t>` + cell + `</t></is></c>`
		}
	}
	return "<row>" + strings.Join(cells, "") + "</row>"
}

func TestWorkbook(t *testing.T) {
	sheet := xmlRow("title: The weather") + `<row r="3"/>` +
		xmlRow(`<c r="B4" t="s"><v>0</v></c>`, "Sky") +
		xmlRow("", "A-3", "Clear", `<c t="s"><v>1</v></c>`) +
		xmlRow("", "4 to 6", `<c t="str"><f>A1</f><v>Fog</v></c>`, "It's thick...") +
		xmlRow("", "7-9", "Rain", `<c r="D7"><v>7.0000000000000009</v></c>`, `<c r="E7"/>`) +
		xmlRow("", "10-K", "Snow", `<c r="XFD8" s="1"/>`)
	table := mustLoad(t, "x.xlsx", string(workbookOf(t, "", sheet)))
	if got := dump(table); got != weatherDump {
		t.Errorf("got %s", got)
	}
	if at := table.Rows[1].Source.String(); at != "x.xlsx:6:2" {
		t.Errorf("cell B6 is at %s", at)
	}
}

func TestWorkbookCells(t *testing.T) {
	head := xmlRow("Key", "Text")
	for _, c := range []struct {
		sheets        []string
		want, problem string
	}{
		{[]string{head + xmlRow("any", `<c s="2"><v>0.5</v></c>`)}, "any¦50%", ""},
		{[]string{head + xmlRow("red", "a") + xmlRow("black") + `<mergeCells><mergeCell ref="B2:B3"/></mergeCells>`}, "red¦a / black¦a", ""},
		{[]string{head + xmlRow("any", `<c s="3"><v>2.5</v></c>`)}, "any¦days 2.50", ""},
		{[]string{head + xmlRow("any", `<c t="b"><v>1</v></c>`)}, "any¦TRUE", ""},
		{[]string{head + xmlRow("any", `<c s="3" t="inlineStr"><is><t>2.5</t></is></c>`)}, "any¦2.5", ""},
		{[]string{head + xmlRow("any", "a", `<c t="str"><f>""</f><v></v></c>`)}, "any¦a", ""},
		{[]string{head + xmlRow(`<c s="1"><v>46118</v></c>`, "a") + xmlRow("A-3", "b") + xmlRow("7-K", "c")}, "A–3¦b / 7–K¦c", `x.xlsx:2:1: error: the key "6-Apr" is a date`},
		{[]string{head + xmlRow(`<c s="5"><v>46118</v></c>`, "a") + xmlRow("A-3", "b") + xmlRow("7-K", "c")}, "A–3¦b / 7–K¦c", `x.xlsx:2:1: error: the key "4/6/2026" is a date`},
		{[]string{head + xmlRow("any", `<c s="5"><v>46118</v></c>`)}, "any¦4/6/2026", ""},
		{[]string{head + xmlRow("any", `<c s="1"><v>46118</v></c>`)}, "any¦6-Apr", "x.xlsx:2:2: warning: this cell prints as the date 6-Apr"},
		{[]string{head + xmlRow("any", `<c t="e"><v>#REF!</v></c>`)}, "any¦#REF!", "x.xlsx:2:2: error: this cell shows the error #REF!"},
		{[]string{head + xmlRow("any", `<c t="e"><v>#BUSY!</v></c>`)}, "any¦#BUSY!", "x.xlsx:2:2: error: this cell shows the error #BUSY!"},
		{[]string{head + xmlRow("any", "a", `<c><f>A1</f></c>`)}, "any¦a", "x.xlsx:2:3: error: this cell's formula"},
		{[]string{xmlRow("d100", "Text") + xmlRow(`<c s="4"><v>1</v></c>`, "a") + xmlRow("02-00", "b")}, "01¦a / 02–00¦b", ""},
		{[]string{xmlRow("Name", "Suit") + xmlRow("a", "red") + xmlRow("b", "black"), xmlRow("Players", "Hand") + xmlRow("2", "seven")},
			"red¦a / black¦b", `x.xlsx: warning: only the sheet "Sheet1" is read`},
		{[]string{xmlRow("Notes"), head + xmlRow("any", "a")}, "any¦a", `x.xlsx: warning: only the sheet "Sheet2" is read, not Sheet1`},
		{[]string{xmlRow("", "Aus Numbers exportiert, eine Tabelle je Excel-Blatt.") + xmlRow("", "Blatt", "Tabelle") + xmlRow("", "Eins", "Zwei"),
			xmlRow("Name", "Text") + xmlRow("Rope", "a")}, "Rope¦a", ""},
		{[]string{head + `<row r="900000"><c r="A900000" t="inlineStr"><is><t>any</t></is></c><c r="B900000"><v>1</v></c></row>`}, "any¦1", ""},
		{[]string{head + xmlRow(`<c r="IW2"><v>1</v></c>`)}, "", "x.xlsx:2:257: error: this table is over the limit of 256 columns"},
		{[]string{head + strings.Repeat(xmlRow("a"), maxRows+mostAboveBody)}, "", "x.xlsx:10051:1: error: this table is over the limit of 10000 rows"},
		{[]string{head + xmlRow(`<c t="s"><v>9</v></c>`)}, "", "x.xlsx: error: this file is damaged"},
		{[]string{head + xmlRow("any", "a") + "<row><c>"}, "", "x.xlsx: error: this file is damaged"},
		{[]string{head + strings.Repeat(" ", workbook.MaxUnpacked)}, "", "x.xlsx: error: this workbook unpacks to more than"},
	} {
		table, problems := Load("x.xlsx", workbookOf(t, c.sheets...))
		_, rows, _ := strings.Cut(dump(table), " / ")
		if rows != c.want || len(problems) != min(len(c.problem), 1) || !strings.HasPrefix(dumpProblems(problems), c.problem) {
			t.Errorf("got %s with %s\nwant %s with %s", rows, dumpProblems(problems), c.want, c.problem)
		}
	}
}

func TestANumbersFormatDoesNotChangeWhichRowItFinds(t *testing.T) {
	for _, c := range []struct {
		heading, first, second string
		kind                   deck.Kind
	}{{"d2", "1", "2", deck.Dice}, {"ID", "2", "1", deck.Names}} {
		dressed := func(value string) string { return `<c s="6"><v>` + value + `</v></c>` }
		table := mustLoad(t, "x.xlsx", string(workbookOf(t, xmlRow(c.heading, "Text")+xmlRow(dressed(c.first), "a")+xmlRow(dressed(c.second), "b"))))
		outcomes, err := table.Domain().Parse(c.first)
		if err != nil || table.Domain().Kind() != c.kind || table.Find(outcomes) != &table.Rows[0] {
			t.Errorf("%s: got %s, %v", c.heading, dump(table), err)
		}
	}
}

func TestAWorkbookThatCannotBeOpened(t *testing.T) {
	for raw, want := range map[string]string{
		"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1": "has a password",
		"Name,Text\n":                      "is damaged",
		string(workbookOf(t)):              "is damaged",
	} {
		if table, problems := Load("x.xlsx", []byte(raw)); !strings.Contains(dumpProblems(problems), want) || table.Typed() != nil {
			t.Errorf("got %s, want %s", dumpProblems(problems), want)
		}
	}
}

// readFrom reads a workbook through a Markdown file that has one more line of front matter.
func readFrom(raw []byte, line string) (*Table, diag.List) {
	open := func(name string, _ diag.Span) (string, []byte, diag.List) { return name, raw, nil }
	return Read("x.md", []byte("---\nfrom: x.xlsx\n"+line+"\n---\n"), Options{Open: open})
}

func TestASheetThatIsTooBigDoesNotKeepAnotherFromBeingRead(t *testing.T) {
	raw := workbookOf(t, strings.Repeat(" ", workbook.MaxUnpacked), xmlRow("Key", "Text")+xmlRow("any", "a"))
	if table, problems := readFrom(raw, "sheet: Sheet2"); problems != nil || len(table.Rows) != 1 {
		t.Errorf("got %s with %s", dump(table), dumpProblems(problems))
	}
}

func TestHiddenRowsAndColumns(t *testing.T) {
	hide := func(row string) string { return strings.Replace(row, "<row", `<row hidden="1"`, 1) }
	const columns = `<cols><col min="3" max="3" hidden="1"/></cols>`
	rows := xmlRow("Name", "Text", "Secret") + xmlRow("Oar", "Row\nhard", "x") + hide(xmlRow("Net", "Cut", "y")) + xmlRow("Map", "See", "z")
	const (
		whole   = "Name\tText\tSecret\nOar\tRow hard\tx\nNet\tCut\ty\nMap\tSee\tz\n"
		visible = "Name\tText\nOar\tRow hard\n\nMap\tSee\n"
	)
	for _, c := range []struct {
		above, frontMatter, typed string
		rows, columns             int
		warnings                  []string
	}{
		{"", "", whole, 3, 3, []string{"x.xlsx:3:1: warning: the table takes in row 3,", "x.xlsx:1:3: warning: the table takes in column C,"}},
		{"", "hide: Secret", whole, 3, 2, []string{"x.xlsx:3:1: warning: the table takes in row 3,"}},
		{"", "hidden: print", whole, 3, 3, nil},
		{"", "hidden: Skip", visible, 2, 2, nil},
		{hide(xmlRow("hidden: skip")), "", "hidden: skip\n" + visible, 2, 2, nil},
		{xmlRow("hidden:", "skip"), "hidden: print", "hidden:\tskip\n" + whole, 3, 3, nil},
		{"", "hidden: Secret", whole, 3, 3, []string{"row 3", "column C", `"hidden: Secret" has no effect`}},
	} {
		table, problems := readFrom(workbookOf(t, columns+c.above+rows), c.frontMatter)
		if len(table.Rows) != c.rows || len(table.Head) != c.columns || table.Typed().Text != c.typed || len(problems) != len(c.warnings) {
			t.Errorf("%q: got %s from %q with %s", c.frontMatter, dump(table), table.Typed().Text, dumpProblems(problems))
			continue
		}
		for i, problem := range problems {
			if !strings.Contains(problem.String(), c.warnings[i]) || !problem.IsNewerThan(diag.Format2) || !strings.Contains(problem.Hints[0], "hidden: skip") {
				t.Errorf("%q: got %s, want %s", c.frontMatter, problem, c.warnings[i])
			}
		}
	}
}

func TestTypedIsTheFileThatHasTheRows(t *testing.T) {
	const csv = "Name,Text\nOar,**Row**\n"
	open := func(name string, _ diag.Span) (string, []byte, diag.List) { return name, []byte(csv), nil }
	table, _ := Read("x.md", []byte("---\nfrom: y.csv\n---\n"), Options{Open: open})
	if typed := table.Typed(); typed.Path != "y.csv" || typed.Text != csv {
		t.Errorf("got %s: %q", typed.Path, typed.Text)
	}
}

func TestALockFromBeforeNumbersHadTheirFormatsStillHolds(t *testing.T) {
	file, _ := source.Decode("tables.lock", []byte("format = 2\n[x]\nkeys = other\n| Name | Lasts |\n| Oar | 2.5 |\n| Map | 02 |\n"))
	lock, _ := ParseLock(file)
	load := func(days string) *Table {
		return mustLoad(t, "x.xlsx", string(workbookOf(t,
			xmlRow("Name", "Lasts")+xmlRow("Oar", `<c s="3"><v>`+days+`</v></c>`)+xmlRow("Map", `<c s="4"><v>2.5</v></c>`))))
	}
	same := load("2.5")
	problems := lock.Check([]*Table{same})
	if len(problems) != 1 || problems[0].Code != codeNumberFormat || !problems[0].IsNewerThan(diag.Format2) || !lock.Holds("x", same.Rows[0]) {
		t.Errorf("unchanged: got %s", dumpProblems(problems))
	}
	if problems := lock.Check([]*Table{load("3.5")}); !problems.HasErrors() {
		t.Errorf("changed: got %s", dumpProblems(problems))
	}
	lock.Accept(same)
	if problems := lock.Check([]*Table{same}); problems != nil {
		t.Errorf("locked again: got %s", dumpProblems(problems))
	}
}

func FuzzWorksheet(f *testing.F) {
	f.Add(xmlRow("Key", `<c r="C1" t="s"><v>1</v></c>`) + xmlRow("any", `<c s="2"><v>1e3</v></c>`) + `<mergeCells><mergeCell ref="B1:B2"/></mergeCells>`)
	f.Fuzz(func(t *testing.T, sheet string) {
		if table, problems := Load("x.xlsx", workbookOf(t, sheet)); len(table.Rows) == 0 && !problems.HasErrors() {
			t.Fatal("no rows and no error")
		}
	})
}
