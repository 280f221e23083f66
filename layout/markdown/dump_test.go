package markdown

import (
	"fmt"
	"strings"
	"testing"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/source"
)

func parse(text string) (*doc.Chapter, diag.List) { return parseWith(Options{Language: "en"}, text) }

func parseWith(o Options, text string) (*doc.Chapter, diag.List) {
	f, _ := source.Decode("chapters/x.md", []byte(text))
	return ParseChapter(f, o)
}

// example is Markdown, the dump of its blocks, and its problems as "line:column code".
type example struct{ markdown, want, problems string }

func checkExamples(t *testing.T, examples []example) {
	t.Helper()
	checkExamplesWith(t, Options{Language: "en"}, examples)
}

func checkExamplesWith(t *testing.T, o Options, examples []example) {
	t.Helper()
	for _, e := range examples {
		chapter, problems := parseWith(o, e.markdown)
		if got := dumpBlocks(chapter.Blocks); got != e.want {
			t.Errorf("%q\n got %s\nwant %s", e.markdown, got, e.want)
		}
		if got := dumpProblems(problems); got != e.problems {
			t.Errorf("%q\n got problems %q, want %q", e.markdown, got, e.problems)
		}
	}
}

func dumpProblems(problems diag.List) string {
	var parts []string
	for _, p := range problems.Sorted() {
		parts = append(parts, fmt.Sprintf("%d:%d %s", p.Span.Line, p.Span.Column, p.Code))
	}
	return strings.Join(parts, ", ")
}

func dumpBlocks(blocks []doc.Block) string {
	parts := make([]string, len(blocks))
	for i, block := range blocks {
		parts[i] = dumpBlock(block)
		if block.Origin().ID != "" {
			parts[i] += "^" + block.Origin().ID
		}
	}
	return strings.Join(parts, " ")
}

func dumpBlock(block doc.Block) string {
	var parts []string
	switch b := block.(type) {
	case *doc.Heading:
		return fmt.Sprintf("h%d(%s)", b.Level, dumpText(b.Text))
	case *doc.Paragraph:
		return "p(" + dumpText(b.Text) + ")"
	case *doc.List:
		for _, item := range b.Items {
			parts = append(parts, item.Number+[...]string{"", "☐", "☑"}[item.Task]+dumpBlocks(item.Blocks))
		}
		name := "ul"
		if b.Ordered {
			name = fmt.Sprint("ol", b.Start)
		}
		if !b.Tight {
			name += "-loose"
		}
		return name + "(" + strings.Join(parts, "; ") + ")"
	case *doc.Quote:
		return "quote(" + dumpBlocks(b.Blocks) + ")"
	case *doc.Listing:
		return "code(" + dumpTexts(b.Lines, "; ") + ")"
	case *doc.Rule:
		return "rule"
	case *doc.Table:
		for _, row := range append([]doc.Row{b.Head}, b.Rows...) {
			parts = append(parts, dumpTexts(row.Cells, "¦"))
		}
		if len(b.Spans) > 0 {
			parts = append(parts, fmt.Sprint(b.Spans))
		}
		return "table(" + strings.Join(parts, "; ") + ")"
	case *doc.Callout:
		if b.Untitled {
			return fmt.Sprintf("box-%s[%s](%s)", b.Kind, dumpText(b.Title), dumpBlocks(b.Blocks))
		}
		return fmt.Sprintf("%s[%s¦%s](%s)", b.Kind, dumpText(b.Label), dumpText(b.Title), dumpBlocks(b.Blocks))
	case *doc.Figure:
		return "figure" + [...]string{"", "-left", "-right", "-fill", "-page", "-spread"}[b.Place] + "(" + dumpPicture(b.Picture) + "¦" + dumpText(b.Caption) + ")"
	case *doc.Embed:
		return "embed(" + b.Name + "#" + b.Fragment + ")"
	case *doc.Columns:
		for _, column := range b.Columns {
			parts = append(parts, dumpBlocks(column))
		}
		return fmt.Sprintf("columns%v(%s)", b.Shares, strings.Join(parts, "; "))
	case *doc.QRCode:
		return "qr(" + b.Address + "¦" + dumpText(b.Caption) + ")"
	case *doc.Lines:
		return fmt.Sprint("lines", b.Count)
	case *doc.Command:
		return string(b.Kind)
	}
	return fmt.Sprintf("%T", block)
}

func dumpPicture(p doc.Picture) string {
	if p.Percent > 0 {
		return fmt.Sprintf("%s %d%%¦%s", p.Name, p.Percent, p.Alt)
	}
	if p.Width == 0 {
		return p.Name + "¦" + p.Alt
	}
	return fmt.Sprintf("%s %v×%v¦%s", p.Name, p.Width, p.Height, p.Alt)
}

func dumpTexts(texts []doc.Text, between string) string {
	parts := make([]string, len(texts))
	for i, text := range texts {
		parts[i] = dumpText(text)
	}
	return strings.Join(parts, between)
}

func dumpText(text doc.Text) string {
	var out strings.Builder
	for _, piece := range text {
		words := piece.Text
		switch piece.Kind {
		case doc.LineBreak:
			words = "⏎"
		case doc.NoteMark:
			words = "note{" + dumpBlocks(piece.Note.Blocks) + "}"
		case doc.InlinePicture:
			words = "picture{" + dumpPicture(*piece.Picture) + "}"
		case doc.LinkTitle:
			words = "title"
		case doc.Lookup:
			words = "lookup{" + words + "}"
		}
		if piece.Color != "" {
			words = piece.Color + "{" + words + "}"
		}
		if piece.Quotes != nil {
			words = "‹" + words + "←" + piece.Quotes.Lookup + "›"
		}
		for i, name := range []string{"b", "i", "c", "s", "h", "u", "caps", "sup", "sub", "blank"} {
			if piece.Style&(1<<i) != 0 {
				words = name + "{" + words + "}"
			}
		}
		if link := piece.Link; link != nil && link.URL != "" {
			words = "<" + words + "→" + link.URL + ">"
		} else if link != nil {
			words = "<" + words + "→" + link.Chapter + "#" + link.Fragment + ">"
		}
		out.WriteString(words)
	}
	return out.String()
}
