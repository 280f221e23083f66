package website

import (
	"cmp"
	"strconv"
	"strings"

	"zinedeck/layout/doc"
)

// readImage adds the picture of an <img>.
func (m *Marks) readImage(e *element, offset int, line Line) {
	if !m.options.Enabled && strings.HasSuffix(e.values["width"], "%") {
		delete(e.values, "width")
	}
	if figure := line.AddFigure(WithoutLiquid(e.values["src"]), e.values["alt"], offset); figure != nil {
		m.applyToFigure(figure, e.attributes)
	}
}

// applyToFigure gives a figure the size, side and description that a website's attributes ask for.
func (m *Marks) applyToFigure(figure *doc.Figure, a attributes) {
	width, isShare := strings.CutSuffix(cmp.Or(a.values["width"], a.values["max-width"]), "%")
	if percent, err := strconv.ParseFloat(width, 64); isShare && err == nil && percent >= 1 {
		figure.Picture.Percent = int(min(percent, 100))
	} else if !isShare && width != "" {
		m.file.ReadSize(width, &figure.Picture)
	}
	title := a.values["title"]
	figure.Picture.Alt = cmp.Or(figure.Picture.Alt, a.values["alt"], title)
	if figure.Picture.Alt == title { // It is kept, so it needs no warning.
		delete(a.values, "title")
	}
	m.takeAttributes(a, figure.Source)
	if !m.options.Enabled {
		return
	}
	var measured doc.Picture // One length alone is read as a width.
	if width == "" && m.file.ReadSize(a.values["height"], &measured) {
		figure.Picture.Height = measured.Width
	}
	for _, word := range append([]string{a.values["align"], a.values["float"]}, a.classes...) {
		switch sideNamed(word) {
		case "left":
			figure.Place = doc.BesideLeft
		case "right":
			figure.Place = doc.BesideRight
		}
	}
}

// sideNamed leaves "left" of a class such as "float-left" or "alignleft".
func sideNamed(class string) string {
	return strings.TrimLeft(strings.TrimPrefix(strings.TrimPrefix(class, "float"), "align"), "-")
}
