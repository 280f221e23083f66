package editor

import (
	"cmp"
	"slices"

	"zinedeck/cmd/zinedeck/internal/build"
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/cmd/zinedeck/internal/reshape"
	"zinedeck/layout/diag"
	"zinedeck/layout/table"
)

// lockState is how a table stands with tables.lock.
type lockState string

const (
	isUnlocked lockState = "unlocked"
	isLocked   lockState = "locked"
	// isChanged is a locked table with changes that have not been accepted.
	isChanged lockState = "changed"
)

// lockOf is the state of a file's tables, or "" if it has none. An edition locks only its own.
func lockOf(p *project.Project, name string) lockState {
	tables := tablesWithRowsIn(p, name)
	switch {
	case tables == nil, slices.ContainsFunc(tables, p.Inherits):
		return ""
	case p.Lock == nil || !slices.ContainsFunc(tables, func(t *table.Table) bool { return p.Lock.Has(t.Name) }):
		return isUnlocked
	case slices.ContainsFunc(tables, p.Lock.Changed):
		return isChanged
	}
	return isLocked
}

// tablesWithRowsIn goes by where the rows are written. Several tables may draw on one spreadsheet.
func tablesWithRowsIn(p *project.Project, name string) (tables []*table.Table) {
	for _, t := range p.Tables {
		if t.Source.File == p.Path(name) {
			tables = append(tables, t)
		}
	}
	return tables
}

// tableFile is the project's tables and lock, as they would be if one file held some bytes.
type tableFile struct {
	*project.Project
	// tables are those whose rows are in the file.
	tables []*table.Table
	// err is a fault of the file or of the lock, which rules locking out.
	err error
}

// loadTableFile reads the project with some files in place of its own. A change to the lock must start from the one among them.
func (ws workspace) loadTableFile(name string, files map[string][]byte) tableFile {
	folder, _ := project.Open(ws.at) // The preview shows these problems.
	p, problems := project.Load(folder.With(files), project.TablesOnly, nil)
	isElsewhere := func(d diag.Diagnostic) bool {
		return d.Span.File != p.Path(name) && d.Span.File != p.Path(p.NameFor(project.LockFile))
	}
	return tableFile{p, tablesWithRowsIn(p, name), firstErrorIn(p, slices.DeleteFunc(problems, isElsewhere))}
}

func (ws workspace) readLock() (textFile, error) {
	return readText(ws.folder(), ws.folder().NameFor(project.LockFile))
}

// locked returns those of the file's tables that are in the lock.
func (f tableFile) locked() []*table.Table {
	return slices.DeleteFunc(slices.Clone(f.tables), func(t *table.Table) bool { return f.Lock == nil || !f.Lock.Has(t.Name) })
}

// lockedWords is all that a lock would hold of the file's locked tables.
func (f tableFile) lockedWords() string {
	var lock table.Lock
	for _, t := range f.locked() {
		lock.Accept(t)
	}
	return string(lock.Bytes())
}

// keepLocked adds to the saving of a table the locking of what that changes, if it changes locked words.
func (ws workspace) keepLocked(s *step, work *reshape.Work, change project.Change, allowed bool) error {
	lock, err := readText(ws.folder().With(work.Files()), ws.folder().NameFor(project.LockFile))
	if err != nil || lock.raw == nil {
		return nil //nolint:nilerr // A lock that cannot be read holds nothing, and the page shows its error.
	}
	files := work.Files()
	files[lock.name] = lock.raw
	before := ws.loadTableFile(change.Name, map[string][]byte{change.Name: change.Before, lock.name: lock.raw})
	after := ws.loadTableFile(change.Name, files)
	switch {
	case len(before.locked()) == 0 || before.lockedWords() == after.lockedWords():
		return nil
	case !allowed:
		return refusef(locked, "This table is locked.")
	case after.err != nil:
		s.news += ", but it cannot be locked again until its errors are mended"
		return nil //nolint:nilerr // The words are saved all the same, and the page shows the errors.
	}
	var former []table.Wording
	for _, t := range after.locked() {
		replaced, ok := after.Lock.AcceptEdit(before.TablesByName()[t.Name], t)
		if !ok {
			s.news += ", but it cannot be locked again until you accept its other changes"
			return nil
		}
		former = append(former, replaced)
	}
	record, problems := after.SyncRecordChange(build.Watching(before.Project, former...))
	relocked, err := lock.changeTo(string(after.Lock.Bytes()), false)
	if err := cmp.Or(firstError(problems), err); err != nil {
		return err
	}
	work.Add(record)
	work.Add(relocked)
	if lockOf(after.Project, change.Name) == isChanged {
		s.news += ", and locked your change. The table has others that you have not accepted"
	} else {
		s.news += ", and locked it again"
	}
	return nil
}

// fileRequest names a file as spans do.
type fileRequest struct {
	File string `json:"file"`
}

// lock accepts a table as it stands on disk.
func (k recordKeeper) lock(r fileRequest) (history, error) {
	folder, name := k.folder(), k.at.Name(r.File)
	if role := roleIn(k.live.Saved().Project, name); role != project.TableFile && role != project.WorkbookFile {
		return history{}, refusef(forbidden, "%s is not a table.", r.File)
	}
	raw, problems := folder.Read(name, diag.Span{})
	lock, err := k.readLock()
	if err := cmp.Or(firstError(problems), err); err != nil {
		return history{}, err
	}
	file := k.loadTableFile(name, map[string][]byte{name: raw, lock.name: lock.raw})
	if file.err != nil {
		return history{}, file.err
	}
	if file.Lock == nil {
		return history{}, refusef(impossible, "Nothing can be locked until the errors in the settings are mended.")
	}
	if slices.ContainsFunc(file.tables, file.Inherits) {
		return history{}, refusef(impossible, "This table is the game’s, so it is locked there and not in an edition.")
	}
	// If some of the file's tables are locked, the others stay unlocked.
	tables := file.locked()
	if len(tables) == 0 {
		tables = file.tables
	}
	title := file.TitleOf(name)
	s := step{what: "the locking of " + title, news: "Locked “" + title + "” as it now stands"}
	if err := s.addRecord(file.Project, build.Watching(file.Project)); err != nil {
		return history{}, err
	}
	for _, t := range tables {
		file.Lock.Accept(t)
	}
	if err := s.addText(lock, string(file.Lock.Bytes())); err != nil {
		return history{}, err
	}
	return k.take(s)
}
