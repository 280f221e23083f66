package website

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
	m := marksOf(pc)
	peeked, segment := lines.PeekLine()
	const longest = 1000
	line := util.BytesToReadOnlyString(peeked[:min(len(peeked), longest)])
	var mark templateMark
	length := 0
	switch {
	case !m.options.Enabled:
	case strings.HasPrefix(line, braceCloser):
		mark.closesFence = !m.parse.spanEnds[segment.Start]
		length = len(braceCloser)
	case strings.HasPrefix(line, "{%"):
		length = mark.readInstruction(line, "%}")
	case strings.HasPrefix(line, "{{<"), strings.HasPrefix(line, "{{%"):
		length = mark.readInstruction(line, "}}")
	case strings.HasPrefix(line, braceFence):
		length = m.readBraceSpan(&mark, line[:braceSpanLength(line)], segment.Start)
	}
	if length == 0 {
		return nil
	}
	lines.Advance(length)
	return parsing.Ready(&mark)
}

func (mark *templateMark) readInstruction(line, closer string) (length int) {
	inside := strings.Index(line[len("{%"):], closer)
	if inside < 0 {
		return 0
	}
	typed := line[:len("{%")+inside+len(closer)]
	name := strings.Trim(typed, "{}<>%- ")
	// The warning for an instruction does for its end too, and "raw" asks only for what we do anyway.
	isBareEnd := (strings.HasPrefix(name, "end") || strings.HasPrefix(name, "/")) && !strings.Contains(name, " ")
	if name != "raw" && !isBareEnd {
		mark.leftOut, mark.what = typed, anInstruction
	}
	return len(typed)
}

// braceSpanLength measures the "{{…}}" at the start of a line, with any within it. It is 0 if that is not closed.
func braceSpanLength(line string) int {
	depth := 0
	for i := 0; i < len(line); {
		switch {
		case strings.HasPrefix(line[i:], braceFence):
			depth++
			i += len(braceFence)
		case strings.HasPrefix(line[i:], braceCloser):
			depth--
			i += len(braceCloser)
			if depth == 0 {
				return i
			}
		default:
			i++
		}
	}
	return 0
}

// cutBraceHead parts what follows "{{" into Homebrewery's classes and styles, and the rest.
func cutBraceHead(text string) (head attributes, rest string) {
	length := itemLength(text, " \t}")
	head = readAttributes(text[:length])
	head.takeBareAsClasses()
	return head, strings.TrimLeft(text[length:], " \t")
}

// isKnownHead reports whether what follows "{{" is surely not the first of the designer's words.
func isKnownHead(head attributes) bool {
	return head.hasAny(styleProperties) || head.id != "" || boxKind(head.classes) != "" || slices.ContainsFunc(head.classes, isLayout)
}

// readBraceSpan judges a whole "{{…}}" at an offset, and returns how much of it the mark stands for.
func (m *Marks) readBraceSpan(mark *templateMark, span string, offset int) (length int) {
	if span == "" {
		return 0
	}
	inside := strings.TrimSpace(span[len(braceFence) : len(span)-len(braceCloser)])
	head, rest := cutBraceHead(span[len(braceFence):])
	name, _, filtered := strings.Cut(inside, "|")
	property, ofPage := strings.CutPrefix(strings.TrimSpace(name), "page.")
	isVariable := filtered || inside != "" && !strings.Contains(inside, " ") && unicode.IsLower(rune(inside[0]))
	spaced := span[len(braceFence)] == ' '
	// A bare "{{note}}" is more likely a variable than a span with nothing in it.
	hasContent := rest != braceCloser || head.values != nil || slices.ContainsFunc(head.classes, isOrnament)
	switch {
	case ofPage && m.file.Property(property) != "":
		mark.value = m.file.Property(property)
	case slices.Contains(head.classes, "footnote"):
		mark.leftOut, mark.what = strings.TrimSuffix(rest, braceCloser), "Homebrewery's running foot"
	case slices.Contains(head.classes, "pagenumber"):
	case spaced && !isVariable:
		m.awaitSpanEnd(offset + len(span) - len(braceCloser))
		return len(braceFence)
	case isKnownHead(head) && hasContent:
		m.awaitSpanEnd(offset + len(span) - len(braceCloser))
		return len(span) - len(rest)
	default:
		mark.unfilled = span
	}
	return len(span)
}

// awaitSpanEnd notes that the "}}" at an offset closes no box.
func (m *Marks) awaitSpanEnd(offset int) {
	if m.parse.spanEnds == nil {
		m.parse.spanEnds = map[int]bool{}
	}
	m.parse.spanEnds[offset] = true
}

func (m *Marks) readTemplateMark(n *templateMark, line Line) {
	at := m.file.At(n.Pos())
	m.file.LeaveOut(n.leftOut, n.what, at)
	line.AddWords(n.value, n.Pos(), false)
	switch {
	case n.closesFence:
		if !line.AddBoundary(&Boundary{}, n.Pos()) {
			line.AddWords(braceCloser, n.Pos(), true)
		}
	case n.unfilled != "":
		line.AddWords(n.unfilled, n.Pos(), true)
		m.file.Report(diag.Warningf(codeWebsiteMark, at, "%s is for a website to fill in, and is printed as typed", parsing.Quoted(n.unfilled)).
			Hintf(`write the words, or a lookup such as {title}; \{{ prints the braces`))
	}
}
