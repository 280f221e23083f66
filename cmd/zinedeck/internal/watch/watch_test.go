package watch

import (
	"context"
	"crypto/rand"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"zinedeck/cmd/zinedeck/internal/project"
)

// folder is a watched project that hears by events alone.
type folder struct {
	*Watcher
	t *testing.T
}

func newFolder(t *testing.T) folder {
	dir := t.TempDir()
	f := folder{&Watcher{at: project.Location{Dir: dir, Home: dir}}, t}
	f.write("zine.toml", "title = 'x'")
	f.write("chapters/a.md", "first")
	f.Watcher = New(f.at)
	f.interval = time.Hour
	t.Cleanup(f.Close)
	return f
}

func (f folder) must(err error) {
	f.t.Helper()
	if err != nil {
		f.t.Fatal(err)
	}
}

func (f folder) path(name string) string { return filepath.Join(f.at.Dir, name) }

func (f folder) write(name, text string) {
	f.must(os.MkdirAll(filepath.Dir(f.path(name)), 0o777))
	f.must(os.WriteFile(f.path(name), []byte(text), 0o666))
}

func (f folder) rename(from, to string) { f.must(os.Rename(f.path(from), f.path(to))) }

// expect waits for the next change, which must be of these files. Only a failure waits out the limit.
func (f folder) expect(want string) {
	f.t.Helper()
	ctx, cancel := context.WithTimeout(f.t.Context(), 30*time.Second)
	defer cancel()
	if files, err := f.Next(ctx); strings.Join(files, " ") != want || err != nil {
		f.t.Fatalf("the change is of %q (%v), want %q", files, err, want)
	}
}

// expectNoChange makes a new file, and expects to hear of that alone. Anything else that the
// watcher had to tell would come before it or with it, and a watcher that is deaf fails too.
func (f folder) expectNoChange() {
	f.t.Helper()
	marker := rand.Text() + ".md"
	f.write(marker, "new")
	f.expect(marker)
}

func TestEachSaveIsOneChangeHoweverItIsMade(t *testing.T) {
	for name, save := range map[string]func(f folder, text string){
		"in place": func(f folder, text string) { f.write("chapters/a.md", text) },
		"by renaming a new file": func(f folder, text string) {
			f.write("chapters/a.md.new12", text)
			f.rename("chapters/a.md.new12", "chapters/a.md")
		},
		"by renaming the old file away": func(f folder, text string) {
			f.rename("chapters/a.md", "chapters/a.md~")
			f.write("chapters/a.md", text)
			f.must(os.Remove(f.path("chapters/a.md~")))
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			f := newFolder(t)
			for _, text := range []string{"again", "third"} {
				save(f, text)
				f.expect("chapters/a.md")
				f.expectNoChange()
			}
		})
	}
}

func TestASaveThatLeavesSizeAndTimeAloneIsSeenOnADiskOfWholeSeconds(t *testing.T) {
	f := newFolder(t)
	for _, text := range []string{"again", "third"} {
		f.write("chapters/a.md", text)
		f.must(os.Chtimes(f.path("chapters/a.md"), time.Time{}, time.Unix(1e9, 0)))
		f.expect("chapters/a.md")
	}
}

func TestFoldersMadeLaterAreWatched(t *testing.T) {
	f := newFolder(t)
	f.write("art/deep/x.svg", "one")
	f.expect("art/deep/x.svg")
	f.write("art/deep/x.svg", "longer")
	f.expect("art/deep/x.svg")
	f.rename("art", "pictures")
	f.expect("art/deep/x.svg pictures/deep/x.svg")
	f.write("pictures/deep/x.svg", "longer still")
	f.expect("pictures/deep/x.svg")
	f.must(os.RemoveAll(f.path("pictures")))
	f.expect("pictures/deep/x.svg")
}

func TestOutputsAndScratchFilesAreNoChange(t *testing.T) {
	f := newFolder(t)
	f.Ignore([]string{f.path("built/zine.pdf")})
	for _, name := range []string{
		"out/zine.pdf", "built/zine.pdf", ".git/index", ".obsidian/workspace.json", "other/zine.toml", "other/chapters/a.md",
		"chapters/.a.md.swp", "chapters/a.md~", "chapters/#a.md#", "chapters/4913", "chapters/a.md___jb_tmp___",
		"chapters/a.md.sb-1f2e-AbC/a.md", "chapters/a.md.crswap", "tables/~$x.xlsx", "Thumbs.db",
	} {
		f.write(name, "junk")
	}
	f.expectNoChange()
	f.write("chapters/out/b.md", "a folder of any other place may be called out")
	f.expect("chapters/out/b.md")
}

func TestTheClockFindsWhatNoEventTells(t *testing.T) {
	f := newFolder(t)
	f.interval = 10 * time.Millisecond
	f.Close()
	f.write("chapters/a.md", "over the network")
	f.expect("chapters/a.md")
}

func TestAProjectThatIsRemovedAndPutBackIsWatchedAgain(t *testing.T) {
	f := newFolder(t)
	f.must(os.RemoveAll(f.at.Dir))
	f.expect("chapters/a.md zine.toml")
	f.interval = 10 * time.Millisecond
	f.write("zine.toml", "back")
	f.expect("zine.toml")
	f.interval = time.Hour
	f.write("zine.toml", "and saved")
	f.expect("zine.toml")
}

func TestAProjectThatIsMovedAwayGivesPlaceToTheNext(t *testing.T) {
	f := newFolder(t)
	f.must(os.Rename(f.at.Dir, filepath.Join(t.TempDir(), "old")))
	f.write("zine.toml", "another")
	f.interval = 10 * time.Millisecond
	f.expect("chapters/a.md zine.toml")
	f.interval = time.Hour
	f.write("zine.toml", "and saved")
	f.expect("zine.toml")
}

func TestWaitingEndsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if files, err := newFolder(t).Next(ctx); files != nil || !errors.Is(err, context.Canceled) {
		t.Errorf("got %q, %v", files, err)
	}
}
