package cli

import (
	"context"
	"slices"

	"github.com/spf13/cobra"

	"zinedeck/cmd/zinedeck/internal/build"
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
	l, err := s.lay(ctx, project.Everything, nil)
	if err != nil {
		return err
	}
	// A damaged record is what this command mends, but a newer zinedeck's is not ours to replace.
	_, faults := readRecord(l)
	faults = slices.DeleteFunc(faults, func(d diag.Diagnostic) bool { return d.Code != diag.NewerFormat })
	if err := s.verdict(slices.Concat(l.Problems, faults)); err != nil {
		return err
	}
	record := l.Record()
	text, problems := record.Bytes(l.Path(reprint.FileName))
	if problems == nil {
		problems = l.Save(reprint.FileName, text)
	}
	if problems != nil {
		return s.fail(problems...)
	}
	data := printedData{Pages: len(record.Pages), Tables: len(l.Tables)}
	for _, set := range l.Sets {
		data.Cards += len(set.Cards)
	}
	s.setData(data)
	s.wrote(l.Path(reprint.FileName))
	s.printf("Recorded %s, %s and %s in %s.\nAfter your next changes, \"zinedeck diff\" tells what to reprint.\n",
		diag.Count(data.Pages, "page"), diag.Count(data.Cards, "card"), diag.Count(data.Tables, "table"), s.shown(l.Path(reprint.FileName)))
	return nil
}

// readRecord returns nil, with the reason, if there is no record that can be used.
func readRecord(l *build.Layout) (*reprint.Record, diag.List) {
	if !l.Has(reprint.FileName) {
		return nil, diag.List{diag.Errorf(codeNotPrinted, diag.Span{}, "nothing is recorded as printed yet, so there is nothing to compare with").
			Hintf(`print the files in out/, then run "zinedeck printed"`)}
	}
	file, problems := l.Text(reprint.FileName)
	if file == nil {
		return nil, problems
	}
	record, faults := reprint.Parse(file)
	return record, append(problems, faults...)
}
