package frame

import (
	"image"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/font"
	"zinedeck/layout/geom"
)

// Item is a *Text, *Path, *Image, *Link, *Field or *Group.
type Item interface{ About() Meta }

// Meta is embedded in every item. A zero field takes the enclosing group's value.
type Meta struct {
	Source diag.Span
	// From is nil for words or a picture that are written at Source. It goes with Source: an item with its own has no group's.
	From *diag.Origin
	// Tag is the structure element that the item belongs to. An item with no tag,
	// in no tagged group, is decoration.
	Tag *Tag
}

// About returns the item's source and tag.
func (m Meta) About() Meta { return m }

// SoftHyphen is the text of a hyphen that line breaking added.
const SoftHyphen = "\u00ad"

// Text is a run of glyphs in one font.
type Text struct {
	Meta
	// Origin is the start of the baseline.
	Origin geom.Point
	Font   *font.Font
	Size   geom.Length
	Color  Color
	// Overprint, on a press, leaves whichever inks beneath the text its own colour does not have.
	Overprint bool
	// Text is what the glyphs say; their Bytes add up to its length.
	Text   string
	Glyphs []font.Glyph
	// Index says under what the words are listed in the index. It is nil for most.
	Index *doc.IndexMark
}

// Width is how far the run moves the pen.
func (t *Text) Width() geom.Length {
	var units geom.Length
	for _, glyph := range t.Glyphs {
		units += geom.Length(glyph.Advance)
	}
	return units * t.Size / geom.Length(t.Font.UnitsPerEm)
}

// Path is a filled or stroked shape.
type Path struct {
	Meta
	Shape   Shape
	Fill    Paint
	EvenOdd bool
	Stroke  Stroke
	// IsHalo marks a stroke that only clears a space for the letters that come after it.
	IsHalo bool
}

// Image is a bitmap stretched over Rect.
type Image struct {
	Meta
	Rect   geom.Rect
	Bitmap *Bitmap
}

// Bitmap is a raster picture.
type Bitmap struct {
	// Key identifies the content: equal keys mean equal pixels.
	Key [32]byte
	// Pixels is an *image.Gray, *image.NRGBA, *image.YCbCr or *image.CMYK at the origin, or else is
	// deferred: its Bounds cost nothing, and package imaging makes as much of it as is wanted.
	Pixels image.Image
	// JPEG holds the same pixels as a grey or RGB JPEG that a PDF can embed as it is, or nil.
	JPEG []byte
}

// Link makes Rect lead to a URL, or else to an Anchor.
type Link struct {
	Meta
	Rect   geom.Rect
	URL    string
	Anchor string
	// Description is what a screen reader says for the link.
	Description string
}

// Field is a place that can be filled in on screen. It prints nothing.
type Field struct {
	Meta
	Rect geom.Rect
	Kind FieldKind
	// Label says what belongs in the field. It need not be unique.
	Label string
	// OneOf, if set, joins a TickField to others of which just one may be ticked.
	OneOf *Choice
	// Lines is how many evenly spaced rules a MultilineField lies on, or 0 if it is not ruled.
	Lines int
}

// Choice is a question that is answered by ticking one box. Its fields share the pointer.
type Choice struct{ Label string }

// FieldKind is what a field takes.
type FieldKind uint8

// The kinds of field.
const (
	LineField FieldKind = iota
	MultilineField
	TickField
)

// Group draws its items through a transform. One Group may stand in many places.
type Group struct {
	Meta
	// Transform maps the items' coordinates to those around the group.
	Transform geom.Matrix
	// Clip, in the items' coordinates, hides what lies outside it; nil hides nothing.
	Clip        Shape
	ClipEvenOdd bool
	// Transparency, from 0 (opaque) to 1, applies to the items as a whole.
	Transparency float64
	// Blend and Mask, which may be nil, do too. Isolated makes a layer of a group that has none of the three.
	Blend    Blend
	Mask     *Mask
	Isolated bool
	// KeepsColors marks text whose colour the designer chose, which is not changed to suit its ground.
	KeepsColors bool
	Purpose     Purpose
	Items       []Item
}

// Purpose marks the groups that later steps treat differently.
type Purpose uint8

// The purposes of a group.
const (
	Content Purpose = iota
	// Artwork is one picture from a file.
	Artwork
	// Stamp is an edition label or date. A change to it is no reason to reprint.
	Stamp
	// Barcode must stay solid black on white to be scanned.
	Barcode
	// Foot is a page's number and running title, which a screen reader offers apart from the text.
	Foot
)

// Move returns a group that draws items at an offset.
func Move(x, y geom.Length, items ...Item) *Group {
	return &Group{Transform: geom.Translate(x, y), Items: items}
}
