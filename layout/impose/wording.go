package impose

import (
	"strings"

	"zinedeck/layout/geom"
	"zinedeck/layout/labels"
)

// in names an edge in a catalogue's words.
func (e Edge) in(c *labels.Catalogue) string {
	if e == LongEdge {
		return c.Printer.LongEdge.Text
	}
	return c.Printer.ShortEdge.Text
}

// Setting says in a few English words how the sheets go through the printer.
func (s Sheets) Setting() string { return s.settingIn(labels.English()) }

func (s Sheets) settingIn(c *labels.Catalogue) string {
	sides := c.Printer.OneSided.Text
	if s.Edge != "" {
		sides = c.Printer.TwoSided.Fill(labels.Gaps{"edge": s.Edge.in(c)}).Text
	}
	var more labels.Label
	switch {
	case s.Layout == Avery5388:
		more = c.Printer.Avery
	case s.Layout == Single:
		more = c.Printer.SingleCards
	case s.Sides == GutterFold:
		more = c.Printer.ToFold
	case s.isCut:
		more = c.Printer.ToCut
	default:
		return sides
	}
	return more.Fill(labels.Gaps{"setting": sides}).Text
}

// SizeName writes a size in English, in inches or millimetres as suits it.
func SizeName(size geom.Size) string { return sizeIn(labels.English(), size) }

// isInInches reports whether a length is whole eighths of an inch, which no metric paper's is.
func isInInches(length geom.Length) bool { return length%(geom.Inch/8) == 0 }

// sizeIn writes a size in inches if its sides are whole eighths of one, and otherwise in millimetres.
func sizeIn(c *labels.Catalogue, size geom.Size) string {
	unit, label := geom.MM, c.Unit.Millimetres
	if isInInches(size.W) && isInInches(size.H) {
		unit, label = geom.Inch, c.Unit.Inches
	}
	sides := strings.ReplaceAll(size.W.Number(unit)+" × "+size.H.Number(unit), ".", c.Unit.DecimalMark.Text)
	return label.Fill(labels.Gaps{"size": sides}).Text
}

func cardsIn(c *labels.Catalogue, count int) string {
	return labels.Count(count, c.Unit.Card, c.Unit.Cards)
}
