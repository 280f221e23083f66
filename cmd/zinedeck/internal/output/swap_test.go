package output

import (
	"io/fs"
	"os"
	"strings"
	"testing"

	"zinedeck/cmd/zinedeck/internal/build"
)

func TestAFileThatCannotBeReplacedLeavesAllAsTheyWere(t *testing.T) {
	names := []string{"a", "new", "b", "c"}
	for _, held := range names {
		l := tinyLayout(t)
		mustRun(t, l, build.Options{}, making("x", false, saying("a", "old"), saying("b", "old"), saying("c", "old")))
		out, err := openFolder(t.Context(), l.Location, "")
		if err != nil {
			t.Fatal(err)
		}
		out.renameOnce = func(from, to string) error {
			if from == held || to == held {
				return &os.LinkError{Op: "rename", Old: from, New: to, Err: fs.ErrPermission}
			}
			return out.root.Rename(from, to)
		}
		var moves []move
		for i, name := range names {
			moves = append(moves, move{stagedName(i), name})
			if err := out.root.WriteFile(stagedName(i), []byte("new"), 0o666); err != nil {
				t.Fatal(err)
			}
		}
		problem, _ := asUnwritable(out.swap(moves))
		out.close()
		if got := written(l, "a") + written(l, "new") + written(l, "b") + written(l, "c"); got != "oldoldold" {
			t.Errorf("with %s held, the files say %q", held, got)
		}
		if hints := strings.Join(problem.Hints, "; "); !strings.Contains(problem.Message, held+":") || !strings.Contains(hints, "close") || !strings.Contains(hints, "no file was changed") {
			t.Errorf("with %s held: %s; %s", held, problem.Message, hints)
		}
	}
}
