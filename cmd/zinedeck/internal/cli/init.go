package cli

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"zinedeck/assets"
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/diag"
)

// codeExists is init run where there is a project already, or a file that it would replace.
const codeExists diag.Code = "already-exists"

func (s *session) initCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "init [DIR]",
		Short: "Start a new project",
		Long: `Copy a small, complete game into DIR, or into this folder, to change into your
own. It builds as it is. No file that is already there is ever replaced.`,
		Example: `  zinedeck init my-game
  zinedeck build -C my-game`,
		Args: cobra.MaximumNArgs(1),
		ValidArgsFunction: func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
			return nil, cobra.ShellCompDirectiveFilterDirs
		},
		RunE: func(_ *cobra.Command, args []string) error {
			dir := s.dir
			if len(args) == 1 && filepath.IsAbs(args[0]) {
				dir = args[0]
			} else if len(args) == 1 {
				dir = filepath.Join(dir, args[0])
			}
			dir, err := filepath.Abs(dir)
			if err != nil {
				return err
			}
			return s.start(dir, len(args) == 1)
		},
	}
}

func (s *session) start(dir string, named bool) error {
	names := starterFiles()
	if problems := obstacles(dir, named, names); problems != nil {
		return s.fail(problems...)
	}
	if err := copyStarter(dir, names); err != nil {
		return s.fail(project.Unwritable(project.Shown(dir), err))
	}
	s.folder = &project.Folder{Location: project.Location{Dir: dir, Home: dir}}
	s.printf("Started a project in %s:\n", bold.of(project.Shown(dir)))
	for _, name := range slices.Sorted(slices.Values(names)) {
		s.wrote(filepath.Join(dir, name))
		s.printf("  %s\n", name)
	}
	s.printf("\nNext:\n")
	if shown := project.Shown(dir); strings.ContainsAny(shown, " '&()") {
		s.printf("  cd \"%s\"\n", shown)
	} else if shown != "." {
		s.printf("  cd %s\n", shown)
	}
	s.table("  ", [][]styled{
		{plain.of("zinedeck build"), faint.of("make the PDFs, in out/")},
		{plain.of("zinedeck preview --open"), faint.of("see the pages change as you write")},
		{plain.of("zinedeck help first-zine"), faint.of("make the game your own")},
	})
	return nil
}

// starterFiles lists the starter with zine.toml last, so that the folder is no project until it is whole.
func starterFiles() []string {
	var names []string
	_ = fs.WalkDir(assets.Starter(), ".", func(name string, entry fs.DirEntry, _ error) error { // Embedded files cannot fail.
		if !entry.IsDir() && name != "zine.toml" {
			names = append(names, name)
		}
		return nil
	})
	return append(names, "zine.toml")
}

// obstacles finds what a new project would disturb. One project may stand inside another only if asked for by name.
func obstacles(dir string, named bool, names []string) diag.List {
	existing, found := project.In(dir)
	if !found && !named {
		var missing diag.List
		existing, missing = project.Find(dir)
		found = missing == nil && strings.HasPrefix(dir, existing.Dir+string(filepath.Separator))
	}
	if found {
		return diag.List{diag.Errorf(codeExists, diag.Span{}, "there is already a project here: %s", project.Shown(filepath.Join(existing.Dir, "zine.toml"))).
			Hintf("nothing was changed; to start another, name a new folder: zinedeck init my-game")}
	}
	var inTheWay []string
	for _, name := range names {
		if _, err := os.Lstat(filepath.Join(dir, name)); err == nil {
			inTheWay = append(inTheWay, name)
		}
	}
	if inTheWay != nil {
		return diag.List{diag.Errorf(codeExists, diag.Span{}, "a new project would replace your %s", diag.Join(inTheWay, "and")).
			Hintf("nothing was changed; name a new folder: zinedeck init my-game").
			Hintf(`or, to build the files that you have, add a zine.toml with one line: title = "My Game"`)}
	}
	return nil
}

// copyStarter writes every file or, on failure, takes back those that it wrote.
func copyStarter(dir string, names []string) error {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer root.Close() //nolint:errcheck // Each file is closed, and checked, first.
	for i, name := range names {
		if err := copyStarterFile(root, name); err != nil {
			for _, written := range names[:i] {
				_ = root.Remove(written)
			}
			return err
		}
	}
	return nil
}

func copyStarterFile(root *os.Root, name string) error {
	data, err := fs.ReadFile(assets.Starter(), name)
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
