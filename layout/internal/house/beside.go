package house

import (
	"zinedeck/layout/geom"
	"zinedeck/layout/internal/strip"
	"zinedeck/layout/typeset"
)

// RoomBeside is where text can run beside something that is drawn in own, at one side of a.
func (p *Pen) RoomBeside(own, a Area) strip.Beside {
	if own.X > a.X {
		return strip.Beside{Right: own.X - a.Body.Size}
	}
	return strip.Beside{Left: own.X + own.Width + a.Body.Size, Right: p.TextBlock.W}
}

// AddBeside adds something of a height, drawn in own at one side of a, for the text that follows to run beside.
func (p *Pen) AddBeside(whole strip.Strip, height geom.Length, own, a Area) {
	room := p.RoomBeside(own, a)
	room.Below = height + a.HalfLine()/2
	other := p.Galley.Beside
	if p.Galley.IsBeside() {
		room = strip.Beside{Left: max(room.Left, other.Left), Right: min(room.Right, other.Right), Below: max(room.Below, other.Below)}
	}
	whole.Backdrop = a.Backdrop
	whole.Reach = room.Below
	whole.Flex.Wants = 0
	whole.Flex.Greedy = false
	p.Galley.Gap(a.HalfLine())
	p.Galley.Add(whole)
	p.Galley.Beside = room
	p.Galley.RefusesSpace = true
}

// indent is the room that a picture takes from the next lines of an area. If too little is left, text moves below it.
func (p *Pen) indent(a Area, leading geom.Length) typeset.Indent {
	beside := p.Galley.Beside
	below := beside.Below - p.Galley.Space - p.Galley.GridSpace
	indent := typeset.Indent{Left: max(beside.Left-a.X, 0), Right: max(a.X+a.Width-beside.Right, 0)}
	if beside.EndsPage {
		// No line may pass the foot of the page.
		below -= below % leading
		if below <= 0 {
			p.Galley.Clear()
		}
	}
	if below <= 0 || indent.Left+indent.Right == 0 {
		return typeset.Indent{}
	}
	const leastEms = 6
	if a.Width-indent.Left-indent.Right < leastEms*a.Body.Size {
		p.Galley.Clear()
		return typeset.Indent{}
	}
	indent.Lines = int((below + leading - 1) / leading)
	return indent
}

// BesidePicture returns the area less the room that a picture beside it takes.
func (p *Pen) BesidePicture(a Area) Area {
	if indent := p.indent(a, a.Body.Leading); indent.Lines > 0 {
		return a.Inset(indent.Left, indent.Right)
	}
	return a
}
