package markdown

import (
	"slices"
	"strings"
	"unicode"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/markdown/internal/website"
)

// codeUnknownStyle is "[words]{.style}" with a style that we do not have.
const codeUnknownStyle diag.Code = "unknown-style"

// opensStyles reports whether text starts the braces of a styled span: "{.style" or "{color=".
func opensStyles(text string, o Options) bool {
	if o.Index && strings.HasPrefix(text, "{") && opensIndexEntry(text[len("{"):]) {
		return true
	}
	namesColor := strings.HasPrefix(text, "{color=") || strings.HasPrefix(text, "{colour=")
	return strings.HasPrefix(text, "{.") || o.Website && website.NamesAnchor(text) || o.DesignMarks && namesColor
}

// styledScope reads the braces of a span. A name that is no style is left for the theme to judge as a colour.
func (f *flattener) styledScope(n *bracket) scope {
	s := scope{name: spanScope, offset: n.Pos()}
	known := []string{".smallcaps", ".underline", ".mark", ".sup", ".sub"}
	if f.options.Index {
		known = append(known, ".index")
	}
	for _, attribute := range attributes(n.braced) {
		name := strings.ToLower(attribute)
		key, value, _ := strings.Cut(name, "=")
		switch key {
		case ".smallcaps", ".small-caps":
			s.style |= doc.SmallCaps
		case ".underline", ".ul":
			s.style |= doc.Underline
		case ".mark":
			s.style |= doc.Highlight
		case ".sup":
			s.style |= doc.Superscript
		case ".sub":
			s.style |= doc.Subscript
		default:
			advice := diag.DidYouMean(name, known)
			switch {
			case f.options.Index && (name == ".index" || key == "index"):
				s.index = f.indexMark(attribute, s)
			case f.options.Website && name[0] == '#':
				f.anchors.await(website.SpanAnchor(n.braced))
			case f.options.DesignMarks && (key == "color" || key == "colour"):
				s.color = strings.Trim(value, `"'`)
			case f.options.Classes && name[0] == '.' && len(name) > 1:
				s.classes = append(s.classes, name[1:])
			case f.options.DesignMarks && name[0] == '.' && !isSlipFor(name, known):
				s.color = name[1:]
			default:
				f.problems.Add(diag.Warningf(codeUnknownStyle, f.input.at(n.Pos()), "%s is not a style, so these words are set plain", name).
					Hintf("%s", advice).Hintf("the styles are %s", diag.Join(known, "and")))
			}
		}
	}
	return s
}

// attributes parts the inside of a span's braces at the spaces that are neither in quotes nor beside a "=".
func attributes(braced string) (words []string) {
	isQuoted := false
	parts := strings.FieldsFunc(braced, func(r rune) bool {
		isQuoted = isQuoted != strings.ContainsRune(doubleQuotes, r)
		return !isQuoted && unicode.IsSpace(r)
	})
	for _, part := range parts {
		if last := len(words) - 1; last >= 0 && (part[0] == '=' || strings.HasSuffix(words[last], "=")) {
			words[last] += part
		} else {
			words = append(words, part)
		}
	}
	return words
}

// doubleQuotes are those that a word processor may put around a value.
const doubleQuotes = `"“”„«»`

func isSlipFor(name string, known []string) bool {
	return slices.ContainsFunc(known, func(other string) bool { return diag.IsSlip(name, other) })
}

// leastBlank is the fewest underscores that make a line to write on.
const leastBlank = "___"

// withBlanks makes each run of underscores a piece of its own, in the style Blank.
func withBlanks(text doc.Text) doc.Text {
	if !slices.ContainsFunc(text, func(p doc.Inline) bool { return strings.Contains(p.Text, leastBlank) }) {
		return text
	}
	var out doc.Text
	for _, p := range text {
		for p.Kind == doc.Words && p.Style&doc.Code == 0 && p.Link == nil {
			start := strings.Index(p.Text, leastBlank)
			if start < 0 {
				break
			}
			before, blank := p, p
			rest := strings.TrimLeft(p.Text[start:], "_")
			before.Text, blank.Text, p.Text = p.Text[:start], p.Text[start:len(p.Text)-len(rest)], rest
			blank.Style |= doc.Blank
			if start > 0 {
				out = append(out, before)
			}
			out = append(out, blank)
		}
		if p.Kind != doc.Words || p.Text != "" {
			out = append(out, p)
		}
	}
	return out
}
