package svg

import (
	"fmt"
	"slices"
	"strings"

	"zinedeck/layout/diag"
)

// warning is a fault that a browser passes over in silence. We draw what it would, and say so.
type warning struct {
	code          diag.Code
	at            *node
	message, hint string
}

// warn adds a warning, once however many elements have the same fault.
func (r *reporter) warn(code diag.Code, n *node, hint, format string, args ...any) {
	if len(r.warnings) >= maxProblems {
		return
	}
	message := fmt.Sprintf(format, args...)
	if !slices.ContainsFunc(r.warnings, func(w warning) bool { return w.message == message }) {
		r.warnings = append(r.warnings, warning{code, n, message, hint})
	}
}

func (r *reporter) addWarnings() {
	for _, w := range r.warnings {
		r.problems.Add(diag.Warningf(w.code, r.span(w.at), "%s", w.message).Hintf("%s", w.hint).NewIn(diag.Format3))
	}
}

const checkLook = "a browser does the same: if the page looks wrong, export the drawing again"

// isScriptSlip knows what JavaScript writes for a number that a diagram's program failed to work out.
func isScriptSlip(value string) bool {
	return slices.ContainsFunc([]string{"NaN", "undefined", "null", "Infinity"}, func(word string) bool { return strings.Contains(value, word) })
}

func (r *reporter) missing(n *node, address string) {
	r.warn(codeBroken, n, checkLook, "<%s> refers to %s, but nothing in this file has that id, so that is left out", n.name, quote(address))
}

// unreadSheet is for a linked style sheet, which a browser does not load for a picture either.
func (r *reporter) unreadSheet(n *node, address string) {
	r.warn(codeOutside, n, "if the page looks wrong, export the drawing again with its styles embedded",
		"this drawing is drawn without the style sheet %s, which is outside it", quote(address))
}
