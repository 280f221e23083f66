package collect

import (
	"slices"

	"zinedeck/layout/doc"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/internal/house"
	"zinedeck/layout/internal/strip"
)

// addListing adds a block of code, or a map drawn in letters. It spans the columns sooner than have its lines wrap.
func addListing(pen *house.Pen, listing *doc.Listing, a house.Area) {
	style := pen.Theme.Styles.Code
	colors := &pen.Theme.Colors
	style.Compact = true
	pad := min(a.HalfLine(), a.Width/20)
	if _, wider := pen.Across(a); wider && slices.ContainsFunc(listing.Lines, func(line doc.Text) bool {
		return pen.Label(verbatim(line), style, nil).Width > a.Width-2*pad
	}) {
		pen.Spanning(a, func(wide house.Area) { addListing(pen, listing, wide) })
		return
	}
	isShort := style.Leading*geom.Length(len(listing.Lines)) < pen.TextBlock.H/3
	inside := strip.InItem
	if pen.Rules.KeepEntries && isShort {
		inside = strip.InEntry
	}
	inner := a.Inset(pad, pad)
	inner.Ground = colors.Wash
	inner.Backdrop = &strip.Backdrop{Outer: a.Backdrop, Draw: func(top, bottom geom.Length) (under, over []frame.Item) {
		box := geom.Rect{X: a.X, Y: top, W: a.Width, H: bottom - top}
		return []frame.Item{frame.Rounded(box, pen.Theme.Decor.Corners).Filled(colors.Wash)}, nil
	}}
	tag := a.Tag.Child(frame.RoleParagraph).Child(frame.RoleCode)
	pen.Galley.Gap(a.HalfLine())
	pen.Galley.Add(strip.Strip{Height: pad, Backdrop: inner.Backdrop, Source: listing.Source})
	for i, line := range listing.Lines {
		pen.Galley.TieNext(inside)
		if i < 2 || i == len(listing.Lines)-1 {
			pen.Galley.TieNext(strip.Widow)
		}
		if pen.SetText(verbatim(line), style, tag, inner, strip.Widow) == 0 {
			pen.Galley.Add(strip.Strip{Height: style.Leading, Backdrop: inner.Backdrop})
		}
	}
	pen.Galley.Add(strip.Strip{Height: pad, Tie: strip.Inseparable, Backdrop: inner.Backdrop})
	pen.Galley.Gap(a.HalfLine())
}

func verbatim(line doc.Text) doc.Text {
	line = slices.Clone(line)
	for i := range line {
		line[i].Style |= doc.Code
	}
	return line
}
