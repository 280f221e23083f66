package project

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// heldFile returns a folder whose a.md is open, as Go and most programs open a file: so that it cannot be replaced.
func heldFile(t *testing.T) (*Folder, *os.File) {
	dir := t.TempDir()
	writeIn(t, dir, "a.md", "old")
	holder, err := os.Open(filepath.Join(dir, "a.md"))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = holder.Close() })
	folder, _ := Open(At(dir))
	return folder, holder
}

func TestASaveWaitsForAFileThatIsHeldAndLooksAtItAgain(t *testing.T) {
	for want, secondLook := range map[string]error{"new": nil, "old": ErrChanged} {
		folder, holder := heldFile(t)
		looks := 0
		err := folder.inTurn(func(own turn) error {
			return own.replace("a.md", []byte("new"), func() error {
				looks++
				if looks == 1 {
					return nil
				}
				_ = holder.Close()
				return secondLook
			})
		})
		if text, _ := folder.Raw("a.md"); string(text) != want || !errors.Is(err, secondLook) || looks < 2 {
			t.Errorf("after %d looks the file is %q, want %q: %v", looks, text, want, err)
		}
	}
}

func TestAFileThatStaysHeldIsReportedAndKept(t *testing.T) {
	folder, _ := heldFile(t)
	problems := folder.Save("a.md", []byte("new"))
	if len(problems) != 1 || !strings.Contains(strings.Join(problems[0].Hints, " "), "another program") {
		t.Errorf("got %v", problems)
	}
	if text, _ := folder.Raw("a.md"); string(text) != "old" || folder.leftovers() != nil {
		t.Errorf("the file is %q, beside %q", text, folder.leftovers())
	}
}
