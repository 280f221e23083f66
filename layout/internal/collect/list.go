package collect

import (
	"cmp"
	"slices"
	"strconv"

	"zinedeck/layout/doc"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/internal/house"
	"zinedeck/layout/internal/strip"
	"zinedeck/layout/theme"
	"zinedeck/layout/typeset"
)

// lists sets lists, and the footnotes that look like their items. Its host sets the blocks within them.
type lists struct {
	*house.Pen
	host *collector
}

func (l *lists) add(list *doc.List, a house.Area) {
	role := frame.RoleBulletList
	if list.Ordered {
		role = frame.RoleNumberedList
	}
	if a.Body.Align == theme.Center {
		a.Body.Align = theme.Left
	}
	tag := a.Tag.Child(role)
	markers := make([]typeset.Line, len(list.Items))
	indent := a.Body.Size * 6 / 5
	gap := a.Body.Size * 6 / 10
	const narrowEms = 20
	if l.Rules.CloseLists && a.Width < narrowEms*a.Body.Size {
		indent = a.Body.Size * 9 / 10
		gap = a.Body.Size * 4 / 10
	}
	entries := make([]*frame.Tag, len(list.Items))
	for i := range list.Items {
		entries[i] = tag.Child(frame.RoleListItem)
		markers[i] = l.marker(list, i, entries[i].Child(frame.RoleLabel), a)
		indent = max(indent, markers[i].Width+gap)
	}
	var between geom.Length
	columns := l.inForm(list, l.columnsFor(list, indent, a), a)
	switch {
	case !list.Tight && columns == 1:
		between = a.HalfLine()
	case l.hasBadges(list, a) && l.Rules.CloseLists:
		between = a.HalfLine() / 3 // discs need a little air between them
	case l.hasBadges(list, a):
		between = a.HalfLine()
	}
	if l.Rules.CloseLists && between == 0 && l.Galley.UnderProse {
		// A close list stays close to the words that lead up to it.
		l.Galley.Space = min(l.Galley.Space, a.HalfLine()/4)
	}
	addItems := func(a house.Area) {
		for i, item := range list.Items {
			if i > 0 {
				l.Galley.Gap(between)
			}
			if i == 1 || i > 0 && i == len(list.Items)-1 {
				l.Galley.TieNext(strip.InItem)
			}
			const linesOfAnItem = 3
			l.NearCorner(linesOfAnItem, a)
			inner := l.BesidePicture(a)
			inner.Tag = entries[i].Child(frame.RoleListBody)
			inner.Lists = a.Lists + 1
			inner.CloseList = list.Tight || columns > 1
			l.item(item, markers[i], indent, inner)
		}
	}
	if columns > 1 {
		l.host.columns.flow(columns, a, addItems)
	} else {
		addItems(a)
	}
	if a.Lists == 0 || !a.CloseList {
		l.Galley.Gap(a.HalfLine())
	}
}

// columnsFor is how many columns a list runs in: more than one if it has many items, and each of them is a short line.
func (l *lists) columnsFor(list *doc.List, indent geom.Length, a house.Area) int {
	const mostColumns, leastItems = 4, 3
	columns := min(len(list.Items)/leastItems, mostColumns)
	if !l.MayFold() || columns < 2 || a.Lists > 0 || a.Cover || l.Galley.IsBeside() {
		return 1
	}
	for _, item := range list.Items {
		text, isSimple := simpleText(item)
		if !isSimple {
			return 1
		}
		_, width := l.Paragraph(text, a.Body, nil).Widths()
		for columns > 1 && indent+max(width, leastItemWidth*a.Body.Size) > l.host.columns.width(columns, a) {
			columns--
		}
		if columns == 1 {
			return 1
		}
	}
	// Fewer columns are better if they are no longer.
	rows := (len(list.Items) + columns - 1) / columns
	return (len(list.Items) + rows - 1) / rows
}

// simpleText returns the text of an item that is one paragraph with no line break.
func simpleText(item doc.ListItem) (text doc.Text, isSimple bool) {
	if len(item.Blocks) != 1 {
		return nil, false
	}
	paragraph, isProse := item.Blocks[0].(*doc.Paragraph)
	if !isProse || hasBreak(paragraph.Text) {
		return nil, false
	}
	return paragraph.Text, true
}

// leastItemWidth, in ems, is the least room beside which a marker can hang.
// Without CloseLists, it is leastOpenItemWidth.
const leastItemWidth, leastOpenItemWidth = 5, 7

// item hangs the marker beside the item's first line, or where there is no room, above it.
func (l *lists) item(item doc.ListItem, marker typeset.Line, indent geom.Length, a house.Area) {
	hung := house.LineStrip(marker, a)
	hung.Source = item.Source
	hung.Reach = marker.Height
	least := geom.Length(leastOpenItemWidth)
	if l.Rules.CloseLists {
		least = leastItemWidth
	}
	if a.Width-indent < least*a.Body.Size {
		indent = 0
	} else {
		hung.Height = 0
	}
	l.Galley.Add(hung)
	first := len(l.Galley.Strips)
	l.Galley.TieNext(strip.Inseparable)
	l.Galley.RefusesSpace = true
	l.host.blocks(item.Blocks, a.Inset(indent, 0))
	if next := l.Galley.Strips[first:]; len(next) > 0 && strip.BreaksPage(next[0]) {
		l.Galley.Strips[first-1].Height = marker.Height
	} else if short := marker.Height - hung.Height - strip.Height(next); short > 0 && len(next) < 2 {
		l.Galley.Add(strip.Strip{Height: short, Tie: strip.Inseparable, Backdrop: a.Backdrop})
	}
}

// hasBadges reports whether a list's numbers go in discs, which hold only two digits.
func (l *lists) hasBadges(list *doc.List, a house.Area) bool {
	const firstOfThreeDigits = 100
	leastLeading := house.LeastReversed * 3 / 2
	return list.Ordered && l.Theme.Decor.Badges && a.Lists == 0 && list.Start+len(list.Items) <= firstOfThreeDigits &&
		a.Body.Leading >= leastLeading && a.Body.Family == l.Theme.Styles.Body.Family &&
		!slices.ContainsFunc(list.Items, func(item doc.ListItem) bool { return len(item.Number) > 2 })
}

func numberOf(list *doc.List, i int) string {
	return cmp.Or(list.Items[i].Number, strconv.Itoa(list.Start+i))
}

func (l *lists) marker(list *doc.List, i int, tag *frame.Tag, a house.Area) typeset.Line {
	item, style := list.Items[i], a.Body
	style.Color = l.Theme.Colors.Accent
	style.Italic = false
	var sign string
	switch {
	case list.Ordered && item.Task == doc.NoTask && l.hasBadges(list, a):
		return l.badge(doc.Plain(numberOf(list, i), item.Source), tag, a)
	case list.Ordered:
		sign = numberOf(list, i) + ". "
	case item.Task == doc.NoTask:
		sign = [...]string{"•", "–"}[a.Lists%2]
	}
	sign += [...]string{doc.NoTask: "", doc.OpenTask: "☐", doc.DoneTask: "☑"}[item.Task]
	return l.Label(doc.Plain(sign, item.Source), l.Legible(style, a), tag)
}

// badge draws a number in a disc.
func (l *lists) badge(number doc.Text, tag *frame.Tag, a house.Area) typeset.Line {
	fill := l.Ink(l.Theme.Colors.Secondary, a)
	style := l.Theme.Styles.Label
	const percentOfBody = 85
	style.Size = max(a.Body.Size*percentOfBody/100, house.LeastReversed)
	if l.Theme.IsLarge() {
		style.Size = a.Body.Size
	}
	style.Leading = a.Body.Leading
	style.Tracking = 0
	style.Color = l.TextOn(fill)
	line := l.Label(number, style, tag)
	side := min(a.Body.Leading, style.Size*3/2)
	disc := frame.Rounded(geom.Rect{Y: (line.Height - side) / 2, W: side, H: side}, side).Filled(fill)
	line.Items = []frame.Item{disc, frame.Move((side-line.Width)/2, 0, line.Items...)}
	line.Width = side
	return line
}

// inForm returns how many columns a list runs in, given its usual number and what the search asks, and notes its form.
func (l *lists) inForm(list *doc.List, columns int, a house.Area) int {
	r, bare := l.host.request, l.blankBeside(list, a)
	switch {
	case bare == 0:
	case columns > 1 || r.asks(strip.Folded):
		r.note(strip.Folded, strip.Faults{})
		return max(columns, 2)
	default:
		r.note(strip.InColumn, strip.Faults{Bare: bare})
	}
	return columns
}

// blankBeside is the paper that a list leaves blank in one column, in pages, if most of its items
// would fit half the width and none is long. For any other list it is 0.
func (l *lists) blankBeside(list *doc.List, a house.Area) float64 {
	const leastItems, leastEms = 5, 26
	if !l.Rules.ChooseForms || !l.MayFold() || a.Nested || l.Galley.Columns != nil || l.Galley.IsBeside() || len(list.Items) < leastItems || a.Width < leastEms*a.Body.Size {
		return 0
	}
	line, short, letters := lettersPerLine(a), 0, 0
	// These are in letters.
	longest, fitsHalf := 5*line/2, line*4/10
	for _, item := range list.Items {
		text, isSimple := simpleText(item)
		own := lettersOf(text)
		if !isSimple || own > longest {
			return 0
		}
		letters += min(own, line)
		if own < fitsHalf {
			short++
		}
	}
	if 2*short <= len(list.Items) {
		return 0
	}
	return (float64(len(list.Items)) - float64(letters)/float64(line)) * a.Body.Leading.In(l.TextBlock.H)
}
