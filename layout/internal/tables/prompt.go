package tables

import (
	"slices"

	"zinedeck/layout/deck"
	"zinedeck/layout/doc"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/internal/house"
	"zinedeck/layout/internal/strip"
	"zinedeck/layout/theme"
	"zinedeck/layout/typeset"
)

// promptBox is one outlined table, with its keys as small cards or dice.
type promptBox struct {
	pen  *house.Pen
	view promptView
	band titleBand
	// headTag is that of the row of headings, which is printed if the box is headed.
	headTag *frame.Tag
	headed  bool
	painter keyPainter
	// keys are drawn for rows of the theme's own height.
	keys []typeset.Line
	// keyWidth includes the gap after the keys.
	keyWidth geom.Length
	// shape gives the rows, and then the columns' headings if it is headed.
	shape   func(theme.Style) [][]cell
	measure *measure
}

// colorOf is the colour of cards that are all red or all black, and otherwise the theme's own.
func colorOf(look *theme.Theme, cards deck.Set) frame.Color {
	switch {
	case cards&deck.Black == 0:
		return look.Colors.Red
	case cards&deck.Red == 0:
		return look.Colors.Black
	default:
		return look.Colors.Secondary
	}
}

// promptPad is the space inside a prompt table's sides.
func promptPad(look *theme.Theme) geom.Length { return look.Styles.Table.Size * 55 / 100 }

func (t *promptBox) cells(tags []*frame.Tag, style theme.Style) [][]cell {
	view := t.view
	isTitled := view.hasRowTitles(t.pen.Rules)
	cells := make([][]cell, len(view.rows))
	for r, row := range view.rows {
		for i, text := range row.Cells {
			own, role := style, frame.RoleCell
			if i == 0 && isTitled {
				own = rowTitle(t.pen.Theme, style)
			}
			if i == 0 && view.IsNamed() {
				role = frame.RoleRowHeader
			}
			cells[r] = append(cells[r], t.newCell(text, own, tags[r].Child(role)))
		}
	}
	return cells
}

func (t *promptBox) newCell(text doc.Text, style theme.Style, tag *frame.Tag) cell {
	if typed := t.view.AlignOf(text); typed != doc.AlignLeft && t.pen.Rules.AlignPrompts {
		style.Align = typedAligns[typed]
	}
	return newCell(t.pen, text, style, tag)
}

func readPrompts(pen *house.Pen, view promptView, a house.Area) *promptBox {
	tag := a.Tag.Child(frame.RoleTable)
	view.title = view.titleIn(&pen.Theme.Labels)
	band := titleBand{pen, view, tag.Child(frame.RoleCaption)}
	t := &promptBox{pen: pen, view: view, band: band, headTag: tag.Child(frame.RoleRow), headed: view.needsHeadings()}
	tags := make([]*frame.Tag, len(view.rows))
	for r := range tags {
		tags[r] = tag.Child(frame.RoleRow)
	}
	t.painter = keyPainter{pen, view, tags}
	t.keys, t.keyWidth = t.painter.keys(t.painter.style())
	if t.keyWidth > 0 {
		t.keyWidth += promptPad(pen.Theme)
	}
	t.shape = shapedOnce(func(style theme.Style) [][]cell {
		cells := t.cells(tags, style)
		if !t.headed {
			return cells
		}
		var headings []cell
		for _, text := range view.headings {
			headings = append(headings, t.newCell(text, columnHead(pen, style), t.headTag.Child(frame.RoleColumnHeader)))
		}
		return append(cells, headings)
	})
	g := newGrid(pen, len(view.Head))
	// These are shares of an em. Keys drawn as cards are taller than a line, but by less in large print.
	const keyPadding, largeKeyPadding, gapAfterTitle hundredths = 28, 12, 110
	leastPadding := keyPadding
	if pen.Theme.IsLarge() {
		leastPadding = largeKeyPadding
	}
	g.padding = max(g.padding, leastPadding)
	if pen.Rules.FitTables && len(view.headings) == 2 && a.Width > NarrowMeasure*g.style.Size {
		// A title that fills its column would read on into the sentence beside it. A narrow table has none to spare.
		g.gap = gapAfterTitle
	}
	cells := t.shape(g.style)
	t.measure = newMeasure(g, cells[len(view.rows):], cells[:len(view.rows)], t.keyWidth+2*promptPad(pen.Theme))
	t.measure.groupByDie(func(row int) string { return view.rows[row].Key })
	// The title shares its band with a few words on how the table is read.
	const asideEms, tenthsOfAnEmALetter = 10, 6
	titleEms := pen.Rules.Letters(view.title.String()) * tenthsOfAnEmALetter / 10
	t.measure.leastWidth = pen.Theme.Styles.TableHead.Size * geom.Length(titleEms+asideEms)
	return t
}

func (t *promptBox) add(plan Plan, a house.Area) {
	a.Width = plan.Width()
	view, pad := t.view, promptPad(t.pen.Theme)
	g, fits := t.measure.fit(plan, t.measure.margin, view.at, t.shape)
	if !fits {
		return
	}
	g.x = a.X + t.keyWidth + pad
	band, tagged := t.band.draw(a)
	var headings []strip.Strip
	if t.headed {
		headings = g.rowStrips(g.rows[len(view.rows)], view.Source)
		headings[0].Items = slices.Insert(headings[0].Items, 0, unprintedHeads(view.keyHeadings, t.headTag)...)
	} else {
		band.Items = append(band.Items, unprintedHeads(view.Head, t.headTag)...)
	}
	keys := t.keys
	if style, isLower := t.painter.styleWithin(g.style.Leading + 2*g.pad()); isLower {
		keys, _ = t.painter.keys(style)
	}
	rows := make([][]strip.Strip, len(view.rows))
	for r, row := range view.rows {
		rows[r] = g.rowStrips(g.rows[r], row.Source)
		if keys != nil {
			key := frame.Move(a.X+pad, g.pad()+(g.style.Leading-keys[r].Height)/2, keys[r].Items...)
			rows[r][0].Items = slices.Insert(rows[r][0].Items, 0, frame.Item(key))
		}
	}
	// The stripes of the first run, which is never the shorter, cross the whole box.
	stripe := func(run [][]strip.Strip, place int) {
		for r := 0; r < len(run) && place == 0; r++ {
			t.stripe(run[r], (r%2 == 1) != t.headed, r == len(run)-1, a)
		}
	}
	group := plan.group
	if plan.Runs > 1 {
		group = 1
		plan.above = band.Height
		rows = fold(t.pen.Room(), headings, rows, plan, stripe)
		headings = nil
	} else {
		stripe(rows, 0)
	}
	if view.Draft && !tagged {
		pill := t.band.playtestTag()
		x := a.X + a.Width - 2*pad - pill.Width
		if t.pen.Theme.IsLarge() {
			// Hung from the last row, a tag of this size would reach the page's foot.
			rise := pill.Height * 5 / 8
			band.Over = []frame.Item{frame.Move(x, -rise, pill.Items...)}
		} else {
			last := rows[len(rows)-1]
			foot := &last[len(last)-1]
			overlap := pill.Height / 4
			foot.Over = []frame.Item{frame.Move(x, foot.Height-overlap, pill.Items...)}
		}
	}
	addRows(t.pen, append([]strip.Strip{band}, headings...), rows, group, t.outline(a), a)
}

// unprintedHeads names columns for a screen reader, where the eye needs no heading.
func unprintedHeads(headings []doc.Text, row *frame.Tag) (items []frame.Item) {
	for _, heading := range headings {
		items = append(items, strip.Placeholder(&frame.Tag{Role: frame.RoleColumnHeader, Parent: row, Alt: heading.String()}))
	}
	return items
}
