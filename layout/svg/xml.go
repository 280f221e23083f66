package svg

import (
	"slices"
	"strings"

	"zinedeck/layout/diag"
	"zinedeck/layout/frame"
)

// node is an element. Its strings are slices of the file's text.
type node struct {
	// name has no prefix if the element is SVG's own, and keeps its prefix if not.
	name                string
	attrs               []property
	text                string
	parent, first, next *node
	// offset is where the element starts in the text, in bytes.
	offset int

	// declared is what style sheets and the style attribute say, weakest first.
	declared []property
	// shape is a <path>'s outline, kept for reuse.
	shape                              frame.Shape
	cascaded, outlined, busy, reported bool
}

// property is an attribute or a style declaration.
type property struct{ name, value string }

func (n *node) attr(name string) string {
	for _, attr := range n.attrs {
		if attr.name == name {
			return attr.value
		}
	}
	return ""
}

func (n *node) setAttr(name, value string) {
	n.attrs = slices.DeleteFunc(n.attrs, func(attr property) bool { return attr.name == name })
	n.attrs = append(n.attrs, property{name, value})
}

// document is a file's tree, and the elements that are needed out of their turn.
type document struct {
	root   *node
	ids    map[string]*node
	sheets []*node
}

// maxAttributes keeps the search through one element's attributes short.
const maxAttributes = 256

// xmlReader reads as much XML as drawings use. encoding/xml takes longer over a
// zine's drawings than the whole build may, and does not know Illustrator's entities.
type xmlReader struct {
	report *reporter
	text   string
	document
	entities
	at int
	// open holds the elements not yet closed, outermost first.
	open      []openElement
	svgPrefix string
	count     int
	// nodes and attrs are handed out from blocks, to save allocations.
	nodes []node
	attrs []property
}

type openElement struct {
	node, last *node
	// tag is the name as written.
	tag  string
	text []byte
	// inText is set where the characters between elements are drawn.
	inText bool
}

// readXML returns a document with no root after reporting why there is none.
func readXML(text string, report *reporter) document {
	r := &xmlReader{report: report, text: text, open: make([]openElement, 0, 8)}
	for len(report.problems) == 0 && (r.root == nil || len(r.open) > 0) {
		skip := strings.IndexByte(r.text[r.at:], '<')
		if skip < 0 {
			r.cutShort()
			break
		}
		r.addText(r.text[r.at:r.at+skip], true)
		r.at += skip
		switch rest := r.text[r.at:]; {
		case strings.HasPrefix(rest, "<!--"):
			r.through("<!--", "-->")
		case strings.HasPrefix(rest, "<![CDATA["):
			r.addText(r.through("<![CDATA[", "]]>"), false)
		case strings.HasPrefix(rest, "<?xml-stylesheet"):
			r.sheetLink()
		case strings.HasPrefix(rest, "<?"):
			r.through("<?", "?>")
		case strings.HasPrefix(rest, "<!"):
			r.declaration()
		case strings.HasPrefix(rest, "</"):
			r.endTag()
		default:
			r.startTag()
		}
	}
	if len(report.problems) > 0 {
		return document{}
	}
	return r.document
}

func (r *xmlReader) here() *node { return &node{offset: r.at} }

func (r *xmlReader) sheetLink() {
	link := r.here()
	_, address, _ := strings.Cut(r.through("<?", "?>"), "href=")
	address, _, _ = strings.Cut(address, " ")
	r.report.unreadSheet(link, unquoted(address))
}

func (r *xmlReader) cutShort() {
	r.report.add(codeBroken, &node{offset: len(strings.TrimRight(r.text, " \t\r\n"))},
		"it may not have finished downloading or syncing: copy or save it again", "this SVG file is cut short")
	r.at, r.report.stopped = len(r.text), true
}

// through moves past a construct and returns what stands between its two ends.
func (r *xmlReader) through(start, end string) string {
	inside, _, found := strings.Cut(r.text[r.at+len(start):], end)
	if !found {
		r.cutShort()
		return ""
	}
	r.at += len(start) + len(inside) + len(end)
	return inside
}

func (r *xmlReader) addText(text string, escaped bool) {
	if len(r.open) == 0 {
		return
	}
	top := &r.open[len(r.open)-1]
	isKept := top.node.name == "title" || top.node.name == "desc" || top.node.name == "style"
	if text == "" || !isKept && !top.inText {
		return
	}
	if escaped {
		text = r.unescape(text)
	}
	if isKept {
		top.text = append(top.text, text...)
	} else {
		r.attach(&node{name: textNode, text: text, offset: r.at})
	}
}

func isSpace(c byte) bool { return c == ' ' || c == '\n' || c == '\t' || c == '\r' }

func (r *xmlReader) skipSpace() {
	for r.at < len(r.text) && isSpace(r.text[r.at]) {
		r.at++
	}
}

func (r *xmlReader) name() string {
	start := r.at
	for ; r.at < len(r.text); r.at++ {
		if c := r.text[r.at]; c <= ' ' || c == '=' || c == '/' || c == '>' || c == '<' || c == '"' || c == '\'' {
			break
		}
	}
	return r.text[start:r.at]
}

// quoted reads a value in either kind of quotation marks, if one comes next.
func (r *xmlReader) quoted() (value string, ok bool) {
	r.skipSpace()
	if r.at >= len(r.text) || r.text[r.at] != '"' && r.text[r.at] != '\'' {
		return "", false
	}
	mark := r.text[r.at : r.at+1]
	return r.through(mark, mark), true
}

func (r *xmlReader) startTag() {
	if len(r.nodes) == 0 {
		r.nodes = make([]node, 32)
	}
	n := &r.nodes[0]
	r.nodes, n.offset = r.nodes[1:], r.at
	r.at++
	tag := r.name()
	n.name = tag
	if !r.attributes(n) {
		return
	}
	if r.svgPrefix != "" {
		n.name = strings.TrimPrefix(tag, r.svgPrefix)
	}
	r.attach(n)
	if strings.HasPrefix(r.text[r.at:], "/>") {
		r.at += 2
		return
	}
	r.at++
	inText := n.name == "text" || n.name == "flowRoot" || n.name == "foreignObject" || len(r.open) > 0 && r.open[len(r.open)-1].inText
	r.open = append(r.open, openElement{node: n, tag: tag, inText: inText})
}

// attributes reads up to the tag's closing bracket, and reports whether it got there.
func (r *xmlReader) attributes(n *node) bool {
	if cap(r.attrs) < 12 {
		r.attrs = make([]property, 0, 128)
	}
	for !r.report.stopped {
		r.skipSpace()
		if rest := r.text[r.at:]; n.name != "" && (strings.HasPrefix(rest, ">") || strings.HasPrefix(rest, "/>")) {
			n.attrs, r.attrs = r.attrs[:len(r.attrs):len(r.attrs)], r.attrs[len(r.attrs):]
			return true
		}
		name := r.name()
		r.skipSpace()
		value, ok := "", name != "" && strings.HasPrefix(r.text[r.at:], "=")
		if ok {
			r.at++
			value, ok = r.quoted()
		}
		switch {
		case !ok && !strings.Contains(r.text[r.at:], ">"):
			r.cutShort()
		case !ok:
			r.report.broken(r.here(), "the tag %s is not written properly here: an attribute looks like name=\"value\"", quote("<"+n.name))
			return false
		case len(r.attrs) == maxAttributes:
			r.report.overLimit(n, "one element has more than the limit of %d attributes", maxAttributes)
		default:
			r.addAttribute(n, name, r.unescape(value))
		}
	}
	return false
}

func (r *xmlReader) addAttribute(n *node, name, value string) {
	switch {
	case name == "id":
		if r.ids == nil {
			r.ids = map[string]*node{}
		}
		if r.ids[value] == nil {
			r.ids[value] = n
		}
	case strings.HasSuffix(name, ":href"):
		name = "href"
	case value == "http://www.w3.org/2000/svg" && strings.HasPrefix(name, "xmlns:"):
		r.svgPrefix = name[len("xmlns:"):] + ":"
	}
	r.attrs = append(r.attrs, property{name, value})
}

func (r *xmlReader) attach(n *node) {
	r.count++
	switch {
	case len(r.open) >= maxDepth:
		r.report.overLimit(n, "this drawing's groups nest deeper than the limit of %d levels", maxDepth)
	case r.count > maxElements:
		r.report.overLimit(n, "this drawing has more than the limit of %d elements", maxElements)
	case len(r.open) == 0:
		r.root = n
	default:
		top := &r.open[len(r.open)-1]
		n.parent = top.node
		if top.last == nil {
			top.node.first = n
		} else {
			top.last.next = n
		}
		top.last = n
		if n.name == "style" {
			r.sheets = append(r.sheets, n)
		}
	}
}

func (r *xmlReader) endTag() {
	start := r.at
	tag := strings.TrimSpace(r.through("</", ">"))
	if len(r.open) == 0 {
		r.report.broken(&node{offset: start}, "%s closes nothing", quote("</"+tag+">"))
		return
	}
	top := r.open[len(r.open)-1]
	if tag != top.tag {
		r.report.broken(&node{offset: start}, "%s comes before the <%s> on %s is closed", quote("</"+tag+">"), top.tag, diag.Line(r.report.span(top.node)))
	}
	top.node.text, r.open = string(top.text), r.open[:len(r.open)-1]
}
