package cli

import (
	"context"

	"github.com/spf13/cobra"

	"zinedeck/cmd/zinedeck/internal/output"
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/diag"
	"zinedeck/layout/reprint"
)

// printedData is what printed adds to --json: how many of each it recorded.
type printedData struct {
	Pages  int `json:"pages"`
	Cards  int `json:"cards"`
	Tables int `json:"tables"`
}

func (s *session) printedCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "printed",
		Short: "Record this state as the one on paper",
		Long: `Record the project as it now stands in ` + reprint.FileName + `, beside zine.toml. Run this once you
have printed. From then on, "zinedeck diff" tells what has changed.`,
		Example: `  zinedeck build       then print what is in out/
  zinedeck printed`,
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              func(command *cobra.Command, _ []string) error { return s.printed(command.Context()) },
	}
}

func (s *session) printed(ctx context.Context) error {
	l, err := s.lay(ctx, project.Everything)
	if err != nil {
		return err
	}
	if err := s.verdict(output.PrintingProblems(l)); err != nil {
		return err
	}
	// The sync record takes over the old wording that the printed record gives up. It is saved first, so that a failure loses none.
	if problems := s.updateRecord(l.KeepingLeftovers()); problems != nil {
		return s.fail(problems...)
	}
	record, problems := output.MarkPrinted(l)
	if problems != nil {
		return s.fail(problems...)
	}
	data := printedData{Pages: len(record.Pages), Tables: len(l.Tables)}
	for _, set := range l.Sets {
		data.Cards += len(set.Cards)
	}
	s.setData(data)
	s.wrote(l.Path(reprint.FileName))
	s.printf("Recorded %s, %s and %s in %s.\nAfter your next changes, \"%s\" tells what to reprint.\n",
		diag.Count(data.Pages, "page"), diag.Count(data.Cards, "card"), diag.Count(data.Tables, "table"), s.shown(l.Path(reprint.FileName)), s.command("diff"))
	return nil
}
