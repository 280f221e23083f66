package prose

import (
	"strings"

	"zinedeck/cmd/zinedeck/internal/lazy"
)

var calloutHead = lazy.Pattern(`^\[!([^\]|]+)(?:\|([^\]]*))?\][-+]?(.*)$`)

// boxOf returns the head of a box, and then the blocks that it holds.
func (r *reading) boxOf(whole piece, isCallout bool) []piece {
	lines := strings.Split(whole.written, "\n")
	for i, line := range lines {
		if inside, hasMargin := strings.CutPrefix(strings.TrimLeft(line, " "), ">"); hasMargin {
			lines[i] = withoutMarginSpace(inside)
		}
	}
	box, firstLine := whole, whole.Line
	box.Kind, box.Words = Box, ""
	if isCallout {
		found := calloutHead().FindStringSubmatch(lines[0])
		if found == nil {
			return []piece{whole}
		}
		box.head, box.Name, box.Label, box.Words = lines[0], strings.ToLower(strings.TrimSpace(found[1])), found[2], oneLine(found[3])
		lines, firstLine = lines[1:], firstLine+1
	}
	text := midChapter + strings.Join(lines, "\n")
	_, parts := r.outline(text)
	inside := reading{grammar: r.grammar, text: text, done: len(midChapter), line: firstLine, inBox: true}
	inside.lineShift = firstLine - 1 - strings.Count(midChapter, "\n")
	if len(parts) == 0 || parts[0].End >= len(midChapter) {
		return []piece{whole}
	}
	inside.addParts(parts[1:])
	box.held = len(inside.pieces)
	return append([]piece{box}, inside.pieces...)
}

// withoutMarginSpace drops the one space that belongs to a box's margin. A tab there reaches the fourth column.
func withoutMarginSpace(line string) string {
	line = strings.TrimPrefix(line, " ")
	if rest, isTabbed := strings.CutPrefix(line, "\t"); isTabbed {
		return "  " + rest
	}
	return line
}

// boxText puts a box's head above what it holds, and the margin before both. A quotation has no head.
func boxText(b Block, old piece, held string) string {
	var lines []string
	switch {
	case b.Name == "":
	case b.Name == old.Name && b.Label == old.Label && b.Words == old.Words && old.head != "":
		lines = []string{old.head}
	case b.Label == "":
		lines = []string{"[!" + bare(b.Name) + "] " + oneLine(b.Words)}
	default:
		lines = []string{"[!" + bare(b.Name) + "|" + strings.ReplaceAll(oneLine(b.Label), "]", ")") + "] " + oneLine(b.Words)}
	}
	if b.Name == "" && !isBlank(b.Words) { // A box that has become a quotation keeps its title, as its first line.
		lines = []string{oneLine(b.Words), ""}
	}
	if held != "" {
		lines = append(lines, strings.Split(held, "\n")...)
	}
	for i, line := range lines {
		lines[i] = "> " + line
		if i == 0 || line == "" {
			lines[i] = strings.TrimRight(lines[i], " ")
		}
	}
	return strings.Join(lines, "\n")
}

// bare takes out of a name or a description the signs that would end it.
func bare(words string) string {
	return strings.Join(strings.Fields(strings.NewReplacer("|", " ", "[", "(", "]", ")").Replace(words)), " ")
}
