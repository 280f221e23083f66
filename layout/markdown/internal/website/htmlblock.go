package website

import (
	"cmp"
	"slices"
	"strconv"

	"zinedeck/layout/doc"
)

var (
	headingElements = namesOf("h1 h2 h3 h4 h5 h6")
	tableParts      = namesOf("tr td th thead tbody tfoot")
)

// readBlockTag acts on the tag of a block element, which parts the paragraph that it stands in.
func (b *Boxes) readBlockTag(e *element, at doc.At) {
	switch {
	case tableParts.has(e.name):
		b.tablePart(e, at)
	case e.closing && headingElements.has(e.name): // as in a browser, any of them ends any other
		if i := b.findBox(headingElements...); i >= 0 {
			b.closeBoxesFrom(i)
		}
	case e.closing:
		b.closeBox(e.name)
	case e.name == "hr":
		b.out.Add(&doc.Rule{At: at})
	case !e.empty:
		b.openElement(e, at)
	}
	if !e.closing {
		b.marks.takeAttributes(e.attributes, at.Source)
	}
	if e.breaksPage() {
		b.out.Add(&doc.Command{At: at, Kind: doc.PageBreak})
	}
}

func (a *attributes) breaksPage() bool {
	value := cmp.Or(a.values["page-break-after"], a.values["page-break-before"], a.values["break-after"], a.values["break-before"])
	return value == "always" || value == "page"
}

func (b *Boxes) openElement(e *element, at doc.At) {
	if callout := b.calloutTitledBy(e); callout != nil {
		b.openText(e.name, at, func(text doc.Text) { callout.Title = text })
		return
	}
	switch e.name {
	case "p", "col", "colgroup":
	case "h1", "h2", "h3", "h4", "h5", "h6":
		level := slices.Index(headingElements, e.name) + 1
		b.openText(e.name, at, func(text doc.Text) { b.out.AddHeading(&doc.Heading{At: at, Level: level, Text: text}) })
	case "table":
		b.openTable(at)
	case "ul", "ol":
		b.openList(e, at)
	case "li":
		b.openItem(e, at)
	case "blockquote":
		b.openBox(box{name: e.name, at: at, end: func(blocks []doc.Block) { b.out.Add(&doc.Quote{At: at, Blocks: blocks}) }})
	case "details", "aside":
		b.openCallout(e.name, &doc.Callout{At: at, Kind: "note", Untitled: true})
	case "dd":
		b.endTerm()
	case "dt":
		b.endTerm()
		b.openLabel(e.name, at)
	case "summary", "caption", "figcaption":
		b.openLabel(e.name, at)
	default:
		if kind := boxKind(e.classes); kind != "" && kind != "highlight" { // that marks code
			b.openCallout(e.name, newCallout(kind, at))
		} else {
			b.openBox(box{name: e.name, at: at})
		}
	}
}

// calloutTitledBy returns the callout whose title an element is, or nil. That is its first content, with a class that says so.
func (b *Boxes) calloutTitledBy(e *element) *doc.Callout {
	if len(b.open) == 0 || b.lastBlock() != nil || !slices.ContainsFunc(e.classes, isTitleClass) {
		return nil
	}
	if callout := b.open[len(b.open)-1].callout; callout != nil && callout.Title == nil {
		return callout
	}
	return nil
}

// endTerm closes a <dt> that was left open.
func (b *Boxes) endTerm() {
	if i := b.findBox("dt"); i >= 0 {
		b.closeBoxesFrom(i)
	}
}

func (b *Boxes) openLabel(name string, at doc.At) {
	b.openText(name, at, func(text doc.Text) { b.addLabel(name, text) })
}

// addLabel gives the text of a <summary> or <figcaption> to what it labels. Other labels are lines in bold.
func (b *Boxes) addLabel(name string, text doc.Text) {
	switch name {
	case "summary":
		if i := b.findBox("details"); i >= 0 && b.open[i].callout.Title == nil {
			b.open[i].callout.Title = text
			return
		}
	case "figcaption":
		if figure, ok := b.lastBlock().(*doc.Figure); ok && figure.Caption == nil {
			figure.Caption = text
			return
		}
	}
	b.out.AddParagraph(text, doc.Bold)
}

func (b *Boxes) openList(e *element, at doc.At) {
	const startBits = 20 // A list starts at no more than about a million.
	list := &doc.List{At: at, Ordered: e.name == "ol", Tight: true}
	if list.Ordered {
		list.Start = 1
		if start, err := strconv.ParseUint(e.values["start"], 10, startBits); err == nil {
			list.Start = int(start)
		}
	}
	b.openBox(box{name: e.name, at: at, list: list, end: func(loose []doc.Block) {
		addToLastItem(list, loose)
		if len(list.Items) > 0 {
			b.out.Add(list)
		}
	}})
}

// addToLastItem places what stands in a list but in none of its items.
func addToLastItem(list *doc.List, loose []doc.Block) {
	if len(loose) == 0 {
		return
	}
	if len(list.Items) == 0 {
		list.Items = []doc.ListItem{{Source: list.Source}}
	}
	last := &list.Items[len(list.Items)-1]
	last.Blocks = append(last.Blocks, loose...)
}

func (b *Boxes) openItem(e *element, at doc.At) {
	i := b.findBox("ul", "ol")
	if i < 0 {
		return
	}
	b.closeBoxesFrom(i + 1)
	list := b.open[i].list
	addToLastItem(list, b.out.Take())
	b.openBox(box{name: "li", at: at, end: func(blocks []doc.Block) {
		list.Items = append(list.Items, doc.ListItem{Source: at.Source, Number: e.values["value"], Blocks: blocks})
	}})
}
