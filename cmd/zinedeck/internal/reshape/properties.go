package reshape

import (
	"path"
	"strconv"
	"strings"

	"zinedeck/cmd/zinedeck/internal/draft"
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/diag"
	"zinedeck/layout/markdown"
	"zinedeck/layout/source"
	"zinedeck/layout/table"
)

// SetProperty gives a table a setting, such as "head: 3". A line's number is the one that it has now.
func (w *Work) SetProperty(name, setting string) {
	game := w.game()
	before := game.reader()()
	tables := before.TablesOf(name)
	if len(tables) != 1 {
		w.failf("%s is not the file of one table", before.Path(name))
		return
	}
	own := before.FileOf(tables[0])
	if project.RoleOf(own) == project.WorkbookFile {
		// A workbook is not written here, so a new file draws on it.
		game.put(game.stored(strings.TrimSuffix(own, path.Ext(own))+".md"), []byte("---\nfrom: "+strconv.Quote(path.Base(own))+"\n"+setting+"\n---\n"))
		return
	}
	property, value, _ := strings.Cut(setting, ": ")
	if old, isSet := game.property(own, property); isSet {
		game.setProperty(own, old.Source, value)
	} else {
		game.addProperty(before, tables[0], setting)
	}
}

// addProperty writes a setting that a table's own file lacks.
func (v view) addProperty(r *reading, t *table.Table, setting string) {
	name := r.FileOf(t)
	text, isText := v.editable(name)
	if !isText {
		return
	}
	text, lines := draft.WithNewProperty(name, text, setting)
	v.setText(name, text)
	if t.Source.File == r.Path(name) {
		v.moveHead(name, lines)
	}
}

func (v view) property(name, property string) (markdown.Property, bool) {
	text, _ := v.text(name)
	for _, p := range table.PropertiesOf(source.NewTrace(name, text).File) {
		if p.Name == property {
			return p, true
		}
	}
	return markdown.Property{}, false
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
	old, isSet := v.property(name, property)
	if !isSet {
		return
	}
	if value := rewrite(old.Value()); value != old.Value() {
		v.setProperty(name, old.Source, value)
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
