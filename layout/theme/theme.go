package theme

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"zinedeck/layout/diag"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/labels"
	"zinedeck/layout/names"
)

// Theme is a look with every name resolved, for one trim size.
type Theme struct {
	Margins Margins
	Colors  Colors
	Styles  Styles
	Decor   Decor
	// Catalogue has every word that zinedeck adds, and Labels the usual ones of a page.
	Catalogue *labels.Catalogue
	Labels    Labels
	// Headings are for levels 1, 2, 3 and below.
	Headings [4]Heading
	Pages    Pages
	// ContentsDepth is the deepest level of heading in the table of contents.
	ContentsDepth int
	// Columns is how many columns text flows in. ColumnGap lies between them, and is 0 to suit the type.
	Columns   int
	ColumnGap geom.Length
	// BlockSpace parts a table, box or picture from the text around it, in lines.
	BlockSpace float64
	// Fold lets narrow tables, lists and entries be set side by side unasked.
	Fold bool

	palette         map[string]frame.Color
	roles           map[string]string
	families        []string
	callouts        map[string]Callout
	honorsLargeType bool
	// ownStyles is nil if the project has none.
	ownStyles map[string]*OwnStyle
}

// MostColumns is as many columns as text can flow in.
const MostColumns = 6

// Margins lie between the trim and the text. The running foot stands in the bottom one.
type Margins struct{ Top, Bottom, Inner, Outer geom.Length }

// Colors are the roles that every theme fills.
type Colors struct {
	Text, Accent, Secondary, Deep, Tint, Wash, Highlight, Red, Black, Paper frame.Color
}

// Style is how a run of text looks.
type Style struct {
	Family string
	Weight int
	Italic bool
	// Leading is the distance from one baseline to the next.
	Size, Leading geom.Length
	Color         frame.Color
	Caps          Caps
	// Tracking is added after every letter, in ems.
	Tracking  float64
	Align     Align
	Hyphenate bool
	// PlainSuits leaves suits and links in the colour of the text.
	PlainSuits bool
	// Hang lets quotation marks, and stops in justified text, stand in the margin.
	Hang bool
	// Balance evens out the lengths of the lines, and Compact uses as few as it can.
	Balance, Compact bool
}

// Resized returns the style at another size, with its leading in proportion.
func (s Style) Resized(size geom.Length) Style {
	s.Size, s.Leading = size, s.Leading.Scale(size.In(s.Size))
	return s
}

// Styles are the styles that layout calls for by name.
type Styles struct {
	Body, Title, Heading, Subheading, Minor, Kicker, Quote, Caption, Note, Code Style
	Table, TableHead, Contents, Foot, Label, Hand, HandHeading                  Style
	CoverTitle, CoverText, CoverLine                                            Style
}

// byName gives each style its name in a settings file. The body is set by [text].
func (s *Styles) byName() map[string]*Style {
	return map[string]*Style{
		"body": &s.Body, "title": &s.Title, "heading": &s.Heading, "subheading": &s.Subheading,
		"minor": &s.Minor, "kicker": &s.Kicker, "quote": &s.Quote, "caption": &s.Caption,
		"note": &s.Note, "code": &s.Code, "table": &s.Table, "table-head": &s.TableHead,
		"contents": &s.Contents, "foot": &s.Foot, "label": &s.Label,
		"hand": &s.Hand, "hand-heading": &s.HandHeading,
		"cover-title": &s.CoverTitle, "cover-text": &s.CoverText, "cover-line": &s.CoverLine,
	}
}

// Decor switches the ornaments.
type Decor struct {
	// Checks draws chequered strips in the running foot, in rules and on covers.
	Checks bool
	// Tilt sets cover titles and slips at an angle.
	Tilt bool
	// PlainRolls prints the keys of a table of dice as bare numbers, with no die around each.
	PlainRolls bool
	// Badges puts the numbers of a list in discs.
	Badges bool
	// Bands gives prompt tables a solid head and striped rows.
	Bands bool
	// Corners is the radius of tables and boxes.
	Corners geom.Length
	// Stripes tints every other row of an ordinary table, which is otherwise ruled.
	Stripes bool
	// CellPadding lies above and below the text of a table's row, in ems.
	CellPadding float64
	// DropCapital is the height in lines of the letter that opens a chapter; 0 for none.
	DropCapital int
}

// Labels are the words that layout adds to the designer's.
type Labels struct{ Page, By, Playtest, Sketch, Red, Black, Placeholder, Layer, Notes string }

// Callout is how one kind of callout looks.
type Callout struct {
	Shape         Shape
	Fill, Line    frame.Color
	Heading, Body Style
	// Untitled gives a callout that has no title no heading either.
	Untitled bool
	// HasTitleColor says that the designer has chosen the title's colour, which in a bar is otherwise that of the line.
	HasTitleColor bool
}

// CalloutTitle heads a callout that has no title. As in Obsidian it is the name of its kind, unless the catalogue has a word for that.
func (t *Theme) CalloutTitle(kind string) labels.Label {
	if title, isKnown := t.Catalogue.Callout(kind); isKnown {
		return title
	}
	return labels.Label{Text: names.Capitalised(kind)}
}

// Callout returns the look of a kind. An unknown kind looks like a note, as in Obsidian.
func (t *Theme) Callout(kind string) (look Callout, known bool) {
	if look, known = t.callouts[kind]; !known {
		look = t.callouts["note"]
	}
	return look, known
}

// CalloutKinds lists the kinds of callout that have a look.
func (t *Theme) CalloutKinds() []string { return sortedKeys(t.callouts) }

// Palette returns every named colour.
func (t *Theme) Palette() []frame.Color {
	var colors []frame.Color
	for _, name := range sortedKeys(t.palette) {
		colors = append(colors, t.palette[name])
	}
	return colors
}

// Color returns the colour with this name, in the theme or else on the web, or the one that a value such as "#c8372d" spells out.
func (t *Theme) Color(nameOrValue string) (frame.Color, error) {
	text := strings.ToLower(strings.TrimSpace(nameOrValue))
	if color, found := t.palette[text]; found {
		return color, nil
	}
	if isColorValue(text) {
		return parseColor(text)
	}
	return webColor(text, sortedKeys(t.palette))
}

// Family returns the font family that fills a role, or the one with this name.
func (t *Theme) Family(roleOrFamily string) (string, error) {
	if family, found := t.roles[strings.ToLower(roleOrFamily)]; found {
		return family, nil
	}
	squeeze := strings.NewReplacer(" ", "", "-", "", "_", "")
	for _, family := range t.families {
		if strings.EqualFold(squeeze.Replace(family), squeeze.Replace(roleOrFamily)) {
			return family, nil
		}
	}
	return "", unknown("font", roleOrFamily, append(sortedKeys(t.roles), t.families...), "a font that you add to the fonts folder")
}

func unknown(kind, name string, known []string, otherwise ...string) error {
	advice := diag.DidYouMean(name, known)
	if advice == "" {
		advice = "use " + diag.Join(append(slices.Clip(known), otherwise...), "or")
	}
	return fmt.Errorf("no %s is called %q: %s", kind, name, advice)
}

func sortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }
