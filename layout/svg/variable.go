package svg

import (
	"slices"
	"strings"
)

// resolved fills in the variables in a value, and takes the light one of each pair of colours.
func (c *styleSheet) resolved(n *node, value string) string {
	// The bound ends variables that stand for each other.
	for range maxDepth {
		start := strings.Index(value, "var(")
		if start < 0 {
			start = strings.Index(value, "light-dark(")
		}
		if start < 0 || !c.budget.spend(n, cost{steps: len(value)}) {
			break
		}
		function, arguments, rest := cutFunction(value[start:])
		chosen, others := cutArgument(arguments)
		if function == "var" {
			chosen = c.variable(n, chosen, others)
		}
		if chosen == "" {
			break
		}
		value = value[:start] + chosen + " " + rest
	}
	return strings.TrimSpace(value)
}

// cutArgument splits a list at its first comma outside brackets.
func cutArgument(list string) (first, rest string) {
	depth := 0
	for i, c := range list {
		switch {
		case c == '(':
			depth++
		case c == ')':
			depth--
		case c == ',' && depth == 0:
			return strings.TrimSpace(list[:i]), strings.TrimSpace(list[i+1:])
		}
	}
	return strings.TrimSpace(list), ""
}

// variable returns the value of one at n.
func (c *styleSheet) variable(n *node, name, fallback string) string {
	for ; n != nil && c.budget.spend(n, cost{steps: 10 + len(c.cascade(n))}); n = n.parent {
		for _, declaration := range slices.Backward(n.declared) {
			if declaration.name == name {
				return declaration.value
			}
		}
	}
	return fallback
}
