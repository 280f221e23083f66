// Package strip is the material that pages are made of: strips that no break may cross, each with
// its reasons to stay with the one above. It stacks them and draws them, and knows nothing of prices.
package strip

import (
	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/internal/region"
)

// Strip is a piece of a chapter that no break may cross: a line, a table's row, a whole callout.
type Strip struct {
	// Space lies above the strip, and is dropped at the top of a column.
	Space, Height geom.Length
	// Reach is how far down a marker or picture is drawn, where that is further than Height: what follows runs beside it.
	Reach geom.Length
	// Rigid says that Space must be just what it is, since something is drawn beside it.
	Rigid bool

	// Tie is the strongest reason not to break above the strip.
	Tie Tie
	// AfterFullPage says that a tie of NewPage is not the designer's: the strips above have filled their page beside a Corner.
	AfterFullPage bool
	PageTies
	Role

	// Columns is the flowing columns that it goes in, or nil if it spans the page. NewColumn asks for it to start one.
	Columns   *region.Columns
	NewColumn bool
	// Float is set on the first strip of a table or picture that may leave its place.
	Float *Float
	// Fork is set on the first strip of some that could be set in other ways.
	Fork *Fork

	// Items have their origin at X and the strip's top. A strip with Flex draws through that instead.
	X     geom.Length
	Items []frame.Item
	Flex  *Flex
	// Over is drawn after the backdrops.
	Over []frame.Item
	// Backdrop is the innermost thing that this strip shares with its neighbours.
	Backdrop *Backdrop
	// Repeat is a table's head, drawn above the strip if it starts a column.
	Repeat *Strip
	// Plate makes the strip stand for a full-page picture, which follows the page that the strip is on.
	Plate *Plate

	Cargo
	Source diag.Span
	// Width is the natural width of a line of text.
	Width geom.Length
}

// Cargo is what a strip brings to whichever page it falls on.
type Cargo struct {
	Anchors []string
	// Pictures are drawn at fixed places on the page.
	Pictures []*PagePicture
	// Cites are the footnotes that the strip refers to, and Notes those of them that go to the foot of the page.
	Cites []*doc.Note
	Notes []Strip
}

func (c *Cargo) add(other *Cargo) {
	c.Anchors = append(c.Anchors, other.Anchors...)
	c.Pictures = append(c.Pictures, other.Pictures...)
	c.Cites = append(c.Cites, other.Cites...)
	c.Notes = append(c.Notes, other.Notes...)
}

// Extent is how much of a page's height the strip takes, on average over its columns.
func (s *Strip) Extent() geom.Length {
	if s.Columns != nil {
		return (s.Space + s.Height) / geom.Length(s.Columns.Count)
	}
	return s.Space + s.Height
}

// IsGreedy reports whether the strip can use any height that its page has to spare.
func (s *Strip) IsGreedy() bool { return s.Flex != nil && s.Flex.Greedy }

// BreaksPage reports whether a strip starts a page, or stands for one.
func BreaksPage(s Strip) bool { return s.Tie == NewPage || s.Plate != nil }

// Float lets a run of strips leave its place, for later ones to overtake.
type Float struct {
	region.Run
	Kind FloatKind
}

// FloatKind is what floats, which decides how bad it is to find it overleaf.
type FloatKind uint8

// The kinds of float.
const (
	FloatingSpread FloatKind = iota
	FloatingPicture
	FloatingTable
)

// Plate is a page that a picture has to itself.
type Plate struct {
	Items []frame.Item
	// LeftHand says that it must be a left-hand page, as the first half of a spread must.
	LeftHand bool
}

// Flex is the part of a strip that can be drawn taller than its least height.
type Flex struct {
	// Wants is the extra height that the strip can put to use; a Greedy strip can use any.
	Wants  geom.Length
	Greedy bool
	Draw   func(extra geom.Length) []frame.Item
}

// Backdrop is drawn once in each column for all of its strips there, such as the bar beside a quotation.
type Backdrop struct {
	Outer *Backdrop
	// Draw may be nil. Its items lie under and over the strips from top to bottom.
	Draw func(top, bottom geom.Length) (under, over []frame.Item)
	// Page may be nil. Its items lie under all the text of the page, and are measured from the page's
	// corner, as top and bottom are. They reach up to ceiling, which is top unless the strips are the first on their page.
	Page func(top, bottom, ceiling geom.Length) []frame.Item
}

// Height is the least height of strips that start at the top of a column or box.
func Height(strips []Strip) (height geom.Length) {
	for i := range strips {
		height += strips[i].Height
		switch {
		case i > 0:
			height += strips[i].Space
		case strips[i].Repeat != nil:
			height += strips[i].Repeat.Height
		}
	}
	return height
}

// HeldByASpread is the height that two facing pages hold: a little less than twice what one does, since no break falls just at the foot.
func HeldByASpread(pageHeight geom.Length) geom.Length { return pageHeight * 7 / 4 }

// Stretch is the extra height that strips can put to use.
func Stretch(strips []Strip) (wants geom.Length, greedy bool) {
	for i := range strips {
		if flex := strips[i].Flex; flex != nil {
			wants += flex.Wants
			greedy = greedy || flex.Greedy
		}
	}
	return wants, greedy
}

// Merge makes one strip that stands for all the parts, drawn by draw.
func Merge(height geom.Length, draw func(extra geom.Length) []frame.Item, parts ...[]Strip) Strip {
	whole := Strip{Height: height, Flex: &Flex{Draw: draw}}
	for _, part := range parts {
		wants, greedy := Stretch(part)
		if wants > 0 {
			whole.Flex.Wants = max(whole.Flex.Wants, Height(part)+wants-height)
		}
		whole.Flex.Greedy = whole.Flex.Greedy || greedy
		for i := range part {
			s := &part[i]
			whole.add(&s.Cargo)
			if s.Landmark == TableEnd {
				whole.Landmark = TableEnd
				whole.OpensTable = true
				whole.Prompts = whole.Prompts || s.Prompts
			}
			if whole.Source.File == "" {
				whole.Source = s.Source
			}
		}
	}
	return whole
}

// MergeRigid is Merge for a strip that cannot stretch. The caller gives it its Items.
func MergeRigid(height geom.Length, parts ...[]Strip) Strip {
	whole := Merge(height, nil, parts...)
	whole.Flex = nil
	return whole
}
