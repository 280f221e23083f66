package markdown

import (
	"strings"
	"unicode"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/geom"
)

// readPlacing reads "top-left", "behind", "inset" or "turn 8". It reports false for any other option.
func (r *figureReader) readPlacing(option string, figure *doc.Figure) bool {
	if position, found := geom.ParsePosition(option); found && position.Down != 0 {
		figure.Place = doc.OnPage
		figure.Position = position
		return true
	}
	if strings.EqualFold(option, "behind") {
		figure.IsBehind = true
		return true
	}
	if strings.EqualFold(option, "inset") {
		figure.IsInset = true
		return true
	}
	degrees, isTurn := strings.CutPrefix(strings.ToLower(option), "turn")
	degrees = strings.TrimLeft(degrees, " =:")
	if !isTurn || len(strings.Fields(strings.TrimSuffix(degrees, "degrees"))) != 1 {
		return false
	}
	// Words such as "turnip" and "turn order" are a description, but a faulty number is a faulty turn.
	err := figure.Picture.Turn.UnmarshalText([]byte(degrees))
	if err != nil && strings.ContainsFunc(degrees, unicode.IsDigit) {
		r.problems.Add(diag.Errorf(diag.BadSetting, figure.Source, "%v", err).Hintf("write it as turn 8, or turn -8"))
		return true
	}
	return err == nil
}

// putBehind gives a figure that lies under the text its position. No text runs beside it, so "left" and "right" are edges of the page.
func (r *figureReader) putBehind(figure *doc.Figure) {
	switch figure.Place {
	case doc.BesideLeft:
		figure.Position.Across = -1
	case doc.BesideRight:
		figure.Position.Across = 1
	case doc.Filling, doc.FullPage, doc.Spread:
		r.problems.Add(diag.Errorf(diag.BadSetting, figure.Source, `a picture that is "behind" the text cannot also have "fill", "page" or "spread"`).
			Hintf("give it a size and a corner or edge; or to fill each page of the chapter, %s",
				diag.Advice("write art: "+figure.Picture.Name+" in its front matter", "choose it under “This chapter’s pages”", diag.NoAction)))
	case doc.InFlow, doc.OnPage:
	}
	figure.Place = doc.OnPage
}
