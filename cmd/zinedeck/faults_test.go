//go:build unix

package main

import (
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"zinedeck/layout/testtool"
)

const plainCard = "[[front]]\ntext = \"Hello\"\n"

// builtProject has been built once and edited since. It returns the home and what out/ held.
func builtProject(t *testing.T) (string, map[string]string) {
	home := newProject(t, map[string]string{"chapters/one.md": "# One\n\nBefore.\n", "cards/a.toml": plainCard})
	runIn(t, home, 0, "build")
	putFile(t, filepath.Join(home, "content/chapters/one.md"), "# One\n\n"+strings.Repeat("After.\n\n\\page\n\n", 200))
	return home, filesIn(t, filepath.Join(home, "out"))
}

func assertOutputs(t *testing.T, home string, want map[string]string) {
	t.Helper()
	if got := filesIn(t, filepath.Join(home, "out")); !maps.Equal(got, want) {
		t.Errorf("out/ is not as it should be: it holds %q", slices.Sorted(maps.Keys(got)))
	}
}

// signalWhileWriting starts a long build, and signals it once its first file is staged.
func signalWhileWriting(t *testing.T, home string, signal os.Signal) outcome {
	command := zinedeckIn(t, home, "build", "zine", "images")
	must(t, command.Start())
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(time.Millisecond) {
		if _, err := os.Stat(filepath.Join(home, "out/.zinedeck/staging/0")); err == nil {
			break
		}
	}
	must(t, command.Process.Signal(signal))
	return awaitOutcome(t, command)
}

func TestCtrlCLeavesTheOldFilesAndNothingElse(t *testing.T) {
	t.Parallel()
	home, before := builtProject(t)
	if got := signalWhileWriting(t, home, os.Interrupt); got.status != 130 {
		t.Errorf("the exit status is %d\n%s", got.status, got.stderr)
	}
	assertOutputs(t, home, before)
}

func TestAKillLeavesTheOldFilesAndTheNextBuildTidiesUp(t *testing.T) {
	t.Parallel()
	home, before := builtProject(t)
	signalWhileWriting(t, home, syscall.SIGKILL)
	after := filesIn(t, filepath.Join(home, "out"))
	maps.DeleteFunc(after, func(name, _ string) bool { return strings.HasPrefix(name, ".zinedeck/staging/") })
	if !maps.Equal(after, before) {
		t.Error("a killed build changed out/")
	}
	runIn(t, home, 0, "build")
	runIn(t, home, 0, "build", "-o", "clean")
	assertOutputs(t, home, filesIn(t, filepath.Join(home, "clean")))
}

// runOnFullDisk runs the program with a limit of some blocks on the size of any file that it writes.
func runOnFullDisk(t *testing.T, home, blocks string, args ...string) {
	command := zinedeckIn(t, home)
	command.Path = testtool.Need(t, "sh")
	command.Args = append([]string{"sh", "-c", "ulimit -f " + blocks + ` && exec zinedeck --json "$@"`, "sh"}, args...)
	must(t, command.Start())
	if got := awaitOutcome(t, command); got.status != 3 || !slices.Contains(got.codes(t), "cannot-write") {
		t.Errorf("the exit status is %d\n%s%s", got.status, got.stdout, got.stderr)
	}
}

func TestAFullDiskLeavesTheOldFiles(t *testing.T) {
	t.Parallel()
	home, before := builtProject(t)
	// There is room for the cards, and none for the press files.
	runOnFullDisk(t, home, "64", "build")
	assertOutputs(t, home, before)
}

func TestAFullDiskLeavesTheOldLock(t *testing.T) {
	t.Parallel()
	home := newProject(t, map[string]string{"tables/sky.md": "| Card | Sky |\n|-|-|\n| red | Sun |\n| black | Rain |\n"})
	runIn(t, home, 0, "lock")
	putFile(t, filepath.Join(home, "content/tables/sky.md"), "| Card | Sky |\n|-|-|\n| red | Fog |\n| black | Rain |\n")
	before := filesIn(t, home)
	runOnFullDisk(t, home, "0", "lock")
	if !maps.Equal(filesIn(t, home), before) {
		t.Error("the project was changed")
	}
}

func TestBuildsAtOnceLeaveTheWholeOutputOfOne(t *testing.T) {
	t.Parallel()
	home := newProject(t, map[string]string{"chapters/one.md": "# One\n", "cards/a.toml": plainCard, "cards/b.toml": plainCard})
	var commands []*exec.Cmd
	for _, size := range []string{"a4", "letter", "a4", "letter"} {
		command := zinedeckIn(t, home, "build", "--paper", size)
		must(t, command.Start())
		commands = append(commands, command)
	}
	for _, command := range commands {
		if got := awaitOutcome(t, command); got.status != 0 {
			t.Errorf("the exit status is %d\n%s", got.status, got.stderr)
		}
	}
	got := filesIn(t, filepath.Join(home, "out"))
	for _, size := range []string{"a4", "letter"} {
		runIn(t, home, 0, "build", "--paper", size, "-o", size)
		if maps.Equal(got, filesIn(t, filepath.Join(home, size))) {
			return
		}
	}
	t.Error("out/ is a mix of two builds")
}

func TestAPipeAmongTheChaptersIsRefusedAndNotWaitedOn(t *testing.T) {
	t.Parallel()
	home := newProject(t, map[string]string{"chapters/one.md": "# One\n"})
	must(t, syscall.Mkfifo(filepath.Join(home, "content/chapters/two.md"), 0o666))
	if got := runIn(t, home, 3, "build"); !strings.Contains(got.stderr, "not an ordinary file") {
		t.Error(got.stderr)
	}
}

func TestControlCodesInAProjectNeverReachTheTerminal(t *testing.T) {
	t.Parallel()
	const codes = "\x1b[2J\u009b\u202e\r"
	home := newProject(t, map[string]string{
		"zine.toml":                   `title = "\u001b[2J"` + "\ntheme = \"\\u001b\" # " + codes,
		"chapters/" + codes + ".md":   "&#27;[2J ![[" + codes + "]]\n",
		"chapters/" + codes + ".docx": "",
		"tables/" + codes + ".csv":    "Card,Sky\nred,Sun\nblack,Rain\n",
		"cards/" + codes + ".toml":    plainCard,
	})
	for _, args := range []string{"build", "build --json", "build --draft", "budget", "list", "list --json", "lock", "deal", "__complete lock "} {
		command := zinedeckIn(t, home, strings.Split(args, " ")...)
		must(t, command.Start())
		got := awaitOutcome(t, command)
		if printed := got.stdout + got.stderr; printed == "" || strings.ContainsAny(printed, "\x1b\u009b\u202e\r") {
			t.Errorf("zinedeck %s printed %q", args, printed)
		}
	}
}
