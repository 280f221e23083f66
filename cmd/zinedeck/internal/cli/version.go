package cli

import (
	"cmp"
	"runtime"
	"runtime/debug"

	"github.com/spf13/cobra"
)

// versionData is what version adds to --json.
type versionData struct {
	Version string `json:"version"`
	System  string `json:"system"`
}

// release is set by the linker, from the Makefile.
var release string

// version falls back on what a plain "go install" stamps.
func version() string {
	if info, ok := debug.ReadBuildInfo(); release == "" && ok && info.Main.Version != "(devel)" {
		return cmp.Or(info.Main.Version, "dev")
	}
	return cmp.Or(release, "dev")
}

func (s *session) versionCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "version",
		Short:   "Print the version",
		Example: "  zinedeck version",
		Args:    cobra.NoArgs,
		RunE:    func(*cobra.Command, []string) error { return printVersion(s.reporter) },
	}
}

func printVersion(r *reporter) error {
	data := versionData{Version: version(), System: runtime.GOOS + "/" + runtime.GOARCH}
	r.setData(data)
	r.printf("zinedeck %s %s\n", data.Version, data.System)
	return nil
}
