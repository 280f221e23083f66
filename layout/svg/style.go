package svg

import (
	"slices"
	"strings"

	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

// context is what an element gets from those around it.
type context struct {
	style
	// transform maps the element's units to the canvas.
	transform geom.Matrix
	// viewport is what percentages refer to.
	viewport geom.Size
	// port is the size that a <use> gives to the <symbol> or <svg> that it copies; 0 leaves a side alone.
	port geom.Size
	// marked is the fill and stroke of the path that a marker stands on.
	marked *[2]ink
	// textBox is the box around a whole text, over which the paint of each run is laid.
	textBox *geom.Rect
	// isHalo is set for a stroke behind letters.
	isHalo bool
}

// style is the properties that children inherit.
type style struct {
	*typography
	fill, stroke               ink
	fillOpacity, strokeOpacity float64
	color                      tint
	width, dashOffset          geom.Length
	dashes                     []geom.Length
	miterLimit                 float64
	cap                        frame.Cap
	join                       frame.Join
	// markers are for the start, the middle points and the end.
	markers                                   [3]*node
	evenOdd, clipEvenOdd, strokeFirst, hidden bool
	filtersInSRGB                             bool
}

// ink is a fill or a stroke as written: a gradient or pattern, the current colour, or a tint, which may be none.
type ink struct {
	tint
	server    *node
	isCurrent bool
}

func initialStyle() style {
	black := tint{frame.Black(), 1}
	return style{typography: initialTypography(), fill: ink{tint: black}, color: black, fillOpacity: 1, strokeOpacity: 1, width: unit, miterLimit: 4}
}

var colorProperties = [...]string{"fill", "stroke", "color", "stop-color"}

// isNewerColor knows what Figma writes after a plain colour, for programs that can use it instead.
func isNewerColor(value string) bool {
	return strings.HasPrefix(value, "color(") && !strings.HasPrefix(value, "color(from")
}

// styler works an element's attributes and declarations into its style and its effects.
type styler struct {
	report     *reporter
	budget     *budget
	attributes *attributeReader
	sheet      *styleSheet
}

// restyle changes at to n's own style, and returns n's effects.
func (st *styler) restyle(n *node, at *context) effects {
	own := effects{opacity: 1, stopOpacity: 1, filterOpacity: 1, stopColor: ink{tint: tint{frame.Black(), 1}}}
	declared, inherited := st.sheet.cascade(n), at.typography
	var painted [len(colorProperties)]bool
	for _, list := range [...][]property{n.attrs, declared} {
		for _, p := range list {
			// No property has a name as short as x, cx or id.
			if len(p.name) <= 2 || p.name == "href" || p.name == "points" || p.name == "style" || p.name[0] == '-' {
				continue
			}
			if !st.budget.spend(n, cost{steps: 10 + len(p.value)}) {
				return own
			}
			value := st.sheet.resolved(n, p.value)
			switch value {
			// Drawing programs that run in a browser write the last two for "not set".
			case "", "inherit", "unset", "initial", "null", "undefined":
				continue
			}
			if i := slices.Index(colorProperties[:], p.name); i >= 0 {
				if painted[i] && isNewerColor(value) {
					continue
				}
				painted[i] = true
			}
			if isTypographic(p.name) {
				at.typography = at.with(p.name, value, inherited)
			} else {
				st.setProperty(n, at, &own, p.name, value)
			}
		}
	}
	return own
}

// setProperty changes nothing if the value is faulty.
func (st *styler) setProperty(n *node, at *context, own *effects, name, value string) {
	styleBefore, effectsBefore := at.style, *own
	if !st.setStyle(n, at, name, value) || !st.setEffect(n, at, own, name, value) {
		at.style, *own = styleBefore, effectsBefore
		st.report.badValue(n, name, value)
	}
}

// inheritedAt is the context of a definition, such as a clip path: it inherits
// from where it stands in the file, not from where it is used.
func (st *styler) inheritedAt(n *node, viewport geom.Size) (context, effects) {
	at := context{style: initialStyle(), viewport: viewport}
	if n.parent != nil {
		at, _ = st.inheritedAt(n.parent, viewport)
	}
	st.budget.spend(n, cost{steps: 50})
	own := st.restyle(n, &at)
	return at, own
}

// setStyle reports false if the property is one of a style's and its value is faulty.
func (st *styler) setStyle(n *node, at *context, name, value string) (ok bool) {
	s := scanner{text: value}
	switch name {
	case "fill":
		at.fill, ok = st.readInk(n, at, value)
		return ok
	case "stroke":
		at.stroke, ok = st.readInk(n, at, value)
		return ok
	case "color":
		color, ok := st.readInk(n, at, value)
		at.color = at.resolve(color)
		return ok
	case "fill-opacity":
		at.fillOpacity = clamp(s.fraction())
	case "stroke-opacity":
		at.strokeOpacity = clamp(s.fraction())
	case "stroke-width":
		at.width = s.length(diagonal(at.viewport))
	case "stroke-miterlimit":
		at.miterLimit = min(max(s.number(), 1), 1000)
	case "stroke-dashoffset":
		at.dashOffset = s.length(diagonal(at.viewport))
	case "stroke-dasharray":
		at.dashes = nil
		if value == "none" {
			return true
		}
		for s.more() {
			at.dashes = append(at.dashes, s.length(diagonal(at.viewport)))
		}
	default:
		st.setKeyword(n, &at.style, name, value)
		return true
	}
	return s.done()
}

// setKeyword takes an unknown word for the default, as browsers do.
func (st *styler) setKeyword(n *node, s *style, name, value string) {
	switch name {
	case "fill-rule":
		s.evenOdd = value == "evenodd"
	case "clip-rule":
		s.clipEvenOdd = value == "evenodd"
	case "visibility":
		s.hidden = value == "hidden" || value == "collapse"
	case "color-interpolation-filters":
		s.filtersInSRGB = value != "linearRGB"
	case "paint-order":
		stroke, fill := strings.Index(value, "stroke"), strings.Index(value, "fill")
		s.strokeFirst = stroke >= 0 && (fill < 0 || stroke < fill)
	case "stroke-linecap":
		s.cap = choose(value, "round", frame.RoundCap, "square", frame.SquareCap)
	case "stroke-linejoin":
		s.join = choose(value, "round", frame.RoundJoin, "bevel", frame.BevelJoin)
	case "marker":
		marker := st.attributes.referred(n, value)
		s.markers = [3]*node{marker, marker, marker}
	case "marker-start":
		s.markers[0] = st.attributes.referred(n, value)
	case "marker-mid":
		s.markers[1] = st.attributes.referred(n, value)
	case "marker-end":
		s.markers[2] = st.attributes.referred(n, value)
	}
}

// choose returns the value that goes with word, or else the zero value.
func choose[T frame.Cap | frame.Join](word, firstWord string, first T, secondWord string, second T) T {
	switch word {
	case firstWord:
		return first
	case secondWord:
		return second
	}
	return 0
}

func (st *styler) readInk(n *node, at *context, value string) (ink, bool) {
	switch {
	case value == "none":
		return ink{}, true
	case strings.EqualFold(value, "currentColor"):
		return ink{isCurrent: true}, true
	case value == "context-fill" || value == "context-stroke":
		if at.marked == nil {
			return ink{}, true
		}
		if value == "context-fill" {
			return at.marked[0], true
		}
		return at.marked[1], true
	case strings.HasPrefix(value, "url("):
		// A colour may follow, to use if the gradient is missing.
		address, fallback, _ := strings.Cut(value, ")")
		if fallback = strings.TrimSpace(fallback); fallback == "" || st.attributes.ids[strings.TrimPrefix(urlOf(address), "#")] != nil {
			return ink{server: st.attributes.referred(n, address)}, true
		}
		if value = fallback; value == "none" {
			return ink{}, true
		}
	}
	color, ok := readColor(value)
	return ink{tint: color}, ok
}

func (s *style) resolve(written ink) tint {
	if written.isCurrent {
		return s.color
	}
	return written.tint
}

func urlOf(value string) string {
	return strings.Trim(strings.TrimPrefix(value, "url("), `"') `)
}
