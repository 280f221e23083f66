package collect

import (
	"math"

	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/internal/house"
	"zinedeck/layout/theme"
)

// calloutBox draws the thing that a callout is written on.
type calloutBox struct {
	theme.Callout
	// side, top and bottom are padding; head is the height of the title, or 0.
	side, top, bottom, head geom.Length
	em, corners             geom.Length
	// lean is the turn of a slip, clockwise, as the rise of its edge.
	lean geom.Length
}

func (c *callouts) boxFor(look theme.Callout, a house.Area) calloutBox {
	em := c.Theme.Styles.Body.Size
	box := calloutBox{Callout: look, em: em, corners: c.Theme.Decor.Corners, side: em, top: em * 7 / 10, bottom: em * 7 / 10}
	switch look.Shape {
	case theme.Slip:
		box.bottom = em * 3 / 2
		if c.Theme.Decor.Tilt {
			c.slips++
			box.lean = em * 3 / 10
			if c.slips%2 == 1 {
				box.lean = -box.lean
			}
		}
	case theme.Board:
		box.side = em * 13 / 10
		box.top = em
		box.bottom = em * 12 / 10
	case theme.Stats:
		box.side = em / 2
		box.top = em * 4 / 10
		box.bottom = em * 4 / 10
	case theme.Bar:
		if c.Rules.SlimNotes {
			box.side = em * 8 / 10
			box.top = em / 2
			box.bottom = em / 2
		}
	case theme.Bare:
		box.side, box.top, box.bottom = 0, 0, 0
	case theme.Box, theme.Ruled, theme.Canvas:
	}
	if a.IsNarrow() {
		narrowSide := a.Width / 30
		box.side = min(box.side, narrowSide)
	}
	return box
}

// headGap is the space between a callout's title and its text.
func headGap(look theme.Callout) geom.Length {
	if look.Shape == theme.Slip || look.Shape == theme.Ruled {
		return look.Body.Leading / 2
	}
	return look.Body.Leading / 6
}

func (b calloutBox) plain(r geom.Rect) *frame.Path {
	return &frame.Path{Shape: frame.Rounded(r, b.corners), Fill: frame.Solid(b.Fill), Stroke: frame.Pen(b.Line, geom.Pt/2)}
}

func (b calloutBox) draw(r geom.Rect, content frame.Item) []frame.Item {
	switch b.Shape {
	case theme.Bar:
		bar := geom.Rect{X: r.X, W: min(b.em/4, b.side/2), H: r.H}
		return []frame.Item{frame.Rectangle(r).Filled(b.Fill), frame.Rectangle(bar).Filled(b.Line), content}
	case theme.Stats:
		const thickness = geom.Pt * 8 / 10
		top := geom.Rect{X: r.X, W: r.W, H: thickness}
		foot := geom.Rect{X: r.X, Y: r.H - thickness, W: r.W, H: thickness}
		return []frame.Item{frame.Rectangle(r).Filled(b.Fill), frame.Rectangle(top).Filled(b.Line), frame.Rectangle(foot).Filled(b.Line), content}
	case theme.Slip:
		return b.slip(r, content)
	case theme.Ruled:
		card := b.plain(r)
		if b.head == 0 {
			return []frame.Item{card, content}
		}
		const thin, below = geom.Pt * 4 / 10, 2 * geom.Pt
		y := b.top + b.head + headGap(b.Callout)/4
		return []frame.Item{
			card, frame.Line(r.X, y, r.Right(), y).Stroked(b.Line, geom.Pt),
			frame.Line(r.X, y+below, r.Right(), y+below).Stroked(b.Line, thin), content,
		}
	case theme.Board:
		return append(b.board(r), content)
	case theme.Bare:
		return []frame.Item{content}
	case theme.Canvas:
		return []frame.Item{house.Canvas(r, b.corners, b.Fill, b.Line), content}
	default:
		return []frame.Item{b.plain(r), content}
	}
}

// slip is torn along its foot, and leans without leaving r by more than a point or two.
func (b calloutBox) slip(r geom.Rect, content frame.Item) []frame.Item {
	const pen, dash = geom.Pt * 6 / 10, 2 * geom.Pt
	teeth := max(r.W/b.em, 1)
	depth := b.em * 4 / 10
	var edge frame.Shape
	edge.Move(r.X, r.Y)
	edge.Line(r.Right(), r.Y)
	for i := 2 * teeth; i >= 0; i-- {
		edge.Line(r.X+r.W*i/(2*teeth), r.Bottom()-depth*(i%2))
	}
	edge.Close()
	outline := frame.Pen(b.Line, pen)
	outline.Join = frame.RoundJoin
	items := []frame.Item{&frame.Path{Shape: edge, Fill: frame.Solid(b.Fill), Stroke: outline}}
	if b.head > 0 {
		y := b.top + b.head + headGap(b.Callout)/3
		perforation := frame.Line(r.X+b.side, y, r.Right()-b.side, y).Stroked(b.Line, pen)
		perforation.Stroke.Dashes = []geom.Length{dash, dash}
		items = append(items, perforation)
	}
	degrees := math.Atan(b.lean.In(max(r.W, r.H))) * 180 / math.Pi
	return []frame.Item{&frame.Group{Transform: geom.Rotate(degrees, r.Center()), Items: append(items, content)}}
}

// board is a slate in a frame, with a stick of chalk on its ledge.
func (b calloutBox) board(r geom.Rect) []frame.Item {
	rim := min(b.em*4/10, b.side/2)
	chalk := geom.Rect{X: r.Right() - 2*b.side - 2*b.em, Y: r.Bottom() - rim - b.em/4, W: b.em * 3 / 2, H: b.em / 4}
	items := []frame.Item{frame.Rounded(r, b.corners).Filled(b.Line), frame.Rounded(r.Inset(rim), b.corners/3).Filled(b.Fill)}
	if chalk.X > r.X+rim {
		items = append(items, frame.Rounded(chalk, b.em/10).Filled(frame.White()))
	}
	return items
}

// piece draws the box behind one column's share of a divided callout. It neither leans nor rules off a title.
func (b calloutBox) piece(r geom.Rect) frame.Item {
	b.head, b.lean = 0, 0
	return frame.Move(0, r.Y, b.draw(geom.Rect{X: r.X, W: r.W, H: r.H}, frame.Move(0, 0))...)
}

// dividesWell reports whether the box is a plain ground for text, and no picture of a thing such as a ticket.
func (b calloutBox) dividesWell() bool {
	return b.Shape == theme.Bar || b.Shape == theme.Box || b.Shape == theme.Bare
}
