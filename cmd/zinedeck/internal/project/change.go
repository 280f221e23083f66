package project

import (
	"bytes"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"

	"zinedeck/layout/diag"
)

// Change replaces the bytes of one file. Nil bytes are a file that does not exist.
type Change struct {
	Name          string
	Before, After []byte
}

// The reasons for which Apply leaves a file alone.
var (
	ErrChanged  = errors.New("another program has just changed it")
	errLink     = errors.New("it is a link to another file, which must be edited itself")
	errReadOnly = errors.New("it is marked as read-only; unlock it in the game's folder, and try again")
)

// Raw returns a file's bytes as they are on disk at this moment, or nil if there is no such file.
func (f *Folder) Raw(name string) ([]byte, error) {
	data, err := f.read(name, wholeFile)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return data, err
}

// Holds reports whether a file on disk has just these bytes. One of another size is not read.
func (f *Folder) Holds(name string, data []byte) bool {
	if f.sizeOf(name) != int64(len(data)) {
		return false
	}
	own, err := f.Raw(name)
	return err == nil && bytes.Equal(own, data)
}

// Apply makes every change or none, and only if each file is as it was Before. Each is saved as by Save.
// It returns the name of the file that it failed at.
func (f *Folder) Apply(changes []Change) (failed string, _ error) {
	if len(changes) == 0 {
		return "", nil
	}
	failed = changes[0].Name
	err := f.inTurn(func(t turn) error {
		for _, change := range changes {
			if err := t.mayApply(change); err != nil {
				failed = change.Name
				return err
			}
		}
		for i, change := range changes {
			if err := t.apply(change); err != nil {
				for _, made := range slices.Backward(changes[:i]) {
					_ = t.apply(made.Reversed()) // The first fault is the one to tell.
				}
				failed = change.Name
				return err
			}
		}
		failed = ""
		return nil
	})
	return failed, err
}

// Reversed returns the change that undoes c.
func (c Change) Reversed() Change { return Change{c.Name, c.After, c.Before} }

// IsIdle reports whether a change leaves its file as it is.
func (c Change) IsIdle() bool { return sameFile(c.Before, c.After) }

// sameFile tells an empty file from none.
func sameFile(a, b []byte) bool { return bytes.Equal(a, b) && (a == nil) == (b == nil) }

// mayApply returns the reason, if there is one, to leave a file alone.
func (t turn) mayApply(c Change) error {
	f := t.folder
	removesTheGames := c.After == nil && f.IsTheGames(c.Name) && !IsRecord(c.Name)
	if removesTheGames || f.Edition != "" && c.Name == settingsFile {
		return errNotTheEditions
	}
	if info, err := t.root.Lstat(t.pathOf(c.Name)); err == nil {
		const ownerMayWrite = 0o200
		switch {
		case info.Mode()&fs.ModeSymlink != 0:
			return errLink
		case info.Mode().Perm()&ownerMayWrite == 0:
			return errReadOnly
		}
	}
	now, err := f.Raw(c.Name)
	if err == nil && !sameFile(now, c.Before) {
		return ErrChanged
	}
	return err
}

// apply looks at the file again at the last moment, since other programs do not wait for their turn.
// To change a file that it had from the game, an edition takes a copy.
func (t turn) apply(c Change) error {
	target := t.pathOf(c.Name)
	lastCheck := func() error { return t.mayApply(c) }
	if c.After == nil || t.isBackToOriginal(c) && !c.IsIdle() {
		return afterCheck(lastCheck, func() error { return t.root.Remove(target) })
	}
	if c.IsIdle() && t.folder.IsInherited(c.Name) {
		return nil
	}
	if err := t.root.MkdirAll(filepath.Dir(target), 0o777); err != nil {
		return err
	}
	return t.replace(c.Name, c.After, lastCheck)
}

// isBackToOriginal reports whether a change leaves an edition's file just as the game has it, so that the edition need not hold it.
func (t turn) isBackToOriginal(c Change) bool {
	f := t.folder
	if !f.IsTheGames(c.Name) || IsRecord(c.Name) {
		return false
	}
	original, err := f.original.Raw(c.Name)
	return err == nil && original != nil && bytes.Equal(original, c.After)
}

// Make is Apply with a message for its error. It passes over idle changes, and returns how spans name the files of the others.
func (f *Folder) Make(changes ...Change) (paths []string, _ diag.List) {
	changes = slices.DeleteFunc(slices.Clone(changes), Change.IsIdle)
	if failed, err := f.Apply(changes); err != nil {
		return nil, diag.List{Unwritable(f.Path(failed), err)}
	}
	for _, change := range changes {
		paths = append(paths, f.Path(change.Name))
	}
	return paths, nil
}
