package markdown

import (
	"slices"
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/util"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/source"
)

// codeNotDrawn is a formula, diagram or query that Obsidian would work out, and that is printed as typed.
const codeNotDrawn diag.Code = "not-drawn"

// blocks converts the children of a container.
func (r *reader) blocks(container ast.Node) []doc.Block {
	if r.depth > maxNesting {
		r.problems.Add(tooDeep(r.at(container.Pos())))
		return nil
	}
	r.depth++
	out := sequence{reader: r}
	for node := range container.Children() {
		at := doc.At{Source: r.at(node.Pos())}
		switch n := node.(type) {
		case *ast.Paragraph:
			out.paragraph(n)
		case *ast.Heading:
			out.heading(n, at)
		case *ast.List:
			out.add(r.list(n, at))
		case *ast.Blockquote:
			out.add(r.quote(n, at))
		case *ast.CodeBlock:
			out.add(r.listing(n, at))
		case *ast.ThematicBreak:
			out.add(&doc.Rule{At: at})
		case *tableNode:
			if !n.refused {
				out.add(r.table(n, at))
			}
		case *commandNode:
			out.command(n, at)
		}
	}
	blocks := out.finish()
	r.depth--
	return blocks
}

func (s *sequence) heading(n *ast.Heading, at doc.At) {
	text := s.inlineText(n)
	if last := len(text) - 1; last >= 0 && text[last].Style&doc.Code == 0 {
		// Google Docs and pandoc end a heading with "{#its-id}".
		words, id, found := strings.Cut(text[last].Text, "{#")
		if id, closed := strings.CutSuffix(id, "}"); found && closed && !strings.Contains(id, " ") {
			at.ID = s.links.addAnchor(id)
			if text[last].Text = strings.TrimRight(words, " "); text[last].Text == "" {
				text = text[:last]
			}
		}
	}
	if len(text) == 0 {
		return
	}
	// Exported headings are wrapped in bold, which says nothing that the heading does not.
	if !slices.ContainsFunc(text, func(piece doc.Inline) bool { return piece.Style&doc.Bold == 0 }) {
		for i := range text {
			text[i].Style &^= doc.Bold
		}
	}
	s.add(&doc.Heading{At: at, Level: n.Level, Text: text})
}

func (r *reader) list(n *ast.List, at doc.At) *doc.List {
	list := &doc.List{At: at, Ordered: n.IsOrdered(), Tight: n.IsTight}
	if list.Ordered {
		list.Start = n.Start
	}
	for item := range n.Children() {
		at := r.at(item.Pos())
		task := r.cutTask(item.FirstChild())
		list.Items = append(list.Items, doc.ListItem{Source: at, Task: task, Blocks: r.blocks(item)})
	}
	return list
}

// cutTask takes the tick box off the first paragraph of a list item. As in Obsidian, any mark ticks it.
func (r *reader) cutTask(first ast.Node) doc.Task {
	paragraph, ok := first.(*ast.Paragraph)
	if !ok {
		return doc.NoTask
	}
	start := paragraph.Pos()
	box := (r.text.text[start:min(start+4, len(r.text.text))] + "\n   ")[:4]
	if box[0] != '[' || box[2] != ']' || !util.IsSpace(box[3]) || paragraph.FirstChild().Kind() != ast.KindText ||
		!strings.Contains(" xX-/><?!*", box[1:2]) {
		return doc.NoTask
	}
	r.skipTo = start + 3
	if box[1] == ' ' {
		return doc.OpenTask
	}
	return doc.DoneTask
}

func (r *reader) listing(n *ast.CodeBlock, at doc.At) *doc.Listing {
	src := util.StringToReadOnlyBytes(r.text.text)
	switch language, _ := n.Language(src); language {
	case "mermaid", "math", "query", "base", "dataview", "dataviewjs":
		r.problems.Add(diag.Warningf(codeNotDrawn, at.Source, "a %s block is printed as typed", language).
			Hintf("save what it shows as a picture, and place that"))
	}
	listing := &doc.Listing{At: at}
	for _, segment := range n.Value.Segments() {
		listing.Lines = append(listing.Lines, doc.Plain(expandTabs(segment.Str(src)), r.at(segment.Start)))
	}
	return listing
}

func expandTabs(line string) string {
	var out strings.Builder
	column := 0
	for _, c := range strings.TrimRight(line, " \t\n") {
		switch column++; c {
		case '\t':
			for ; column%4 != 0; column++ {
				out.WriteByte(' ')
			}
			out.WriteByte(' ')
		case source.LineSeparator:
			out.WriteByte(' ')
		default:
			out.WriteRune(c)
		}
	}
	return out.String()
}
