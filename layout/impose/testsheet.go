package impose

import (
	"zinedeck/layout/diag"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/labels"
	"zinedeck/layout/paper"
)

// The test sheet is too large for the paper.
const codeTestPaper diag.Code = "paper-too-small"

// Each ladder has a rung for every rungStep of offset, up to rungs of them either way.
const (
	rungs    = 10
	rungStep = geom.MM / 2
	// crossReach is how far the front's lines run from the middle, which covers both ladders.
	crossReach = 92 * geom.MM
)

// The test sheet's sizes of type, in points. Its places are in millimetres from the middle of the paper.
const (
	testTitleSize   = 24
	answerSize      = 18
	testHeadingSize = 14
	testLabelSize   = 12
	testTextSize    = 11
)

// TestSheet makes the two sides of a sheet from which a person reads their printer's edge, offset and margin.
// It ignores the offset already set, so that what it shows can be written down as it stands.
func TestSheet(s Settings, caption Caption) (Sheets, diag.List) {
	size := s.paper()
	if size.W < 2*crossReach+24*geom.MM || size.H < Letter().H {
		return Sheets{}, diag.List{diag.Errorf(codeTestPaper, diag.Span{}, "the test sheet does not fit on %s paper", PaperName(size)).
			Hintf("use %s", diag.Command("--paper letter or --paper a4", "letter or A4 paper", diag.NoAction))}
	}
	t := tester{letterer{Caption: caption}, size, size.Rect().Center()}
	t.vetLabels()
	pages := []*frame.Page{t.front(), t.back()}
	return Sheets{Pages: pages, Edge: s.Duplex, Scale: 1}, t.problems.Sorted()
}

type tester struct {
	letterer
	paper  paper.Size
	middle geom.Point
}

func (t *tester) front() *frame.Page {
	x, y := t.middle.X, t.middle.Y
	cross := append(frame.Line(x-crossReach, y, x+crossReach, y), frame.Line(x, y-crossReach, x, y+crossReach)...)
	// The words keep off the cross, where they would show through the ladders.
	const width, left, right = 66 * geom.MM, -80 * geom.MM, 16 * geom.MM
	words := &t.words().Test
	items := []frame.Item{
		centerAt(t.fittedLabel(words.Title, t.style(testTitleSize, bold), 2*crossReach), x, y-111*geom.MM),
		centerAt(t.fittedLabel(words.Print.Fill(labels.Gaps{"paper": PaperName(t.paper)}), t.style(testTextSize, regular), 2*crossReach), x, y-103*geom.MM),
		cross.Stroked(frame.Black(), geom.Pt),
		startAt(t.scaleBars(t.style(scaleSize, regular)), x+left, y-40*geom.MM),
	}
	for _, step := range []struct {
		x, y, height geom.Length
		title, text  labels.Label
	}{
		{left, -70 * geom.MM, 24 * geom.MM, words.SizeHeading, words.Size},
		{right, -70 * geom.MM, 50 * geom.MM, words.EdgeHeading, words.Edge},
		{left, 22 * geom.MM, 50 * geom.MM, words.OffsetHeading, words.Offset},
		{right, 22 * geom.MM, 30 * geom.MM, words.MarginHeading, words.Margin},
	} {
		text, _ := t.block(step.text, t.style(testTextSize, regular), geom.Rect{X: x + step.x, Y: y + step.y + 3*geom.MM, W: width, H: step.height})
		items = append(items, startAt(t.fittedLabel(step.title, t.style(testHeadingSize, bold), width), x+step.x, y+step.y))
		items = append(items, text...)
	}
	items = append(items, t.form(x+right, y+62*geom.MM)...)
	return &frame.Page{Size: t.paper.Size, Label: "front", Items: append(items, t.marginSteps()...)}
}

// form shows the lines to add to the settings, with gaps for the readings.
func (t *tester) form(x, y geom.Length) []frame.Item {
	items := []frame.Item{startAt(t.fittedLabel(t.words().Test.FormHeading, t.style(testHeadingSize, bold), t.middle.X+crossReach-x), x, y)}
	for i, line := range []string{`[print]`, `duplex = "_______"`, `offset.x = "______mm"`, `offset.y = "______mm"`, `margin = "______mm"`} {
		items = append(items, startAt(t.code(line, testTextSize), x, y+geom.Length(i+1)*7*geom.MM))
	}
	return items
}

// marginSteps draws, at each edge, short lines at rising distances from it.
func (t *tester) marginSteps() []frame.Item {
	const first, last, pitch = 3, 13, 9 * geom.MM
	var steps []frame.Item
	for distance := geom.Length(first); distance <= last; distance++ {
		x, y := (distance-(first+last)/2)*pitch, distance*geom.MM
		steps = append(steps,
			frame.Line(x-pitch/3, y, x+pitch/3, y).Stroked(frame.Black(), geom.Pt*3/4),
			centerAt(t.label(distance.Number(1), t.style(scaleSize, regular)), x, y+9*geom.Pt))
	}
	size := t.paper.Size
	var items []frame.Item
	for i, edge := range []geom.Point{{X: size.W / 2}, {X: size.W, Y: size.H / 4}, {X: size.W / 2, Y: size.H}, {Y: size.H * 3 / 4}} {
		turn := geom.Rotate(float64(90*i), geom.Point{}).Then(geom.Translate(edge.X, edge.Y))
		items = append(items, &frame.Group{Transform: turn, Items: steps})
	}
	return items
}

func (t *tester) back() *frame.Page {
	x, y := t.middle.X, t.middle.Y
	answer := func(edge Edge) []frame.Item {
		words := t.words().Test.Answer.Fill(labels.Gaps{"edge": edge.in(t.words())})
		return []frame.Item{
			centerAt(t.fittedLabel(words, t.style(testLabelSize, regular), 2*crossReach), x, y-116*geom.MM),
			centerAt(t.code(`duplex = "`+string(edge)+`"`, answerSize), x, y-106*geom.MM),
		}
	}
	items := append(answer(LongEdge), &frame.Group{Transform: geom.Rotate(180, t.middle), Items: answer(ShortEdge)})
	items = append(items,
		endAt(t.code("offset.x", testLabelSize), x-14*geom.MM, y-52*geom.MM),
		startAt(t.code("offset.y", testLabelSize), x-86*geom.MM, y+10*geom.MM))
	const pitchDown, pitchAcross = 18 * geom.MM / 5, 42 * geom.MM / 5
	// Where the front's line shows through is where the back must go, so a rung's own place is the reading.
	var ladders frame.Shape
	for rung := geom.Length(-rungs); rung <= rungs; rung++ {
		shift := rung * rungStep
		number := t.label(signed(shift), t.style(scaleSize, regular))
		down, across := y-52*geom.MM+rung*pitchDown, x+rung*pitchAcross
		ladders = append(ladders, frame.Line(x+shift, down-3*geom.MM/2, x+shift, down+3*geom.MM/2)...)
		ladders = append(ladders, frame.Line(across-3*geom.MM, y+shift, across+3*geom.MM, y+shift)...)
		// Each number is on the side away from the middle, where the line is least likely to cross it.
		if rung < 0 {
			items = append(items, endAt(number, x+shift-geom.MM, down+geom.MM), centerAt(number, across, y+shift-3*geom.MM/2))
		} else {
			items = append(items, startAt(number, x+shift+geom.MM, down+geom.MM), centerAt(number, across, y+shift+7*geom.MM/2))
		}
	}
	return &frame.Page{Size: t.paper.Size, Label: "back", Items: append(items, ladders.Stroked(frame.Black(), geom.Pt/2))}
}

// signed writes millimetres as the settings take them.
func signed(shift geom.Length) string {
	switch {
	case shift > 0:
		return "+" + shift.Number(geom.MM)
	case shift < 0:
		return "−" + (-shift).Number(geom.MM)
	}
	return "0"
}
