package picturecache

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"zinedeck/cmd/zinedeck/internal/disk"
)

const (
	// Past room bytes, over all projects, the files that have gone longest unused are removed.
	room = 1 << 30
	// savedBetweenTrims is in bytes.
	savedBetweenTrims = room / 8
	// longestUnused is how long the project in hand keeps a file, whatever the room. One build cannot tell what
	// the project's other targets use, and a project larger than the room would otherwise never find anything.
	longestUnused = 30 * 24 * time.Hour
	// formerFolder is where the first release kept pictures for press.
	formerFolder = "inks"
)

type entry struct {
	path string
	fs.FileInfo
}

// trim keeps this project's files that were used since a time, and then the most recently used that fit in room bytes.
func (c *Cache) trim(room int64, since time.Time) {
	var others []entry
	for _, file := range entries(filepath.Dir(c.dir)) {
		if filepath.Dir(file.path) == c.dir && file.ModTime().After(since) {
			room -= file.Size()
		} else {
			others = append(others, file)
		}
	}
	slices.SortFunc(others, func(a, b entry) int { return b.ModTime().Compare(a.ModTime()) })
	for _, file := range others {
		room -= file.Size()
		if room < 0 {
			_ = os.Remove(file.path)
			// Removing a folder fails unless it is empty.
			_ = os.Remove(filepath.Dir(file.path))
		}
	}
}

// entries lists the files of every project.
func entries(base string) (all []entry) {
	folders, _ := os.ReadDir(base)
	for _, folder := range folders {
		if !folder.IsDir() || !strings.HasPrefix(folder.Name(), folderPrefix) && folder.Name() != formerFolder {
			continue
		}
		files, _ := os.ReadDir(filepath.Join(base, folder.Name()))
		for _, file := range files {
			if info, err := file.Info(); err == nil && disk.IsFile(info.Mode()) {
				all = append(all, entry{filepath.Join(base, folder.Name(), file.Name()), info})
			}
		}
	}
	return all
}
