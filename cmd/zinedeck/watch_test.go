//go:build unix

package main

import (
	"encoding/json"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

// round is one object of --json from a command that goes on running.
type round struct {
	OK          bool
	URL         string
	Outputs     []string
	Diagnostics []struct{ Code string }
}

// running is such a command.
type running struct {
	t       *testing.T
	command *exec.Cmd
	rounds  *json.Decoder
}

func startRunning(t *testing.T, command *exec.Cmd) running {
	command.Stdout = nil
	stdout, err := command.StdoutPipe()
	must(t, err)
	must(t, command.Start())
	limit := time.AfterFunc(2*time.Minute, func() { _ = command.Process.Kill() })
	t.Cleanup(func() { limit.Stop() })
	return running{t, command, json.NewDecoder(stdout)}
}

func (r running) next() (printed round) {
	r.t.Helper()
	must(r.t, r.rounds.Decode(&printed))
	return printed
}

// interrupt presses Ctrl-C, after which nothing more may be printed.
func (r running) interrupt() {
	r.t.Helper()
	must(r.t, r.command.Process.Signal(os.Interrupt))
	if r.rounds.More() {
		r.t.Errorf("it printed one more object: %+v", r.next())
	}
	err := r.command.Wait()
	if r.command.ProcessState.ExitCode() != 130 {
		r.t.Errorf("after Ctrl-C: %v\n%s", err, r.command.Stderr)
	}
}

func saveByRenaming(t *testing.T, path, text string) {
	putFile(t, path+".tmp", text)
	must(t, os.Rename(path+".tmp", path))
}

func TestWatchBuildsOnceForEachSave(t *testing.T) {
	t.Parallel()
	home := newProject(t, map[string]string{"chapters/a.md": "# One\n\nWords.\n"})
	chapter, settings := filepath.Join(home, "content/chapters/a.md"), filepath.Join(home, "content/zine.toml")
	// Outputs among the project's own files must not set off another build.
	r := startRunning(t, zinedeckIn(t, home, "build", "zine", "--watch", "--json", "-o", "content/built"))
	last := ""
	expect := func(ok bool) {
		t.Helper()
		got := r.next()
		pdf := filesIn(t, filepath.Join(home, "content/built"))["zine.pdf"]
		if got.OK != ok || (pdf != last) != ok || slices.Equal(got.Outputs, []string{"content/built/zine.pdf"}) != ok || (len(got.Diagnostics) == 0) != ok {
			t.Fatalf("want ok to be %v; the file changed: %v; it printed %+v", ok, pdf != last, got)
		}
		last = pdf
	}
	expect(true)
	for _, text := range []string{"Other words.", "![[nowhere]]", "Mended words."} {
		saveByRenaming(t, chapter, "# One\n\n"+text+"\n")
		expect(text[0] != '!')
	}
	must(t, os.Remove(settings))
	expect(false)
	saveByRenaming(t, settings, strings.Replace(smallSettings, "Test", "Renamed", 1))
	expect(true)
	time.Sleep(300 * time.Millisecond) // Time for a build that should not happen.
	r.interrupt()
}

func TestWatchEndsAtOnceOnWrongUsage(t *testing.T) {
	t.Parallel()
	runIn(t, newProject(t, map[string]string{"chapters/a.md": "# One\n"}), 2, "build", "press", "--watch", "--vendor", "nonesuch")
}

func TestPreviewPrintsItsAddressOpensItAndWritesNothing(t *testing.T) {
	t.Parallel()
	home := newProject(t, map[string]string{"chapters/a.md": "# One\n\n![[nowhere]]\n"})
	programs := t.TempDir()
	opened := filepath.Join(programs, "opened")
	for _, opener := range []string{"xdg-open", "open"} {
		must(t, os.WriteFile(filepath.Join(programs, opener), []byte("#!/bin/sh\necho \"$1\" > '"+opened+"'\n"), 0o777))
	}
	command := zinedeckIn(t, home, "preview", "--port", "0", "--json", "--open")
	command.Env = append(command.Env, "PATH="+programs)
	r := startRunning(t, command)
	got := r.next()
	if !got.OK || !strings.HasPrefix(got.URL, "http://127.0.0.1:") || len(got.Diagnostics) != 1 {
		t.Fatalf("it printed %+v", got)
	}
	// An open stream must not keep Ctrl-C from ending it.
	response, err := http.Get(got.URL + "states?view=pages")
	must(t, err)
	defer response.Body.Close() //nolint:errcheck
	for start := time.Now(); filesIn(t, programs)["opened"] != got.URL+"\n"; time.Sleep(10 * time.Millisecond) {
		if time.Since(start) > time.Minute {
			t.Fatal("no browser was opened")
		}
	}
	r.interrupt()
	if sent, _ := io.ReadAll(response.Body); !strings.Contains(string(sent), "missing-file") {
		t.Errorf("the stream held %s", sent)
	}
	if files := filesIn(t, home); len(files) != 2 {
		t.Errorf("the project now has %d files", len(files))
	}
}

func TestPreviewSaysThatAPortIsInUse(t *testing.T) {
	t.Parallel()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	defer listener.Close() //nolint:errcheck
	_, port, _ := net.SplitHostPort(listener.Addr().String())
	got := runIn(t, newProject(t, nil), 2, "preview", "--port", port)
	if !strings.Contains(got.stderr, "port "+port+" is in use") || !strings.Contains(got.stderr, "--port 0") {
		t.Errorf("it says:\n%s", got.stderr)
	}
}
