package project

import (
	"slices"

	"zinedeck/layout/diag"
	"zinedeck/layout/parallel"
	"zinedeck/layout/table"
)

var tableKind = kind{tablesDir, []string{".md", ".csv", ".tsv", ".xlsx"}, "save it as Markdown, CSV, TSV or XLSX"}

func (p *Project) loadTables() diag.List {
	names, problems := p.files(tableKind)
	loaded := map[string]loadedTable{}
	load := func(names []string) {
		tables := make([]loadedTable, len(names))
		parallel.Each(len(names), func(i int) { tables[i] = p.loadTable(names[i]) })
		for i, name := range names {
			loaded[name] = tables[i]
		}
	}
	// A spreadsheet that a Markdown file draws on is no table of its own.
	load(slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !hasExtension(name, []string{".md"}) }))
	for _, t := range loaded {
		names = slices.DeleteFunc(names, func(name string) bool { return name == t.from })
	}
	names, twins := p.distinct(names, "table")
	load(slices.DeleteFunc(slices.Clone(names), func(name string) bool { return hasExtension(name, []string{".md"}) }))
	problems.Add(twins...)
	p.tableFiles = map[string]*table.Table{}
	for _, name := range names {
		t := loaded[name]
		problems.Add(t.problems...)
		if p.tableFiles[name] = t.Table; t.Table != nil {
			p.Tables = append(p.Tables, t.Table)
		}
	}
	return append(problems, p.loadLock()...)
}

// loadedTable has a nil Table if its file could not be read.
type loadedTable struct {
	*table.Table
	// from is the spreadsheet that its front matter names, if any.
	from     string
	problems diag.List
}

func (p *Project) loadTable(name string) (t loadedTable) {
	raw, problems := p.rawTable(name)
	if problems != nil {
		return loadedTable{problems: problems}
	}
	options := p.Conventions.Tables
	options.Language = p.Settings.Language
	options.Open = func(written string, at diag.Span) (string, []byte, diag.List) {
		var problems diag.List
		if t.from, problems = p.locate(written, at, wanted{"spreadsheet", tableKind.extensions[1:], tablesDir}); problems != nil {
			return "", nil, problems
		}
		raw, problems := p.rawTable(t.from)
		if problems != nil {
			return "", nil, problems
		}
		return p.Path(t.from), raw, nil
	}
	t.Table, t.problems = table.Read(p.Path(name), raw, options)
	return t
}

func (p *Project) rawTable(name string) ([]byte, diag.List) {
	if hasExtension(name, []string{".xlsx"}) {
		return p.Read(name, diag.Span{})
	}
	return p.rawText(name)
}

// loadLock reads tables.lock. A draft that is in it has been accepted, and is a draft no more.
func (p *Project) loadLock() diag.List {
	if !p.Has(lockFile) {
		p.Lock = &table.Lock{}
		return nil
	}
	file, problems := p.Text(lockFile)
	if file == nil {
		return problems
	}
	lock, faults := table.ParseLock(file)
	if problems.Add(faults...); problems.HasErrors() {
		return problems
	}
	p.Lock = lock
	for _, t := range p.Tables {
		t.Draft = t.Draft && !lock.Has(t.Name)
	}
	return problems
}

// TablesByName indexes Tables.
func (p *Project) TablesByName() map[string]*table.Table {
	byName := make(map[string]*table.Table, len(p.Tables))
	for _, t := range p.Tables {
		byName[t.Name] = t
	}
	return byName
}

// Drafts names the tables that are still drafts.
func (p *Project) Drafts() []string {
	var names []string
	for _, t := range p.Tables {
		if t.Draft {
			names = append(names, t.Name)
		}
	}
	return names
}
