package preview

import (
	"slices"
	"strings"

	"zinedeck/layout/diag"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

// passage is what one line of a file put in one place on a face.
type passage struct {
	File string `json:"file"`
	Line int    `json:"line"`
	// Text is its words as printed, or "" for a picture.
	Text string `json:"text"`
	// Boxes are x, y, width and height in points, one for each printed line.
	Boxes [][4]float64 `json:"boxes"`
}

// mark is a run of text or a whole picture, and the line that it came from.
type mark struct {
	line      diag.Span
	box       geom.Rect
	text      string
	isPicture bool
}

// marks lists what can be pointed at on a page, in painting order.
func marks(page *frame.Page) (found []mark) {
	for placed := range frame.Walk(page.Items) {
		text, isText := placed.Item.(*frame.Text)
		isPicture := placed.Purpose == frame.Artwork || placed.Purpose == frame.Barcode
		if placed.Source.File == "" || !isText && !isPicture {
			continue
		}
		m := mark{line: lineOf(placed.Source), box: placed.Bounds().Intersect(page.Size.Rect()), isPicture: isPicture}
		if placed.Clipped {
			m.box = m.box.Intersect(placed.Clip)
		}
		switch last := len(found) - 1; {
		case m.box.W <= 0 || m.box.H <= 0:
		case !isPicture:
			m.text = text.Text
			found = append(found, m)
		case last >= 0 && found[last].isPicture && found[last].line == m.line:
			found[last].box = found[last].box.Union(m.box)
		default:
			found = append(found, m)
		}
	}
	return found
}

func lineOf(at diag.Span) diag.Span { return diag.Span{File: at.File, Line: at.Line} }

// passages joins marks that follow one another from the same line.
func passages(page *frame.Page) []passage {
	found := []passage{}
	for rest := marks(page); len(rest) > 0; {
		first := rest[0]
		count := slices.IndexFunc(rest, func(m mark) bool { return m.line != first.line || m.isPicture != first.isPicture })
		if count < 0 {
			count = len(rest)
		}
		found, rest = append(found, join(rest[:count])), rest[count:]
	}
	return found
}

func join(runs []mark) passage {
	var words strings.Builder
	var boxes []geom.Rect
	for _, run := range runs {
		switch last, before := len(boxes)-1, words.String(); {
		case last >= 0 && adjoins(boxes[last], run.box):
			run.box, boxes = run.box.Union(boxes[last]), boxes[:last]
		case last >= 0 && run.box.X > boxes[last].Right():
			words.WriteString(" · ") // It is the next cell of a row.
		case !strings.HasSuffix(before, frame.SoftHyphen) && !strings.HasSuffix(before, "-"):
			words.WriteByte(' ')
		}
		boxes = append(boxes, run.box)
		words.WriteString(run.text)
	}
	joined := passage{
		File: runs[0].line.File, Line: runs[0].line.Line,
		Text: strings.Join(strings.Fields(strings.ReplaceAll(words.String(), frame.SoftHyphen, "")), " "),
	}
	for _, box := range boxes {
		joined.Boxes = append(joined.Boxes, [4]float64{box.X.Points(), box.Y.Points(), box.W.Points(), box.H.Points()})
	}
	return joined
}

// adjoins reports whether b goes on where a ends, on the same printed line.
func adjoins(a, b geom.Rect) bool {
	return (b.X-a.Right()).Abs() < geom.Pt && (a.Center().Y-b.Center().Y).Abs() < max(a.H, b.H)/2
}

// printedOn maps each line of a file to the faces that print it.
func (v *view) printedOn() map[diag.Span][]*face {
	index := map[diag.Span][]*face{}
	for _, f := range v.faces() {
		for placed := range frame.Walk(f.page.Items) {
			line := lineOf(placed.Source)
			if on := index[line]; line.Line > 0 && (len(on) == 0 || on[len(on)-1] != f) {
				index[line] = append(on, f)
			}
		}
	}
	return index
}

func (v *view) markOverflowingCards(problems diag.List) {
	var index map[diag.Span][]*face
	for _, problem := range problems {
		if problem.Code != cardOverflow {
			continue
		}
		if index == nil {
			index = v.printedOn()
		}
		for _, f := range index[lineOf(problem.Span)] {
			f.Over = "Does not fit"
		}
	}
}
