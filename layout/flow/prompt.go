package flow

import (
	"slices"

	"zinedeck/layout/deck"
	"zinedeck/layout/doc"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/resolve"
	"zinedeck/layout/theme"
	"zinedeck/layout/typeset"
)

// promptTable places a table, with its two colours side by side if they are narrow.
func (b *builder) promptTable(placed *resolve.Table, a area) {
	views := viewsOf(placed)
	isWide := func(view promptView) bool { return b.readPrompts(view, a).measure.natural() > (a.width-b.gutter(a))/2 }
	if len(views) == 2 && !slices.ContainsFunc(views, isWide) {
		b.anchor(placed.BlackAnchor)
		b.sideBySide(evenShares(2), a, func(i int, inner area) { b.promptBox(views[i], inner) })
		return
	}
	for i, view := range views {
		if i == len(views)-1 {
			b.anchor(placed.BlackAnchor)
		}
		b.promptBox(view, a)
	}
}

// colorOf is the colour of cards that are all red or all black, and otherwise the theme's own.
func (b *builder) colorOf(cards deck.Set) frame.Color {
	switch colors := &b.theme.Colors; {
	case cards&deck.Black == 0:
		return colors.Red
	case cards&deck.Red == 0:
		return colors.Black
	default:
		return colors.Secondary
	}
}

// promptPad is the space inside a prompt table's sides.
func (b *builder) promptPad() geom.Length { return b.theme.Styles.Table.Size * 55 / 100 }

func (b *builder) promptCells(view promptView, tags []*frame.Tag, style theme.Style) [][]cell {
	cells := make([][]cell, len(view.rows))
	for r, row := range view.rows {
		for i, text := range row.Cells {
			own, role := style, frame.RoleCell
			// The first cell is a row's title, unless it is a whole entry of a list of rolls or names.
			if i == 0 && (len(row.Cells) > 1 || view.Domain().Kind() == deck.PlayingCards) {
				own.Weight = max(own.Weight, 600)
			}
			if i == 0 && view.IsNamed() {
				role = frame.RoleRowHeader
			}
			cells[r] = append(cells[r], b.cell(text, own, tags[r].Child(role)))
		}
	}
	return cells
}

// promptText is a prompt table's text, shaped and measured.
type promptText struct {
	caption, headTag *frame.Tag
	keys             []typeset.Line
	// keyWidth includes the gap after the keys.
	keyWidth geom.Length
	headed   bool
	// shape gives the rows, and then the columns' headings if it is headed.
	shape   func(theme.Style) [][]cell
	measure *tableMeasure
}

func (b *builder) readPrompts(view promptView, a area) promptText {
	tag := a.tag.Child(frame.RoleTable)
	t := promptText{caption: tag.Child(frame.RoleCaption), headTag: tag.Child(frame.RoleRow), headed: b.needsHeadings(view)}
	tags := make([]*frame.Tag, len(view.rows))
	for r := range tags {
		tags[r] = tag.Child(frame.RoleRow)
	}
	if t.keys, t.keyWidth = b.keys(view, tags); t.keyWidth > 0 {
		t.keyWidth += b.promptPad()
	}
	t.shape = shapedOnce(func(style theme.Style) [][]cell {
		cells := b.promptCells(view, tags, style)
		if !t.headed {
			return cells
		}
		var headings []cell
		for _, text := range view.headings {
			headings = append(headings, b.cell(text, b.columnHead(style), t.headTag.Child(frame.RoleColumnHeader)))
		}
		return append(cells, headings)
	})
	g := b.newGrid(len(view.Head))
	// Keys drawn as cards are taller than a line.
	g.padding = max(g.padding, 28)
	if b.Composition.Tight && len(view.headings) == 2 && a.width > narrowMeasure*g.style.Size {
		// A title that fills its column would read on into the sentence beside it. A narrow table has no room to give.
		g.gap = 110
	}
	cells := t.shape(g.style)
	t.measure = newTableMeasure(g, cells[len(view.rows):], cells[:len(view.rows)], t.keyWidth+2*b.promptPad())
	// The title shares its band with a few words on how the table is read.
	t.measure.leastWidth = b.theme.Styles.TableHead.Size * geom.Length(len(b.titleOf(view).String())*6/10+10)
	return t
}

// promptBox adds one outlined table, with its keys as small cards or dice.
func (b *builder) promptBox(view promptView, a area) {
	t := b.readPrompts(view, a)
	b.placeTable(t.measure, a, func(plan tablePlan, a area) {
		a.width = plan.width()
		b.setPrompts(view, t, plan, a)
	})
}

func (b *builder) setPrompts(view promptView, t promptText, plan tablePlan, a area) {
	pad := b.promptPad()
	g, fits := b.fitGrid(*t.measure.grid, plan.runWidth-t.measure.margin, view.at, t.shape)
	if !fits {
		return
	}
	g.x = a.x + t.keyWidth + pad
	band, tagged := b.promptHead(view, t.caption, a)
	var headings []slice
	if t.headed {
		headings = b.rowSlices(g, g.rows[len(view.rows)], view.Source)
		headings[0].items = slices.Insert(headings[0].items, 0, unprintedHeads(view.keyHeadings, t.headTag)...)
	} else {
		band.items = append(band.items, unprintedHeads(view.Head, t.headTag)...)
	}
	rows := make([][]slice, len(view.rows))
	for r, row := range view.rows {
		rows[r] = b.rowSlices(g, g.rows[r], row.Source)
		if t.keys != nil {
			key := frame.Move(a.x+pad, g.pad()+(g.style.Leading-t.keys[r].Height)/2, t.keys[r].Items...)
			rows[r][0].items = slices.Insert(rows[r][0].items, 0, frame.Item(key))
		}
	}
	// The stripes of the first run, which is never the shorter, cross the whole box.
	stripe := func(run [][]slice, place int) {
		for r := 0; r < len(run) && place == 0; r++ {
			b.stripe(run[r], (r%2 == 1) != t.headed, r == len(run)-1, a)
		}
	}
	if plan.runs > 1 {
		plan.above = band.height
		rows, headings = b.fold(headings, rows, plan, stripe), nil
	} else {
		stripe(rows, 0)
	}
	if last := rows[len(rows)-1]; view.Draft && !tagged {
		foot, pill := &last[len(last)-1], b.playtestTag(view, t.caption)
		foot.over = []frame.Item{frame.Move(a.x+a.width-2*pad-pill.Width, foot.height-pill.Height/4, pill.Items...)}
	}
	b.addTable(append([]slice{band}, headings...), rows, b.promptOutline(view, a), a)
}

// unprintedHeads names columns for a screen reader, where the eye needs no heading.
func unprintedHeads(headings []doc.Text, row *frame.Tag) (items []frame.Item) {
	for _, heading := range headings {
		items = append(items, placeholderFor(&frame.Tag{Role: frame.RoleColumnHeader, Parent: row, Alt: heading.String()}))
	}
	return items
}
