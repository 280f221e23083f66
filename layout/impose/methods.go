package impose

import (
	"slices"
	"strconv"

	"zinedeck/layout/binding"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/labels"
)

// method is one way of making a piece, as the guide shows it.
type method struct {
	title labels.Label
	steps []step
}

// step is a diagram on the canvas, with a few short lines of words.
type step struct {
	diagram []frame.Item
	words   labels.Label
}

// instructor draws and words the guide's methods.
type instructor struct {
	pen
	words *labels.Catalogue
}

// methodsFor shows each method that is needed with the longest piece that needs it.
func (in instructor) methodsFor(pieces []Piece) []method {
	longest := func(needs func(Sheets) bool) (found *Piece) {
		for i, piece := range pieces {
			if needs(piece.Sheets[0]) && (found == nil || piece.Sheets[0].Count() > found.Sheets[0].Count()) {
				found = &pieces[i]
			}
		}
		return found
	}
	var methods []method
	for _, piece := range pieces {
		if piece.Cards == nil {
			methods = append(methods, in.zine(piece))
		}
	}
	if piece := longest(func(s Sheets) bool { return s.Layout == Grid && s.Sides != GutterFold }); piece != nil {
		methods = append(methods, in.cards(*piece, longest(func(s Sheets) bool { return s.Layout == Grid && s.Sides == Duplex })))
	}
	if piece := longest(func(s Sheets) bool { return s.Sides == GutterFold }); piece != nil {
		methods = append(methods, in.gutterFold(*piece))
	}
	return methods
}

func (in instructor) zine(piece Piece) method {
	switch sheets := piece.Sheets[0]; {
	case sheets.Binding == binding.Sheets:
		return in.loose(piece)
	case sheets.Binding == binding.TriFold:
		return in.triFold(piece)
	case sheets.isMini():
		return in.mini(piece)
	}
	return in.booklet(piece)
}

// printing is the first step of a zine.
func (in instructor) printing(piece Piece) step {
	sheets, words := piece.Sheets[0], &in.words.Step
	switch {
	case sheets.Edge == "":
		return step{in.sheet(sheets.Pages[0]), words.OneSide}
	case slices.ContainsFunc(piece.Sheets, func(s Sheets) bool { return s.Edge != sheets.Edge }):
		return step{in.flip(sheets.Pages[0], sheets.Edge), words.BothSidesByPaper}
	}
	return step{in.flip(sheets.Pages[0], sheets.Edge), words.BothSides.Fill(labels.Gaps{"edge": sheets.Edge.in(in.words)})}
}

func (in instructor) loose(piece Piece) method {
	steps, words := []step{in.printing(piece)}, &in.words.Loose
	if i := slices.IndexFunc(piece.Sheets, func(s Sheets) bool { return s.isCut }); i >= 0 {
		steps = append(steps, step{in.cuts(piece.Sheets[i]), words.Cut})
	}
	last := words.One
	if len(piece.Pages) > 2 {
		last = words.Several
	}
	return method{words.Heading, append(steps, step{in.pile(piece.Pages), last})}
}

func (in instructor) triFold(piece Piece) method {
	words := &in.words.TriFold
	page := func(number int) *frame.Page { return piece.Pages[number-1] }
	return method{words.Heading, []step{
		in.printing(piece),
		{in.tuck(page(insideLeftPanel), page(insideMiddlePanel), page(insideOfFlap)), words.Flap},
		{in.fold(page(insideLeftPanel), page(outsideOfFlap)), words.Cover},
		{in.book(page(frontPanel), false), words.Press},
	}}
}

func (in instructor) booklet(piece Piece) method {
	pages, words := padded(piece.Pages), &in.words.Booklet
	cover, left, right := pages[0], pages[len(pages)/2-1], pages[len(pages)/2]
	if piece.Sheets[0].fold == TopFold {
		cover, left, right = onItsSide(cover), onItsSide(left), onItsSide(right)
	}
	middle := labels.Gaps{"left": strconv.Itoa(len(pages) / 2), "right": strconv.Itoa(len(pages)/2 + 1)}
	leaves := len(binding.Saddle.Leaves(len(pages)))
	stacked, folded := in.stack(left, right, leaves), in.fold(left, right)
	steps := []step{in.printing(piece)}
	cutOn := slices.IndexFunc(piece.Sheets, func(s Sheets) bool { return s.isCut })
	if cutOn >= 0 {
		steps = append(steps, step{in.cuts(piece.Sheets[cutOn]), words.Cut})
	}
	switch {
	case leaves == 1:
		steps = append(steps, step{folded, words.FoldOne.Fill(middle)}, step{in.book(cover, false), words.Press})
	case cutOn >= 0:
		steps = append(steps, step{stacked, words.Piles.Fill(middle)}, step{in.book(cover, true), words.FoldAndStaple})
	default:
		steps = append(steps, step{stacked, words.Stack.Fill(middle)}, step{folded, words.Fold}, step{in.book(cover, true), words.Staple})
	}
	return method{words.Heading, steps}
}

// onItsSide turns a page so that its top is at the left, where the diagrams have the fold.
func onItsSide(page *frame.Page) *frame.Page {
	return &frame.Page{Size: page.Size.Turned(), Items: []frame.Item{&frame.Group{Transform: geom.Matrix{B: -1, C: 1, Y: page.Size.W}, Items: page.Items}}}
}

func (in instructor) mini(piece Piece) method {
	sheet, words := piece.Sheets[0].Pages[0], &in.words.Mini
	return method{words.Heading, []step{
		{in.creases(sheet), words.Crease},
		{in.slit(sheet), words.Slit},
		{in.pinch(piece.Pages), words.Pinch},
		{in.book(piece.Pages[0], false), words.Wrap},
	}}
}

func (in instructor) cards(piece Piece, twoSided *Piece) method {
	sheets, words := piece.Sheets[0], &in.words.Cards
	steps := []step{{in.sheet(sheets.Pages[0]), words.Print}}
	if twoSided != nil {
		own := twoSided.Sheets[0]
		steps = append(steps, step{in.flip(own.Pages[1], own.Edge), words.Flip})
	}
	cut := map[Marks]labels.Label{CornerMarks: words.CutMarks, LineMarks: words.CutLines, NoMarks: words.CutEdges}
	return method{words.Heading, append(steps, step{in.cuts(sheets), cut[sheets.Marks]}, step{in.fan(piece.Cards), words.Sleeve})}
}

func (in instructor) gutterFold(piece Piece) method {
	sheet, words := piece.Sheets[0].Pages[0], &in.words.GutterFold
	// The fan shows a back, which is what this method is for.
	shown := *piece.Cards
	if i := slices.IndexFunc(shown.Cards, func(card frame.Card) bool { return card.Back != nil }); i >= 0 {
		shown.Cards = []frame.Card{{Front: shown.Cards[i].Back}, shown.Cards[i]}
	}
	return method{words.Heading, []step{
		{in.sheet(sheet), words.Print},
		{in.tent(sheet), words.Glue},
		{in.cuts(piece.Sheets[0]), words.Cut},
		{in.fan(&shown), words.Done},
	}}
}
