// Package region fills columns and pages with a chapter's strips, by least cost.
//
// It knows only heights and costs, and layout/README.md works through an example.
// A page is a stack of bands, each of one or more balanced
// columns, above its footnotes. A float may leave its place for the head of the next column or
// page, or for the foot of its own.
package region

import (
	"iter"

	"zinedeck/layout/geom"
)

// Strip is the measure of something that no break may cross, such as a line or a table's row.
type Strip struct {
	// Space lies above the strip, and is dropped at the top of a column.
	Space, Height geom.Length
	// Shrink and Grow are the shares of Space that it may lose, to make room, and gain, to bring its column to the foot.
	Shrink, Grow float64
	// Overlap is how far it may move up into the strip above, once the spaces have shrunk all they can.
	Overlap geom.Length
	// Reach is how far down the strip is drawn, where that is further than Height: what follows runs beside it.
	Reach geom.Length
	// Head is the height of what is repeated above the strip when it starts a column.
	Head geom.Length
	// Notes is the height of the footnotes that it brings to its page, and NoteSpace parts them from earlier ones.
	Notes, NoteSpace geom.Length
	// Stretch is the extra height that it can put to use. A Greedy strip can use any.
	Stretch geom.Length
	Greedy  bool
	// Cost is that of a page break above the strip, and Turn is added if the reader must turn the page there.
	Cost, Turn float64
	// Firm says that the break is as bad between columns as between pages.
	Firm bool
	// PageCost is added for a break of page, but not for one of column.
	PageCost float64
	// NewPage and NewColumn ask for the strip to start one.
	NewPage, NewColumn bool
	// Midway says that a break above the strip falls within a paragraph or table, so the page before should be full.
	Midway bool
	// NewTopic marks a main heading, above which a page may end short with less harm.
	NewTopic bool
	// Divider marks a rule, which is dropped where a column ends with it.
	Divider bool
	// Columns is nil for a strip that spans the page.
	Columns *Columns
	// Float is set on the first strip of one.
	Float *Float
	Plate Plate
}

// Columns is a stretch of flowing columns. Neighbouring strips with the same pointer share a band.
type Columns struct {
	Count int
	// Pitch is from the left of one column to the left of the next.
	Pitch geom.Length
}

func (c *Columns) count() int {
	if c == nil {
		return 1
	}
	return c.Count
}

// Run is a run of strips that later ones may overtake. One page must be able to hold it whole.
type Run struct {
	// Len counts its strips, and Slack those after it that may overtake it. None of these starts another float.
	Len, Slack int
	// Closed is the space that the text is left with where the float was, and Below that under it when it has moved.
	Closed, Below geom.Length
}

// Float is a Run with its price.
type Float struct {
	Run
	// Turn is the cost of floating it over a page turn.
	Turn float64
}

// Plate says whether a strip stands for a page of its own, which follows the page that the strip is on.
type Plate uint8

// The kinds of plate.
const (
	NoPlate Plate = iota
	AnyPlate
	// LeftPlate must be a left-hand page, as the first half of a picture across a spread must.
	LeftPlate
)

// None is an index that points at nothing.
const None = -1

// Page is one page of a chapter: its text, or a plate, or neither if a LeftPlate needs it left blank.
type Page struct {
	// Start and End bound the strips from one break to the next. Plates share them with their page of text.
	Start, End int
	Bands      []Band
	// Plate is the index of the strip that takes the whole page, or None.
	Plate int
	// Deferred is the index of a float that moved from here to the next page, or None.
	Deferred int
	// Used is the least height of the text and its footnotes, and Empty the share of the page that stays bare.
	Used  geom.Length
	Empty float64
	// Stretch is the extra height that the text can put to use.
	Stretch geom.Length
	// Blemish is the cost of how it looks and where it ends, without that of its paper.
	Blemish float64
	// EndsFreely says that the chapter ends here, or that the designer asked for the break.
	EndsFreely bool
	// EndsAtTurn says that the reader must turn a page to go on from here.
	EndsAtTurn bool
}

// Strips yields the page's strips in reading order.
func (p *Page) Strips() iter.Seq[Placed] {
	return func(yield func(Placed) bool) {
		for _, band := range p.Bands {
			for _, column := range band.Columns {
				for _, placed := range column {
					if !yield(placed) {
						return
					}
				}
			}
		}
	}
}

// Band is columns side by side. Those at the right may be missing, if there was too little to fill them.
type Band struct {
	Columns [][]Placed
	// Space lies above the band, and Height is the least that its tallest column needs.
	Space, Height geom.Length
}

// Placed is a strip in its column.
type Placed struct {
	Index int
	// Space replaces the strip's own: it has shrunk or grown to fit, or a float has moved.
	Space geom.Length
	// Dropped marks a divider that is not to be drawn.
	Dropped bool
}

// IsLeft reports whether the page with this index, counted from 0, is a left-hand page.
func IsLeft(page int) bool { return page%2 == 1 }
