package draft

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/doc"
	"zinedeck/layout/markdown"
	"zinedeck/layout/source"
)

// isInList reports whether a table's file is a list, and a form is to hold that list or one of its items.
func (f file) isInList(scope Scope) bool {
	g := f.listGrid()
	return g != nil && (scope == Table || slices.ContainsFunc(g.records, func(r record) bool { return holds(r.Extent, g.chosen()) }))
}

// listGrid has a row for each item of a table's file, with a cell for its number if it has one. It is nil if the file is no list.
func (f file) listGrid() *grid {
	if f.reading.Role != project.TableFile {
		return nil
	}
	outline := markdown.OutlineData(f.File)
	items := slices.DeleteFunc(outline.Parts, func(p markdown.Part) bool { return !p.IsItem })
	if len(outline.Tables) > 0 || len(items) == 0 {
		return nil
	}
	g := &grid{file: f, style: listed, isHeadless: true}
	isNumbered := items[0].Block.(*doc.List).Ordered
	for _, item := range items {
		if item.Block.(*doc.List).Ordered != isNumbered {
			return nil
		}
		whole := f.Extent(item.Extent)
		marker := source.Extent{Start: whole.Start, End: f.Offset(f.entryStart(item))}
		words := cell{source.Extent{Start: marker.End, End: whole.End}, wordsAfter(marker.Of(f.Verbatim))}
		r := record{Extent: whole, cells: []cell{words}, spare: words.notation}
		if isNumbered {
			r.cells = []cell{{marker, itemNumber{}}, words}
		} else {
			r.cells[0] = cell{whole, bulleted{strings.TrimRight(marker.Of(f.Verbatim), " ") + " ", itemWords{indent: "  "}}}
		}
		g.add(r)
	}
	return g
}

// listAsTable returns the file's text with a Markdown table of some rows in place of its list.
// What stood between the items goes below it.
func (g *grid) listAsTable(rows []Row) string {
	// A cell is spaced like the one that it replaces, and this one has a space on either side.
	const model = " x "
	var lines []string
	for _, row := range rows {
		if row.IsBlank() && lines != nil {
			continue
		}
		line := "|"
		for _, words := range row.Cells {
			line += markdown.WrittenCell{}.Write(words, model) + "|"
		}
		lines = append(lines, line)
	}
	lines = slices.Insert(lines, 1, "|"+strings.Repeat("---|", len(rows[0].Cells)))
	paragraphs := append([]string{strings.Join(lines, "\n")}, g.tailsOfRemoved(0, make([]bool, len(g.records)))...)
	list := source.Extent{Start: g.records[0].Start, End: g.last().tailEnd}
	written := strings.Join(paragraphs, "\n\n")
	// A list may start right under a line of text, but a table may not.
	if above := g.file.Verbatim[:list.Start]; strings.TrimSpace(above) != "" && !strings.HasSuffix(above, "\n\n") {
		written = "\n" + written
	}
	return g.file.replace(list, written)
}

// entryStart is where an item's words begin, after its number or bullet.
func (f file) entryStart(part markdown.Part) int {
	first := source.LineAround(f.File.Text, part.Start)
	for _, item := range part.Block.(*doc.List).Items {
		if len(item.Blocks) == 0 || !holds(first, f.File.Offset(item.Source.Line, item.Source.Column)) {
			continue
		}
		if at := item.Blocks[0].Origin().Source; at.Line == item.Source.Line {
			return f.File.Offset(at.Line, at.Column)
		}
	}
	return first.End
}

// itemNumber is "2-5. " at the start of an item.
type itemNumber struct{}

func (itemNumber) Read(written string) string {
	return strings.TrimRight(strings.TrimSpace(written), ".):")
}

// Write gives a blank the number 0, which is then reported as a key, since the item could not do without one.
func (n itemNumber) Write(words, old string) string {
	indent, after, _ := strings.Cut(old, n.Read(old))
	written := indent + cmp.Or(strings.Join(strings.Fields(n.Read(words)), ""), "0") + cmp.Or(strings.TrimSpace(after), ".")
	if !endsInSpace(old) {
		return written // The item's words bring the space, as their gap.
	}
	return written + " "
}

func endsInSpace(marker string) bool {
	return strings.HasSuffix(marker, " ") || strings.HasSuffix(marker, "\t")
}

// itemWords is what follows an item's number. Its later lines stand in by the indent.
type itemWords struct {
	indent string
	// gap parts the words from a number that has no space after it, as that of a blank item may not.
	gap string
}

func wordsAfter(marker string) itemWords {
	w := itemWords{}
	if !endsInSpace(marker) {
		w.gap = " "
	}
	w.indent = strings.Repeat(" ", utf8.RuneCountInString(marker+w.gap))
	return w
}

func (w itemWords) Read(written string) string {
	return strings.TrimSpace(strings.ReplaceAll(written, "\n"+w.indent, "\n"))
}

func (w itemWords) Write(words, _ string) string {
	written := strings.ReplaceAll(strings.TrimSpace(words), "\n", "\n"+w.indent)
	return w.gap + strings.ReplaceAll(written, "\n"+w.indent+"\n", "\n\n")
}

// bulleted is a whole item that has a bullet.
type bulleted struct {
	bullet string
	itemWords
}

func (b bulleted) Read(written string) string {
	return b.itemWords.Read(strings.TrimPrefix(written, strings.TrimRight(b.bullet, " ")))
}

func (b bulleted) Write(words, old string) string { return b.bullet + b.itemWords.Write(words, old) }
