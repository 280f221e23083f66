package tables

import (
	"math"
	"slices"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/internal/house"
	"zinedeck/layout/internal/strip"
	"zinedeck/layout/theme"
	"zinedeck/layout/typeset"
)

// CodeWordCut is a table so crowded that a word had to be cut in two.
const CodeWordCut diag.Code = "word-cut"

// hundredths is a share of some length.
type hundredths int64

func (h hundredths) of(whole geom.Length) geom.Length { return whole * geom.Length(h) / 100 }

func isFilled(cell doc.Text) bool { return len(cell) > 0 }

// cell is a table cell's shaped text.
type cell struct {
	*typeset.Paragraph
	tag *frame.Tag
	// span is set if the cell covers others, and underSpan if one from a row above covers it.
	span      *spanningCell
	underSpan bool
	// turned has the lines of a heading that is set on its side. Its own Paragraph is then empty.
	turned []typeset.Line
}

// grid is the text of a table, in columns. Ordinary tables and prompt tables both have one.
type grid struct {
	pen    *house.Pen
	rows   [][]cell
	style  theme.Style
	widths []geom.Length
	// x is the left of the first column's text.
	x geom.Length
	// gap and padding are the gutter and the pad, as shares of an em.
	gap, padding hundredths
}

// newGrid starts a table. With FitTables, its columns may stand closer the more of them there are.
func newGrid(pen *house.Pen, columns int) *grid {
	// These are in hundredths of an em.
	const usualGap, lessForEachColumn, leastGap = 90, 7, 55
	g := &grid{pen: pen, style: pen.Theme.Styles.Table, gap: usualGap, padding: hundredths(math.Round(100 * pen.Theme.Decor.CellPadding))}
	g.style.Compact = true
	if pen.Rules.FitTables {
		g.gap = hundredths(max(usualGap-lessForEachColumn*columns, leastGap))
	}
	return g
}

// shapedOnce spares a table that was shaped to be measured from being shaped again to be set.
func shapedOnce(shape func(theme.Style) [][]cell) func(theme.Style) [][]cell {
	var last theme.Style
	var cells [][]cell
	return func(style theme.Style) [][]cell {
		if cells == nil || style != last {
			last, cells = style, shape(style)
		}
		return cells
	}
}

// gutter is the space between columns, and pad that above and below a row's text.
func (g *grid) gutter() geom.Length { return g.gap.of(g.style.Size) }
func (g *grid) pad() geom.Length    { return g.padding.of(g.style.Size) }

// fit returns a copy of the grid shaped to one run of a plan, less a margin, in smaller type and at last with hyphens if its longest words need that.
// The type shrinks as far as house.LeastType, or in large print by a quarter. With HyphensBeforeSmallType, hyphens are tried at house.LeastComfortable first.
func (g grid) fit(plan Plan, margin geom.Length, at diag.Span, shape func(theme.Style) [][]cell) (*grid, bool) {
	width, smallest := plan.runWidth-margin, house.LeastType
	switch plan.spacing {
	case Close:
		// The first is a share of the usual leading, and the second of an em.
		const closeLeading, leastLeading hundredths = 96, 108
		g.padding /= 2
		g.style.Leading = min(g.style.Leading, max(closeLeading.of(g.style.Leading), leastLeading.of(g.style.Size)))
	case Open:
		g.padding *= 2
	case AsThemed:
	}
	if g.pen.Rules.HyphensBeforeSmallType {
		smallest = house.LeastComfortable
	}
	lastResort := house.LeastType
	if g.pen.Theme.IsLarge() {
		lastResort = max(g.style.Size*3/4, lastResort)
		smallest = lastResort
	}
	for {
		g.rows = shape(g.style)
		least, most := g.extremes(g.rows)
		room := width - g.gutter()*geom.Length(len(least)-1)
		if need := sum(least); need > room && g.style.Size > smallest {
			g.style = g.style.Resized(max(g.style.Size.Scale(house.ShrinkMargin*width.In(need+width-room)), smallest))
			continue
		}
		if sum(least) > room && g.pen.Theme.Styles.Body.Hyphenate && !g.style.Hyphenate {
			g.style.Hyphenate = true
			continue
		}
		if sum(least) > room && smallest > lastResort {
			smallest = lastResort
			continue
		}
		g.widths = columnWidths(g.rows, least, most, room)
		for i, w := range g.widths {
			if w < min(least[i], 2*g.style.Size) {
				g.pen.Problems.Add(g.noRoom(len(least), width, g.style.Size, at))
				return &g, false
			}
		}
		return &g, true
	}
}

// rowStrips sets one row: as one strip, or as a strip for each line if it would take most of a page.
func (g *grid) rowStrips(row []cell, at diag.Span) []strip.Strip {
	if slices.ContainsFunc(row, func(c cell) bool { return c.turned != nil }) {
		return []strip.Strip{g.turnedHead(row, at)}
	}
	cells := make([][]typeset.Line, len(row))
	tallest := g.style.Leading
	for i, c := range row {
		if c.span != nil {
			c.Paragraph = c.span.Paragraph
		}
		cells[i] = c.Lines(g.widthOf(c, i))
		var height geom.Length
		for _, line := range cells[i] {
			height += line.Height
			if line.Cut {
				g.pen.Problems.Add(diag.Warningf(CodeWordCut, line.Source, "a word here is wider than its column, and is cut in two").
					Hintf("shorten the table's longest words, or give it fewer columns"))
			}
		}
		tallest = max(tallest, height)
	}
	// step is how many lines of each cell go in one strip.
	step := 1
	mostOfAPage := g.pen.TextBlock.H * 2 / 3
	if tallest+2*g.pad() <= mostOfAPage {
		step = len(slices.MaxFunc(cells, func(a, b []typeset.Line) int { return len(a) - len(b) })) + 1
	}
	var parts []strip.Strip
	for first, more := 0, true; more; first += step {
		part := strip.Strip{Source: at, Height: g.style.Leading, Tie: strip.InItem}
		top := geom.Length(0)
		if first == 0 {
			top = g.pad()
		}
		x := g.x
		more = false
		for i, lines := range cells {
			shown := lines[min(first, len(lines)):min(first+step, len(lines))]
			items, height := typeset.Stack(shown, x, top)
			if len(lines) == 0 && first == 0 {
				items = []frame.Item{strip.Placeholder(row[i].tag)}
			}
			part.Cites = append(part.Cites, house.NotesOf(shown)...)
			part.Items = append(part.Items, items...)
			part.Height = max(part.Height, height)
			x += g.widths[i] + g.gutter()
			more = more || first+step < len(lines)
		}
		part.Height += top
		if !more {
			part.Height += g.pad()
		}
		parts = append(parts, part)
	}
	return parts
}

// noRoom blames the table's place, if that has under half the width of the page.
func (g *grid) noRoom(columns int, width, size geom.Length, at diag.Span) diag.Diagnostic {
	if width < g.pen.TextBlock.W/2 {
		return diag.Errorf(house.CodeNoRoom, at, "this table does not fit its share of the page's width, even in type of %s", size).
			Hintf("set fewer things side by side, or move it out of its box or columns")
	}
	return diag.Errorf(house.CodeNoRoom, at, "this table's %d columns do not fit the page, even in type of %s", columns, size).
		Hintf("split it into two tables, or exchange its rows and columns")
}

func newCell(pen *house.Pen, text doc.Text, style theme.Style, tag *frame.Tag) cell {
	return cell{Paragraph: pen.Paragraph(text, style, tag), tag: tag}
}

// keyStyle is that of a key or a subheading among cells of the given style.
func keyStyle(pen *house.Pen, cells theme.Style) theme.Style {
	cells.Weight = house.Bold
	cells.Color = pen.Theme.Colors.Secondary
	return cells
}

// columnHead is the same for a column's heading, unless the project has a style for those.
func columnHead(pen *house.Pen, cells theme.Style) theme.Style {
	return inOwnStyle(pen.Theme, columnHeadStyle, keyStyle(pen, cells))
}
