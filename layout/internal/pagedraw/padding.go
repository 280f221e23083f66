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
func (d *Artist) Padding(index int) *frame.Page {
	page := d.newPage(index)
	color := d.Theme.Pages.Background
	block := d.BlockOn(index)
	if d.Theme.Pages.Colored || d.Rules.GroundEverywhere {
		page.Items = d.bareGround(color)
	}
	if d.Zine.Ground != nil {
		color = contrast.Average(d.Trim, page.Items)
	}
	switch d.Theme.Pages.Padding {
	case theme.BlankPadding:
		return page
	case theme.NotesPadding:
		page.Items = append(page.Items, d.notesPage(block, house.Area{Ground: color})...)
	case theme.SketchPadding:
		page.Items = append(page.Items, d.sketchFrame(block, d.ThemeLabel("sketch", d.Theme.Labels.Sketch, d.Chapter.Section.At()), color)...)
	}
	page.Items = append(page.Items, d.foot(index, d.zineTitle(), color))
	return page
}

// notesPage draws a label over ruled lines.
func (d *Artist) notesPage(block geom.Rect, a house.Area) []frame.Item {
	label := d.Squeezed(d.ThemeLabel("notes", d.Theme.Labels.Notes, d.Chapter.Section.At()), d.Legible(d.Theme.Styles.Heading, a), &frame.Tag{Role: frame.RoleParagraph}, block.W)
	lines := geom.Rect{X: block.X, Y: block.Y + label.Height, W: block.W, H: block.H - label.Height}
	return []frame.Item{frame.Move(block.X, block.Y, label.Items...), d.Ruling(lines, a)}
}

// sketchFrame draws an empty dashed frame with a label in its corner.
func (d *Artist) sketchFrame(box geom.Rect, label doc.Text, ground frame.Color) []frame.Item {
	a := house.Area{Ground: ground}
	look, _ := d.Theme.Callout("sketch")
	look.Heading.Align = theme.Left
	pad := d.Theme.Styles.Body.Size
	tag := &frame.Tag{Role: frame.RoleParagraph}
	line := d.Squeezed(label, d.Legible(look.Heading, a), tag, box.W-2*pad)
	return []frame.Item{house.Canvas(box, d.Theme.Decor.Corners, frame.Color{}, d.Ink(look.Line, a)), frame.Move(box.X+pad, box.Y+pad*7/10, line.Items...)}
}

// bareGround is a colour, under the picture that the settings put under every page.
func (d *Artist) bareGround(color frame.Color) []frame.Item {
	if ref := d.Zine.Ground; ref != nil {
		return d.FillPage(color, d.Zine.Picture(ref), frame.Meta{Source: ref.Source})
	}
	return d.FillPage(color, nil, frame.Meta{})
}
