// Package website reads the marks of Markdown that was written for another program: HTML, Jekyll (Liquid and
// kramdown), Docusaurus, MkDocs, GitBook, Hugo, pandoc and Homebrewery. Package markdown knows none of their syntax.
//
// The reader of a file makes one Marks, and calls on it at three stages:
//
//   - While goldmark parses, the parsers of BlockParsers and InlineParsers put this package's nodes in the tree.
//   - Among words, the reader hands each node that is not its own to Marks.ReadInline, with the Line being made.
//   - Among blocks, it hands each such node to the Boxes of the Container being filled.
//
// File, Line and Container, in reader.go, are all that this package can do to the reader. Smaller
// questions, such as which page an address names, are plain functions of text.
package website

import (
	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"
	"github.com/yuin/goldmark/v2/util"

	"zinedeck/layout/markdown/internal/parsing"
)

// Options says how much meaning the marks have.
type Options struct {
	// Enabled gives meaning to all the marks. Without it, HTML keeps only its simplest styles, and the rest is printed.
	Enabled bool
	// Colors keeps the colours of HTML's styles.
	Colors bool
}

// Marks reads the websites' marks of one file.
type Marks struct {
	options Options
	file    File
	parse   parseState

	// sawTag is set once an opening tag has been checked, so that its closing tag needs no warning.
	sawTag bool
	// flatBoxes counts the open boxes, in all containers, whose blocks become one Text.
	flatBoxes int
	// closers are the closing marks that found no box in their own container, and await one around it.
	closers []string
	// boxLines is what BoxLines returns.
	boxLines []Lines
}

// Lines are those of a file from First to Last.
type Lines struct{ First, Last int }

// BoxLines returns the lines of the opening and closing marks of each box that has made a block of what it holds,
// outside lists and quotations. Where the closing mark is within one of those, Last is the line on which that starts.
func (m *Marks) BoxLines() []Lines { return m.boxLines }

// parseState is what the parsers note during one parse of a text.
type parseState struct {
	text string
	// lastTags is the last block that starts with an HTML tag.
	lastTags ast.Node
	// tagNames holds the name of each tag in the text, such as "a" and "/a". It is made when first needed.
	tagNames map[string]bool
	// spanEnds holds the offset of each "}}" that ends a span of Homebrewery's.
	spanEnds map[int]bool
}

// New starts on a file.
func New(file File, options Options) *Marks { return &Marks{options: options, file: file} }

var marksKey = parser.NewContextKey()

// StartParse must come before each parse of the file's text. Offsets are into the text that was parsed last.
func (m *Marks) StartParse(text string, pc parser.Context) {
	m.parse = parseState{text: text}
	pc.Set(marksKey, m)
}

func marksOf(pc parser.Context) *Marks { return pc.Get(marksKey).(*Marks) }

// BlockParsers adds the parsers of the websites' blocks, at five priorities from the given one on.
func BlockParsers(priority int) parser.Option {
	return parser.WithBlockParsers(
		util.Prioritized[parser.BlockParser](whenEnabled{fenceParser{}}, priority),
		util.Prioritized[parser.BlockParser](whenEnabled{attributesLineParser{}}, priority+1),
		util.Prioritized[parser.BlockParser](whenEnabled{admonitionParser{}}, priority+2),
		util.Prioritized[parser.BlockParser](whenEnabled{preformattedParser{}}, priority+3),
		util.Prioritized[parser.BlockParser](whenEnabled{tagLineParser{parsing.NewParagraphParser()}}, priority+4),
	)
}

// InlineParsers adds the parsers of the marks in braces, at two priorities from braces on, and that of HTML's tags.
func InlineParsers(braces, tags int) parser.Option {
	return parser.WithInlineParsers(
		util.Prioritized[parser.InlineParser](templateParser{}, braces),
		util.Prioritized[parser.InlineParser](attributesParser{}, braces+1),
		util.Prioritized[parser.InlineParser](tagParser{parser.NewRawHTMLParser()}, tags),
	)
}

// whenEnabled is a block parser that Options.Enabled turns on.
type whenEnabled struct{ parser.BlockParser }

func (p whenEnabled) Open(parent ast.Node, lines text.Reader, pc parser.Context) (ast.Node, parser.State) {
	if !marksOf(pc).options.Enabled {
		return nil, parser.NoChildren
	}
	return p.BlockParser.Open(parent, lines, pc)
}

// ReadInline adds to a line what a node of this package, or a tag, stands for. It passes over any other node.
func (m *Marks) ReadInline(node ast.Node, line Line) {
	switch n := node.(type) {
	case *ast.RawHTML:
		m.readTag(n.Value.Str(util.StringToReadOnlyBytes(m.parse.text)), n.Value.Index().Start, line)
	case *attributesMark:
		m.readAttributesMark(n, line)
	case *templateMark:
		m.readTemplateMark(n, line)
	}
}
