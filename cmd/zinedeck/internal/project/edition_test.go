package project

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"
)

func TestAnEditionChangesOnlyItsOwnFolder(t *testing.T) {
	dir := t.TempDir()
	err := os.CopyFS(dir, fstest.MapFS{
		"zine.toml":             {Data: []byte(`title = "Ferry"`)},
		"chapters/a.md":         {Data: []byte("Fog")},
		"editions/de/zine.toml": {},
	})
	at, problems := At(dir).WithEdition("editions/DE/")
	if err != nil || problems != nil {
		t.Fatal(err, problems)
	}
	apply := func(c Change) (*Folder, error) {
		folder, _ := Open(at)
		_, err := folder.Apply([]Change{c})
		folder, _ = Open(at)
		return folder, err
	}
	translate := Change{Name: "chapters/a.md", Before: []byte("Fog"), After: []byte("Nebel")}
	folder, err := apply(translate)
	original, _ := os.ReadFile(filepath.Join(dir, "chapters/a.md"))
	own, _ := folder.Raw(translate.Name)
	if path := folder.Path(translate.Name); err != nil || string(original) != "Fog" || string(own) != "Nebel" || path != "editions/de/chapters/a.md" {
		t.Errorf("the game has %q, and %s has %q: %v", original, path, own, err)
	}
	folder, err = apply(translate.Reversed())
	if path := folder.Path(translate.Name); err != nil || path != translate.Name {
		t.Errorf("once the change is undone, the file is %s: %v", path, err)
	}
	for _, refused := range []Change{
		{Name: "zine.toml", Before: []byte(`title = "Ferry"`), After: []byte(`title = "Fähre"`)},
		{Name: "chapters/a.md", Before: []byte("Fog")},
	} {
		if _, err := apply(refused); !errors.Is(err, errNotTheEditions) {
			t.Errorf("%s: got %v", refused.Name, err)
		}
	}
}
