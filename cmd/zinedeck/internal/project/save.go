package project

import (
	"crypto/rand"
	"errors"
	"os"
	"path/filepath"
	"strings"

	"zinedeck/cmd/zinedeck/internal/disk"
	"zinedeck/layout/diag"
)

// Save replaces a file in the project, such as printed.toml. Whatever happens
// meanwhile, even a power cut, the file is either the old one or the whole new one.
func (f *Folder) Save(name string, data []byte) diag.List {
	err := f.inTurn(func(t turn) error { return t.replace(name, data, nil) })
	if err != nil {
		return diag.List{Unwritable(f.Path(name), err)}
	}
	return nil
}

// replace writes a temporary file and renames it. Writing is the slow part, so lastCheck, if given, comes between
// the two, and its error stops the rename.
func (t turn) replace(name string, data []byte, lastCheck func() error) error {
	root, target := t.root, t.pathOf(name)
	temporary := filepath.Join(filepath.Dir(target), "."+rand.Text()+".tmp")
	file, err := root.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	if old, err := root.Stat(target); err == nil {
		_ = file.Chmod(old.Mode().Perm()) // Some disks keep no permissions.
	}
	_, err = file.Write(data)
	err = errors.Join(err, file.Sync(), file.Close())
	if err == nil {
		err = afterCheck(lastCheck, func() error { return root.Rename(temporary, target) })
	}
	if err != nil {
		_ = root.Remove(temporary)
	}
	return err
}

// pathOf is where, from the root, a file is written. An edition changes only its own folder.
func (t turn) pathOf(name string) string { return filepath.FromSlash(t.folder.inEdition(name)) }

// afterCheck takes a step unless check, which may be nil, fails. If Windows refuses the step, the program that
// holds the file may be writing it, so the check comes again before each attempt.
func afterCheck(check, step func() error) error {
	return disk.Retry(func() error {
		if check != nil {
			if err := check(); err != nil {
				return err
			}
		}
		return step()
	})
}

// isTemporary knows the files that a save makes by their names, which are as rand.Text spells them.
func isTemporary(base string) bool {
	const letters, length = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567", 26
	random := strings.TrimSuffix(strings.TrimPrefix(base, "."), ".tmp")
	return base == turnFile || base == "."+random+".tmp" && len(random) == length && strings.Trim(random, letters) == ""
}
