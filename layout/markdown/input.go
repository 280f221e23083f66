package markdown

import (
	"slices"
	"sort"

	"zinedeck/layout/diag"
	"zinedeck/layout/markdown/internal/parsing"
	"zinedeck/layout/source"
)

// input is the text that goldmark parses, and the way back from its offsets to places in the designer's file.
type input struct {
	*edited
	locator *source.Locator
	// origin, if it names a file, is where the text begins within that file.
	origin diag.Span
	// inlineOnly text has no blocks, and so no block marks or footnotes.
	inlineOnly bool
	// seams are the offsets in the file at which comments of several lines end.
	seams []int
}

// at locates an offset into the text.
func (in *input) at(offset int) diag.Span {
	span := in.locator.At(in.original(offset))
	switch {
	case in.origin == diag.Span{}:
		return span
	case in.origin.Line == 0:
		return in.origin
	case span.Line == 1 && in.origin.Column == 0: // where the text starts on its line is not known
		return diag.Span{File: in.origin.File, Line: in.origin.Line}
	case span.Line == 1:
		return diag.Span{File: in.origin.File, Line: in.origin.Line, Column: in.origin.Column + span.Column - 1}
	}
	return diag.Span{File: in.origin.File, Line: in.origin.Line + span.Line - 1, Column: span.Column}
}

// nextSeam returns the first offset after start at which a comment's removal has joined two lines, or stop.
func (in *input) nextSeam(start, stop int) int {
	next, _ := slices.BinarySearch(in.seams, in.original(start)+1)
	if next == len(in.seams) {
		return stop
	}
	return start + sort.Search(stop-start, func(n int) bool { return in.original(start+n) >= in.seams[next] })
}

// linesInFile bounds the file's lines from one offset of the parsed text to another, with the comments on them.
// It leaves out the end of a comment that began above.
func (in *input) linesInFile(f *source.File, first, last int) source.Extent {
	start := in.original(source.LineAround(in.text, first).Start)
	wholeLine := source.LineAround(f.Text, start).Start
	if next, _ := slices.BinarySearch(in.seams, wholeLine); next == len(in.seams) || in.seams[next] > start {
		start = wholeLine
	}
	return source.Extent{Start: start, End: in.original(lineEnd(in.text, last))}
}

func (in *input) isBelowBlankLine(offset int) bool {
	return parsing.IsBelowBlankLine(in.text, offset)
}
