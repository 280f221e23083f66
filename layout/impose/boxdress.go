package impose

import (
	"cmp"

	"zinedeck/layout/contrast"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/theme"
	"zinedeck/layout/typeset"
)

// boxDress letters a box in the theme's colours, and shows its cards.
type boxDress struct {
	letterer
	set    *frame.CardSet
	lowInk bool
}

func (d boxDress) dress(n net) []frame.Item {
	ground, _ := d.Setter.Theme.Color("deep") // every theme has the role
	if d.lowInk {
		ground = frame.White()
	}
	ink := contrast.Inks{Dark: frame.Black(), Light: frame.White()}.OnBand(ground)
	const titleSize, nameSize, mostFanned = 24, 9, 3
	display := d.style(titleSize, regular)
	display.Family, _ = d.Setter.Theme.Family("display")
	plain := d.style(nameSize, bold)
	display.Color, plain.Color, plain.Caps, plain.Tracking = ink, ink, theme.UpperCaps, 0.08
	title, name := cmp.Or(d.Title, d.set.Title, d.set.Name), cmp.Or(d.set.Title, d.set.Name)
	count := cardsIn(d.words(), len(d.set.Cards))

	painted := n.painted()
	items := []frame.Item{&frame.Path{Shape: painted, Fill: frame.Solid(ground), Stroke: frame.Stroke{Paint: frame.Solid(ground), Width: 2 * boxBleed, Join: frame.RoundJoin}}}
	front, back := n.front(), n.back()
	for _, panel := range []geom.Rect{front, back} {
		room := panel.W * 84 / 100
		titleY, nameY := panel.Y+panel.H*24/100, panel.Y+panel.H*93/100
		largestTitle, largestName := panel.H/10, panel.H/26
		items = append(items,
			centerAt(d.within(title, display, room, largestTitle), panel.Center().X, titleY),
			centerAt(d.within(name+" · "+count, plain, room, largestName), panel.Center().X, nameY))
	}
	faces := []*frame.Page{}
	fanned := min(len(d.set.Cards), mostFanned)
	for i := range fanned {
		faces = append(faces, d.set.Cards[i*len(d.set.Cards)/fanned].Front)
	}
	items = append(items, cardFan(faces, front), cardFan([]*frame.Page{cmp.Or(d.set.Cards[0].Back, faces[0])}, back))
	// The sides read downward, as spines do.
	for _, side := range n.sides() {
		length, largest := side.H*8/10, side.W*45/100
		group := centerAt(d.within(title, display, length, largest), 0, min(display.Size, largest)/4)
		group.Transform = group.Transform.Then(geom.Matrix{B: 1, C: -1, X: side.Center().X, Y: side.Center().Y})
		items = append(items, group)
	}
	// The lid folds over from the back, so it is upside down here to be read from the front.
	lid := n.lid()
	label := centerAt(d.within(name, plain, lid.W*84/100, lid.H/2), 0, min(plain.Size, lid.H/2)/3)
	label.Transform = label.Transform.Then(geom.Matrix{A: -1, D: -1, X: lid.Center().X, Y: lid.Center().Y})
	glue := d.style(legendSize, regular)
	for _, tab := range n.glued() {
		items = append(items, centerAt(d.fitted(d.words().Sheet.Glue.Text, glue, tab.W*8/10), tab.Center().X, tab.Center().Y+legendRise/2))
	}
	return append(items, label)
}

// within sets a line in type no larger than size, and smaller if that is what fits the width.
func (d boxDress) within(words string, style typeset.Style, width, size geom.Length) typeset.Line {
	style.Size = min(style.Size, size)
	if line := d.label(words, style); line.Width > width {
		style.Size = max(style.Size.Scale(0.99*width.In(line.Width)), min(style.Size, legendSize*geom.Pt))
	}
	return d.fitted(words, style, width)
}

// cardFan fans cards out in the middle of a panel.
func cardFan(faces []*frame.Page, panel geom.Rect) frame.Item {
	card := geom.Rect{X: panel.X + panel.W*23/100, Y: panel.Y + panel.H*33/100, W: panel.W * 54 / 100, H: panel.H / 2}.Fit(faces[0].Size)
	pivot := geom.Point{X: card.Center().X, Y: card.Y + card.H*3/2}
	fan := frame.Move(0, 0)
	for i, face := range faces {
		scale, outline := card.W.In(face.Size.W), frame.Rounded(face.Size.Rect(), geom.Inch/8)
		items, _ := inkOnly(face.Items)
		at := geom.Scale(scale, scale).Then(geom.Translate(card.X, card.Y)).Then(geom.Rotate(8*(float64(i)-float64(len(faces)-1)/2), pivot))
		fan.Items = append(fan.Items, &frame.Group{Transform: at, Items: []frame.Item{
			outline.Filled(frame.White()), &frame.Group{Transform: geom.Identity(), Clip: outline, Items: items}, outline.Stroked(frame.Gray(150), geom.Pt),
		}})
	}
	return fan
}
