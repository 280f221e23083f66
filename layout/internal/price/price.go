package price

import (
	"zinedeck/layout/geom"
	"zinedeck/layout/internal/region"
	"zinedeck/layout/internal/strip"
)

// Page is what pricing needs to know of the pages that a chapter will fill.
type Page struct {
	Height geom.Length
	// Line is the height of a line of text.
	Line geom.Length
	// Elastic lets spaces shrink and grow, and so asks that pages be full.
	Elastic bool
}

// Chapter prices a chapter's strips.
func (l *List) Chapter(strips []strip.Strip, page Page) []region.Strip {
	priced, parted := l.strips(strips), PartedTables(strips, page.Height)
	for i := range priced {
		p := &priced[i]
		if table := parted[i]; table > 0 {
			p.Turn += l.fromInstructions(&strips[table])
		}
		if page.Elastic {
			p.Shrink, p.Grow = elasticity(&strips[i])
			p.Overlap = overlap(strips, i, page.Line)
			p.Midway = p.Midway || strips[i].InTable
			p.NewTopic = strips[i].StartsTopic()
		}
	}
	return priced
}

// Box balances columns that stand within a box or another column, in pieces no taller than room.
// They take the same prices in every format.
func Box(strips []strip.Strip, room, line geom.Length) []region.Page {
	return region.Paginate(fullPages.strips(strips), region.Options{Height: room, Line: line, Prices: &fullPages.Prices}).Pages
}

// strips prices each strip by itself, with rigid spaces.
func (l *List) strips(strips []strip.Strip) []region.Strip {
	priced := make([]region.Strip, len(strips))
	for i := range strips {
		priced[i] = l.strip(&strips[i])
	}
	return priced
}

func (l *List) strip(s *strip.Strip) region.Strip {
	priced := region.Strip{
		Space: s.Space, Height: s.Height, Reach: s.Reach, Columns: s.Columns, Divider: s.Divider,
		Cost: l.Ties[s.Tie], PageCost: max(l.Ties[s.PageTie], l.Stub*s.Stub), Turn: l.Overleaf[s.Overleaf],
		Firm: s.Tie.IsFirm(), Midway: s.Tie == strip.InParagraph, NewPage: s.Tie == strip.NewPage, NewColumn: s.NewColumn,
	}
	if s.Float != nil {
		priced.Float = &region.Float{Run: s.Float.Run, Turn: l.FloatOverleaf[s.Float.Kind]}
	}
	if s.Repeat != nil {
		priced.Head = s.Repeat.Height
	}
	if len(s.Notes) > 0 {
		priced.Notes = strip.Height(s.Notes)
		priced.NoteSpace = s.Notes[0].Space
	}
	priced.Notes += strip.TakenInAll(s.Pictures)
	if s.Flex != nil {
		priced.Stretch = s.Flex.Wants
		priced.Greedy = s.Flex.Greedy
	}
	switch {
	case s.Plate == nil:
	case s.Plate.LeftHand:
		priced.Plate = region.LeftPlate
	default:
		priced.Plate = region.AnyPlate
	}
	return priced
}

// fromInstructions is the cost of a page turn between the table that a strip ends and its instructions.
func (l *List) fromInstructions(table *strip.Strip) float64 {
	if table.Prompts {
		return l.PromptsFromInstructions
	}
	return l.TableFromInstructions
}

// elasticity gives the shares by which the space above a strip may shrink and grow. The eye
// hardly notices a change above a heading, and notices most one between a heading and its text.
func elasticity(s *strip.Strip) (shrink, grow float64) {
	const usualShrink, shrinkUnderHeading = 0.45, 0.4
	const usualGrow, growAboveHeading = 0.25, 0.6
	switch {
	case s.Rigid:
		return 0, 0
	case s.Tie.MovesAsOne():
		return shrinkUnderHeading, 0
	case s.StartsSection():
		return usualShrink, growAboveHeading
	default:
		return usualShrink, usualGrow
	}
}

// overlap is how much closer a line or row may be set to the one above, to save a page: too little to see.
func overlap(strips []strip.Strip, i int, leading geom.Length) geom.Length {
	s := &strips[i]
	if i == 0 || s.Rigid || s.Space > 0 || s.Flex != nil || strips[i-1].Flex != nil {
		return 0
	}
	// It is one of so many parts of its height. A row has padding, and so can spare more.
	const rowParts, lineParts = 25, 50
	line := min(s.Height, strips[i-1].Height, leading)
	if s.InTable {
		return line / rowParts
	}
	return line / lineParts
}
