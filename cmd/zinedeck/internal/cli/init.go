package cli

import (
	"errors"

	"github.com/spf13/cobra"
)

func (s *session) initCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "init [DIR]",
		Short: "Start a new project",
		RunE:  func(*cobra.Command, []string) error { return errors.ErrUnsupported },
	}
}
