package svg

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

// label is the HTML in a <foreignObject>, as draw.io and Mermaid write their text: styled lines in one box.
// The plain <text> that draw.io offers in its place is cut short, so it would lose words.
type label struct {
	budget  *budget
	sheet   *styleSheet
	reader  *letterReader
	letters []letter
	// ground is the colour behind the whole label, if any.
	ground tint
}

// htmlStyles is what elements mean, for those that a label may hold.
var htmlStyles = map[string]string{
	"b": "font-weight:bold", "strong": "font-weight:bold", "th": "font-weight:bold", "i": "font-style:italic", "em": "font-style:italic",
	"u": "text-decoration:underline", "s": "text-decoration:line-through", "strike": "text-decoration:line-through",
	"sub": "font-size:smaller;vertical-align:sub", "sup": "font-size:smaller;vertical-align:super", "small": "font-size:smaller",
	"code": "font-family:monospace", "pre": "display:block;font-family:monospace", "center": "display:block;text-align:center",
	"h1": "display:block;font-weight:bold;font-size:2em", "h2": "display:block;font-weight:bold;font-size:1.5em",
	"h3": "display:block;font-weight:bold;font-size:1.17em", "h4": "display:block;font-weight:bold",
	"h5": "display:block;font-weight:bold", "h6": "display:block;font-weight:bold",
	"div": "display:block", "p": "display:block", "body": "display:block", "blockquote": "display:block", "hr": "display:block",
	"ul": "display:block", "ol": "display:block", "li": "display:block", "table": "display:block", "tr": "display:block",
	"span": "", "font": "", "a": "", "br": "", "tbody": "", "thead": "", "td": "",
}

func htmlName(n *node) string { return n.name[strings.IndexByte(n.name, ':')+1:] }

// unknownElementIn returns the first element in a <foreignObject> that a label cannot hold, or nil.
func unknownElementIn(n *node) *node {
	for child := n.first; child != nil; child = child.next {
		if _, isKnown := htmlStyles[htmlName(child)]; !isKnown && child.name != textNode && child.name != "style" {
			return child
		}
		if unknown := unknownElementIn(child); unknown != nil {
			return unknown
		}
	}
	return nil
}

func (p *textPainter) drawLabel(items []frame.Item, n *node, at *context) []frame.Item {
	if unknown := unknownElementIn(n); unknown != nil {
		p.report.unsupported(unknown, "keep to plain and styled text in it, "+asPNG, "zinedeck cannot draw the <%s> in this <foreignObject>", unknown.name)
		return items
	}
	l := label{budget: p.budget, sheet: p.sheet, reader: p.letters}
	whole := &span{node: n, context: *at}
	whole.fill, whole.stroke, whole.fillOpacity = ink{isCurrent: true}, ink{}, 1
	whole.typography = whole.with("white-space", "normal", whole.typography).with("dominant-baseline", "auto", nil)
	l.read(whole)

	lines, box := p.placeLabel(n, l.letters, at)
	if l.ground.opacity > 0 && sizeOf(lines).W > 0 {
		behind := whole.context
		behind.fill, behind.markers = ink{tint: l.ground}, [3]*node{}
		items = p.painter.paintShape(items, n, frame.Rectangle(box), &behind, &effects{})
	}
	return p.drawRuns(items, stacked(lines, box))
}

// placeLabel wraps a label's letters, and returns the lines and the box that they fill, as the style of its outermost element says.
func (p *textPainter) placeLabel(n *node, letters []letter, at *context) ([]line, geom.Rect) {
	outer := n.first
	for outer != nil && (outer.name == textNode || outer.name == "style") {
		outer = outer.next
	}
	stated := func(name string) string {
		if outer == nil {
			return ""
		}
		return lastValue(p.sheet.cascade(outer), name)
	}
	length := func(name string) geom.Length {
		written := stated(name)
		if strings.Contains(written, "%") { // It would be taken for a share of the type size.
			return 0
		}
		value, _ := at.measure(written)
		return value
	}
	box := p.attributes.box(n, at.viewport, "0", "0")
	box = geom.Rect{X: box.X + length("margin-left"), Y: box.Y + length("padding-top"), W: cmp.Or(length("width"), box.W), H: cmp.Or(length("height"), box.H)}
	lines := p.setter.wrapped(letters, box.W)
	size := sizeOf(lines)
	if stated("display") == "flex" {
		box.X, box.W = box.X+(box.W-size.W).Scale(shareBefore(stated("justify-content"))), size.W
		box.Y += (box.H - size.H).Scale(shareBefore(stated("align-items")))
	}
	if stated("display") == "table" && outer.first != nil && lastValue(p.sheet.cascade(outer.first), "vertical-align") == "middle" {
		box.Y += (box.H - size.H) / 2
	}
	box.H = size.H
	return lines, box
}

func lastValue(declared []property, name string) string {
	for _, p := range slices.Backward(declared) {
		if p.name == name {
			return p.value
		}
	}
	return ""
}

// read adds the letters inside an element.
func (l *label) read(in *span) {
	count := 0
	for child := in.node.first; child != nil && l.budget.spend(child, cost{steps: 200}); child = child.next {
		if child.name == textNode {
			l.letters = l.reader.appendWords(l.letters, child.text, in)
			continue
		}
		inner, display := l.styled(in, child)
		if display == "none" || child.name == "style" {
			continue
		}
		l.endLineIf(display == "block", inner)
		switch htmlName(child) {
		case "br":
			l.letters = append(l.letters, letter{rune: '\n', span: inner})
		case "td", "th":
			l.letters = l.reader.appendWords(l.letters, " ", inner)
		case "li":
			mark := "• "
			count++
			if htmlName(in.node) == "ol" {
				mark = strconv.Itoa(count) + ". "
			}
			l.letters = l.reader.appendWords(l.letters, mark, inner)
		}
		l.read(inner)
		l.endLineIf(display == "block", inner)
	}
}

func (l *label) endLineIf(isBlock bool, in *span) {
	if isBlock && len(l.letters) > 0 && l.letters[len(l.letters)-1].rune != '\n' {
		l.letters = append(l.letters, letter{rune: '\n', span: in})
	}
}

// styled gives an HTML element its look. It passes over what it does not know, as a browser does.
func (l *label) styled(outer *span, n *node) (inner *span, display string) {
	declared := appendDeclarations(nil, htmlStyles[htmlName(n)])
	declared = append(declared, property{"color", n.attr("color")}, property{"font-family", n.attr("face")}, property{"text-align", n.attr("align")})
	if step, err := strconv.Atoi(n.attr("size")); err == nil && step > 0 && step < len(namedSizes) {
		declared = append(declared, property{"font-size", namedSizes[step].name})
	}
	declared = append(declared, l.sheet.cascade(n)...)
	own := *outer
	own.node = n
	for _, p := range declared {
		value := l.sheet.resolved(n, p.value)
		switch color, isColor := readColor(value); {
		case value == "" || value == "inherit":
		case isTypographic(p.name):
			own.typography = own.with(p.name, value, outer.typography)
		case p.name == "color" && isColor:
			own.color = color
		case p.name == "background-color" && isColor && len(l.letters) == 0 && n.next == nil:
			l.ground = color
		case p.name == "vertical-align":
			own.raise(value, outer.typography)
		}
	}
	return &own, lastValue(declared, "display")
}
