package cli

import (
	"context"
	"path"
	"slices"

	"github.com/spf13/cobra"

	"zinedeck/cmd/zinedeck/internal/build"
	"zinedeck/cmd/zinedeck/internal/output"
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/diag"
	"zinedeck/layout/reprint"
)

// diffData is what diff adds to --json.
type diffData struct {
	Changed bool `json:"changed"`
	// Since is the edition that was printed.
	Since string `json:"since"`
	reprint.Changes
	Cleared []string `json:"cleared"`
}

func (s *session) diffCommand() *cobra.Command {
	var options build.Options
	var out string
	command := &cobra.Command{
		Use:   "diff",
		Short: "Tell what to reprint since then",
		Long: `Tell which rows, cards and pages have changed since "zinedeck printed", and write
only those cards and booklet sheets to out/reprint/. Give the same printer flags
as you gave to build, so that the new pieces match the old.`,
		Example: `  zinedeck diff                  then print what is in out/reprint/
  zinedeck diff --paper a4 --low-ink
  zinedeck printed               once the reprints are on paper`,
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              func(command *cobra.Command, _ []string) error { return s.diff(command.Context(), options, out) },
	}
	flags := command.Flags()
	flags.StringVarP(&out, "out", "o", "", "write to `DIR`/reprint/, not to the project's out/reprint/")
	_ = command.MarkFlagDirname("out")
	homeFlags(flags, &options)
	return command
}

func (s *session) diff(ctx context.Context, options build.Options, out string) error {
	options.Strict, options.Progress = s.strict, s.progressLine()
	l, err := s.lay(ctx, project.Everything)
	if err != nil {
		return err
	}
	// After an error, a set or table that could not be read would pass for one that was removed.
	old, faults := l.Printed()
	if problems := slices.Concat(l.Problems, faults); l.Stops(problems, options) {
		return s.verdict(problems)
	}
	changes := reprint.Compare(old, l.Record())
	result, err := output.Run(ctx, l, []*build.Target{build.ReprintTarget(changes)}, options, out)
	if err != nil {
		return err
	}
	if err := s.verdict(slices.Concat(result.Problems, faults)); err != nil {
		return err
	}
	data := diffData{Changed: !changes.IsEmpty(), Since: old.Edition, Changes: changes, Cleared: s.clearedPaths(result)}
	s.setData(data)
	printChanges(s.console, changes, old.Edition)
	if len(changes.Pages) > 0 && !old.HasWords() {
		s.printf("An earlier zinedeck recorded that printing, and kept no terms or sentences. They will be told from your next \"zinedeck printed\" on.\n")
	}
	if len(result.Cleared) > 0 {
		s.printf("Cleared %s from the last diff.\n", diag.Count(len(result.Cleared), "file"))
	}
	result.Cleared = nil
	s.printOutputs(result)
	if slices.ContainsFunc(result.Outputs, func(file output.File) bool { return path.Ext(file.Path) == ".pdf" }) {
		s.printf("Once these are on paper, run \"%s\".\n", s.command("printed"))
	} else if data.Changed {
		s.printf("None of this needs new paper.\n")
	}
	return nil
}

func printChanges(c *console, changes reprint.Changes, edition string) {
	since := "the last printing"
	if edition != "" {
		since += " (" + edition + ")"
	}
	if changes.IsEmpty() {
		c.printf("Nothing has changed since %s. There is nothing to reprint.\n", since)
		return
	}
	c.printf("Since %s:\n\n", since)
	for _, topic := range changes.Tell() {
		c.printf("%s\n", bold.of(topic.Title))
		for _, line := range topic.Lines {
			c.printf("  %s\n", line)
		}
		c.printf("\n")
	}
}
