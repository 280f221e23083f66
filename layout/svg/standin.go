package svg

import (
	"slices"
	"strings"

	"zinedeck/layout/diag"
)

// codeFontReplaced is text in a drawing whose font the project does not have.
const codeFontReplaced diag.Code = "svg-font-replaced"

const plainSans = "Noto Sans"

// likenesses give a bundled family for the words in a name. The first that fits wins.
var likenesses = [...]struct{ family, words string }{
	{"Noto Sans Mono", "mono courier consol cascadia menlo monaco code typewriter"},
	{"Patrick Hand", "cursive hand comic virgil excalifont xiaolai marker chalk casual flower daughter caveat kalam"},
	{"Pacifico", "script brush lobster chancery"},
	{"Barlow Semi Condensed", "condensed narrow compressed impact oswald bebas"},
	{plainSans, "sans system helvetica arial verdana tahoma trebuchet calibri segoe roboto"},
	{"Noto Serif", "serif times georgia garamond palatino baskerville caslon cambria minion bodoni didot book roman antiqua slab " +
		"century charter crimson merriweather playfair lora cinzel trajan alegreya neuton grenze fell fantasy"},
}

func isGeneric(family string) bool {
	return slices.Contains([]string{"serif", "sans-serif", "sans", "monospace", "cursive", "fantasy", "system-ui", "-apple-system"}, strings.ToLower(family)) ||
		strings.HasPrefix(family, "ui-")
}

func nearestFamily(names []string) string {
	for _, name := range names {
		name = strings.ToLower(name)
		for _, like := range likenesses {
			if slices.ContainsFunc(strings.Fields(like.words), func(word string) bool { return strings.Contains(name, word) }) {
				return like.family
			}
		}
	}
	return plainSans
}

// replacement is a font that the project lacks, where it is first used, and what stands in for it.
type replacement struct {
	at             *node
	wanted, family string
}

func (r *reporter) replaced(n *node, wanted, family string) {
	if !slices.ContainsFunc(r.replacements, func(known replacement) bool { return known.wanted == wanted }) && len(r.replacements) < maxProblems {
		r.replacements = append(r.replacements, replacement{n, wanted, family})
	}
}

// addReplacements gives one warning for a whole drawing.
func (r *reporter) addReplacements() {
	if len(r.replacements) == 0 {
		return
	}
	var changes []string
	for _, font := range r.replacements {
		changes = append(changes, font.family+" in place of "+quote(font.wanted))
	}
	r.problems.Add(diag.Warningf(codeFontReplaced, r.span(r.replacements[0].at), "this drawing's text is set in %s", diag.Join(changes, "and")).
		Hintf("to keep its look, put the font's files in the fonts folder beside zine.toml, or turn the text into outlines").
		Hintf("%s", outlineAdvice))
}

const outlineAdvice = `Inkscape: Path > Object to Path; Figma: tick "Outline text" when exporting; Illustrator: Type > Create Outlines`
