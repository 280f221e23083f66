// Package project finds a designer's folder and loads it. It is the only reader of
// that folder, and reads nothing outside it, by path or by link.
package project

import (
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"zinedeck/layout/diag"
)

// The names that have a meaning in a project.
const (
	settingsFile = "zine.toml"
	budgetFile   = "page-budget.md"
	lockFile     = "tables.lock"
	contentDir   = "content"
	outDir       = "out"
	chaptersDir  = "chapters"
	tablesDir    = "tables"
	cardsDir     = "cards"
	fontsDir     = "fonts"
	artDir       = "art"
)

// DealFile lists the flips of a sample game.
const DealFile = "deal.toml"

// codeNoProject is a command run where no zine.toml can be found.
const codeNoProject diag.Code = "no-project"

// Location is where a project is. Its paths are absolute.
type Location struct {
	// Dir holds zine.toml.
	Dir string
	// Home holds out/: it is the parent of a Dir named "content", else Dir.
	// Spans name files from here, so that frames do not depend on the working folder.
	Home string
	// Edition names the folder of editions/ whose files lie over the project's, or is "".
	Edition string
}

// Find looks for zine.toml or content/zine.toml in start, then in each folder above it.
func Find(start string) (Location, diag.List) {
	first, err := filepath.Abs(start)
	if err != nil {
		return Location{}, diag.List{unreadable(start, diag.Span{}, err)}
	}
	for dir := first; ; dir = filepath.Dir(dir) {
		if found, ok := In(dir); ok {
			return found, nil
		}
		if dir == filepath.Dir(dir) {
			break
		}
	}
	return Location{}, diag.List{diag.Errorf(codeNoProject, diag.Span{}, "there is no %s in %s, in its content folder, or in any folder above", settingsFile, first).
		Hintf("%s", misnamedSettings(first)).
		Hintf("%s", diag.Command("go to your project's folder, name it with -C DIR, or start a new one with: zinedeck init", "start a new one", diag.NoAction))}
}

// In returns the project that is in an absolute dir or in its content folder.
func In(dir string) (Location, bool) {
	for _, candidate := range []string{dir, filepath.Join(dir, contentDir)} {
		if _, err := os.Lstat(filepath.Join(candidate, settingsFile)); err == nil {
			return At(candidate), true
		}
	}
	return Location{}, false
}

// At returns the location of a project whose zine.toml is, or will be, in an absolute dir.
func At(dir string) Location {
	if filepath.Base(dir) == contentDir {
		return Location{Dir: dir, Home: filepath.Dir(dir)}
	}
	return Location{Dir: dir, Home: dir}
}

// NewIn tells where to start a project in an absolute dir that has none: in dir itself if that
// is empty, and else in its content folder, where it is found again and is mixed with nothing.
func NewIn(dir string) Location {
	entries, _ := os.ReadDir(dir) // Starting reports a folder that cannot be used.
	if slices.ContainsFunc(entries, func(entry os.DirEntry) bool { return !Ignored(entry.Name()) }) {
		return At(filepath.Join(dir, contentDir))
	}
	return At(dir)
}

// misnamedSettings spots the zine.toml.txt that Notepad and TextEdit make unasked.
func misnamedSettings(dir string) string {
	for _, candidate := range []string{dir, filepath.Join(dir, contentDir)} {
		entries, _ := os.ReadDir(candidate)
		for _, entry := range entries {
			if strings.HasPrefix(strings.ToLower(entry.Name()), settingsFile) && !Ignored(entry.Name()) {
				return "rename " + entry.Name() + " to " + settingsFile
			}
		}
	}
	return ""
}

// Out is the folder that is built into, unless the designer names another.
func (l Location) Out() string {
	if l.Edition != "" {
		return filepath.Join(l.AllOut(), editionsDir, l.Edition)
	}
	return l.AllOut()
}

// AllOut holds what is built of the game and of every edition.
func (l Location) AllOut() string { return filepath.Join(l.Home, outDir) }

// Path returns how spans name a file of the project, such as "tables/x.md".
func (l Location) Path(name string) string {
	if l.Dir == l.Home {
		return name
	}
	return path.Join(contentDir, name)
}

// Name undoes Path, and Folder's too.
func (l Location) Name(spanFile string) string {
	if l.Dir != l.Home {
		spanFile = strings.TrimPrefix(spanFile, contentDir+"/")
	}
	return l.outOfEdition(spanFile)
}

// Shown writes an absolute path as a person would from the working folder:
// relative if it is below that folder or close by, else in full.
func Shown(absolute string) string {
	here, err := os.Getwd()
	if err != nil {
		return absolute
	}
	relative, err := filepath.Rel(here, absolute)
	if err != nil || strings.HasPrefix(filepath.ToSlash(relative), "../../../") {
		return absolute
	}
	return relative
}
