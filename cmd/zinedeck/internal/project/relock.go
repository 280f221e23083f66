package project

import (
	"bytes"
	"errors"
	"io/fs"

	"zinedeck/layout/diag"
	"zinedeck/layout/table"
)

// Relock accepts some tables as they now stand, forgets others by name, and saves tables.lock.
// It returns how spans name that file, or "" if nothing in it changed.
func (p *Project) Relock(accepted []*table.Table, forgotten []string) (string, diag.List) {
	update := func(lock *table.Lock) []byte {
		for _, t := range accepted {
			lock.Accept(t)
		}
		for _, name := range forgotten {
			lock.Remove(name)
		}
		return lock.Bytes()
	}
	before := p.Lock.Bytes()
	if bytes.Equal(before, update(p.Lock)) {
		p.Tidy()
		return "", nil
	}
	var problems diag.List
	err := p.inTurn(func(t turn) error {
		// An editor may have locked another table since the project was loaded.
		var lock *table.Lock
		lock, problems = t.lockOnDisk()
		if problems != nil {
			return nil
		}
		return t.replace(lockFile, update(lock), nil)
	})
	if err != nil {
		problems.Add(Unwritable(p.Path(lockFile), err))
	}
	return p.Path(lockFile), problems
}

// lockOnDisk has problems only if the lock cannot be used.
func (t turn) lockOnDisk() (*table.Lock, diag.List) {
	if _, err := t.folder.stat(lockFile); errors.Is(err, fs.ErrNotExist) {
		return &table.Lock{}, nil
	}
	file, problems := t.folder.decode(lockFile)
	if problems.HasErrors() {
		return nil, problems
	}
	return table.ParseLock(file)
}
