// Package disktest finds out, by trying, what the disk under a test can do.
package disktest

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"
)

// HasLinks reports whether symbolic links can be made. Windows lets only some users make them,
// and Wine 8 reports success but makes nothing.
func HasLinks(t testing.TB) bool {
	link := filepath.Join(t.TempDir(), "link")
	if os.Symlink("target", link) != nil {
		return false
	}
	info, err := os.Lstat(link)
	return err == nil && info.Mode()&fs.ModeSymlink != 0
}

// NeedLinks skips a test that has nothing to show without symbolic links.
func NeedLinks(t testing.TB) {
	t.Helper()
	if !HasLinks(t) {
		t.Skip("symbolic links cannot be made here")
	}
}

// IgnoresCase reports whether names that differ only in their capitals are one file.
func IgnoresCase(t testing.TB) bool {
	t.Helper()
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "name"), nil, 0o666); err != nil {
		t.Fatal(err)
	}
	_, err := os.Stat(filepath.Join(dir, "NAME"))
	return err == nil
}
