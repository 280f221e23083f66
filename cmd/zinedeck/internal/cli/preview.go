package cli

import (
	"github.com/spf13/cobra"

	"zinedeck/cmd/zinedeck/internal/preview"
)

// previewPort stays the same from run to run, so that an open tab finds the preview again.
const previewPort = 8552

func (s *session) previewCommand() *cobra.Command {
	var options serveFlags
	command := &cobra.Command{
		Use:   "preview",
		Short: "Show live pages in a browser",
		Long: `Show the pages, cards, sheets and page budget in a browser, and update them each
time a file is saved. Only this computer can see them, and no file of yours is written.`,
		Example: `  zinedeck preview --open
  zinedeck preview --port 9000`,
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			at, err := s.locate()
			if err != nil {
				return err
			}
			live := preview.New(at, internalError)
			return serve(command.Context(), s.reporter, command, options, site{
				at: at, live: live, handler: live, address: func(server string) string { return server },
				greeting: "The preview is at %s\nIt follows each save. Press Ctrl-C to stop.\n\n",
			})
		},
	}
	options.declare(command.Flags(), previewPort)
	return command
}
