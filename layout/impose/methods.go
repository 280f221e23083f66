package impose

import (
	"fmt"
	"slices"

	"zinedeck/layout/binding"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

// method is one way of making a piece, as the guide shows it.
type method struct {
	title string
	steps []step
}

// step is a diagram on the canvas, with at most three short lines of words.
type step struct {
	diagram []frame.Item
	words   string
}

// methodsFor shows each method that is needed with the longest piece that needs it.
func methodsFor(pieces []Piece, p pen) []method {
	longest := func(needs func(Piece, Sheets) bool) (found *Piece) {
		for i, piece := range pieces {
			if needs(piece, piece.Sheets[0]) && (found == nil || piece.Sheets[0].Count() > found.Sheets[0].Count()) {
				found = &pieces[i]
			}
		}
		return found
	}
	var methods []method
	for _, piece := range pieces {
		if piece.Cards == nil {
			methods = append(methods, zineMethod(piece, p))
		}
	}
	if piece := longest(func(_ Piece, s Sheets) bool { return s.Layout == Grid && s.Sides != GutterFold }); piece != nil {
		methods = append(methods, cardMethod(*piece, longest(func(_ Piece, s Sheets) bool { return s.Layout == Grid && s.Sides == Duplex }), p))
	}
	if piece := longest(func(_ Piece, s Sheets) bool { return s.Sides == GutterFold }); piece != nil {
		methods = append(methods, foldMethod(*piece, p))
	}
	return methods
}

func zineMethod(piece Piece, p pen) method {
	switch sheets := piece.Sheets[0]; {
	case sheets.Binding == binding.Sheets:
		return looseMethod(piece, p)
	case sheets.Binding == binding.TriFold:
		return triFoldMethod(piece, p)
	case sheets.isMini():
		return miniMethod(piece, p)
	}
	return bookletMethod(piece, p)
}

// printStep is the first step of a zine.
func printStep(piece Piece, p pen) step {
	sheets := piece.Sheets[0]
	switch {
	case sheets.Edge == "":
		return step{p.sheet(sheets.Pages[0]), "Print on one side."}
	case slices.ContainsFunc(piece.Sheets, func(s Sheets) bool { return s.Edge != sheets.Edge }):
		return step{p.flip(sheets.Pages[0], sheets.Edge), "Print on both sides, and flip on the **edge** given for your paper above."}
	}
	return step{p.flip(sheets.Pages[0], sheets.Edge), "Print on both sides, and choose **flip on " + string(sheets.Edge) + " edge**."}
}

func looseMethod(piece Piece, p pen) method {
	steps := []step{printStep(piece, p)}
	if i := slices.IndexFunc(piece.Sheets, func(s Sheets) bool { return s.isCut }); i >= 0 {
		steps = append(steps, step{p.cuts(piece.Sheets[i]), "If the sheets have marks, stack them and cut there."})
	}
	last := "That is all: there is nothing to fold or staple."
	if len(piece.Pages) > 2 {
		last = "Put the leaves in order. There is nothing to fold or staple."
	}
	return method{"Loose sheets", append(steps, step{p.pile(piece.Pages), last})}
}

func triFoldMethod(piece Piece, p pen) method {
	pages := piece.Pages
	return method{"The tri-fold", []step{
		printStep(piece, p),
		{p.tuck(pages[1], pages[2], pages[3]), "Lay it cover side down. Fold the right-hand panel in: it is the narrow one."},
		{p.fold(pages[1], pages[4]), "Fold the left-hand panel over it."},
		{p.book(pages[0], false), "Press both creases flat."},
	}}
}

func bookletMethod(piece Piece, p pen) method {
	sheets, pages := piece.Sheets[0], padded(piece.Pages)
	cover, left, right := pages[0], pages[len(pages)/2-1], pages[len(pages)/2]
	if sheets.fold == TopFold {
		cover, left, right = onItsSide(cover), onItsSide(left), onItsSide(right)
	}
	middle := fmt.Sprintf("pages %d and %d", len(pages)/2, len(pages)/2+1)
	steps := []step{
		printStep(piece, p),
		{p.stack(left, right, len(pages)/4), "Stack the sheets in order, with the cover face down and " + middle + " on top."},
		{p.fold(left, right), "Fold them in half together, and press the crease flat."},
		{p.book(cover, true), "Staple twice through the fold, from the outside."},
	}
	if len(pages) == 4 {
		steps = []step{steps[0], {steps[2].diagram, "Fold the sheet in half, with " + middle + " inside."}, {p.book(cover, false), "Press the crease flat."}}
	}
	if i := slices.IndexFunc(piece.Sheets, func(s Sheets) bool { return s.isCut }); i >= 0 {
		cut := step{p.cuts(piece.Sheets[i]), "Stack the sheets in order, cover face down. Cut them all at the marks."}
		if len(pages) > 4 {
			steps = []step{steps[0], {steps[1].diagram, "Lay any other piles on the cover’s, so that the pages run on to " + middle + "."}, {steps[3].diagram, "Fold in half, and staple twice through the fold."}}
		}
		steps = slices.Insert(steps, 1, cut)
	}
	return method{"The booklet", steps}
}

// onItsSide turns a page so that its top is at the left, where the diagrams have the fold.
func onItsSide(page *frame.Page) *frame.Page {
	return &frame.Page{Size: page.Size.Turned(), Items: []frame.Item{&frame.Group{Transform: geom.Matrix{B: -1, C: 1, Y: page.Size.W}, Items: page.Items}}}
}

func miniMethod(piece Piece, p pen) method {
	sheet := piece.Sheets[0].Pages[0]
	return method{"The one-sheet zine", []step{
		{p.creases(sheet), "Print on one side. Crease it into eight equal panels, and open it out."},
		{p.slit(sheet), "Cut along the dashed line only, across the two middle panels."},
		{p.pinch(piece.Pages), "Fold it lengthwise, print outside. Push the ends in until the slit closes."},
		{p.book(piece.Pages[0], false), "Wrap the leaves around, with the cover in front."},
	}}
}

func cardMethod(piece Piece, twoSided *Piece, p pen) method {
	sheets := piece.Sheets[0]
	steps := []step{{p.sheet(sheets.Pages[0]), "Print on the heaviest paper or card that your printer takes."}}
	if twoSided != nil {
		own := twoSided.Sheets[0]
		steps = append(steps, step{p.flip(own.Pages[1], own.Edge), "For a two-sided file, flip on the **edge** given for it in the list above."})
	}
	cut := map[Marks]string{
		CornerMarks: "Cut from mark to mark, with a ruler and knife or a trimmer.",
		LineMarks:   "Cut along the lines.",
		NoMarks:     "Cut along the edges of the cards.",
	}
	return method{"The cards", append(steps,
		step{p.cuts(sheets), cut[sheets.Marks]},
		step{p.fan(piece.Cards), "Thin paper? Slip each card into a sleeve, with a stiff card behind it."})}
}

func foldMethod(piece Piece, p pen) method {
	sheet := piece.Sheets[0].Pages[0]
	// The fan shows a back, which is what this method is for.
	shown := *piece.Cards
	if i := slices.IndexFunc(shown.Cards, func(card frame.Card) bool { return card.Back != nil }); i >= 0 {
		shown.Cards = []frame.Card{{Front: shown.Cards[i].Back}, shown.Cards[i]}
	}
	return method{"Cards to fold", []step{
		{p.sheet(sheet), "Print on one side. The backs are below the dashed line."},
		{p.tent(sheet), "Fold on that line, print outside. Glue the halves together and press."},
		{p.cuts(piece.Sheets[0]), "When it is dry, cut through both layers around each card."},
		{p.fan(&shown), "Each back is now behind its front."},
	}}
}
