package card

import (
	"slices"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/picture"
	"zinedeck/layout/reuse"
	"zinedeck/layout/typeset"
)

// When one row changes, every card is filled in again, which finds what each asks of the tables.
// Only the faces that were given something new are then fitted and drawn.

// faceInputs is all that a face got from outside its template.
type faceInputs struct {
	answers  []doc.Text
	pictures []*picture.Picture
	// colors are its stand-ins, which depend on the cards before it.
	colors []frame.Color
}

func (in faceInputs) equals(other faceInputs) bool {
	return slices.Equal(in.pictures, other.pictures) && slices.Equal(in.colors, other.colors) &&
		slices.EqualFunc(in.answers, other.answers, doc.Text.IsSame)
}

// drawnKey is the rest of what a face's page depends on.
type drawnKey struct {
	faceKey
	label                 string
	nameAt                diag.Span
	setter                *typeset.Setter
	bleed                 geom.Length
	hangLists, quotations bool
}

// drawnFace has no page if the face must be drawn each time, to find its problems or its icons.
type drawnFace struct {
	inputs faceInputs
	page   *frame.Page
}

// finish fits and draws a face that has been built, unless an earlier layout has.
func (l *layouter) finish(f *face, s subject) {
	key := drawnKey{
		faceKey: f.key, label: s.key, nameAt: s.nameAt,
		setter: l.plainSetter, bleed: l.in.Bleed, hangLists: l.in.HangLists, quotations: l.in.Quotations,
	}
	draw := func() {
		f.fit()
		f.page = &frame.Page{Size: l.size, Bleed: l.in.Bleed, Label: s.key, Source: key.root.source, Items: f.draw()}
	}
	holds := func(old drawnFace) bool { return old.inputs.equals(f.inputs) }
	drawn := reuse.GetIf(l.in.Kept, key, holds, func() drawnFace {
		draw()
		// Faces share their passages, so a problem of an earlier one may be this one's too.
		if len(f.troubles) > 0 || len(l.problems) > 0 || slices.ContainsFunc(f.texts, (*textBody).hasPicture) {
			return drawnFace{inputs: f.inputs}
		}
		return drawnFace{f.inputs, f.page}
	})
	if drawn.page != nil {
		f.page = drawn.page
	} else if f.page == nil {
		draw()
	}
}

func (p *passage) hasPicture() bool {
	return slices.ContainsFunc(p.words, func(piece doc.Inline) bool { return piece.Picture != nil })
}

type labelledKey struct {
	front *frame.Page
	label string
}

// labelled returns a copy of a front, which several cards may share, with the name of one of them.
func (l *layouter) labelled(front *frame.Page, label string) *frame.Page {
	return reuse.Get(l.in.Kept, labelledKey{front, label}, func() *frame.Page {
		page := *front
		page.Label = label
		return &page
	})
}
