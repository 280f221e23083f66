package collect

import (
	"strconv"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/geom"
	"zinedeck/layout/internal/house"
	"zinedeck/layout/internal/price"
	"zinedeck/layout/internal/region"
	"zinedeck/layout/internal/strip"
	"zinedeck/layout/theme"
)

// codeMisplacedColumn is a column break where no text flows in columns.
const codeMisplacedColumn diag.Code = "misplaced-column"

// leastColumn is the narrowest column that text flows in, in ems.
const leastColumn = 6

// leastLargeColumn is the same in large print, whose readers lose their place in short lines.
const leastLargeColumn = 18

// ofChapter is how many columns the chapter's text flows in. A back cover has one unless it asks for more, and a front cover always has one.
func (c *columns) ofChapter(at diag.Span, a house.Area) int {
	chapter := c.host.chapter
	asked := chapter.Columns
	count, err := strconv.Atoi(asked.Value)
	switch {
	case asked.Value == "":
	case !c.Rules.FlowColumns:
		c.Problems.Add(diag.Warningf(diag.BadSetting, asked.Source, "columns in front matter have no effect in a project of format 1").
			Hintf("write format = 2 in zine.toml"))
	case err != nil:
		return c.usable(0, asked.Source, a) // which reports it
	case !a.Cover:
		return c.usable(count, asked.Source, a)
	case count != 1:
		c.Problems.Add(diag.Warningf(diag.BadSetting, asked.Source, "columns%s have no effect on a front cover", diag.Advice(" in front matter", "", diag.NoAction)).
			HintEither(`remove this line, and put the text that is to be in columns between \columns and \end`, "leave the cover’s columns as usual").NewIn(diag.Format3))
	}
	if chapter.Layout != doc.TextLayout {
		return 1
	}
	return c.usable(c.Theme.Columns, at, a)
}

// usable returns count, or reports it and returns as many as the area has room for.
func (c *columns) usable(count int, at diag.Span, a house.Area) int {
	if count < 1 || count > theme.MostColumns {
		c.Problems.Add(diag.Errorf(diag.BadSetting, at, "the number of columns must be a whole number from 1 to %d", theme.MostColumns))
		return 1
	}
	// Large print takes fewer columns than were planned for the usual type, and that is no fault.
	for c.Theme.IsLarge() && count > 1 && c.width(count, a) < leastLargeColumn*a.Body.Size {
		count--
	}
	most := count
	for most > 1 && c.width(most, a) < leastColumn*a.Body.Size {
		most--
	}
	if most < count {
		c.Problems.Add(diag.Warningf(house.CodeNoRoom, at, "%d columns would be too narrow to read here, so the text is set in %d", count, most).
			Hintf("ask for fewer columns, or make the type smaller"))
	}
	return most
}

// gap is the space between flowing columns.
func (c *columns) gap(a house.Area) geom.Length {
	if gap := c.Theme.ColumnGap; gap > 0 {
		return gap
	}
	return c.Gutter(a)
}

// width is the width of each of count flowing columns in an area.
func (c *columns) width(count int, a house.Area) geom.Length {
	return (a.Width - c.gap(a)*geom.Length(count-1)) / geom.Length(count)
}

// addFlowing adds the text of a \columns that has no \column in it.
func (c *columns) addFlowing(columns *doc.Columns, a house.Area) {
	count := 2
	switch shares := columns.Shares; {
	case len(shares) > 1:
		count = len(shares)
	case len(shares) == 1:
		count = int(shares[0])
		if float64(count) != shares[0] {
			count = 0 // usable reports it
		}
	}
	c.Galley.Gap(a.HalfLine())
	c.Spanning(a, func(wide house.Area) {
		c.flow(c.usable(count, columns.Source, wide), wide, func(narrow house.Area) { c.host.blocks(columns.Columns[0], narrow) })
	})
	c.Galley.Gap(a.HalfLine())
}

// flow adds what build makes in count balanced columns of equal width.
func (c *columns) flow(count int, a house.Area, build func(narrow house.Area)) {
	if count == 1 {
		build(a)
		return
	}
	narrow := a
	narrow.Width = c.width(count, a)
	narrow = narrow.RaggedUnder(c.leastJustified())
	set := &region.Columns{Count: count, Pitch: narrow.Width + c.gap(a)}
	if !a.Nested && !a.Cover && c.Galley.Columns == nil {
		c.Galley.Within(set, func() { build(narrow) })
		return
	}
	// Columns within columns, or in a box, are balanced now, and become a strip for each page that they would fill.
	narrow.Nested = true
	narrow.Backdrop = nil
	inner := c.Apart(func() { c.Galley.Within(set, func() { build(narrow) }) })
	refusePages(c.Pen, inner, "these columns")
	if len(inner) == 0 {
		return
	}
	c.Galley.Clear()
	for _, page := range price.Box(inner, c.Room(), a.Body.Leading) {
		for _, band := range page.Bands {
			row := strip.Row(strip.ColumnsOf(band, inner, a.Tag), set.Pitch)
			row.Backdrop = a.Backdrop
			c.Galley.Add(row)
		}
	}
}

// addBreak ends a flowing column.
func (c *columns) addBreak(at diag.Span) {
	c.Galley.NewColumn = c.Galley.Columns != nil
	if !c.Galley.NewColumn {
		c.Problems.Add(diag.Warningf(codeMisplacedColumn, at, `this \column has no effect: it has no \columns above it, and the text here does not flow in columns`).
			Hintf(`columns start with \columns, are parted by \column and stop at \end`).
			Hintf("for a whole chapter in columns, write columns: 2 in its front matter"))
	}
}

// lineWidth is the widest that a line can be where the next strip goes.
func lineWidth(pen *house.Pen) geom.Length {
	if set := pen.Galley.Columns; set != nil {
		return pen.TextBlock.W - set.Pitch*geom.Length(set.Count-1)
	}
	return pen.TextBlock.W
}
