package impose

import (
	"cmp"
	"strconv"

	"zinedeck/layout/diag"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/labels"
	"zinedeck/layout/typeset"
)

// The cards leave no room on the sheet for its name and scale bars.
const codeNoLegend diag.Code = "no-room-for-sheet-name"

const (
	legendSize = 7 // points
	// A line of the legend reaches legendRise above its baseline, and is legendHeight in all.
	legendRise   = 6 * geom.Pt
	legendHeight = 8 * geom.Pt
	legendGap    = 8 * geom.Pt
)

// legend is the writing around the cards: a head with the sheet's name and scale bars, and a foot
// with how to print it. They go above and below the cards, or beside them where that has more room.
type legend struct {
	letterer
	// head and foot map a line's own coordinates, which start at its baseline, to the sheet's.
	head, foot geom.Matrix
	length     geom.Length
	sheets     int
	twoSided   bool

	name, edition, advice, scale typeset.Line
	isDrawn                      bool
}

func newLegend(set *frame.CardSet, caption Caption, result Sheets, margin geom.Length, sheets int) *legend {
	l := &legend{letterer: letterer{Caption: caption}, sheets: sheets, twoSided: result.Edge != ""}
	if l.isDrawn = l.findRoom(result.grid, margin); !l.isDrawn {
		l.problems.Add(diag.Warningf(codeNoLegend, set.SizeAt, "these cards fill the paper, so their sheets have no name or scale bar").
			Hintf("set a wider margin under [sheet] to make room"))
		return l
	}
	plain := l.style(legendSize, regular)
	l.scale = l.scaleBars(plain)
	name := cmp.Or(set.Title, set.Name)
	l.vetCaption()
	l.vet(name, set.TitleAt)
	if caption.Title != "" && caption.Title != name {
		name += " · " + caption.Title
	}
	room := l.length - l.scale.Width - l.count(sheets, true).Width - 3*legendGap
	if caption.Edition != "" {
		l.edition = l.fitted(caption.Edition, plain, room/2)
	}
	l.name = l.fitted(name, l.style(legendSize, bold), room-l.edition.Width)
	l.advice = l.fittedLabel(advice(l.words(), result), plain, l.length)
	return l
}

// findRoom keeps the lines inside the printer's margin if it can, and on the paper if it cannot.
func (l *legend) findRoom(g grid, margin geom.Length) bool {
	// A shorter line would be all scale bars.
	const leastLength = 5 * geom.Inch
	block := g.block()
	clearance := max(g.bleed, shortReach) + geom.Pt
	sheet, room, turn := g.sheet, block.Y, geom.Identity()
	if sheet.W < leastLength || block.Y < margin+legendHeight+clearance && block.X > block.Y {
		sheet, room, turn = g.sheet.Turned(), block.X, geom.Matrix{B: -1, C: 1, Y: g.sheet.H}
	}
	top := min(max(margin, room-tickReach-2*tickGap-legendHeight), room-clearance-legendHeight)
	start := max(margin, geom.Inch/2)
	l.length = sheet.W - 2*start
	l.head = geom.Translate(start, top+legendRise).Then(turn)
	l.foot = geom.Translate(start, sheet.H-top-legendHeight+legendRise).Then(turn)
	return top >= 0 && l.length >= leastLength-geom.Inch
}

func advice(c *labels.Catalogue, result Sheets) labels.Label {
	sides := c.Sheet.OneSided
	if result.Edge != "" {
		sides = c.Sheet.TwoSided.Fill(labels.Gaps{"edge": result.Edge.in(c)})
	}
	switch {
	case result.Layout == Avery5388:
		return labels.Join(sides, c.Sheet.Avery)
	case result.Sides == GutterFold:
		return labels.Join(sides, c.Sheet.GutterFold)
	case result.Edge != "":
		return labels.Join(sides, c.Sheet.CutFromFront)
	}
	return sides
}

func (l *legend) count(number int, isBack bool) typeset.Line {
	words := &l.words().Sheet
	label := words.Number.Fill(labels.Gaps{"number": strconv.Itoa(number), "count": strconv.Itoa(l.sheets)})
	if isBack || l.twoSided {
		side := words.Front
		if isBack {
			side = words.Back
		}
		label = labels.Label{Text: side.Fill(labels.Gaps{"sheet": label.Text}).Text, At: cmp.Or(side.At, label.At)}
	}
	widest := l.length / 3
	return l.fittedLabel(label, l.style(legendSize, regular), widest)
}

// draw returns the writing for one side of a sheet, and the parts of the sheet that it takes.
func (l *legend) draw(number int, isBack bool) (items []frame.Item, taken []geom.Rect) {
	if l == nil || !l.isDrawn {
		return nil, nil
	}
	add := func(line typeset.Line, x geom.Length, band geom.Matrix, purpose frame.Purpose) geom.Length {
		if len(line.Items) == 0 {
			return x
		}
		group := startAt(line, x, 0)
		group.Transform, group.Purpose = group.Transform.Then(band), purpose
		items = append(items, group)
		taken = append(taken, band.Bounds(geom.Rect{X: x, Y: -legendRise, W: line.Width, H: legendHeight}))
		return x + line.Width + legendGap
	}
	x := add(l.name, 0, l.head, frame.Content)
	x = add(l.count(number, isBack), x, l.head, frame.Content)
	add(l.edition, x, l.head, frame.Stamp)
	add(l.scale, l.length-l.scale.Width, l.head, frame.Content)
	add(l.advice, 0, l.foot, frame.Content)
	return items, taken
}
