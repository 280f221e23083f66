package source

import (
	"bytes"
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"zinedeck/layout/diag"
)

const cleanText = "# Café\n\n“It’s 4–6 here,” she said…\n"

func encode(t *testing.T, e encoding.Encoding, text string) string {
	t.Helper()
	encoded, err := e.NewEncoder().String(text)
	if err != nil {
		t.Fatal(err)
	}
	return encoded
}

func TestEveryWayOfSavingGivesTheCleanText(t *testing.T) {
	replace := func(old, with string) string { return strings.ReplaceAll(cleanText, old, with) }
	crlf := replace("\n", "\r\n")
	for name, raw := range map[string]string{
		"clean":             cleanText,
		"BOM":               "\ufeff" + cleanText,
		"CRLF":              crlf,
		"CR":                replace("\n", "\r"),
		"converted twice":   replace("\n", "\r\r\n"),
		"no final newline":  strings.TrimSuffix(cleanText, "\n"),
		"DOS end mark":      crlf + "\x1a",
		"no-break spaces":   replace(" ", "\u00a0"),
		"zero-width spaces": replace(" ", " \u200b\u202a"),
		"decomposed":        replace("é", "e\u0301"),
		"UTF-16 LE":         encode(t, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), crlf),
		"UTF-16 BE":         encode(t, unicode.UTF16(unicode.BigEndian, unicode.UseBOM), crlf),
	} {
		for _, o := range []Options{{}, {OnlyUnicode: true}} {
			if f, problems := o.Decode("x.md", []byte(raw)); f.Text != cleanText || len(problems) > 0 {
				t.Errorf("%s, %+v: got %q %v", name, o, f.Text, problems)
			}
		}
	}
}

func TestAnOldEncodingIsAGuessWithAWarningOrElseAnError(t *testing.T) {
	crlf := strings.ReplaceAll(cleanText, "\n", "\r\n")
	for _, c := range []struct{ raw, warning, refusal string }{
		{encode(t, unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), crlf), `1:1: warning: this file is not UTF-8, and is taken for UTF-16`, "x.md: error: "},
		{encode(t, unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), crlf), "UTF-16", "x.md: error: "},
		{encode(t, utf32.UTF32(utf32.LittleEndian, utf32.UseBOM), crlf), "UTF-32", "x.md: error: "},
		{encode(t, charmap.Windows1252, crlf), `1:6: warning: this file is not UTF-8, and is taken for Windows-1252, in which this reads "Café"`, "x.md:1:6: error: "},
		{encode(t, charmap.Macintosh, strings.ReplaceAll(cleanText, "\n", "\r")), `Mac Roman, in which this reads "Café"`, "x.md:1:6: error: "},
	} {
		f, problems := Decode("x.md", []byte(c.raw))
		if f.Text != cleanText || len(problems) != 1 || !strings.Contains(problems[0].String(), c.warning) || !problems[0].IsNewerThan(diag.Format2) {
			t.Errorf("%s: got %q %v", c.warning, f.Text, problems)
		}
		_, problems = Options{OnlyUnicode: true}.Decode("x.md", []byte(c.raw))
		if len(problems) != 1 || !strings.HasPrefix(problems[0].String(), c.refusal) || !strings.Contains(problems[0].Hints[0], "UTF-8") {
			t.Errorf("%s, with only Unicode: got %v", c.warning, problems)
		}
	}
}

func TestAWrongGuessShowsInTheWarning(t *testing.T) {
	_, problems := Decode("x.md", []byte(encode(t, charmap.Windows1250, "Gra\n\nZbierz pięć kart.")))
	if len(problems) != 1 || problems[0].Span.Line != 3 || !strings.Contains(problems[0].Message, `"piêæ"`) {
		t.Errorf("got %v", problems)
	}
}

func TestDoubtfulFilesAreReported(t *testing.T) {
	for raw, want := range map[string]string{
		"PK\x03\x04…":     "x.md: error: this is a Word",
		`{\rtf1 a}`:       "x.md: error: this is a rich text",
		"a\x00\x00\x00b":  "x.md: error: this is a binary",
		"café\r\nit\x92s": "x.md:2:3: warning: this file mixes two encodings",
		"a\nb\x1b[31m":    "x.md:2:2: warning: invisible control characters",
		"a\ncaf\ufffd":    "x.md:2:4: error: a character here was lost",
		"a\nitâ€™s":       "x.md:2:3: warning: \"â€\" looks like",
		"a\n" + encode(t, charmap.Windows1251, "и повар"): "x.md:2:3: error: this file is in an old encoding",
	} {
		if _, problems := Decode("x.md", []byte(raw)); len(problems) != 1 || !strings.HasPrefix(problems[0].String(), want) {
			t.Errorf("%q: got %v, want %s", raw, problems, want)
		}
	}
}

func TestSizeLimit(t *testing.T) {
	raw := bytes.Repeat([]byte("a"), MaxBytes+1)
	if _, problems := Decode("x.md", raw[:MaxBytes]); len(problems) > 0 {
		t.Errorf("at the limit: %v", problems)
	}
	if f, problems := Decode("x.md", raw); f.Text != "" || len(problems) != 1 || problems[0].Code != diag.OverLimit {
		t.Errorf("over the limit: %v", problems)
	}
}

func TestLinesAndPlaces(t *testing.T) {
	f := &File{Path: "x.md", Text: "a\né♥b\n\nc"}
	for n, want := range []string{"", "a", "é♥b", "", "c", ""} {
		if got := f.Line(n); got != want {
			t.Errorf("line %d is %q, want %q", n, got, want)
		}
	}
	locator := f.Locator()
	for _, c := range []struct {
		offset int
		want   string
	}{{7, "x.md:2:3"}, {4, "x.md:2:2"}, {10, "x.md:4:1"}, {0, "x.md:1:1"}, {99, "x.md:4:2"}} {
		if got := locator.At(c.offset).String(); got != c.want {
			t.Errorf("offset %d is at %s, want %s", c.offset, got, c.want)
		}
	}
}

func FuzzDecode(f *testing.F) {
	for _, seed := range []string{cleanText, "\xff\xfea\x00\x00\xd8", "a\x92\r\r\n\x81", "a\x00b\x00"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, raw []byte) {
		for _, o := range []Options{{}, {OnlyUnicode: true}} {
			file, _ := o.Decode("x.md", raw)
			if !utf8.ValidString(file.Text) || strings.ContainsAny(file.Text, "\r\x00\x1b") {
				t.Fatalf("not clean: %q", file.Text)
			}
		}
	})
}
