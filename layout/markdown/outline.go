package markdown

import (
	"slices"
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	gfm "github.com/yuin/goldmark/v2/extension/ast"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/markdown/internal/website"
	"zinedeck/layout/source"
)

// Outline tells an editor which bytes of a file the reader made each thing of.
type Outline struct {
	FrontMatter FrontMatter
	// Parts are in order, and do not overlap. Only blank lines and comments lie between them.
	Parts []Part
	// Tables are those of bars or tabs, at any depth, in order.
	Tables []WrittenTable
}

// Part is the lines of a block that stands in no other but columns. In a data file, each item of a list is a part.
type Part struct {
	source.Extent
	// Block is nil for what prints nothing in its own place, such as a definition or the mark that ends some columns.
	Block              doc.Block
	IsItem, IsFootnote bool
}

// OutlineChapter reads a file as ParseChapter does, whatever errors it has.
func OutlineChapter(f *source.File, o Options) Outline {
	return newOutliner(f, o).outline(false)
}

// OutlineData reads a file as ReadData does, whatever errors it has.
func OutlineData(f *source.File) Outline {
	return newOutliner(f, dataOptions).outline(true)
}

// outliner finds the bytes of a file that each part of its document was made of.
type outliner struct {
	document
	file     *source.File
	input    *input
	boxLines []website.Lines
}

func newOutliner(f *source.File, o Options) *outliner {
	r := newReader(f, o)
	read := r.read()
	return &outliner{document: read, file: f, input: &r.input, boxLines: r.website.BoxLines()}
}

// lineStart is a line of the parsed text at which a part starts.
type lineStart struct {
	offset int
	part   Part
}

func (o *outliner) outline(byItem bool) Outline {
	outline := Outline{FrontMatter: o.frontMatter}
	outline.FrontMatter.file = o.file
	starts := o.partStarts(byItem)
	for i, start := range starts {
		next := len(o.input.text)
		if i+1 < len(starts) {
			next = starts[i+1].offset
		}
		words := strings.TrimRight(o.input.text[start.offset:next], " \t\n")
		start.part.Extent = o.input.linesInFile(o.file, start.offset, start.offset+len(words))
		outline.Parts = append(outline.Parts, start.part)
	}
	slices.SortFunc(o.tables, func(a, b *tableNode) int { return a.Pos() - b.Pos() })
	for _, table := range o.tables {
		outline.Tables = append(outline.Tables, o.writtenTable(table))
	}
	return outline
}

// partStarts finds the lines that start a node of the tree or a block of the document, outside the websites' boxes.
// Neither is enough alone: a paragraph may make several blocks, and a definition makes none.
func (o *outliner) partStarts(byItem bool) (starts []lineStart) {
	parts := blocksByLine(o.blocks, byItem)
	for node := range o.root.Children() {
		line := o.input.at(node.Pos()).Line
		if _, isKnown := parts[line]; !isKnown && !continuesList(node.PreviousSibling(), node) {
			parts[line] = Part{IsFootnote: isFootnote(node)}
		}
	}
	for _, box := range o.boxLines {
		for line := box.First + 1; line <= box.Last; line++ {
			delete(parts, line)
		}
	}
	// A comment may have joined several of the file's lines into one of the text's.
	for offset, words := range linesOf(o.input.text) {
		last := o.input.at(offset + len(words)).Line
		for line := o.input.at(offset).Line; line <= last; line++ {
			if part, isStart := parts[line]; isStart {
				starts = append(starts, lineStart{offset, part})
				break
			}
		}
	}
	return starts
}

func isFootnote(node ast.Node) bool {
	_, is := node.(*gfm.FootnoteDefinition)
	return is
}

// blocksByLine gives the first block that starts on each of the file's lines.
func blocksByLine(blocks []doc.Block, byItem bool) map[int]Part {
	parts := map[int]Part{}
	add := func(at diag.Span, part Part) {
		if _, isTaken := parts[at.Line]; !isTaken {
			parts[at.Line] = part
		}
	}
	var visit func(blocks []doc.Block)
	visit = func(blocks []doc.Block) {
		for _, block := range withoutLifted(blocks) {
			if columns, isColumns := block.(*doc.Columns); isColumns {
				for _, column := range columns.Columns {
					visit(column)
				}
			}
			if list, isList := block.(*doc.List); isList && byItem {
				for _, item := range list.Items {
					add(item.Source, Part{Block: list, IsItem: true})
				}
			}
			add(block.Origin().Source, Part{Block: block})
		}
	}
	visit(blocks)
	return parts
}

// withoutLifted drops the pictures that were written within the paragraph that they now precede.
func withoutLifted(blocks []doc.Block) (kept []doc.Block) {
	for _, block := range blocks {
		line := block.Origin().Source.Line
		for len(kept) > 0 && kept[len(kept)-1].Origin().Source.Line >= line {
			if _, isFigure := kept[len(kept)-1].(*doc.Figure); !isFigure {
				break
			}
			kept = kept[:len(kept)-1]
		}
		kept = append(kept, block)
	}
	return kept
}
