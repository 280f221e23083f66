//go:build unix

package main

import (
	"bufio"
	"encoding/json"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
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
	// Stdout is read either by its lines or, under --json, by its rounds.
	lines  *bufio.Reader
	rounds *json.Decoder
}

func startRunning(t *testing.T, command *exec.Cmd) running {
	command.Stdout = nil
	stdout, err := command.StdoutPipe()
	must(t, err)
	must(t, command.Start())
	limit := time.AfterFunc(2*time.Minute, func() { _ = command.Process.Kill() })
	t.Cleanup(func() { limit.Stop() })
	lines := bufio.NewReader(stdout)
	return running{t, command, lines, json.NewDecoder(lines)}
}

func (r running) next() (printed round) {
	r.t.Helper()
	must(r.t, r.rounds.Decode(&printed))
	return printed
}

// awaitLine returns the next line that matches a pattern.
func (r running) awaitLine(pattern string) string {
	r.t.Helper()
	wanted := regexp.MustCompile(pattern)
	for {
		line, err := r.lines.ReadString('\n')
		must(r.t, err)
		if wanted.MatchString(line) {
			return line
		}
	}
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
	r := startRunning(t, zinedeckIn(t, home, "build", "zine", "--watch", "--json"))
	last := ""
	expect := func(ok bool) {
		t.Helper()
		got := r.next()
		pdf := filesIn(t, filepath.Join(home, "out"))["zine.pdf"]
		if got.OK != ok || (pdf != last) != ok || slices.Equal(got.Outputs, []string{"out/zine.pdf"}) != ok || (len(got.Diagnostics) == 0) != ok {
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
	r.interrupt()
}

// Outputs that were taken for a change would be named before the save, or along with it.
func TestOutputsAmongTheProjectsFilesSetOffNoBuild(t *testing.T) {
	t.Parallel()
	home := newProject(t, map[string]string{"chapters/a.md": "# One\n\nWords.\n"})
	r := startRunning(t, zinedeckIn(t, home, "build", "zine", "--watch", "-o", "content/built"))
	r.awaitLine("zine.pdf")
	saveByRenaming(t, filepath.Join(home, "content/chapters/a.md"), "# One\n\nOther words.\n")
	if cause := r.awaitLine(`^\d\d:\d\d:\d\d `); !strings.HasSuffix(cause, " content/chapters/a.md\n") {
		t.Errorf("the second build is for: %s", cause)
	}
	r.awaitLine("zine.pdf")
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
