package website

import (
	"strings"
	"unicode"

	"zinedeck/layout/diag"
)

// attributes are what a website says about a block, link or picture: in an HTML tag, or in the
// braces of kramdown ("{: .note #id}"), pandoc ("{.note width=2in}") or Homebrewery ("{width:2in,wide}").
type attributes struct {
	id      string
	classes []string
	// values also holds the properties of a "style". Keys are in lower case.
	values map[string]string
	// bare are the words with no mark and no value, such as "toc".
	bare []string
}

func (a *attributes) set(key, value string) {
	key = normalKey(key)
	switch key {
	case "id":
		a.id = value
	case "class", "classname":
		a.classes = append(a.classes, strings.Fields(strings.ToLower(value))...)
	case "style":
		for declaration := range strings.SplitSeq(value, ";") {
			property, setting, found := strings.Cut(declaration, ":")
			if found && !notProperties.has(normalKey(property)) {
				a.set(property, setting)
			}
		}
	default:
		if a.values == nil {
			a.values = map[string]string{}
		}
		a.values[key] = strings.TrimSpace(value)
	}
}

func normalKey(key string) string { return strings.ToLower(strings.TrimSpace(key)) }

var (
	// notProperties are the attributes that a "style" cannot set.
	notProperties = namesOf("id class classname style")
	// styleProperties are those by which Homebrewery's "{name:value}" is told from words in braces.
	styleProperties = namesOf(`width height max-width position top bottom left right float color background background-color margin
		margin-top margin-bottom margin-left margin-right padding text-align font-size font-family column-count mix-blend-mode opacity`)
	// htmlAttributes are the other names by which pandoc's "{name=value}" is told from a game's "{HP=3}".
	htmlAttributes = namesOf("align alt dir fig-align fig-alt lang rel target title")
)

func (a *attributes) hasAny(keys names) bool {
	for key := range a.values {
		if keys.has(key) {
			return true
		}
	}
	return false
}

// takeBareAsClasses suits Homebrewery, which writes a class with no dot.
func (a *attributes) takeBareAsClasses() {
	a.classes = append(a.classes, a.bare...)
	a.bare = nil
}

// readAttributes reads a list whose items are parted by spaces or commas.
func readAttributes(list string) (a attributes) {
	const separators = " \t\n,"
	list = strings.Trim(list, separators)
	for list != "" {
		length := itemLength(list, separators)
		item := list[:length]
		list = strings.TrimLeft(list[length:], separators)
		switch sign := strings.IndexAny(item, "=:"); {
		case len(item) > 1 && item[0] == '#':
			a.id = strings.ReplaceAll(item[1:], `\`, "")
		case len(item) > 1 && item[0] == '.' && unicode.IsLetter(rune(item[1])):
			a.classes = append(a.classes, strings.Split(strings.ToLower(item[1:]), ".")...)
		case sign > 0:
			a.set(item[:sign], strings.Trim(item[sign+1:], `"'“”`))
		case item != "-": // pandoc's mark for a heading with no number
			a.bare = append(a.bare, strings.ToLower(item))
		}
	}
	return a
}

// itemLength measures up to the first of the separators that is outside quotation marks.
func itemLength(list, separators string) int {
	var quote rune
	for i, c := range list {
		switch {
		case quote != 0 && c == quote:
			quote = 0
		case quote != 0:
		case (c == '"' || c == '\'') && i > 0 && (list[i-1] == '=' || list[i-1] == ':'):
			quote = c
		case strings.ContainsRune(separators, c):
			return i
		}
	}
	return len(list)
}

// cutAttributes reads the braces at the start of text. The length is 0 if they may hold words of the game.
func cutAttributes(text string) (a attributes, length int) {
	const longest = 500
	inside, _, closed := strings.Cut(text[1:min(len(text), longest)], "}")
	if !closed || strings.Contains(inside, "{") || strings.Contains(inside, "\n\n") {
		return attributes{}, 0
	}
	list, hasColon := strings.CutPrefix(inside, ":")
	a = readAttributes(strings.TrimLeft(list, ":/"))
	styled := a.hasAny(styleProperties)
	isKramdown := hasColon && (list == "/" || strings.ContainsFunc(list, unicode.IsLetter))
	setsKnownName := strings.Contains(inside, "=") && (styled || a.hasAny(htmlAttributes))
	isPandoc := len(a.bare) == 0 && (a.id != "" || a.classes != nil || inside == "-" || setsKnownName)
	isHomebrewery := styled && !strings.Contains(inside, " ") || inside == "wide"
	switch {
	case isKramdown, isPandoc:
	case isHomebrewery:
		a.takeBareAsClasses()
	default:
		return attributes{}, 0
	}
	return a, len("{}") + len(inside)
}

// takeAttributes takes the anchor among attributes, and warns of those that a reader of the website would see as words.
func (m *Marks) takeAttributes(a attributes, at diag.Span) {
	m.file.AwaitAnchor(a.id)
	for _, key := range [...]string{"title", "caption", "label", "summary"} {
		m.file.LeaveOut(a.values[key], "a website's "+key, at)
	}
	if len(a.bare) > 1 {
		m.file.LeaveOut(strings.Join(a.bare, " "), "between a website's braces", at)
	}
}
