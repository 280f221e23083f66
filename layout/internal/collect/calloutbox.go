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
	case theme.Box, theme.Ruled, theme.Canvas:
	}
	if a.IsNarrow() {
		box.side = min(box.side, a.Width/30)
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

func (c calloutBox) plain(r geom.Rect) *frame.Path {
	return &frame.Path{Shape: frame.Rounded(r, c.corners), Fill: frame.Solid(c.Fill), Stroke: frame.Pen(c.Line, geom.Pt/2)}
}

func (c calloutBox) draw(r geom.Rect, content frame.Item) []frame.Item {
	switch c.Shape {
	case theme.Bar:
		bar := geom.Rect{X: r.X, W: min(c.em/4, c.side/2), H: r.H}
		return []frame.Item{frame.Rectangle(r).Filled(c.Fill), frame.Rectangle(bar).Filled(c.Line), content}
	case theme.Stats:
		const thickness = geom.Pt * 8 / 10
		top := geom.Rect{X: r.X, W: r.W, H: thickness}
		foot := geom.Rect{X: r.X, Y: r.H - thickness, W: r.W, H: thickness}
		return []frame.Item{frame.Rectangle(r).Filled(c.Fill), frame.Rectangle(top).Filled(c.Line), frame.Rectangle(foot).Filled(c.Line), content}
	case theme.Slip:
		return c.slip(r, content)
	case theme.Ruled:
		card := c.plain(r)
		if c.head == 0 {
			return []frame.Item{card, content}
		}
		y := c.top + c.head + headGap(c.Callout)/4
		return []frame.Item{
			card, frame.Line(r.X, y, r.Right(), y).Stroked(c.Line, geom.Pt),
			frame.Line(r.X, y+2*geom.Pt, r.Right(), y+2*geom.Pt).Stroked(c.Line, geom.Pt*4/10), content,
		}
	case theme.Board:
		return append(c.board(r), content)
	case theme.Canvas:
		return []frame.Item{house.Canvas(r, c.corners, c.Fill, c.Line), content}
	default:
		return []frame.Item{c.plain(r), content}
	}
}

// slip is torn along its foot, and leans without leaving r by more than a point or two.
func (c calloutBox) slip(r geom.Rect, content frame.Item) []frame.Item {
	teeth := max(r.W/c.em, 1)
	depth := c.em * 4 / 10
	var edge frame.Shape
	edge.Move(r.X, r.Y)
	edge.Line(r.Right(), r.Y)
	for i := 2 * teeth; i >= 0; i-- {
		edge.Line(r.X+r.W*i/(2*teeth), r.Bottom()-depth*(i%2))
	}
	edge.Close()
	outline := frame.Pen(c.Line, geom.Pt*6/10)
	outline.Join = frame.RoundJoin
	items := []frame.Item{&frame.Path{Shape: edge, Fill: frame.Solid(c.Fill), Stroke: outline}}
	if c.head > 0 {
		y := c.top + c.head + headGap(c.Callout)/3
		perforation := frame.Line(r.X+c.side, y, r.Right()-c.side, y).Stroked(c.Line, geom.Pt*6/10)
		perforation.Stroke.Dashes = []geom.Length{2 * geom.Pt, 2 * geom.Pt}
		items = append(items, perforation)
	}
	degrees := math.Atan(c.lean.In(max(r.W, r.H))) * 180 / math.Pi
	return []frame.Item{&frame.Group{Transform: geom.Rotate(degrees, r.Center()), Items: append(items, content)}}
}

// board is a slate in a frame, with a stick of chalk on its ledge.
func (c calloutBox) board(r geom.Rect) []frame.Item {
	rim := min(c.em*4/10, c.side/2)
	chalk := geom.Rect{X: r.Right() - 2*c.side - 2*c.em, Y: r.Bottom() - rim - c.em/4, W: c.em * 3 / 2, H: c.em / 4}
	items := []frame.Item{frame.Rounded(r, c.corners).Filled(c.Line), frame.Rounded(r.Inset(rim), c.corners/3).Filled(c.Fill)}
	if chalk.X > r.X+rim {
		items = append(items, frame.Rounded(chalk, c.em/10).Filled(frame.White()))
	}
	return items
}

// piece draws the box behind one column's share of a divided callout. It neither leans nor rules off a title.
func (c calloutBox) piece(r geom.Rect) frame.Item {
	c.head, c.lean = 0, 0
	return frame.Move(0, r.Y, c.draw(geom.Rect{X: r.X, W: r.W, H: r.H}, frame.Move(0, 0))...)
}

// dividesWell reports whether the box is a plain ground for text, and no picture of a thing such as a ticket.
func (c calloutBox) dividesWell() bool { return c.Shape == theme.Bar || c.Shape == theme.Box }
