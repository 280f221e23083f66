package adopt

import (
	"cmp"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"zinedeck/cmd/zinedeck/internal/lazy"
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/names"
)

// longestSlug is in characters.
const longestSlug = 40

// takenNames hands out the names of a project's files, so that no link could mean two.
type takenNames map[string]bool

// newNames starts with those that lookups, Windows and the project itself have a use for.
func newNames() takenNames {
	taken := takenNames{}
	for name := range strings.FieldsSeq("design cover contents title edition author rank suit suit-name card number count con prn aux nul") {
		taken[names.Fold(name)] = true
	}
	return taken
}

// take returns a name for a title, or else fallback.
func (taken takenNames) take(title, fallback string) string {
	return taken.takeSlug(cmp.Or(slugOf(title), fallback))
}

// takeForTable returns a name that can stand in a lookup: it starts with a letter, and has no word with a meaning there.
func (taken takenNames) takeForTable(title string) string {
	slug := slugOf(title, "for", "of", "in")
	if first, _ := utf8.DecodeRuneInString(slug); !unicode.IsLetter(first) {
		slug = strings.TrimSuffix("table-"+slug, "-")
	}
	return taken.takeSlug(slug)
}

// slugOf is a title in lower case with hyphens, and without some words.
func slugOf(title string, leftOut ...string) (slug string) {
	plain := strings.NewReplacer("’", "", "'", "").Replace(strings.ToLower(title))
	for _, word := range strings.FieldsFunc(plain, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
		if utf8.RuneCountInString(slug+word) < longestSlug && !slices.Contains(leftOut, word) {
			slug += "-" + word
		}
	}
	return strings.TrimPrefix(slug, "-")
}

func (taken takenNames) takeSlug(slug string) string {
	name := project.FreeStem(slug, func(stem string) bool { return taken[names.Fold(stem)] })
	taken[names.Fold(name)] = true
	return name
}

func (taken takenNames) release(name string) { delete(taken, names.Fold(name)) }

// genericName is a file's name that says nothing of the game in it.
var genericName = lazy.Pattern(`(?i)^((current|game|new|final)[ _-]?)?(design|readme|index|rules|rulebook|document|doc|draft|game|cards|deck|sheet\d*|export|main|untitled)$`)

// titleFromNames makes a title of the original's name or, if that says nothing, of the project's folder.
func (d *draft) titleFromNames(o original) string {
	name := o.stem()
	if genericName().MatchString(name) {
		// A project's files are often in a folder called content.
		name = filepath.Base(strings.TrimSuffix(d.home, string(filepath.Separator)+"content"))
	}
	words := strings.FieldsFunc(name, func(r rune) bool { return r == '-' || r == '_' || unicode.IsSpace(r) })
	for i, word := range words {
		words[i] = names.Capitalised(word)
	}
	return cmp.Or(strings.Join(words, " "), "Untitled")
}

// plainValue needs no quotation marks in front matter.
var plainValue = lazy.Pattern(`^\pL[\pL\pN ’/=-]*[\pL\pN]$`)

// property writes a line of front matter.
func property(name, value string) string { return name + ": " + propertyValue(value) + "\n" }

func propertyValue(words string) string {
	if plainValue().MatchString(words) {
		return words
	}
	return strconv.Quote(words)
}
