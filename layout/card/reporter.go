package card

import "zinedeck/layout/diag"

// reporter gathers the problems of one set. Many cards meet the same one, which is to be reported once.
type reporter struct {
	problems diag.List
	reported map[setting]bool
}

// firstReport reports whether this is the first card to meet a problem with something written at a place.
func (r *reporter) firstReport(what string, at diag.Span) bool {
	seen := r.reported[setting{what, at}]
	r.reported[setting{what, at}] = true
	return !seen
}

func (r *reporter) warnOnce(warning diag.Diagnostic) {
	if r.firstReport(warning.Message, warning.Span) {
		r.problems.Add(warning)
	}
}
