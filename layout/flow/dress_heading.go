package flow

import (
	"strings"

	"zinedeck/layout/contrast"
	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/theme"
)

// chapterBand gives a title the band that its chapter's front matter asks for.
func (b *builder) chapterBand(look theme.Heading, level int) theme.Heading {
	asked := b.part.Chapter.Band
	if level > 1 || asked.Value == "" || !b.Composition.Tight {
		return look
	}
	if look.Banded = !strings.EqualFold(asked.Value, "none"); look.Banded {
		color, err := b.theme.Color(asked.Value)
		if look.Band, look.Banded = color, err == nil; err != nil {
			b.problems.Add(diag.Errorf(diag.BadSetting, asked.Source, "%v", err))
		}
	}
	return look
}

// banded puts a heading's band, if it has one, behind what build adds. A chapter's title has one that bleeds.
func (b *builder) banded(look theme.Heading, level int, a area, build func(on area)) {
	if !look.Banded {
		build(a)
		return
	}
	on, pad := a, a.half()/2
	on.ground, on.banded, on.backdrop = look.Band, true, &backdrop{outer: a.backdrop}
	if level == 1 && !a.nested {
		pad = a.half() * 3 / 2
		// The band reaches up into this space, so it is owed even under another heading.
		b.column.abuts = b.column.abuts && b.column.beside.below > 0
		b.column.gap(pad + 2*a.half())
		on.backdrop.page = func(_ int, top, bottom geom.Length, opens bool) []frame.Item {
			if top -= pad; opens {
				top = -b.Bleed
			}
			return []frame.Item{frame.Rectangle(geom.Rect{X: -b.Bleed, Y: top, W: b.Trim.W + 2*b.Bleed, H: bottom - top}).Filled(look.Band)}
		}
	} else {
		on.x, on.width = a.x+a.half(), a.width-2*a.half()
		on.backdrop.draw = func(top, bottom geom.Length) (under, over []frame.Item) {
			box := geom.Rect{X: a.x, Y: top, W: a.width, H: bottom - top}
			return []frame.Item{frame.Rounded(box, b.theme.Decor.Corners).Filled(look.Band)}, nil
		}
		b.column.clear()
		b.column.add(slice{height: pad, backdrop: on.backdrop})
		b.column.hold(costSplit)
	}
	build(on)
	b.column.add(slice{height: pad, cost: costSplit, backdrop: on.backdrop})
	b.column.gap(a.half() / 2)
	if level == 1 {
		b.column.gap(2 * a.half())
	}
}

// onBand makes a style white or black if its own colour would be lost on a heading's band.
func (b *builder) onBand(style theme.Style, a area) theme.Style {
	if a.banded && (!contrast.Suits(style.Color, a.ground) || style.Color == a.ground) {
		style.Color = b.textOn(a.ground)
	}
	return style
}

// ruledHeading adds a heading's lines, with its rule.
func (b *builder) ruledHeading(text doc.Text, style theme.Style, look theme.Heading, tag *frame.Tag, a area) {
	free := a
	if look.Rule != theme.NoRule {
		free = b.besidePicture(a)
	}
	if b.setText(text, style, tag, a, costSplit) == 0 || look.Rule == theme.NoRule {
		return
	}
	last := &b.column.slices[len(b.column.slices)-1]
	color, thickness := b.ink(look.RuleColor, a), min(max(style.Size/14, geom.Pt/2), 2*geom.Pt)
	left, right := free.x-a.x, free.x-a.x+free.width
	rule := func(from, to, y geom.Length) {
		if to-from > style.Size/2 {
			last.items = append(last.items, frame.Rectangle(geom.Rect{X: from, Y: y, W: to - from, H: thickness}).Filled(color))
		}
	}
	if look.Rule == theme.RuleUnder {
		rule(left, right, last.height+thickness)
		last.height += 3 * thickness
		return
	}
	start, end, baseline := right, left, last.height
	for placed := range frame.Walk(last.items) {
		if run, isText := placed.Item.(*frame.Text); isText {
			box := placed.Bounds()
			start, end, baseline = min(start, box.X), max(end, box.Right()), run.Origin.Y
		}
	}
	// The rule runs at half the height of the small letters.
	gap, y := style.Size/3, baseline-style.Size/4-thickness/2
	rule(left, start-gap, y)
	rule(end+gap, right, y)
}

// titleWithArt keeps a picture beside the title that follows it, if blocks start with the two. The title spans
// the columns, so the picture must too. One that is taller than the title hangs over the edge of its band.
func (b *builder) titleWithArt(blocks []doc.Block, a area) bool {
	figure, isFigure := blocks[0].(*doc.Figure)
	if !isFigure || figure.Place != doc.BesideLeft && figure.Place != doc.BesideRight || len(blocks) < 2 || !b.Composition.Tight || a.nested || a.cover {
		return false
	}
	title := asHeading(blocks[1])
	if title == nil || title.Level != 1 {
		return false
	}
	b.spanning(a, func(wide area) {
		b.column.clear()
		b.column.gap(4 * a.half())
		b.figure(figure, wide)
		b.anchor(title.Anchor)
		b.sectionHeading(title, wide)
		b.column.gap(a.half())
	})
	return true
}
