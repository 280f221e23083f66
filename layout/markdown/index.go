package markdown

import (
	"cmp"
	"slices"
	"strings"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
)

// codeBadIndexEntry is a span that can put nothing in the index.
const codeBadIndexEntry diag.Code = "bad-index-entry"

// opensIndexEntry reports whether the inside of a span's braces starts with "index=".
func opensIndexEntry(braced string) bool {
	name, _, hasValue := strings.Cut(braced, "=")
	return hasValue && strings.EqualFold(strings.TrimSpace(name), "index")
}

// indexMark reads ".index" or `index="Entry: sub-entry"`, and returns it ahead of the marks that a span already has.
func (f *flattener) indexMark(attribute string, span scope) *doc.IndexMark {
	mark := &doc.IndexMark{Source: f.input.at(span.offset), Next: span.index}
	for _, outer := range slices.Backward(f.scopes) {
		mark.Next = cmp.Or(mark.Next, outer.index)
	}
	_, entry, isGiven := strings.Cut(attribute, "=")
	if !isGiven {
		return mark
	}
	// An escaped colon is hidden from the split as the entity that stands for it.
	entry = strings.ReplaceAll(strings.Trim(entry, doubleQuotes), `\:`, "&colon;")
	for level := range strings.SplitSeq(entry, ":") {
		if words := parseInline(level, mark.Source, f.options, f.problems).String(); words != "" {
			mark.Entry = append(mark.Entry, words)
		}
	}
	if mark.Entry == nil {
		f.problems.Add(diag.Warningf(codeBadIndexEntry, mark.Source, "this entry is empty, so the words are listed as they stand").
			Hintf(`write [words]{.index}, or [words]{index="Entry"}`).NewIn(diag.Format3))
	}
	return mark
}

// checkIndexed warns of a span that has just closed with an entry, but no words by which to find its page.
func (f *flattener) checkIndexed(span scope) {
	hasWords := func(p piece) bool { return !p.isSpace() && p.Kind != doc.InlinePicture }
	if span.index != nil && !slices.ContainsFunc(f.out[min(span.first, len(f.out)):], hasWords) {
		f.problems.Add(diag.Warningf(codeBadIndexEntry, span.index.Source, "these brackets hold no words, so nothing is put in the index").
			Hintf(`put them around a word of the text, as in [fog]{index="Weather"}`).NewIn(diag.Format3))
	}
}
