package draft

import (
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/cmd/zinedeck/internal/prose"
	"zinedeck/layout/source"
)

// blocksForm holds a chapter's blocks. It fails for another file, and for a place that has a form of its own.
func (f file) blocksForm(at Place) (Form, bool) {
	isWhole := at.Scope == Chapter || at.Line == 0
	if f.reading.Role != project.ChapterFile || !isWhole && f.hasOwnForm() {
		return Form{}, false
	}
	manuscript := prose.Read(f.Verbatim, f.reading.Markdown)
	restOfLine := f.Extent(source.Extent{Start: f.chosen, End: source.LineAround(f.File.Text, f.chosen).End}).Of(f.Verbatim)
	form := Form{Shape: BlocksShape, Kind: GroupKind, Row: manuscript.At(f.line, restOfLine)}
	for i, block := range manuscript.Blocks() {
		form.Rows = append(form.Rows, Row{Was: i, Block: &block})
	}
	last := len(form.Rows) - 1
	form.Group[0], form.Group[1] = manuscript.Group(form.Row)
	if isWhole {
		form.Kind = ChapterKind
		form.Group = [2]int{0, last}
		form.Row = min(max(form.Row, 1), last)
	}
	form.First, form.Last = manuscript.Lines(form.Group[0], form.Group[1])
	form.Caret = caretAfter(manuscript.WordsBefore(form.Row, f.line, restOfLine))
	form.fill = func(rows []Row) string {
		var blocks []prose.Edited
		for _, row := range rows {
			if row.Block != nil {
				blocks = append(blocks, prose.Edited{Was: row.Was, Block: *row.Block})
			}
		}
		if blocks == nil {
			return f.Verbatim
		}
		return manuscript.Write(blocks)
	}
	return form, true
}

// hasOwnForm reports whether the place is in a table, or in any property but the chapter's picture.
func (f file) hasOwnForm() bool {
	outline := f.outline()
	if _, isInTable := tableAt(outline, f.chosen); isInTable {
		return true
	}
	matter := outline.FrontMatter
	value, _ := matter.ValueAt(f.line)
	return matter.Inside.Start <= f.chosen && f.chosen < matter.Inside.End && value.Property.Name != "art"
}
