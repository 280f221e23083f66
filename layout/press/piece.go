package press

import (
	"fmt"
	"slices"

	"zinedeck/layout/binding"
	"zinedeck/layout/diag"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/impose"
	"zinedeck/layout/paper"
)

// Kind is what a piece is.
type Kind uint8

// The kinds of piece.
const (
	Zine Kind = iota
	Cover
	Cards
	// Flat is a zine that is not bound: loose sheets, or a tri-fold.
	Flat
)

// Piece is what goes into one press file.
type Piece struct {
	Kind Kind
	// File is the PDF's name, and Set the card set's.
	File, Set string
	Title     string
	// Source is what a message about the whole piece points at.
	Source diag.Span
	// Pages are in the file's order, and still as layout left them. A shared back is there many times.
	Pages []*frame.Page
	// Count is the number of cards, and Sides how many sides of a card or leaf are printed.
	Count, Sides int
	// isRound is set for cards that are cut as the largest circle within their trim.
	isRound bool
	// Arrangement tells the shop how the pages are ordered.
	Arrangement string
	// folds are those of each page of a tri-fold, from its left edge; nil for any other piece.
	folds [][]geom.Length
}

// IsTriFold reports whether the pages are the outside and the inside of a folded sheet.
func (p Piece) IsTriFold() bool { return p.folds != nil }

func (p Piece) hasSeveralLooseLeaves() bool { return p.Kind == Flat && len(p.Pages) > 2 }

// foldsOn returns the folds of a page, counted from 0.
func (p Piece) foldsOn(page int) []geom.Length {
	if !p.IsTriFold() {
		return nil
	}
	return p.folds[page]
}

// Book is a finished zine.
type Book struct {
	Title  string
	Source diag.Span
	Pages  []*frame.Page
	// FrontCover and BackCover say whether the first and last pages are covers.
	FrontCover, BackCover bool
	Binding               binding.Style
}

// Kind is that of the book's main piece.
func (b Book) Kind() Kind {
	if b.Binding == binding.Saddle {
		return Zine
	}
	return Flat
}

// Terms returns what the vendor asks of that kind of piece.
func (v *Vendor) Terms(kind Kind) Terms {
	if kind == Cards {
		return v.Cards.Terms
	}
	return v.Zine.Terms
}

// Declines says why the vendor cannot make a piece of that kind and size, or returns "".
func (v *Vendor) Declines(kind Kind, size geom.Size) string {
	terms, things := v.Terms(kind), "zines"
	if kind == Cards {
		things = "cards"
	}
	if !terms.Made {
		return fmt.Sprintf("%s does not print %s", v.Title, things)
	}
	if kind == Flat && !v.Zine.Flat {
		return fmt.Sprintf("the preset for %s has only bound books", v.Title)
	}
	// Sizes given in millimetres and in inches differ by their rounding.
	like := func(a, b geom.Size) bool { return max((a.W-b.W).Abs(), (a.H-b.H).Abs()) <= geom.MM/2 }
	isWanted := func(s paper.Size) bool { return like(s.Size, size) || !terms.SizesAsGiven && like(s.Turned(), size) }
	if len(terms.Sizes) == 0 || slices.ContainsFunc(terms.Sizes, isWanted) {
		return ""
	}
	var names []string
	for _, offered := range terms.Sizes {
		names = append(names, offered.Name)
	}
	return fmt.Sprintf("the preset for %s has only %s %s", v.Title, diag.Join(names, "and"), things)
}

// ZinePieces returns the zine, and after it the cover if the vendor wants that apart and the zine has one.
func (v *Vendor) ZinePieces(book Book) []Piece {
	zine := Piece{
		Kind: Zine, File: "zine.pdf", Title: book.Title, Source: book.Source, Pages: book.Pages, Sides: 2,
		Arrangement: "single pages in reading order; the first and last are the outside",
	}
	if book.Kind() == Flat {
		return []Piece{flatPiece(zine, book.Binding)}
	}
	if v.Zine.Cover == CoverIncluded {
		return []Piece{zine}
	}
	zine.Arrangement = "single pages in reading order; all are inside pages"
	if v.Zine.Cover == CoverTemplate || !book.FrontCover && !book.BackCover {
		return []Piece{zine}
	}
	// A blank takes each cover's place, so that every page keeps its number and its side.
	zine.Pages = slices.Clone(book.Pages)
	zine.Arrangement = "single pages in reading order; blank pages stand where the covers were"
	front, back := blank(book.Pages[0]), blank(book.Pages[len(book.Pages)-1])
	if book.FrontCover {
		front, zine.Pages[0] = zine.Pages[0], front
	}
	if book.BackCover {
		last := len(zine.Pages) - 1
		back, zine.Pages[last] = zine.Pages[last], back
	}
	return []Piece{zine, {
		Kind: Cover, File: "zine-cover.pdf", Title: book.Title + ", cover", Source: book.Source,
		Pages: []*frame.Page{spread(back, front)}, Sides: 1,
		Arrangement: "one spread, back on the left and front on the right, with no spine",
	}}
}

// flatPiece turns a zine's piece into loose leaves, or into the two sides of a tri-fold.
func flatPiece(piece Piece, style binding.Style) Piece {
	piece.Kind = Flat
	switch pages := piece.Pages; {
	case style == binding.TriFold && len(pages) == binding.Panels:
		outside, inside := impose.Unfold([binding.Panels]*frame.Page(pages))
		piece.Pages = []*frame.Page{outside.Page, inside.Page}
		piece.folds = [][]geom.Length{outside.Folds, inside.Folds}
		piece.Arrangement = "the outside (flap, back, front cover), then the inside; both opened flat"
	case len(pages) == 1:
		piece.Sides = 1
		piece.Arrangement = "one page; the back is not printed"
	case len(pages)%2 == 1:
		piece.Arrangement = "each leaf's front, then its back; the last leaf's back is not printed"
	default:
		piece.Arrangement = "each leaf's front, then its back"
	}
	return piece
}

func blank(like *frame.Page) *frame.Page {
	return &frame.Page{Size: like.Size, Bleed: like.Bleed, Label: like.Label, Source: like.Source}
}

// spread joins two pages at the fold, where neither may bleed into the other.
func spread(left, right *frame.Page) *frame.Page {
	size, bleed := right.Size, right.Bleed
	half := func(page *frame.Page, x, from geom.Length) frame.Item {
		group := frame.Move(x, 0, page.Items...)
		group.Source = page.Source
		group.Clip = frame.Rectangle(geom.Rect{X: from, Y: -bleed, W: size.W + bleed, H: size.H + 2*bleed})
		return group
	}
	return &frame.Page{
		Size: geom.Size{W: 2 * size.W, H: size.H}, Bleed: bleed, Label: "cover", Source: right.Source,
		Items: []frame.Item{half(left, 0, -bleed), half(right, size.W, 0)},
	}
}

// CardPiece returns a set's faces in the vendor's order. If any card has a back, the others get a blank one.
func (v *Vendor) CardPiece(set *frame.CardSet) Piece {
	piece := Piece{
		Kind: Cards, File: "cards-" + set.Name + ".pdf", Set: set.Name, Title: set.Title, Source: set.Source,
		Count: len(set.Cards), isRound: set.Round, Sides: 1, Arrangement: "one front a page; the backs are not printed",
	}
	var fronts, backs []*frame.Page
	for _, card := range set.Cards {
		back := card.Back
		if back != nil || v.Cards.AlwaysBacks {
			piece.Sides = 2
		}
		if back == nil {
			back = blank(card.Front)
		}
		fronts, backs = append(fronts, card.Front), append(backs, back)
	}
	switch {
	case piece.Sides == 1:
		piece.Pages = fronts
	case v.Cards.Order == FrontsThenBacks:
		piece.Pages, piece.Arrangement = slices.Concat(fronts, backs), "all the fronts, then their backs in the same order"
	case v.Cards.Order == BackFront:
		piece.Pages, piece.Arrangement = alternate(backs, fronts), "each card's back, then its front"
	default:
		piece.Pages, piece.Arrangement = alternate(fronts, backs), "each card's front, then its back"
	}
	return piece
}

func alternate(first, second []*frame.Page) []*frame.Page {
	pages := make([]*frame.Page, 0, 2*len(first))
	for i := range first {
		pages = append(pages, first[i], second[i])
	}
	return pages
}
