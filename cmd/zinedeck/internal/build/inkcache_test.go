package build

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"
)

func TestTrimmingKeepsWhatWasUsedLast(t *testing.T) {
	dir := t.TempDir()
	for name, day := range map[string]int{"a": 2, "b": 1, "c": 3} {
		path, used := filepath.Join(dir, name), time.Date(2020, 1, day, 0, 0, 0, 0, time.UTC)
		if err := errors.Join(os.WriteFile(path, make([]byte, 10), 0o666), os.Chtimes(path, used, used)); err != nil {
			t.Fatal(err)
		}
	}
	trimFolder(dir, 25)
	if left, err := os.ReadDir(dir); err != nil || len(left) != 2 || left[0].Name() != "a" || left[1].Name() != "c" {
		t.Errorf("left %v, %v", left, err)
	}
}
