package draft

import (
	"slices"
	"strings"

	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/doc"
	"zinedeck/layout/markdown"
	"zinedeck/layout/source"
)

// Outline reads a Markdown file as its role asks.
func (r Reading) Outline(f *source.File) markdown.Outline {
	if r.Role == project.TableFile || r.Role == project.BudgetFile {
		return markdown.OutlineData(f)
	}
	return markdown.OutlineChapter(f, r.Markdown)
}

func (f file) outline() markdown.Outline { return f.reading.Outline(f.File) }

// markdownForm holds the property, the row or the block that was chosen.
func (f file) markdownForm() Form {
	outline := f.outline()
	matter := outline.FrontMatter
	if matter.Inside.Start <= f.chosen && f.chosen < matter.Inside.End {
		return f.propertyForm(matter)
	}
	if written, found := tableAt(outline, f.chosen); found {
		return f.headedGrid(written).partForm()
	}
	line := source.LineAround(f.File.Text, f.chosen)
	isFence := matter.Whole.End > 0 && f.chosen <= matter.Whole.End
	next := slices.IndexFunc(outline.Parts, func(p markdown.Part) bool { return p.End >= f.chosen })
	switch {
	case next >= 0 && outline.Parts[next].Start <= line.End:
		return f.blockForm(outline.Parts[next])
	case !isFence && strings.TrimSpace(line.Of(f.File.Text)) != "":
		return f.linesForm(BlockKind, "Comment", f.Extent(f.between(outline)))
	// A fence and a blank line have no words of their own, so the nearest block opens.
	case next >= 0:
		return f.blockForm(outline.Parts[next])
	case len(outline.Parts) > 0:
		return f.blockForm(outline.Parts[len(outline.Parts)-1])
	}
	return f.firstWordsForm()
}

// between bounds the lines that lie between the parts on either side of the chosen place, without blank ones at either end.
func (f file) between(outline markdown.Outline) source.Extent {
	gap := source.Extent{Start: outline.FrontMatter.Whole.End, End: len(f.File.Text)}
	for _, part := range outline.Parts {
		if part.Start > f.chosen {
			gap.End = part.Start
			break
		}
		gap.Start = part.End
	}
	gap.Start = gap.End - len(strings.TrimLeft(gap.Of(f.File.Text), "\n"))
	gap.End = gap.Start + len(strings.TrimRight(gap.Of(f.File.Text), "\n"))
	return gap
}

func (f file) blockForm(part markdown.Part) Form {
	return f.linesForm(BlockKind, titleOf(part), f.Extent(part.Extent))
}

// firstWordsForm is an empty paragraph at the end of a file that has no block.
func (f file) firstWordsForm() Form {
	end := source.Extent{Start: len(f.Verbatim), End: len(f.Verbatim)}
	return f.verbatimForm(BlockKind, "Paragraph", end, func(typed string) string { return insertAt(f.Verbatim, end.End, typed) })
}

func titleOf(part markdown.Part) string {
	switch part.Block.(type) {
	case *doc.Paragraph:
		return "Paragraph"
	case *doc.Heading:
		return "Heading"
	case *doc.List:
		if part.IsItem {
			return "Item"
		}
		return "List"
	case *doc.Callout, *doc.Quote:
		return "Box"
	case *doc.Figure, *doc.Embed:
		return "Picture or table"
	case *doc.Table:
		return "Table"
	case *doc.Listing:
		return "Code"
	case *doc.Rule:
		return "Rule"
	case *doc.Command, *doc.Columns, *doc.Lines, *doc.QRCode:
		return "Command"
	}
	if part.IsFootnote {
		return "Footnote"
	}
	return "Mark"
}

// propertyForm holds the value on the chosen line of the front matter, or that line if it has none.
func (f file) propertyForm(matter markdown.FrontMatter) Form {
	value, found := matter.ValueAt(f.line)
	if !found {
		return f.lineForm("Property")
	}
	title := propertyTitle(value.Property.Name)
	held := f.Extent(value.Extent)
	if !value.IsSingle {
		return f.verbatimForm(PropertyKind, title, held, func(typed string) string { return f.replace(held, typed) })
	}
	fill := func(typed string) string { return f.replace(held, value.Write(typed)) }
	// Where nothing is escaped or folded, the bytes are shown, so that special spaces outlast a change beside them.
	if words, isPlain := value.Words(); isPlain {
		return f.verbatimForm(PropertyKind, title, f.Extent(words), fill)
	}
	return f.textForm(PropertyKind, title, held, value.Property.Value(), fill)
}

func propertyTitle(name string) string { return "Property: " + name }

// InsertAfter returns a chapter's text with a new block below the one that holds a line, from 1.
func InsertAfter(text string, line int, block string, reading Reading) string {
	f := openFile(text, Place{Line: line}, reading)
	outline := f.outline()
	lineEnd := source.LineAround(f.File.Text, f.chosen).End
	end := outline.FrontMatter.Whole.End
	for _, part := range outline.Parts {
		if part.Start <= lineEnd {
			end = part.End
		}
	}
	if end > 0 {
		end += len("\n")
	}
	return insertAt(text, f.Offset(end), block)
}

// insertAt puts a block at the start of a line, with a blank line on either side.
func insertAt(text string, offset int, block string) string {
	before, after := text[:offset], text[offset:]
	if before != "" && !strings.HasSuffix(before, "\n\n") {
		before = strings.TrimSuffix(before, "\n") + "\n\n"
	}
	if after != "" && !strings.HasPrefix(after, "\n") {
		after = "\n" + after
	}
	return before + block + "\n" + after
}
