package theme

import (
	"slices"
	"strings"

	"zinedeck/layout/frame"
)

// Heading is how the headings of one level stand among the text. Their type is a Style.
type Heading struct {
	// Above and Below are space, in lines of the text.
	Above, Below float64
	Rule         HeadingRule
	RuleColor    frame.Color
	// RunIn sets a short heading at the start of its paragraph's first line.
	RunIn bool
	// Banded puts Band behind the heading.
	Banded bool
	Band   frame.Color
}

// HeadingRule is where a heading's rule is drawn.
type HeadingRule uint8

// The places of a heading's rule.
const (
	NoRule HeadingRule = iota
	// RuleBeside runs from the heading's last word to the column's edge.
	RuleBeside
	RuleUnder
)

// UnmarshalText reads "none", "beside" or "under".
func (r *HeadingRule) UnmarshalText(text []byte) error {
	return choose(r, text, "none", "beside", "under")
}

type headingSettings struct {
	Above     *float64     `toml:"above"`
	Below     *float64     `toml:"below"`
	Rule      *HeadingRule `toml:"rule"`
	RuleColor *string      `toml:"rule-color"`
	RunIn     *bool        `toml:"run-in"`
	Band      *string      `toml:"band"`
}

func (l *loader) headings() {
	names := []string{"title", "heading", "subheading", "minor"}
	for _, layer := range l.layers {
		for _, name := range sortedKeys(layer.Headings) {
			key, change, level := "headings."+name, layer.Headings[name], slices.Index(names, name)
			if level < 0 {
				l.report(key, unknown("heading", name, names))
				continue
			}
			heading := &l.theme.Headings[level]
			setWithin(l, key+".above", &heading.Above, change.Above, 0, 8)
			setWithin(l, key+".below", &heading.Below, change.Below, 0, 8)
			set(&heading.Rule, change.Rule)
			set(&heading.RunIn, change.RunIn)
			l.recolor(key+".rule-color", &heading.RuleColor, change.RuleColor)
			if change.Band != nil {
				heading.Banded = !strings.EqualFold(*change.Band, "none")
				if heading.Banded {
					l.recolor(key+".band", &heading.Band, change.Band)
				}
			}
		}
	}
}
