package main

import (
	"archive/zip"
	"bytes"
	"debug/elf"
	"io"
	"io/fs"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"zinedeck/layout/testtool"
)

func TestTheLinuxArchiveWorksInAnEmptyFolderWithoutGo(t *testing.T) {
	if runtime.GOOS != "linux" || testing.Short() {
		t.Skip("this compiles and runs the Linux program")
	}
	game := testtool.Format2Game.Path(t, "content")
	t.Chdir("../..")
	out := t.TempDir()
	names, err := dist(out, "1.2.3", game, []system{{"linux", runtime.GOARCH}})
	if err != nil {
		t.Fatal(err)
	}
	t.Chdir(out)
	testtool.Run(t, "sha256sum", "--check", "SHA256SUMS")
	empty := t.TempDir()
	testtool.Run(t, "tar", "-xzf", names[0], "-C", empty, "--strip-components=1")
	t.Chdir(empty)

	binary, err := elf.Open("zinedeck")
	if err != nil {
		t.Fatal(err)
	}
	defer binary.Close() //nolint:errcheck // It was only read.
	if slices.ContainsFunc(binary.Progs, func(p *elf.Prog) bool { return p.Type == elf.PT_INTERP }) {
		t.Error("the program is not static")
	}
	run := func(args ...string) []byte {
		command := exec.Command("./zinedeck", args...)
		command.Env = []string{"PATH=", "HOME=" + out}
		var stderr bytes.Buffer
		command.Stderr = &stderr
		stdout, err := command.Output()
		if err != nil || stderr.Len() > 0 {
			t.Fatalf("zinedeck %q: %v\n%s", args, err, &stderr)
		}
		return stdout
	}
	if version := run("version"); !bytes.HasPrefix(version, []byte("zinedeck 1.2.3 ")) {
		t.Errorf("version: %s", version)
	}
	launches(t, filepath.Join(empty, "Start zinedeck.sh"))
	run("build")
	fresh := filepath.Join(t.TempDir(), "new")
	run("init", fresh)
	run("-C", fresh, "build")
	for _, pattern := range []string{
		"out/zine.pdf", "out/zine-booklet.pdf", "out/cards-*.pdf", "out/press/zine.pdf", filepath.Join(fresh, "out/zine.pdf"),
		"README.txt", "manual/edit.md", "manual/recipes/cover.png", "manual/recipes/art/moth.svg",
		"licenses/go/LICENSE", "licenses/github.com/spf13/cobra/LICENSE*", "licenses/fonts/*", "licenses/hyphenation/*", "licenses/color/*",
	} {
		if found, _ := filepath.Glob(pattern); found == nil {
			t.Errorf("there is no %s", pattern)
		}
	}
}

// launches runs a launcher from another folder, with a stand-in for the browser, and expects the editor's page.
func launches(t *testing.T, launcher string) {
	bin := t.TempDir()
	if err := os.WriteFile(filepath.Join(bin, "xdg-open"), []byte("#!/bin/sh\necho \"$1\" >\"$OPENED\"\n"), 0o755); err != nil {
		t.Fatal(err)
	}
	testtool.Run(t, "mkfifo", filepath.Join(bin, "opened"))
	command := exec.CommandContext(t.Context(), launcher, "--port", "0")
	command.Dir, command.Env = bin, []string{"PATH=" + bin + ":/usr/bin:/bin", "OPENED=" + filepath.Join(bin, "opened")}
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	defer command.Wait()         //nolint:errcheck // It is killed.
	defer command.Process.Kill() //nolint:errcheck
	server, secret, _ := strings.Cut(strings.TrimSpace(testtool.Run(t, "timeout", "90", "cat", filepath.Join(bin, "opened"))), "#")
	response, err := http.Get(server + "about?" + secret)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close() //nolint:errcheck
	if about, _ := io.ReadAll(response.Body); !bytes.Contains(about, []byte(filepath.Join(filepath.Dir(launcher), "content"))) {
		t.Errorf("the launcher opened %s", about)
	}
}

func TestEachReadmeStartsWithAFileOfItsArchive(t *testing.T) {
	for _, target := range systems {
		files := startFiles(target)
		start := "zinedeck.exe"
		if target.os != "windows" {
			start = files[1].name
		}
		if text := string(files[0].data); !strings.Contains(text[:200], `Double-click "`+start+`"`) || strings.Contains(text, "{") {
			t.Errorf("%v: %s", target, text)
		}
	}
}

func TestTheZipHoldsItsFilesUnderOneFolder(t *testing.T) {
	packed, err := packZip("top", []entry{{"content/zine.toml", 0o644, []byte("format = 1")}})
	if err != nil {
		t.Fatal(err)
	}
	archive, err := zip.NewReader(bytes.NewReader(packed), int64(len(packed)))
	if err != nil {
		t.Fatal(err)
	}
	if data, err := fs.ReadFile(archive, "top/content/zine.toml"); string(data) != "format = 1" {
		t.Errorf("got %q, %v", data, err)
	}
}

func TestEverySystemHasALicenceForEachModule(t *testing.T) {
	t.Chdir("../..")
	for _, target := range systems {
		notices, err := licences(target)
		names := map[string]bool{}
		for _, notice := range notices {
			names[notice.name] = true
		}
		if err != nil || len(names) < 10 || len(names) != len(notices) {
			t.Errorf("%v: %d notices under %d names, %v", target, len(notices), len(names), err)
		}
	}
}
