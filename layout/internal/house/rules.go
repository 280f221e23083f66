package house

import "unicode/utf8"

// Rules are the ways of setting pages that a format turns on. With none, pages are those of format 1.
type Rules struct {
	// Float lets a table or picture move to the next column or page.
	Float bool
	// KeepEntries holds a short entry in one piece, and a lead-in with its table.
	KeepEntries bool
	// DivideTables lets a long table be divided, though a page could hold it.
	DivideTables bool
	// DropDividers leaves out a rule that falls at the end of a column.
	DropDividers bool
	// ElasticSpace lets the spaces between blocks shrink and grow, so that text keeps to no grid.
	ElasticSpace bool
	// FlowColumns has text flow in the columns that front matter or a lone \columns asks for.
	FlowColumns bool
	// JustifyNarrow justifies columns that would otherwise be too narrow for that.
	JustifyNarrow bool
	// Fold sets narrow tables, lists and entries side by side unasked.
	Fold bool
	// FitTables gives a table only the width that it needs, and spaces its columns to suit.
	FitTables bool
	// HyphensBeforeSmallType hyphenates a crowded table sooner than set it in very small type.
	HyphensBeforeSmallType bool
	// ReadTables finds a table's keys and subheads, and whether it is a form to write in.
	ReadTables bool
	// LightTableRules rules tables in grey hairlines.
	LightTableRules bool
	// LegibleKeys keeps keys and tags in type that a press holds.
	LegibleKeys bool
	// CloseLists sets a list close to its lead-in, and its items close to their markers.
	CloseLists bool
	// PlaceCallouts takes the labels "left", "right" and "wide" for places.
	PlaceCallouts bool
	// SlimNotes gives a callout with a bar less padding.
	SlimNotes bool
	// ChapterBands puts a band behind the titles of a chapter whose front matter asks for one.
	ChapterBands bool
	// ArtBesideTitles spans the columns with a picture that stands beside a title.
	ArtBesideTitles bool
	// GroundEverywhere lays the pages' ground under padding and full-page pictures too.
	GroundEverywhere bool
	// FootFollowsTitles names the last "#" heading in the foot, in place of the chapter.
	FootFollowsTitles bool

	// ChooseForms has blocks offer their ways of being set, for the search to choose among.
	ChooseForms bool
	// WholeEntries keeps an entry of several tables in one piece, and apart from the next.
	WholeEntries bool
	// DividedCalloutsKeepLook draws each piece of a divided callout as the whole would be drawn.
	DividedCalloutsKeepLook bool
	// LesserHeadings gives "#####" and "######" looks of their own.
	LesserHeadings bool
	// BoldRowHeads takes a first row that is all in bold for the head of a table that has none.
	BoldRowHeads bool
	// RepeatGroupKeys repeats the key of a group of rows where the group goes on in another column.
	RepeatGroupKeys bool
	// PartRuns leaves a clear gap between the side-by-side runs of a folded table.
	PartRuns bool
	// UnfoldPrices takes a list of prices typed in pairs of columns for the runs of a folded table.
	UnfoldPrices bool
	// RunsOfSix keeps together the six rows of a d66 table that share a first die, when the table is folded or divided.
	RunsOfSix bool
	// LevelPictures sets a picture at the left and one at the right on one line.
	LevelPictures bool
	// CapitalsBesideArt keeps the drop capital of a paragraph that runs beside a picture.
	CapitalsBesideArt bool
	// UntitledPlates prints no title above a chapter that is only full-page pictures.
	UntitledPlates bool
	// FlushCoverTitle starts a cover's title at the edge of its text, unless it is centred or tilted.
	FlushCoverTitle bool
	// ChosenCoverTitle keeps the colour that the project gives a cover's title, wherever it can be read.
	ChosenCoverTitle bool
	// UntitledBackUnlisted leaves out of the contents a back cover that has only its file's name for a title.
	UntitledBackUnlisted bool
	// UnnumberedNearLinks prints no page number after a link that leads to its own page.
	UnnumberedNearLinks bool
	// PlainSentences does not take the first cells of a prompt table for its rows' titles if they are sentences.
	PlainSentences bool
	// BoxesSpanAlone leaves the text above a wide callout, or above \columns, in its columns, but for a heading or a line that leads straight to it.
	BoxesSpanAlone bool
	// RunInBesideArt runs a heading in, if the theme asks, beside a picture too.
	RunInBesideArt bool
	// GapSideBySide parts things that are set side by side by the gap of flowing columns, if the settings give one.
	GapSideBySide bool
	// AlignPrompts heeds the colons under the head of a prompt table.
	AlignPrompts bool
	// HeadingsClearArt starts a section below a picture or box that stands beside the one before it.
	HeadingsClearArt bool
	// CountLetters judges titles, labels and prices by their letters. Without it they are judged by their bytes, of which "€" has three.
	CountLetters bool
}

// Letters is the length of some words, as the rules count it.
func (r *Rules) Letters(words string) int {
	if r.CountLetters {
		return utf8.RuneCountInString(words)
	}
	return len(words)
}
