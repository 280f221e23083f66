package testtool

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"
)

// GoFile is a source file of the repository, for tests that hold the code to its rules.
type GoFile struct {
	*ast.File
	// Path is from the repository's top, and Package is its folder: "layout/geom".
	Path, Package string
}

// GoFiles parses every Go file below the repository's top, except tests.
func GoFiles(t testing.TB, top string) []GoFile {
	t.Helper()
	var files []GoFile
	err := fs.WalkDir(os.DirFS(top), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && (strings.HasPrefix(name, ".") && name != "." || name == "out" || entry.Name() == "testdata"):
			return fs.SkipDir
		case path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go"):
			return nil
		}
		parsed, err := parser.ParseFile(token.NewFileSet(), filepath.Join(top, name), nil, parser.SkipObjectResolution)
		files = append(files, GoFile{parsed, name, path.Dir(name)})
		return err
	})
	if err != nil || len(files) == 0 {
		t.Fatalf("found %d Go files in %s: %v", len(files), top, err)
	}
	return files
}
