package project

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"zinedeck/cmd/zinedeck/internal/follow"
	"zinedeck/layout/diag"
	"zinedeck/layout/reprint"
)

// An edition is a folder whose files lie over the project's. A file has the same name in either, such as
// "chapters/intro.md", so that only this file and the paths in messages know of the two.
// The exception is the edition's zine.toml, which is merged and replaces nothing: its name is its whole path.

// editionsDir holds a folder for each edition, in the project and in out/.
const editionsDir = "editions"

// codeNoEdition is an edition that is asked for, and that the project does not have.
const codeNoEdition diag.Code = "no-such-edition"

var errNotTheEditions = errors.New("it belongs to the whole game, which is not changed through an edition")

// Editions names the folders of editions/ that have a zine.toml.
func (l Location) Editions() []string {
	entries, _ := os.ReadDir(filepath.Join(l.Dir, editionsDir)) // Most projects have no such folder.
	var editions []string
	for _, entry := range entries {
		_, err := os.Lstat(filepath.Join(l.Dir, editionsDir, entry.Name(), settingsFile))
		if err == nil && !Ignored(entry.Name()) && portable(entry.Name()) {
			editions = append(editions, entry.Name())
		}
	}
	return editions
}

// WithEdition returns the location of an edition, whose name may be in any case, or a path as a shell completes it.
func (l Location) WithEdition(written string) (Location, diag.List) {
	editions, name := l.Editions(), path.Base(slashed(written))
	for _, isMeant := range []func(string) bool{
		func(edition string) bool { return edition == name },
		func(edition string) bool { return fold(edition) == fold(name) },
	} {
		if i := slices.IndexFunc(editions, isMeant); i >= 0 {
			l.Edition = editions[i]
			return l, nil
		}
	}
	problem := diag.Errorf(codeNoEdition, diag.Span{}, "there is no edition called %q", written)
	if editions != nil {
		problem = problem.Hintf("the project has %s", diag.Join(editions, "and"))
	}
	return l, diag.List{problem.Hintf("an edition is a folder with a zine.toml, which may be empty: %s", l.Path(path.Join(editionsDir, name, settingsFile)))}
}

// editionAdvice is for a command that was run inside an edition's folder, and took it for a project. It is "" elsewhere.
func (l Location) editionAdvice() diag.Phrase {
	if filepath.Base(filepath.Dir(l.Dir)) != editionsDir {
		return diag.Phrase{}
	}
	return diag.Command("if this is an edition, run zinedeck in the game's folder, with --edition "+filepath.Base(l.Dir), "if this is an edition, open it from the game's folder", diag.NoAction)
}

// whole is the location of the game itself, which an edition lies over.
func (l Location) whole() Location {
	l.Edition = ""
	return l
}

// EditionDir is the absolute folder of the edition, or "" if there is none.
func (l Location) EditionDir() string {
	if l.Edition == "" {
		return ""
	}
	return filepath.Join(l.Dir, editionsDir, l.Edition)
}

// editionSettings is the name of the edition's zine.toml.
func (l Location) editionSettings() string { return path.Join(editionsDir, l.Edition, settingsFile) }

// SettingsName names the file that a change of settings goes to: the edition's, if there is one.
func (f *Folder) SettingsName() string {
	if f.Edition != "" {
		return f.editionSettings()
	}
	return f.NameFor(SettingsFile)
}

func isEditionSettings(name string) bool {
	isIt, _ := path.Match(editionsDir+"/*/"+settingsFile, name) // The pattern is well formed.
	return isIt
}

// inEdition is the path from Dir at which a file is written: in the edition's folder, if there is an edition.
func (l Location) inEdition(name string) string {
	if l.Edition == "" || name == l.editionSettings() {
		return name
	}
	return path.Join(editionsDir, l.Edition, name)
}

// outOfEdition undoes inEdition.
func (l Location) outOfEdition(fromDir string) string {
	if l.Edition == "" || fromDir == l.editionSettings() {
		return fromDir
	}
	return strings.TrimPrefix(fromDir, path.Join(editionsDir, l.Edition)+"/")
}

// IsRecord reports whether a file is one of the three that zinedeck keeps. Each edition has its own, and inherits none.
func IsRecord(name string) bool {
	return name == lockFile || name == reprint.FileName || name == follow.FileName
}

// lookIn lists the paths from Dir at which a file is looked for, in order.
func (l Location) lookIn(name string) []string {
	switch {
	case l.Edition == "", name == settingsFile:
		return []string{name}
	case IsRecord(name):
		return []string{l.inEdition(name)}
	}
	return []string{l.inEdition(name), name}
}

// firstFound tries something with each path at which a file may be, until it is there.
func firstFound[T any](l Location, name string, try func(path string) (T, error)) (found T, err error) {
	for _, candidate := range l.lookIn(name) {
		found, err = try(filepath.FromSlash(candidate))
		if !errors.Is(err, fs.ErrNotExist) {
			break
		}
	}
	return found, err
}

// overlay returns the folder of an edition, given the game's and the paths of the edition's files.
func (f *Folder) overlay(at Location, paths []string) *Folder {
	over := &Folder{Location: at, temporary: f.temporary, disk: &onDisk{}, original: f, inherited: map[string]bool{}}
	var names []string
	isReplaced := map[string]bool{}
	for _, own := range paths {
		names = append(names, at.outOfEdition(own))
		isReplaced[fold(at.outOfEdition(own))] = true
	}
	for _, name := range f.names {
		if !isReplaced[fold(name)] && !IsRecord(name) {
			names = append(names, name)
			over.inherited[name] = true
		}
	}
	over.fileList = newFileList(names)
	return over
}

// IsInherited reports whether this is an edition, and has a file only from the game itself.
func (f *Folder) IsInherited(name string) bool { return f.inherited[name] }

// IsTheGames reports whether this is an edition, and the game has a file of that name, which it can replace but not remove.
func (f *Folder) IsTheGames(name string) bool { return f.original != nil && f.original.Has(name) }

// IsOfTheGame reports whether a place is in a file outside the edition's folder.
func (l Location) IsOfTheGame(at diag.Span) bool {
	return at.File != "" && !strings.HasPrefix(at.File, l.Path(path.Join(editionsDir, l.Edition))+"/")
}

// Path returns how spans name a file, which for one of an edition's own is in that edition's folder.
func (f *Folder) Path(name string) string {
	if f.inherited[name] {
		return f.Location.Path(name)
	}
	return f.Location.Path(f.inEdition(name))
}

// originalOf names the game's file that one of an edition's own replaces, or returns "".
func (f *Folder) originalOf(name string) string {
	if f.original == nil || f.inherited[name] || IsRecord(name) {
		return ""
	}
	for _, other := range f.original.byBase[fold(path.Base(name))] {
		if fold(other) == fold(name) {
			return other
		}
	}
	return ""
}
