package markdown

import (
	"strings"
	"unicode/utf8"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"
	"github.com/yuin/goldmark/v2/util"

	"zinedeck/layout/doc"
	"zinedeck/layout/markdown/internal/parsing"
)

// lookup is "{name}". Whether anything has that name is not for the reader to say.
type lookup struct {
	parsing.Inline
	inside string
}

// cutLookup returns what is between the braces at the start of text, if that could be a lookup.
// Other programs' braces start with a sign, as "{.class}" and "{{name}}" do, or hold a "=".
func cutLookup(text string) (inside string, found bool) {
	const longest = 200
	rest, opened := strings.CutPrefix(text[:min(len(text), longest)], "{")
	if first, _ := utf8.DecodeRuneInString(rest); !opened || !isWordRune(first) {
		return "", false
	}
	n := strings.IndexAny(rest, "{}=`\n\u2028")
	if n < 0 || rest[n] != '}' {
		return "", false
	}
	return rest[:n], true
}

type lookupParser struct{}

func (lookupParser) Trigger() []byte { return []byte{'{'} }

func (lookupParser) Parse(_ ast.Node, lines text.Reader, pc parser.Context) ast.Node {
	line, _ := lines.PeekLine()
	inside, found := cutLookup(util.BytesToReadOnlyString(line))
	if !found || !stateOf(pc).options.Lookups || lines.PrecedingCharacter() == '{' {
		return nil
	}
	lines.Advance(len("{}") + len(inside))
	return parsing.Ready(&lookup{inside: inside})
}

func (f *flattener) addLookup(inside string, offset int) {
	f.add(piece{Inline: doc.Inline{Kind: doc.Lookup, Text: inside}}, offset)
}

// wordsWithLookups adds a range of text that goldmark has not looked into.
func (f *flattener) wordsWithLookups(start, stop int) {
	src := f.input.text[:stop]
	for i := start; i < stop && f.options.Lookups; i++ {
		if inside, found := cutLookup(src[i:]); found && src[i-1] != '\\' && src[i-1] != '{' {
			f.words(start, i)
			f.addLookup(inside, i)
			start = i + len("{}") + len(inside)
		}
	}
	f.words(start, stop)
}
