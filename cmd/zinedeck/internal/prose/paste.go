package prose

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"zinedeck/cmd/zinedeck/internal/lazy"
)

// FromHTML makes blocks of what a word processor or a web page has put on the clipboard: its headings, paragraphs and
// lists, with their bold, italics and links. It returns nil if the plain text would serve as well, as it does for a table.
func FromHTML(text string) []Block {
	root, _ := html.Parse(strings.NewReader(text)) // Only reading can fail, and a string's cannot.
	var p pasting
	p.walk(root, look{Block: Block{Kind: Paragraph}})
	p.endBlock()
	if !p.hasFormatting || p.hasTable {
		return nil
	}
	return p.blocks
}

// look is what the elements round some text make of it.
type look struct {
	Block
	style
	// lists has the kind of item of each list that it is in, the outermost first.
	lists []Kind
}

type style struct {
	isBold, isItalic bool
	address          string
}

type run struct {
	style
	text string
}

type pasting struct {
	blocks []Block
	// open is the block whose runs are being gathered.
	open                    Block
	runs                    []run
	hasFormatting, hasTable bool
}

var (
	boldStyle    = lazy.Pattern(`font-weight: *(bold|[6-9]00)`)
	regularStyle = lazy.Pattern(`font-weight: *(normal|[1-5]00)`)
	italicStyle  = lazy.Pattern(`font-style: *italic`)
	// Word writes each item as a paragraph with its level, which starts with its bullet or number in a span of its own.
	wordItem   = lazy.Pattern(`mso-list: *l\d+ level(\d)`)
	wordMarker = lazy.Pattern(`mso-list: *Ignore`)
	webAddress = lazy.Pattern(`^(https?://|mailto:)`)
)

var headings = []atom.Atom{atom.H1, atom.H2, atom.H3, atom.H4, atom.H5, atom.H6}

func attribute(n *html.Node, name string) string {
	if i := slices.IndexFunc(n.Attr, func(a html.Attribute) bool { return a.Key == name }); i >= 0 {
		return n.Attr[i].Val
	}
	return ""
}

func (p *pasting) walk(n *html.Node, around look) {
	css := attribute(n, "style")
	switch {
	case n.Type == html.TextNode:
		p.add(n.Data, around)
		return
	case n.DataAtom == atom.Head, n.DataAtom == atom.Style, n.DataAtom == atom.Script:
		return
	case n.DataAtom == atom.Br:
		p.runs = append(p.runs, run{text: "\n"})
	case n.DataAtom == atom.Table:
		p.hasTable = true
	case wordMarker().MatchString(css):
		p.takeMarker(n, around)
		return
	}
	inside, isBlock := around.within(n, css)
	if isBlock {
		p.endBlock()
	}
	for child := range n.ChildNodes() {
		p.walk(child, inside)
	}
	if isBlock {
		p.endBlock()
	}
}

// within is the look of an element's contents. It reports whether the element is a block.
func (l look) within(n *html.Node, css string) (_ look, isBlock bool) {
	l.isBold = (l.isBold || n.DataAtom == atom.B || n.DataAtom == atom.Strong || boldStyle().MatchString(css)) && !regularStyle().MatchString(css)
	l.isItalic = l.isItalic || n.DataAtom == atom.I || n.DataAtom == atom.Em || italicStyle().MatchString(css)
	if address := attribute(n, "href"); webAddress().MatchString(address) {
		l.address = strings.NewReplacer(" ", "%20", "(", "%28", ")", "%29").Replace(address)
	}
	switch item := wordItem().FindStringSubmatch(css); {
	case item != nil:
		level, _ := strconv.Atoi(item[1])
		l.Block = Block{Kind: Bullet, Level: level - 1}
	case slices.Contains(headings, n.DataAtom):
		l.Block = Block{Kind: Heading, Level: 1 + slices.Index(headings, n.DataAtom)}
	case n.DataAtom == atom.Ul:
		l.lists = append(slices.Clip(l.lists), Bullet)
	case n.DataAtom == atom.Ol:
		l.lists = append(slices.Clip(l.lists), Number)
	case n.DataAtom == atom.Li && len(l.lists) > 0:
		l.Block = Block{Kind: l.lists[len(l.lists)-1], Level: len(l.lists) - 1}
	default:
		return l, slices.Contains([]atom.Atom{atom.P, atom.Div, atom.Li, atom.Blockquote, atom.Pre, atom.Dt, atom.Dd}, n.DataAtom)
	}
	return l, true
}

// takeMarker tells from Word's own marker whether its item is numbered.
func (p *pasting) takeMarker(marker *html.Node, around look) {
	p.open = around.Block
	for n := range marker.Descendants() {
		if n.Type == html.TextNode && strings.ContainsAny(n.Data, ".)") {
			p.open.Kind = Number
		}
	}
}

var markEscaper = strings.NewReplacer(`\`, `\\`, "*", `\*`, "_", `\_`, "[", `\[`, "{", `\{`, "<", `\<`, "`", "\\`")

func (p *pasting) add(text string, around look) {
	if p.open.Kind == "" {
		p.open = around.Block
	}
	// A heading is bold of itself.
	around.isBold = around.isBold && p.open.Kind != Heading
	text = markEscaper.Replace(strings.Map(asOrdinarySpace, text))
	if last := len(p.runs) - 1; last >= 0 && p.runs[last].style == around.style && p.runs[last].text != "\n" {
		p.runs[last].text += text
	} else {
		p.runs = append(p.runs, run{around.style, text})
	}
}

func asOrdinarySpace(letter rune) rune {
	if unicode.IsSpace(letter) {
		return ' '
	}
	return letter
}

func (p *pasting) endBlock() {
	var words strings.Builder
	for _, r := range p.runs {
		words.WriteString(r.marked())
		p.hasFormatting = p.hasFormatting || r.style != style{} && !isBlank(r.text)
	}
	lines := strings.Split(strings.TrimSpace(words.String()), "\n")
	for i, line := range lines {
		lines[i] = strings.Join(strings.Fields(line), " ")
	}
	p.open.Words = strings.Join(lines, "\n")
	if p.open.Words != "" {
		p.blocks = append(p.blocks, p.open)
		p.hasFormatting = p.hasFormatting || p.open.Kind != Paragraph
	}
	p.open, p.runs = Block{}, nil
}

// marked keeps spaces outside the marks, which would otherwise be printed.
func (r run) marked() string {
	plain := strings.TrimSpace(r.text)
	if plain == "" {
		return r.text
	}
	words := plain
	if r.isItalic {
		words = "*" + words + "*"
	}
	if r.isBold {
		words = "**" + words + "**"
	}
	if r.address != "" {
		words = "[" + strings.ReplaceAll(words, "]", `\]`) + "](" + r.address + ")"
	}
	return strings.Replace(r.text, plain, words, 1)
}
