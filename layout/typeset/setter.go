// Package typeset turns styled text into lines of frame items. Chapters and cards both use it.
package typeset

import (
	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/font"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/theme"
)

// Style is how a run of text looks.
type Style = theme.Style

// Setter sets text in one theme and language. It is safe for concurrent use.
type Setter struct {
	Fonts *font.Library
	Theme *theme.Theme
	// TallCapitals leaves the typed capitals at full size where small capitals are made from a font that has none.
	TallCapitals bool
	// TypewriterLetters joins no letters in a font of fixed width, where "ffi" would be crushed into one place.
	TypewriterLetters bool

	language string
	// pictures sizes a picture in a line of the given style; nil where there can be none.
	pictures func(*doc.Picture, Style) Insert
}

// Insert is a picture that stands in a line of text.
type Insert struct {
	Size geom.Size
	Alt  string
	// Place draws the picture over a box. It is nil if the picture could not be had.
	Place func(box geom.Rect, meta frame.Meta) frame.Item
}

// New makes a setter for a BCP 47 language.
func New(fonts *font.Library, look *theme.Theme, language string) *Setter {
	return &Setter{Fonts: fonts, Theme: look, language: language}
}

// Language returns the BCP 47 tag that the setter was made for.
func (s *Setter) Language() string { return s.language }

// WithPictures returns a setter that can put pictures in lines.
func (s *Setter) WithPictures(find func(*doc.Picture, Style) Insert) *Setter {
	with := *s
	with.pictures = find
	return &with
}

// Line is one set line.
type Line struct {
	// Items have their origin at the top left of the line's measure.
	Items []frame.Item
	// Width is that of the text itself; Baseline lies below the top.
	Width, Height, Baseline geom.Length
	Words                   int
	Source                  diag.Span
	// Cut says that a word too long for any line was cut at this line's end.
	Cut bool
	// Hyphenated says that the line ends inside a word.
	Hyphenated bool
	// Notes are the footnotes that the line cites.
	Notes []*doc.Note
}

// Label sets text on one line at its natural width.
func (s *Setter) Label(text doc.Text, style Style, tag *frame.Tag) (Line, diag.List) {
	style.Align, style.Hang = theme.Left, false
	flat := make(doc.Text, len(text))
	for i, piece := range text {
		if piece.Kind == doc.LineBreak {
			piece.Kind, piece.Text = doc.Words, " "
		}
		flat[i] = piece
	}
	paragraph := Paragraph{setter: s, style: style, tag: tag}
	paragraph.shape(flat)
	defer paragraph.release()
	_, width := paragraph.Widths()
	if lines := paragraph.Lines(width); len(lines) > 0 {
		return lines[0], paragraph.problems
	}
	return Line{Height: style.Leading, Baseline: paragraph.baseline}, paragraph.problems
}

// Stack places lines one under another, the first with its top left at x, y.
func Stack(lines []Line, x, y geom.Length) (items []frame.Item, height geom.Length) {
	for _, line := range lines {
		items = append(items, frame.Move(x, y+height, line.Items...))
		height += line.Height
	}
	return items, height
}
