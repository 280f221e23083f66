package table

import (
	"path"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"zinedeck/layout/diag"
	"zinedeck/layout/names"
	"zinedeck/layout/source"
)

// Options says how a table is read. The zero value reads one file alone, and joins the lines of a cell.
type Options struct {
	// Text is how a file's bytes become text.
	Text source.Options
	// KeepLines keeps the line breaks and lists of a spreadsheet's cells.
	KeepLines bool
	// Language is a tag such as "de", by which numbers are read.
	Language string
	// LocalDecimalMark shows all of a workbook's numbers with the language's decimal mark. Without it,
	// those that have no thousands marks keep a point.
	LocalDecimalMark bool
	// Open finds the spreadsheet that front matter names with "from". It returns the file's name
	// for messages, or "" with the reason.
	Open func(name string, at diag.Span) (file string, raw []byte, problems diag.List)
}

var sheetExtensions = []string{".csv", ".tsv", ".xlsx"}

func extensionOf(file string) string { return strings.ToLower(path.Ext(file)) }

// Load is Read with no options.
//
// Deprecated: use [Read].
func Load(file string, raw []byte) (*Table, diag.List) { return Read(file, raw, Options{}) }

// Read reads a .md, .csv, .tsv or .xlsx file and checks that it covers its domain.
// The Table is never nil; with errors it holds the rows that could be read.
func Read(file string, raw []byte, o Options) (*Table, diag.List) {
	t := &Table{Name: norm.NFC.String(strings.TrimSuffix(path.Base(file), path.Ext(file))), Source: diag.Span{File: file}}
	g, problems := o.read(file, raw, sheetChoice{})
	if g != nil {
		t.Comments = g.comments
		var more diag.List
		g, more = o.followFrom(g)
		problems.Add(more...)
	}
	if g != nil {
		if g.file != file {
			t.drawnWith = g.properties
		}
		t.typed = g.typed
		t.sheetNumbers = g.facts.numbers
		t.aligns = g.aligns
		t.reader = t.readerOf(g, o.Language)
		problems.Add(t.fill(g)...)
		problems.Add(t.checkHidden(g)...)
		t.keepUnformatted()
		for _, property := range g.properties {
			problems.Add(t.apply(property)...)
		}
	}
	if t.Title == "" {
		t.Title = names.AsTitle(t.Name)
	}
	t.incomplete = problems.HasErrors()
	return t, problems
}

// read returns the cells of a file, or nil if it cannot be read at all.
func (o Options) read(file string, raw []byte, sheet sheetChoice) (*grid, diag.List) {
	if extensionOf(file) == ".xlsx" {
		return o.readWorkbook(file, raw, sheet)
	}
	f, problems := o.Text.Decode(file, raw)
	if f.Text == "" && problems.HasErrors() {
		return nil, problems
	}
	if conflicts := f.Conflicts(); conflicts != nil {
		return nil, append(problems, conflicts...)
	}
	g, more := o.readText(f)
	if g != nil {
		g.typed = f
	}
	return g, append(problems, more...)
}

// readText returns the cells of a file that is not a workbook, or nil if it cannot be read at all.
func (o Options) readText(f *source.File) (*grid, diag.List) {
	if slices.Contains(sheetExtensions, extensionOf(f.Path)) {
		return o.readDelimited(f)
	}
	return readMarkdown(f)
}

// followFrom gives a file that is only front matter the cells of the spreadsheet that it names.
func (o Options) followFrom(g *grid) (*grid, diag.List) {
	from, sheet := g.setting("from"), g.setting("sheet")
	name := strings.Trim(from.value, "![]")
	if at := strings.Index(strings.ToLower(name), ".xlsx#"); at >= 0 {
		name, sheet = name[:at+len(".xlsx")], setting{name[at+len(".xlsx#"):], from.at}
	}
	// Above a table of its own, "from" is the designer's note.
	if len(g.rows) > 0 || name == "" || o.Open == nil {
		return g, nil
	}
	if !slices.Contains(sheetExtensions, extensionOf(name)) {
		return nil, diag.List{diag.Errorf(diag.BadSetting, from.at, "%q is not a spreadsheet", name).
			Hintf("write the whole name of a file that ends in %s", diag.Join(sheetExtensions, "or"))}
	}
	file, raw, problems := o.Open(name, from.at)
	if file == "" {
		return nil, problems
	}
	drawn, more := o.read(file, raw, sheetChoice{name: sheet, hidden: g.setting("hidden")})
	if drawn != nil {
		drawn.properties = g.properties
		drawn.place = inFrontMatterOf(g.file)
	}
	return drawn, append(problems, more...)
}
