package draft

import (
	"strings"

	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/markdown"
	"zinedeck/layout/source"
	"zinedeck/layout/table"
)

// WithNewProperty returns a table's file with one more setting, such as "hide: Notes", in its front matter or in a
// row above its others. It also returns the number of lines by which the table has moved down.
func WithNewProperty(name, text, setting string) (string, int) {
	trace := source.NewTrace(name, text)
	offset, added := 0, setting+"\n"
	if project.IsSheetName(name) {
		outline := table.OutlineOf(trace.File, table.Options{}, nil)
		if len(outline.Records) == 0 {
			return text, 0
		}
		first := outline.Records[0]
		offset, added = trace.Offset(first[0].Start), first[0].Write(setting, "")+strings.Repeat(string(outline.Delimiter), len(first)-1)+"\n"
	} else if matter := markdown.OutlineData(trace.File).FrontMatter; matter.Whole.End > 0 {
		offset = trace.Offset(matter.Inside.End)
	} else {
		added = "---\n" + added + "---\n\n"
	}
	return text[:offset] + added + text[offset:], strings.Count(added, "\n")
}
