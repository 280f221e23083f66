package doc

import (
	"strings"

	"zinedeck/layout/diag"
)

// Text is the content of a paragraph, heading or cell, as a flat run of pieces.
type Text []Inline

// Inline is a piece of text in one style, from one source line.
// A soft line break is a space at the end of a piece.
type Inline struct {
	Kind  InlineKind
	Style Style
	Text  string
	// Color is a colour's name or value as written, or "" for that of the text around.
	Color string
	// Classes has the ".name" of each span around it, outermost first, with spaces between. Only the theme can tell a style from a colour.
	Classes string
	Source  diag.Span
	// From is nil for words that are written at Source.
	From *diag.Origin
	// Link is shared by all the pieces of one link; nil outside links.
	Link *Link
	// Note is set for a NoteMark, and Picture for an InlinePicture.
	Note    *Note
	Picture *Picture
	// Quotes is shared by all the pieces of one quotation; nil outside quotations.
	Quotes *Quotation
	// Index is shared by all the pieces of one span that is listed in the index; nil elsewhere.
	Index *IndexMark
}

// Quotation is "[words]{lookup}": words that are printed as written, and claim to be in what the lookup gives.
type Quotation struct {
	// Lookup is what stands between the braces, and Source is the opening bracket.
	Lookup string
	Source diag.Span
}

// InlineKind says what a piece is.
type InlineKind uint8

// The kinds of piece. Only Words, Lookup and PageNumber have Text.
const (
	Words InlineKind = iota
	LineBreak
	NoteMark
	InlinePicture
	// LinkTitle stands for the title of the chapter or heading that Link names,
	// in a link with no words of its own.
	LinkTitle
	// Lookup is a "{name}" that is yet to be filled. Its Text is what was typed between the braces.
	Lookup
	// PageNumber stands for the number of the page that Link leads to. Its Text is "page of NAME", as typed.
	PageNumber
)

// Style is a set of inline styles.
type Style uint16

// The inline styles.
const (
	Bold Style = 1 << iota
	Italic
	Code
	Strike
	Highlight
	Underline
	SmallCaps
	Superscript
	Subscript
	// Blank is a line to write on. The piece's Text is the underscores that were typed, which give its length.
	Blank
)

// Link leads to a web address, or else to a place in the zine.
type Link struct {
	URL string
	// Chapter is a file name or title as the designer wrote it; "" is this chapter.
	Chapter string
	// Fragment is a heading's words or slug, or "^id" for a marked block.
	Fragment string
	// Anchor is the place that Chapter and Fragment name. Package resolve sets it, on a copy.
	Anchor string
	Source diag.Span
}

// Note is a footnote. Marks that cite the same note share one Note.
type Note struct {
	Blocks []Block
	Source diag.Span
}

// Plain makes Text of unstyled words.
func Plain(words string, at diag.Span) Text {
	if words == "" {
		return nil
	}
	return Text{{Text: words, Source: at}}
}

// String returns the words without their styles. A line break becomes a space, and a lookup is as typed.
func (t Text) String() string {
	var words strings.Builder
	for _, piece := range t {
		switch piece.Kind {
		case Words:
			words.WriteString(piece.Text)
		case Lookup:
			words.WriteString("{" + piece.Text + "}")
		case LineBreak:
			words.WriteByte(' ')
		case LinkTitle:
			words.WriteString(strings.TrimSpace(piece.Link.Chapter + " " + piece.Link.Fragment))
		case NoteMark, InlinePicture, PageNumber:
		}
	}
	return words.String()
}

// IsLive reports whether an address is of the web or for mail, the only kinds that a reader of the PDF is sent to.
func IsLive(address string) bool {
	switch scheme, _, _ := strings.Cut(address, ":"); strings.ToLower(scheme) {
	case "http", "https", "mailto":
		return true
	}
	return false
}
