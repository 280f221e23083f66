package collect

import (
	"zinedeck/layout/doc"
	"zinedeck/layout/geom"
	"zinedeck/layout/internal/house"
	"zinedeck/layout/internal/strip"
)

// formsOfFigure are those worth asking for. A size that the designer gave is kept to.
func formsOfFigure(figure *doc.Figure, inColumns bool) (forms []strip.Form) {
	ref := &figure.Picture
	if hasSize(ref) || ref.Percent > 0 || figure.Place != doc.InFlow && figure.Place != doc.Filling {
		return nil
	}
	if inColumns {
		forms = []strip.Form{strip.InColumn, strip.Wide}
	}
	if figure.Place == doc.InFlow {
		forms = append(forms, strip.Smaller, strip.Smallest)
	}
	return forms
}

// inForm gives a picture between blocks the size that is asked for, and notes its form. A card's words must stay
// readable, and a small picture would save little, so those have one size.
func (f *figures) inForm(size geom.Size, found art, a house.Area) geom.Size {
	const smallerShare, smallestShare = 0.75, 0.55
	isSmall := size.H < f.TextBlock.H/5
	form, share := formOfArea(f.Pen, a), 1.0
	switch {
	case found.card != nil || isSmall:
	case f.request.asks(strip.Smaller):
		form, share = strip.Smaller, smallerShare
	case f.request.asks(strip.Smallest):
		form, share = strip.Smallest, smallestShare
	}
	f.request.note(form, strip.Faults{})
	return geom.Size{W: size.W.Scale(share), H: size.H.Scale(share)}
}

// formOfArea is that of something that fills the area where the next strip goes.
func formOfArea(pen *house.Pen, a house.Area) strip.Form {
	if _, inColumns := pen.Across(a); inColumns {
		return strip.InColumn
	}
	return strip.Wide
}
