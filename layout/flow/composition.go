package flow

import (
	"zinedeck/layout/internal/house"
	"zinedeck/layout/internal/price"
)

// Composition chooses the ways of making pages that move text from page to page.
// With the zero value, a format 1 project keeps the pages that it has always had.
type Composition struct {
	// Rules has a switch for each way of setting pages.
	Rules house.Rules
	// Prices names the list of costs by which breaks are chosen.
	Prices price.ListName
	// Tight stands for the composition of format 2, in place of Rules and Prices.
	//
	// Deprecated: use Format2, or choose the rules one by one.
	Tight bool
}

// Format2 is the composition of format 2.
func Format2() Composition {
	return Composition{Prices: price.FullPages, Rules: house.Rules{
		Float: true, KeepEntries: true, DivideTables: true, DropDividers: true, ElasticSpace: true,
		FlowColumns: true, JustifyNarrow: true, Fold: true,
		FitTables: true, HyphensBeforeSmallType: true, ReadTables: true, LightTableRules: true, LegibleKeys: true,
		CloseLists: true, PlaceCallouts: true, SlimNotes: true,
		ChapterBands: true, ArtBesideTitles: true, GroundEverywhere: true, FootFollowsTitles: true,
	}}
}

// Format3 is the composition of format 3.
func Format3() Composition {
	c := Format2()
	c.Prices = price.ChosenForms
	c.Rules.ChooseForms = true
	c.Rules.WholeEntries = true
	c.Rules.DividedCalloutsKeepLook = true
	c.Rules.LesserHeadings = true
	c.Rules.BoldRowHeads = true
	c.Rules.RepeatGroupKeys = true
	c.Rules.PartRuns = true
	c.Rules.UnfoldPrices = true
	c.Rules.RunsOfSix = true
	c.Rules.LevelPictures = true
	c.Rules.CapitalsBesideArt = true
	c.Rules.UntitledPlates = true
	c.Rules.FlushCoverTitle = true
	c.Rules.ChosenCoverTitle = true
	c.Rules.UntitledBackUnlisted = true
	c.Rules.UnnumberedNearLinks = true
	c.Rules.PlainSentences = true
	c.Rules.BoxesSpanAlone = true
	c.Rules.HeadingsClearArt = true
	c.Rules.RunInBesideArt = true
	c.Rules.GapSideBySide = true
	c.Rules.AlignPrompts = true
	c.Rules.CountLetters = true
	return c
}

// current replaces what is deprecated.
func (c Composition) current() Composition {
	if c.Tight {
		return Format2()
	}
	return c
}
