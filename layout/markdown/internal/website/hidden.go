package website

import (
	"slices"
	"strings"

	"zinedeck/layout/diag"
)

// Hidden is a pair of marks round text that a website does not show.
type Hidden struct {
	Open, Close string
	// IsProgram is set for the elements of HTML that hold code, and no words. Their Open lacks the end of its tag.
	IsProgram bool
}

var (
	programs = []Hidden{
		{Open: "<style", Close: "</style>", IsProgram: true},
		{Open: "<script", Close: "</script>", IsProgram: true},
	}
	comments = []Hidden{
		{Open: "{% comment %}", Close: "{% endcomment %}"},
		{Open: "{%- comment -%}", Close: "{%- endcomment -%}"},
		{Open: "{::comment}", Close: "{:/comment}"},
		{Open: "{::comment}", Close: "{:/}"},
		{Open: "{/*", Close: "*/}"},
	}
)

// HiddenMarks lists the marks that the reader is to cut out, as it does its own comments.
func (m *Marks) HiddenMarks() []Hidden {
	if m.options.Enabled {
		return slices.Concat(programs, comments)
	}
	return programs
}

// Starts reports whether text starts with the opening mark. "<styles>" is no "<style".
func (h Hidden) Starts(text string) bool {
	rest, found := strings.CutPrefix(text, h.Open)
	if found && h.IsProgram {
		return rest != "" && strings.ContainsAny(rest[:1], "> \n")
	}
	return found
}

// ProgramLeftOut is the warning for a program that has been cut out.
func (h Hidden) ProgramLeftOut(at diag.Span) diag.Diagnostic {
	return diag.Warningf(codeHTML, at, "%s> is for web pages, so it is left out with its content", h.Open).
		Hintf("delete it; colours and fonts are set in zine.toml")
}
