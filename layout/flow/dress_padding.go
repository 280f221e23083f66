package flow

import (
	"zinedeck/layout/contrast"
	"zinedeck/layout/doc"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/theme"
)

// padding draws a page that only binding calls for: a place to sketch or take notes, or a bare ground.
func (b *builder) padding(index int) *frame.Page {
	page, color, block := b.newPage(index), b.theme.Pages.Background, b.blockOn(index)
	if b.theme.Pages.Colored || b.Composition.Tight {
		page.Items = b.fillPage(color, b.Ground, nil)
	}
	if b.Ground != nil {
		color = contrast.Average(b.Trim, page.Items)
	}
	switch b.theme.Pages.Padding {
	case theme.BlankPadding:
		return page
	case theme.NotesPadding:
		page.Items = append(page.Items, b.notesPage(block, area{ground: color})...)
	case theme.SketchPadding:
		page.Items = append(page.Items, b.sketchFrame(block, b.themeLabel("sketch", b.theme.Labels.Sketch, b.part.At()), color)...)
	}
	page.Items = append(page.Items, b.foot(index, b.zineTitle(), color))
	return page
}

// notesPage draws a label over ruled lines.
func (b *builder) notesPage(block geom.Rect, a area) []frame.Item {
	label := b.squeezed(b.themeLabel("notes", b.theme.Labels.Notes, b.part.At()), b.legible(b.theme.Styles.Heading, a), &frame.Tag{Role: frame.RoleParagraph}, block.W)
	lines := geom.Rect{X: block.X, Y: block.Y + label.Height, W: block.W, H: block.H - label.Height}
	return []frame.Item{frame.Move(block.X, block.Y, label.Items...), b.ruling(lines, a)}
}

// sketchFrame draws an empty dashed frame with a label in its corner.
func (b *builder) sketchFrame(box geom.Rect, label doc.Text, ground frame.Color) []frame.Item {
	a := area{ground: ground}
	look, _ := b.theme.Callout("sketch")
	look.Heading.Align = theme.Left
	pad := b.theme.Styles.Body.Size
	tag := &frame.Tag{Role: frame.RoleParagraph}
	line := b.squeezed(label, b.legible(look.Heading, a), tag, box.W-2*pad)
	return []frame.Item{canvas(box, b.theme.Decor.Corners, frame.Color{}, b.ink(look.Line, a)), frame.Move(box.X+pad, box.Y+pad*7/10, line.Items...)}
}
