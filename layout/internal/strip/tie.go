package strip

import "slices"

// Tie is a reason for a strip to stay with the one above it. Ties are listed from the weakest, and a
// strip keeps the strongest that it is given. What a break through each one costs is for package price to say.
type Tie uint8

// The ties.
const (
	// Free is between blocks, where a break does no harm.
	Free Tie = iota
	// InParagraph is between two lines of a paragraph.
	InParagraph
	// InItem is within a list's item or a table's row, or next to the first or last item of a list.
	InItem
	// InSection is within a little prose that stands under one heading.
	InSection
	// InWholeTable is between the rows of a long table that a page could hold whole.
	InWholeTable
	// InRowGroup is InWholeTable between rows that belong together, as six of a d66 table do.
	InRowGroup
	// AfterLeadIn is between a short paragraph and the table below it.
	AfterLeadIn
	// AfterIntro is after a line that ends in a colon, and above lines to write on.
	AfterIntro
	// AfterHyphen is within a word.
	AfterHyphen
	// LastLine is above a paragraph of one line that ends its section.
	LastLine
	// InLongEntry is within a creature, spell or move that takes up to half a page.
	InLongEntry
	// ThreeRows would leave three rows of a table on their own.
	ThreeRows
	// InColumnEntry is InLongEntry in flowing columns, where keeping it whole leaves a hole in only one.
	InColumnEntry
	// TwoRows would leave two rows of a table on their own.
	TwoRows
	// InEntry is within a short entry.
	InEntry
	// InOpening is between a heading and the table that follows a few lines on, or after a label.
	InOpening
	// Widow would leave one line or row on its own. It and the stronger ties are broken only when nothing else will do.
	Widow
	// UnderHeading is between a heading and the first thing under it.
	UnderHeading
	// Inseparable joins what cannot be read apart, such as a list's marker and its item.
	Inseparable
	// NewPage is no tie, but overrules them all: the designer asked for a break.
	NewPage
)

// IsFirm reports whether the tie is broken only when nothing else will do.
func (t Tie) IsFirm() bool { return t >= Widow && t != NewPage }

// MovesAsOne reports whether what is above the strip is nothing without it, as a heading is.
func (t Tie) MovesAsOne() bool { return t == UnderHeading || t == Inseparable }

// IsIntroduced reports whether the strip is held at least as closely as by a line that ends in a colon.
// Unlike IsFirm it is true of NewPage, which also fixes a strip in its place.
func (t Tie) IsIntroduced() bool { return t >= AfterIntro }

// PageTies are reasons against a break of page above a strip, which leave a column free to end there.
type PageTies struct {
	PageTie Tie
	// Stub is how small a part of a table the break would leave: 0 for a quarter of a page or more, and 1 for nothing.
	Stub float64
	// Overleaf is what a page turn there would hide.
	Overleaf Overleaf
}

// Overleaf is what a reader would have to turn a page to see the rest of.
type Overleaf uint8

// The things that a page turn can divide, from the least harmed.
const (
	NothingOverleaf Overleaf = iota
	// LongTableOverleaf is a table that needs most of a spread.
	LongTableOverleaf
	// EntryOverleaf is an entry, or a table that is taken in at a glance.
	EntryOverleaf
)

// TieTogether gives a tie to each strip of a run but the first.
func TieTogether(run []Strip, tie Tie) {
	// In a run that mixes columns with something that spans them, only a page break is forbidden: the columns must stay free to balance.
	mixed := slices.ContainsFunc(run, func(s Strip) bool { return s.Columns != run[0].Columns })
	for i := 1; i < len(run); i++ {
		if s := &run[i]; mixed && s.Columns != nil {
			s.PageTie = max(s.PageTie, tie)
		} else {
			s.Tie = max(s.Tie, tie)
		}
	}
}
