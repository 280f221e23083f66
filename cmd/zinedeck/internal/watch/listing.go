package watch

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"zinedeck/cmd/zinedeck/internal/disk"
	"zinedeck/cmd/zinedeck/internal/project"
)

// mostListed is as many files as a project may have.
const mostListed = 100_000

// listing is a project's files at one moment, by absolute path.
type listing map[string]fs.FileInfo

// list also watches each folder, before it reads it, so that no file can arrive unseen.
// It follows no link: what a project may link to is inside it, and is listed there.
func (w *Watcher) list() listing {
	files := listing{}
	for folders := []string{w.at.Dir}; len(folders) > 0 && len(files) < mostListed; folders = folders[1:] {
		folder := folders[0]
		w.events.cover(folder)
		entries, _ := os.ReadDir(folder) // The build reports a folder that cannot be read.
		if folder != w.at.Dir && folder != w.at.EditionDir() && slices.ContainsFunc(entries, isSettings) {
			continue
		}
		for _, entry := range entries {
			path := filepath.Join(folder, entry.Name())
			switch {
			case project.Ignored(entry.Name()), path == w.at.AllOut(), w.ignored[path], isScratch(entry):
			case entry.IsDir():
				folders = append(folders, path)
			default:
				if info, err := entry.Info(); err == nil {
					files[path] = info
				}
			}
		}
	}
	return files
}

// isSettings marks a folder as another project, or an edition.
func isSettings(entry fs.DirEntry) bool { return entry.Name() == "zine.toml" }

// isScratch knows what programs write on the way to saving a file, beyond what a project ignores.
// Those of Vim, sed and Excel have no extension.
func isScratch(entry fs.DirEntry) bool {
	extension := strings.ToLower(filepath.Ext(entry.Name()))
	return extension == "" && disk.IsFile(entry.Type()) ||
		strings.HasPrefix(extension, ".sb-") || strings.Contains(extension, "___jb_") ||
		slices.Contains([]string{".swx", ".crswap", ".crdownload", ".part"}, extension)
}

// lost reports whether a file has gone, or been emptied, since the earlier listing.
func (l listing) lost(earlier listing) bool {
	for path, was := range earlier {
		if is := l[path]; is == nil || is.Size() == 0 && was.Size() > 0 {
			return true
		}
	}
	return false
}

// changes returns the paths that differ from the earlier listing. A disk that
// keeps times in whole seconds can hide a save, so there an event is believed.
func (l listing) changes(earlier listing, written map[string]bool) (paths []string) {
	for path, is := range l {
		was := earlier[path]
		if was == nil || is.Size() != was.Size() || is.Mode() != was.Mode() || !is.ModTime().Equal(was.ModTime()) ||
			written[path] && (is.ModTime().Nanosecond() == 0 || !os.SameFile(is, was)) {
			paths = append(paths, path)
		}
	}
	for path := range earlier {
		if l[path] == nil {
			paths = append(paths, path)
		}
	}
	slices.Sort(paths)
	return paths
}
