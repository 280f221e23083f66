package source

import (
	"sort"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Extent is the bytes of a text from Start up to End.
type Extent struct{ Start, End int }

// Of returns those bytes.
func (e Extent) Of(text string) string { return text[e.Start:e.End] }

// LineAround bounds the line that holds an offset, without its line end.
func LineAround(text string, offset int) Extent {
	rest, _, _ := strings.Cut(text[offset:], "\n")
	return Extent{strings.LastIndexByte(text[:offset], '\n') + 1, offset + len(rest)}
}

// Offset returns the byte at a line and column. A place that the file lacks gives the nearest that it has.
func (f *File) Offset(line, column int) int {
	starts := f.starts()
	line = min(max(line, 1), len(starts))
	words := f.Line(line)
	for i := range words {
		if column <= 1 {
			return starts[line-1] + i
		}
		column--
	}
	return starts[line-1] + len(words)
}

// Trace is the File that the readers would make of a Verbatim's Text, with the way back to that text.
type Trace struct {
	File     *File
	Verbatim string
	// changes are the letters that cleaning has changed, in order.
	changes []change
}

type change struct{ clean, verbatim Extent }

// NewTrace cleans a text whose line ends are "\n".
func NewTrace(path, verbatim string) *Trace {
	t := &Trace{Verbatim: verbatim}
	var text strings.Builder
	text.Grow(len(verbatim) + 1)
	for start := 0; start < len(verbatim); {
		typed := verbatim[start : start+letterLength(verbatim[start:])]
		plain := cleanLetter(typed)
		if plain != typed {
			t.changes = append(t.changes, change{Extent{text.Len(), text.Len() + len(plain)}, Extent{start, start + len(typed)}})
		}
		text.WriteString(plain)
		start += len(typed)
	}
	if text.Len() > 0 && !strings.HasSuffix(text.String(), "\n") {
		text.WriteByte('\n')
	}
	t.File = &File{Path: path, Text: text.String()}
	return t
}

// letterLength measures a character together with the accents and invisible marks that follow it.
// Cleaning joins nothing across its end.
func letterLength(text string) int {
	first, length := utf8.DecodeRuneInString(text)
	for first != '\n' && length < len(text) {
		next, size := utf8.DecodeRuneInString(text[length:])
		stays := cleanRune(next) >= 0
		if stays && (next < utf8.RuneSelf || norm.NFC.PropertiesString(text[length:]).BoundaryBefore()) {
			break
		}
		length += size
	}
	return length
}

func cleanLetter(typed string) string {
	if len(typed) == 1 && cleanRune(rune(typed[0])) == rune(typed[0]) {
		return typed
	}
	return norm.NFC.String(strings.Map(cleanRune, typed))
}

// cleanRune returns what a File has for a character, or -1 for nothing.
func cleanRune(r rune) rune {
	if ' ' <= r && r <= '~' || r == '\n' || r == '\t' {
		return r
	}
	plain := plainForm(r)
	if plain < 0 || unicode.IsControl(plain) {
		return -1
	}
	return plain
}

// Cleaned returns what a File would have for some words.
func Cleaned(words string) string { return cleanLetter(words) }

// Offset converts an offset in the File to one in the verbatim text. Invisible marks go with the letter before
// them, or with the line that they start.
func (t *Trace) Offset(clean int) int {
	next := sort.Search(len(t.changes), func(i int) bool { return t.changes[i].clean.Start >= clean })
	if next == 0 {
		return min(clean, len(t.Verbatim))
	}
	last := t.changes[next-1]
	if clean < last.clean.End {
		return min(last.verbatim.Start+clean-last.clean.Start, last.verbatim.End)
	}
	return min(last.verbatim.End+clean-last.clean.End, len(t.Verbatim))
}

// Extent converts both ends of an extent of the File.
func (t *Trace) Extent(clean Extent) Extent {
	return Extent{t.Offset(clean.Start), t.Offset(clean.End)}
}
