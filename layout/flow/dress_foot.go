package flow

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"zinedeck/layout/binding"
	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/theme"
	"zinedeck/layout/typeset"
)

// foot draws the running foot: the page number at the outer edge, a title beside it, and a strip toward the spine.
// In a zine with no colophon, one page has the edition stamp in the strip's place.
func (b *builder) foot(page int, title doc.Text, ground frame.Color) frame.Item {
	a, block, at := area{ground: ground}, b.blockOn(page), b.part.At()
	if len(title) > 0 {
		at = title[0].Source
	}
	style := b.legible(b.theme.Styles.Foot, a)
	numberStyle := style
	numberStyle.Color, numberStyle.Weight = b.ink(b.theme.Colors.Accent, a), max(style.Weight, b.theme.Styles.Kicker.Weight)
	number := b.label(doc.Made(diag.PageNumber, strconv.Itoa(page+1), at), numberStyle, nil)
	gap := style.Size
	room := block.W - number.Width - gap
	if page == b.stampPage {
		room /= 2
	}
	words := b.squeezed(title, style, nil, room)
	// fromOuter gives the x of something that lies a distance in from the outer edge.
	fromOuter := func(distance, width geom.Length) geom.Length {
		if isLeft(page) && b.Binding != binding.TriFold {
			return distance
		}
		return block.W - distance - width
	}
	// A third of the way down the margin leaves the foot clear of the safe line, at the themes' own margins.
	foot := frame.Move(block.X, block.Bottom()+max(b.theme.Margins.Bottom*34/100, style.Leading)-number.Baseline,
		frame.Move(fromOuter(0, number.Width), 0, number.Items...),
		frame.Move(fromOuter(number.Width+gap, words.Width), 0, words.Items...))
	foot.Purpose = frame.Foot
	used, side := number.Width+words.Width+2*gap, style.Size*28/100
	switch strip := (block.W - used) / (2 * side) * (2 * side); {
	case page == b.stampPage:
		line := b.squeezed(b.stamp(cmp.Or(b.EditionAt, at)), b.legible(b.theme.Styles.Note, a), nil, block.W-used)
		group := frame.Move(fromOuter(block.W-line.Width, line.Width), number.Baseline-line.Baseline, line.Items...)
		group.Purpose = frame.Stamp
		foot.Items = append(foot.Items, group)
	case b.theme.Decor.Checks && strip > 4*side:
		left := fromOuter(block.W-strip, strip)
		foot.Items = append(foot.Items, checks(left, left+strip, number.Height/2, side, b.ink(b.theme.Colors.Secondary, a)))
	}
	return foot
}

// footTitle is the zine's title on a left-hand page and the running title on a right-hand one.
func (b *builder) footTitle(page int) doc.Text {
	switch {
	case b.part.isPlaceholder():
		return doc.Made(diag.Notice, b.placeholderLabel(), b.part.At())
	case b.Binding == binding.TriFold:
		// Three panels are in sight at once, and a title on each would only repeat.
		return nil
	case isLeft(page) && b.Info.Title != "":
		return b.zineTitle()
	default:
		return b.titles[page]
	}
}

func (b *builder) zineTitle() doc.Text {
	return doc.Plain(b.Info.Title, cmp.Or(b.TitleAt, b.part.At()))
}

// runningTitles gives each page the title of the last chapter to start on it or before.
// In a tight book, each "#" heading after a chapter's first counts as a chapter.
func (z *zine) runningTitles(bound int) []doc.Text {
	titles := make([]doc.Text, bound)
	for _, p := range z.parts {
		title, seen := p.TitleText(), false
		for index, l := range p.pages() {
			for _, s := range l.slices {
				if s.level == 1 && s.title.String() != "" && z.Composition.Tight {
					if seen || index > p.startPage() {
						title = s.title.Echo(s.title.String(), s.source)
					}
					seen = true
				}
			}
			titles[index] = title
		}
	}
	return titles
}

func (b *builder) placeholderLabel() string {
	return fmt.Sprintf("%s · %s %d", b.theme.Labels.Placeholder, b.theme.Labels.Layer, b.part.Layer)
}

// squeezed sets text on one line no wider than width: in smaller type, and at last cut short.
func (b *builder) squeezed(text doc.Text, style theme.Style, tag *frame.Tag, width geom.Length) typeset.Line {
	// No line holds this much, and a runaway title is set on every page.
	const longest = 1000
	if words := text.String(); len(words) > longest {
		text = text.Echo(strings.ToValidUTF8(words[:longest], ""), text[0].Source)
	}
	line := b.label(text, style, tag)
	if line.Width <= width {
		return line
	}
	style.Size = max(style.Size.Scale(0.99*width.In(line.Width)), min(style.Size, leastTableSize))
	words, at := []rune(text.String()), text[0].Source
	for line = b.label(text, style, tag); line.Width > width && len(words) > 0; {
		words = words[:min(len(words)-1, int(float64(len(words))*width.In(line.Width)))]
		line = b.label(text.Echo(string(words)+"…", at), style, tag)
	}
	return line
}
