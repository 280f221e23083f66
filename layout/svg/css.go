package svg

import (
	"cmp"
	"slices"
	"strings"
)

// styleSheet is all of a file's <style> elements. It says which declarations apply to an element.
type styleSheet struct {
	report *reporter
	budget *budget
	// rules is keyed by the last test of each selector.
	rules     map[string][]*rule
	ruleCount int
	// fontFaces holds the declarations of the @font-face rules.
	fontFaces [][]property
}

// rule is one selector of a style sheet, with its declarations.
type rule struct {
	// steps lead from an ancestor to the element itself.
	steps              []selectorStep
	specificity, order int
	declarations       []property
}

// cascade returns the declarations that apply to n, weakest first. All outrank its attributes.
func (c *styleSheet) cascade(n *node) []property {
	if n.cascaded {
		return n.declared
	}
	n.cascaded = true
	for _, r := range c.matching(n) {
		if n.declared == nil {
			// Most elements match one rule, and can share its list.
			n.declared = slices.Clip(r.declarations)
		} else {
			n.declared = append(n.declared, r.declarations...)
		}
	}
	if own := n.attr("style"); own != "" && c.budget.spend(n, cost{steps: 10 * len(own)}) {
		n.declared = appendDeclarations(n.declared, own)
	}
	n.declared = importantLast(n.declared)
	c.takeStyledGeometry(n)
	return n.declared
}

// matching returns the rules that select n, weakest first.
func (c *styleSheet) matching(n *node) (matched []*rule) {
	if len(c.rules) == 0 {
		return nil
	}
	try := func(key string) {
		for _, r := range c.rules[key] {
			if c.matches(r.steps, n) && c.budget.spend(n, cost{steps: declarationSteps * len(r.declarations)}) {
				matched = append(matched, r)
			}
		}
	}
	try("*")
	try(n.name)
	if id := n.attr("id"); id != "" {
		try("#" + id)
	}
	for class := range strings.FieldsSeq(n.attr("class")) {
		try("." + class)
	}
	slices.SortFunc(matched, func(a, b *rule) int { return cmp.Or(a.specificity-b.specificity, a.order-b.order) })
	return matched
}

// importantLast returns declarations with those marked "!important" at the end, and without that mark.
func importantLast(declared []property) []property {
	const mark = "!important"
	isImportant := func(p property) bool { return strings.HasSuffix(p.value, mark) }
	if !slices.ContainsFunc(declared, isImportant) {
		return declared
	}
	sorted := slices.DeleteFunc(slices.Clone(declared), isImportant)
	for _, p := range declared {
		if isImportant(p) {
			sorted = append(sorted, property{p.name, strings.TrimSpace(strings.TrimSuffix(p.value, mark))})
		}
	}
	return sorted
}

// takeStyledGeometry lets the styles that size or place a shape outrank its attributes, and reports those that we cannot follow.
func (c *styleSheet) takeStyledGeometry(n *node) {
	for _, p := range n.declared {
		if !isGeometry(n, p.name) || p.value == "none" || p.value == "auto" {
			continue
		}
		s := scanner{text: c.resolved(n, p.value)}
		isZero := s.length(unit) == 0
		switch isMove := slices.Contains(moves, p.name); {
		case s.done() && !isMove:
			n.setAttr(p.name, s.text)
		case s.done() && isZero, n.attr(p.name) != "":
			// Programs that save a browser's styles repeat each attribute among them, and add the defaults.
		default:
			c.report.unsupported(n, "open it in a drawing program and save it as plain SVG, "+asPNG, "<%s> gets its %s from a style, which zinedeck cannot follow", n.name, quote(p.name))
			return
		}
	}
}

// moves are the properties that do what a transform does.
var moves = []string{"translate", "rotate", "scale"}

func isGeometry(n *node, property string) bool {
	switch property {
	case "x", "y", "width", "height":
		return n.name == "rect" || n.name == "image"
	case "rx", "ry":
		return n.name == "rect" || n.name == "ellipse"
	case "cx", "cy":
		return n.name == "circle" || n.name == "ellipse"
	case "r":
		return n.name == "circle"
	case "d":
		return n.name == "path"
	}
	return slices.Contains(moves, property)
}
