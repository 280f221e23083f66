package tomlfile

import (
	"slices"
	"strings"

	"zinedeck/layout/source"
)

// wholeLines widens an extent to its lines, with the last one's end.
func (d *Document) wholeLines(e source.Extent) source.Extent {
	return source.Extent{Start: source.LineAround(d.text, e.Start).Start, End: min(source.LineAround(d.text, e.End).End+1, len(d.text))}
}

// lineAfter adds a line below the one that holds an offset.
func (d *Document) lineAfter(offset int, line string) splice {
	end := d.wholeLines(source.Extent{Start: offset, End: offset}).End
	if end > 0 && d.text[end-1] != '\n' {
		line = "\n" + line
	}
	return insertion(end, line+"\n")
}

// hasOwnLines reports whether an entry shares its lines with nothing but its comma and a comment.
func (d *Document) hasOwnLines(entry source.Extent) bool {
	lines := d.wholeLines(entry)
	after := strings.Trim(d.text[entry.End:lines.End], " \t\n,")
	return strings.TrimSpace(d.text[lines.Start:entry.Start]) == "" && (after == "" || after[0] == '#')
}

// remarkAfter is what is left of an entry's last line after its comma, if it has one: a comment, or nothing.
func (d *Document) remarkAfter(entryEnd int) source.Extent {
	rest := source.Extent{Start: entryEnd, End: source.LineAround(d.text, entryEnd).End}
	if after, hasComma := strings.CutPrefix(strings.TrimLeft(rest.Of(d.text), " \t"), ","); hasComma {
		rest.Start = rest.End - len(after)
	}
	return rest
}

// isComment reports whether a line is one. A line of a long string may start with # too.
func (d *Document) isComment(line source.Extent) bool {
	isInString := slices.ContainsFunc(d.literals, func(l Literal) bool { return l.Start < line.Start && line.Start < l.End })
	return strings.HasPrefix(strings.TrimSpace(line.Of(d.text)), "#") && !isInString
}

// withCommentsAbove widens an entry to the start of its line, and of the comments right above that.
func (d *Document) withCommentsAbove(entry source.Extent) source.Extent {
	entry.Start = d.wholeLines(entry).Start
	for entry.Start > 0 && d.isComment(source.LineAround(d.text, entry.Start-1)) {
		entry.Start = source.LineAround(d.text, entry.Start-1).Start
	}
	return entry
}

// commentLines returns the lines within an extent that are comments.
func (d *Document) commentLines(within source.Extent) string {
	var comments strings.Builder
	start := within.Start
	for line := range strings.Lines(within.Of(d.text)) {
		if d.isComment(source.Extent{Start: start, End: start + len(line)}) {
			comments.WriteString(line)
		}
		start += len(line)
	}
	return comments.String()
}
