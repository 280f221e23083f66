package pagedraw

import (
	"zinedeck/layout/contrast"
	"zinedeck/layout/doc"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/internal/house"
	"zinedeck/layout/theme"
)

// Padding draws a page that only binding calls for: a place to sketch or take notes, or a bare ground.
func (a *Artist) Padding(index int) *frame.Page {
	page := a.newPage(index)
	color := a.Theme.Pages.Background
	block := a.BlockOn(index)
	if a.Theme.Pages.Colored || a.Rules.GroundEverywhere {
		page.Items = a.bareGround(color)
	}
	if a.Zine.Ground != nil {
		color = contrast.Average(a.Trim, page.Items)
	}
	switch a.Theme.Pages.Padding {
	case theme.BlankPadding:
		return page
	case theme.NotesPadding:
		page.Items = append(page.Items, a.notesPage(block, house.Area{Ground: color})...)
	case theme.SketchPadding:
		page.Items = append(page.Items, a.sketchFrame(block, a.ThemeLabel("sketch", a.Theme.Labels.Sketch, a.Chapter.Section.At()), color)...)
	}
	page.Items = append(page.Items, a.foot(index, a.zineTitle(), color))
	return page
}

// notesPage draws a label over ruled lines.
func (a *Artist) notesPage(block geom.Rect, area house.Area) []frame.Item {
	label := a.Squeezed(a.ThemeLabel("notes", a.Theme.Labels.Notes, a.Chapter.Section.At()), a.Legible(a.Theme.Styles.Heading, area), &frame.Tag{Role: frame.RoleParagraph}, block.W)
	lines := geom.Rect{X: block.X, Y: block.Y + label.Height, W: block.W, H: block.H - label.Height}
	return []frame.Item{frame.Move(block.X, block.Y, label.Items...), a.Ruling(lines, area)}
}

// sketchFrame draws an empty dashed frame with a label in its corner.
func (a *Artist) sketchFrame(box geom.Rect, label doc.Text, ground frame.Color) []frame.Item {
	area := house.Area{Ground: ground}
	look, _ := a.Theme.Callout("sketch")
	look.Heading.Align = theme.Left
	pad := a.Theme.Styles.Body.Size
	padAbove := pad * 7 / 10
	tag := &frame.Tag{Role: frame.RoleParagraph}
	line := a.Squeezed(label, a.Legible(look.Heading, area), tag, box.W-2*pad)
	return []frame.Item{house.Canvas(box, a.Theme.Decor.Corners, frame.Color{}, a.Ink(look.Line, area)), frame.Move(box.X+pad, box.Y+padAbove, line.Items...)}
}

// bareGround is a colour, under the picture that the settings put under every page.
func (a *Artist) bareGround(color frame.Color) []frame.Item {
	if ref := a.Zine.Ground; ref != nil {
		return a.FillPage(color, a.Zine.Picture(ref), frame.Meta{Source: ref.Source})
	}
	return a.FillPage(color, nil, frame.Meta{})
}
