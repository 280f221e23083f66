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
	err := f.inTurn(func(root *os.Root) error { return replace(root, f.inEdition(name), data, nil) })
	if err != nil {
		return diag.List{Unwritable(f.Path(name), err)}
	}
	return nil
}

// replace writes a temporary file and renames it. Writing is the slow part, so lastCheck, if given, comes between
// the two, and its error stops the rename.
func replace(root *os.Root, name string, data []byte, lastCheck func() error) error {
	name = filepath.FromSlash(name)
	temporary := filepath.Join(filepath.Dir(name), "."+rand.Text()+".tmp")
	file, err := root.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	if old, err := root.Stat(name); err == nil {
		_ = file.Chmod(old.Mode().Perm()) // Some disks keep no permissions.
	}
	_, err = file.Write(data)
	err = errors.Join(err, file.Sync(), file.Close())
	if err == nil {
		err = afterCheck(lastCheck, func() error { return root.Rename(temporary, name) })
	}
	if err != nil {
		_ = root.Remove(temporary)
	}
	return err
}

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
