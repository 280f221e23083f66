package project

import (
	"cmp"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// Role is what a file is to a project, as its name tells.
type Role string

// The roles.
const (
	NoRole       Role = ""
	SettingsFile Role = "settings"
	BudgetFile   Role = "budget"
	LockFile     Role = "lock"
	ChapterFile  Role = "chapter"
	TableFile    Role = "table"
	WorkbookFile Role = "workbook"
	CardSetFile  Role = "cards"
	PictureFile  Role = "picture"
)

const (
	// artDir is where new pictures go.
	artDir = "art"
	// longestNewName is in characters.
	longestNewName = 48
)

// usualNames are those of the files that a project has one of, and usualDirs the folders that new files go in.
var (
	usualNames = map[Role]string{SettingsFile: settingsFile, BudgetFile: budgetFile, LockFile: lockFile}
	usualDirs  = map[Role]string{ChapterFile: chaptersDir, TableFile: tablesDir, PictureFile: artDir}
)

// RoleOf tells a file's role. A name that is not plainly inside the project, or that the project ignores, has none.
func RoleOf(name string) Role {
	parts := strings.Split(name, "/")
	if !fs.ValidPath(name) || strings.ContainsAny(name, `\:`) || slices.ContainsFunc(parts, Ignored) {
		return NoRole
	}
	is := func(k kind) bool {
		return len(parts) > 1 && strings.EqualFold(parts[0], k.dir) && hasExtension(name, k.extensions)
	}
	switch {
	case name == settingsFile, isEditionSettings(name):
		return SettingsFile
	case fold(name) == budgetFile:
		return BudgetFile
	case name == lockFile:
		return LockFile
	case is(chapterKind):
		return ChapterFile
	case is(tableKind) && hasExtension(name, []string{".xlsx"}):
		return WorkbookFile
	case is(tableKind):
		return TableFile
	case is(cardKind):
		return CardSetFile
	case is(kind{dir: artDir, extensions: pictureExtensions}):
		return PictureFile
	}
	return NoRole
}

// Named lists the files that have a role.
func (f *Folder) Named(role Role) []string {
	return slices.DeleteFunc(slices.Clone(f.names), func(name string) bool { return RoleOf(name) != role })
}

// NameFor returns the name of the settings, the budget or the lock, whether or not it exists yet.
// An edition's settings come before the game's.
func (f *Folder) NameFor(role Role) string {
	if existing := f.Named(role); len(existing) > 0 {
		return existing[0]
	}
	return usualNames[role]
}

// NewName returns a name for a new chapter, table or picture, made from some words and an extension.
// No file in any folder has the same stem, so that links by name stay as they are.
func (f *Folder) NewName(role Role, words, extension string) string {
	isTaken := func(stem string) bool {
		return slices.ContainsFunc(f.names, func(name string) bool { return fold(Stem(name)) == stem })
	}
	return path.Join(usualDirs[role], NewStem(role, words, isTaken)+strings.ToLower(extension))
}

// NewStem makes a file's stem of some words, and numbers it from 2 for as long as it is taken.
func NewStem(role Role, words string, isTaken func(stem string) bool) string {
	letters := strings.FieldsFunc(strings.NewReplacer("'", "", "’", "").Replace(fold(words)), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !unicode.IsMark(r)
	})
	short := []rune(strings.Join(letters, "-"))
	base := cmp.Or(strings.TrimSuffix(string(short[:min(len(short), longestNewName)]), "-"), string(role))
	free := base
	for n := 2; isTaken(free); n++ {
		free = base + "-" + strconv.Itoa(n)
	}
	return free
}
