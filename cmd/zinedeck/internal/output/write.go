package output

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"syscall"

	"zinedeck/cmd/zinedeck/internal/build"
	"zinedeck/layout/parallel"
)

// staged is a file that lies whole in the staging folder, until all are ready to take their places.
type staged struct {
	build.File
	record
	err error
}

// write makes every file, then renames each over the old one, then clears what is no longer made.
func write(ctx context.Context, l *build.Layout, batches []build.Batch, dir string, progress func(string), result *Result) error {
	var files []staged
	for _, b := range batches {
		for _, file := range b.Files {
			files = append(files, staged{File: file, record: record{Name: file.Path, Owner: b.Owner, CardSet: file.Set}})
		}
	}
	out, err := openFolder(ctx, l.Location, dir)
	if err != nil {
		return err
	}
	defer out.close()
	result.Dir = out.dir
	before, err := out.readLedger()
	if err != nil {
		return err
	}
	failure, err := parallel.Until(ctx, func() error { return out.stageAll(ctx, files, progress) })
	if err := cmp.Or(err, ctx.Err(), failure); err != nil {
		return err
	}
	for _, file := range files {
		if err := out.makeWay(file.Path); err != nil {
			return out.fault(file.Path, err)
		}
	}
	kept, stale := before.update(files, batches, l.CardSetNames())
	if err := out.stageLedger(ctx, kept); err != nil {
		return err
	}

	// From here on Ctrl-C waits: renames are quick, and the set of files stays of one piece.
	moves := make([]move, 0, len(files)+1)
	for i, file := range files {
		moves = append(moves, move{stagedName(i), file.Path})
	}
	if err := out.swap(append(moves, move{stagedLedger, ledgerFile})); err != nil {
		return err
	}
	for _, file := range files {
		result.Outputs = append(result.Outputs, File{Path: file.Path, Note: file.Note, Remarks: file.Remarks, Size: file.Size})
	}
	for _, old := range stale {
		if !out.isAmong(old.Name, files) && out.clear(old) {
			result.Cleared = append(result.Cleared, old.Name)
			out.prune(path.Dir(old.Name))
		}
	}
	return nil
}

func stagedName(i int) string { return path.Join(stagingDir, strconv.Itoa(i)) }

// stageAll writes each file as it is made, so that none is ever whole in memory.
func (out *folder) stageAll(ctx context.Context, files []staged, progress func(string)) error {
	var done atomic.Int64
	var failed atomic.Bool
	parallel.Each(len(files), func(i int) {
		if ctx.Err() != nil || failed.Load() {
			return
		}
		if progress != nil {
			progress(fmt.Sprintf("Making %s (%d of %d)", files[i].Path, done.Add(1), len(files)))
		}
		files[i].err = out.stage(ctx, stagedName(i), &files[i])
		if files[i].err != nil {
			failed.Store(true)
		}
	})
	for _, file := range files {
		if file.err != nil {
			return file.err
		}
	}
	return nil
}

func (out *folder) stage(ctx context.Context, name string, file *staged) error {
	if !isOutputName(file.Path) {
		return out.fault(file.Path, errors.New("that is not a name inside the output folder"))
	}
	var err error
	file.Size, file.Sum, err = out.put(ctx, name, file.Path, file.Write)
	return err
}

func isOutputName(name string) bool {
	_, err := filepath.Localize(name)
	return err == nil && name[0] != '.'
}

// makeWay finds, before any file is replaced, whatever would make a rename fail.
func (out *folder) makeWay(name string) error {
	dir := path.Dir(name)
	if !out.writable[dir] {
		if err := out.root.MkdirAll(dir, 0o777); err != nil {
			return err
		}
		probe := path.Join(dir, probeFile)
		if err := errors.Join(out.root.WriteFile(probe, nil, 0o666), out.remove(probe)); err != nil {
			return err
		}
		out.writable[dir] = true
	}
	if info, err := out.root.Lstat(name); err == nil && info.IsDir() {
		return syscall.EISDIR
	} else if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// isAmong reports whether a name is one of the files, spelt in another case on a disk that ignores case.
func (out *folder) isAmong(name string, files []staged) bool {
	return slices.ContainsFunc(files, func(file staged) bool {
		if !strings.EqualFold(file.Path, name) {
			return false
		}
		a, errA := out.root.Lstat(file.Path)
		b, errB := out.root.Lstat(name)
		return errA == nil && errB == nil && os.SameFile(a, b)
	})
}

// prune removes a folder that clearing has emptied, and those above it. Removing a folder fails unless it is empty.
func (out *folder) prune(dir string) {
	for ; dir != "."; dir = path.Dir(dir) {
		if info, err := out.root.Lstat(dir); err != nil || !info.IsDir() || out.root.Remove(dir) != nil {
			return
		}
	}
}
