package svg

import (
	"cmp"
	"slices"
	"strings"

	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

// isSilent reports whether an element shows nothing where it stands: a definition,
// a note, or a drawing program's own record. Animations leave their first frame.
func isSilent(n *node) bool {
	switch n.name {
	case "defs", "title", "desc", "metadata", "style", "script", "view", "cursor", "color-profile", "font", "font-face",
		"linearGradient", "radialGradient", "meshgradient", "pattern", "hatch", "clipPath", "mask", "marker", "filter", "symbol",
		"animate", "animateColor", "animateMotion", "animateTransform", "set":
		return true
	}
	return strings.Contains(n.name, ":")
}

// draw appends what n shows to items.
func (f *file) draw(items []frame.Item, n *node, at context) []frame.Item {
	if !f.enter(n) {
		return items
	}
	defer f.leave(n)
	own := f.restyle(n, &at)
	if own.transform != "" {
		at.transform = f.ownTransform(n, &own, at.viewport).Then(at.transform)
	}
	if own.undisplayed || own.opacity == 0 || at.transform.Magnification() == 0 {
		return items
	}
	if n.name == "use" {
		shift := geom.Translate(f.length(n, "x", at.viewport.W), f.length(n, "y", at.viewport.H))
		at.transform = shift.Then(at.transform)
	}
	if own.opacity == 1 && own.clip == "" && own.mask == "" && own.filter == "" && own.blend == "" {
		return f.drawContent(items, n, &at, &own)
	}
	before := f.spent
	inner := f.drawContent(nil, n, &at, &own)
	if len(inner) == 0 {
		return items
	}
	f.refuseEffects(n, &own)
	inner = f.masked(inner, n, own.mask, &at, before)
	inner = f.clipped(inner, n, own.clip, &at, before)
	return append(items, faded(inner, own.opacity)...)
}

func (f *file) drawContent(items []frame.Item, n *node, at *context, own *effects) []frame.Item {
	port := at.port
	at.port = geom.Size{}
	switch {
	case n.name == "g" || n.name == "a" || n.parent == nil:
		return f.drawChildren(items, n, at)
	case isShape(n):
		return f.drawShape(items, n, at, own)
	}
	switch n.name {
	case "svg", "symbol":
		return f.drawViewport(items, n, *at, port, own)
	case "use":
		if target := f.referred(n, n.attr("href")); target != nil && (target.name == "symbol" || !isSilent(target)) {
			copied := *at
			copied.port = geom.Size{W: f.length(n, "width", at.viewport.W), H: f.length(n, "height", at.viewport.H)}
			return f.draw(items, target, copied)
		}
	case "switch":
		for child := n.first; child != nil && f.spend(n, cost{steps: 20}); child = child.next {
			// Illustrator offers its own data first, to programs that have its extension.
			if !isSilent(child) && child.name != "foreignObject" && child.attr("requiredExtensions") == "" {
				return f.draw(items, child, *at)
			}
		}
	case "image":
		return f.drawImage(items, n, at)
	case "text", "flowRoot":
		f.refuseText(n, at)
	default:
		f.unsupported(n, "delete it, "+asPNG, "zinedeck cannot draw <%s>", n.name)
	}
	return items
}

func (f *file) drawChildren(items []frame.Item, n *node, at *context) []frame.Item {
	for child := n.first; child != nil && f.spend(child, cost{steps: 20}); child = child.next {
		if !isSilent(child) {
			items = f.draw(items, child, *at)
		}
	}
	return items
}

// drawViewport draws an inner <svg> or a <symbol>, which has units of its own and hides what overflows.
func (f *file) drawViewport(items []frame.Item, n *node, at context, size geom.Size, own *effects) []frame.Item {
	port := f.box(n, at.viewport, "0", "100%")
	port.W, port.H = cmp.Or(size.W, port.W), cmp.Or(size.H, port.H)
	if port.W <= 0 || port.H <= 0 {
		return items
	}
	outer := at.transform
	at.transform, at.viewport = geom.Translate(port.X, port.Y).Then(outer), port.Size()
	if view, ok := f.viewBox(n); ok {
		at.transform, at.viewport = fitView(n, view, port).Then(outer), view.Size()
	}
	if own.overflows {
		return f.drawChildren(items, n, &at)
	}
	return append(items, f.cropped(f.drawChildren(nil, n, &at), n, port, outer)...)
}

// box reads x, y, width and height, given the defaults for a position and for a size.
func (f *file) box(n *node, whole geom.Size, position, size string) geom.Rect {
	return geom.Rect{
		X: f.lengthOr(n, "x", position, whole.W), Y: f.lengthOr(n, "y", position, whole.H),
		W: f.lengthOr(n, "width", size, whole.W), H: f.lengthOr(n, "height", size, whole.H),
	}
}

// faded applies an opacity. One plain path takes it into its paint, which is cheaper to print than a group.
func faded(items []frame.Item, opacity float64) []frame.Item {
	if opacity == 1 || len(items) == 0 {
		return items
	}
	if path, ok := items[0].(*frame.Path); ok && len(items) == 1 && (path.Fill.IsNone() || path.Stroke.IsNone()) {
		paint := &path.Fill
		if paint.IsNone() {
			paint = &path.Stroke.Paint
		}
		paint.Transparency = 1 - (1-paint.Transparency)*opacity
		return items
	}
	return []frame.Item{&frame.Group{Transform: geom.Identity(), Transparency: 1 - opacity, Items: items}}
}

func (f *file) refuseEffects(n *node, own *effects) {
	if own.blend != "" {
		f.unsupported(n, "set its blend mode to Normal, "+asPNG, "<%s> has the blend mode %s, which zinedeck cannot draw", n.name, quote(own.blend))
	}
	if own.filter == "" {
		return
	}
	what := "a <filter>"
	if filter := f.ids[strings.TrimPrefix(urlOf(own.filter), "#")]; filter != nil {
		var steps []string
		for step := filter.first; step != nil && len(steps) < 4; step = step.next {
			if name := "<" + step.name + ">"; !slices.Contains(steps, name) {
				steps = append(steps, name)
			}
		}
		if len(steps) > 0 {
			what += " made of " + strings.Join(steps, ", ")
		}
	}
	f.unsupported(n, "remove the blur, shadow or other effect, "+asPNG, "<%s> has %s, which zinedeck cannot draw", n.name, what)
}

// refuseText reports a drawing's first text only, since one step converts it all.
// It passes over the empty text boxes that Inkscape leaves behind.
func (f *file) refuseText(n *node, at *context) {
	words := f.firstWords(n)
	if words == "" || at.hidden || f.hasText || f.stopped || n.reported {
		return
	}
	f.hasText = true
	f.unsupported(n, "turn all the drawing's text into outlines, in a copy, since the words cannot be edited afterwards",
		"zinedeck cannot draw <%s>, which here says %s", n.name, quote(words))
	last := &f.problems[len(f.problems)-1]
	last.Hints = append(last.Hints,
		"in Inkscape: Edit > Select All in All Layers, then Path > Object to Path, and save",
		`in Figma: open the SVG export's settings (the … button), tick "Outline text", and export again`,
		"in Illustrator: Select > All, then Type > Create Outlines")
}

func (f *file) firstWords(n *node) string {
	words := strings.TrimSpace(n.text)
	for child := n.first; child != nil && words == "" && f.spend(n, cost{steps: 20}); child = child.next {
		if !isSilent(child) {
			words = f.firstWords(child)
		}
	}
	return words
}
