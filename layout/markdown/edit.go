package markdown

import (
	"iter"
	"sort"
	"strings"
)

// edited is a text, with the way back from its offsets to those of the text that it was made from.
type edited struct {
	text   string
	before *edited
	// shifts holds the end of each replacement, in order.
	shifts []shift
}

// shift pairs an offset into an edited text with the same place in the text before.
type shift struct{ now, before int }

// original converts an offset to one into the designer's file.
func (e *edited) original(offset int) int {
	for ; e.before != nil; e = e.before {
		next := sort.Search(len(e.shifts), func(i int) bool { return e.shifts[i].now > offset })
		if next > 0 {
			offset += e.shifts[next-1].before - e.shifts[next-1].now
		}
		if next < len(e.shifts) { // within a replacement that is longer than what it replaced
			offset = min(offset, e.shifts[next].before)
		}
	}
	return offset
}

// editor makes replacements in a text, from its start to its end.
type editor struct {
	from   *edited
	out    strings.Builder
	copied int
	shifts []shift
}

// replace puts with in place of from.text[start:stop]. Whatever of that range an earlier call took stays gone.
func (e *editor) replace(start, stop int, with string) {
	if len(e.shifts) == 0 {
		e.out.Grow(len(e.from.text) + len(with))
	}
	e.out.WriteString(e.from.text[e.copied:max(start, e.copied)])
	e.out.WriteString(with)
	e.copied = max(stop, e.copied)
	e.shifts = append(e.shifts, shift{now: e.out.Len(), before: e.copied})
}

func (e *editor) result() *edited {
	if len(e.shifts) == 0 {
		return e.from
	}
	e.out.WriteString(e.from.text[e.copied:])
	return &edited{text: e.out.String(), before: e.from, shifts: e.shifts}
}

// linesOf yields the offset and text of each line, without its line end.
func linesOf(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for start := 0; start < len(text); {
			stop := lineEnd(text, start)
			if !yield(start, text[start:stop]) {
				return
			}
			start = stop + 1
		}
	}
}

// lineEnd returns the offset of the end of the line that holds offset.
func lineEnd(text string, offset int) int {
	if n := strings.IndexByte(text[offset:], '\n'); n >= 0 {
		return offset + n
	}
	return len(text)
}

func isBlank(text string) bool { return strings.TrimLeft(text, " \t") == "" }

// runLength counts how often the first byte of text repeats.
func runLength(text string) int {
	n := 0
	for n < len(text) && text[n] == text[0] {
		n++
	}
	return n
}
