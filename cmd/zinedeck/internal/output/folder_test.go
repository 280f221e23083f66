package output

import (
	"path/filepath"
	"testing"

	"github.com/gofrs/flock"
)

func TestAFolderIsLockedWhileItIsOpen(t *testing.T) {
	l := tinyLayout(t)
	out, err := openFolder(t.Context(), l.Location, "")
	if err != nil {
		t.Fatal(err)
	}
	other := flock.New(filepath.Join(l.Out(), lockFile))
	defer other.Close() //nolint:errcheck // Nothing was written.
	if taken, err := other.TryLock(); taken || err != nil {
		t.Errorf("while it is open, another build takes the lock: %v, %v", taken, err)
	}
	out.close()
	if taken, err := other.TryLock(); !taken {
		t.Errorf("once it is closed, the lock stays: %v", err)
	}
}
