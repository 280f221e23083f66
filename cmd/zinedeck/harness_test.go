package main

import (
	"bytes"
	"encoding/json"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// smallSettings lets a project of any length build.
const smallSettings = "format = 1\ntitle = \"Test\"\n[budget]\nmin = 1\nmax = 2000\n"

// newProject writes files into content/ of a new folder, which it returns. It
// adds smallSettings unless there is a zine.toml.
func newProject(t testing.TB, files map[string]string) string {
	t.Helper()
	home := t.TempDir()
	putFile(t, filepath.Join(home, "content/zine.toml"), smallSettings)
	for name, text := range files {
		putFile(t, filepath.Join(home, "content", name), text)
	}
	return home
}

func putFile(t testing.TB, path, text string) {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(path), 0o777))
	must(t, os.WriteFile(path, []byte(text), 0o666))
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// filesIn reads every file below dir, by its path from there.
func filesIn(t testing.TB, dir string) map[string]string {
	t.Helper()
	files := map[string]string{}
	must(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := os.ReadFile(filepath.Join(dir, name))
		files[name] = string(data)
		return err
	}))
	return files
}

// outcome is a finished run of the program.
type outcome struct {
	status         int
	stdout, stderr string
	state          *os.ProcessState
}

// zinedeckIn prepares the program to run in dir, with a cache folder of its own.
func zinedeckIn(t testing.TB, dir string, args ...string) *exec.Cmd {
	command := exec.CommandContext(t.Context(), "zinedeck", args...)
	command.Dir = dir
	command.Env = append(command.Environ(), "XDG_CACHE_HOME="+t.TempDir(), "SOURCE_DATE_EPOCH=")
	command.Stdout, command.Stderr = &bytes.Buffer{}, &bytes.Buffer{}
	return command
}

// awaitOutcome waits for a command from zinedeckIn that has been started.
func awaitOutcome(t testing.TB, command *exec.Cmd) outcome {
	t.Helper()
	err := command.Wait()
	if command.ProcessState == nil {
		t.Fatal(err)
	}
	return outcome{command.ProcessState.ExitCode(), command.Stdout.(*bytes.Buffer).String(), command.Stderr.(*bytes.Buffer).String(), command.ProcessState}
}

// runIn runs the program in dir, and fails the test unless it ends with that status.
func runIn(t testing.TB, dir string, status int, args ...string) outcome {
	t.Helper()
	command := zinedeckIn(t, dir, args...)
	must(t, command.Start())
	got := awaitOutcome(t, command)
	if got.status != status {
		t.Fatalf("zinedeck %q: the exit status is %d, want %d\n%.3000s%.3000s", args, got.status, status, got.stdout, got.stderr)
	}
	return got
}

// codes returns the codes of the messages in the output of --json.
func (o outcome) codes(t testing.TB) []string {
	t.Helper()
	var printed struct{ Diagnostics []struct{ Code string } }
	must(t, json.Unmarshal([]byte(o.stdout), &printed))
	var codes []string
	for _, problem := range printed.Diagnostics {
		codes = append(codes, problem.Code)
	}
	return codes
}
