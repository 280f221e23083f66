// Package markdown reads Markdown into the plain data of package doc.
//
// A file passes through three steps: its front matter is cut out, goldmark parses the rest, and a
// converter makes blocks of the tree. The habits of word processors are read by parsers that goldmark calls.
// The marks of websites are read by internal/website, which website.go lets act on the reader.
// Every step keeps a way back to the offsets of the file as the
// designer sees it, and what a step leaves out is either kept as a comment or named in a message.
package markdown

import (
	"path"
	"strings"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/source"
)

// Options says how a text is read, and how straight quotes, double hyphens and triple dots are set.
type Options struct {
	// Language is a tag such as "en" or "de-CH". English marks stand in for an unknown one.
	Language string
	// Verbatim leaves the marks as typed.
	Verbatim bool
	// Lookups reads "{name}" as a doc.Lookup, and "[words]{name}" as a doc.Quotation.
	Lookups bool
	// DesignMarks reads coloured words, lines to write on ("___" and \lines) and the picture option "spread".
	DesignMarks bool
	// TableForms reads \table, which pins the form of a table.
	TableForms bool
	// TypedNumbers keeps the numbers of a list as typed, ranges included, and nests an item that is indented two spaces.
	TypedNumbers bool
	// Website gives meaning to HTML blocks, and to the marks of Jekyll, Docusaurus, pandoc, MkDocs and Homebrewery.
	Website bool
	// TitleHeads prints the title in the front matter of a chapter that has no heading of the first level.
	TitleHeads bool
	// RowLines keeps apart the lines of a paragraph that are rows, such as "Axe | d8" or "7-9: Weak hit".
	RowLines bool
	// Illustrations reads "![[picture]]{table for key}" as a picture that shows that row, and prints no cell after it.
	Illustrations bool
	// CleanPictures reads "clean" among a picture's options, and not as its description.
	CleanPictures bool
	// Index reads \index, and the spans that put words in it.
	Index bool
	// UntitledCallouts reads the label "no-title" as asking for a callout with no heading.
	UntitledCallouts bool
	// Classes passes every ".name" of a span on to the theme, which may have a style of that name.
	Classes bool
	// ChapterType reads "size", "table-size", "text-color" and "foot" in front matter.
	ChapterType bool
	// PagePictures reads a corner or edge, "behind" and "turn 8" among a picture's options, and not as its description.
	PagePictures bool
	// NoRepairs reads pasted text as CommonMark would, with no guess at bullets, indents, paragraphs or tabbed tables.
	NoRepairs bool
}

// ParseChapter reads a chapter. It returns one even if there are errors.
func ParseChapter(f *source.File, o Options) (*doc.Chapter, diag.List) {
	r := newReader(f, o)
	read := r.read()
	name := path.Base(f.Path)
	chapter := &doc.Chapter{File: f.Path, Name: strings.TrimSuffix(name, path.Ext(name)), Blocks: read.blocks}
	settings := propertyReader{options: r.options, problems: &r.problems}
	for _, property := range r.properties {
		settings.apply(property, chapter)
	}
	settings.addTitle(chapter)
	chapter.Comments, chapter.Illustrations = r.comments, read.illustrations
	if chapter.Title == "" {
		chapter.Title = firstHeading(read.blocks)
	}
	if chapter.Title == "" {
		chapter.Title = chapter.Name
	}
	return chapter, r.report(f)
}

// Data is what a file holds that is not a chapter.
type Data struct {
	Properties []Property
	Blocks     []doc.Block
	Comments   []doc.Comment
}

var dataOptions = Options{Verbatim: true, TypedNumbers: true, Classes: true}

// ReadData reads a file that holds data rather than a chapter, and leaves its marks as typed.
func ReadData(f *source.File) (Data, diag.List) {
	r := newReader(f, dataOptions)
	read := r.read()
	return Data{Properties: r.properties, Blocks: read.blocks, Comments: r.comments}, r.report(f)
}

// ParseData is ReadData without the comments.
func ParseData(f *source.File) ([]Property, []doc.Block, diag.List) {
	data, problems := ReadData(f)
	return data.Properties, data.Blocks, problems
}

// ParseText reads inline Markdown that begins at the given place. Spaces at either end are
// dropped; a single line end is a space, and a blank line is a line break.
func ParseText(text string, at diag.Span, o Options) (doc.Text, diag.List) {
	if isPlain(text) {
		return doc.Plain(text, at), nil
	}
	r := newReader(&source.File{Path: at.File, Text: text}, o)
	r.input.origin = at
	r.input.inlineOnly = true
	r.checkMarks()
	c := r.newConverter()
	var whole doc.Text
	for paragraph := range r.parse(inlineGrammar()).Children() {
		whole = addLine(whole, c.inlineText(paragraph))
	}
	return whole, abridged(r.problems)
}

// parseInline reads Markdown that is not part of a file's tree, such as a title in its front matter.
func parseInline(markdown string, at diag.Span, o Options, problems *diag.List) doc.Text {
	text, found := ParseText(markdown, at, o)
	problems.Add(found...)
	return text
}

// isPlain reports whether text is single-spaced words that no rule would change.
func isPlain(text string) bool {
	for i := range len(text) {
		switch c := text[i]; {
		case 'a' <= c && c <= 'z', 'A' <= c && c <= 'Z', '0' <= c && c <= '9', c == ',':
		case c == ' ' && i > 0 && i < len(text)-1 && text[i-1] != ' ':
		case c == '.' && i == len(text)-1:
		default:
			return false
		}
	}
	return true
}

func firstHeading(blocks []doc.Block) string {
	for _, block := range blocks {
		switch b := block.(type) {
		case *doc.Heading:
			return b.Text.String()
		case *doc.Columns:
			for _, column := range b.Columns {
				if title := firstHeading(column); title != "" {
					return title
				}
			}
		}
	}
	return ""
}
