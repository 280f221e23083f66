// Package price turns the reasons that strips give into costs, from one list for each format.
// Every price that a format chooses is here. Package region has only a few constants, which are the same in all formats.
package price

import (
	"zinedeck/layout/internal/region"
	"zinedeck/layout/internal/strip"
)

// List is every price of one format. They share a scale, on which a page costs up to 10000.
type List struct {
	region.Prices
	// Ties is the cost of a page break through each.
	Ties [strip.NewPage + 1]float64
	// Stub is a page break that leaves next to nothing of a table on one side.
	Stub float64
	// Overleaf is added for a page turn.
	Overleaf [strip.EntryOverleaf + 1]float64
	// PromptsFromInstructions and TableFromInstructions put a page turn between a table and the text that says how to use it.
	PromptsFromInstructions, TableFromInstructions float64
	// FloatOverleaf moves a float over a page turn, away from the text that it belongs to.
	FloatOverleaf [strip.FloatingTable + 1]float64
	Ways          WayPrices
}

// ListName names a List.
type ListName uint8

// The lists.
const (
	// CleanBreaks would sooner add a page than divide anything.
	CleanBreaks ListName = iota
	// FullPages weighs pages and holes heavily against breaks.
	FullPages
	// ChosenForms is FullPages, with prices for the ways of setting a block.
	ChosenForms
)

// List returns the prices, which the caller must not change.
func (n ListName) List() *List {
	return [...]*List{CleanBreaks: &cleanBreaks, FullPages: &fullPages, ChosenForms: &chosenForms}[n]
}

var fullPages = List{
	Prices: region.Prices{
		Page:           10000,
		BudgetedPage:   4000,
		OverBudgetPage: 50000,
		BlankPage:      30000,
		Hole:           region.HolePrices{Curve: region.Curve{Linear: 800, Square: 20000}, Glaring: 200000, Glares: 0.2, Large: 3000, AtTopic: 0.5},
		ShortMidway:    20000,
		Scrap:          1200,
		BareEnd:        12000,
		Float:          500,
		Sink:           250,
		Squeeze:        2600,
		ThinBand:       2500,
		ThinTable:      8000,
		ColumnRelief:   5000,
		Uneven:         region.Curve{Linear: 2500, Square: 30000},
		UnevenFoot:     region.Curve{Linear: 1000, Square: 12000},
		ShortFirst:     600,
		Beam:           4000,
	},
	Ties: [...]float64{
		strip.InParagraph:   40,
		strip.InItem:        300,
		strip.InSection:     500,
		strip.InWholeTable:  900,
		strip.InRowGroup:    1900,
		strip.AfterLeadIn:   2000,
		strip.AfterIntro:    4000,
		strip.AfterHyphen:   4000,
		strip.LastLine:      4000,
		strip.InLongEntry:   4000,
		strip.ThreeRows:     7000,
		strip.InColumnEntry: 8000,
		strip.TwoRows:       14000,
		strip.InEntry:       20000,
		strip.InOpening:     50000,
		strip.Widow:         2e5,
		strip.UnderHeading:  1e6,
		strip.Inseparable:   1e7,
		strip.NewPage:       0,
	},
	Stub:                    22000,
	Overleaf:                [...]float64{strip.LongTableOverleaf: 2000, strip.EntryOverleaf: 8000},
	PromptsFromInstructions: 12000,
	TableFromInstructions:   900,
	FloatOverleaf:           [...]float64{strip.FloatingPicture: 3000, strip.FloatingTable: 12000},
}

var cleanBreaks = func() List {
	list := fullPages
	list.Page = 500
	list.BudgetedPage = 500
	list.Hole = region.HolePrices{Root: 1500, Large: 1500, Larger: 8000, AtTopic: 1}
	list.BareEnd = 0
	list.Beam = 0
	list.PromptsFromInstructions = 7000
	list.TableFromInstructions = 7000
	return list
}()

var chosenForms = func() List {
	list := fullPages
	list.Hole.Glares = 0.14
	list.Hole.AtTopic = 0.7
	list.EmptyColumn = 100000
	list.Ways = WayPrices{
		Moved:      900,
		TextBeside: 300,
		Turned:     9000,
		Respaced:   1000,
		Divided:    2500,
		Smaller:    900,
		Relined:    400,
		Bare:       region.Curve{Linear: 12000, Square: 150000},
		Cramped:    2500,
		Slivered:   25000,
		Unlike:     15000,
		Tolerated:  1200,
	}
	return list
}()
