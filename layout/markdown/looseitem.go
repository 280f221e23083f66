package markdown

import (
	"strings"
	"unicode/utf8"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"

	"zinedeck/layout/doc"
	"zinedeck/layout/markdown/internal/parsing"
)

// looseItem is a list item that Markdown does not know: one with a word processor's bullet, or with
// a range of rolls such as "4–6.". The reader gathers neighbours into a list.
type looseItem struct {
	parsing.Block
	// sign is a bullet, and number a range.
	sign   rune
	number string
	task   doc.Task
	indent int
}

// cutBullet returns the bullet that a word processor put at the start of text, and its length with the space after it.
func cutBullet(text string) (sign rune, length int) {
	sign, size := utf8.DecodeRuneInString(text)
	rest := strings.TrimLeft(text[size:], " \t")
	gap := text[size : len(text)-len(rest)]
	switch {
	case rest == "" || strings.HasPrefix(rest, string(sign)): // "• • •" is an ornament
		return 0, 0
	case sign == '•',
		gap != "" && strings.ContainsRune("◦▪▫●○■‣⁃∙·☐☑☒", sign),
		strings.Contains(gap, "\t") && strings.ContainsRune("o§–", sign):
		return sign, size + len(gap)
	}
	return 0, 0
}

// cutRange returns the "4–6" or "10+" that numbers an item, and its length with the dot and space after it.
func cutRange(text string) (number string, length int) {
	const digits, longest = "0123456789", len("100–100")
	after := strings.TrimLeft(text, digits)
	rest, open := strings.CutPrefix(after, "+")
	if !open {
		high := strings.TrimLeft(after, "-–")
		if rest = strings.TrimLeft(high, digits); high == after || rest == high {
			return "", 0
		}
	}
	number = text[:len(text)-len(rest)]
	if after == text || len(number) > longest || !strings.HasPrefix(rest, ". ") && !strings.HasPrefix(rest, ") ") {
		return "", 0
	}
	return strings.NewReplacer("--", "–", "-", "–").Replace(number), len(number) + len(". ")
}

// bulletOf returns the bullet of a line, with one sign for all tick boxes.
func bulletOf(line string) (sign rune, task doc.Task, length int) {
	sign, length = cutBullet(line)
	switch sign {
	case '☐':
		return '☐', doc.OpenTask, length
	case '☑', '☒':
		return '☐', doc.DoneTask, length
	}
	return sign, doc.NoTask, length
}

// bulletTriggers are the first bytes of the bullets.
const bulletTriggers = "\xe2\xc2o"

type looseItemParser struct{ parsing.ContainerParser }

func (looseItemParser) Trigger() []byte { return []byte(bulletTriggers + "0123456789") }

func (looseItemParser) Open(parent ast.Node, lines text.Reader, pc parser.Context) (ast.Node, parser.State) {
	ps := stateOf(pc)
	line, start := parsing.RestOfLine(lines)
	item, length := looseItem{indent: parsing.IndentOf(lines)}, 0
	if !ps.options.NoRepairs {
		item.sign, item.task, length = bulletOf(line)
	}
	if length == 0 && ps.options.TypedNumbers && item.indent < parsing.CodeIndent {
		item.number, length = cutRange(line)
		// Alone under a line of prose, it may be a sentence's end that was wrapped.
		if last := pc.LastOpenedBlock().Node; ast.IsParagraph(last) && last.Parent() == parent && !ps.isAboveNumber(start) {
			length = 0
		}
	}
	if _, startsLine := marginOf(ps.input.text, start); length == 0 || !startsLine || parent.Kind() == ast.KindList {
		return nil, parser.NoChildren
	}
	_, segment := lines.PeekLine()
	lines.Advance(segment.Padding + start - segment.Start + length)
	return parsing.Ready(&item), parser.HasChildren
}

// Continue keeps a bullet within the item if it is indented further, or as far but has another sign.
func (looseItemParser) Continue(node ast.Node, lines text.Reader, _ parser.Context) parser.State {
	item := node.(*looseItem)
	line, _ := parsing.RestOfLine(lines)
	sign, _, length := bulletOf(line)
	if length == 0 || item.number != "" {
		return parsing.ContinueIndented(lines, item.indent+2)
	}
	if indent := parsing.IndentOf(lines); item.indent > indent+1 || item.sign == sign && item.indent+1 >= indent {
		return parser.Close
	}
	return parser.Continue | parser.HasChildren
}
