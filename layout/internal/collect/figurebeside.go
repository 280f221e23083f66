package collect

import (
	"zinedeck/layout/doc"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/internal/house"
	"zinedeck/layout/internal/strip"
)

// leastTextBeside is the width, in ems, that a picture of a chosen size leaves for the text beside it.
const leastTextBeside = 10

func isBesideText(figure *doc.Figure) bool {
	return figure.Place == doc.BesideLeft || figure.Place == doc.BesideRight
}

// widestBeside is the most width that a picture may take from the text beside it.
func widestBeside(ref *doc.Picture, a house.Area) geom.Length {
	if ref.Width > 0 {
		return a.Width - leastTextBeside*a.Body.Size
	}
	return a.Width * 2 / 5
}

// joinsLast reports whether a figure goes on one line with the picture just before it, which stands at the other side.
func (f *figures) joinsLast(figure *doc.Figure, a house.Area) bool {
	g := f.Galley
	if !f.Rules.LevelPictures || !g.IsBeside() || !g.RefusesSpace || g.Strips[len(g.Strips)-1].Flex == nil {
		return false
	}
	isLeftFree, isRightFree := g.Beside.Left <= a.X, g.Beside.Right >= a.X+a.Width
	found := f.find(&figure.Picture)
	isFree := figure.Place == doc.BesideLeft && isLeftFree || figure.Place == doc.BesideRight && isRightFree
	if found.picture == nil || !isFree {
		return false
	}
	ref := withPercentResolved(figure.Picture, a)
	turned := art{picture: found.picture, Size: ref.Turn.Bounds(found.picture.Size), turn: ref.Turn}
	width := min(turned.sizeAsked(&ref, turned.Size).W, widestBeside(&ref, a))
	return max(width, leastCaption*a.Body.Size) <= min(g.Beside.Right, a.X+a.Width)-max(g.Beside.Left, a.X)
}

// leastCaption is the narrowest that a caption is set, in ems.
const leastCaption = 6

// besideText adds a figure at one side, for the text that follows to run beside.
func (f *figures) besideText(figure *doc.Figure, found art, size geom.Size, tag *frame.Tag, a house.Area) {
	own := a
	own.Width = size.W
	if len(figure.Caption) > 0 {
		own.Width = max(size.W, leastCaption*a.Body.Size)
	}
	if figure.Place == doc.BesideRight {
		own.X = a.X + a.Width - own.Width
	}
	caption := setCaption(f.Pen, figure.Caption, tag, own)
	height := size.H + strip.Height(caption)
	tallestBeside := f.TextBlock.H * 2 / 3
	if height+a.HalfLine()/2 > tallestBeside {
		f.centred(figure, found, size, tag, a)
		return
	}
	whole := strip.Merge(0, func(geom.Length) []frame.Item {
		box := geom.Rect{X: own.X + (own.Width-size.W)/2, W: size.W, H: size.H}
		return []frame.Item{found.in(box, tag), frame.Move(0, size.H, strip.Stack(caption, 0).Items...)}
	}, caption)
	whole.Source = figure.Source
	isUnderTitle := f.Galley.UnderTitle
	f.AddBeside(whole, height, own, a)
	f.Galley.UnderTitle = isUnderTitle && f.Rules.CapitalsBesideArt
}
