package website

import (
	"cmp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/text"

	"zinedeck/layout/doc"
)

// anInstruction is what a warning calls a mark that tells a website's generator to do something.
const anInstruction = "an instruction for a website"

// readInstruction takes a paragraph that is only MDX's imports, or MkDocs's "[TOC]".
func (b *Boxes) readInstruction(paragraph ast.BlockNode) bool {
	m, lines := b.marks, paragraph.Source()
	if !m.options.Enabled {
		return false
	}
	start, stop := lines[0].Start, lines[len(lines)-1].Stop
	whole := m.parse.text[start:stop]
	isProse := func(line text.Segment) bool { return !isImport(m.parse.text[line.Start:line.Stop]) }
	switch {
	case !slices.ContainsFunc(lines, isProse):
		m.file.LeaveOut(whole, anInstruction, m.file.At(start))
	case whole == "[TOC]":
		b.addContents(doc.At{Source: m.file.At(start)})
	default:
		return false
	}
	return true
}

// isImport recognises a line by which MDX loads a component.
func isImport(line string) bool {
	line = strings.TrimRight(line, " ;\n")
	return strings.HasPrefix(line, "import ") && strings.Contains(line, " from ") && strings.ContainsAny(line[len(line)-1:], `'"`)
}

func (b *Boxes) addContents(at doc.At) { b.out.Add(&doc.Command{At: at, Kind: doc.ChapterContents}) }

// isContentsMark recognises kramdown's "{:toc}". The node may be nil.
func isContentsMark(node ast.Node) bool {
	line, ok := node.(*attributesLine)
	return ok && slices.Contains(line.bare, "toc")
}

// readContentsList takes the list of one item that kramdown wants above "{:toc}", and replaces.
func (b *Boxes) readContentsList(list *ast.List, at doc.At) bool {
	item := list.FirstChild()
	switch {
	case item.NextSibling() != nil:
		return false
	case isContentsMark(item.LastChild()) && item.ChildCount() <= 2: // its words, and the mark
		b.addContents(at)
		return true
	}
	// A mark below the list adds the contents when it is read.
	return isContentsMark(list.NextSibling()) && item.ChildCount() <= 1
}

// commands are LaTeX's, which pandoc passes on, and GM Binder's.
var commands = map[string]string{
	"newpage": "page", "pagebreak": "page", "pagebreaknum": "page", "clearpage": "page", "columnbreak": "column", "tableofcontents": "contents",
}

// OurCommand returns our name for another program's backslash command, or else the name itself.
func OurCommand(name string) string { return cmp.Or(commands[name], name) }
