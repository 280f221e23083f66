package svg

import (
	"cmp"
	"strings"

	"zinedeck/layout/frame"
)

// effects is the properties that belong to one element alone.
type effects struct {
	opacity, stopOpacity, filterOpacity float64
	// filterColor is that of a flood or a lamp, if one is stated.
	stopColor, filterColor                ink
	transform, origin, clip, mask, filter string
	baselineShift                         string
	blend                                 frame.Blend
	undisplayed, overflows, alphaMask     bool
	originOnShape, fixedStroke, isolates  bool
}

// setEffect is as setStyle, for the properties that are not inherited.
func (st *styler) setEffect(n *node, at *context, own *effects, name, value string) (ok bool) {
	s := scanner{text: value}
	if value == "none" && name != "display" {
		value = ""
	}
	switch name {
	case "opacity":
		own.opacity = clamp(s.fraction())
		return s.done()
	case "stop-opacity":
		own.stopOpacity = clamp(s.fraction())
		return s.done()
	case "stop-color":
		own.stopColor, ok = st.readInk(n, at, s.text)
		return ok
	case "flood-opacity":
		own.filterOpacity = clamp(s.fraction())
	case "flood-color", "lighting-color":
		// Programs that save a browser's styles state both on every element.
		if strings.HasPrefix(n.name, "fe") && strings.HasSuffix(n.name, "Lighting") == (name == "lighting-color") {
			own.filterColor, ok = st.readInk(n, at, s.text)
			return ok
		}
	case "transform":
		own.transform = value
	case "transform-origin":
		own.origin = value
	case "transform-box":
		own.originOnShape = value != "view-box"
	case "clip-path":
		own.clip = value
	case "mask":
		own.mask = value
	case "filter":
		own.filter = value
	case "mix-blend-mode":
		own.blend, ok = frame.BlendNamed(cmp.Or(value, "normal"))
		if !ok {
			st.report.unsupported(n, "choose another, such as Multiply or Screen, "+asPNG, "<%s> has the blend mode %s, which zinedeck cannot draw", n.name, quote(value))
		}
	case "isolation":
		own.isolates = value == "isolate"
	case "baseline-shift":
		own.baselineShift = value
	case "display":
		own.undisplayed = value == "none"
	case "overflow":
		own.overflows = value == "visible" || value == "auto"
	case "mask-type":
		own.alphaMask = value == "alpha"
	case "vector-effect":
		own.fixedStroke = value == "non-scaling-stroke"
	}
	return true
}
