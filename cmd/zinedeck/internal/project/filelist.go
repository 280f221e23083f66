package project

import (
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// longestNewName is in characters.
const longestNewName = 48

// fileList is the names of a folder's files. Nothing that it tells needs the disk.
type fileList struct {
	// names is sorted. It includes links that lead nowhere or outside, which fail when read.
	names []string
	// byBase holds names by their folded last part.
	byBase map[string][]string
}

// newFileList takes the slice over.
func newFileList(names []string) fileList {
	slices.Sort(names)
	l := fileList{names: slices.Compact(names), byBase: map[string][]string{}}
	for _, name := range l.names {
		base := fold(path.Base(name))
		l.byBase[base] = append(l.byBase[base], name)
	}
	return l
}

// Has reports whether the project has a file of exactly this name.
func (l fileList) Has(name string) bool {
	_, found := slices.BinarySearch(l.names, name)
	return found
}

func (l fileList) hasFolder(dir string) bool {
	at, _ := slices.BinarySearch(l.names, dir+"/")
	return at < len(l.names) && strings.HasPrefix(l.names[at], dir+"/")
}

// budgetName finds page-budget.md in any case, as macOS and Windows would.
func (l fileList) budgetName() string {
	for _, name := range l.byBase[budgetFile] {
		if fold(name) == budgetFile {
			return name
		}
	}
	return ""
}

// Named lists the files that have a role.
func (l fileList) Named(role Role) []string {
	return slices.DeleteFunc(slices.Clone(l.names), func(name string) bool { return RoleOf(name) != role })
}

// NameFor returns the name of the settings, the budget or the lock, whether or not it exists yet.
// An edition's settings come before the game's.
func (l fileList) NameFor(role Role) string {
	if existing := l.Named(role); len(existing) > 0 {
		return existing[0]
	}
	return usualNames[role]
}

// NewName returns a name for a new chapter, table or picture, made from some words and an extension.
// No file in any folder has the same stem, so that links by name stay as they are.
func (l fileList) NewName(role Role, words, extension string) string {
	isTaken := func(stem string) bool {
		return slices.ContainsFunc(l.names, func(name string) bool { return fold(Stem(name)) == stem })
	}
	return path.Join(usualDirs[role], NewStem(role, words, isTaken)+strings.ToLower(extension))
}

// NewStem makes a file's stem of some words, and numbers it if it is taken.
func NewStem(role Role, words string, isTaken func(stem string) bool) string {
	letters := strings.FieldsFunc(strings.NewReplacer("'", "", "’", "").Replace(fold(words)), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !unicode.IsMark(r)
	})
	short := []rune(strings.Join(letters, "-"))
	base := cmp.Or(strings.TrimSuffix(string(short[:min(len(short), longestNewName)]), "-"), string(role))
	return FreeStem(base, isTaken)
}

// FreeStem numbers a stem from 2 for as long as it is taken.
func FreeStem(stem string, isTaken func(stem string) bool) string {
	free := stem
	for n := 2; isTaken(free); n++ {
		free = stem + "-" + strconv.Itoa(n)
	}
	return free
}
