package region

import "zinedeck/layout/geom"

// fit settles the spaces of a recorded page. They shrink if the page is too full. Otherwise they grow,
// where a little growth brings columns level with each other, and to the foot of a page that the text goes on from.
func (f *filler) fit(endsFreely bool) {
	bands := f.record.bands
	squeeze := f.squeeze()
	for i := range bands {
		band := &bands[i]
		was := band.Space + band.Height
		band.Height -= f.record.shrinks[i].Scale(squeeze)
		band.Space -= band.Space.Scale(f.strips[band.Columns[0][0].Index].Shrink * squeeze)
		f.closed += band.Space + band.Height - was
	}
	s := spacer{strips: f.strips, mayGrow: !f.greedy && f.stretch == 0}
	if spare := f.Height - f.closed - f.notes; spare > 0 && !endsFreely && s.mayGrow {
		f.closed += s.lengthen(bands, spare)
	}
	for _, band := range bands {
		for _, column := range band.Columns {
			s.fitColumn(column, band.Height)
		}
	}
}

// spacer changes the spaces between a page's strips.
type spacer struct {
	strips []Strip
	// mayGrow is false if something on the page, such as a picture, will take the spare height.
	mayGrow bool
}

// lengthen shares spare height among the bands, as far as their tallest columns can grow. It leaves alone a hole too large to hide.
func (p spacer) lengthen(bands []Band, spare geom.Length) (added geom.Length) {
	gains := make([]geom.Length, len(bands))
	var total geom.Length
	for i, band := range bands {
		for _, column := range band.Columns {
			g := p.springOf(column)
			gains[i] = max(gains[i], g.height+g.grow-band.Height)
		}
		total += gains[i] + band.Space.Scale(p.strips[band.Columns[0][0].Index].Grow)
	}
	if spare > mostHidden*total {
		return 0
	}
	share := shareOf(spare, total)
	for i := range bands {
		band := &bands[i]
		height := gains[i].Scale(share)
		space := band.Space.Scale(share * p.strips[band.Columns[0][0].Index].Grow)
		band.Height += height
		band.Space += space
		added += height + space
	}
	return added
}

// mostHidden is the largest gap worth narrowing, as a multiple of how far the spaces above it can grow.
const mostHidden = 2

// spring is the height of a column, and how far its spaces and strips can change it.
type spring struct{ height, shrink, overlap, grow geom.Length }

func (p spacer) springOf(column []Placed) (g spring) {
	g.height = p.strips[column[0].Index].Head
	for i, placed := range column {
		s := &p.strips[placed.Index]
		if placed.Dropped {
			break
		}
		g.height += s.Height
		if i > 0 {
			g.height += placed.Space
			g.shrink += placed.Space.Scale(s.Shrink)
			g.overlap += s.Overlap
			g.grow += placed.Space.Scale(s.Grow)
		}
	}
	return g
}

// fitColumn brings a column to a height, or toward it.
func (p spacer) fitColumn(column []Placed, height geom.Length) {
	g := p.springOf(column)
	spare := height - g.height
	for i := 1; i < len(column); i++ {
		s := &p.strips[column[i].Index]
		space := &column[i].Space
		switch {
		case spare < 0:
			*space -= space.Scale(s.Shrink*shareOf(-spare, g.shrink)) + s.Overlap.Scale(shareOf(-spare-g.shrink, g.overlap))
		case spare <= mostHidden*g.grow && p.mayGrow:
			*space += space.Scale(s.Grow * shareOf(spare, g.grow))
		}
	}
}

// shareOf is how much of a supply a need takes, from 0 to 1.
func shareOf(need, supply geom.Length) float64 {
	if supply == 0 {
		return 0
	}
	return min(max(need, 0).In(supply), 1)
}
