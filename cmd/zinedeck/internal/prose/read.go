package prose

import (
	"slices"
	"strings"

	"zinedeck/cmd/zinedeck/internal/lazy"
	"zinedeck/layout/doc"
	"zinedeck/layout/markdown"
	"zinedeck/layout/source"
)

// Manuscript is a chapter that has been read.
type Manuscript struct {
	grammar grammar
	pieces  []piece
	// ending is the blank lines after the last block.
	ending string
}

// piece is a block with the way in which it was written.
type piece struct {
	Block
	// written is its bytes, without the margin of a box that holds it. Those of a box include what it holds.
	written string
	// gap is the white space that parts it from the block before it.
	gap string
	// wrapped is its Words, cut where their lines ended.
	wrapped []string
	item    itemMarks
	// opensList is set for a list's first item.
	opensList bool
	figure    figureMarks
	// after counts the bytes that follow it on its line, as the figures beside it do.
	after int
	// head is a box's first line, and held is how many blocks it holds.
	head string
	held int
}

func (p piece) lastLine() int { return p.Line + strings.Count(p.written, "\n") }

// grammar asks the reader of Markdown what some text is.
type grammar struct{ options markdown.Options }

// outline gives the extents of a text's front matter and parts in the text as it was saved.
func (g grammar) outline(text string) (matterEnd int, parts []markdown.Part) {
	trace := source.NewTrace("", text)
	outline := markdown.OutlineChapter(trace.File, g.options)
	for i := range outline.Parts {
		outline.Parts[i].Extent = trace.Extent(outline.Parts[i].Extent)
	}
	if outline.FrontMatter.Whole.End == 0 {
		return 0, outline.Parts
	}
	return trace.Extent(outline.FrontMatter.Whole).End, outline.Parts
}

// midChapter stands before a fragment, which could otherwise be taken for front matter.
const midChapter = "Words.\n\n"

// blockOf returns the block that a fragment makes, or nil if it makes none or several.
func (g grammar) blockOf(fragment string) doc.Block {
	if _, parts := g.outline(midChapter + fragment); len(parts) == 2 {
		return parts[1].Block
	}
	return nil
}

// Read never fails: what has errors is still a list of blocks.
func Read(text string, options markdown.Options) *Manuscript {
	g := grammar{options}
	matterEnd, parts := g.outline(text)
	settings := piece{Block: Block{Kind: Settings, Chapter: g.chapterOf(text[:matterEnd]), Line: 1}, written: text[:matterEnd]}
	r := reading{grammar: g, text: text, done: matterEnd, line: settings.lastLine(), pieces: []piece{settings}}
	r.addParts(parts)
	return &Manuscript{grammar: g, pieces: r.pieces, ending: text[r.done:]}
}

// ReadFragment returns the blocks of some lines from the middle of a chapter, without their lines' numbers.
// It is nil if they have none.
func ReadFragment(lines string, options markdown.Options) (blocks []Block) {
	const ownBlocks = 2 // the settings, and the paragraph of midChapter
	for _, block := range Read(midChapter+lines, options).Blocks()[ownBlocks:] {
		block.Line = 0
		// Lines from the middle of a box have no head.
		if block != (Block{Kind: Box}) {
			blocks = append(blocks, block)
		}
	}
	return blocks
}

// Blocks returns them in order, the settings first.
func (m *Manuscript) Blocks() []Block {
	blocks := make([]Block, len(m.pieces))
	for i, p := range m.pieces {
		blocks[i] = p.Block
	}
	return blocks
}

// Unedited returns the blocks, ready to be changed and written.
func (m *Manuscript) Unedited() []Edited {
	blocks := make([]Edited, len(m.pieces))
	for i, p := range m.pieces {
		blocks[i] = Edited{i, p.Block}
	}
	return blocks
}

// reading makes pieces of a chapter, or of what a box holds.
type reading struct {
	grammar
	text string
	// done is the offset up to which the text has been made into pieces, and line is that offset's line in the chapter.
	done, line int
	// lineShift turns a line of the text into the chapter's.
	lineShift int
	inBox     bool
	pieces    []piece
}

func (r *reading) addParts(parts []markdown.Part) {
	for _, part := range parts {
		r.addComments(part.Start)
		r.addPart(part)
	}
	r.addComments(len(r.text))
}

// take makes a piece, of the kind Source, of some bytes that lie ahead.
func (r *reading) take(extent source.Extent) piece {
	p := piece{written: extent.Of(r.text), gap: r.text[r.done:extent.Start]}
	p.Block = Block{Kind: Source, Words: p.written, InBox: r.inBox, Line: r.line + strings.Count(p.gap, "\n")}
	r.done, r.line = extent.End, p.lastLine()
	return p
}

// addComments takes what lies before an offset and is in no part: each comment that ends its line, and then any rest as source.
func (r *reading) addComments(end int) {
	for {
		between := r.text[r.done:end]
		trimmed := strings.TrimSpace(between)
		if trimmed == "" {
			return
		}
		start := r.done + strings.Index(between, trimmed)
		inside, opens := strings.CutPrefix(trimmed, commentMark)
		words, after, closes := strings.Cut(inside, commentMark)
		restOfLine, _, _ := strings.Cut(after, "\n")
		if !opens || !closes || strings.TrimSpace(restOfLine) != "" {
			r.pieces = append(r.pieces, r.take(source.Extent{Start: start, End: start + len(trimmed)}))
			return
		}
		p := r.take(source.Extent{Start: start, End: start + len(trimmed) - len(after)})
		p.Kind, p.Words = Comment, strings.TrimSpace(words)
		r.pieces = append(r.pieces, p)
	}
}

const commentMark = "%%"

var (
	headingMarks = lazy.Pattern(`^ {0,3}#{1,6}[ \t]+(.*?)(?:[ \t]+#+)?[ \t]*$|^(.+)\n {0,3}(?:=+|-+)[ \t]*$`)
	plainCommand = lazy.Pattern(`^\\([a-z]+(?: [a-z0-9 ]*)?)$`)
)

func (r *reading) addPart(part markdown.Part) {
	p := r.take(part.Extent)
	if row := r.figuresSideBySide(p); row != nil {
		r.pieces = append(r.pieces, row...)
		return
	}
	switch block := part.Block.(type) {
	case *doc.List:
		if items := r.itemsOf(block, p); items != nil {
			r.pieces = append(r.pieces, items...)
			return
		}
	case *doc.Callout, *doc.Quote:
		if !r.inBox && strings.HasPrefix(p.written, ">") {
			_, isCallout := block.(*doc.Callout)
			r.pieces = append(r.pieces, r.boxOf(p, isCallout)...)
			return
		}
	case *doc.Heading:
		if found := headingMarks().FindStringSubmatch(p.written); found != nil {
			p.Kind, p.Level, p.Words = Heading, block.Level, found[1]+found[2]
		}
	case *doc.Paragraph:
		p.readParagraph()
	case *doc.Figure, *doc.Embed:
		if !r.readFigure(&p, block) {
			p.readParagraph()
		}
	case *doc.Table:
		p.Kind = Grid
	case *doc.Rule:
		p.Kind, p.Words = Rule, ""
	default:
		if found := plainCommand().FindStringSubmatch(strings.TrimSpace(p.written)); found != nil {
			p.Kind, p.Name, p.Words = Command, found[1], ""
		} else if strings.HasPrefix(p.written, "![") { // Pictures or tables side by side, with something more.
			p.readParagraph()
		}
	}
	r.pieces = append(r.pieces, p)
}

// readParagraph leaves alone one that a comment with a blank line runs through, and one that is a website's markup.
func (p *piece) readParagraph() {
	lines := strings.Split(p.written, "\n")
	if !slices.ContainsFunc(lines, isBlank) && !strings.HasPrefix(p.written, "<") {
		p.Kind = Paragraph
		p.Words, p.wrapped = unwrap(lines)
	}
}

func isBlank(text string) bool { return strings.TrimSpace(text) == "" }
