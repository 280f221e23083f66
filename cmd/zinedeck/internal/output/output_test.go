package output

import (
	"encoding/json"
	"errors"
	"hash/crc32"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"zinedeck/cmd/zinedeck/internal/build"
	"zinedeck/cmd/zinedeck/internal/disk/disktest"
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/diag"
	"zinedeck/layout/parallel"
	"zinedeck/layout/testtool"
)

func tinyLayout(t *testing.T) *build.Layout {
	home := t.TempDir()
	if err := os.WriteFile(filepath.Join(home, "zine.toml"), []byte("title = 'x'"), 0o666); err != nil {
		t.Fatal(err)
	}
	at, _ := project.Find(home)
	return build.Lay(at, project.Cards, nil)
}

func saying(path, text string, problems ...diag.Diagnostic) build.File {
	return build.File{Path: path, Problems: problems, Write: func(to io.Writer) error {
		_, err := io.WriteString(to, text)
		return err
	}}
}

func making(name string, apart bool, files ...build.File) *build.Target {
	return &build.Target{Name: name, Apart: apart, Plan: func(*build.Layout, build.Options) ([]build.File, diag.List) { return files, nil }}
}

func written(l *build.Layout, name string) string {
	data, _ := os.ReadFile(filepath.Join(l.Out(), name))
	return string(data)
}

func mustRun(t *testing.T, l *build.Layout, o build.Options, targets ...*build.Target) Result {
	t.Helper()
	result, err := Run(t.Context(), l, targets, o, "")
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestWhatAFaultStops(t *testing.T) {
	fault, doubt := diag.Errorf("x", diag.Span{}, "fault"), diag.Warningf("x", diag.Span{}, "doubt")
	for name, c := range map[string]struct {
		apart, strict bool
		problem       diag.Diagnostic
		// want is the other target's file, the faulty file, and its neighbour.
		want []string
	}{
		"an error":                   {problem: fault, want: []string{"old", "old", "old"}},
		"a warning":                  {problem: doubt, want: []string{"new", "new", "new"}},
		"a warning under strict":     {problem: doubt, strict: true, want: []string{"old", "old", "old"}},
		"an error in a target apart": {problem: fault, apart: true, want: []string{"new", "old", "new"}},
		"strict, in a target apart":  {problem: doubt, strict: true, apart: true, want: []string{"new", "old", "new"}},
	} {
		l := tinyLayout(t)
		mustRun(t, l, build.Options{}, making("a", false, saying("a", "old")), making("b", c.apart, saying("b/1", "old"), saying("b/2", "old")))
		mustRun(t, l, build.Options{Strict: c.strict}, making("a", false, saying("a", "new")), making("b", c.apart, saying("b/1", "new", c.problem), saying("b/2", "new")))
		if got := []string{written(l, "a"), written(l, "b/1"), written(l, "b/2")}; !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestAFileThatCannotBeMadeChangesNothing(t *testing.T) {
	for name, bad := range map[string]build.File{
		"an error":          {Path: "b", Write: func(io.Writer) error { return errors.New("broken") }},
		"a panic":           {Path: "b", Write: func(io.Writer) error { panic("broken") }},
		"a name outside":    saying("../b", "new"),
		"a name of our own": saying(ledgerFile, "new"),
	} {
		l := tinyLayout(t)
		mustRun(t, l, build.Options{}, making("a", false, saying("a", "old")))
		var result Result
		var err error
		caught := parallel.Catch(func() {
			result, err = Run(t.Context(), l, []*build.Target{making("a", false, saying("a", "new"), bad)}, build.Options{}, "")
		})
		if caught == nil && err == nil && !result.Problems.HasErrors() {
			t.Errorf("%s went unreported", name)
		}
		if _, err := os.Stat(filepath.Join(l.Out(), stagingDir)); written(l, "a") != "old" || written(l, "../b") != "" || err == nil {
			t.Errorf("%s left its mark", name)
		}
		// The lock was let go.
		mustRun(t, l, build.Options{}, making("a", false, saying("a", "again")))
	}
}

func TestAFileIsReplacedOnlyIfItDiffers(t *testing.T) {
	long := strings.Repeat("words ", bufferSize)
	for text, differs := range map[string]bool{long: false, long + "!": true, long[:len(long)-1]: true, long[1:] + "w": true, "": true} {
		l := tinyLayout(t)
		mustRun(t, l, build.Options{}, making("a", false, saying("a", long)))
		kept := filepath.Join(l.Home, "kept")
		if err := os.Link(filepath.Join(l.Out(), "a"), kept); err != nil {
			t.Skip(err)
		}
		mustRun(t, l, build.Options{}, making("a", false, saying("a", text)))
		before, _ := os.Stat(kept)
		after, _ := os.Stat(filepath.Join(l.Out(), "a"))
		if written(l, "a") != text || os.SameFile(before, after) == differs {
			t.Errorf("%d bytes in place of %d: wrong bytes, or wrongly kept or replaced", len(text), len(long))
		}
	}
}

func TestALedgerCannotClearFilesOutsideItsFolder(t *testing.T) {
	l := tinyLayout(t)
	mustRun(t, l, build.Options{}, making("a", false, saying("a", "old")))
	settings := []byte(written(l, "../zine.toml"))
	var forged ledger
	for _, name := range []string{"../zine.toml", `..\zine.toml`, "up/zine.toml", filepath.Join(l.Home, "zine.toml")} {
		forged.Files = append(forged.Files, record{Name: name, Owner: "a", Size: len(settings), Sum: crc32.ChecksumIEEE(settings)})
	}
	data, _ := json.Marshal(forged)
	err := os.WriteFile(filepath.Join(l.Out(), ledgerFile), data, 0o666)
	if disktest.HasLinks(t) {
		err = errors.Join(err, os.Symlink("..", filepath.Join(l.Out(), "up")))
	}
	if err != nil {
		t.Fatal(err)
	}
	if result := mustRun(t, l, build.Options{}, making("a", false, saying("a", "new"))); result.Cleared != nil || written(l, "../zine.toml") == "" {
		t.Errorf("cleared %q", result.Cleared)
	}
}

// BenchmarkBuild loads, lays out and writes the saved project.
func BenchmarkBuild(b *testing.B) {
	at, problems := project.Find(testtool.Saved(b))
	if problems != nil {
		b.Fatal(problems)
	}
	only := func(name string) []*build.Target {
		return slices.DeleteFunc(build.Targets(), func(t *build.Target) bool { return t.Name != name })
	}
	for _, c := range []struct {
		name    string
		targets []*build.Target
	}{
		{"everything", slices.DeleteFunc(build.Targets(), func(t *build.Target) bool { return !t.Default })},
		{"zine", only("zine")},
		{"cards", only("cards")},
	} {
		b.Run(c.name, func(b *testing.B) {
			b.ReportAllocs()
			dir := b.TempDir()
			for b.Loop() {
				result, err := Run(b.Context(), build.Lay(at, build.Needs(c.targets), nil), c.targets, build.Options{}, dir)
				if err != nil || result.Stopped != nil {
					b.Fatal(err, result.Problems)
				}
			}
		})
	}
}
