package card

import (
	"path"
	"strings"

	"zinedeck/layout/contrast"
	"zinedeck/layout/diag"
	"zinedeck/layout/frame"
	"zinedeck/layout/picture"
)

// groundPart is a colour or picture behind the whole face, bleed included. It takes no room.
type groundPart struct{ picturePart }

func (p *parser) ground(el *element, spec *elementSpec, at scope) part {
	if at.depth > 1 {
		p.problems.Add(diag.Errorf(codeBadElement, el.source, "a ground lies behind the whole card, so it cannot be inside a row, stack or panel").
			Hintf("to colour one part, give it a fill"))
	}
	return &groundPart{picturePart{name: p.name(spec.Ground, at.key("ground"))}}
}

type groundBody struct {
	element *element
	color   frame.Color
	picture *pictureBody
}

func (g *groundPart) build(b *builder, el *element, s subject) body {
	name := b.asker.fillName(g.name, s)
	ground := &groundBody{element: el}
	switch {
	case name.failed || name.value == "":
		b.sign("")
	case path.Ext(name.value) == "" || strings.HasPrefix(name.value, "#"):
		ground.color = b.namedColor(name, s)
	default:
		ground.picture = g.find(b, el, name, s)
	}
	if ground.picture != nil {
		b.behind = b.artist.averageOf(ground.picture.picture.Picture)
	} else if ground.color.Space != frame.NoColor {
		b.behind = ground.color
	}
	b.face.grounds = append(b.face.grounds, ground)
	return nil
}

// averageOf is how a picture looks from far away, as a card's ground.
func (a *artist) averageOf(art *picture.Picture) frame.Color {
	if _, known := a.averages[art]; !known {
		a.averages[art] = contrast.Average(a.size, []frame.Item{art.Place(a.size.Rect().Cover(art.Size), frame.Meta{})})
	}
	return a.averages[art]
}

func (g *groundBody) paint(f *face, tag *frame.Tag) {
	card := f.size.Rect()
	whole := frame.Rectangle(card.Inset(-f.in.Bleed))
	if g.picture != nil {
		g.picture.cover(f, card.Inset(-max(f.in.Bleed, artBleed)), whole, tag)
	} else if g.color.Space != frame.NoColor {
		f.add(g.element, whole.Filled(g.color))
	}
}
