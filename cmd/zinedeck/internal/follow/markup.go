package follow

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"zinedeck/cmd/zinedeck/internal/lazy"
	"zinedeck/layout/sentence"
)

// Bounds on a line that starts a section with no mark to say so.
const (
	mostHeadingWords   = 8
	mostHeadingLetters = 60
	mostLabelWords     = 5
)

// markedUp is a document as Markdown in which each heading and label stands apart.
type markedUp struct {
	text string
	// lines has the file's line for each of the text's.
	lines   []int
	isPlain bool
}

func (m markedUp) lineInFile(line int) int { return m.lines[min(line, len(m.lines))-1] }

// lineKind is what a line of a document looks like.
type lineKind uint8

const (
	blankLine lineKind = iota
	proseLine
	itemLine
	rowLine
	labelLine
	headingLine
	// keptLine is code or front matter, where nothing is a heading.
	keptLine
)

var (
	markedHeading = lazy.Pattern(`(?m)^#{1,6}[ \t]|^\S.*\n(===+)[ \t]*$`)
	bullet        = lazy.Pattern(`^\s*([-*+•◦▪☐–]\s|>)`)
	number        = lazy.Pattern(`^\s*\d+[.)]\s`)
)

// markUp sets labels apart. In a document with no marked heading, as a word processor saves plain text, it also
// marks the headings, and makes each line a paragraph unless it plainly goes on from the one above.
func markUp(text string) markedUp {
	lines := strings.Split(text, "\n")
	isPlain := !markedHeading().MatchString(text)
	kinds := kindsOf(lines, isPlain)
	var marked []string
	m := markedUp{isPlain: isPlain}
	levels := levelsOf(lines, kinds)
	for i, line := range lines {
		if i > 0 && standsApart(kinds[i-1], kinds[i], isPlain && (kinds[i-1] == headingLine || !goesOn(lines[i-1], line))) {
			marked = append(marked, "")
			m.lines = append(m.lines, i+1)
		}
		if kinds[i] == headingLine {
			line = strings.Repeat("#", levels[i]) + " " + strings.TrimSpace(line)
		}
		marked = append(marked, line)
		m.lines = append(m.lines, i+1)
	}
	m.text = strings.Join(marked, "\n")
	return m
}

// levelsOf gives the headings of plain text their levels. One with nothing of its own stands over the next, or over a
// numbered run. It reaches no further, so that a line added to one section cannot move another.
func levelsOf(lines []string, kinds []lineKind) []int {
	levels := make([]int, len(lines))
	last, isLastBare := -1, false
	for i, kind := range kinds {
		switch {
		case kind == blankLine:
			continue
		case kind != headingLine:
			isLastBare = false
			continue
		case isLastBare:
			levels[i] = min(levels[last]+1, LabelLevel-1)
		case last >= 0 && number().MatchString(lines[last]) && number().MatchString(lines[i]):
			levels[i] = levels[last]
		default:
			levels[i] = 1
		}
		last, isLastBare = i, true
	}
	return levels
}

func standsApart(above, kind lineKind, startsBlock bool) bool {
	switch {
	case above == blankLine || kind == blankLine || above == keptLine && kind == keptLine:
		return false
	case above == labelLine || kind == labelLine:
		return true
	}
	return startsBlock && (kind != above || kind == proseLine || kind == headingLine)
}

// goesOn reports whether a line is the rest of one that was broken to fit a window.
func goesOn(above, line string) bool {
	first, _ := utf8.DecodeRuneInString(line)
	isOpen := !sentence.Ends(above) && !strings.HasSuffix(strings.TrimSpace(above), ":")
	isFull := utf8.RuneCountInString(above) > mostHeadingLetters && !isRow(above) && !bullet().MatchString(above)
	return above != "" && !isRow(line) && !bullet().MatchString(line) && (first == ' ' || isOpen && (unicode.IsLower(first) || isFull && sentence.Ends(line)))
}

func isRow(line string) bool {
	return strings.Contains(line, "|") || strings.Contains(strings.TrimSpace(line), "\t")
}

func kindsOf(lines []string, isPlain bool) []lineKind {
	kinds := make([]lineKind, len(lines))
	isNumbered := func(i int) bool { return i >= 0 && i < len(lines) && number().MatchString(lines[i]) }
	closing := ""
	for i, line := range lines {
		trimmed := strings.TrimSpace(line)
		isJoined := i > 0 && goesOn(lines[i-1], line) && kinds[i-1] != headingLine
		hasByline := i == 0 && len(lines) > 1 && strings.HasPrefix(lines[1], "by ")
		hasSequel := i+1 < len(lines) && goesOn(line, lines[i+1]) && !hasByline
		switch {
		case closing != "":
			kinds[i] = keptLine
			if strings.HasPrefix(trimmed, closing) {
				closing = ""
			}
		case strings.HasPrefix(trimmed, "```"), strings.HasPrefix(trimmed, "~~~"), i == 0 && trimmed == "---":
			kinds[i], closing = keptLine, trimmed[:3]
		case trimmed == "":
			kinds[i] = blankLine
		case isRow(line):
			kinds[i] = rowLine
		case bullet().MatchString(line), isNumbered(i) && (isNumbered(i-1) || isNumbered(i+1) || !isShort(line)):
			kinds[i] = itemLine
		case isLabel(line) && !isJoined:
			kinds[i] = labelLine
		case isPlain && isShort(line) && !isJoined && !hasSequel:
			kinds[i] = headingLine
		default:
			kinds[i] = proseLine
		}
	}
	return kinds
}

// isShort reports whether a line has a few words, starts as a title does, and is neither a sentence nor "Players: 4".
func isShort(line string) bool {
	words := strings.TrimSpace(number().ReplaceAllString(line, ""))
	first, _ := utf8.DecodeRuneInString(strings.TrimLeft(words, `"“‘'`))
	startsAsTitle := unicode.IsLetter(first) && !unicode.IsLower(first) || unicode.IsDigit(first)
	isSentence := sentence.Ends(words) && !strings.HasSuffix(words, "?") || strings.ContainsAny(words, ":;") || strings.Contains(words, ". ")
	return startsAsTitle && !isSentence && !strings.HasSuffix(words, ",") &&
		len(strings.Fields(words)) <= mostHeadingWords && utf8.RuneCountInString(words) <= mostHeadingLetters
}

// isLabel reports whether a line is a few words that end in a colon, or are all bold.
func isLabel(line string) bool {
	line = strings.TrimRight(line, " ")
	words := strings.Trim(line, "*_:")
	hasColon := strings.HasSuffix(strings.TrimRight(line, "*_"), ":")
	isBold := len(line) > len("****") && (line[:2] == "**" || line[:2] == "__") && strings.HasSuffix(line, line[:2])
	return (hasColon || isBold) && !strings.ContainsAny(words, "\n*") && !strings.HasPrefix(line, " ") &&
		!number().MatchString(line) && isShort(words) && len(strings.Fields(words)) <= mostLabelWords
}
