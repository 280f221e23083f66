package output

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/gofrs/flock"

	"zinedeck/cmd/zinedeck/internal/disk"
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/diag"
)

// What we keep in an output folder, besides the outputs.
const (
	stateDir     = ".zinedeck"
	lockFile     = stateDir + "/lock"
	ledgerFile   = stateDir + "/outputs.json"
	stagingDir   = stateDir + "/staging"
	stagedLedger = stagingDir + "/outputs.json"
	probeFile    = ".zinedeck-probe"
)

// folder is an output folder that this process alone is writing. No name, and no link, leads out of it.
type folder struct {
	dir  string
	root *os.Root
	lock *flock.Flock
	// renameOnce is root's Rename, unless a test stands in for a system that refuses.
	renameOnce func(from, to string) error
	// writable holds the folders that have been tried.
	writable map[string]bool
	// unchanged holds the names whose files are already as they should be.
	unchanged sync.Map
}

// unwritable carries a diagnostic through functions that return errors.
type unwritable struct{ diag.Diagnostic }

func (u unwritable) Error() string { return u.Message }

func asUnwritable(err error) (diag.Diagnostic, bool) {
	fault, found := errors.AsType[unwritable](err)
	return fault.Diagnostic, found
}

// fault explains err, which may be nil, about a name in the folder.
func (out *folder) fault(name string, err error) error {
	if err == nil {
		return nil
	}
	shown := project.Shown(filepath.Join(out.dir, name))
	if project.Escapes(err) {
		return unwritable{diag.Errorf(project.CodeUnwritable, diag.Span{}, "cannot write %s: a link on the way leads to some other folder", shown).
			Hintf("remove the link; to build into another folder, name it with -o")}
	}
	return unwritable{project.Unwritable(shown, err)}
}

// openFolder waits for any other build of the same folder to finish.
func openFolder(ctx context.Context, at project.Location, chosen string) (*folder, error) {
	out := &folder{dir: at.Out(), writable: map[string]bool{}}
	var err error
	if chosen == "" {
		out.root, err = openOwn(at)
	} else {
		out.dir, out.root, err = openChosen(chosen)
	}
	if err != nil {
		return nil, out.fault("", err)
	}
	out.renameOnce = out.root.Rename
	if err := out.acquire(ctx); err != nil {
		_ = out.root.Close()
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		return nil, out.fault("", err)
	}
	if err := disk.Retry(out.emptyStaging); err != nil {
		out.close()
		return nil, out.fault("", err)
	}
	return out, nil
}

// emptyStaging clears what a build that was killed may have left.
func (out *folder) emptyStaging() error {
	if err := out.root.RemoveAll(stagingDir); err != nil {
		return err
	}
	return out.root.Mkdir(stagingDir, 0o777)
}

// openChosen makes the folder that -o names, and returns its absolute path even with an error.
func openChosen(chosen string) (dir string, _ *os.Root, _ error) {
	dir, err := filepath.Abs(chosen)
	if err != nil {
		return dir, nil, err
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return dir, nil, err
	}
	root, err := os.OpenRoot(dir)
	return dir, root, err
}

// openOwn does not follow an out/ that links elsewhere: it may have come with a stranger's project.
func openOwn(at project.Location) (*os.Root, error) {
	home, err := os.OpenRoot(at.Home)
	if err != nil {
		return nil, err
	}
	defer home.Close() //nolint:errcheck // It is only a handle.
	name, err := filepath.Rel(at.Home, at.Out())
	if err != nil {
		return nil, err
	}
	if err := home.MkdirAll(name, 0o777); err != nil {
		return nil, err
	}
	return home.OpenRoot(name)
}

func (out *folder) acquire(ctx context.Context) error {
	if err := out.root.MkdirAll(stateDir, 0o777); err != nil {
		return err
	}
	lock, err := project.FileLockIn(out.root, lockFile)
	if err != nil {
		return err
	}
	out.lock = lock
	const retryAfter = 10 * time.Millisecond
	_, err = out.lock.TryLockContext(ctx, retryAfter)
	return err
}

// close has nothing to report: the system drops the lock anyway, and the next build empties staging.
func (out *folder) close() {
	_ = out.root.RemoveAll(stagingDir)
	_ = out.lock.Unlock()
	_ = out.root.Close()
}
