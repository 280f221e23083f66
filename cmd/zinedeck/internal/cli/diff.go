package cli

import (
	"errors"

	"github.com/spf13/cobra"
)

func (s *session) diffCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "diff",
		Short: "Tell what to reprint since then",
		RunE:  func(*cobra.Command, []string) error { return errors.ErrUnsupported },
	}
}
