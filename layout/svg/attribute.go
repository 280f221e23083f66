package svg

import (
	"slices"
	"strings"

	"zinedeck/layout/geom"
)

// longestKeyword is as much as is read, in bytes, of an attribute that is a word or two and is not charged for.
const longestKeyword = 32

// attributeReader reads an element's attributes as lengths, numbers, transforms and references, and reports those that make no sense.
type attributeReader struct {
	report *reporter
	budget *budget
	ids    map[string]*node
}

// length reads one of n's attributes; a missing one is 0.
func (a *attributeReader) length(n *node, name string, whole geom.Length) geom.Length {
	return a.lengthOr(n, name, "", whole)
}

func (a *attributeReader) lengthOr(n *node, name, fallback string, whole geom.Length) geom.Length {
	text := n.attr(name)
	if text == "" || text == "auto" {
		text = fallback
	}
	if text == "" {
		return 0
	}
	s := scanner{text: text}
	value := s.length(whole)
	if a.budget.spend(n, cost{steps: len(text)}) && !s.done() {
		a.report.badValue(n, name, text)
		return (&scanner{text: fallback}).length(whole)
	}
	return value
}

// box reads x, y, width and height, given the defaults for a position and for a size.
func (a *attributeReader) box(n *node, whole geom.Size, position, size string) geom.Rect {
	return geom.Rect{
		X: a.lengthOr(n, "x", position, whole.W), Y: a.lengthOr(n, "y", position, whole.H),
		W: a.lengthOr(n, "width", size, whole.W), H: a.lengthOr(n, "height", size, whole.H),
	}
}

// region is the rectangle that a <mask> or <filter> works in, for an element whose own is box.
func (a *attributeReader) region(n *node, unitsName string, box geom.Rect, viewport geom.Size) geom.Rect {
	if n.attr(unitsName) == "userSpaceOnUse" {
		return a.box(n, viewport, "-10%", "120%")
	}
	return overBox(box).Bounds(a.box(n, geom.Size{W: unit, H: unit}, "-10%", "120%"))
}

// numbers reads a list, which is empty if the attribute is missing.
func (a *attributeReader) numbers(n *node, name string) (list []float64) {
	const largest = 1e9 // Any number then fits an int32.
	s := scanner{text: n.attr(name)}
	for a.budget.spend(n, cost{steps: visitSteps}) && s.more() {
		list = append(list, min(max(s.fraction(), -largest), largest))
	}
	if s.failed {
		a.report.badValue(n, name, s.text)
	}
	return list
}

// pair reads two numbers, or one that stands for both.
func (a *attributeReader) pair(n *node, name string, fallback float64) (float64, float64) {
	list := a.numbers(n, name)
	if len(list) == 0 {
		return fallback, fallback
	}
	return list[0], list[len(list)-1]
}

func (a *attributeReader) number(n *node, name string, fallback float64) float64 {
	value, _ := a.pair(n, name, fallback)
	return value
}

// referred returns the element that "url(#id)" or "#id" names, or nil after reporting why not.
func (a *attributeReader) referred(from *node, value string) *node {
	address := urlOf(value)
	id, inside := strings.CutPrefix(address, "#")
	switch {
	case value == "none" || value == "" || !a.budget.spend(from, cost{steps: len(value)}):
		return nil
	case !inside:
		a.report.outside(from, address)
		return nil
	case a.ids[id] == nil:
		a.report.missing(from, address)
	}
	return a.ids[id]
}

// withTemplates returns a gradient or pattern with all that it takes from others by href:
// the attributes that it lacks, and the children if it has none.
func (a *attributeReader) withTemplates(n *node) (merged *node, content *node) {
	merged, content = &node{name: n.name, offset: n.offset, attrs: slices.Clip(n.attrs)}, n
	for depth := 0; n.attr("href") != ""; depth++ {
		if depth == maxDepth {
			a.report.broken(n, "<%s> is a copy of itself", n.name)
			break
		}
		n = a.referred(n, n.attr("href"))
		if n == nil || !a.budget.spend(n, cost{steps: attributeSteps * len(n.attrs)}) {
			break
		}
		merged.attrs = append(merged.attrs, n.attrs...)
		if content.first == nil {
			content = n
		}
	}
	return merged, content
}
