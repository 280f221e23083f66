package markdown

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"
	"github.com/yuin/goldmark/v2/util"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/markdown/internal/parsing"
)

// codeRenumbered is a list whose printed numbers are not those that were typed.
const codeRenumbered diag.Code = "renumbered"

const listTriggers = "-+*0123456789"

// listParser is goldmark's, but for lists as people type them.
type listParser struct{ parser.BlockParser }

// interrupting hides the open paragraph from goldmark, which lets only "1." interrupt one.
type interrupting struct{ parser.Context }

func (interrupting) LastOpenedBlock() parser.Block { return parser.Block{} }

func (p listParser) Open(parent ast.Node, lines text.Reader, pc parser.Context) (ast.Node, parser.State) {
	if line, start := parsing.RestOfLine(lines); ast.IsParagraph(pc.LastOpenedBlock().Node) && isNumbered(line) {
		ps := stateOf(pc)
		isAmongItems := ps.options.TypedNumbers && (ps.isAboveNumber(start) || ps.isIndentedItem(start))
		if isAmongItems || ps.startsPastedParagraph(start) {
			pc = interrupting{pc}
		}
	}
	return p.BlockParser.Open(parent, lines, pc)
}

func isNumbered(line string) bool {
	_, length := cutRange(line)
	return length > 0 || markerLength(line) > len("- ")
}

// isAboveNumber reports whether the line directly under the one at an offset is a numbered item.
func (ps *parseState) isAboveNumber(offset int) bool {
	below, _, adjacent := lineBelow(ps.input.text, offset)
	return adjacent && isNumbered(below)
}

// isIndentedItem reports whether the line at an offset is indented further than an item on the line above.
func (ps *parseState) isIndentedItem(offset int) bool {
	margin, _ := marginOf(ps.input.text, offset)
	above, _ := parsing.LineAbove(ps.input.text, offset)
	item := strings.TrimLeft(above, "> \t")
	return markerLength(item) > 0 && len(margin) > len(above)-len(item)
}

// Continue nests an item that is indented two spaces, where Markdown wants the whole width of the number above.
func (p listParser) Continue(node ast.Node, lines text.Reader, pc parser.Context) parser.State {
	ps, item := stateOf(pc), node.LastChild().(*ast.ListItem)
	const leastIndent = 2
	indent := parsing.IndentOf(lines)
	isIndentedTooLittle := indent >= leastIndent && indent < item.Offset()
	if ps.options.TypedNumbers && !ps.options.NoRepairs && isIndentedTooLittle && item.HasChildren() {
		line, start := parsing.RestOfLine(lines)
		margin, _ := marginOf(ps.input.text, start)
		if outer, startsLine := marginOf(ps.input.text, item.Pos()); isItem(line) && startsLine && len(margin) >= len(outer)+leastIndent {
			item.SetOffset(indent)
		}
	}
	return p.BlockParser.Continue(node, lines, pc)
}

// list adds a run of lists and loose items that read as one list, and returns the last of them.
func (s *sequence) list(first ast.Node, at doc.At) (last ast.Node) {
	list := &doc.List{At: at, Ordered: listMarker(first) == '.' || listMarker(first) == ')', Tight: true}
	var numbers []string
	for last = first; ; last = last.NextSibling() {
		if item, isLoose := last.(*looseItem); isLoose {
			numbers = append(numbers, item.number)
			list.Items = append(list.Items, doc.ListItem{Source: s.input.at(item.Pos()), Task: cmp.Or(item.task, s.cutTask(item.FirstChild())), Blocks: s.blocks(item)})
			for child := range item.Children() {
				inner := child.PreviousSibling()
				list.Tight = list.Tight && (inner == nil || continuesList(inner, child) || !s.input.isBelowBlankLine(child.Pos()))
			}
		} else {
			list.Tight = list.Tight && last.(*ast.List).IsTight
			for item := range last.Children() {
				marker := s.input.text[item.Pos():]
				numbers = append(numbers, marker[:len(marker)-len(strings.TrimLeft(marker, "0123456789"))])
				list.Items = append(list.Items, doc.ListItem{Source: s.input.at(item.Pos()), Task: s.cutTask(item.FirstChild()), Blocks: s.blocks(item)})
			}
		}
		if !continuesList(last, last.NextSibling()) {
			break
		}
		list.Tight = list.Tight && !s.input.isBelowBlankLine(last.NextSibling().Pos())
	}
	if list.Ordered {
		s.number(list, numbers)
	}
	s.add(list)
	return last
}

// listMarker returns the sign that marks the items of a list, or 0 for another node.
func listMarker(node ast.Node) byte {
	switch n := node.(type) {
	case *ast.List:
		return n.Marker
	case *looseItem:
		if n.number != "" {
			return '.'
		}
		return '-'
	}
	return 0
}

// continuesList reports whether two neighbours are one list. goldmark has its reasons for parting two of its own.
func continuesList(node, next ast.Node) bool {
	return listMarker(next) != 0 && listMarker(node) == listMarker(next) && (node.Kind() != ast.KindList || next.Kind() != ast.KindList)
}

// number gives the items their typed numbers, unless those are all the same, which is Markdown for counting up.
func (c *converter) number(list *doc.List, typed []string) {
	start, err := strconv.Atoi(typed[0])
	list.Start = start
	if err == nil && len(typed) > 1 && !slices.ContainsFunc(typed, func(number string) bool { return number != typed[0] }) {
		return
	}
	for i, number := range typed {
		switch value, _ := strconv.Atoi(number); {
		case number == strconv.Itoa(start+i):
		case c.options.TypedNumbers:
			list.Items[i].Number = number
		case value != start+i && !c.options.Verbatim: // a list in a data file is not printed as one
			c.problems.Add(diag.Warningf(codeRenumbered, list.Items[i].Source, "this item is typed as %s, and printed as %d", number, start+i).
				Hintf("to print the numbers as typed, write format = 2 in zine.toml"))
			return
		}
	}
}

// cutTask takes the tick box off the first paragraph of a list item. As in Obsidian, any mark ticks it.
func (c *converter) cutTask(first ast.Node) doc.Task {
	paragraph, ok := first.(*ast.Paragraph)
	if !ok {
		return doc.NoTask
	}
	start := paragraph.Pos()
	// The padding lets a box end the file.
	const length = len("[x] ")
	box := (c.input.text[start:min(start+length, len(c.input.text))] + "\n   ")[:length]
	if box[0] != '[' || box[2] != ']' || !util.IsSpace(box[3]) || paragraph.FirstChild().Kind() != ast.KindText ||
		!strings.Contains(" xX-/><?!*", box[1:2]) {
		return doc.NoTask
	}
	c.skipTo = start + len("[x]")
	if box[1] == ' ' {
		return doc.OpenTask
	}
	return doc.DoneTask
}
