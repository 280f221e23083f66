package project

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"zinedeck/layout/table"
)

func writeIn(t *testing.T, dir, name, text string) {
	t.Helper()
	path := filepath.Join(dir, name)
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(text), 0o666)); err != nil {
		t.Fatal(err)
	}
}

func TestWhatAKilledSaveLeftIsClearedFromEveryFolder(t *testing.T) {
	const killed = ".AAAAAAAAAAAAAAAAAAAAAAAA27.tmp"
	stays := map[string]bool{
		killed: false, "art/old/" + killed: false, turnFile: false, ".my-own-notes-of-that-length.tmp": true, ".notes.tmp": true,
	}
	for what, action := range map[string]func(*Folder){
		"saving":   func(f *Folder) { f.Save("printed.toml", []byte("new")) },
		"applying": func(f *Folder) { _, _ = f.Apply([]Change{{Name: "chapters/a.md", After: []byte("new")}}) },
		"tidying":  (*Folder).Tidy,
	} {
		dir := t.TempDir()
		folder, _ := Open(At(dir))
		for name := range stays {
			writeIn(t, dir, name, "")
		}
		action(folder)
		for name, want := range stays {
			if _, err := os.Stat(filepath.Join(dir, name)); (err == nil) != want {
				t.Errorf("after %s, %s: %v", what, name, err)
			}
		}
	}
}

func TestAFileThatChangesWhileItsReplacementIsWrittenStays(t *testing.T) {
	dir := t.TempDir()
	writeIn(t, dir, "a.md", "old")
	folder, _ := Open(At(dir))
	err := folder.inTurn(func(own turn) error {
		writeIn(t, dir, "a.md", "theirs")
		return own.apply(Change{"a.md", []byte("old"), []byte("mine")})
	})
	if text, _ := folder.Raw("a.md"); !errors.Is(err, ErrChanged) || string(text) != "theirs" || folder.leftovers() != nil {
		t.Errorf("the file is %q: %v", text, err)
	}
}

func TestLockingKeepsWhatAnotherProcessLockedMeanwhile(t *testing.T) {
	dir := t.TempDir()
	writeIn(t, dir, "zine.toml", "title = \"A\"\n")
	writeIn(t, dir, "tables/a.csv", "d2,Omen\n1,Rain\n2,Fog\n")
	writeIn(t, dir, "tables/b.csv", "d2,Sky\n1,Red\n2,Grey\n")
	load := func() *Project {
		folder, _ := Open(At(dir))
		p, _ := Load(folder, TablesOnly, nil)
		return p
	}
	for i, p := range []*Project{load(), load()} {
		if _, problems := p.Relock([]*table.Table{p.Tables[i]}, nil); problems != nil {
			t.Fatal(problems)
		}
	}
	if names := load().Lock.Names(); len(names) != 2 {
		t.Errorf("locked: %v", names)
	}
}
