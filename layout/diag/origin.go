package diag

import "slices"

// Origin tells where some printed words come from, when they are not simply what is written at their Source.
// Words with no Origin are their own: they are written where they are printed. It never changes, so it is shared.
type Origin struct {
	// Home is where the words are written. It is zero for words that no file has.
	Home Span
	// Made says what the words are if zinedeck made them, wholly or out of what is at Home.
	Made Made
	// Lookups carried the words to their place. The first stands in that place, and each other in the answer of the one before.
	Lookups []Lookup
}

// Lookup is a pair of braces in a file.
type Lookup struct {
	// Text is what stands between the braces.
	Text string
	At   Span
}

// Made is a kind of words that zinedeck makes itself.
type Made uint8

// The kinds of made words.
const (
	// NotMade words are the designer's, as typed.
	NotMade Made = iota
	PageNumber
	NoteNumber
	// ThemeLabel is a word of the theme's, such as "Notes", that the settings have not replaced.
	ThemeLabel
	// CalloutKind heads a callout that has no title.
	CalloutKind
	// FileTitle is the name of a file, standing in for a title.
	FileTitle
	// HalfTitle is a table's title, with the colour of the half that it heads.
	HalfTitle
	// RowKey is the cards or rolls of a table's row, in their usual form, or says what they are.
	RowKey
	// Measure is a count, a sum, or the largest or least of a table's column.
	Measure
	// CardFact is a card's rank, suit, name or number.
	CardFact
	// Notice is what a draft or a placeholder says of itself.
	Notice
)

// Through returns the origin of words that are written at a place, once one more lookup has carried them. The receiver may be nil.
func (o *Origin) Through(lookup Lookup, written Span) *Origin {
	if o == nil {
		return &Origin{Home: written, Lookups: []Lookup{lookup}}
	}
	return &Origin{Home: o.Home, Made: o.Made, Lookups: append([]Lookup{lookup}, o.Lookups...)}
}

// Equal reports whether two origins, either of which may be nil, tell the same.
func (o *Origin) Equal(other *Origin) bool {
	if o == nil || other == nil {
		return o == other
	}
	return o.Home == other.Home && o.Made == other.Made && slices.Equal(o.Lookups, other.Lookups)
}
