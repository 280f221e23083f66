package workbook

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"runtime"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding/unicode"
)

var roomy = Limits{Rows: 20_000, Columns: 256, Text: 4 << 20}

// oneCell saves a workbook with a number in A1. The format is a code, or else the number of a built-in one.
func oneCell(t *testing.T, value float64, code string, id int) []byte {
	t.Helper()
	file := excelize.NewFile()
	style := &excelize.Style{NumFmt: id}
	if code != "" {
		style.CustomNumFmt = &code
	}
	index, styleErr := file.NewStyle(style)
	err := errors.Join(styleErr, file.SetCellValue("Sheet1", "A1", value), file.SetCellStyle("Sheet1", "A1", "A1", index))
	saved, saveErr := file.WriteToBuffer()
	if err := errors.Join(err, saveErr); err != nil {
		t.Fatal(err)
	}
	return saved.Bytes()
}

func firstSheet(t testing.TB, raw []byte, o Options) (Tab, *Sheet) {
	t.Helper()
	o.Limits = roomy
	book, err := Open(raw, o)
	if err != nil {
		t.Fatal(err)
	}
	sheet, err := book.Read(book.Tabs[0])
	if err != nil {
		t.Fatal(err)
	}
	return book.Tabs[0], sheet
}

func TestNumbersAreShownAsASpreadsheetShowsThem(t *testing.T) {
	for _, c := range []struct {
		value        float64
		code         string
		shown, plain string
	}{
		{2.5, "0", "3", "3"},
		{-2.5, "0", "-3", "-3"},
		{-0.4, "0", "0", "0"},
		{1.005, "0.00", "1.01", "1.01"},
		{0.285, "0%", "29%", "29"},
		{-5, "00", "-05", "-5"},
		{0.5, "#.##", ".5", "0.5"},
		{2, "0.0#", "2.0", "2.0"},
		{3, "0.", "3.", "3"},
		{2, "+0;-0;0", "+2", "2"},
		{0, "+0;-0;0", "0", "0"},
		{-2, "+0;-0;0", "-2", "-2"},
		{0, `0;-0;"–"`, "–", "0"},
		{0, "0;;", "0", "0"},
		{-1200.5, `"$"#,##0.00_);[Red]("$"#,##0.00)`, "($1,200.50)", "-1200.50"},
		{4.5, `#,##0.00\ [$€-407]`, "4.50 €", "4.50"},
		{5, `0" gp"`, "5 gp", "5"},
		{2.5, `General" gp"`, "2.5 gp", "2.5"},
		{2, "#,##0%", "200%", "200"},
		{0.5, `0\ %`, "50 %", "50"},
		{1500, `0.0,"k"`, "1.5k", "1500"},
		{0.25, "# ?/?", "1/4", "0.25"},
		{1.5, "# ?/?", "1 1/2", "1.5"},
		{2, "# ?/4", "2", "2"},
		{2.5, "?/?", "5/2", "2.5"},
		{99, `[>=100]0"+";0`, "99", "99"},
		{100, `[>=100]0"+";0`, "100+", "100"},
		{1234.5, "0.00E+00", "1.23E+03", "1234.5"},
		{0.1 + 0.7, "General", "0.8", "0.8"},
		{1.0 / 3, "General", "0.333333333333333", "0.333333333333333"},
		{123456789012, "General", "123456789012", "123456789012"},
		{7, "@", "7", "7"},
		{46085, "d mmmm yyyy", "4 March 2026", ""},
	} {
		_, sheet := firstSheet(t, oneCell(t, c.value, c.code, 0), Options{})
		if cell := sheet.Rows[0].Cells[0]; cell.Shown != c.shown || cell.Plain != c.plain {
			t.Errorf("%v as %s is %q and %q, want %q and %q", c.value, c.code, cell.Shown, cell.Plain, c.shown, c.plain)
		}
	}
}

func TestMarksAndDatesFollowTheLanguage(t *testing.T) {
	const twoDecimals, grouped, date = 2, 4, 14
	for _, c := range []struct {
		options Options
		id      int
		want    string
	}{
		{Options{Language: "de"}, twoDecimals, "46085,50"},
		{Options{Language: "de", DecimalPoint: true}, twoDecimals, "46085.50"},
		{Options{Language: "de", DecimalPoint: true}, grouped, "46.085,50"},
		{Options{Language: "de-CH"}, grouped, "46’085.50"},
		{Options{Language: "en"}, date, "3/4/2026"},
		{Options{Language: "en-GB"}, date, "04/03/2026"},
		{Options{Language: "de"}, date, "04.03.2026"},
	} {
		_, sheet := firstSheet(t, oneCell(t, 46085.5, "", c.id), c.options)
		if got := sheet.Rows[0].Cells[0].Shown; got != c.want {
			t.Errorf("format %d with %+v gives %q, want %q", c.id, c.options, got, c.want)
		}
	}
}

// packed makes a workbook of one sheet, whose name is longer than Excel allows, and any other parts.
func packed(t testing.TB, sheet string, parts map[string]string) []byte {
	t.Helper()
	parts["xl/workbook.xml"] = `<workbook xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main" ` +
		`xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships">` +
		`<sheets><sheet sheetId="1" name="Oars &amp; nets, and all else that a boat has" r:id="a"/></sheets></workbook>`
	parts["_rels/.rels"] = `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"><Relationship Id="w" ` +
		`Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/officeDocument" Target="xl/workbook.xml"/></Relationships>`
	parts["xl/_rels/workbook.xml.rels"] = `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">` +
		`<Relationship Id="a" Target="worksheets/sheet1.xml"/></Relationships>`
	parts["xl/worksheets/sheet1.xml"] = sheet
	var archive bytes.Buffer
	writer := zip.NewWriter(&archive)
	for name, content := range parts {
		part, err := writer.Create(name)
		if err == nil {
			_, err = io.WriteString(part, content)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := writer.Close(); err != nil {
		t.Fatal(err)
	}
	return archive.Bytes()
}

func worksheet(rows string) string {
	return `<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"><sheetData>` + rows + `</sheetData></worksheet>`
}

func TestLargePicturesALongNameAndUTF16AreNoObstacle(t *testing.T) {
	text := `<?xml version="1.0" encoding="UTF-16"?>` + worksheet(`<row><c t="inlineStr"><is><t>Café</t></is></c></row>`)
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	if err != nil {
		t.Fatal(err)
	}
	tab, sheet := firstSheet(t, packed(t, wide, map[string]string{"xl/media/image1.png": strings.Repeat("x", 2*MaxUnpacked)}), Options{})
	if got := sheet.Rows[0].Cells[0].Shown; got != "Café" || tab.Name != "Oars & nets, and all else that a boat has" {
		t.Errorf("got %q on %q", got, tab.Name)
	}
}

func TestBordersFarFromTheTableTakeNoMemory(t *testing.T) {
	var rows strings.Builder
	for row := 1; row <= 100; row++ {
		fmt.Fprintf(&rows, `<row r="%d"><c r="A%[1]d"><v>1</v></c><c r="XFC%[1]d" s="1"></c><c r="XFD%[1]d" s="1"/></row>`, row)
	}
	raw := packed(t, worksheet(rows.String()+`<row r="1048576"><c r="A1048576" s="1"/></row>`), map[string]string{})
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, sheet := firstSheet(t, raw, Options{})
	runtime.ReadMemStats(&after)
	if megabytes := (after.TotalAlloc - before.TotalAlloc) >> 20; len(sheet.Rows) != 100 || megabytes > 20 {
		t.Errorf("%d rows took %d MB", len(sheet.Rows), megabytes)
	}
}

func BenchmarkRead(b *testing.B) {
	for _, count := range []int{100, 1000, 10_000} {
		var rows strings.Builder
		for row := 1; row <= count; row++ {
			fmt.Fprintf(&rows, `<row r="%d">%s</row>`, row, strings.Repeat(`<c><v>2.5</v></c><c t="inlineStr"><is><t>Oar</t></is></c>`, 5))
		}
		raw := packed(b, worksheet(rows.String()), map[string]string{})
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			for b.Loop() {
				firstSheet(b, raw, Options{})
			}
		})
	}
}
