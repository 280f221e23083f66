package markdown

import (
	"slices"
	"strings"
	"unicode"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"
	"github.com/yuin/goldmark/v2/util"

	"zinedeck/layout/diag"
	"zinedeck/layout/markdown/internal/parsing"
)

// templateMark is an instruction in braces among text: Liquid's "{% … %}" and "{{ name }}", Hugo's
// "{{< … >}}", or one end of Homebrewery's "{{class words}}". Each field says what becomes of it.
type templateMark struct {
	parsing.Inline
	// leftOut is named in a warning, as being what.
	leftOut, what string
	// unfilled is printed as typed, with a warning; value is printed in the mark's place.
	unfilled, value string
	// closesFence is a "}}" that no "{{" on its line accounts for.
	closesFence bool
}

type templateParser struct{}

func (templateParser) Trigger() []byte { return []byte("{}") }

func (templateParser) Parse(_ ast.Node, lines text.Reader, pc parser.Context) ast.Node {
	r := readerOf(pc)
	peeked, segment := lines.PeekLine()
	const longest = 1000
	line := util.BytesToReadOnlyString(peeked[:min(len(peeked), longest)])
	var mark templateMark
	length := 0
	switch {
	case !r.options.Website:
	case strings.HasPrefix(line, "}}"):
		mark.closesFence, length = !r.spanEnds[segment.Start], len("}}")
	case strings.HasPrefix(line, "{%"):
		length = mark.readInstruction(line, "%}")
	case strings.HasPrefix(line, "{{<"), strings.HasPrefix(line, "{{%"):
		length = mark.readInstruction(line, "}}")
	case strings.HasPrefix(line, braceFence):
		length = r.readBraceSpan(&mark, line[:braceSpanLength(line)], segment.Start)
	}
	if length == 0 {
		return nil
	}
	lines.Advance(length)
	return parsing.Ready(&mark)
}

func (m *templateMark) readInstruction(line, end string) (length int) {
	n := strings.Index(line[len("{%"):], end)
	if n < 0 {
		return 0
	}
	typed := line[:len("{%")+n+len(end)]
	name := strings.Trim(typed, "{}<>%- ")
	if closes := strings.HasPrefix(name, "end") || strings.HasPrefix(name, "/"); name != "raw" && (!closes || strings.Contains(name, " ")) {
		m.leftOut, m.what = typed, "an instruction for a website"
	}
	return len(typed)
}

// braceSpanLength measures the "{{…}}" at the start of a line, with any within it. It is 0 if that is not closed.
func braceSpanLength(line string) int {
	open := 0
	for i := 0; i+1 < len(line); i++ {
		switch line[i : i+2] {
		case "{{":
			open, i = open+1, i+1
		case "}}":
			if open, i = open-1, i+1; open == 0 {
				return i + 1
			}
		}
	}
	return 0
}

// cutBraceHead parts what follows "{{" into Homebrewery's classes and styles, and the rest.
func cutBraceHead(text string) (head attributes, rest string) {
	length := itemLength(text, " \t}")
	head = readAttributes(text[:length])
	head.classes, head.bare = append(head.classes, head.bare...), nil
	return head, strings.TrimLeft(text[length:], " \t")
}

// isKnownHead reports whether what follows "{{" is surely not the first of the designer's words.
func isKnownHead(head attributes) bool {
	return head.hasAny(styleProperties) || head.id != "" || boxKind(head.classes) != "" || slices.ContainsFunc(head.classes, isLayout)
}

// readBraceSpan judges a whole "{{…}}" at an offset, and returns how much of it the mark stands for.
func (r *reader) readBraceSpan(m *templateMark, span string, offset int) (length int) {
	if span == "" {
		return 0
	}
	inside := strings.TrimSpace(span[len("{{") : len(span)-len("}}")])
	head, rest := cutBraceHead(span[len(braceFence):])
	name, _, filtered := strings.Cut(inside, "|")
	variable := filtered || inside != "" && !strings.Contains(inside, " ") && unicode.IsLower(rune(inside[0]))
	switch property, ofPage := strings.CutPrefix(strings.TrimSpace(name), "page."); {
	case ofPage && r.property(property) != "":
		m.value = r.property(property)
	case slices.Contains(head.classes, "footnote"):
		m.leftOut, m.what = strings.TrimSuffix(rest, "}}"), "Homebrewery's running foot"
	case slices.Contains(head.classes, "pagenumber"):
	case isKnownHead(head) && (rest != "}}" || head.values != nil || slices.ContainsFunc(head.classes, isFurniture)), span[len(braceFence)] == ' ' && !variable:
		if r.spanEnds == nil {
			r.spanEnds = map[int]bool{}
		}
		r.spanEnds[offset+len(span)-len("}}")] = true
		if span[len(braceFence)] == ' ' {
			return len(braceFence)
		}
		return len(span) - len(rest)
	default:
		m.unfilled = span
	}
	return len(span)
}

func (f *flattener) templateMark(n *templateMark) {
	at := f.at(n.Pos())
	f.leaveOut(n.leftOut, n.what, at)
	f.addWords(n.value, n.Pos(), false)
	switch {
	case n.closesFence && f.takesBlocks():
		f.add(piece{element: &element{name: braceFence, closing: true}}, n.Pos())
	case n.closesFence:
		f.addWords("}}", n.Pos(), true)
	case n.unfilled != "":
		f.addWords(n.unfilled, n.Pos(), true)
		f.problems.Add(diag.Warningf(codeWebsiteMark, at, "%s is for a website to fill in, and is printed as typed", parsing.Quoted(n.unfilled)).
			Hintf(`write the words, or a lookup such as {title}; \{{ prints the braces`))
	}
}

// withoutLiquid returns the path that "{{ site.baseurl }}/a", `{{ "/a" | relative_url }}` or "{% link a %}" stands for.
func withoutLiquid(destination string) string {
	end := map[string]string{"{{": "}}", "{%": "%}"}[destination[:min(2, len(destination))]]
	inside, rest, closed := strings.Cut(destination[len(end):], end)
	if end == "" || !closed {
		return destination
	}
	words := strings.Fields(strings.Trim(inside, "<>-"))
	switch quote := strings.IndexAny(inside, `"'`); {
	case quote >= 0:
		path, _, _ := strings.Cut(inside[quote+1:], inside[quote:quote+1])
		return path + rest
	case len(words) == 2:
		return words[1] + rest
	}
	return withoutLiquid(rest)
}
