// Package theme holds the look of a zine: a built-in theme file with the project's changes over it.
package theme

import (
	"slices"
	"strings"

	"zinedeck/layout/geom"
	"zinedeck/layout/tomlfile"
)

// Settings is what a theme file sets and zine.toml may change. What is nil or absent is left as it was.
type Settings struct {
	Theme    string                     `toml:"theme"`
	Colors   map[string]string          `toml:"colors"`
	Fonts    map[string]string          `toml:"fonts"`
	Labels   map[string]string          `toml:"labels"`
	Margins  marginSettings             `toml:"margins"`
	Text     textSettings               `toml:"text"`
	Decor    decorSettings              `toml:"decor"`
	Styles   map[string]StyleSettings   `toml:"styles"`
	Callouts map[string]calloutSettings `toml:"callouts"`
	Headings map[string]headingSettings `toml:"headings"`
	Pages    pageSettings               `toml:"pages"`
	// Revised takes in what each built-in theme has under [revised]: changes that would move a format 1 project's pages.
	Revised bool `toml:"-"`
	// LabelLanguage is the language of the words that zinedeck adds, and CalloutLanguage that of callouts' titles. "" is English.
	LabelLanguage   string `toml:"-"`
	CalloutLanguage string `toml:"-"`
	// LargeType has text of 14 pt or more taken for large print: see Theme.IsLarge.
	LargeType bool `toml:"-"`
	// Panels takes in what each built-in theme has under [panels], which suits it to a tri-fold.
	Panels bool `toml:"-"`
}

type marginSettings struct {
	Top    *geom.Length `toml:"top"`
	Bottom *geom.Length `toml:"bottom"`
	Inner  *geom.Length `toml:"inner"`
	Outer  *geom.Length `toml:"outer"`
}

type textSettings struct {
	Size          *geom.Length `toml:"size"`
	Leading       *float64     `toml:"leading"`
	Align         *Align       `toml:"align"`
	Hyphenate     *bool        `toml:"hyphenate"`
	Fold          *bool        `toml:"fold"`
	Compact       *bool        `toml:"compact"`
	BlockSpace    *float64     `toml:"block-space"`
	Columns       *int         `toml:"columns"`
	ColumnGap     *geom.Length `toml:"column-gap"`
	ContentsDepth *int         `toml:"contents-depth"`
}

type decorSettings struct {
	Checks      *bool        `toml:"checks"`
	Tilt        *bool        `toml:"tilt"`
	Badges      *bool        `toml:"badges"`
	Bands       *bool        `toml:"bands"`
	Dice        *bool        `toml:"dice"`
	Corners     *geom.Length `toml:"corners"`
	Stripes     *bool        `toml:"stripes"`
	CellPadding *float64     `toml:"cell-padding"`
	DropCapital *int         `toml:"drop-capital"`
}

type calloutSettings struct {
	Like    *string `toml:"like"`
	Shape   *Shape  `toml:"shape"`
	Fill    *string `toml:"fill"`
	Line    *string `toml:"line"`
	Heading *string `toml:"heading"`
	Body    *string `toml:"body"`
}

// choose finds a word among the names of an enumeration's values.
func choose[T ~uint8](into *T, text []byte, names ...string) error {
	var word string
	if err := tomlfile.Choose(&word, text, names...); err != nil {
		return err
	}
	*into = T(slices.Index(names, word))
	return nil
}

// Align is how lines sit in their measure.
type Align uint8

// The alignments.
const (
	Left Align = iota
	Center
	Right
	Justify
)

// UnmarshalText reads an alignment by name.
func (a *Align) UnmarshalText(text []byte) error {
	synonyms := strings.NewReplacer("ragged", "left", "centre", "center", "justified", "justify")
	return choose(a, []byte(synonyms.Replace(string(text))), "left", "center", "right", "justify")
}

// Caps is the use of capitals.
type Caps uint8

// The uses of capitals.
const (
	AsWritten Caps = iota
	UpperCaps
	SmallCaps
)

// UnmarshalText reads "none", "upper" or "small".
func (c *Caps) UnmarshalText(text []byte) error { return choose(c, text, "none", "upper", "small") }

// Shape is how a callout is drawn.
type Shape uint8

// The shapes of a callout.
const (
	// Bar is a tinted block with a rule down its left side.
	Bar Shape = iota
	// Box is an outline.
	Box
	// Slip is torn off a pad.
	Slip
	// Ruled is an index card.
	Ruled
	// Board has a thick frame.
	Board
	// Canvas is a dashed frame to draw in, which takes its page's spare height.
	Canvas
	// Stats is a close-set panel between two rules, for a creature's numbers.
	Stats
	// Bare is words alone on the page's own ground, as a pull quote may be.
	Bare
)

// UnmarshalText reads a shape by name.
func (s *Shape) UnmarshalText(text []byte) error {
	return choose(s, text, "bar", "box", "slip", "ruled", "board", "canvas", "stats", "none")
}
