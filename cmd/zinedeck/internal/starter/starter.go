// Package starter begins a project from one of the small games that ship in the program.
package starter

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"zinedeck/assets"
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/diag"
)

// codeExists is a project begun where there is one already, or a file that it would replace.
const codeExists diag.Code = "already-exists"

// Template is a small, complete game.
type Template struct {
	Name string `json:"name"`
	// Title and Summary tell a designer what kind of game it is.
	Title   string `json:"title"`
	Summary string `json:"summary"`

	files fs.FS
}

// Templates lists the templates, the default first.
func Templates() []Template {
	return []Template{
		{"cards", "Playing cards", "a zine whose tables are read with playing cards, and a deck to go with it", assets.StarterNamed("cards")},
		{"dice", "Dice tables", "a zine of tables that are rolled on with dice, and a sheet for each player", assets.StarterNamed("dice")},
		{"deck", "A deck of its own", "a deck of illustrated cards made from a spreadsheet, and its rules", assets.StarterNamed("deck")},
		{"pamphlet", "A pamphlet", "an adventure on one sheet, folded in three", assets.StarterNamed("pamphlet")},
		{"empty", "An empty game", "a cover and one page to write on, with nothing to take out", assets.StarterNamed("empty")},
	}
}

// Of makes a template of some files, which include zine.toml.
func Of(files fs.FS) Template { return Template{files: files} }

// Copy writes the template into an absolute dir, and returns the names of its files. It replaces no file.
// isDirNamed says that the designer chose the folder, which may then stand inside another project.
func (t Template) Copy(dir string, isDirNamed bool) ([]string, diag.List) {
	names := t.names()
	if problems := obstacles(dir, isDirNamed, names); problems != nil {
		return nil, problems
	}
	if err := t.write(dir, names); err != nil {
		return nil, diag.List{project.Unwritable(project.Shown(dir), err)}
	}
	return names, nil
}

// names lists the files with zine.toml last, so that the folder is no project until it is whole.
func (t Template) names() []string {
	var names []string
	_ = fs.WalkDir(t.files, ".", func(name string, entry fs.DirEntry, err error) error { // Copying finds a file that cannot be read.
		if err != nil || !entry.IsDir() && name != "zine.toml" {
			names = append(names, name)
		}
		return nil
	})
	return append(names, "zine.toml")
}

// obstacles finds what a new project would disturb. One project may stand inside another only if asked for by name.
func obstacles(dir string, isDirNamed bool, names []string) diag.List {
	existing, found := project.In(dir)
	if !found && !isDirNamed {
		var missing diag.List
		existing, missing = project.Find(dir)
		found = missing == nil && strings.HasPrefix(dir, existing.Dir+string(filepath.Separator))
	}
	if found {
		return diag.List{diag.Errorf(codeExists, diag.Span{}, "there is already a project here: %s", project.Shown(filepath.Join(existing.Dir, "zine.toml"))).
			Hintf("nothing was changed; to start another, %s", newFolder)}
	}
	var inTheWay []string
	for _, name := range names {
		if _, err := os.Lstat(filepath.Join(dir, name)); err == nil {
			inTheWay = append(inTheWay, name)
		}
	}
	if inTheWay != nil {
		return diag.List{diag.Errorf(codeExists, diag.Span{}, "a new project would replace your %s", diag.Join(inTheWay, "and")).
			Hintf("nothing was changed; %s", newFolder).
			Hintf(`or, to build the files that you have, add a zine.toml with one line: title = "My Game"`)}
	}
	return nil
}

// write writes every file or, on failure, takes back those that it wrote.
func (t Template) write(dir string, names []string) error {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer root.Close() //nolint:errcheck // Each file is closed, and checked, first.
	for i, name := range names {
		if err := t.writeFile(root, name); err != nil {
			for _, written := range names[:i] {
				_ = root.Remove(written)
			}
			return err
		}
	}
	return nil
}

func (t Template) writeFile(root *os.Root, name string) error {
	data, err := fs.ReadFile(t.files, name)
	if err = errors.Join(err, root.MkdirAll(filepath.Dir(name), 0o777)); err != nil {
		return err
	}
	file, err := root.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	if err = errors.Join(err, file.Close()); err != nil {
		_ = root.Remove(name)
	}
	return err
}

var newFolder = diag.Command("name a new folder: zinedeck init my-game", "use an empty folder", diag.NoAction)
