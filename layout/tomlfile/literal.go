package tomlfile

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2/unstable"
	"golang.org/x/text/unicode/norm"

	"zinedeck/layout/source"
)

// Literal is a single value as it is written in a file.
type Literal struct {
	// Extent includes any quotation marks.
	source.Extent
	// Text is what the value reads as.
	Text     string
	IsString bool

	written string
}

// Literals returns the single values of a file in order, those of lists and inline tables included.
// It passes over what is not TOML.
func Literals(f *source.File) []Literal { return read(f).literals }

// quotes returns the marks at either end of a string.
func (l Literal) quotes() string {
	triple := strings.Repeat(l.written[:1], 3)
	if strings.HasPrefix(l.written, triple) {
		return triple
	}
	return l.written[:1]
}

// escapeLengths are those of the escapes that have more than one letter.
var escapeLengths = map[byte]int{'x': len(`\xFF`), 'u': len(`\uFFFF`), 'U': len(`\U0010FFFF`)}

// offsets returns where in the file each byte of Text is written, and then where the last one ends.
func (l Literal) offsets() []int {
	at, hasEscapes := 0, false
	if l.IsString {
		quotes := l.quotes()
		at, hasEscapes = len(quotes), quotes[0] == '"'
		if l.written[at] == '\n' { // It is no part of the text.
			at++
		}
	}
	offsets := make([]int, 0, len(l.Text)+1)
	for _, letter := range l.Text {
		for hasEscapes && joinsLines(l.written[at:]) {
			at = len(l.written) - len(strings.TrimLeft(l.written[at+1:], " \t\n"))
		}
		for range utf8.RuneLen(letter) {
			offsets = append(offsets, l.Start+at)
		}
		if hasEscapes && l.written[at] == '\\' {
			at += max(escapeLengths[l.written[at+1]], len(`\n`))
		} else {
			at += utf8.RuneLen(letter)
		}
	}
	return append(offsets, l.Start+at)
}

// joinsLines reports whether the rest of a string starts with a backslash that ends its line.
func joinsLines(rest string) bool {
	return rest[0] == '\\' && strings.IndexByte(" \t\n", rest[1]) >= 0
}

// TextBefore returns as much of Text as is written before an offset of the file.
func (l Literal) TextBefore(offset int) string {
	for i, at := range l.offsets() {
		if at >= offset {
			return l.Text[:i]
		}
	}
	return l.Text
}

// lineStarts returns where each line of Text is written. It is nil for a value that is all on one line.
func (l Literal) lineStarts() []int {
	if !strings.Contains(l.Text, "\n") && !strings.Contains(l.written, "\n") {
		return nil
	}
	offsets := l.offsets()
	starts := []int{offsets[0]}
	for i, letter := range l.Text {
		if letter == '\n' {
			starts = append(starts, offsets[i+1])
		}
	}
	return starts
}

// Rewrite returns the bytes of the file to replace, and with what, so that the value reads as exactly some text.
// It keeps the kind of quotation marks, and what is written before and after the change, wherever it can.
// The library's encoder would keep neither, and would leave bare the characters that package source cleans away.
func (l Literal) Rewrite(text string) (old source.Extent, with string) {
	if !l.IsString {
		if readsAs(text, text) {
			return l.Extent, text
		}
		return l.Extent, Quote(text)
	}
	isLong := len(l.quotes()) > 1
	before, after := sharedEnds(l.Text, text)
	offsets := l.offsets()
	old = source.Extent{Start: offsets[before], End: offsets[len(l.Text)-after]}
	changed := text[before : len(text)-after]
	for _, with := range []string{changed, escape(changed, isLong)} {
		if readsAs(l.written[:old.Start-l.Start]+with+l.written[old.End-l.Start:], text) {
			return old, with
		}
	}
	if isLong {
		return l.Extent, `"""` + "\n" + escape(text, true) + `"""`
	}
	return l.Extent, Quote(text)
}

// Quote writes a string, on one line, that a file gives back exactly.
func Quote(text string) string { return `"` + escape(text, false) + `"` }

// QuoteAll writes a list of strings on one line.
func QuoteAll(texts []string) string {
	quoted := make([]string, len(texts))
	for i, text := range texts {
		quoted[i] = Quote(text)
	}
	return "[" + strings.Join(quoted, ", ") + "]"
}

// sharedEnds measures what two texts start and end with alike. It cuts the old one only before an ASCII
// character, and so never within a letter or before its accent.
func sharedEnds(old, now string) (before, after int) {
	shorter := min(len(old), len(now))
	for before < shorter && old[before] == now[before] {
		before++
	}
	for 0 < before && before < len(old) && old[before] >= utf8.RuneSelf {
		before--
	}
	for before+after < shorter && old[len(old)-1-after] == now[len(now)-1-after] {
		after++
	}
	for after > 0 && old[len(old)-after] >= utf8.RuneSelf {
		after--
	}
	return before, after
}

// readsAs reports whether a file would give back some text for what is written as a setting's whole value.
func readsAs(written, text string) bool {
	if source.Cleaned(written) != written {
		return false
	}
	var parser unstable.Parser
	parser.Reset([]byte("setting = " + written))
	if !parser.NextExpression() {
		return false
	}
	value := parser.Expression().Value()
	isSingle := value.Kind != unstable.Array && value.Kind != unstable.InlineTable
	return isSingle && int(value.Raw.Length) == len(written) && string(value.Data) == text
}

// escape writes text for the inside of double quotation marks: three of them if isLong, or else one.
func escape(text string, isLong bool) string {
	var out strings.Builder
	for _, letter := range text {
		typed := string(letter)
		switch {
		case letter == '"' || letter == '\\':
			out.WriteString(`\` + typed)
		case letter == '\n' && !isLong:
			out.WriteString(`\n`)
		case source.Cleaned(typed) == typed && !joinsLast(out.String(), typed):
			out.WriteString(typed)
		case letter <= '\uffff':
			fmt.Fprintf(&out, `\u%04X`, letter)
		default:
			fmt.Fprintf(&out, `\U%08X`, letter)
		}
	}
	return out.String()
}

// joinsLast reports whether cleaning would make one character of an accent and the letter before it, even that of an escape.
func joinsLast(written, next string) bool {
	const longestLetter = 128 // bytes, with all its accents
	end := written[max(len(written)-longestLetter, 0):]
	return !norm.NFC.PropertiesString(next).BoundaryBefore() && !norm.NFC.IsNormalString(end+next)
}

// List writes a setting whose value is a list of strings, one to a line.
func List(name string, texts []string) string {
	var out strings.Builder
	out.WriteString(name + " = [\n")
	for _, text := range texts {
		out.WriteString("  " + Quote(text) + ",\n")
	}
	return out.String() + "]\n"
}
