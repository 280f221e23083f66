package cli

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"zinedeck/cmd/zinedeck/internal/adopt"
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/cmd/zinedeck/internal/starter"
	"zinedeck/layout/diag"
)

func (s *session) initCommand() *cobra.Command {
	template := starter.Templates()[0]
	var from string
	var names, summaries []string
	for _, t := range starter.Templates() {
		names = append(names, t.Name)
		summaries = append(summaries, fmt.Sprintf("\n  %-6s %s", t.Name, t.Summary))
	}
	command := &cobra.Command{
		Use:   "init [DIR]",
		Short: "Start a new project",
		Long: `Copy a small, complete game into DIR, or into this folder, to change into your
own. It builds as it is. No file that is already there is ever replaced.

With --from, start from your own document (Markdown or plain text), which becomes
a zine, or your own spreadsheet (.csv, .tsv or .xlsx), which becomes a deck.

The templates:` + strings.Join(summaries, ""),
		Example: `  zinedeck init my-game
  zinedeck init my-deck --template deck
  zinedeck init my-game --from rules.md
  zinedeck build -C my-game`,
		Args: cobra.MaximumNArgs(1),
		ValidArgsFunction: func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
			return nil, cobra.ShellCompDirectiveFilterDirs
		},
		RunE: func(command *cobra.Command, args []string) error {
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
			flags := command.Flags()
			switch {
			case s.edition != "":
				return s.misused(command, "an edition is a folder in editions/, with a zine.toml of what differs", "init starts a whole project, and takes no --edition")
			case flags.Changed("from") && flags.Changed("template"):
				return s.misused(command, "", "a project starts from a template or from your own file, and not from both")
			case flags.Changed("from"):
				return startFromFile(s.reporter, from, dir, len(args) == 1)
			}
			return startFromTemplate(s.reporter, template, dir, len(args) == 1)
		},
	}
	command.Flags().Func("template", "start from the game called `NAME`: "+diag.Join(names, "or"), func(name string) error {
		i := slices.Index(names, strings.ToLower(name))
		if i < 0 {
			return fmt.Errorf("the templates are %s", diag.Join(names, "and"))
		}
		template = starter.Templates()[i]
		return nil
	})
	command.Flags().StringVar(&from, "from", "", "start from your own document or spreadsheet, `FILE`, which is left as it is")
	_ = command.RegisterFlagCompletionFunc("template", cobra.FixedCompletions(names, cobra.ShellCompDirectiveNoFileComp)) // The flag exists.
	return command
}

func startFromTemplate(r *reporter, template starter.Template, dir string, isDirNamed bool) error {
	names, problems := template.Copy(dir, isDirNamed)
	if problems != nil {
		return r.fail(problems...)
	}
	r.folder = &project.Folder{Location: project.Location{Dir: dir, Home: dir}}
	printStarted(r, dir, names)
	return nil
}

// startFromFile tells at once of what the first build would. The project is there all the same.
func startFromFile(r *reporter, file, dir string, isDirNamed bool) error {
	file, err := filepath.Abs(file)
	if err != nil {
		return err
	}
	result, problems := adopt.Start(file, dir, isDirNamed)
	if problems != nil {
		return r.fail(problems...)
	}
	r.folder, _ = project.Open(project.At(dir)) // It is only quoted from.
	r.report(result.Problems...)
	for _, remark := range result.Remarks {
		r.printf("%s\n", remark)
	}
	printStarted(r, dir, result.Names)
	if result.Problems.HasErrors() {
		r.notef("It will not build until the errors above are mended.\n")
		return errFailed
	}
	return nil
}

func printStarted(r *reporter, dir string, names []string) {
	r.printf("Started a project in %s:\n", bold.of(project.Shown(dir)))
	for _, name := range slices.Sorted(slices.Values(names)) {
		r.wrote(filepath.Join(dir, name))
		r.printf("  %s\n", name)
	}
	r.printf("\nNext:\n")
	if shown := project.Shown(dir); strings.ContainsAny(shown, " '&()") {
		r.printf("  cd \"%s\"\n", shown)
	} else if shown != "." {
		r.printf("  cd %s\n", shown)
	}
	r.table("  ", [][]styled{
		{plain.of("zinedeck build"), faint.of("make the PDFs, in out/")},
		{plain.of("zinedeck preview --open"), faint.of("see the pages change as you write")},
		{plain.of("zinedeck help first-zine"), faint.of("make the game your own")},
	})
}
