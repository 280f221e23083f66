package cli

import (
	"errors"

	"github.com/spf13/cobra"
)

func (s *session) dealCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "deal",
		Short: "Deal a sample session from the tables",
		RunE:  func(*cobra.Command, []string) error { return errors.ErrUnsupported },
	}
}
