package website

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"

	"zinedeck/layout/doc"
	"zinedeck/layout/markdown/internal/parsing"
)

// The names of the boxes that fences open.
const (
	// colonFence is Docusaurus's and pandoc's, braceFence Homebrewery's, and hintFence GitBook's.
	colonFence = ":::"
	braceFence = "{{"
	hintFence  = "{% hint"
)

// braceCloser ends a box or a span of Homebrewery's.
const braceCloser = "}}"

// fenceLine opens or closes a box. One with no name is Homebrewery's blank space, a line of colons.
type fenceLine struct {
	parsing.Block
	name   string
	closes bool
	attributes
	// title heads the box; body is the text that follows "{{kind", and whole is set if "}}" ends that line too.
	title, body ast.Node
	whole       bool
}

type fenceParser struct{ parsing.ContainerParser }

func (fenceParser) Trigger() []byte { return []byte(":{}") }

func (fenceParser) Open(parent ast.Node, lines text.Reader, pc parser.Context) (ast.Node, parser.State) {
	line, start := parsing.RestOfLine(lines)
	if startsIndentedCode(lines, pc) && !isOpeningMarkup(parent.LastChild()) {
		return nil, parser.NoChildren
	}
	fence := parsing.Ready(&fenceLine{})
	switch {
	case strings.Trim(line, ":") == "" && len(line) < len(colonFence):
	case strings.Trim(line, ":") == "":
		fence.name, fence.closes = colonFence, true
	case line == braceCloser:
		fence.name, fence.closes = braceFence, true
	case strings.HasPrefix(line, "{% endhint") && strings.HasSuffix(line, "%}"):
		fence.name, fence.closes = hintFence, true
	case strings.HasPrefix(line, hintFence+" ") && strings.Index(line, "%}") == len(line)-len("%}"):
		_, kind, _ := strings.Cut(strings.ToLower(line), "style=")
		fence.name, fence.classes = hintFence, []string{cmp.Or(strings.Trim(kind, `"' %}`), "note")}
	case strings.HasPrefix(line, colonFence):
		fence.readColons(lines.Source(), line, start)
	case strings.HasPrefix(line, braceFence):
		if !fence.readBraces(lines.Source(), line, start) {
			return nil, parser.NoChildren
		}
	default:
		return nil, parser.NoChildren
	}
	lines.AdvanceToEOL()
	return fence, parser.NoChildren
}

// readColons reads ":::kind Title", ":::kind[Title]" or "::: {.kind title="Title"} :::".
func (n *fenceLine) readColons(src []byte, line string, start int) {
	n.name = colonFence
	if bare := strings.TrimRight(line, ":"); len(line)-len(bare) >= len(colonFence) {
		line = strings.TrimRight(bare, " \t")
	}
	rest := strings.TrimLeft(line, ": \t")
	kind := rest[:strings.IndexAny(rest+" ", " \t[{")]
	title := strings.TrimLeft(rest[len(kind):], " \t")
	from := start + len(line) - len(title)
	if brace := strings.LastIndexByte(title, '{'); brace >= 0 {
		if a, length := cutAttributes(title[brace:]); brace+length == len(title) {
			n.attributes, title = a, strings.TrimRight(title[:brace], " \t")
		}
	}
	if strings.HasPrefix(title, "[") && strings.IndexByte(title, ']') == len(title)-1 {
		title, from = title[1:len(title)-1], from+1
	} else if readsAsWords(kind, title) {
		kindStart := len(line) - len(rest)
		titleStop := max(from-start+len(title), kindStart+len(kind))
		from = start + kindStart
		kind, title = "box", line[kindStart:titleStop]
	}
	if kind != "" {
		n.classes = slices.Insert(n.classes, 0, strings.ToLower(kind))
	}
	for i, class := range n.classes {
		n.classes[i] = strings.TrimPrefix(class, "callout-") // Quarto
	}
	n.title = parsing.HoldText(n, src, from, from+len(title))
}

// readsAsWords reports whether what follows ":::" is all title, as "Goblin" and "read this aloud" are.
func readsAsWords(kind, title string) bool {
	lower := strings.ToLower(kind)
	if kind == "" || boxKind([]string{lower}) != "" || isLayout(lower) || lower == "column" {
		return false
	}
	first, _ := utf8.DecodeRuneInString(kind)
	next, _ := utf8.DecodeRuneInString(title)
	return !unicode.IsLower(first) || unicode.IsLower(next)
}

// templateOpeners are the ways in which Liquid, Handlebars and Hugo start with two braces.
var templateOpeners = []string{"{{ ", "{{{", "{{<", "{{%"}

// readBraces reads "{{kind,kind", and a whole "{{kind words}}" if its kind makes a box.
func (n *fenceLine) readBraces(src []byte, line string, start int) bool {
	head, body := cutBraceHead(line[len(braceFence):])
	n.name, n.attributes = braceFence, head
	stop := start + len(line)
	from := stop - len(body)
	switch end := braceSpanLength(line); {
	case slices.ContainsFunc(templateOpeners, func(opener string) bool { return strings.HasPrefix(line, opener) }):
		return false
	case end == 0 && !strings.Contains(line, braceCloser):
		if body != "" && !isKnownHead(head) {
			return false
		}
	case end == len(line) && boxKind(head.classes) != "" && len(body) > len(braceCloser):
		n.whole = true
		stop -= len(braceCloser)
	default:
		return false
	}
	n.body = parsing.HoldText(n, src, from, stop)
	return true
}

func (b *Boxes) readFence(n *fenceLine, at doc.At) {
	switch {
	case n.name == "":
		return
	case n.closes && n.name == braceFence && b.lacksBraceBox():
		b.marks.file.LeaveOut(braceCloser, "a closing mark with no box open", at.Source)
		return
	case n.closes:
		b.closeBox(n.name)
		return
	}
	title := b.out.ReadText(n.title)
	if written := n.values["title"]; len(title) == 0 && written != "" {
		title = b.out.ParseText(written, at.Source)
		delete(n.values, "title")
	}
	b.marks.takeAttributes(n.attributes, at.Source)
	switch kind := b.kindOf(n); kind {
	case "column":
		b.openColumn(n.name, at)
		b.out.AddParagraph(title, doc.Bold)
	case "":
		b.openBox(box{name: n.name, at: at})
		b.out.AddParagraph(title, doc.Bold)
	default:
		callout := newCallout(kind, at)
		callout.Title = title
		callout.Untitled = callout.Untitled || n.name == braceFence
		b.openCallout(n.name, callout)
	}
	if body, hasBody := n.body.(ast.BlockNode); hasBody && !b.readInstruction(body) {
		b.out.ReadParagraph(body)
	}
	if n.whole {
		b.closeBox(n.name)
	}
}

// kindOf returns the kind of box that a fence opens, or "" for one that only groups. A class that we do not know
// makes a box too, but not within a callout of Homebrewery's, whose inner braces arrange its parts.
func (b *Boxes) kindOf(n *fenceLine) string {
	if kind := boxKind(n.classes); kind != "" {
		return kind
	}
	arranges := slices.ContainsFunc(n.classes, isLayout) || n.name == braceFence && b.InCallout()
	if arranges || len(n.classes) == 0 {
		return ""
	}
	return n.classes[0]
}
