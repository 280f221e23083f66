package cli

import (
	"errors"

	"github.com/spf13/cobra"
)

func (s *session) previewCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "preview",
		Short: "Show live pages in a browser",
		RunE:  func(*cobra.Command, []string) error { return errors.ErrUnsupported },
	}
}
