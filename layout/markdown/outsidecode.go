package markdown

import (
	"slices"
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"

	"zinedeck/layout/diag"
	"zinedeck/layout/markdown/internal/website"
)

// maxRounds bounds how often one text is parsed. Few take more than two rounds.
const maxRounds = 6

// firstHastyRound leaves two rounds in which to finish the edits, whatever doubt they put the tree in.
const firstHastyRound = maxRounds - 2

// parse returns the tree of the text, without its comments and with its links' destinations mended.
//
// Those are edits of the text, since a comment may start and end anywhere, even in different blocks.
// They must spare code, and only a parser can say what is code. So the text is parsed, edited, and
// parsed again, until nothing is left to edit.
func (r *reader) parse(grammar parser.Parser) ast.Node {
	for round := 1; ; round++ {
		earlier := len(r.problems)
		r.cells = 0
		pc := parser.NewContext()
		pc.Set(stateKey, &parseState{input: &r.input, options: r.options, problems: &r.problems, website: r.website, cells: &r.cells})
		r.website.StartParse(r.input.text, pc)
		root := grammar.ParseStringSource(r.input.text, parser.WithContext(pc))
		if round == maxRounds {
			return root
		}
		e := outsideCode{
			input: &r.input, website: r.website, isWebsite: r.options.Website, comments: &r.comments,
			editor: editor{from: r.input.edited}, hasty: round >= firstHastyRound,
		}
		e.edit(root)
		edited := e.editor.result()
		if edited == r.input.edited {
			r.problems.Add(e.unclosed...)
			return root
		}
		slices.Sort(r.input.seams)
		r.input.edited = edited
		// The next round finds the parser's problems again.
		r.problems = append(r.problems[:earlier], e.cut...)
	}
}

// outsideCode makes one round of edits.
type outsideCode struct {
	input   *input
	website *website.Marks
	// isWebsite takes Liquid out of destinations.
	isWebsite bool
	comments  *comments

	editor editor
	// code holds the ranges of the text that are still to be passed over, in order.
	code []extent
	// cleared is the start of a line, as far as it holds nothing but comments.
	cleared extent
	// hasty goes on past a comment that has put the tree in doubt, rather than wait for another round.
	hasty bool
	// cut reports on what this round removes, and unclosed on what it leaves.
	cut, unclosed diag.List
	// hidden lists the marks round text that is not printed, ours and then the websites'.
	hidden []website.Hidden
	// endless remembers which of them have no end, so that none is searched for twice.
	endless []bool
}

// extent is a range of a text.
type extent struct{ start, stop int }

func (e *outsideCode) edit(root ast.Node) {
	text := e.input.text
	if !strings.ContainsAny(text, "%<{") && !strings.Contains(text, "](") {
		return
	}
	e.hidden = slices.Concat(commentMarks, e.website.HiddenMarks())
	e.endless = make([]bool, len(e.hidden))
	e.findCode(root)
	for i := 0; i < len(text); {
		if len(e.code) > 0 && e.code[0].start <= i {
			i, e.code = max(i, e.code[0].stop), e.code[1:]
			continue
		}
		next := i + 1
		switch text[i] {
		case '\\':
			next++
		case ']':
			if strings.HasPrefix(text[i:], "](") {
				next = e.mendDestination(i)
			}
		case '%', '<', '{':
			if after := e.cutComment(i); after > i {
				if e.dropCodeBefore(after) && !e.hasty {
					return
				}
				next = after
			}
		}
		i = next
	}
}

// dropCodeBefore forgets the code that starts within a comment, and reports whether any of it ran on
// past the comment's end. If so, the tree is wrong from there on.
func (e *outsideCode) dropCodeBefore(end int) (ranOn bool) {
	for ; len(e.code) > 0 && e.code[0].start < end; e.code = e.code[1:] {
		ranOn = ranOn || e.code[0].stop > end
	}
	return ranOn
}

// findCode lists the code blocks and code spans of a tree. It does not recurse, since emphasis nests without bound.
func (e *outsideCode) findCode(root ast.Node) {
	for node := root; node != nil; {
		switch n := node.(type) {
		case *ast.CodeBlock:
			stop := lineEnd(e.input.text, min(n.Pos(), len(e.input.text)))
			start := n.Pos()
			if lines := n.Value.Segments(); len(lines) > 0 {
				start, stop = min(start, lines[0].Start), lines[len(lines)-1].Stop
			}
			e.code = append(e.code, extent{start, stop})
		case *ast.CodeSpan:
			if parts := n.Value.Indices(); len(parts) > 0 {
				e.code = append(e.code, extent{n.Pos(), parts[len(parts)-1].Stop + 1})
			}
		default:
			if start, stop, isCode := website.CodeRange(n); isCode {
				e.code = append(e.code, extent{start, stop})
			}
		}
		if node.HasChildren() {
			node = node.FirstChild()
			continue
		}
		for node != nil && node.NextSibling() == nil {
			node = node.Parent()
		}
		if node != nil {
			node = node.NextSibling()
		}
	}
	slices.SortFunc(e.code, func(a, b extent) int { return a.start - b.start })
}
