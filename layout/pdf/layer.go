package pdf

import (
	"strings"

	"zinedeck/layout/frame"
	"zinedeck/layout/names"
)

// layer draws a group's items as a transparency group, so that they hide each other before
// they fade or blend together. It must follow a save.
func (c *canvas) layer(g *frame.Group, at place) {
	box := at.box(extent(g.Items))
	drawn := c.formOf(g.Items, at, c.page, box, "/Group<</S/Transparency/I true>>")
	if g.Mask != nil {
		// A mask is no part of the reading order.
		unmarked := at
		unmarked.sealed = true
		mask := c.formOf(g.Mask.Items, unmarked, nil, box, "/Group<</S/Transparency/I true/CS"+c.w.Press.maskSpace().name()+">>")
		c.setState(graphicsState{mask: mask, maskByAlpha: g.Mask.ByAlpha})
	}
	if g.Blend != frame.Normal {
		c.setState(graphicsState{blend: g.Blend})
	}
	c.setAlpha(g.Transparency, g.Transparency)
	c.forms, c.transparent = append(c.forms, drawn), true
	c.out = c.out.name("T", len(c.forms)-1).raw("Do\n")
}

func (c *canvas) formOf(items []frame.Item, at place, p *page, box []float64, entries string) *form {
	inner := newCanvas(c.w, p)
	inner.list(items, at)
	drawn, err := inner.close()
	c.fail(err)
	return &form{content: drawn, box: box, entries: entries}
}

// blendName turns CSS's "color-dodge" into "/ColorDodge".
func blendName(mode frame.Blend) string {
	name := "/"
	for word := range strings.SplitSeq(mode.String(), "-") {
		name += names.Capitalised(word)
	}
	return name
}
