package website

import (
	"slices"
	"strings"

	"zinedeck/layout/doc"
)

// names is a set of a website's words, in lower case.
type names []string

func namesOf(list string) names { return strings.Fields(list) }

func (n names) has(name string) bool { return slices.Contains(n, name) }

// The names that websites give to kinds of block.
var (
	// admonitions are headed by their own names, on a website as here.
	admonitions = namesOf("note tip info warning danger caution important hint example question quote attention success summary abstract")
	// boxClasses are drawn as boxes, with no heading of their own.
	boxClasses = namesOf(`ticket recipe chalkboard sketch statblock stat-block monster descriptive sidebar callout admonition box
		aside readaloud read-aloud highlight new`)
	// layoutClasses arrange a website's or Homebrewery's page. Their content is ordinary text here.
	layoutClasses = namesOf(`wide columns center centre left right container row col section div tabs tab table table-wrapper
		responsive-table classtable spelllist runetable index toc frame decoration stats vitals tables bonus legend artist attribution
		banner logo frontcover insidecover partcover backcover margin pen watermark unnumbered resetcounting skipcounting`)
	// ornaments start the names of what Homebrewery draws around its text, with no words of the game.
	ornaments = namesOf("pagenumber watercolor imagemask")
)

func isOrnament(class string) bool {
	return slices.ContainsFunc(ornaments, func(name string) bool { return strings.HasPrefix(class, name) })
}

func isLayout(class string) bool { return layoutClasses.has(class) || isOrnament(class) }

// titledSuffix, after a box's kind, says that its first paragraph is its title.
const titledSuffix = "-title"

// isTitleClass knows "admonition-title", "callout-title" and their like, which sites give to the first element in a box.
func isTitleClass(class string) bool {
	return class == "title" || strings.HasSuffix(class, titledSuffix) || strings.HasSuffix(class, "-heading")
}

// boxKind returns the first of the classes that is known to make a box, or "".
func boxKind(classes []string) string {
	for _, kinds := range [...]names{admonitions, boxClasses} {
		for _, class := range classes {
			if kind := strings.TrimSuffix(class, titledSuffix); kinds.has(kind) {
				return kind
			}
		}
	}
	return ""
}

// newCallout makes the callout for a website's kind of box.
func newCallout(kind string, at doc.At) *doc.Callout {
	return &doc.Callout{At: at, Kind: kind, Untitled: !admonitions.has(kind)}
}
