package flow

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/theme"
)

// codeUnknownCallout is a kind of callout that looks like a misspelling.
const codeUnknownCallout diag.Code = "unknown-callout"

func (b *builder) callout(callout *doc.Callout, a area) {
	look, known := b.theme.Callout(callout.Kind)
	if advice := diag.DidYouMean(callout.Kind, b.theme.CalloutKinds()); !known && !callout.Untitled && advice != "" {
		b.problems.Add(diag.Warningf(codeUnknownCallout, callout.Source, "no callout is called %q, so it is set as a note", callout.Kind).
			Hintf("%s", advice).Hintf("to make it a kind of its own, add [callouts.%s] to zine.toml", callout.Kind))
	}
	box := b.boxFor(look, a)
	inner := a.inset(box.side, box.side)
	inner.body, inner.ground, inner.tag = look.Body, look.Fill, a.tag.Child(frame.RoleDivision)
	inner.tight, inner.cover, inner.lists, inner.backdrop = false, false, 0, &backdrop{}
	inner.body.Hang, inner.stats = false, look.Shape == theme.Stats
	switch {
	case look.Shape == theme.Board:
		inner.body.Align, inner.body.Hyphenate = theme.Center, false
	case inner.body.Align == theme.Justify && inner.width < 24*inner.body.Size:
		inner.body.Align = theme.Left
	}
	content := b.apart(func() {
		b.calloutHead(callout, look, inner)
		box.head = heightOf(b.column.slices)
		b.blocks(callout.Blocks, inner)
	})
	b.setOff(a)
	height := box.top + heightOf(content) + box.bottom
	if look.Shape == theme.Canvas && height < b.textBlock.H/2 {
		height = max(height+3*a.body.Leading, 5*a.body.Leading)
	}
	if height <= b.room() && !slices.ContainsFunc(content, breaksPage) {
		whole := merged(height, func(extra geom.Length) []frame.Item {
			text := stack(content, height+extra-box.top-box.bottom-heightOf(content))
			return box.draw(geom.Rect{X: a.x, W: a.width, H: height + extra}, frame.Move(0, box.top, text.items...))
		}, content)
		whole.source, whole.backdrop = callout.Source, a.backdrop
		whole.flex.greedy = whole.flex.greedy || look.Shape == theme.Canvas
		b.column.add(whole)
	} else {
		b.dividedCallout(content, box, inner.backdrop, a)
	}
	b.setOff(a)
}

func breaksPage(s slice) bool { return s.cost == costForced || s.plate != nil }

// dividedCallout adds a callout that no page can hold whole, in a plain box on each page.
func (b *builder) dividedCallout(content []slice, box calloutBox, shared *backdrop, a area) {
	shared.outer = a.backdrop
	shared.draw = func(top, bottom geom.Length) (under, over []frame.Item) {
		rect := geom.Rect{X: a.x, Y: top - a.half()/2, W: a.width, H: bottom - top + a.half()}
		return []frame.Item{box.plain(rect)}, nil
	}
	b.column.add(slice{height: a.half() / 2, backdrop: shared})
	for i, s := range content {
		if i == 0 {
			s.space, s.cost = 0, costSplit
		}
		b.column.add(s)
	}
	b.column.add(slice{height: a.half() / 2, cost: costSplit, backdrop: shared})
}

// calloutHead adds the title, with the label at its right if there is room and otherwise below.
func (b *builder) calloutHead(callout *doc.Callout, look theme.Callout, a area) {
	title, style := callout.Title, display(look.Heading)
	switch {
	case len(title) > 0, callout.Untitled:
	case look.Shape == theme.Canvas:
		title = b.themeLabel("sketch", b.theme.Labels.Sketch, callout.Source)
	case look.Shape == theme.Bar:
		// Obsidian titles its own kinds by their names.
		initial, size := utf8.DecodeRuneInString(callout.Kind)
		title = doc.Made(diag.CalloutKind, string(unicode.ToUpper(initial))+callout.Kind[size:], callout.Source)
	}
	if look.Shape == theme.Bar {
		style.Color = look.Line
	}
	if look.Shape == theme.Board {
		style.Align = theme.Center
	}
	tag, labelStyle := a.tag.Child(frame.RoleParagraph), b.theme.Styles.Label
	labelStyle.Color, labelStyle.Leading = b.theme.Colors.Accent, style.Leading
	label := b.label(callout.Label, b.legible(labelStyle, a), tag)
	_, titleWidth := b.paragraph(title, style, nil).Widths()
	lines := b.setText(title, style, tag, a, costSplit)
	if lines == 1 && style.Align == theme.Left && titleWidth+label.Width+style.Size < a.width {
		head := &b.column.slices[0]
		head.items = append(head.items, frame.Move(a.width-label.Width, 0, label.Items...))
		head.cites = append(head.cites, label.Notes...)
	} else {
		lines += b.setText(callout.Label, labelStyle, tag, a, costSplit)
	}
	if lines > 0 {
		b.column.gap(headGap(look))
		b.column.hold(costStranded)
	}
}

// placeCallout adds a callout between blocks, or where its label says "left", "right" or "wide", at that side or across the columns.
func (b *builder) placeCallout(callout *doc.Callout, a area) {
	place := strings.ToLower(strings.TrimSpace(callout.Label.String()))
	if !b.Composition.Tight || place != "left" && place != "right" && place != "wide" {
		b.callout(callout, a)
		return
	}
	placed := *callout
	placed.Label = nil
	if place == "wide" {
		b.spanning(a, func(wide area) { b.callout(&placed, wide) })
		return
	}
	// The box and the text beside it each need about a dozen ems. A narrower column is at the side already.
	const leastEms = 12
	own, before := a, b.checkpoint(nil)
	own.width, own.nested, own.backdrop = max(a.width*2/5, leastEms*a.body.Size), true, nil
	if a.width-own.width > (leastEms+1)*a.body.Size {
		if place == "right" {
			own.x += a.width - own.width
		}
		box := b.apart(func() { b.callout(&placed, own) })
		if len(box) == 1 && heightOf(box) <= b.textBlock.H*2/3 {
			b.addBeside(merged(0, func(geom.Length) []frame.Item { return stack(box, 0).items }, box), heightOf(box), own, a)
			return
		}
		b.restore(before)
	}
	b.callout(&placed, a)
}
