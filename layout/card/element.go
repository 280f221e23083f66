package card

import (
	"zinedeck/layout/diag"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

// elementSpec is one [[front]] or [[back]] section, or one item of a row, stack or panel.
type elementSpec struct {
	// Exactly one of these says what the element is.
	Text    string        `toml:"text"`
	List    [][]string    `toml:"list"`
	Picture string        `toml:"picture"`
	Write   string        `toml:"write"`
	Boxes   numberSpec    `toml:"boxes"`
	Frame   string        `toml:"frame"`
	Rule    geom.Length   `toml:"rule"`
	Checker int           `toml:"checker"`
	Space   extent        `toml:"space"`
	Ground  string        `toml:"ground"`
	Row     []elementSpec `toml:"row"`
	Stack   []elementSpec `toml:"stack"`
	Panel   []elementSpec `toml:"panel"`

	styleSpec
	Style      string        `toml:"style"`
	Label      string        `toml:"label"`
	LabelStyle string        `toml:"label-style"`
	Lines      numberSpec    `toml:"lines"`
	OneOf      string        `toml:"one-of"`
	Alt        string        `toml:"alt"`
	Crop       bool          `toml:"crop"`
	Clean      bool          `toml:"clean"`
	Width      extent        `toml:"width"`
	Height     extent        `toml:"height"`
	Gap        geom.Length   `toml:"gap"`
	VAlign     string        `toml:"valign"`
	Padding    sides         `toml:"padding"`
	Fill       string        `toml:"fill"`
	Border     string        `toml:"border"`
	Thickness  geom.Length   `toml:"thickness"`
	Dashed     bool          `toml:"dashed"`
	Radius     geom.Length   `toml:"radius"`
	Bleed      bool          `toml:"bleed"`
	UpsideDown bool          `toml:"upside-down"`
	Turn       geom.Turn     `toml:"turn"`
	Over       []elementSpec `toml:"over"`
	At         string        `toml:"at"`
	Shift      shift         `toml:"shift"`
	Repeat     numberSpec    `toml:"repeat"`
	When       string        `toml:"when"`
	Each       string        `toml:"each"`
}

// element is a checked part of a face, the same for every card.
type element struct {
	part   part
	source diag.Span
	style  style
	// role is the element's place in the reading structure, if tagged.
	role   frame.Role
	tagged bool

	width, height extent
	padding       sides
	fill, border  *phrase
	// alt is what a screen reader says for a picture or a field.
	alt               *phrase
	thickness, radius geom.Length
	dashed            bool
	// hasOwnColor says that the colour of its words is written on the part itself, and so covers a note's headings too.
	hasOwnColor bool
	bleeds      bool
	// spin turns it about its centre once it has its place, so the parts around it do not move.
	spin geom.Turn
	// over is the elements that lie on top of this one. Each of those has a position.
	over     []*element
	position *position
	// when and repeat are nil for an element that is once on every card, blank ones included.
	when   *condition
	repeat *number
	// each names a table: the element is repeated for each of its rows.
	each setting
}

// part is what is particular to a kind of element.
type part interface {
	// build fills the part in for one card.
	build(b *builder, el *element, s subject) body
}

// scope is where an element stands in the file, and what the elements around it hand down.
type scope struct {
	path          string
	style         style
	depth         int
	inRow, inEach bool
	// isOver is set for the parts of an "over" themselves, and not for those inside them.
	isOver bool
}

func (at scope) key(name string) string { return at.path + "." + name }

// face makes one stack of a face's elements. It is nil if there are none.
func (p *parser) face(specs []elementSpec, path string, base style) *element {
	if len(specs) == 0 {
		return nil
	}
	root := &element{source: p.keys.At(index(path, 0)), style: base}
	root.part = &stackPart{children: root.adopt(p.children(specs, scope{path: path, style: base}))}
	return root
}

func (p *parser) children(specs []elementSpec, around scope) []*element {
	var children []*element
	for i := range specs {
		at := around
		at.path, at.depth = index(around.path, i), around.depth+1
		if el := p.element(&specs[i], at); el != nil {
			children = append(children, el)
		}
	}
	return children
}

// withinLimits counts one more element, and reports the first that is too many.
func (p *parser) withinLimits(at scope) bool {
	p.elements++
	switch {
	case p.elements == maxElements+1:
		p.problems.Add(diag.Errorf(diag.OverLimit, p.keys.At(at.path), "a card file may have %d parts at most", maxElements))
	case at.depth > maxDepth:
		p.problems.Add(diag.Errorf(diag.OverLimit, p.keys.At(at.path), "rows and stacks may be nested %d deep at most", maxDepth))
	}
	return p.elements <= maxElements && at.depth <= maxDepth
}

func (p *parser) element(spec *elementSpec, at scope) *element {
	if !p.withinLimits(at) {
		return nil
	}
	isOver := at.isOver
	at.isOver = false
	k, found := p.kindOf(at)
	if !found {
		return nil
	}
	if p.keys.Has(at.key("style")) {
		at.style = p.named(at.style, spec.Style, at.key("style"))
	}
	at.style = p.restyle(at.style, spec.styleSpec, at.path)
	el := &element{
		source: p.keys.At(at.key(k.key)), style: at.style, width: spec.Width, height: spec.Height, padding: spec.Padding,
		hasOwnColor: spec.Color != nil,
		thickness:   p.length(spec.Thickness, at.key("thickness"), geom.Pt/2), radius: p.length(spec.Radius, at.key("radius"), 0),
		dashed: spec.Dashed, bleeds: spec.Bleed, spin: spinOf(spec), alt: p.phrase(spec.Alt, at.key("alt")),
	}
	if p.keys.Has(at.key("fill")) {
		el.fill = p.phrase(spec.Fill, at.key("fill"))
	}
	if p.keys.Has(at.key("border")) {
		el.border = p.phrase(spec.Border, at.key("border"))
	}
	if p.keys.Has(at.key("when")) {
		el.when = p.condition(spec.When, at.key("when"), at.inEach || p.keys.Has(at.key("each")))
	}
	if p.keys.Has(at.key("repeat")) {
		el.repeat = new(p.number(spec.Repeat, at.key("repeat"), mostRepeats))
	}
	if p.keys.Has(at.key("each")) {
		if at.inEach {
			p.refuse(at.key("each"), "this part is already repeated by an each around it")
		}
		el.each, at.inEach = p.setting(spec.Each, at.key("each")), true
	}
	if isOnItsSide(spec.Turn) {
		el = p.turned(el, spec.Turn, func() { el.part = k.parse(p, el, spec, at) })
	} else {
		el.part = k.parse(p, el, spec, at)
	}
	at.isOver = isOver
	p.layers(el, spec, at)
	return el
}

// fills makes an extent that the file leaves open take the spare room.
func (e *extent) fills() {
	if e.kind == natural && !e.snug {
		e.kind = filling
	}
}
