package project

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"zinedeck/cmd/zinedeck/internal/disk"
)

// turnFile is locked by the process that is saving, and is there only meanwhile. It lies in the project, where every
// process finds the same one, whoever runs it and by whatever path.
const turnFile = ".zinedeck-saving.tmp"

const (
	// longestWait is far longer than a save takes.
	longestWait = 30 * time.Second
	retryAfter  = 2 * time.Millisecond
)

var errBusy = errors.New("another zinedeck is still saving in this project")

// turn is the right to write in a project, which one process has at a time.
type turn struct {
	folder *Folder
	root   *os.Root
}

// inTurn writes while no other zinedeck does. It first clears away what killed saves have left, in any folder.
func (f *Folder) inTurn(write func(turn) error) error {
	root, err := os.OpenRoot(f.Dir)
	if err != nil {
		return err
	}
	defer root.Close() //nolint:errcheck // Each file is closed, and checked, first.
	lock, err := awaitTurn(root)
	if err != nil {
		return err
	}
	defer endTurn(root, lock)
	for _, name := range f.leftovers() {
		if name != turnFile {
			_ = root.Remove(filepath.FromSlash(name)) // A failure leaves only litter.
		}
	}
	return write(turn{f, root})
}

// Tidy removes the hidden files of saves that were killed. A failure leaves only litter, and is not reported.
func (f *Folder) Tidy() {
	if f.leftovers() != nil {
		_ = f.inTurn(func(turn) error { return nil })
	}
}

// leftovers lists the folder afresh, since nothing watches its hidden files.
func (l Location) leftovers() []string {
	now, _ := Open(l)
	return now.temporary
}

func awaitTurn(root *os.Root) (*flock.Flock, error) {
	for deadline := time.Now().Add(longestWait); time.Now().Before(deadline); time.Sleep(retryAfter) {
		var lock *flock.Flock
		// Windows refuses to open the file while its last holder is removing it.
		err := disk.Retry(func() (err error) {
			lock, err = tryTurn(root)
			return err
		})
		if lock != nil || err != nil {
			return lock, err
		}
	}
	return nil, errBusy
}

// FileLockIn returns a lock, not yet taken, on a file that it makes if need be.
// Package flock opens by path and would follow a link, so the file is made through root first.
func FileLockIn(root *os.Root, name string) (*flock.Flock, error) {
	file, err := root.OpenFile(name, os.O_RDWR|os.O_CREATE, 0o666)
	if err != nil {
		return nil, err
	}
	return flock.New(filepath.Join(root.Name(), name), flock.SetFlag(os.O_RDWR)), file.Close()
}

// tryTurn returns no lock, and no error, if the turn is another's or has only just ended.
func tryTurn(root *os.Root) (*flock.Flock, error) {
	lock, err := FileLockIn(root, turnFile)
	if err != nil {
		return nil, err
	}
	isLocked, err := lock.TryLock()
	if isLocked && isStillTurnFile(root, lock) {
		return lock, nil
	}
	_ = lock.Unlock() // It does nothing if there is no lock.
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return nil, err
}

// isStillTurnFile is false for a lock on a file that its last holder has removed, which keeps no one out.
func isStillTurnFile(root *os.Root, lock *flock.Flock) bool {
	locked, lockedErr := lock.Stat()
	named, namedErr := root.Stat(turnFile)
	return lockedErr == nil && namedErr == nil && os.SameFile(locked, named)
}

// endTurn removes the file while it is still locked. Windows removes no file that is open, so there that must
// come last, and then it fails, as it should, if another process is waiting.
func endTurn(root *os.Root, lock *flock.Flock) {
	err := root.Remove(turnFile)
	_ = lock.Unlock() // The system drops the lock anyway.
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		_ = root.Remove(turnFile)
	}
}
