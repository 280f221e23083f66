package markdown

import (
	"cmp"
	"strings"
	"unicode"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/text"
	"github.com/yuin/goldmark/v2/util"

	"zinedeck/layout/doc"
	"zinedeck/layout/markdown/internal/parsing"
	"zinedeck/layout/markdown/internal/website"
	"zinedeck/layout/source"
)

// piece is an inline on its way into a doc.Text.
type piece struct {
	doc.Inline
	// literal text was escaped, or is code or an address: its marks stay as they are.
	literal bool
	// endsLine is set on the space or break that stands for the end of a source line.
	endsLine bool
	// block is the figure or embed that the piece becomes where it can leave its paragraph.
	block doc.Block
	// boundary is set, and nothing else, on a website's mark that parts a paragraph.
	boundary *website.Boundary
	// id is set, and nothing else, on the "^id" that ends a block.
	id string
}

// flattener turns a tree of inline nodes into a run of pieces.
type flattener struct {
	*converter
	out []piece
	// style and link come from the nodes around the current one; scopes from tags and brackets, which need not nest with them.
	style  doc.Style
	link   *doc.Link
	scopes []scope
	levels int
	// lineStart is set until a source line has given a piece.
	lineStart bool
	// parted is set if a website's boundaries may part the text.
	parted bool
}

// pieces flattens the inline children of a node.
func (c *converter) pieces(parent ast.Node, parted bool) []piece {
	f := flattener{converter: c, lineStart: parent.Kind() == ast.KindParagraph && !c.input.inlineOnly, parted: parted}
	f.children(parent)
	for len(f.scopes) > 0 {
		f.closeScope(f.scopes[len(f.scopes)-1].name)
	}
	c.skipTo = 0
	return f.out
}

// inlineText converts the inline children of a node, which may be nil.
func (c *converter) inlineText(parent ast.Node) doc.Text {
	if parent == nil {
		return nil
	}
	return c.finishText(c.pieces(parent, false))
}

func (f *flattener) children(parent ast.Node) {
	src := util.StringToReadOnlyBytes(f.input.text)
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		switch n := node.(type) {
		case *ast.Text:
			node = f.textRun(n)
		case *ast.Emphasis:
			f.styled(n, doc.Italic)
		case *ast.Strong:
			f.styled(n, doc.Bold)
		case *styleSpan:
			f.styled(n, n.style)
		case *ast.CodeSpan:
			f.code(n, src)
		case *ast.Link:
			f.markdownLink(n, src)
		case *ast.AutoLink:
			f.autolink(n, src)
		case *address:
			f.addAddress(n.typed, n.url, n.Pos())
		case *ast.Image:
			f.image(n, src)
		case *wikilink:
			f.wikilink(n)
		case *noteMark:
			f.noteMark(n)
		case *bracket:
			f.bracket(n)
		case *lookup:
			f.addLookup(n.inside, n.Pos())
		case *blockID:
			f.out = append(f.out, piece{id: n.id})
		default:
			f.website.ReadInline(n, websiteLine{f})
		}
	}
}

func (f *flattener) styled(n ast.Node, style doc.Style) {
	if f.levels == parsing.MaxNesting {
		f.problems.Add(parsing.TooDeep(f.input.at(n.Pos())))
		return
	}
	outer := f.style
	f.style |= style
	f.levels++
	f.children(n)
	f.levels--
	f.style = outer
}

// add appends a piece that starts at offset, in the current style and link.
func (f *flattener) add(p piece, offset int) {
	p.Source, p.Style = f.input.at(offset), p.Style|f.style
	for i := len(f.scopes) - 1; i >= 0; i-- {
		p.Style |= f.scopes[i].style
		if p.Link == nil {
			p.Link = f.scopes[i].link
		}
		p.Color = cmp.Or(p.Color, f.scopes[i].color)
		if classes := f.scopes[i].classes; classes != nil {
			p.Classes = strings.TrimSpace(strings.Join(classes, " ") + " " + p.Classes)
		}
		p.Index = cmp.Or(p.Index, f.scopes[i].index)
		if p.Quotes == nil {
			p.Quotes = f.scopes[i].quotes
		}
	}
	if p.Link == nil {
		p.Link = f.link
	}
	f.out = append(f.out, p)
	f.lineStart = p.endsLine && !f.input.inlineOnly
}

func (f *flattener) addWords(words string, offset int, literal bool) {
	if words != "" {
		f.add(piece{Inline: doc.Inline{Text: words}, literal: literal}, offset)
	}
}

func (f *flattener) addBreak(offset int) {
	f.add(piece{Inline: doc.Inline{Kind: doc.LineBreak}}, offset)
}

// textRun adds a text node together with those that adjoin it, and returns the last of them.
func (f *flattener) textRun(n *ast.Text) ast.Node {
	start := n.Value.Index().Start
	for !n.SoftLineBreak() && !n.HardLineBreak() {
		next, ok := n.NextSibling().(*ast.Text)
		if !ok || next.Value.Index().Start != n.Value.Index().Stop {
			break
		}
		n = next
	}
	stop := n.Value.Index().Stop
	for start = max(start, f.skipTo); start < stop; {
		seam := f.input.nextSeam(start, stop)
		f.words(start, seam)
		start = seam
	}
	if n.HardLineBreak() {
		f.add(piece{Inline: doc.Inline{Kind: doc.LineBreak}, endsLine: true}, stop)
	} else if n.SoftLineBreak() {
		f.add(piece{Inline: doc.Inline{Text: " "}, endsLine: true}, stop)
	}
	return n
}

// words adds a range of plain text, with its escapes and entities undone.
func (f *flattener) words(start, stop int) {
	const separator = string(source.LineSeparator)
	src := f.input.text[:stop]
	for i := start; i < stop; {
		var meaning string
		length := 0
		switch c := src[i]; {
		case c == '\\' && i+1 < stop && util.IsPunct(src[i+1]):
			meaning, length = src[i+1:i+2], 2
			if meaning == "[" || meaning == `\` {
				f.slips.checkEscape(i, f.lineStart && i == start)
			}
		case c == '\\' && i > 0 || c == '\\' && f.lineStart:
			f.slips.checkCommand(i, f.lineStart && i == start)
		case !f.options.Verbatim && website.MayStartMark(c, i == start):
			f.website.CheckUnread(i, f.lineStart && i == start)
		case c == '&':
			meaning, length = entity(src[i:])
		case c == separator[0] && strings.HasPrefix(src[i:], separator):
			meaning, length = separator, len(separator)
		}
		if length == 0 {
			i++
			continue
		}
		f.addWords(src[start:i], start, false)
		if meaning == separator {
			f.addBreak(i)
		} else {
			f.addWords(meaning, i, true)
		}
		i += length
		start = i
	}
	f.addWords(src[start:stop], start, false)
}

// entity decodes the "&name;" or "&#8212;" at the start of src. The length is 0 if there is none.
func entity(src string) (meaning string, length int) {
	const longest = 34
	length = strings.IndexByte(src[:min(len(src), longest)], ';') + 1
	if length == 0 || strings.ContainsAny(src[1:length], `&\ `) {
		return "", 0
	}
	if meaning = string(text.NewDecoder().Decode([]byte(src[:length]))); meaning == src[:length] || meaning == "\ufffd" {
		return "", 0
	}
	if strings.ContainsFunc(meaning, unicode.IsControl) {
		meaning = " "
	}
	return meaning, length
}

func (f *flattener) code(n *ast.CodeSpan, src []byte) {
	words := strings.ReplaceAll(strings.ReplaceAll(n.Value.Value(src), "\n", " "), string(source.LineSeparator), " ")
	start := n.Value.Index().Start
	if rest := strings.TrimLeft(f.input.text[start:], " \t\u2028"); strings.HasPrefix(rest, "\n") { // the code starts on the next line
		words, start = strings.TrimLeft(words, " \t"), len(f.input.text)-len(strings.TrimLeft(rest, "\n> \t"))
	}
	if f.inCell {
		words = strings.ReplaceAll(words, `\|`, "|")
	}
	f.add(piece{Inline: doc.Inline{Text: words, Style: doc.Code}, literal: true}, start)
}
