package build

import (
	"github.com/spf13/pflag"

	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/diag"
	"zinedeck/layout/impose"
	"zinedeck/layout/paper"
)

// HomeOptions are the flags for a home printer. Zero values leave the project's settings alone.
type HomeOptions struct {
	Paper  paper.Size
	Duplex impose.Edge
}

// HomeFlags declares the flags of every target that prints at home.
func HomeFlags(flags *pflag.FlagSet, o *Options) {
	flags.Func("paper", "the `SIZE` of paper in your printer: letter or a4", func(text string) error { return o.Home.Paper.UnmarshalText([]byte(text)) })
	Complete(flags, "paper", CompleteWords, "letter", "a4")
	flags.Func("duplex", "the `EDGE` that your printer flips on: long or short", func(text string) error { return o.Home.Duplex.UnmarshalText([]byte(text)) })
	Complete(flags, "duplex", CompleteWords, "long", "short")
}

func bookletTarget() *Target {
	return &Target{
		Name: "booklet", Summary: "zine-booklet.pdf: sheets to fold and staple",
		Default: true, Needs: project.Zine, Flags: HomeFlags, Plan: planBooklet,
	}
}

func planBooklet(*Layout, Options) ([]File, diag.List) { return nil, nil }
