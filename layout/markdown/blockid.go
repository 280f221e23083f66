package markdown

import (
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"

	"zinedeck/layout/markdown/internal/parsing"
)

// blockID is the "^id" by which links find a block: at the end of a paragraph, or on a line of its own under any block.
type blockID struct {
	parsing.Inline
	id string
}

const blockIDCharacters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-"

type blockIDParser struct{}

func (blockIDParser) Trigger() []byte { return []byte{'^'} }

func (blockIDParser) Parse(parent ast.Node, lines text.Reader, pc parser.Context) ast.Node {
	ps := stateOf(pc)
	paragraph, inParagraph := parent.(*ast.Paragraph)
	if !inParagraph || ps.input.inlineOnly {
		return nil
	}
	_, segment := lines.PeekLine()
	_, startsLine := marginOf(ps.input.text, segment.Start)
	last := paragraph.Source()[len(paragraph.Source())-1]
	standsApart := strings.ContainsRune(" \n]", lines.PrecedingCharacter()) || !parent.HasChildren()
	endsParagraph := standsApart && segment.Stop == last.Stop
	if !startsLine && !endsParagraph {
		return nil
	}
	id := strings.TrimRight(ps.input.text[segment.Start+len("^"):segment.Stop], " \t\n")
	if id == "" || strings.TrimLeft(id, blockIDCharacters) != "" {
		return nil
	}
	lines.Advance(len("^") + len(id))
	return parsing.Ready(&blockID{id: id})
}

// markLastBlock gives an id to the block above it.
func (s *sequence) markLastBlock(id string) {
	if blocks := *s.current(); len(blocks) > 0 {
		setID(blocks[len(blocks)-1], id)
	}
}
