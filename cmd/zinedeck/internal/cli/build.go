package cli

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"zinedeck/cmd/zinedeck/internal/build"
	"zinedeck/cmd/zinedeck/internal/output"
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/diag"
)

// buildData is what build and check add to --json.
type buildData struct {
	// Pages is the zine's bound pages, or 0 if it was not laid out.
	Pages   int      `json:"pages"`
	Drafts  []string `json:"drafts"`
	Unused  []string `json:"unused"`
	Cleared []string `json:"cleared"`
	Stopped []string `json:"stopped"`
}

func (s *session) buildCommand() *cobra.Command {
	var options build.Options
	var out string
	var watch bool
	command := &cobra.Command{
		Use:   "build [TARGET]...",
		Short: "Write the zine, booklet, cards and press files to out/",
		Long: `Check the project and write its files to out/. If there is an error, the files
from the last build stay as they were.

` + targetList(),
		Example: `  zinedeck build                       everything for a playtest and for a shop
  zinedeck build zine                  only the zine, which is quickest
  zinedeck build --draft               see the pages in spite of errors
  zinedeck build booklet cards --paper a4 --low-ink
  zinedeck build press --vendor mixam`,
		ValidArgsFunction: s.completeTopic("targets"),
		RunE: func(command *cobra.Command, args []string) error {
			targets, err := chooseTargets(s.reporter, command, args, options.Draft)
			if err != nil {
				return err
			}
			once := func(ctx context.Context, cache *project.Cache) error {
				return s.build(ctx, targets, options, out, cache)
			}
			if watch {
				return s.watch(command.Context(), once)
			}
			return once(command.Context(), nil)
		},
	}
	flags := command.Flags()
	flags.StringVarP(&out, "out", "o", "", "write to `DIR`, not to the project's out/")
	_ = command.MarkFlagDirname("out")
	flags.BoolVar(&options.Draft, "draft", false, "write to out/draft/ in spite of errors, marking them on the pages")
	flags.BoolVar(&watch, "watch", false, "build again each time a file is saved")
	targetFlags(command, &options)
	return command
}

func targetList() string {
	text := "Targets (without one, those marked *):"
	for _, target := range build.Targets() {
		mark := " "
		if target.Default {
			mark = "*"
		}
		text += fmt.Sprintf("\n  %s %-11s %s", mark, target.Name, target.Summary)
	}
	return text
}

func findTarget(name string) (*build.Target, bool) {
	for _, target := range build.Targets() {
		if target.Name == name {
			return target, true
		}
	}
	return nil, false
}

// chooseTargets returns the named targets in their usual order, each once, or else the default ones.
func chooseTargets(r *reporter, command *cobra.Command, names []string, draft bool) ([]*build.Target, error) {
	var known []string
	var chosen []*build.Target
	for _, target := range build.Targets() {
		known = append(known, target.Name)
		isDefault := target.Default && (!draft || !target.Apart)
		if slices.Contains(names, target.Name) || len(names) == 0 && isDefault {
			chosen = append(chosen, target)
		}
	}
	for _, name := range names {
		if !slices.Contains(known, name) {
			hint := diag.DidYouMean(name, known)
			if strings.ContainsAny(name, `/\.`) {
				hint = "to choose a project, name its folder with -C"
			} else if hint == "" {
				hint = "the targets are " + diag.Join(known, "and")
			}
			return nil, r.misused(command, hint, "there is no target %q", name)
		}
	}
	noteIdleFlags(r, command, chosen)
	return chosen, nil
}

// build builds once and tells what came of it.
func (s *session) build(ctx context.Context, targets []*build.Target, options build.Options, out string, cache *project.Cache) error {
	options.Strict, options.Progress = s.strict, s.progressLine()
	l, err := s.layBy(ctx, func(at project.Location) *build.Layout {
		// Under --strict the audit may stop the build, and a cache keeps only what is done along with the layout.
		if s.strict || cache != nil {
			return build.Lay(at, build.Needs(targets), cache)
		}
		return build.LayUnaudited(at, build.Needs(targets))
	})
	if err != nil {
		return err
	}
	result, err := output.Run(ctx, l, targets, options, out)
	s.report(result.Problems...)
	if err != nil {
		return err
	}
	setBuildData(s.reporter, l, result)
	s.printOutputs(result)
	if len(result.Outputs) > 0 {
		printTables(s.console, l)
	}
	unwritten := len(result.Stopped) > 0 || slices.ContainsFunc(result.Problems, isSystemFault)
	switch {
	case !unwritten && (options.Draft || !l.Stops(result.Problems, options)):
		if len(result.Outputs)+len(result.Cleared) == 0 {
			s.printf("There is nothing to write: the project has no %s.\n", missingPart(l))
		} else if result.Problems.HasErrors() {
			s.notef("%s. These are drafts: a build without --draft will fail.\n", s.tally(result.Problems))
		}
		return nil
	case len(result.Outputs) > 0 && len(result.Stopped) > 0:
		s.notef("%s. Files were left unwritten for %s; the others are up to date.\n", s.tally(result.Problems), diag.Join(result.Stopped, "and"))
	case len(result.Outputs) > 0:
		s.notef("%s.\n", s.tally(result.Problems))
	case l.Problems.HasErrors() && l.Book != nil && !options.Draft:
		s.notef("%s. No file was changed; to see the pages anyway, add --draft.\n", s.tally(result.Problems))
	default:
		s.notef("%s. No file was changed.\n", s.tally(result.Problems))
	}
	return errFailed
}

// missingPart names what a target that made no file would have needed.
func missingPart(l *build.Layout) string {
	if l.IsCardsAlone() {
		return "chapters"
	}
	return "card sets"
}

// isSystemFault is true of what --draft cannot excuse.
func isSystemFault(d diag.Diagnostic) bool {
	return d.Code == project.CodeUnwritable || d.Code == project.CodeUnreadable || d.Code == diag.NewerFormat
}

func setBuildData(r *reporter, l *build.Layout, result output.Result) {
	// An empty list must print as [], not as null.
	data := buildData{
		Drafts:  append([]string{}, l.Drafts()...),
		Unused:  append([]string{}, l.Unused()...),
		Cleared: r.clearedPaths(result),
		Stopped: append([]string{}, result.Stopped...),
	}
	if l.Book != nil {
		data.Pages = l.Book.Bound
	}
	r.setData(data)
}

// printTables sums up the draft tables in one line, and those that nothing uses in another.
func printTables(c *console, l *build.Layout) {
	if unused := l.Unused(); len(unused) > 0 {
		c.printf("No chapter or card uses %s: to print a table, write ![[%s]] in a chapter.\n", diag.Join(unused, "or"), unused[0])
	}
	if drafts := l.Drafts(); len(drafts) > 0 {
		c.printf("%s, tagged for playtest until locked: %s.\n", diag.Count(len(drafts), "draft table"), strings.Join(drafts, ", "))
	}
}
