package cli

import (
	"errors"

	"github.com/spf13/cobra"
)

func (s *session) printedCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "printed",
		Short: "Record this state as the one on paper",
		RunE:  func(*cobra.Command, []string) error { return errors.ErrUnsupported },
	}
}
