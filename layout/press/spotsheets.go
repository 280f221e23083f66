package press

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/impose"
	"zinedeck/layout/paper"
)

// ProofName stands where an ink's name would, in that of the file that shows them all.
const ProofName = "proof"

// FileFor is the name of a piece's file for one ink, or for ProofName.
func (p Piece) FileFor(ink string) string {
	return strings.TrimSuffix(p.File, ".pdf") + "-" + ink + ".pdf"
}

// Sheet is the paper that spot inks are printed on.
func (j *Job) Sheet() paper.Size {
	inInches := func(size paper.Size) bool { return size.W%(geom.Inch/8) == 0 }
	offered, home := j.Vendor.Machine.Sheets, cmp.Or(j.Home.Paper, impose.Letter())
	usual := offered[max(slices.IndexFunc(offered, func(size paper.Size) bool { return inInches(size) == inInches(home) }), 0)]
	return cmp.Or(j.Settings.Sheet, usual)
}

// Gang puts a piece's pages, in whatever colours they have, on the machine's sheets.
func (j *Job) Gang(piece Piece) impose.Ganged {
	shop := impose.Shop{
		Sheet: j.Sheet().Size, Margin: j.Vendor.Machine.Margin,
		Registration: frame.Black().WithInk(frame.Ink{100, 100, 100, 100}), Targets: len(j.Spots.Names()) > 1,
	}
	pages := make([]*frame.Page, len(piece.Pages))
	for i, page := range piece.Pages {
		pages[i] = &frame.Page{Size: page.Size, Bleed: j.Vendor.Bleed, Label: page.Label, Source: page.Source, Items: page.Items}
	}
	if piece.Kind == Flat {
		return shop.Loose(pages, piece.foldsOn(0))
	}
	if piece.Kind != Cards {
		return shop.Booklet(pages, j.Home)
	}
	var cards []frame.Card
	for sides := range slices.Chunk(pages, piece.Sides) {
		card := frame.Card{Front: sides[0]}
		if piece.Sides == 2 {
			card.Back = sides[1]
		}
		cards = append(cards, card)
	}
	return shop.Cards(cards)
}

// Separation is a piece on its sheets, in spot inks.
type Separation struct {
	job   *Job
	info  frame.Info
	sides []*frame.Page
}

// Separate converts and imposes a piece, which must fit the sheet.
func (j *Job) Separate(piece Piece) *Separation {
	document := j.Document(piece)
	piece.Pages = document.Pages
	sheets := j.Gang(piece)
	for _, side := range sheets.Pages {
		if sheets.HasMarks {
			side.Items = append(side.Items, j.inkSlugs(piece, side.Label, sheets)...)
		}
	}
	return &Separation{job: j, info: document.Info, sides: sheets.Pages}
}

// inkSlugs has each ink name itself and its sheet, side by side, so that no master can be taken for another.
func (j *Job) inkSlugs(piece Piece, side string, sheets impose.Ganged) (slugs []frame.Item) {
	channels := j.Spots.inks.Channels()
	room := sheets.SlugRoom / geom.Length(len(channels))
	for i, channel := range channels {
		line := fmt.Sprintf("%s · sheet %s · %s", strings.ToUpper(j.Spots.inks[channel].Name), side, piece.Title)
		if j.Edition != "" {
			line += " · " + j.Edition
		}
		slug := slugText(line, j.SlugFace, sheets.Slug.Add(geom.Point{X: room * geom.Length(i)}), room-markGap)
		for placed := range frame.Walk([]frame.Item{slug}) {
			text := placed.Item.(*frame.Text)
			var solid frame.Ink
			solid[channel] = 100
			text.Color, text.Overprint = text.Color.WithInk(solid), true
		}
		slugs = append(slugs, slug)
	}
	return slugs
}

// Plate is the greys for one ink, in which black is that ink, solid.
func (s *Separation) Plate(name string) *frame.Document {
	grays := plate(s.job.Spots.inks.Channel(name))
	return s.document(name+" ink", grays.items)
}

// Proof shows the very plates, each in its ink's colour, printed over one another.
func (s *Separation) Proof() *frame.Document {
	spots := s.job.Spots.inks
	var grays, tints []*recolorer
	for _, channel := range spots.Channels() {
		grays, tints = append(grays, plate(channel)), append(tints, tinted(spots[channel].Color))
	}
	return s.document(ProofName, func(items []frame.Item) (passes []frame.Item) {
		for i := range grays {
			passes = append(passes, &frame.Group{Transform: geom.Identity(), Blend: frame.Multiply, Items: tints[i].items(grays[i].items(items))})
		}
		return passes
	})
}

func (s *Separation) document(what string, show func([]frame.Item) []frame.Item) *frame.Document {
	document := &frame.Document{Info: s.info}
	document.Info.Title += ", " + what
	for _, side := range s.sides {
		document.Pages = append(document.Pages, &frame.Page{Size: side.Size, Label: side.Label, Items: show(side.Items)})
	}
	return document
}
