package markdown

import (
	"slices"

	"github.com/yuin/goldmark/v2/ast"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/markdown/internal/parsing"
	"zinedeck/layout/markdown/internal/website"
)

// This file is the reader as package website sees it. Each method is described there.

// websiteFile is a website.File.
type websiteFile struct{ r *reader }

func (w websiteFile) At(offset int) diag.Span        { return w.r.input.at(offset) }
func (w websiteFile) Report(problem diag.Diagnostic) { w.r.problems.Add(problem) }
func (w websiteFile) LeaveOut(words, what string, at diag.Span) {
	leaveOut(&w.r.problems, words, what, at)
}
func (w websiteFile) AwaitAnchor(name string)     { w.r.anchors.await(name) }
func (w websiteFile) Property(name string) string { return w.r.property(name) }
func (w websiteFile) CountCells(more int, at diag.Span) bool {
	return w.r.cells.add(more, at, &w.r.problems)
}

func (w websiteFile) ReadSize(size string, picture *doc.Picture) bool {
	figures := figureReader{options: w.r.options, problems: &w.r.problems}
	return figures.readSize(size, picture)
}

// websiteLine is a website.Line.
type websiteLine struct{ f *flattener }

func (w websiteLine) AtLineStart() bool          { return w.f.lineStart }
func (w websiteLine) AddBreak(offset int)        { w.f.addBreak(offset) }
func (w websiteLine) CloseSpan(name string) bool { return w.f.closeScope(name) }

func (w websiteLine) AddWords(words string, offset int, literal bool) {
	w.f.addWords(words, offset, literal)
}

func (w websiteLine) EndLine(offset int) {
	f := w.f
	f.out = trimEnd(f.out, false)
	if len(f.out) > 0 && f.out[len(f.out)-1].Kind != doc.LineBreak {
		f.addBreak(offset)
	}
	for i := range f.scopes {
		f.scopes[i].first = min(f.scopes[i].first, len(f.out))
	}
}

func (w websiteLine) AddBoundary(boundary *website.Boundary, offset int) bool {
	inNote := slices.ContainsFunc(w.f.scopes, func(s scope) bool { return s.name == noteScope })
	if !w.f.parted || inNote {
		return false
	}
	w.f.add(piece{boundary: boundary}, offset)
	return true
}

func (w websiteLine) OpenSpan(span website.Span, offset int) {
	w.f.openScope(scope{name: span.Name, style: span.Style, color: span.Color, link: span.Link, offset: offset})
}

func (w websiteLine) OpenSpans() (names []string) {
	for _, s := range w.f.scopes {
		names = append(names, s.name)
	}
	return names
}

func (w websiteLine) NewLink(destination string, at diag.Span) *doc.Link {
	return w.f.links.newLink(destination, at)
}

func (w websiteLine) AddFigure(destination, description string, offset int) *doc.Figure {
	figure := w.f.figures.figure(unescapePath(destination), description, w.f.input.at(offset))
	w.f.picture(figure, offset)
	return figure
}

func (w websiteLine) LastFigure() *doc.Figure {
	if len(w.f.out) == 0 {
		return nil
	}
	figure, _ := w.f.out[len(w.f.out)-1].block.(*doc.Figure)
	return figure
}

// websiteContainer is a website.Container.
type websiteContainer struct{ s *sequence }

func (w websiteContainer) Add(block doc.Block)                         { w.s.add(block) }
func (w websiteContainer) AddHeading(heading *doc.Heading)             { w.s.addHeading(heading) }
func (w websiteContainer) AddParagraph(text doc.Text, style doc.Style) { w.s.addParagraph(text, style) }
func (w websiteContainer) Blocks() []doc.Block                         { return *w.s.current() }
func (w websiteContainer) AttachAnchors(block doc.Block)               { w.s.attachAnchors(block) }
func (w websiteContainer) ReadParagraph(node ast.BlockNode)            { w.s.paragraph(node) }
func (w websiteContainer) ReadBlocks(parent ast.Node) []doc.Block      { return w.s.blocks(parent) }
func (w websiteContainer) ReadText(parent ast.Node) doc.Text           { return w.s.inlineText(parent) }
func (w websiteContainer) Flatten(blocks []doc.Block) doc.Text         { return w.s.flatten(nil, blocks) }

func (w websiteContainer) ParseText(markdown string, at diag.Span) doc.Text {
	return parseInline(markdown, at, w.s.options, w.s.problems)
}

func (w websiteContainer) Divert() bool {
	s := w.s
	if s.depth > parsing.MaxNesting {
		return false
	}
	s.outer = append(s.outer, s.level)
	s.level = level{}
	s.depth++
	return true
}

func (w websiteContainer) Take() []doc.Block {
	blocks := w.s.finishLevel()
	w.s.level = level{}
	return blocks
}

func (w websiteContainer) Resume() {
	s := w.s
	s.level = s.outer[len(s.outer)-1]
	s.outer = s.outer[:len(s.outer)-1]
	s.depth--
}

// keepDefinitions gives lines of their own to a website's terms and their meanings.
func keepDefinitions(lines [][]piece) {
	shown := make([][]website.Piece, len(lines))
	for i, line := range lines {
		shown[i] = make([]website.Piece, len(line))
		for j := range line {
			shown[i][j] = website.Piece{Inline: &line[j].Inline, Literal: line[j].literal}
		}
	}
	for _, i := range website.ReadDefinitions(shown) {
		breakAfter(lines[i])
	}
}
