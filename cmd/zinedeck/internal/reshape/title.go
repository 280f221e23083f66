package reshape

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"zinedeck/cmd/zinedeck/internal/draft"
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/markdown"
	"zinedeck/layout/source"
	"zinedeck/layout/table"
)

// TitleOf is the name by which a designer knows a chapter, a table or a card set. For any other file, it is the file's own.
func TitleOf(p *project.Project, name string) string {
	if i := slices.IndexFunc(p.Chapters, func(chapter *doc.Chapter) bool { return p.Name(chapter.File) == name }); i >= 0 {
		return p.ChapterName(p.Chapters[i])
	}
	if tables := tablesOf(p, name); len(tables) > 0 {
		return tables[0].Title
	}
	isSet := func(set project.CardFile) bool {
		return project.RoleOf(name) == project.CardSetFile && set.Name == project.Stem(name)
	}
	if i := slices.IndexFunc(p.CardFiles, isSet); i >= 0 {
		return p.CardFiles[i].Template.Title()
	}
	return path.Base(name)
}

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
	if project.IsSheetName(name) && t.TitleAt.Line == 0 {
		outline := table.OutlineOf(p.File, r.TableOptions(), nil)
		if len(outline.Records) > 0 {
			first := outline.Records[0]
			v.setText(name, first[0].Write("title: "+title, "")+strings.Repeat(string(outline.Delimiter), len(first)-1)+"\n"+text)
			v.moveHead(name, 1)
		}
		return
	}
	if project.IsSheetName(name) {
		v.setProperty(name, t.TitleAt, title)
		return
	}
	outline := markdown.OutlineData(p.File)
	_, isProperty := outline.FrontMatter.ValueAt(t.TitleAt.Line)
	line := "title: " + strconv.Quote(title) + "\n"
	switch {
	case isProperty:
		v.setProperty(name, t.TitleAt, title)
	case t.TitleAt.Line > 0:
		p.reword(&doc.Heading{Text: doc.Plain(t.Title, t.TitleAt)}, title)
		v.setText(name, p.String())
	case outline.FrontMatter.Whole.End > 0:
		p.replace(source.Extent{Start: outline.FrontMatter.Inside.Start, End: outline.FrontMatter.Inside.Start}, line)
		v.setText(name, p.String())
		if t.Source.File == r.Path(name) {
			v.moveHead(name, 1)
		}
	default:
		v.setText(name, "---\n"+line+"---\n\n"+text)
	}
}

// moveHead follows a table's head down, if a setting gives its line.
func (v view) moveHead(name string, lines int) {
	v.rewriteProperty(name, "head", func(head string) string {
		line, err := strconv.Atoi(head)
		if err != nil {
			return head
		}
		return strconv.Itoa(line + lines)
	})
}

// rewriteProperty changes a setting of a table's file, if it has that one.
func (v view) rewriteProperty(name, property string, rewrite func(value string) string) {
	text, _ := v.text(name)
	properties := table.PropertiesOf(source.NewTrace(name, text).File)
	if i := slices.IndexFunc(properties, func(p markdown.Property) bool { return p.Name == property }); i >= 0 {
		if value := rewrite(properties[i].Value()); value != properties[i].Value() {
			v.setProperty(name, properties[i].Source, value)
		}
	}
}

// setProperty changes the value at a place in front matter, or above a spreadsheet's head.
func (v view) setProperty(name string, at diag.Span, value string) {
	text, isText := v.text(name)
	if !isText || !v.owns(name) {
		return
	}
	if project.IsSheetName(name) {
		v.setText(name, draft.WithSheetSetting(name, text, at.Line, value))
		return
	}
	p := newPassage(name, text, true)
	if written, found := markdown.OutlineData(p.File).FrontMatter.ValueAt(at.Line); found {
		p.replace(written.Extent, written.Write(value))
		v.setText(name, p.String())
	}
}
