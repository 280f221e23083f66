package collect

import (
	"strings"

	"zinedeck/layout/contrast"
	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/internal/house"
	"zinedeck/layout/internal/strip"
	"zinedeck/layout/theme"
)

// chapterBand gives a title the band that its chapter's front matter asks for.
func (h *headings) chapterBand(look theme.Heading, level int) theme.Heading {
	asked := h.chapter.Band
	if level > 1 || asked.Value == "" || !h.Rules.ChapterBands {
		return look
	}
	look.Banded = !strings.EqualFold(asked.Value, "none")
	if look.Banded {
		color, err := h.Theme.Color(asked.Value)
		look.Band = color
		look.Banded = err == nil
		if err != nil {
			h.Problems.Add(diag.Errorf(diag.BadSetting, asked.Source, "%v", err))
		}
	}
	return look
}

// banded puts a heading's band, if it has one, behind what build adds. A chapter's title has one that bleeds.
func (h *headings) banded(look theme.Heading, level int, a house.Area, build func(on house.Area)) {
	if !look.Banded {
		build(a)
		return
	}
	on, pad := a, a.HalfLine()/2
	on.Ground = look.Band
	on.Banded = true
	on.Backdrop = &strip.Backdrop{Outer: a.Backdrop}
	if level == 1 && !a.Nested {
		pad = a.HalfLine() * 3 / 2
		// The band reaches up into this space, so it is owed even under another heading.
		h.Galley.RefusesSpace = h.Galley.RefusesSpace && h.Galley.IsBeside()
		h.Galley.Gap(pad + 2*a.HalfLine())
		on.Backdrop.Page = func(top, bottom, ceiling geom.Length) []frame.Item {
			top = min(top-pad, ceiling)
			return []frame.Item{frame.Rectangle(geom.Rect{X: -h.Bleed, Y: top, W: h.Trim.W + 2*h.Bleed, H: bottom - top}).Filled(look.Band)}
		}
	} else {
		on.X = a.X + a.HalfLine()
		on.Width = a.Width - 2*a.HalfLine()
		on.Backdrop.Draw = func(top, bottom geom.Length) (under, over []frame.Item) {
			box := geom.Rect{X: a.X, Y: top, W: a.Width, H: bottom - top}
			return []frame.Item{frame.Rounded(box, h.Theme.Decor.Corners).Filled(look.Band)}, nil
		}
		h.Galley.Clear()
		h.Galley.Add(strip.Strip{Height: pad, Backdrop: on.Backdrop})
		h.Galley.TieNext(strip.Inseparable)
	}
	build(on)
	h.Galley.Add(strip.Strip{Height: pad, Tie: strip.Inseparable, Backdrop: on.Backdrop})
	h.Galley.Gap(a.HalfLine() / 2)
	if level == 1 {
		h.Galley.Gap(2 * a.HalfLine())
	}
}

// onBand makes a style white or black if its own colour would be lost on a heading's band.
func (h *headings) onBand(style theme.Style, a house.Area) theme.Style {
	if a.Banded && (!contrast.Suits(style.Color, a.Ground) || style.Color == a.Ground) {
		style.Color = h.TextOn(a.Ground)
	}
	return style
}

// ruledHeading adds a heading's lines, with its rule.
func (h *headings) ruledHeading(text doc.Text, style theme.Style, look theme.Heading, tag *frame.Tag, a house.Area) {
	free := a
	if look.Rule != theme.NoRule {
		free = h.BesidePicture(a)
	}
	if h.SetText(text, style, tag, a, strip.Inseparable) == 0 || look.Rule == theme.NoRule {
		return
	}
	last := &h.Galley.Strips[len(h.Galley.Strips)-1]
	color := h.Ink(look.RuleColor, a)
	const thinnest, thickest, rulesInAnEm = geom.Pt / 2, 2 * geom.Pt, 14
	thickness := min(max(style.Size/rulesInAnEm, thinnest), thickest)
	left := free.X - a.X
	right := free.X - a.X + free.Width
	rule := func(from, to, y geom.Length) {
		if to-from > style.Size/2 {
			last.Items = append(last.Items, frame.Rectangle(geom.Rect{X: from, Y: y, W: to - from, H: thickness}).Filled(color))
		}
	}
	if look.Rule == theme.RuleUnder {
		rule(left, right, last.Height+thickness)
		last.Height += 3 * thickness
		return
	}
	start := right
	end := left
	baseline := last.Height
	for placed := range frame.Walk(last.Items) {
		if run, isText := placed.Item.(*frame.Text); isText {
			box := placed.Bounds()
			start = min(start, box.X)
			end = max(end, box.Right())
			baseline = run.Origin.Y
		}
	}
	gap, halfXHeight := style.Size/3, style.Size/4
	y := baseline - halfXHeight - thickness/2
	rule(left, start-gap, y)
	rule(end+gap, right, y)
}
