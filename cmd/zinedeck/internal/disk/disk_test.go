package disk

import (
	"errors"
	"go/ast"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"zinedeck/layout/testtool"
)

func TestAPlaceholderIsAFile(t *testing.T) {
	for mode, want := range map[fs.FileMode]bool{
		0o644: true, fs.ModeIrregular | 0o666: true,
		fs.ModeDir: false, fs.ModeDir | fs.ModeIrregular: false, fs.ModeSymlink: false,
		fs.ModeNamedPipe: false, fs.ModeSocket: false, fs.ModeDevice | fs.ModeCharDevice: false,
	} {
		if IsFile(mode) != want {
			t.Errorf("IsFile(%v) is %v", mode, !want)
		}
	}
}

func TestNoCodeRefusesAPlaceholder(t *testing.T) {
	for _, file := range testtool.GoFiles(t, "../..") {
		for node := range ast.Preorder(file.File) {
			if name, ok := node.(*ast.Ident); ok && name.Name == "IsRegular" {
				t.Errorf("%s uses IsRegular: use disk.IsFile", file.Path)
			}
		}
	}
}

func TestAMissingFileIsNotWaitedFor(t *testing.T) {
	missing := filepath.Join(t.TempDir(), "missing")
	attempts := 0
	err := Retry(func() error {
		attempts++
		return os.Rename(missing, missing+".old")
	})
	if attempts != 1 || !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("after %d attempts: %v", attempts, err)
	}
}
