package svg

import (
	"slices"
	"strings"

	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

// rootDrawer turns the outermost <svg> into a Drawing.
type rootDrawer struct {
	report     *reporter
	budget     *budget
	attributes *attributeReader
	sheet      *styleSheet
	drawer     *drawer
}

// mostElongated is the most times that a drawing may be longer than it is wide.
const mostElongated = 100_000

// drawRoot sizes the canvas as a browser sizes an <img>, and draws on it.
func (rd *rootDrawer) drawRoot(root *node) *Drawing {
	view, hasView := rd.attributes.viewBox(root)
	size := geom.Size{W: rd.statedSide(root, "width"), H: rd.statedSide(root, "height")}
	switch {
	case size.W > 0 && size.H > 0:
	case !hasView:
		// With no size at all, a browser shows 300 × 150 pixels and cuts off the rest. We keep it all.
		view = rd.extent(root)
		size, hasView = view.Size(), true
	case size.W > 0:
		size.H = size.W.Scale(view.H.In(view.W))
	case size.H > 0:
		size.W = size.H.Scale(view.W.In(view.H))
	default:
		size = view.Size()
	}
	longer := max(size.W, size.H)
	if min(size.W, size.H) <= 0 || longer > farthest || longer/min(size.W, size.H) > mostElongated {
		rd.report.broken(root, "this drawing has no usable size: its width, height or viewBox is zero or absurd")
		return nil
	}
	scale := canvasSide.In(longer)
	rd.drawer.painter.pixel = scale
	drawing := &Drawing{
		Size:   geom.Size{W: max(geom.Px.Scale(size.W.In(unit)), 1), H: max(geom.Px.Scale(size.H.In(unit)), 1)},
		Canvas: geom.Size{W: size.W.Scale(scale), H: size.H.Scale(scale)},
		Title:  title(root),
	}
	at := context{style: initialStyle(), transform: geom.Scale(scale, scale), viewport: size}
	if hasView {
		at.transform, at.viewport = fitView(root, view, size.Rect()).Then(at.transform), view.Size()
	}
	drawing.Items = isolated(rd.drawer.draw(rd.background(root, drawing.Canvas), root, at))
	if !drawing.Canvas.Rect().Inset(-geom.Pt / 100).Contains(frame.Reach(drawing.Items...)) {
		drawing.Clip = frame.Rectangle(drawing.Canvas.Rect())
	}
	return drawing
}

// background is the colour that the root's style puts behind the whole drawing, if any.
func (rd *rootDrawer) background(root *node, canvas geom.Size) []frame.Item {
	for _, p := range slices.Backward(rd.sheet.cascade(root)) {
		if p.name != "background" && p.name != "background-color" || isNewerColor(p.value) {
			continue
		}
		ground, isColor := readColor(rd.sheet.resolved(root, p.value))
		if !isColor && !slices.Contains([]string{"", "none", "inherit", "initial", "unset"}, p.value) {
			rd.report.unsupported(root, "make it a plain colour, "+asPNG, "this drawing has the background %s, which zinedeck cannot draw", quote(p.value))
		}
		if !isColor || ground.opacity == 0 {
			break
		}
		return []frame.Item{&frame.Path{Shape: frame.Rectangle(canvas.Rect()), Fill: frame.Paint{Color: ground.color, Transparency: 1 - ground.opacity}}}
	}
	return nil
}

// statedSide is the root's width or height, or 0 if that depends on the page around it.
func (rd *rootDrawer) statedSide(root *node, name string) geom.Length {
	text := strings.TrimSpace(root.attr(name))
	if text == "" || text == "auto" || strings.HasSuffix(text, "%") {
		return 0
	}
	side := rd.attributes.length(root, name, 0)
	if side <= 0 {
		rd.report.broken(root, "this drawing's %s is %s, so nothing would show", name, quote(text))
	}
	return side
}

// extent is the rectangle from the origin around all that root draws.
func (rd *rootDrawer) extent(root *node) geom.Rect {
	browser := geom.Size{W: 300 * unit, H: 150 * unit}
	toPoints := geom.Pt.In(unit)
	before := rd.budget.spent
	items := rd.drawer.draw(nil, root, context{style: initialStyle(), transform: geom.Scale(toPoints, toPoints), viewport: browser})
	ink := geom.Scale(1/toPoints, 1/toPoints).Bounds(frame.Reach(items...))
	rd.budget.spent = before
	if ink.Right() <= 0 || ink.Bottom() <= 0 {
		return browser.Rect()
	}
	return geom.Rect{W: ink.Right(), H: ink.Bottom()}
}

func title(root *node) string {
	for _, name := range [...]string{"title", "desc"} {
		for child := root.first; child != nil; child = child.next {
			if child.name == name && strings.TrimSpace(child.text) != "" {
				return strings.Join(strings.Fields(child.text), " ")
			}
		}
	}
	return strings.Join(strings.Fields(root.attr("aria-label")), " ")
}
