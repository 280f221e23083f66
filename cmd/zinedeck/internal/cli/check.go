package cli

import (
	"cmp"

	"github.com/spf13/cobra"

	"zinedeck/cmd/zinedeck/internal/build"
	"zinedeck/cmd/zinedeck/internal/output"
	"zinedeck/layout/diag"
	"zinedeck/layout/parallel"
)

func (s *session) checkCommand() *cobra.Command {
	var options build.Options
	command := &cobra.Command{
		Use:   "check [TARGET]...",
		Short: "Make all of build's checks, and write nothing",
		Long: `Make every check that build makes with the same targets and flags: tables, locks,
the page budget, your own rules, and what a print shop would refuse. Nothing is written.`,
		Example: `  zinedeck check
  zinedeck check --strict              fail on warnings too, before going to print
  zinedeck check press --vendor lulu`,
		ValidArgsFunction: s.completeTopic("targets"),
		RunE: func(command *cobra.Command, args []string) error {
			targets, err := chooseTargets(s.reporter, command, args, false)
			if err != nil {
				return err
			}
			options.Strict, options.Progress = s.strict, s.progressLine()
			l, err := s.lay(command.Context(), build.Needs(targets))
			if err != nil {
				return err
			}
			plan, err := parallel.Until(command.Context(), func() build.Plan {
				plan := build.PlanAll(l, targets, options)
				options.Progress("Reading the pictures")
				plan.Problems.Add(l.VerifyPictures()...)
				return plan
			})
			if err != nil {
				return err
			}
			setBuildData(s.reporter, l, output.Result{Stopped: plan.Stopped})
			if err := s.verdict(plan.Problems); err != nil {
				return err
			}
			printChecked(s.reporter, l, plan.Problems)
			return nil
		},
	}
	targetFlags(command, &options)
	return command
}

func printChecked(r *reporter, l *build.Layout, warnings diag.List) {
	var checked []string
	if l.Book != nil {
		checked = append(checked, diag.Count(l.Book.Bound, "page"))
	}
	if len(l.Tables) > 0 {
		checked = append(checked, diag.Count(len(l.Tables), "table"))
	}
	if len(l.Sets) > 0 {
		checked = append(checked, diag.Count(len(l.Sets), "card set"))
	}
	found := green.of("no problems")
	if len(warnings) > 0 {
		found = yellow.of(r.tally(warnings))
	}
	r.printf("Checked %s: %s.\n", cmp.Or(diag.Join(checked, "and"), "the settings"), found)
	printTables(r.console, l)
}
