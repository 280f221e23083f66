package editor

import (
	"bytes"
	"cmp"
	"path"
	"slices"

	"zinedeck/cmd/zinedeck/internal/project"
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

// lockOf is the state of a file's tables, or "" if it has none.
func lockOf(p *project.Project, name string) lockState {
	tables := tablesIn(p, name)
	switch {
	case tables == nil:
		return ""
	case p.Lock == nil || !slices.ContainsFunc(tables, func(t *table.Table) bool { return p.Lock.Has(t.Name) }):
		return isUnlocked
	case slices.ContainsFunc(tables, p.Lock.Changed):
		return isChanged
	}
	return isLocked
}

// tablesIn returns the tables whose rows are in a file. Several may draw on one spreadsheet.
func tablesIn(p *project.Project, name string) (tables []*table.Table) {
	for _, t := range p.Tables {
		if t.Source.File == p.Path(name) {
			tables = append(tables, t)
		}
	}
	return tables
}

// acceptance is what locking the tables of one file would do.
type acceptance struct {
	wasLocked bool
	// lock is the text of tables.lock with the table accepted.
	lock []byte
	// err is a fault of the table or of the lock, which rules locking out.
	err error
}

// accept considers a file as if it held some bytes. If some of its tables are locked, the others stay unlocked.
func (e *Editor) accept(name string, raw []byte) acceptance {
	folder, _ := project.Open(e.at) // The preview shows these problems.
	p, problems := project.Load(folder.With(map[string][]byte{name: raw}), project.TablesOnly, nil)
	own := []string{p.Path(name), p.Path(p.NameFor(project.LockFile))}
	a := acceptance{err: firstErrorIn(p.Folder, slices.DeleteFunc(problems, func(d diag.Diagnostic) bool { return !slices.Contains(own, d.Span.File) }))}
	if p.Lock == nil {
		return a
	}
	a.wasLocked = lockOf(p, name) == isLocked || lockOf(p, name) == isChanged
	for _, t := range tablesIn(p, name) {
		if p.Lock.Has(t.Name) || !a.wasLocked {
			p.Lock.Accept(t)
		}
	}
	a.lock = p.Lock.Bytes()
	return a
}

// keepLocked adds to the saving of a table its locking again, if that changes locked words.
func (e *Editor) keepLocked(s *step, allowed bool) error {
	change := s.changes[0]
	before, after := e.accept(change.Name, change.Before), e.accept(change.Name, change.After)
	switch {
	case !before.wasLocked || bytes.Equal(before.lock, after.lock):
		return nil
	case !allowed:
		return refusef(locked, "This table is locked.")
	case after.err != nil:
		s.news += ", but it cannot be locked again until its errors are mended"
		return nil //nolint:nilerr // The words are saved all the same, and the page shows the errors.
	}
	s.news += ", and locked it again"
	return e.addText(s, e.folder().NameFor(project.LockFile), string(after.lock))
}

// fileRequest names a file as spans do.
type fileRequest struct {
	File string `json:"file"`
}

// lock accepts a table as it stands on disk.
func (e *Editor) lock(r fileRequest) (history, error) {
	folder, name := e.folder(), e.at.Name(r.File)
	if role := roleIn(e.live.Saved().Project, name); role != project.TableFile && role != project.WorkbookFile {
		return history{}, refusef(forbidden, "%s is not a table.", r.File)
	}
	raw, problems := folder.Read(name, diag.Span{})
	a := e.accept(name, raw)
	if err := cmp.Or(firstError(problems), a.err); err != nil {
		return history{}, err
	}
	s := step{what: "the locking of " + path.Base(name), news: "Locked " + path.Base(name) + " as it now stands"}
	if err := e.addText(&s, folder.NameFor(project.LockFile), string(a.lock)); err != nil {
		return history{}, err
	}
	return e.take(s)
}
