package main

import (
	"archive/zip"
	"bytes"
	"debug/elf"
	"io/fs"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"testing"

	"zinedeck/layout/testtool"
)

func TestTheLinuxArchiveWorksInAnEmptyFolderWithoutGo(t *testing.T) {
	if runtime.GOOS != "linux" || testing.Short() {
		t.Skip("this compiles and runs the Linux program")
	}
	t.Chdir("../..")
	out := t.TempDir()
	names, err := dist(out, "1.2.3", []system{{"linux", runtime.GOARCH}})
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
	run("build")
	fresh := filepath.Join(t.TempDir(), "new")
	run("init", fresh)
	run("-C", fresh, "build")
	for _, pattern := range []string{
		"out/zine.pdf", "out/zine-booklet.pdf", "out/cards-*.pdf", "out/press/zine.pdf", filepath.Join(fresh, "out/zine.pdf"),
		"licenses/go/LICENSE", "licenses/github.com/spf13/cobra/LICENSE*", "licenses/fonts/*", "licenses/hyphenation/*", "licenses/color/*",
	} {
		if found, _ := filepath.Glob(pattern); found == nil {
			t.Errorf("there is no %s", pattern)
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
