package markdown

import (
	"slices"
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"

	"zinedeck/layout/doc"
	"zinedeck/layout/markdown/internal/parsing"
)

// bracket opens or closes an inline footnote, "^[words]", or a span: "[words]{.style}" or "[words]{lookup}".
type bracket struct {
	parsing.Inline
	opens, note bool
	// braced is what stands between the braces after a span.
	braced string
}

// brackets pairs the square brackets of a file, once, so that no "[" has to search for its "]".
type brackets struct {
	// closer maps the offset of a "[" that opens a footnote or span to that of its "]".
	closer map[int]int
	// awaited holds the "]" whose "[" has been parsed.
	awaited map[int]*bracket
}

func (b *brackets) pair(text string, o Options) {
	b.closer, b.awaited = map[int]int{}, map[int]*bracket{}
	if !strings.Contains(text, "^[") && !strings.Contains(text, "]{") {
		return
	}
	var open []int
	for start, line := range linesOf(text) {
		if isBlank(line) {
			open = open[:0]
		}
		var spans codeSpans
		for i := 0; i < len(line); i++ {
			switch c := line[i]; {
			case c == '\\':
				i++
			case c == '`':
				i = spans.skip(line, i) - 1
			case c == '[':
				open = append(open, start+i)
			case c == ']' && len(open) > 0:
				from := open[len(open)-1]
				open = open[:len(open)-1]
				opensNote := from > 0 && text[from-1] == '^'
				if opensNote || spanBraces(line[i:], o) != "" {
					b.closer[from] = start + i
				}
			}
		}
	}
}

// spanBraces returns the inside of the "]{.a .b}" or "]{lookup}" at the start of text, or "".
func spanBraces(text string, o Options) string {
	if inside, found := cutLookup(text[len("]"):]); found && o.Lookups {
		return inside
	}
	// These are in bytes. A span may have several index entries.
	const longestStyles, longestWithEntries = 80, 300
	longest := longestStyles
	if o.Index {
		longest = longestWithEntries
	}
	styles, _, closed := strings.Cut(text[:min(len(text), longest)], "}")
	if closed && opensStyles(styles[len("]"):], o) && !strings.ContainsAny(styles, "\n|`") {
		return styles[len("]{"):]
	}
	return ""
}

// makesSpan reports whether "[words]{braced}" is a span. A lookup needs some words to quote.
func makesSpan(words, braced string) bool {
	return braced != "" && (opensClassOrID(braced) || opensIndexEntry(braced) || !isBlank(words))
}

func opensClassOrID(braced string) bool { return braced[0] == '.' || braced[0] == '#' }

type bracketParser struct{}

func (bracketParser) Trigger() []byte { return []byte{'^', '[', ']'} }

func (bracketParser) Parse(parent ast.Node, lines text.Reader, pc parser.Context) ast.Node {
	ps := stateOf(pc)
	if ps.brackets.closer == nil {
		ps.brackets.pair(ps.input.text, ps.options)
	}
	line, segment := lines.PeekLine()
	if closing := ps.brackets.awaited[segment.Start]; closing != nil {
		lines.Advance(1)
		if !closing.note {
			lines.Advance(len("{}") + len(closing.braced))
		}
		return closing
	}
	note, length := line[0] == '^', 1
	if note {
		length++
	}
	end, paired := ps.brackets.closer[segment.Start+length-1]
	within := parent.(ast.BlockNode).Source()
	if !paired || end >= within[len(within)-1].Stop {
		return nil
	}
	braced := spanBraces(ps.input.text[end:within[len(within)-1].Stop], ps.options)
	if !note && !makesSpan(ps.input.text[segment.Start+1:end], braced) {
		return nil
	}
	ps.brackets.awaited[end] = parsing.Ready(&bracket{note: note, braced: braced})
	lines.Advance(length)
	return parsing.Ready(&bracket{opens: true, note: note, braced: braced})
}

// scope is a stretch of inline text between two brackets or HTML tags.
type scope struct {
	// name is an HTML element's, or one of the constants below.
	name    string
	style   doc.Style
	color   string
	classes []string
	link    *doc.Link
	quotes  *doc.Quotation
	// index has the span's own entries, and then those of the spans around it.
	index *doc.IndexMark
	// offset is where the scope opened, and first is the index of its first piece.
	offset, first int
}

const (
	spanScope  = "[]{}"
	noteScope  = "^[]"
	asideScope = "()"
)

func (f *flattener) openScope(s scope) {
	if len(f.scopes) == parsing.MaxNesting {
		f.problems.Add(parsing.TooDeep(f.input.at(s.offset)))
		f.closeScope(f.scopes[0].name)
	}
	s.first = len(f.out)
	f.scopes = append(f.scopes, s)
}

// closeScope ends the innermost scope of that name, and reports whether there was one.
func (f *flattener) closeScope(name string) bool {
	for i, s := range slices.Backward(f.scopes) {
		if s.name == name {
			f.scopes = slices.Delete(f.scopes, i, i+1)
			if name == noteScope {
				f.finishInlineNote(s)
			}
			f.checkIndexed(s)
			return true
		}
	}
	return false
}

func (f *flattener) bracket(n *bracket) {
	switch {
	case !n.note && n.opens && !opensClassOrID(n.braced) && !strings.Contains(n.braced, "="):
		f.openScope(scope{name: spanScope, quotes: &doc.Quotation{Lookup: n.braced, Source: f.input.at(n.Pos())}, offset: n.Pos()})
	case !n.note && n.opens:
		f.openScope(f.styledScope(n))
	case !n.note:
		f.closeScope(spanScope)
	case n.opens && (f.notes.inside || f.input.inlineOnly): // no footnote can go here, so it is set in brackets
		f.addWords(" (", n.Pos(), false)
		f.openScope(scope{name: asideScope, offset: n.Pos()})
	case n.opens:
		f.openScope(scope{name: noteScope, offset: n.Pos()})
		f.notes.inside = true
	case f.closeScope(asideScope):
		f.addWords(")", n.Pos(), false)
	default:
		f.closeScope(noteScope)
	}
}
