package project

import (
	"cmp"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"

	"zinedeck/cmd/zinedeck/internal/disk"
	"zinedeck/layout/diag"
	"zinedeck/layout/names"
	"zinedeck/layout/reuse"
	"zinedeck/layout/source"
)

// Bounds on the walk, which links between folders could otherwise make endless.
const (
	mostEntries = 100_000
	deepestDir  = 32
)

// Folder is the files of a project, as listed at one moment. It is safe for concurrent use.
// A file's name is its path from Dir, with forward slashes.
type Folder struct {
	Location
	fileList
	// temporary names the hidden files of saves that are under way, or were killed.
	temporary []string
	// byWords indexes the files of some extensions, for names that are not spelt as any file is.
	byWords memo[*names.Index[string]]
	// decoding is that of the project's format, which Load sets.
	decoding source.Options
	// texts keeps what was decoded, so that a message quotes the line that was read, even if it has changed since.
	texts memo[*source.File]
	// unsaved holds the bytes that stand in for files on disk.
	unsaved map[string][]byte
	disk    *onDisk
	// original is the game's own folder, if this is an edition's, and inherited has the names that only the game has.
	original  *Folder
	inherited map[string]bool
	// Kept has the work of earlier builds, or is nil. Load sets it.
	Kept *reuse.Store
}

// Open lists a project's files. A folder within it that has its own zine.toml is another project or
// an edition, and is left out unless it is the edition that is asked for.
func Open(at Location) (*Folder, diag.List) {
	game := &Folder{Location: at.whole(), disk: &onDisk{}}
	root, err := os.OpenRoot(at.Dir)
	if err != nil {
		return game, diag.List{unreadable(at.Dir, diag.Span{}, err)}
	}
	defer root.Close() //nolint:errcheck // Nothing was written.
	w := walker{Location: game.Location, root: root}
	game.fileList = newFileList(w.walk(".", nil))
	var editionFiles []string
	if at.Edition != "" {
		editionFiles = w.walk(path.Dir(at.editionSettings()), nil)
	}
	game.temporary = w.temporary
	if w.entries > mostEntries {
		w.problems.Add(diag.Errorf(diag.OverLimit, diag.Span{File: at.Path(settingsFile)}, "the project's folder holds more than %d files", mostEntries).
			Hintf("give the project a folder of its own"))
	}
	if at.Edition != "" {
		return game.overlay(at, editionFiles), w.problems
	}
	return game, w.problems
}

// With returns the folder as it would be once some text files were saved. They need not exist yet, and nil bytes remove one.
func (f *Folder) With(unsaved map[string][]byte) *Folder {
	over := &Folder{Location: f.Location, fileList: f.fileList, unsaved: unsaved, disk: cmp.Or(f.disk, &onDisk{})}
	if f.original != nil {
		over.original, over.inherited = f.original.With(nil), f.inherited
	}
	isRemoved := func(name string) bool {
		data, isUnsaved := unsaved[name]
		return isUnsaved && data == nil
	}
	for name := range unsaved {
		if !f.Has(name) || isRemoved(name) {
			over.fileList = newFileList(slices.DeleteFunc(slices.AppendSeq(slices.Clone(f.names), maps.Keys(unsaved)), isRemoved))
			break
		}
	}
	return over
}

// Ignored reports whether a file or folder is one that systems, editors and office programs leave about.
func Ignored(base string) bool {
	lower := strings.ToLower(base)
	switch {
	case strings.HasPrefix(base, "."), strings.HasPrefix(base, "~$"), strings.HasSuffix(base, "~"),
		strings.HasPrefix(base, "#") && strings.HasSuffix(base, "#"):
		return true
	case slices.Contains([]string{"thumbs.db", "desktop.ini", "icon\r", "__macosx", "node_modules"}, lower):
		return true
	}
	return slices.Contains([]string{".swp", ".swo", ".tmp", ".bak", ".orig"}, path.Ext(lower))
}

// walker lists the folders of a project.
type walker struct {
	Location
	root *os.Root
	// entries counts the files and folders that it has met.
	entries   int
	temporary []string
	problems  diag.List
}

// walk names the files in dir and below it. Above holds the folders that lead to it, to notice a link back to one of them.
func (w *walker) walk(dir string, above []fs.FileInfo) (names []string) {
	self, entries, err := w.list(dir)
	if err != nil {
		w.problems.Add(unreadable(w.Path(dir), diag.Span{File: w.Path(dir)}, err))
		return nil
	}
	isSelf := func(other fs.FileInfo) bool { return os.SameFile(self, other) }
	isSettings := func(entry fs.DirEntry) bool { return entry.Name() == settingsFile }
	if slices.ContainsFunc(above, isSelf) || len(above) > 0 && slices.ContainsFunc(entries, isSettings) {
		return nil
	}
	if len(above) > deepestDir {
		w.problems.Add(diag.Errorf(diag.OverLimit, diag.Span{File: w.Path(dir)}, "folders are nested more than %d deep", deepestDir))
		return nil
	}
	for _, entry := range entries {
		w.entries++
		if w.entries > mostEntries {
			break
		}
		name := path.Join(dir, entry.Name())
		switch {
		case isTemporary(entry.Name()) && disk.IsFile(entry.Type()):
			w.temporary = append(w.temporary, name)
		case Ignored(entry.Name()), name == outDir && w.Dir == w.Home:
		case w.isDir(name, entry):
			names = append(names, w.walk(name, append(above, self))...)
		default:
			names = append(names, name)
		}
	}
	return names
}

func (w *walker) list(dir string) (fs.FileInfo, []fs.DirEntry, error) {
	opened, err := w.root.Open(dir)
	if err != nil {
		return nil, nil, err
	}
	defer opened.Close() //nolint:errcheck // Nothing was written.
	self, err := opened.Stat()
	if err != nil {
		return nil, nil, err
	}
	entries, err := opened.ReadDir(-1)
	return self, entries, err
}

func (w *walker) isDir(name string, entry fs.DirEntry) bool {
	if entry.Type()&fs.ModeSymlink == 0 {
		return entry.IsDir()
	}
	target, err := w.root.Stat(name)
	return err == nil && target.IsDir()
}
