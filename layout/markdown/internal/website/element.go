package website

import (
	"strings"

	"golang.org/x/net/html"

	"zinedeck/layout/markdown/internal/parsing"
)

// element is one HTML tag.
type element struct {
	name string
	// raw is the tag as typed.
	raw string
	// empty is set for "<name/>".
	closing, empty bool
	attributes
}

// readElement returns nil for what is no tag, such as "<!DOCTYPE html>".
func readElement(raw string) *element {
	// The tokenizer takes 4 KB, and most tags are a bare name.
	if name := strings.TrimPrefix(raw[1:len(raw)-1], "/"); isElement(name) {
		return &element{name: name, raw: raw, closing: raw[1] == '/'}
	}
	tokens := html.NewTokenizer(strings.NewReader(raw))
	tokens.Next()
	tag := tokens.Token()
	if tag.Type == html.CommentToken || tag.Type == html.DoctypeToken {
		return nil
	}
	e := &element{name: tag.Data, raw: raw, closing: tag.Type == html.EndTagToken, empty: tag.Type == html.SelfClosingTagToken}
	for _, attribute := range tag.Attr {
		e.set(attribute.Key, parsing.SingleSpaced(attribute.Val))
		if !strings.Contains(raw, "=") && !flags.has(attribute.Key) {
			e.bare = append(e.bare, attribute.Key)
		}
	}
	return e
}

var (
	blockElements = namesOf(`address article aside blockquote body caption center col colgroup dd details div dl dt figcaption figure
		footer h1 h2 h3 h4 h5 h6 head header hr html li main nav ol p pre section summary table tbody td tfoot th thead title tr ul`)
	inlineElements = namesOf(`a abbr audio b big br button cite code del em font i iframe img input ins kbd label link mark meta
		o:p picture q s samp script small source span strike strong style sub sup svg textarea tt u var video wbr`)
	// unpaired elements need no closing tag, or are so often left without one that they are no blanks to fill in.
	unpaired = namesOf("b br center col colgroup dd div dt em h1 h2 h3 h4 h5 h6 hr i li ol p strong tbody td tfoot th thead tr u ul wbr")
	// flags are the attributes that take no value.
	flags = namesOf("open closed markdown hidden reversed compact nowrap noshade border controls download")
)

func isElement(name string) bool { return blockElements.has(name) || inlineElements.has(name) }

// isPlaceholder reports whether a tag is a blank for a player to fill, as "<your name>", "<a thing>" and "<address>" are.
func (m *Marks) isPlaceholder(e *element) bool {
	if e.closing {
		return !isElement(e.name) && !m.hasTag(e.name)
	}
	hasValue := strings.Contains(e.raw, "=")
	hasQuotedValue := strings.Contains(e.raw, `="`) || strings.Contains(e.raw, `='`)
	switch {
	case e.empty, hasQuotedValue, hasValue && isElement(e.name):
		return false
	case hasValue, len(e.bare) > 0:
		return true
	}
	return !unpaired.has(e.name) && !m.hasTag("/"+e.name)
}

// hasTag reports whether the text has a tag that starts with a name, such as "a" or "/a".
func (m *Marks) hasTag(name string) bool {
	if m.parse.tagNames == nil {
		m.parse.tagNames = tagNamesIn(m.parse.text)
	}
	return m.parse.tagNames[name]
}

func tagNamesIn(text string) map[string]bool {
	const longestName = 40
	found := map[string]bool{}
	for {
		_, rest, opens := strings.Cut(text, "<")
		if !opens {
			return found
		}
		if length := strings.IndexAny(rest[:min(len(rest), longestName)], "> \t\n"); length > 0 {
			found[strings.ToLower(rest[:length])] = true
		}
		text = rest
	}
}
