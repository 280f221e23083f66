package collect

import (
	"slices"
	"strings"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/internal/house"
	"zinedeck/layout/internal/strip"
	"zinedeck/layout/theme"
)

// codeUnknownCallout is a kind of callout that looks like a misspelling.
const codeUnknownCallout diag.Code = "unknown-callout"

// callouts sets boxed asides. Its host sets the blocks within them.
type callouts struct {
	*house.Pen
	host *collector
	// slips counts those set so far, which lean left and right in turn.
	slips int
}

// add adds a callout between blocks, as wide as an area.
func (c *callouts) add(callout *doc.Callout, a house.Area) {
	look, known := c.Theme.Callout(callout.Kind)
	if advice := diag.DidYouMean(callout.Kind, c.Theme.CalloutKinds()); !known && !callout.Untitled && advice != "" {
		c.Problems.Add(diag.Warningf(codeUnknownCallout, callout.Source, "no callout is called %q, so it is set as a note", callout.Kind).
			Hintf("%s", advice).
			Hintf("to make it a kind of its own, %s", diag.Advice("add [callouts."+callout.Kind+"] to zine.toml", "add a style of that name, in Settings", diag.OpenSettings).About("add-style")))
	}
	box := c.boxFor(look, a)
	inner := a.Inset(box.side, box.side)
	inner.Body = look.Body
	if look.Shape != theme.Bare {
		inner.Ground = look.Fill
	}
	inner.Tag = a.Tag.Child(frame.RoleDivision)
	inner.CloseList = false
	inner.Cover = false
	inner.Lists = 0
	inner.Backdrop = &strip.Backdrop{}
	inner.Body.Hang = false
	inner.Stats = look.Shape == theme.Stats
	const leastJustifiedEms = 24
	inner = inner.RaggedUnder(leastJustifiedEms)
	if look.Shape == theme.Board {
		inner.Body.Align = theme.Center
		inner.Body.Hyphenate = false
	}
	content := c.Apart(func() {
		// What is asked of the box is not asked of what it holds.
		defer func(outer request) { *c.host.request = outer }(*c.host.request)
		*c.host.request = request{}
		c.head(callout, look, inner)
		box.head = strip.Height(c.Galley.Strips)
		c.host.blocks(callout.Blocks, inner)
	})
	c.SetOff(a)
	height := box.top + strip.Height(content) + box.bottom
	if look.Shape == theme.Canvas && height < c.TextBlock.H/2 {
		const linesToDrawIn, leastLines = 3, 5
		height = max(height+linesToDrawIn*a.Body.Leading, leastLines*a.Body.Leading)
	}
	isLong := height > c.TextBlock.H/3
	// Only a long box of plain shape is divided by choice.
	isDivided := !a.Nested && c.host.request.asks(strip.Divided) && isLong && height <= c.Room() && box.dividesWell()
	if isDivided {
		c.host.request.note(strip.Divided, strip.Faults{})
	} else if !a.Nested {
		c.host.request.note(formOfArea(c.Pen, a), strip.Faults{})
	}
	if !isDivided && height <= c.Room() && !slices.ContainsFunc(content, strip.BreaksPage) {
		whole := strip.Merge(height, func(extra geom.Length) []frame.Item {
			text := strip.Stack(content, height+extra-box.top-box.bottom-strip.Height(content))
			return box.draw(geom.Rect{X: a.X, W: a.Width, H: height + extra}, frame.Move(0, box.top, text.Items...))
		}, content)
		whole.Source = callout.Source
		whole.Backdrop = a.Backdrop
		whole.Flex.Greedy = whole.Flex.Greedy || look.Shape == theme.Canvas
		c.Galley.Add(whole)
	} else {
		c.addDivided(content, box, inner.Backdrop, a)
	}
	c.SetOff(a)
}

// addDivided adds a callout that may go on from column to column, in a box in each.
func (c *callouts) addDivided(content []strip.Strip, box calloutBox, shared *strip.Backdrop, a house.Area) {
	shared.Outer = a.Backdrop
	// The box reaches a little past its strips, so that it has some padding where it is cut.
	above, below := a.HalfLine()/2, a.HalfLine()-a.HalfLine()/2
	top, bottom := strip.Strip{Height: above, Backdrop: shared}, strip.Strip{Height: above, Tie: strip.Inseparable, Backdrop: shared}
	draw := func(r geom.Rect) frame.Item { return box.plain(r) }
	var repeat *strip.Strip
	if c.Rules.DividedCalloutsKeepLook || box.Shape == theme.Bare {
		above, below = 0, min(box.bottom*2/3, a.HalfLine())
		top.Height, bottom.Height = box.top, box.bottom-below
		draw, repeat = box.piece, &strip.Strip{Height: box.top, Backdrop: shared}
	}
	shared.Draw = func(top, bottom geom.Length) (under, over []frame.Item) {
		return []frame.Item{draw(geom.Rect{X: a.X, Y: top - above, W: a.Width, H: bottom - top + above + below})}, nil
	}
	c.Galley.Add(top)
	for i, s := range content {
		if i == 0 {
			s.Space, s.Tie = 0, strip.Inseparable
		}
		if s.Repeat == nil && s.Height+box.top <= c.TextBlock.H {
			s.Repeat = repeat
		}
		c.Galley.Add(s)
	}
	c.Galley.Add(bottom)
	if c.Rules.DividedCalloutsKeepLook {
		c.Galley.Add(strip.Strip{Height: below, Tie: strip.Inseparable, Backdrop: a.Backdrop})
	}
}

// head adds the title, with the label at its right if there is room and otherwise below.
func (c *callouts) head(callout *doc.Callout, look theme.Callout, a house.Area) {
	title := callout.Title
	style := house.Display(look.Heading)
	switch {
	case len(title) > 0, callout.Untitled, look.Untitled:
	case look.Shape == theme.Canvas:
		title = c.ThemeLabel("sketch", c.Theme.Labels.Sketch, callout.Source)
	case look.Shape == theme.Bar:
		title = calloutTitle(callout, c.Theme)
	}
	if look.Shape == theme.Bar && !look.HasTitleColor {
		style.Color = look.Line
	}
	if look.Shape == theme.Board {
		style.Align = theme.Center
	}
	tag := a.Tag.Child(frame.RoleParagraph)
	labelStyle := c.Theme.Styles.Label
	labelStyle.Color = c.Theme.Colors.Accent
	labelStyle.Leading = style.Leading
	label := c.Label(callout.Label, c.Legible(labelStyle, a), tag)
	_, titleWidth := c.Paragraph(title, style, nil).Widths()
	lines := c.SetText(title, style, tag, a, strip.Inseparable)
	if lines == 1 && style.Align == theme.Left && titleWidth+label.Width+style.Size < a.Width {
		head := &c.Galley.Strips[0]
		head.Items = append(head.Items, frame.Move(a.Width-label.Width, 0, label.Items...))
		head.Cites = append(head.Cites, label.Notes...)
	} else {
		lines += c.SetText(callout.Label, labelStyle, tag, a, strip.Inseparable)
	}
	if lines > 0 {
		c.Galley.Gap(headGap(look))
		c.Galley.TieNext(strip.UnderHeading)
	}
}

// place adds a callout between blocks, or where its label says "left", "right" or "wide", at that side or across the columns.
func (c *callouts) place(callout *doc.Callout, a house.Area) {
	place := strings.ToLower(strings.TrimSpace(callout.Label.String()))
	if parts := strings.Split(place, "|"); c.Rules.PlaceCallouts && len(parts) > 1 && slices.ContainsFunc(parts, isPlace) {
		c.Problems.Add(diag.Warningf(codeUnknownCallout, callout.Source, "%q is printed as the box's label, and does not place it", callout.Label.String()).
			Hintf("write left, right or wide by itself: a box takes no size").NewIn(diag.Format3))
	}
	if !isPlace(place) && !a.Nested && c.host.request.asks(strip.Wide) {
		c.Spanning(a, func(wide house.Area) { c.add(callout, wide) })
		return
	}
	if !c.Rules.PlaceCallouts || !isPlace(place) {
		c.add(callout, a)
		return
	}
	placed := *callout
	placed.Label = nil
	if place == "wide" {
		c.Spanning(a, func(wide house.Area) { c.add(&placed, wide) })
		return
	}
	// The box and the text beside it each need about a dozen ems. A narrower column is at the side already.
	const leastEms = 12
	usualWidth, tallest := a.Width*2/5, c.TextBlock.H*2/3
	own, before := a, c.host.checkpoint(nil)
	own.Width = max(usualWidth, leastEms*a.Body.Size)
	own.Nested = true
	own.Backdrop = nil
	if a.Width-own.Width > (leastEms+1)*a.Body.Size {
		if place == "right" {
			own.X += a.Width - own.Width
		}
		box := c.Apart(func() { c.add(&placed, own) })
		if len(box) == 1 && strip.Height(box) <= tallest {
			c.AddBeside(strip.Merge(0, func(geom.Length) []frame.Item { return strip.Stack(box, 0).Items }, box), strip.Height(box), own, a)
			return
		}
		c.host.restore(before)
	}
	c.add(&placed, a)
}

// calloutTitle makes Text of the name of a callout's kind, which the settings may have replaced.
func calloutTitle(callout *doc.Callout, look *theme.Theme) doc.Text {
	title := look.CalloutTitle(callout.Kind)
	if title.At != (diag.Span{}) {
		return doc.From(title.At, title.Text, callout.Source)
	}
	return doc.Made(diag.CalloutKind, title.Text, callout.Source)
}

func isPlace(label string) bool { return label == "left" || label == "right" || label == "wide" }
