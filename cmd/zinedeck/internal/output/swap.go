package output

import (
	"errors"
	"io/fs"
	"runtime"
	"slices"
	"time"

	"zinedeck/cmd/zinedeck/internal/disk"
	"zinedeck/layout/diag"
)

// move takes a staged file to its name.
type move struct{ from, to string }

// earlier is where the file that it replaces waits, in case it must go back.
func (m move) earlier() string { return m.from + ".old" }

// swap makes every move, or if one fails, undoes those before it. Nothing short of trying
// tells whether a file can be replaced: on Windows, any program that has it open may refuse.
func (out *folder) swap(moves []move) error {
	var begun []move
	var same []string
	for _, m := range moves {
		if _, isSame := out.unchanged.Load(m.to); isSame {
			same = append(same, m.to)
			continue
		}
		err := out.setAside(m)
		if err == nil {
			begun = append(begun, m)
			err = out.rename(m.from, m.to)
		}
		if err != nil {
			return out.undo(begun, m.to, err)
		}
	}
	for _, name := range same {
		// Its time still tells when it was last built. Failing to set that harms nothing.
		_ = out.root.Chtimes(name, time.Time{}, time.Now())
	}
	return nil
}

func (out *folder) rename(from, to string) error {
	return disk.Retry(func() error { return out.renameOnce(from, to) })
}

func (out *folder) remove(name string) error {
	return disk.Retry(func() error { return out.root.Remove(name) })
}

// setAside keeps the old file, if there is one. A second link does that with no moment in which
// the name is missing. Windows would not let go of such a link while the file is open elsewhere.
func (out *folder) setAside(m move) error {
	if runtime.GOOS != "windows" && out.root.Link(m.to, m.earlier()) == nil {
		return nil
	}
	if err := out.rename(m.to, m.earlier()); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// putBack restores the file that a move replaced, or removes the new one if there was none.
func (out *folder) putBack(m move) error {
	if _, err := out.root.Lstat(m.earlier()); err != nil {
		return out.remove(m.to)
	}
	return out.rename(m.earlier(), m.to)
}

// undo puts the old files back, and explains the failure to replace one of them.
func (out *folder) undo(begun []move, failed string, cause error) error {
	var mixed []string
	for _, m := range slices.Backward(begun) {
		if out.putBack(m) != nil && m.to != failed {
			mixed = append(mixed, m.to)
		}
	}
	problem, _ := asUnwritable(out.fault(failed, cause))
	if mixed != nil {
		return unwritable{problem.Hintf("%s could not be put back as before: build again before you print", diag.Join(mixed, "and"))}
	}
	return unwritable{problem.Hintf("no file was changed")}
}
