package table

import (
	"regexp"
	"strings"
	"sync"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/markdown"
)

// bullet begins each item of a list in a cell.
const bullet = "•"

// parseCell reads a spreadsheet's cell as Markdown.
func (o Options) parseCell(typed string, at diag.Span) (doc.Text, diag.List) {
	lines := []string{typed}
	if o.KeepLines {
		lines = strings.Split(strings.TrimSpace(typed), "\n")
	}
	for i, line := range lines {
		words := strings.Fields(line)
		if len(lines) > 1 && len(words) > 1 && (words[0] == "-" || words[0] == "*") {
			words[0] = bullet
		}
		lines[i] = strings.Join(words, " ")
		if rest, escaped := strings.CutPrefix(lines[i], `\# `); escaped && len(lines) > 1 {
			lines[i] = "#&nbsp;" + rest // A card takes "#" and a plain space for a heading.
		}
	}
	// The lines are parsed as one, so that bold or a comment may run across them.
	text, problems := markdown.ParseText(strings.Join(lines, "<br>"), at, markdown.Options{Verbatim: true, Classes: true})
	if len(lines) > 1 {
		for i := range text {
			text[i].Source = at
		}
	}
	if shown := formulaError(typed); shown != "" {
		problems.Add(showsError(shown, at))
	}
	return text, problems
}

// errorPattern matches what spreadsheets show for a formula that fails, in English, German, French and Spanish.
var errorPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?:^|\s)(#¡?(?:DIV/0|REF|NULL|NUM|VALUE|SPILL|CALC|ERROR|BEZUG|WERT|ZAHL|VALEUR|NOMBRE|VALOR)!|#¿?(?:NAME|NOM|NOMBRE)\?|#N/A\b|^#NV$|^Err:5\d\d$)`)
})

// formulaError finds the error that a spreadsheet exported in place of a cell's text. A backslash before it lets it print.
func formulaError(typed string) string {
	if !strings.Contains(typed, "#") && !strings.HasPrefix(typed, "Err:") {
		return ""
	}
	return strings.TrimSpace(errorPattern().FindString(typed))
}

func showsError(shown string, at diag.Span) diag.Diagnostic {
	return diag.Errorf(codeBadWorkbook, at, "this cell shows the error %s", shown).Hintf("mend its formula, or type the text itself")
}
