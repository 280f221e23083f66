package cli

import (
	"context"
	"hash/crc32"
	"path/filepath"

	"github.com/spf13/cobra"

	"zinedeck/cmd/zinedeck/internal/build"
	"zinedeck/cmd/zinedeck/internal/editor"
	"zinedeck/cmd/zinedeck/internal/preview"
	"zinedeck/cmd/zinedeck/internal/project"
)

// A browser keeps unsaved words by port, so each project has its own among these, the same at each start.
const firstEditPort, editPorts = 8600, 200

func (s *session) editCommand() *cobra.Command {
	var options serveFlags
	command := &cobra.Command{
		Use:   "edit",
		Short: "Change the words on the page, in a browser",
		Long: `Show the pages and cards in a browser, where you can change their words, add
chapters and pictures, and download the files to print. Where there is no project,
it offers to start one. Without --port, each project has a port of its own.`,
		Example: `  zinedeck edit --open`,
		Args:    cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			at, err := s.locateOrBegin()
			if err != nil {
				return err
			}
			if !command.Flags().Changed("port") {
				options.port = firstEditPort + uint16(crc32.ChecksumIEEE([]byte(at.Dir+at.Edition))%editPorts)
			}
			ctx, quit := context.WithCancel(command.Context())
			defer quit()
			live := preview.New(at, internalError)
			page := editor.New(at, live, quit)
			return serve(ctx, s.reporter, command, options, site{
				at: at, live: live, handler: page, address: page.Address,
				greeting: "The editor is at %s\nLeave this window open while you work. To stop, close it or press Ctrl-C.\n\n",
			})
		},
	}
	options.declare(command.Flags(), 0)
	return command
}

// locateOrBegin finds the project, or else the place for a new one. Its error has been reported.
func (s *session) locateOrBegin() (project.Location, error) {
	at, problems := s.find()
	if problems == nil {
		return at, nil
	}
	dir, err := filepath.Abs(s.dir)
	if err != nil || problems[0].Code == build.CodeUsage || s.edition != "" {
		return at, s.fail(problems...)
	}
	return project.NewIn(dir), nil
}
