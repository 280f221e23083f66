package flow

import (
	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/internal/region"
)

// slice is a strip of a chapter that no page break may cross: a line, a table row, a whole callout.
type slice struct {
	// space lies above the slice, and is dropped at the top of a page.
	space, height geom.Length
	// reach is how far down a marker or picture is drawn, where that is further than height: what follows runs beside it.
	reach geom.Length
	// rigid says that the space above must be just what it is, since something is drawn beside it.
	rigid bool
	// cost is that of a page break above the slice.
	cost float64
	// pageCost adds to it, but leaves a column free to end there.
	pageCost float64
	// turnCost adds to both where the reader must turn the page.
	turnCost float64
	kind     sliceKind
	// columns is the flowing columns that it goes in, or nil if it spans the page. newColumn asks for it to start one.
	columns   *region.Columns
	newColumn bool
	// float is set on the first slice of a table or picture that may leave its place.
	float *region.Float
	// level is that of the heading that it starts, or 0. A title also gives its words, for the running foot.
	level int
	title doc.Text
	// opensTable marks a table's first slice, inTable its others, and prompts each slice of a prompt table.
	opensTable, inTable, prompts bool
	// itemized marks the first slice of a block that is not running prose.
	itemized bool
	// headed marks things side by side that start with their own headings, and divider a rule.
	headed, divider bool
	// items have their origin at x and the slice's top. A slice with flex draws through that instead.
	x     geom.Length
	items []frame.Item
	flex  *flex
	// over is drawn after the backdrops.
	over []frame.Item
	// backdrop is the innermost thing that this slice shares with its neighbours.
	backdrop *backdrop
	// repeat is a table's head, drawn above the slice if it starts a page.
	repeat *slice
	// plate makes the slice stand for a full-page picture, which follows the page that the slice is on.
	plate []frame.Item
	// leftHand says that the plate must be a left-hand page.
	leftHand bool
	anchors  []string
	cites    []*doc.Note
	// notes go to the foot of the slice's page.
	notes  []slice
	source diag.Span
	words  int
}

// extent is how much of a page's height the slice takes, on average over its columns.
func (s *slice) extent() geom.Length {
	if s.columns != nil {
		return (s.space + s.height) / geom.Length(s.columns.Count)
	}
	return s.space + s.height
}

func (s *slice) startsSection() bool { return s.kind == headingStart || s.headed }

// sliceKind is what page breaking needs to know of a slice's content.
type sliceKind uint8

const (
	otherSlice sliceKind = iota
	// headingStart and proseStart are first lines, where the rule that uses a table may begin.
	headingStart
	proseStart
	// tableEnd is the last slice of a table that belongs on the spread of its rule.
	tableEnd
)

// flex is the part of a slice that can be drawn taller than its least height.
type flex struct {
	// wants is the extra height that the slice can put to use; a greedy slice can use any.
	wants  geom.Length
	greedy bool
	draw   func(extra geom.Length) []frame.Item
}

// backdrop is drawn once on each page for all of its slices there, such as the bar beside a quotation.
type backdrop struct {
	outer *backdrop
	// draw may be nil. Its items lie under and over the slices from top to bottom.
	draw func(top, bottom geom.Length) (under, over []frame.Item)
	// page may be nil. Its items lie under all the text of the page with this index, and are measured
	// from that page's corner, as top and bottom are. opens says that nothing stands above the slices.
	page func(index int, top, bottom geom.Length, opens bool) []frame.Item
}

// heightOf is the least height of slices that start at the top of a page or box.
func heightOf(slices []slice) (height geom.Length) {
	for i := range slices {
		height += slices[i].height
		switch {
		case i > 0:
			height += slices[i].space
		case slices[i].repeat != nil:
			height += slices[i].repeat.height
		}
	}
	return height
}

// stretchOf is the extra height that slices can put to use.
func stretchOf(slices []slice) (wants geom.Length, greedy bool) {
	for i := range slices {
		if f := slices[i].flex; f != nil {
			wants, greedy = wants+f.wants, greedy || f.greedy
		}
	}
	return wants, greedy
}

// merged makes one slice that stands for all the parts, drawn by draw.
func merged(height geom.Length, draw func(extra geom.Length) []frame.Item, parts ...[]slice) slice {
	whole := slice{height: height, flex: &flex{draw: draw}}
	for _, part := range parts {
		wants, greedy := stretchOf(part)
		if wants > 0 {
			whole.flex.wants = max(whole.flex.wants, heightOf(part)+wants-height)
		}
		whole.flex.greedy = whole.flex.greedy || greedy
		for i := range part {
			s := &part[i]
			whole.anchors, whole.cites = append(whole.anchors, s.anchors...), append(whole.cites, s.cites...)
			whole.words += s.words
			if s.kind == tableEnd {
				whole.kind, whole.opensTable, whole.prompts = tableEnd, true, whole.prompts || s.prompts
			}
			if whole.source.File == "" {
				whole.source = s.source
			}
		}
	}
	return whole
}
