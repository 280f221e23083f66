package parsing

import (
	"strings"

	"github.com/yuin/goldmark/v2/text"
	"github.com/yuin/goldmark/v2/util"
)

// RestOfLine returns what the block parsers have left of the current line, without spaces
// at either end, and its offset.
func RestOfLine(lines text.Reader) (line string, start int) {
	_, segment := lines.PeekLine()
	src := lines.Source()
	if segment.Start >= segment.Stop || segment.Stop > len(src) {
		return "", segment.Start
	}
	rest := util.TrimLeftSpace(src[segment.Start:segment.Stop])
	return util.BytesToReadOnlyString(util.TrimRightSpace(rest)), segment.Stop - len(rest)
}

// CodeIndent is the indent from which Markdown takes a line for code.
const CodeIndent = 4

// IndentOf returns the width of the space that starts what the block parsers have left of the line.
func IndentOf(lines text.Reader) int {
	line, _ := lines.PeekLine()
	width, _ := util.IndentWidth(line, lines.LineOffset())
	return width
}

// SkipIndent moves past some of that space.
func SkipIndent(lines text.Reader, width int) {
	line, _ := lines.PeekLine()
	if length, padding := util.IndentPosition(line, lines.LineOffset(), width); length > 0 {
		lines.AdvanceAndSetPadding(length, padding)
	}
}

// LineAbove returns the whole line above the one that holds offset, and where it starts.
func LineAbove(text string, offset int) (line string, start int) {
	end := max(strings.LastIndexByte(text[:offset], '\n'), 0)
	start = strings.LastIndexByte(text[:end], '\n') + 1
	return text[start:end], start
}

// IsBelowBlankLine reports whether the line above the one that holds offset is blank, quotation marks aside.
func IsBelowBlankLine(text string, offset int) bool {
	above, _ := LineAbove(text, offset)
	return strings.Trim(above, "> \t") == ""
}
