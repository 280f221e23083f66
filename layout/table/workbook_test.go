package table

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"strings"
	"testing"
)

// workbookOf packs worksheets, with two shared strings and the styles general, date, percent, currency and two digits.
func workbookOf(t testing.TB, sheets ...string) []byte {
	t.Helper()
	const kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
	entries, relations := "", `<Relationship Id="s" Type="`+kind+`/sharedStrings" Target="sharedStrings.xml"/><Relationship Id="y" Type="`+kind+`/styles" Target="/xl/styles.xml"/>`
	parts := map[string]string{
		"xl/sharedStrings.xml": `<sst><si><t>Rank</t></si><si><r><t>Warm,_x000D_` + "\n" + `</t></r><r><t>dry; "perfect".</t></r><rPh><t>no</t></rPh></si></sst>`,
		"xl/styles.xml": `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="[Red]&quot;days &quot;0.00"/><numFmt numFmtId="165" formatCode="00"/></numFmts>` +
			`<cellXfs><xf numFmtId="0"/><xf numFmtId="16"/><xf numFmtId="9"/><xf numFmtId="164"/><xf numFmtId="165"/></cellXfs></styleSheet>`,
	}
	for i, sheet := range sheets {
		entries += fmt.Sprintf(`<sheet name="Sheet%d" r:id="r%[1]d"/>`, i+1)
		relations += fmt.Sprintf(`<Relationship Id="r%d" Type="%s/worksheet" Target="worksheets/%[1]d.xml"/>`, i+1, kind)
		parts[fmt.Sprintf("xl/worksheets/%d.xml", i+1)] = "<worksheet>" + sheet + "</worksheet>"
	}
	parts["xl/workbook.xml"] = `<workbook xmlns:r="` + kind + `"><sheets>` + entries + `</sheets></workbook>`
	parts["xl/_rels/workbook.xml.rels"] = "<Relationships>" + relations + "</Relationships>"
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
		xmlRow("", "7-9", "Rain", `<c r="E7"/>`, `<c r="D7"><v>7.0000000000000009</v></c>`) +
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
		{[]string{head + xmlRow("red", "a") + xmlRow("black") + `<mergeCell ref="B2:B3"/>`}, "red¦a / black¦a", ""},
		{[]string{head + xmlRow("any", `<c s="3"><v>2.5</v></c>`)}, "any¦2.5", "x.xlsx:2:2: warning: this number is printed as 2.5"},
		{[]string{head + xmlRow(`<c s="1"><v>46118</v></c>`, "a") + xmlRow("A-3", "b") + xmlRow("7-K", "c")}, "A–3¦b / 7–K¦c", `x.xlsx:2:1: error: the key "6-Apr" is a date`},
		{[]string{head + xmlRow("any", `<c s="1"><v>46118</v></c>`)}, "any¦6-Apr", "x.xlsx:2:2: error: the spreadsheet has stored this cell as a date"},
		{[]string{head + xmlRow("any", `<c t="e"><v>#REF!</v></c>`)}, "any¦#REF!", "x.xlsx:2:2: error: this cell shows the error #REF!"},
		{[]string{head + xmlRow("any", "a", `<c><f>A1</f></c>`)}, "any¦a", "x.xlsx:2:3: error: this cell's formula"},
		{[]string{xmlRow("d100", "Text") + xmlRow(`<c s="4"><v>1</v></c>`, "a") + xmlRow("02-00", "b")}, "01¦a / 02–00¦b", ""},
		{[]string{xmlRow("Name", "Suit") + xmlRow("a", "red") + xmlRow("b", "black"), xmlRow("Players", "Hand") + xmlRow("2", "seven")},
			"red¦a / black¦b", `x.xlsx: warning: only the sheet "Sheet1" is read`},
		{[]string{xmlRow("Notes"), head + xmlRow("any", "a")}, "any¦a", `x.xlsx: warning: only the sheet "Sheet2" is read, not Sheet1`},
		{[]string{head + xmlRow(`<c r="IW2"><v>1</v></c>`)}, "", "x.xlsx:2:257: error: this table is over the limit of 256 columns"},
		{[]string{head + xmlRow(`<c t="s"><v>9</v></c>`)}, "", "x.xlsx: error: this file is damaged"},
		{[]string{head + strings.Repeat(" ", maxUnpacked)}, "", "x.xlsx: error: this workbook unpacks to more than"},
	} {
		table, problems := Load("x.xlsx", workbookOf(t, c.sheets...))
		_, rows, _ := strings.Cut(dump(table), " / ")
		if rows != c.want || len(problems) != min(len(c.problem), 1) || !strings.HasPrefix(dumpProblems(problems), c.problem) {
			t.Errorf("got %s with %s\nwant %s with %s", rows, dumpProblems(problems), c.want, c.problem)
		}
	}
}

func FuzzWorksheet(f *testing.F) {
	f.Add(xmlRow("Key", `<c r="C1" t="s"><v>1</v></c>`) + xmlRow("any", `<c s="2"><v>1e3</v></c>`) + `<mergeCell ref="B1:B2"/>`)
	f.Fuzz(func(t *testing.T, sheet string) {
		if table, problems := Load("x.xlsx", workbookOf(t, sheet)); len(table.Rows) == 0 && !problems.HasErrors() {
			t.Fatal("no rows and no error")
		}
	})
}
