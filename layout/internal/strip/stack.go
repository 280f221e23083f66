package strip

import (
	"slices"

	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

// Stacked is strips drawn one under another, from y = 0.
type Stacked struct {
	Items   []frame.Item
	Anchors []frame.Anchor
	// Height is what the strips took, with their share of the spare height.
	Height geom.Length
	// PageBackdrops are those that draw on the page itself.
	PageBackdrops []BackdropExtent
}

// BackdropExtent is how far a backdrop's strips extend.
type BackdropExtent struct {
	Backdrop    *Backdrop
	Top, Bottom geom.Length
}

// Stack draws strips, and shares out spare height among those that can use it.
func Stack(column []Strip, spare geom.Length) Stacked {
	var (
		out       Stacked
		backdrops []*Backdrop
		overs     []frame.Item
		extents   = map[*Backdrop]BackdropExtent{}
	)
	put := func(s *Strip, extra geom.Length) {
		items := s.Items
		if s.Flex != nil {
			items = s.Flex.Draw(extra)
		}
		if len(items) > 0 {
			group := frame.Move(s.X, out.Height, items...)
			group.Source = s.Source
			out.Items = append(out.Items, group)
		}
		if s.Over != nil {
			overs = append(overs, frame.Move(s.X, out.Height, s.Over...))
		}
		for _, name := range s.Anchors {
			out.Anchors = append(out.Anchors, frame.Anchor{Name: name, Y: out.Height})
		}
		top, outerAt := out.Height, len(backdrops)
		out.Height += s.Height + extra
		for b := s.Backdrop; b != nil; b = b.Outer {
			r, seen := extents[b]
			if !seen {
				// Outer backdrops go first, to lie underneath.
				backdrops = slices.Insert(backdrops, outerAt, b)
				r.Top = top
			}
			extents[b] = BackdropExtent{b, r.Top, out.Height}
		}
	}
	extras := share(column, spare)
	for i := range column {
		s := &column[i]
		switch {
		case i > 0:
			out.Height += s.Space
		case s.Repeat != nil:
			put(s.Repeat, 0)
		}
		put(s, extras[i])
	}
	var unders []frame.Item
	for _, b := range backdrops {
		if b.Page != nil {
			out.PageBackdrops = append(out.PageBackdrops, extents[b])
		}
		if b.Draw != nil {
			under, over := b.Draw(extents[b].Top, extents[b].Bottom)
			unders = append(unders, under...)
			out.Items = append(out.Items, over...)
		}
	}
	out.Items = slices.Concat(unders, out.Items, overs)
	return out
}

// share divides spare height: first to what strips want, and the rest to the greedy ones.
// With none greedy, a rest of under a third of the column's height becomes air around those that wanted some.
func share(column []Strip, spare geom.Length) []geom.Length {
	extras := make([]geom.Length, len(column))
	wants, anyGreedy := Stretch(column)
	if spare <= 0 || wants == 0 && !anyGreedy {
		return extras
	}
	given := min(spare, wants)
	var takers []int
	for i := range column {
		f := column[i].Flex
		if f == nil {
			continue
		}
		if f.Wants > 0 {
			extras[i] = geom.Length(float64(given) * f.Wants.In(wants))
		}
		if f.Greedy || !anyGreedy && f.Wants > 0 {
			takers = append(takers, i)
		}
	}
	rest, mostAir := spare-given, Height(column)/3
	if anyGreedy || rest < mostAir {
		for _, i := range takers {
			extras[i] += rest / geom.Length(len(takers))
		}
	}
	return extras
}
