package project

import (
	"io/fs"
	"slices"
	"strings"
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
	case is(tableKind) && isWorkbookName(name):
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

// IsPictureName reports whether a name ends as a picture's does.
func IsPictureName(name string) bool { return hasExtension(name, pictureExtensions) }

// IsNoteName reports whether a name ends as a chapter's does.
func IsNoteName(name string) bool { return hasExtension(name, chapterKind.extensions) }

// IsSheetName reports whether a name ends as that of a table that is not in Markdown.
func IsSheetName(name string) bool { return hasExtension(name, sheetExtensions) }

func isWorkbookName(name string) bool { return hasExtension(name, []string{".xlsx"}) }
