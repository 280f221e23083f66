package impose

import (
	"strings"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/labels"
	"zinedeck/layout/theme"
	"zinedeck/layout/typeset"
)

// A label of the project's own does not fit where it is printed.
const codeLongLabel diag.Code = "label-too-long"

// leastShrunk is how small type may be made to fit, as a share of its size.
const leastShrunk = 0.75

// scaleSize is that of the figures on a scale, in points.
const scaleSize = 8

// Caption is what sheets say about the project, and the means to write it.
type Caption struct {
	Setter         *typeset.Setter
	Title, Edition string
	// TitleAt and EditionAt are where they are set.
	TitleAt, EditionAt diag.Span
	// Opening is the project's own first words in the guide, if it has any.
	Opening labels.Label
}

// letterer sets the words on sheets in the theme's sans. The bundled fonts cover our own
// words; the designer's go through vet, which knows where they come from.
type letterer struct {
	Caption
	problems diag.List
}

// vet reports the characters that no font has.
func (l *letterer) vet(words string, at diag.Span) {
	_, problems := l.Setter.Label(doc.Plain(words, at), l.style(legendSize, regular), nil)
	l.problems.Add(problems...)
}

func (l *letterer) vetCaption() {
	l.vet(l.Title, l.TitleAt)
	l.vet(l.Edition, l.EditionAt)
	l.vetLabels()
}

func (l *letterer) vetLabels() {
	for _, label := range l.words().ReplacedOnSheets() {
		l.vet(label.Text, label.At)
	}
}

func (l *letterer) words() *labels.Catalogue { return l.Setter.Theme.Catalogue }

// tooLong warns of a label that its place cannot hold, if it is the project's to mend.
func (l *letterer) tooLong(label labels.Label, outcome string) {
	if label.At == (diag.Span{}) {
		return
	}
	l.problems.Add(diag.Warningf(codeLongLabel, label.At, "this label is too long for its place, and %s", outcome).
		Hintf("shorten it").NewIn(diag.Format3))
}

// The weights of type, on the scale of CSS and OpenType.
const (
	regular  = 400
	semibold = 600
	bold     = 700
)

// style takes a size in points.
func (l *letterer) style(size float64, weight int) typeset.Style {
	family, _ := l.Setter.Theme.Family("sans") // every theme has the role
	return typeset.Style{
		Family: family, Weight: weight, Size: geom.Points(size), Leading: geom.Points(size * 1.25),
		Color: frame.Black(), Align: theme.Left, PlainSuits: true,
	}
}

// starred reads **double stars** as bold.
func starred(words string) doc.Text {
	var text doc.Text
	for i, part := range strings.Split(words, "**") {
		if part != "" {
			text = append(text, doc.Inline{Text: part, Style: doc.Bold * doc.Style(i%2)})
		}
	}
	return text
}

// label sets one line, taking the words as they are.
func (l *letterer) label(words string, style typeset.Style) typeset.Line {
	line, _ := l.Setter.Label(doc.Plain(words, diag.Span{}), style, nil)
	return line
}

// fitted sets one line no wider than width: a quarter smaller if need be, and then cut short.
func (l *letterer) fitted(words string, style typeset.Style, width geom.Length) typeset.Line {
	line := l.label(words, style)
	if line.Width > width {
		const justInside = 0.99
		style.Size = style.Size.Scale(max(justInside*width.In(line.Width), leastShrunk))
		line = l.label(words, style)
	}
	for letters := []rune(words); line.Width > width && len(letters) > 1; {
		letters = letters[:max(min(int(float64(len(letters))*width.In(line.Width)), len(letters)-1), 1)]
		line = l.label(strings.TrimSpace(string(letters))+"…", style)
	}
	return line
}

// fittedLabel is fitted for a label, which is reported if it is the project's own and is cut short.
func (l *letterer) fittedLabel(label labels.Label, style typeset.Style, width geom.Length) typeset.Line {
	line := l.label(label.Text, style)
	if line.Width <= width {
		return line
	}
	if line.Width.Scale(leastShrunk) > width {
		l.tooLong(label, "is cut short")
	}
	return l.fitted(label.Text, style, width)
}

// block sets a label from the top of a box, in smaller type if it would pass the foot. It returns the height taken too.
func (l *letterer) block(label labels.Label, style typeset.Style, box geom.Rect) ([]frame.Item, geom.Length) {
	least := style.Size.Scale(leastShrunk)
	items, height := l.paragraph(label.Text, style, box.X, box.Y, box.W)
	for height > box.H && style.Size > least {
		style = style.Resized(max(style.Size-geom.Pt/2, least))
		items, height = l.paragraph(label.Text, style, box.X, box.Y, box.W)
	}
	if height > box.H {
		l.tooLong(label, "may run into what is below")
	}
	return items, height
}

// paragraph sets words with their top left at x, y, and returns them with their height.
func (l *letterer) paragraph(words string, style typeset.Style, x, y, width geom.Length) ([]frame.Item, geom.Length) {
	paragraph, _ := l.Setter.Paragraph(starred(words), style, nil)
	return typeset.Stack(paragraph.Lines(width), x, y)
}

// startAt, centerAt and endAt put a line's baseline at y, and that part of it at x.
func startAt(line typeset.Line, x, y geom.Length) *frame.Group {
	return frame.Move(x, y-line.Baseline, line.Items...)
}

func centerAt(line typeset.Line, x, y geom.Length) *frame.Group {
	return startAt(line, x-line.Width/2, y)
}

func endAt(line typeset.Line, x, y geom.Length) *frame.Group { return startAt(line, x-line.Width, y) }

// scaleBars draws a bar of one inch and a bar of 25 mm, standing on the baseline, to be checked with a ruler.
func (l *letterer) scaleBars(style typeset.Style) typeset.Line {
	var line typeset.Line
	units := &l.words().Unit
	for _, bar := range []struct {
		name          string
		length, parts geom.Length
	}{{units.OneInch.Text, geom.Inch, 4}, {units.Millimetres.Fill(labels.Gaps{"size": "25"}).Text, 25 * geom.MM, 5}} {
		if line.Width > 0 {
			line.Width += 10 * geom.Pt
		}
		name := l.fitted(bar.name, style, 2*geom.Inch/3)
		x := line.Width + name.Width + 3*geom.Pt
		shape := frame.Line(x, 0, x+bar.length, 0)
		for part := range bar.parts + 1 {
			height := 5 * geom.Pt / 2
			if part%bar.parts == 0 {
				height = 5 * geom.Pt
			}
			at := x + bar.length*part/bar.parts
			shape = append(shape, frame.Line(at, 0, at, -height)...)
		}
		line.Items = append(line.Items, startAt(name, line.Width, 0), shape.Stroked(frame.Black(), geom.Pt/2))
		line.Width = x + bar.length
	}
	return line
}

// code sets a line as it is to be typed.
func (l *letterer) code(words string, size float64) typeset.Line {
	style := l.style(size, regular)
	style.Family, _ = l.Setter.Theme.Family("mono")
	return l.label(words, style)
}
