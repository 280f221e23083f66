package reshape

import (
	"strconv"
	"strings"

	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/doc"
	"zinedeck/layout/markdown"
	"zinedeck/layout/source"
	"zinedeck/layout/table"
)

// retitleChapter changes a title wherever the chapter gives it. One that its file's name gives stays so.
func (v view) retitleChapter(r *reading, name, title string) {
	text, isText := v.editable(name)
	if !isText {
		return
	}
	p := newPassage(name, text, true)
	chapter, _ := markdown.ParseChapter(p.File, r.Conventions.Markdown)
	for _, heading := range headingsOf(chapter) {
		if !heading.FromTitle && heading.Text.String() == chapter.Title {
			p.reword(heading, title)
			break
		}
	}
	v.setText(name, p.String())
	if chapter.TitleAt.Line > 0 {
		v.setProperty(name, chapter.TitleAt, asWords(title, name))
	}
}

func headingsOf(chapter *doc.Chapter) (headings []*doc.Heading) {
	for block := range doc.Walk(chapter.Blocks) {
		if heading, isHeading := block.(*doc.Heading); isHeading && len(heading.Text) > 0 {
			headings = append(headings, heading)
		}
	}
	return headings
}

// reword replaces a heading's words, and keeps its marks if those are all around them.
func (p *passage) reword(heading *doc.Heading, words string) {
	line := source.LineAround(p.File.Text, p.File.Offset(heading.Text[0].Source.Line, 1))
	line.Start = line.End - len(strings.TrimLeft(line.Of(p.File.Text), "#> \t"))
	old, isPlain := p.spelled(heading.Text.String(), line)
	if !isPlain {
		old = line
	}
	p.replace(old, asWords(words, p.file))
}

// retitleTable writes a title where the table has one, and otherwise at the top of its file. A workbook has only its name.
func (v view) retitleTable(r *reading, t *table.Table, title string) {
	name := r.FileOf(t)
	if project.RoleOf(name) == project.WorkbookFile {
		if t.TitleAt.Line > 0 {
			v.caution("the title that is printed is in the workbook, and must be changed there")
		}
		return
	}
	text, isText := v.editable(name)
	if !isText {
		return
	}
	p := newPassage(name, text, true)
	_, isProperty := markdown.OutlineData(p.File).FrontMatter.ValueAt(t.TitleAt.Line)
	switch {
	case t.TitleAt.Line == 0 && project.IsSheetName(name):
		v.addProperty(r, t, "title: "+title)
	case t.TitleAt.Line == 0:
		v.addProperty(r, t, "title: "+strconv.Quote(title))
	case isProperty || project.IsSheetName(name):
		v.setProperty(name, t.TitleAt, title)
	default:
		p.reword(&doc.Heading{Text: doc.Plain(t.Title, t.TitleAt)}, title)
		v.setText(name, p.String())
	}
}
