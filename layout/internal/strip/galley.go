package strip

import (
	"slices"

	"zinedeck/layout/geom"
	"zinedeck/layout/internal/region"
)

// Galley collects strips from top to bottom.
type Galley struct {
	Strips []Strip
	// Columns is the flowing columns that the next strips go in, if any.
	Columns *region.Columns
	Beside  Beside
	Corner  Corner
	// cornersMet has the pictures of the corners that text has run beside.
	cornersMet []*PagePicture
	// IsDetached says that Strips do not start where the chapter does.
	IsDetached bool
	// PageRoom is the most height that a strip and its pictures can have on one page. It is 0 in a galley that is not a chapter's own.
	PageRoom geom.Length
	Pending
}

// Pending is what waits for a galley's next strip.
type Pending struct {
	// GridSpace adds to Space, to bring text back onto the grid.
	Space, GridSpace geom.Length
	Tie              Tie
	NewColumn        bool
	// IsPageFull says that the strips above have been set to end their page.
	IsPageFull bool
	// Capital is the room that a drop capital takes from the next lines, besides what a picture does.
	Capital  Capital
	Anchors  []string
	Pictures []*PagePicture
	// RefusesSpace says that the strip takes no more space above it: it follows a heading, or starts level with a picture.
	RefusesSpace bool
	// UnderTitle says that the strip above ends a title, and UnderProse a paragraph.
	UnderTitle, UnderProse bool
}

// Capital is the room that a drop capital takes.
type Capital struct {
	Width geom.Length
	Lines int
}

// Beside is a picture or box that text is running beside.
type Beside struct {
	// Left and Right are the x between which text is free to run.
	Left, Right geom.Length
	// Below is how far it reaches below the last strip.
	Below geom.Length
	// Level is that of the section that it belongs to, which the next heading as high ends. With 0, no heading does.
	// Next is the index of the first strip beside it.
	Level, Next int
	// EndsPage says that it reaches the foot of the page, and lastEnd is then the last good place to end that.
	EndsPage bool
	lastEnd  pageEnd
}

// Gap asks for at least this much space above the next strip.
func (g *Galley) Gap(space geom.Length) {
	if !g.RefusesSpace {
		g.Space = max(g.Space, space)
	}
}

// TieNext ties the next strip to the last.
func (g *Galley) TieNext(tie Tie) { g.Tie = max(g.Tie, tie) }

// Anchor puts an anchor, unless it is "", on the next strip.
func (g *Galley) Anchor(name string) {
	if name != "" {
		g.Anchors = append(g.Anchors, name)
	}
}

// Add adds a strip, with all that was pending.
func (g *Galley) Add(s Strip) {
	if g.Beside.EndsPage {
		g.nearFoot(&s)
	}
	s.Space = max(s.Space, g.Space) + g.GridSpace
	s.Tie = max(s.Tie, g.nextTie())
	s.AfterFullPage = g.IsPageFull && g.Tie != NewPage
	if s.Tie == NewPage && !slices.Contains(g.Pictures, g.Corner.Picture) {
		g.Corner = Corner{}
	}
	s.Anchors = append(g.Anchors, s.Anchors...)
	s.Pictures = slices.Concat(g.Pictures, s.Pictures)
	if taken := TakenInAll(s.Pictures); taken > 0 && g.PageRoom > 0 && max(s.Height, s.Reach)+taken > g.PageRoom && !g.IsBeside() {
		// The strip needs its page to itself, so the pictures stay with what comes before.
		g.Strips = append(g.Strips, Strip{Tie: s.Tie, Columns: g.Columns, Cargo: Cargo{Pictures: s.Pictures}, Source: s.Pictures[0].Source})
		s.Pictures = nil
		s.Tie = Free
	}
	s.Columns = g.Columns
	s.NewColumn = g.NewColumn
	if g.IsBeside() {
		s.Tie = max(s.Tie, Inseparable)
		s.Rigid = true
		g.Beside.Below -= s.Space + s.Height
	}
	if len(g.Strips) == cap(g.Strips) {
		// Strips are large, so the list doubles; append would grow it by only a quarter.
		g.Strips = slices.Grow(g.Strips, len(g.Strips))
	}
	g.Strips = append(g.Strips, s)
	g.Pending = Pending{}
}

// IsBeside reports whether the next strip would run beside something.
func (g *Galley) IsBeside() bool { return g.Beside.Below > 0 }

// Within has what build adds go in other flowing columns, or with nil, span the page.
func (g *Galley) Within(columns *region.Columns, build func()) {
	outer := g.Columns
	g.Clear()
	g.Columns = columns
	build()
	g.Clear()
	g.Columns = outer
}

// TiedHeight is the height of the last strips that the next one must share a page with, such as a heading's.
func (g *Galley) TiedHeight() (height geom.Length) {
	// most bounds what a run of headings can take from the page of whatever follows it.
	const most = 2 * geom.Inch
	tie, space := g.Tie, g.Space+g.GridSpace
	for i := len(g.Strips) - 1; i >= 0 && tie.MovesAsOne() && height < most; i-- {
		height += space + g.Strips[i].Height
		tie = g.Strips[i].Tie
		space = g.Strips[i].Space
	}
	return min(height, most)
}

// StartsBand reports whether the next strip would have no text above it in its columns.
// It looks back past fills and sketch boxes, which are not text.
func (g *Galley) StartsBand() bool {
	for _, s := range slices.Backward(g.Strips) {
		if !s.IsGreedy() || s.Columns == nil {
			return s.Columns == nil || g.Tie == NewPage
		}
		if s.Tie == NewPage {
			break
		}
	}
	return true
}

// Clear moves below anything that text is running beside.
func (g *Galley) Clear() {
	if g.Beside.EndsPage {
		g.endPage()
	} else if g.IsBeside() {
		g.Strips = append(g.Strips, Strip{Height: g.Beside.Below, Tie: Inseparable, Columns: g.Columns})
		g.RefusesSpace = false
	}
	g.Beside = Beside{}
}

// KeepPictures holds the pictures that are waiting on the page of the last strip, where nothing more will follow.
func (g *Galley) KeepPictures() {
	if len(g.Pictures) > 0 {
		g.Strips = append(g.Strips, Strip{Tie: max(g.Tie, Inseparable), Columns: g.Columns, Cargo: Cargo{Pictures: g.Pictures}, Source: g.Pictures[0].Source})
		g.Pictures = nil
	}
}

// Finish returns the strips, giving any waiting anchors to the last.
func (g *Galley) Finish() []Strip {
	g.Clear()
	g.KeepPictures()
	for _, picture := range g.cornersMet {
		picture.Foot = 0 // the strips beside it take its height
	}
	if n := len(g.Strips); n > 0 {
		g.Strips[n-1].Anchors = append(g.Strips[n-1].Anchors, g.Anchors...)
		g.Anchors = nil
	}
	return g.Strips
}
