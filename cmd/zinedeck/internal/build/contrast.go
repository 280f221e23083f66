package build

import (
	"zinedeck/layout/contrast"
	"zinedeck/layout/diag"
	"zinedeck/layout/frame"
)

// mendPages makes the text of pages that have just been laid out show on what lies behind it.
func (l *Layout) mendPages(pages []*frame.Page) diag.List {
	colors := &l.Theme.Colors
	mended, problems := contrast.MendOnce(pages, contrast.Inks{Dark: colors.Text, Light: colors.Paper, Red: colors.Red}, l.Kept)
	copy(pages, mended)
	return problems
}

// mendCards is mendPages for cards.
func (l *Layout) mendCards(cards []frame.Card) diag.List {
	faces := make([]*frame.Page, 0, 2*len(cards))
	for _, card := range cards {
		faces = append(faces, card.Front, card.Back)
	}
	problems := l.mendPages(faces)
	for i := range cards {
		cards[i].Front, cards[i].Back = faces[2*i], faces[2*i+1]
	}
	return problems
}
