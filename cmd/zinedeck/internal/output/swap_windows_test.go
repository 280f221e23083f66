package output

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"zinedeck/cmd/zinedeck/internal/build"
)

// heldOutput builds a and b, and opens b as a PDF viewer would: so that it cannot be replaced.
func heldOutput(t *testing.T) (*build.Layout, *os.File) {
	l := tinyLayout(t)
	mustRun(t, l, build.Options{}, making("x", false, saying("a", "old"), saying("b", "old")))
	viewer, err := os.Open(filepath.Join(l.Out(), "b"))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = viewer.Close() })
	return l, viewer
}

func TestARenameThatIsRefusedForAMomentIsTriedAgain(t *testing.T) {
	l, viewer := heldOutput(t)
	out, err := openFolder(t.Context(), l.Location, "")
	if err != nil {
		t.Fatal(err)
	}
	defer out.close()
	wasRefused := false
	out.renameOnce = func(from, to string) error {
		err := out.root.Rename(from, to)
		if err != nil {
			wasRefused = true
			_ = viewer.Close()
		}
		return err
	}
	if err := out.root.WriteFile(stagedName(0), []byte("new"), 0o666); err != nil {
		t.Fatal(err)
	}
	if err := out.swap([]move{{stagedName(0), "b"}}); err != nil || !wasRefused || written(l, "b") != "new" {
		t.Errorf("refused: %v; the file says %q: %v", wasRefused, written(l, "b"), err)
	}
}

func TestAFileThatAViewerHoldsStopsOnlyABuildThatChangesIt(t *testing.T) {
	l, _ := heldOutput(t)
	result := mustRun(t, l, build.Options{}, making("x", false, saying("a", "new"), saying("b", "new")))
	if len(result.Problems) != 1 || !strings.Contains(strings.Join(result.Problems[0].Hints, " "), "has b open") || written(l, "a") != "old" {
		t.Errorf("a says %q: %v", written(l, "a"), result.Problems)
	}
	result = mustRun(t, l, build.Options{}, making("x", false, saying("a", "new"), saying("b", "old")))
	if result.Problems.HasErrors() || written(l, "a") != "new" {
		t.Errorf("a says %q: %v", written(l, "a"), result.Problems)
	}
}
