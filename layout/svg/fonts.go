package svg

import (
	"cmp"
	"strings"
	"sync"

	"zinedeck/layout/font"
)

// bundledFonts serves drawings that are in no project.
var bundledFonts = sync.OnceValue(font.NewLibrary)

// typeface is the font for a list of families.
type typeface struct {
	family string
	// weight and italic are what a name such as "Lato-BoldItalic" adds; weight may be 0.
	weight int
	italic bool
	// isStandIn is set unless it is the very font that the artist saw.
	isStandIn bool
}

// styleIn reads the end of a name as Illustrator writes it: "MyriadPro-BoldIt".
func styleIn(name string) (family string, weight int, italic bool) {
	family, style, _ := strings.Cut(name, "-")
	style = strings.ToLower(style)
	switch {
	case strings.Contains(style, "semibold"), strings.Contains(style, "demi"):
		weight = 600
	case strings.Contains(style, "bold"), strings.Contains(style, "black"), strings.Contains(style, "heavy"):
		weight = 700
	}
	return family, weight, strings.Contains(style, "ital") || strings.HasSuffix(style, "it") || strings.Contains(style, "obli")
}

func unquoted(name string) string { return strings.Trim(name, "\"' \t\r\n") }

// fontChooser finds the font for some text, or one to stand in for it.
type fontChooser struct {
	report *reporter
	budget *budget
	sheet  *styleSheet
	// library is the project's, or nil. The first text that needs it adds the drawing's own fonts.
	library  *font.Library
	language string
	// typefaces has the choice for each list of families so far.
	typefaces map[string]typeface
}

// typefaceFor chooses the font for a list of families, and warns if it is not the first of them.
func (c *fontChooser) typefaceFor(n *node, families string) typeface {
	if chosen, known := c.typefaces[families]; known {
		return chosen
	}
	if c.typefaces == nil {
		c.typefaces = map[string]typeface{}
		c.loadFonts()
	}
	names := strings.Split(families, ",")
	for i := range names {
		names[i] = unquoted(names[i])
	}
	chosen := typeface{family: nearestFamily(names), isStandIn: true}
	_, chosen.weight, chosen.italic = styleIn(names[0])
	for i, name := range names {
		stem, _, _ := styleIn(name)
		if !c.library.Has(name) {
			name = stem
		}
		if c.library.Has(name) {
			chosen.family, chosen.isStandIn = name, i > 0
		}
		if c.library.Has(name) || isGeneric(names[i]) {
			break
		}
	}
	c.typefaces[families] = chosen
	if chosen.isStandIn && !isGeneric(names[0]) && names[0] != "" {
		c.report.replaced(n, names[0], chosen.family)
	}
	return chosen
}

// loadFonts adds the fonts that the style sheets carry, as Excalidraw's do. One that cannot be read is replaced like any other.
func (c *fontChooser) loadFonts() {
	if c.library == nil {
		c.library = bundledFonts()
	}
	for _, rule := range c.sheet.fontFaces {
		family := unquoted(lastValue(rule, "font-family"))
		_, address, _ := strings.Cut(lastValue(rule, "src"), "data:")
		address, _, _ = strings.Cut(address, ")")
		if data, ok := dataIn(unquoted(address)); ok && family != "" && c.budget.spend(nil, cost{steps: 100_000}) {
			if with, err := c.library.With(family, c.report.path, data); err == nil {
				c.library = with
			}
		}
	}
}

// face returns the font for an element's text.
func (c *fontChooser) face(n *node, t *typography) (face *font.Face, isStandIn bool) {
	chosen := c.typefaceFor(n, t.families)
	spacing, _ := t.measure(t.letterSpacing)
	return c.library.Face(font.Style{
		Family: chosen.family, Weight: cmp.Or(chosen.weight, t.weight), Italic: chosen.italic || t.italic,
		SmallCaps: t.smallCaps, NoLigatures: spacing != 0, Language: c.language,
	}), chosen.isStandIn
}
