package svg

import (
	"slices"
	"strings"
)

// selectorStep matches one element: it must pass every test, such as "path", ".st0", "#sky" or "[id$=head]".
type selectorStep struct {
	tests []string
	// isChild ties the step to the one before it with ">".
	isChild bool
}

func (c *styleSheet) addRule(sheet *node, selector string, r *rule) {
	for _, state := range [...]string{":hover", ":focus", ":active", ":visited", ":target", "::"} {
		if strings.Contains(selector, state) {
			return // Nobody points at paper.
		}
	}
	if len(r.declarations) == 0 || !c.budget.spend(sheet, cost{steps: ruleSteps + selectorByteSteps*len(selector)}) {
		return
	}
	plain := strings.ReplaceAll(strings.ReplaceAll(selector, ":root", "svg"), ">", " > ")
	if strings.ContainsAny(plain, ":+~|\\") || slices.ContainsFunc(strings.Fields(plain), hasOpenBracket) {
		c.report.unsupported(sheet, "style by element, class or id, or save the drawing as plain SVG",
			"<style> has the selector %s, which zinedeck cannot follow", quote(strings.TrimSpace(selector)))
		return
	}
	isChild := false
	for word := range strings.FieldsSeq(plain) {
		if word == ">" {
			isChild = true
			continue
		}
		step := selectorStep{isChild: isChild}
		for word != "" {
			end := len(word)
			if word[0] == '[' {
				end = strings.IndexByte(word, ']') + 1
			} else if next := strings.IndexAny(word[1:], ".#["); next >= 0 {
				end = next + 1
			}
			r.specificity += testWeight(word[0])
			step.tests, word = append(step.tests, word[:end]), word[end:]
		}
		r.steps, isChild = append(r.steps, step), false
	}
	if len(r.steps) > 0 {
		tests := r.steps[len(r.steps)-1].tests
		key := tests[len(tests)-1]
		if key[0] == '[' {
			key = "*"
		}
		c.rules[key] = append(c.rules[key], r)
	}
}

// hasOpenBracket finds a word that is only the start of a test, whose value has a space in it.
func hasOpenBracket(word string) bool {
	return strings.LastIndexByte(word, '[') > strings.LastIndexByte(word, ']')
}

// hasAttribute applies a test such as `data-look="neo"`.
func hasAttribute(n *node, test string) bool {
	name, wanted, hasValue := strings.Cut(test, "=")
	value, wanted := n.attr(strings.TrimRight(name, "^$*")), unquoted(wanted)
	switch {
	case !hasValue:
		return value != ""
	case strings.HasSuffix(name, "^"):
		return strings.HasPrefix(value, wanted)
	case strings.HasSuffix(name, "$"):
		return strings.HasSuffix(value, wanted)
	case strings.HasSuffix(name, "*"):
		return strings.Contains(value, wanted)
	}
	return value == wanted
}

// testWeight is what a test adds to specificity: an id outranks any number of classes, and a class any number of names.
func testWeight(first byte) int {
	switch first {
	case '#':
		return 1 << 20
	case '.', '[':
		return 1 << 10
	case '*':
		return 0
	}
	return 1
}

func (c *styleSheet) matches(steps []selectorStep, n *node) bool {
	last, classes := steps[len(steps)-1], n.attr("class")
	if !c.budget.spend(n, cost{steps: len(last.tests) * (visitSteps + len(n.attrs) + len(classes))}) {
		return false
	}
	for _, test := range last.tests {
		passed := test == "*" || test == n.name || test[0] == '#' && n.attr("id") == test[1:] ||
			test[0] == '[' && hasAttribute(n, test[1:len(test)-1])
		if test[0] == '.' {
			for class := range strings.FieldsSeq(classes) {
				passed = passed || class == test[1:]
			}
		}
		if !passed {
			return false
		}
	}
	if len(steps) == 1 {
		return true
	}
	for above := n.parent; above != nil; above = above.parent {
		if found := c.matches(steps[:len(steps)-1], above); found || last.isChild {
			return found
		}
	}
	return false
}
