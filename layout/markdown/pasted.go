package markdown

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"

	"zinedeck/layout/doc"
	"zinedeck/layout/markdown/internal/parsing"
)

// unwrap removes the fence from a file that was copied whole out of a "```markdown" block.
func (in *input) unwrap() {
	text := in.text
	first, last := lineEnd(text, 0), strings.LastIndex(text, "\n```")
	if opening := text[:first]; (opening == "```markdown" || opening == "```md") && last >= first &&
		strings.TrimSpace(text[last:]) == "```" && !strings.Contains(text[first:last], "\n```") {
		edit := editor{from: in.edited}
		edit.replace(0, first+1, "")
		edit.replace(last+1, len(text), "")
		in.edited = edit.result()
	}
}

// pastedParagraphParser starts a paragraph where Markdown would go on with the one above: at a sentence
// that is indented by a tab, and at each line of text that was pasted with a paragraph on each line.
type pastedParagraphParser struct{ parsing.ParagraphParser }

func (pastedParagraphParser) CanInterruptParagraph() bool { return true }

func (p pastedParagraphParser) Open(parent ast.Node, lines text.Reader, pc parser.Context) (ast.Node, parser.State) {
	line, start := parsing.RestOfLine(lines)
	if line == "" || !ast.IsParagraph(pc.LastOpenedBlock().Node) ||
		strayIndent(parent, lines, pc) != straySentence && !stateOf(pc).startsPastedParagraph(start) {
		return nil, parser.NoChildren
	}
	return p.ParagraphParser.Open(parent, lines, pc)
}

// lineRun is lines with no blank one among them.
type lineRun struct {
	extent
	paragraphPerLine bool
}

// startsPastedParagraph reports whether the line that starts at an offset is a paragraph of its own.
func (ps *parseState) startsPastedParagraph(offset int) bool {
	text := ps.input.text
	if ps.options.NoRepairs || offset == 0 || text[offset-1] != '\n' {
		return false
	}
	if offset >= ps.lineRun.stop {
		ps.lineRun.extent = lineRunAround(text, offset)
		ps.lineRun.paragraphPerLine = isParagraphPerLine(text[ps.lineRun.start:ps.lineRun.stop])
	}
	if !ps.lineRun.paragraphPerLine || offset == ps.lineRun.start {
		return false
	}
	above, _ := parsing.LineAbove(text, offset)
	return startsParagraph(above, text[offset:lineEnd(text, offset)])
}

func lineRunAround(text string, offset int) extent {
	ends := func(line string) bool {
		line = strings.TrimLeft(line, " \t")
		return line == "" || line[0] == '>' || opensFence(line)
	}
	around := extent{offset, lineEnd(text, offset)}
	for around.start > 0 {
		above, start := parsing.LineAbove(text, around.start)
		if ends(above) {
			break
		}
		around.start = start
	}
	for around.stop < len(text) && !ends(text[around.stop+1:lineEnd(text, around.stop+1)]) {
		around.stop = lineEnd(text, around.stop+1)
	}
	return around
}

// isParagraphPerLine recognises lines that nobody wrapped: one of them is several sentences
// long, and none goes on from the line before. Text with a sentence on each line is not such.
func isParagraphPerLine(text string) bool {
	const longerThanWrapped = 160
	found, above := false, ""
	for start, line := range linesOf(text) {
		if first, _ := utf8.DecodeRuneInString(line); start > 0 && unicode.IsLower(first) && !isItem(line) && !endsSentence(above) {
			return false
		}
		found = found || utf8.RuneCountInString(line) > longerThanWrapped && isSentence(strings.TrimPrefix(line, "\t")) && strings.Contains(line, ". ")
		above = line
	}
	return found
}

func startsParagraph(above, line string) bool {
	switch {
	case strings.Trim(line, "=- ") == "":
		return false
	case strings.HasSuffix(above, "  "), strings.HasSuffix(above, `\`), strings.HasSuffix(above, "<br>"):
		return false
	case strings.HasPrefix(strings.TrimLeft(above, " \t"), "!["): // its caption may follow
		return false
	case markerLength(line) > 0:
		return strings.TrimLeft(above, " \t") == above && !isItem(above)
	}
	return !strings.ContainsAny(above, "|\t") || !strings.ContainsAny(line, "|\t") || isItem(strings.TrimLeft(above, " \t"))
}

// keepLetteredLines gives "a. this" and "b. that", for which Markdown has no list, lines of their own.
func keepLetteredLines(lines [][]piece) {
	letter := func(i int) byte {
		if i == len(lines) || lines[i][0].literal {
			return 0
		}
		return itemLetter(lines[i][0].Text)
	}
	for i := 1; i < len(lines); i++ {
		if own := letter(i); own != 0 && (letter(i-1) == own-1 || letter(i+1) == own+1) {
			breakAfter(lines[i-1])
		}
	}
}

// itemLetter returns the letter of a line that starts as "a. " or "B) " does, or else 0.
func itemLetter(line string) byte {
	if len(line) < len("a. ") {
		return 0
	}
	letter, mark, space := line[0], line[1], line[2:3]
	isLetter := 'a' <= letter && letter <= 'z' || 'A' <= letter && letter <= 'Z'
	if isLetter && (mark == '.' || mark == ')') && isBlank(space) {
		return letter
	}
	return 0
}

// breakAfter turns the end of a source line into a line break.
func breakAfter(line []piece) {
	end := &line[len(line)-1]
	end.Kind, end.Text, end.Style = doc.LineBreak, "", 0
}
