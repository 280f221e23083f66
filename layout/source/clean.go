package source

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"zinedeck/layout/diag"
)

// LineSeparator stands for the line break within a paragraph that word processors and
// phones write. It is not "\n", because editors do not number it as a line.
const LineSeparator = '\u2028'

// clean evens out line ends, spaces and accents in UTF-8 text, and drops what is invisible.
func clean(path string, raw []byte) (*File, diag.List) {
	raw = bytes.TrimSuffix(raw, []byte("\x1a")) // the end-of-file mark of DOS
	text := make([]byte, 0, len(raw)+1)
	var problems diag.List
	at, reported := diag.Span{File: path, Line: 1, Column: 1}, false
	for i := 0; i < len(raw); {
		if b := raw[i]; ' ' <= b && b < 0x7f || b == '\t' {
			text = append(text, b)
			at.Column++
			i++
			continue
		}
		r, size := utf8.DecodeRune(raw[i:])
		i += size
		r = plainForm(r)
		switch {
		case r == '\r' || r == '\n':
			if r == '\r' {
				i += restOfLineEnd(raw[i:])
			}
			text = append(text, '\n')
			at.Line, at.Column = at.Line+1, 1
		case r < 0:
		case unicode.IsControl(r):
			if !reported {
				reported = true
				problems.Add(diag.Warningf(codeControl, at, "invisible control characters are left out; the first is %U", r).
					Hintf("retype the words on either side"))
			}
		default:
			text = utf8.AppendRune(text, r)
			at.Column++
		}
	}
	if len(text) > 0 && text[len(text)-1] != '\n' {
		text = append(text, '\n')
	}
	file := &File{Path: path, Text: norm.NFC.String(string(text))}
	return file, append(problems, garbled(file)...)
}

// restOfLineEnd measures what follows a "\r" in its line end. A file converted twice has "\r\r\n".
func restOfLineEnd(rest []byte) int {
	switch {
	case bytes.HasPrefix(rest, []byte("\n")):
		return 1
	case bytes.HasPrefix(rest, []byte("\r\n")):
		return 2
	}
	return 0
}

// plainForm returns the ordinary character that r stands for, or -1 if it stands for nothing.
func plainForm(r rune) rune {
	switch r {
	case '\u00a0', '\u2007', '\u202f', '\f':
		return ' '
	case '\v', '\u0085', '\u2029':
		return LineSeparator
	case '\uf0b7', '\uf0a7': // Word's bullets, in the private codes of its symbol fonts
		return '•'
	case '\ufeff', '\u200b', '\u2060', '\u200e', '\u200f':
		return -1
	}
	if '\u202a' <= r && r <= '\u202e' || '\u2066' <= r && r <= '\u2069' { // direction marks
		return -1
	}
	return r
}

// garbled finds the traces of an earlier program that read the text in the wrong encoding.
func garbled(f *File) (problems diag.List) {
	if i := strings.IndexRune(f.Text, utf8.RuneError); i >= 0 {
		problems.Add(diag.Errorf(codeEncoding, f.Locator().At(i), "a character here was lost when the file was saved or copied").
			Hintf("retype each � in the file, then " + saveAsUTF8))
	}
	if !strings.Contains(f.Text, "\xc3") { // the first byte of every trace
		return problems
	}
	for _, trace := range [...]string{"â€", "â™", "Ã©", "Ã¨", "Ã¤", "Ã¶", "Ã¼", "Ã±", "ï»¿"} {
		if i := strings.Index(f.Text, trace); i >= 0 {
			problems.Add(diag.Warningf(codeEncoding, f.Locator().At(i),
				"%q looks like a character garbled by a program that misread this file", trace).
				Hintf("retype the garbled characters, or export the file again as UTF-8"))
			break
		}
	}
	return problems
}
