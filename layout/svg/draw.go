package svg

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

// drawer walks the tree. It hands each element to whatever draws its kind, and then applies its effects.
type drawer struct {
	report     *reporter
	budget     *budget
	attributes *attributeReader
	styles     *styler
	setter     *textSetter
	clips      *clipper
	pictures   *picturePlacer
	painter    *painter
	text       *textPainter
	filters    *filterer
	// language chooses among the children of a <switch>.
	language string
}

// drawChildrenFunc appends what n's children show to items.
type drawChildrenFunc func(items []frame.Item, n *node, at *context) []frame.Item

// isSilent reports whether an element shows nothing where it stands: a definition,
// a note, or a drawing program's own record. Animations leave their first frame.
func isSilent(n *node) bool {
	switch n.name {
	case textNode, "defs", "title", "desc", "metadata", "style", "script", "view", "cursor", "color-profile", "font", "font-face",
		"linearGradient", "radialGradient", "meshgradient", "pattern", "hatch", "clipPath", "mask", "marker", "filter", "symbol",
		"animate", "animateColor", "animateMotion", "animateTransform", "set":
		return true
	}
	return strings.Contains(n.name, ":")
}

// draw appends what n shows to items.
func (d *drawer) draw(items []frame.Item, n *node, at context) []frame.Item {
	if !d.budget.enter(n) {
		return items
	}
	defer d.budget.leave(n)
	own := d.styles.restyle(n, &at)
	if own.transform != "" {
		at.transform = d.attributes.ownTransform(n, &own, at.viewport).Then(at.transform)
	}
	if own.undisplayed || own.opacity == 0 || at.transform.Magnification() == 0 {
		return items
	}
	if n.name == "use" {
		shift := geom.Translate(d.attributes.length(n, "x", at.viewport.W), d.attributes.length(n, "y", at.viewport.H))
		at.transform = shift.Then(at.transform)
	}
	if own.opacity == 1 && own.clip == "" && own.mask == "" && own.filter == "" && own.blend == frame.Normal && !own.isolates {
		return d.drawContent(items, n, &at, &own)
	}
	before := d.budget.spent
	inner := isolated(d.drawContent(nil, n, &at, &own))
	// The box is that of the element itself, before its effects spread or trim it.
	drawn := inner
	box := sync.OnceValue(func() geom.Rect { return objectBox(drawn, at.transform) })
	inner = d.filters.filtered(inner, n, &own, &at, box, before)
	inner = d.masked(inner, n, own.mask, &at, box, before)
	inner = d.clips.clipped(inner, n, own.clip, &at, box, before)
	return append(items, blended(faded(inner, own.opacity), own.blend)...)
}

func (d *drawer) drawContent(items []frame.Item, n *node, at *context, own *effects) []frame.Item {
	port := at.port
	at.port = geom.Size{}
	switch {
	case n.name == "g" || n.name == "a" || n.parent == nil:
		return d.drawChildren(items, n, at)
	case isShape(n):
		return d.painter.drawShape(items, n, at, own)
	}
	switch n.name {
	case "svg", "symbol":
		return d.drawViewport(items, n, *at, port, own)
	case "use":
		if target := d.attributes.referred(n, n.attr("href")); target != nil && (target.name == "symbol" || !isSilent(target)) {
			copied := *at
			copied.port = geom.Size{W: d.attributes.length(n, "width", at.viewport.W), H: d.attributes.length(n, "height", at.viewport.H)}
			return d.draw(items, target, copied)
		}
	case "switch":
		for child := n.first; child != nil && d.budget.spend(n, cost{steps: visitSteps}); child = child.next {
			if !isSilent(child) && d.suits(child) {
				return d.draw(items, child, *at)
			}
		}
	case "image":
		return d.pictures.drawPicture(items, n, at, d.attributes.box(n, at.viewport, "0", "0"))
	case "text":
		return d.text.drawRuns(items, d.setter.setText(n, at))
	case "flowRoot":
		return d.text.drawFlowed(items, n, at)
	case "foreignObject":
		return d.text.drawLabel(items, n, at)
	default:
		d.report.unsupported(n, "delete it, "+asPNG, "zinedeck cannot draw <%s>", n.name)
	}
	return items
}

// suits reports whether a child of a <switch> is one that we can choose.
// Illustrator offers its own data first, to programs that have its extension.
func (d *drawer) suits(n *node) bool {
	if extension := n.attr("requiredExtensions"); extension != "" && !strings.HasSuffix(extension, "/xhtml") {
		return false
	}
	if n.next == nil {
		return true
	}
	primary := func(tag string) string {
		language, _, _ := strings.Cut(strings.TrimSpace(tag), "-")
		return strings.ToLower(language)
	}
	isOurs := func(tag string) bool { return primary(tag) == primary(cmp.Or(d.language, "en")) }
	if languages := n.attr("systemLanguage"); languages != "" && !slices.ContainsFunc(strings.Split(languages, ","), isOurs) {
		return false
	}
	return n.name != "foreignObject" || unknownElementIn(n) == nil
}

func (d *drawer) drawChildren(items []frame.Item, n *node, at *context) []frame.Item {
	for child := range d.budget.children(n) {
		if !isSilent(child) {
			items = d.draw(items, child, *at)
		}
	}
	return items
}

// drawViewport draws an inner <svg> or a <symbol>, which has units of its own and hides what overflows.
func (d *drawer) drawViewport(items []frame.Item, n *node, at context, size geom.Size, own *effects) []frame.Item {
	port := d.attributes.box(n, at.viewport, "0", "100%")
	port.W, port.H = cmp.Or(size.W, port.W), cmp.Or(size.H, port.H)
	if port.W <= 0 || port.H <= 0 {
		return items
	}
	outer := at.transform
	at.transform, at.viewport = geom.Translate(port.X, port.Y).Then(outer), port.Size()
	if view, ok := d.attributes.viewBox(n); ok {
		at.transform, at.viewport = fitView(n, view, port).Then(outer), view.Size()
	}
	if own.overflows {
		return d.drawChildren(items, n, &at)
	}
	return append(items, d.clips.cropped(d.drawChildren(nil, n, &at), n, port, outer)...)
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
	layer := layerOf(items)
	layer.Transparency = 1 - opacity
	return []frame.Item{layer}
}
