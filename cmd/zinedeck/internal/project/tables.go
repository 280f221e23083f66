package project

import (
	"maps"
	"reflect"
	"slices"

	"zinedeck/layout/diag"
	"zinedeck/layout/parallel"
	"zinedeck/layout/reuse"
	"zinedeck/layout/source"
	"zinedeck/layout/table"
)

var (
	sheetExtensions = []string{".csv", ".tsv", ".xlsx"}
	tableKind       = kind{tablesDir, append([]string{".md"}, sheetExtensions...), "save it as Markdown, CSV, TSV or XLSX"}
)

func (p *Project) loadTables() diag.List {
	names, problems := tableKind.filesIn(p.Folder)
	loader := tableLoader{p.Folder, p.TableOptions()}
	loaded := map[string]loadedTable{}
	load := func(names []string) {
		tables := make([]loadedTable, len(names))
		parallel.Each(len(names), func(i int) { tables[i] = loader.loadTable(names[i]) })
		for i, name := range names {
			loaded[name] = tables[i]
		}
	}
	// A spreadsheet that a Markdown file draws on is no table of its own.
	load(slices.DeleteFunc(slices.Clone(names), IsSheetName))
	for _, t := range loaded {
		if t.from != "" {
			names = slices.DeleteFunc(names, func(name string) bool { return name == t.from })
		}
	}
	names, twins := p.distinct(names, "table")
	load(slices.DeleteFunc(slices.Clone(names), IsNoteName))
	problems.Add(twins...)
	p.inheritedTables = map[string]bool{}
	for _, name := range names {
		if t := loaded[name]; t.Table != nil && p.IsInherited(name) && (t.from == "" || p.IsInherited(t.from)) {
			p.inheritedTables[t.Name] = true
		}
	}
	lockProblems := p.loadLocks()
	p.tableFiles = map[string]*table.Table{}
	for _, name := range names {
		t := loaded[name]
		t.Table = p.asLocked(t.Table)
		problems.Add(t.problems...)
		p.tableFiles[name] = t.Table
		if t.Table != nil {
			p.Tables = append(p.Tables, t.Table)
		}
	}
	p.nameTables(names)
	return append(problems, lockProblems...)
}

// tableLoader reads one table's file at a time, with any spreadsheet that it draws on.
type tableLoader struct {
	*Folder
	options table.Options
}

// loadedTable has a nil Table if its file could not be read.
type loadedTable struct {
	*table.Table
	// from is the spreadsheet that its front matter names, if any.
	from     string
	problems diag.List

	// options, files and link are what it was made from. The link is nil unless its front matter has one.
	options table.Options
	files   []version
	link    *spreadsheetLink
}

// spreadsheetLink is a name that was written after "from".
type spreadsheetLink struct {
	written string
	at      diag.Span
}

func (l tableLoader) locateSheet(link spreadsheetLink) (string, diag.List) {
	return query{l.Folder, link.written, link.at}.locate(wanted{"spreadsheet", sheetExtensions, tablesDir})
}

type (
	tableKey    struct{ path string }
	acceptedKey struct{ draft *table.Table }
	lockKey     struct{ file *source.File }
)

func (l tableLoader) loadTable(name string) loadedTable {
	holds := func(old loadedTable) bool {
		if old.link != nil {
			if from, _ := l.locateSheet(*old.link); from == "" || from != old.from {
				return false
			}
		}
		return l.areCurrent(old.files) && reflect.DeepEqual(old.options, l.options)
	}
	return reuse.GetIf(l.Kept, tableKey{l.Path(name)}, holds, func() loadedTable { return l.readTable(name) })
}

func (l tableLoader) readTable(name string) loadedTable {
	options := l.options
	raw, problems := l.rawTable(name)
	t := loadedTable{problems: problems, options: options, files: []version{l.versionOf(name, raw)}}
	if problems != nil {
		return t
	}
	options.Open = func(written string, at diag.Span) (string, []byte, diag.List) {
		var problems diag.List
		t.link = &spreadsheetLink{written, at}
		t.from, problems = l.locateSheet(*t.link)
		if problems != nil {
			return "", nil, problems
		}
		raw, problems := l.rawTable(t.from)
		t.files = append(t.files, l.versionOf(t.from, raw))
		if problems != nil {
			return "", nil, problems
		}
		return l.Path(t.from), raw, nil
	}
	t.Table, t.problems = table.Read(l.Path(name), raw, options)
	return t
}

func (l tableLoader) rawTable(name string) ([]byte, diag.List) {
	if isWorkbookName(name) {
		return l.Read(name, diag.Span{})
	}
	return l.rawText(name)
}

// loadLocks reads the project's lock, and in an edition the game's too. Both fields are left nil if either cannot be read.
func (p *Project) loadLocks() diag.List {
	own, problems := readLock(p.Folder)
	if problems.HasErrors() {
		return problems
	}
	if p.original == nil {
		p.Lock, p.AllLocked = own, own
		return problems
	}
	game, faults := readLock(p.original)
	if !faults.HasErrors() {
		p.Lock, p.AllLocked = own, own.With(game, maps.Keys(p.inheritedTables))
	}
	return slices.Concat(problems, faults)
}

func readLock(f *Folder) (*table.Lock, diag.List) {
	if !f.Has(lockFile) {
		return &table.Lock{}, nil
	}
	file, problems := f.Text(lockFile)
	if file == nil {
		return nil, problems
	}
	lock, faults := Once(f, lockKey{file}, func() (*table.Lock, diag.List) { return table.ParseLock(file) })
	return lock, slices.Concat(problems, faults)
}

// Inherits reports whether this is an edition that has a table wholly from the game.
func (p *Project) Inherits(t *table.Table) bool { return p.inheritedTables[t.Name] }

// asLocked returns a table as the lock has it: a draft that is in the lock has been accepted, and is a draft no more.
func (p *Project) asLocked(t *table.Table) *table.Table {
	if t == nil || !t.Draft || p.Lock == nil || !p.AllLocked.Has(t.Name) {
		return t
	}
	return reuse.Get(p.Kept, acceptedKey{t}, func() *table.Table {
		accepted := *t
		accepted.Draft = false
		return &accepted
	})
}

// FileOf names the file that a table is called after. Its rows are in another if it draws on a spreadsheet.
func (p *Project) FileOf(t *table.Table) string {
	for name, other := range p.tableFiles {
		if other == t {
			return name
		}
	}
	return ""
}

// TablesOf returns the tables that are called after a file, or that draw their rows from it.
func (p *Project) TablesOf(name string) []*table.Table {
	return slices.DeleteFunc(slices.Clone(p.Tables), func(t *table.Table) bool { return p.FileOf(t) != name && p.Name(t.Source.File) != name })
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
