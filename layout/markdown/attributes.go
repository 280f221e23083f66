package markdown

import (
	"strings"
	"unicode"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/markdown/internal/parsing"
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
	switch key = strings.ToLower(strings.TrimSpace(key)); key {
	case "id":
		a.id = value
	case "class", "classname":
		a.classes = append(a.classes, strings.Fields(strings.ToLower(value))...)
	case "style":
		for declaration := range strings.SplitSeq(value, ";") {
			if property, setting, found := strings.Cut(declaration, ":"); found && !isAmong(" id class classname style ", strings.ToLower(strings.TrimSpace(property))) {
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

// styleProperties are those by which Homebrewery's "{name:value}" is told from words in braces.
const styleProperties = " width height max-width position top bottom left right float color background background-color margin" +
	" margin-top margin-bottom margin-left margin-right padding text-align font-size font-family column-count mix-blend-mode opacity "

// htmlAttributes are the other names by which pandoc's "{name=value}" is told from a game's "{HP=3}".
const htmlAttributes = " align alt dir fig-align fig-alt lang rel target title "

func (a *attributes) hasAny(names string) bool {
	for key := range a.values {
		if isAmong(names, key) {
			return true
		}
	}
	return false
}

// readAttributes reads a list whose items are parted by spaces or commas.
func readAttributes(list string) (a attributes) {
	for list = strings.Trim(list, " \t\n,"); list != ""; list = strings.TrimLeft(list, " \t\n,") {
		length := itemLength(list, " \t\n,")
		item := list[:length]
		list = list[length:]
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
	list, kramdown := strings.CutPrefix(inside, ":")
	a = readAttributes(strings.TrimLeft(list, ":/"))
	styled := a.hasAny(styleProperties)
	switch {
	case kramdown && (list == "/" || strings.ContainsFunc(list, unicode.IsLetter)):
	case len(a.bare) == 0 && (a.id != "" || a.classes != nil || inside == "-" || strings.Contains(inside, "=") && (styled || a.hasAny(htmlAttributes))):
	case styled && !strings.Contains(inside, " ") || inside == "wide":
		a.classes, a.bare = append(a.classes, a.bare...), nil
	default:
		return attributes{}, 0
	}
	return a, len("{}") + len(inside)
}

// takeAttributes takes the anchor among attributes, and warns of those that a reader of the website would see as words.
func (r *reader) takeAttributes(a attributes, at diag.Span) {
	r.anchors.await(a.id)
	for _, key := range [...]string{"title", "caption", "label", "summary"} {
		r.leaveOut(a.values[key], "a website's "+key, at)
	}
	if len(a.bare) > 1 {
		r.leaveOut(strings.Join(a.bare, " "), "between a website's braces", at)
	}
}

// leaveOut warns that some words are not printed, and says what they are.
func (r *reader) leaveOut(words, what string, at diag.Span) {
	if !isBlank(words) {
		r.problems.Add(diag.Warningf(codeLeftOut, at, "%s is %s, and is not printed", parsing.Quoted(words), what).
			Hintf("delete it, or move its words into the text"))
	}
}

// attributesMark is a pair of braces among text. It is about the node before it.
type attributesMark struct {
	parsing.Inline
	attributes
}

type attributesParser struct{}

func (attributesParser) Trigger() []byte { return []byte{'{'} }

func (attributesParser) Parse(parent ast.Node, lines text.Reader, pc parser.Context) ast.Node {
	r := readerOf(pc)
	_, segment := lines.PeekLine()
	within := parent.(ast.BlockNode).Source()
	rest := r.text.text[segment.Start:within[len(within)-1].Stop]
	a, length := cutAttributes(rest)
	if length == 0 {
		return nil
	}
	before := lines.PrecedingCharacter()
	_, afterPicture := nodeBefore(parent.LastChild()).(*ast.Image)
	endsHeading := parent.Kind() == ast.KindHeading && length == len(rest)
	switch {
	case afterPicture && (before == ')' || before == ']' || rest[1] == ':'), endsHeading && strings.HasPrefix(rest, "{#"):
	case r.options.Website && (endsHeading || rest[1] == ':' || strings.ContainsRune(")`*", before) || length == len(rest) && rest[1] == '#'):
	default:
		return nil
	}
	for stop := segment.Start + length; segment.Stop < stop; _, segment = lines.PeekLine() { // pandoc wraps them
		lines.AdvanceLine()
		if _, next := lines.PeekLine(); next.Stop >= stop {
			length = stop - next.Start
		}
	}
	lines.Advance(length)
	return parsing.Ready(&attributesMark{attributes: a})
}

// nodeBefore passes back over the empty text that goldmark leaves.
func nodeBefore(node ast.Node) ast.Node {
	if words, ok := node.(*ast.Text); ok && words.Value.IsEmpty() {
		return node.PreviousSibling()
	}
	return node
}

func (f *flattener) attributes(n *attributesMark) {
	if _, afterPicture := nodeBefore(n.PreviousSibling()).(*ast.Image); afterPicture && len(f.out) > 0 {
		if figure, ok := f.out[len(f.out)-1].block.(*doc.Figure); ok {
			f.applyToFigure(figure, n.attributes)
			return
		}
	}
	f.takeAttributes(n.attributes, f.at(n.Pos()))
}
