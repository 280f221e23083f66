package impose

import (
	"strings"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/theme"
	"zinedeck/layout/typeset"
)

// Caption is what sheets say about the project, and the means to write it.
type Caption struct {
	Setter         *typeset.Setter
	Title, Edition string
	// TitleAt and EditionAt are where they are set.
	TitleAt, EditionAt diag.Span
}

// letterer sets the words on sheets in the theme's sans. The bundled fonts cover our own
// words; the designer's go through vet, which knows where they come from.
type letterer struct {
	Caption
	problems diag.List
}

// vet reports the characters that no font has.
func (l *letterer) vet(words string, at diag.Span) {
	_, problems := l.Setter.Label(doc.Plain(words, at), l.style(legendSize, 400), nil)
	l.problems.Add(problems...)
}

func (l *letterer) vetCaption() {
	l.vet(l.Title, l.TitleAt)
	l.vet(l.Edition, l.EditionAt)
}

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
		style.Size = style.Size.Scale(max(0.99*width.In(line.Width), 0.75))
		line = l.label(words, style)
	}
	for letters := []rune(words); line.Width > width && len(letters) > 1; {
		letters = letters[:max(min(int(float64(len(letters))*width.In(line.Width)), len(letters)-1), 1)]
		line = l.label(strings.TrimSpace(string(letters))+"…", style)
	}
	return line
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
	for _, bar := range []struct {
		name          string
		length, parts geom.Length
	}{{"1 inch", geom.Inch, 4}, {"25 mm", 25 * geom.MM, 5}} {
		if line.Width > 0 {
			line.Width += 10 * geom.Pt
		}
		name := l.label(bar.name, style)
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
	style := l.style(size, 400)
	style.Family, _ = l.Setter.Theme.Family("mono")
	return l.label(words, style)
}
