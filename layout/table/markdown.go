package table

import (
	"slices"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/markdown"
	"zinedeck/layout/source"
)

// codeOutsideTable is text in a table's file that is not part of the table, and so is not printed.
const codeOutsideTable diag.Code = "outside-table"

func readMarkdown(f *source.File) (*grid, diag.List) {
	data, problems := markdown.ReadData(f)
	properties, blocks := data.Properties, data.Blocks
	g := &grid{file: f.Path, ruled: true, comments: data.Comments, place: inNewFrontMatter}
	if len(properties) > 0 {
		g.place = inFrontMatter
	}
	var found *doc.Table
	var outside diag.List
	var rows []gridRow
	hasTable := slices.ContainsFunc(blocks, func(block doc.Block) bool { _, is := block.(*doc.Table); return is })
	for i, block := range blocks {
		at := block.Origin().Source
		table, isTable := block.(*doc.Table)
		list, isList := block.(*doc.List)
		heading, isHeading := block.(*doc.Heading)
		switch {
		case isTable && found == nil:
			found = table
		case isTable:
			problems.Add(diag.Errorf(codeShape, at, "this file has a second table").
				Hintf("give each table a file of its own; the first is on %s", diag.Line(found.Source)).
				Hintf(`for red and black halves, write one table with the keys "red A" to "black K"`))
		case isList && !hasTable:
			rows = append(rows, listRows(list)...)
		case isHeading && i == 0:
			g.properties = append(g.properties, markdown.Property{Name: "title", Values: []string{heading.Text.String()}, Source: at})
		case len(outside) == 0 || isTableAt(blocks, i-1):
			outside.Add(diag.Warningf(codeOutsideTable, at, "this text is outside the table, and is not printed").
				Hintf("move it to a chapter, or put it between %%%% marks as a note"))
		}
	}
	g.properties = append(g.properties, properties...)
	g.listed = found == nil
	if found != nil {
		rows = rowsOf(found)
		g.aligns = alignsOf(found)
		g.ruledHead = rows[0].filled() > 0
	}
	if len(rows) == 0 && problems.HasErrors() {
		return nil, problems
	}
	if len(rows) == 0 && g.setting("from").value == "" {
		return g, problems
	}
	for _, row := range rows {
		if full := g.add(row); full != nil {
			return nil, append(problems, full...)
		}
	}
	return g, append(problems, outside...)
}

func isTableAt(blocks []doc.Block, i int) bool {
	_, is := blocks[i].(*doc.Table)
	return is
}

// alignsOf goes by the places of cells, which outlast the hiding and folding of columns.
func alignsOf(t *doc.Table) map[diag.Span]doc.Align {
	aligns := map[diag.Span]doc.Align{}
	for _, row := range append([]doc.Row{t.Head}, t.Rows...) {
		for column, text := range row.Cells {
			if len(text) > 0 && column < len(t.Align) && t.Align[column] != doc.AlignLeft {
				aligns[text[0].Source] = t.Align[column]
			}
		}
	}
	return aligns
}

// AlignOf is how the colons under a Markdown table's head set one of its cells or headings.
func (t *Table) AlignOf(cell doc.Text) doc.Align {
	if len(cell) == 0 {
		return doc.AlignLeft
	}
	return t.aligns[cell[0].Source]
}

// rowsOf repeats a cell in each of the rows that it spans.
func rowsOf(t *doc.Table) (rows []gridRow) {
	for _, parsed := range append([]doc.Row{t.Head}, t.Rows...) {
		row := gridRow{source: parsed.Source, cells: make([]gridCell, 0, len(parsed.Cells))}
		for column, text := range parsed.Cells {
			row.set(column, text)
		}
		rows = append(rows, row)
	}
	for _, span := range t.Spans {
		for i := 1; i < span.Rows; i++ {
			rows[span.Row+i].set(span.Column, rows[span.Row].cell(span.Column).text)
		}
	}
	return rows
}
