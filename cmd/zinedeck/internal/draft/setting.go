package draft

import (
	"zinedeck/layout/source"
	"zinedeck/layout/tomlfile"
)

// settingForm holds the TOML value that was chosen. Elsewhere it holds the line, with the whole of any string on it.
func (f file) settingForm() Form {
	held := source.LineAround(f.File.Text, f.chosen)
	for _, literal := range tomlfile.Literals(f.File) {
		if literal.Start <= f.chosen && f.chosen < literal.End {
			return f.literalForm(literal)
		}
		if literal.Start <= held.End && held.Start <= literal.End {
			held.Start = min(held.Start, source.LineAround(f.File.Text, literal.Start).Start)
			held.End = max(held.End, source.LineAround(f.File.Text, literal.End).End)
		}
	}
	return f.linesForm(LineKind, "Setting", f.Extent(held))
}

func (f file) literalForm(literal tomlfile.Literal) Form {
	kind, title := ValueKind, "Value"
	if literal.IsString {
		kind, title = StringKind, "Text"
	}
	form := f.textForm(kind, title, f.Extent(literal.Extent), literal.Text, func(typed string) string {
		old, with := literal.Rewrite(typed)
		return f.replace(f.Extent(old), with)
	})
	form.Caret = caretAfter(literal.TextBefore(f.chosen))
	return form
}
