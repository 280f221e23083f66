package build

import (
	"cmp"

	"github.com/spf13/pflag"

	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/diag"
)

// PressOptions are the flags of the press target.
type PressOptions struct {
	Vendor string
}

func pressTarget() *Target {
	return &Target{
		Name: "press", Summary: "press/: files for a print shop, with a job ticket",
		Default: true, Needs: project.Everything, Apart: true, Plan: planPress,
		Flags: func(flags *pflag.FlagSet, o *Options) {
			flags.StringVar(&o.Press.Vendor, "vendor", "", "make the press files for the print shop `NAME`")
			Complete(flags, "vendor", CompleteTopic, "vendors")
		},
		Variant: func(l *Layout, o Options) string { return cmp.Or(o.Press.Vendor, l.Settings.Press.Vendor) },
	}
}

func planPress(*Layout, Options) ([]File, diag.List) { return nil, nil }
