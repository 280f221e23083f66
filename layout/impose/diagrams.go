package impose

import (
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

// stage is where a diagram's paper lies, leaving room around it for arrows and scissors.
func stage(size geom.Size) geom.Rect {
	return geom.Rect{X: 16 * geom.Pt, Y: 4 * geom.Pt, W: 88 * geom.Pt, H: 80 * geom.Pt}.Fit(size)
}

func (pen) sheet(sheet *frame.Page) []frame.Item { return []frame.Item{flat(sheet, stage(sheet.Size))} }

// flip marks the edge that a sheet turns on, with an arrow around it.
func (p pen) flip(sheet *frame.Page, edge Edge) []frame.Item {
	r := stage(sheet.Size)
	if edge == sideEdge(sheet.Size) {
		hinge := geom.Point{X: r.X, Y: r.Center().Y}
		return []frame.Item{flat(sheet, r), p.bold(frame.Line(r.X, r.Y, r.X, r.Bottom()), 2),
			p.arrow(hinge.Add(xy(16, 3)), hinge.Add(xy(1, -16)), hinge.Add(xy(-14, 3)))}
	}
	r = geom.Rect{X: r.X, Y: 16 * geom.Pt, W: r.W, H: 68 * geom.Pt}.Fit(sheet.Size)
	hinge := geom.Point{X: r.Center().X, Y: r.Y}
	return []frame.Item{flat(sheet, r), p.bold(frame.Line(r.X, r.Y, r.Right(), r.Y), 2),
		p.arrow(hinge.Add(xy(-3, 16)), hinge.Add(xy(16, 1)), hinge.Add(xy(-3, -14)))}
}

// stack shows the middle pages on top of the other sheets.
func (p pen) stack(left, right *frame.Page, sheets int) []frame.Item {
	r, under := stage(geom.Size{W: 2 * left.Size.W, H: left.Size.H}).Inset(2*geom.Pt), geom.Length(min(sheets-1, 4))
	const step = 2 * geom.Pt
	r.X, r.Y = r.X-under*step/2, r.Y-under*step/2
	var items []frame.Item
	for i := under; i > 0; i-- {
		items = append(items, flat(blank(left.Size), geom.Rect{X: r.X + i*step, Y: r.Y + i*step, W: r.W, H: r.H}))
	}
	fold := r.Center().X
	return append(items,
		flat(left, geom.Rect{X: r.X, Y: r.Y, W: r.W / 2, H: r.H}), flat(right, geom.Rect{X: fold, Y: r.Y, W: r.W / 2, H: r.H}),
		p.dashes(frame.Line(fold, r.Y-3*geom.Pt, fold, r.Bottom()+3*geom.Pt)))
}

// fold shows the left half rising over the right.
func (p pen) fold(left, right *frame.Page) []frame.Item {
	r := geom.Rect{Y: 22 * geom.Pt, W: 44 * geom.Pt, H: 62 * geom.Pt}.Fit(right.Size)
	r.X = 54 * geom.Pt
	across := geom.Point{X: r.W * 7 / 10, Y: r.W * 3 / 10}
	corner := geom.Point{X: r.X - across.X, Y: r.Y - across.Y}
	return []frame.Item{
		flat(right, r), leaf(left, left.Size.Rect(), corner, across, geom.Point{Y: r.H}),
		p.arrow(corner.Add(xy(14, 0)), geom.Point{X: r.X + 12*geom.Pt, Y: r.Y - 27*geom.Pt}, r.Origin().Add(xy(26, -4))),
	}
}

// tuck shows the inside of a tri-fold, with its right-hand panel rising over the middle one.
func (p pen) tuck(left, middle, right *frame.Page) []frame.Item {
	r := geom.Rect{Y: 22 * geom.Pt, W: 36 * geom.Pt, H: 62 * geom.Pt}.Fit(middle.Size)
	r.X = 48 * geom.Pt
	hinge := geom.Point{X: r.Right(), Y: r.Y}
	return []frame.Item{
		flat(left, geom.Rect{X: r.X - r.W, Y: r.Y, W: r.W, H: r.H}), flat(middle, r),
		leaf(right, right.Size.Rect(), hinge, geom.Point{X: r.W * 7 / 10, Y: -r.W * 3 / 10}, geom.Point{Y: r.H}),
		p.dashes(frame.Line(hinge.X, r.Y-3*geom.Pt, hinge.X, r.Bottom()+3*geom.Pt)),
		p.arrow(hinge.Add(xy(14, -11)), hinge.Add(xy(-4, -27)), hinge.Add(xy(-18, -4))),
	}
}

// pile shows the first few loose leaves, with page 1 on top.
func (pen) pile(pages []*frame.Page) []frame.Item {
	const step = 5 * geom.Pt
	under := geom.Length(min((len(pages)-1)/2, 2))
	r := stage(pages[0].Size).Inset(under * step / 2).Fit(pages[0].Size)
	var items []frame.Item
	for i := under; i >= 0; i-- {
		shift := i*step - under*step/2
		items = append(items, flat(pages[2*i], geom.Rect{X: r.X + shift, Y: r.Y + shift, W: r.W, H: r.H}))
	}
	return items
}

// book shows the finished zine with its cover ajar.
func (p pen) book(cover *frame.Page, stapled bool) []frame.Item {
	r := geom.Rect{X: 22 * geom.Pt, Y: 9 * geom.Pt, W: 76 * geom.Pt, H: 75 * geom.Pt}.Fit(cover.Size)
	down := geom.Point{Y: r.H}
	items := []frame.Item{
		flat(blank(cover.Size), r),
		leaf(blank(cover.Size), cover.Size.Rect(), r.Origin(), geom.Point{X: r.W - 2*geom.Pt, Y: -3 * geom.Pt}, down),
		leaf(cover, cover.Size.Rect(), r.Origin(), geom.Point{X: r.W - 5*geom.Pt, Y: -6 * geom.Pt}, down),
	}
	if !stapled {
		return items
	}
	for _, y := range []geom.Length{r.Y + r.H/4, r.Y + r.H*3/4} {
		at := geom.Point{X: r.X, Y: y}
		items = append(items, p.bold(frame.Line(r.X, y-4*geom.Pt, r.X, y+4*geom.Pt), 2),
			p.arrow(at.Add(xy(-18, 0)), at.Add(xy(-12, 0)), at.Add(xy(-6, 0))))
	}
	return items
}

func (p pen) creases(sheet *frame.Page) []frame.Item {
	r := stage(sheet.Size)
	lines := frame.Line(r.X, r.Center().Y, r.Right(), r.Center().Y)
	for i := geom.Length(1); i < 4; i++ {
		lines = append(lines, frame.Line(r.X+r.W*i/4, r.Y, r.X+r.W*i/4, r.Bottom())...)
	}
	return []frame.Item{flat(sheet, r), p.dashes(lines)}
}

func (p pen) slit(sheet *frame.Page) []frame.Item {
	r := stage(sheet.Size)
	start := geom.Point{X: r.X + r.W/4, Y: r.Center().Y}
	return []frame.Item{flat(sheet, r), p.bold(frame.Line(start.X, start.Y, start.X+r.W/2, start.Y), 2), p.scissors(start.Add(xy(-3, 0)))}
}

// pinch shows the mini zine standing on edge, with its slit opened into a diamond.
func (p pen) pinch(pages []*frame.Page) []frame.Item {
	down, whole := xy(0, 36), pages[0].Size.Rect()
	inside := blank(pages[0].Size)
	return []frame.Item{
		leaf(inside, whole, xy(42, 24), xy(18, -12), down), leaf(inside, whole, xy(60, 12), xy(18, 12), down),
		leaf(pages[5], whole, xy(18, 24), xy(24, 0), down), leaf(pages[0], whole, xy(78, 24), xy(24, 0), down),
		leaf(pages[6], whole, xy(42, 24), xy(18, 12), down), leaf(pages[7], whole, xy(60, 36), xy(18, -12), down),
		p.arrow(xy(2, 42), xy(8, 42), xy(14, 42)), p.arrow(xy(118, 42), xy(112, 42), xy(106, 42)),
	}
}

// cuts traces the edges of the sheet's cards right across it.
func (p pen) cuts(sheets Sheets) []frame.Item {
	sheet, g := sheets.Pages[0], sheets.grid
	part := sheet.Size.Rect()
	if g.folded {
		part.H /= 2
	}
	r := stage(part.Size())
	scale := r.W.In(part.W)
	xs, ys := g.cuts(g.slots())
	var lines frame.Shape
	for _, x := range xs {
		lines = append(lines, frame.Line(r.X+x.Scale(scale), r.Y-3*geom.Pt, r.X+x.Scale(scale), r.Bottom()+3*geom.Pt)...)
	}
	for _, y := range ys {
		lines = append(lines, frame.Line(r.X-3*geom.Pt, r.Y+y.Scale(scale), r.Right()+3*geom.Pt, r.Y+y.Scale(scale))...)
	}
	return []frame.Item{
		leaf(sheet, part, r.Origin(), geom.Point{X: r.W}, geom.Point{Y: r.H}), p.dashes(lines),
		p.scissors(geom.Point{X: r.X - 2*geom.Pt, Y: r.Y + ys[len(ys)/2].Scale(scale)}),
	}
}

// tent shows a gutter-fold sheet half closed, fronts toward the reader.
func (p pen) tent(sheet *frame.Page) []frame.Item {
	half := geom.Rect{W: sheet.Size.W, H: sheet.Size.H / 2}
	r := geom.Rect{X: 26 * geom.Pt, Y: 14 * geom.Pt, W: 74 * geom.Pt, H: 56 * geom.Pt}.Fit(half.Size())
	across, hinge := geom.Point{X: r.W}, geom.Point{X: r.X, Y: r.Bottom()}
	return []frame.Item{
		leaf(blank(sheet.Size), half, hinge.Add(geom.Point{X: -14 * geom.Pt, Y: -r.H - 7*geom.Pt}), across, geom.Point{X: 14 * geom.Pt, Y: r.H + 7*geom.Pt}),
		leaf(sheet, half, r.Origin().Add(xy(8, 3)), across, geom.Point{X: -8 * geom.Pt, Y: r.H - 3*geom.Pt}),
		p.dashes(frame.Line(r.X-4*geom.Pt, r.Bottom(), r.Right()+4*geom.Pt, r.Bottom())),
	}
}

// fan shows up to three cards, as held in a hand.
func (pen) fan(set *frame.CardSet) []frame.Item {
	r := geom.Rect{X: 28 * geom.Pt, Y: 10 * geom.Pt, W: 64 * geom.Pt, H: 64 * geom.Pt}.Fit(set.Size)
	count := min(len(set.Cards), 3)
	var items []frame.Item
	for i := range count {
		turn := geom.Rotate(14*(float64(i)-float64(count-1)/2), xy(60, 120))
		items = append(items, &frame.Group{Transform: turn, Items: []frame.Item{flat(set.Cards[i*len(set.Cards)/count].Front, r)}})
	}
	return items
}
