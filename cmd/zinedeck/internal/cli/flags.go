package cli

import (
	"encoding"
	"slices"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"zinedeck/cmd/zinedeck/internal/build"
	"zinedeck/layout/diag"
	"zinedeck/layout/impose"
)

// ownFlags declares, by target, the flags that no other target reads.
var ownFlags = map[string]func(*pflag.FlagSet, *build.Options){"press": pressFlags, "images": imageFlags}

// targetFlags declares the flags that decide what the targets make, and so what they check.
func targetFlags(command *cobra.Command, o *build.Options) {
	homeFlags(command.Flags(), o)
	for _, declare := range ownFlags {
		declare(command.Flags(), o)
	}
}

// homeFlags declares the flags of every target that prints at home.
func homeFlags(flags *pflag.FlagSet, o *build.Options) {
	choice := func(name, usage string, into encoding.TextUnmarshaler, words ...string) {
		flags.Func(name, usage+": "+diag.Join(words, "or"), func(text string) error { return into.UnmarshalText([]byte(text)) })
		complete(flags, name, fromWords, words...)
	}
	flags.BoolVar(&o.LowInk, "low-ink", false, "leave out large areas of colour")
	choice("paper", "the `SIZE` of paper in your printer", &o.Home.Paper, "letter", "a4")
	choice("duplex", "print two-sided, flipping on this `EDGE`", &o.Home.Duplex, string(impose.LongEdge), string(impose.ShortEdge))
	choice("sides", "`HOW` to print the backs of cards", &o.Home.Sides, string(impose.FrontsOnly), string(impose.Duplex), string(impose.GutterFold))
	flags.BoolVar(&o.Home.Split, "split", false, "also write fronts and backs as separate files, to turn the paper by hand")
}

func pressFlags(flags *pflag.FlagSet, o *build.Options) {
	flags.StringVar(&o.Press.Vendor, "vendor", "", "make the press files for the print shop `NAME`")
	complete(flags, "vendor", fromTopic, "vendors")
}

func imageFlags(flags *pflag.FlagSet, o *build.Options) {
	flags.StringSliceVar(&o.Images.Presets, "preset", nil, "images: make only the preset of this `NAME` (see \"zinedeck list images\")")
	o.Images.PPI = flags.Int("ppi", build.DefaultPPI, "images: draw pages and cards at `N` pixels per inch")
	flags.StringVar(&o.Images.DeckURL, "deck-url", "", "images: the `ADDRESS` or folder where Tabletop Simulator will find the sheets")
	complete(flags, "preset", fromTopic, "images")
}

// noteIdleFlags points out a flag whose target is not being built.
func noteIdleFlags(r *reporter, command *cobra.Command, chosen []*build.Target) {
	for _, target := range build.Targets() {
		declare := ownFlags[target.Name]
		if declare == nil || slices.ContainsFunc(chosen, func(t *build.Target) bool { return t.Name == target.Name }) {
			continue
		}
		var own pflag.FlagSet
		declare(&own, &build.Options{})
		own.VisitAll(func(flag *pflag.Flag) {
			if command.Flags().Changed(flag.Name) {
				r.notef("--%s does nothing here: it is for \"%s %s\".\n", flag.Name, command.CommandPath(), target.Name)
			}
		})
	}
}
