package testtool

import (
	"os"
	"path/filepath"
	"testing"
)

// SavedProject is a project as a release left it, with its lock and printed record. It never changes,
// so tests may depend on its wording, as they must not on content/.
type SavedProject string

// The saved projects.
const (
	Format1Game SavedProject = "format1"
	Format2Game SavedProject = "format2"
	// Format2Book is set in two columns, with floats, folded tables and chapters that run on.
	Format2Book SavedProject = "format2-book"
)

// SavedProjects lists them all.
func SavedProjects() []SavedProject { return []SavedProject{Format1Game, Format2Game, Format2Book} }

// Path returns that of a file or folder in the project. With no name, it is the folder that holds its content/.
func (p SavedProject) Path(t testing.TB, name ...string) string {
	t.Helper()
	top, err := os.Getwd()
	if err != nil {
		t.Fatal(err)
	}
	for {
		if _, err := os.Stat(filepath.Join(top, "go.mod")); err == nil {
			return filepath.Join(top, "layout/testtool/testdata", string(p), filepath.Join(name...))
		}
		if top == filepath.Dir(top) {
			t.Fatal("the test is not running inside the repository")
		}
		top = filepath.Dir(top)
	}
}

// Copy copies the project to a new folder, which it returns.
func (p SavedProject) Copy(t testing.TB) string {
	t.Helper()
	home := t.TempDir()
	if err := os.CopyFS(filepath.Join(home, "content"), os.DirFS(p.Path(t, "content"))); err != nil {
		t.Fatal(err)
	}
	return home
}

// Saved is Format1Game.Path, for the many tests that need just some whole game.
func Saved(t testing.TB, name ...string) string {
	t.Helper()
	return Format1Game.Path(t, name...)
}

// CopySaved is Format1Game.Copy.
//
// Deprecated: use the Copy of a SavedProject, which says which project that is.
func CopySaved(t testing.TB) string {
	t.Helper()
	return Format1Game.Copy(t)
}
