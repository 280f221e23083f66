package table

import (
	"cmp"
	"slices"

	"zinedeck/layout/deck"
	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/markdown"
)

const shapeExample = "a table has a head row, such as d6 and Prompt, and under it a row for each key"

// fill gives the table the head and rows of a grid.
func (t *Table) fill(g *grid) (problems diag.List) {
	if len(g.rows) == 0 {
		return diag.List{diag.Errorf(codeShape, diag.Span{File: g.file, Line: 1}, "this file has no table").Hintf(shapeExample)}
	}
	g.place = cmp.Or(g.place, inNewRow)
	a, problems := g.arrangeBySettings()
	c, faults := g.keyChoice()
	problems = slices.Concat(problems, faults, g.skippedRows(a), g.doubtHead(a))
	t.Source = a.head.source
	t.domain = a.domain
	t.diceHeading = a.diceHeading
	t.headless = a.head.filled() == 0 || g.listed
	t.setAside = slices.Concat(g.setAside, a.setAside)
	for _, row := range a.above {
		if row.isProperty() {
			t.setAside = append(t.setAside, typedTexts(row.cells...)...)
		}
	}
	if a.head.filled() == 0 && !g.listed && g.head == headToFind && a.domain != nil && a.domain.Kind() != deck.Dice {
		return diag.List{diag.Errorf(codeShape, g.rows[0].source, "this table has no head row").Hintf(shapeExample).
			Hintf("%q reads as a key; if its row is the head, %s", a.body[0].lead(), g.place.writeHead(a.body[0])).
			Hintf("if the table has no head, %s", g.place.write("head: "+noHead))}
	}
	hidden, faults := g.hiddenColumns(a)
	problems = slices.Concat(problems, faults, a.surplus)
	var shown []int
	for column := range a.head.cells {
		if !slices.Contains(hidden, column) {
			shown = append(shown, column)
		}
	}
	a = a.withFirst(shown...)
	t.Head, t.Hidden = a.head.splitHidden(len(shown))
	switch {
	case len(a.body) > maxRows:
		problems.Add(tooManyRows(a.body[maxRows].source))
	case len(a.body) == 0 || len(shown) == 0 || len(shown) == 1 && a.domain != nil:
		problems.Add(diag.Errorf(codeShape, t.Source, "this table needs a column of keys and at least one of text").Hintf(shapeExample))
	case a.domain == nil:
		problems.Add(t.fillNamed(a, c)...)
	default:
		problems.Add(t.fillKeyed(a, c, g.place)...)
	}
	problems.Add(a.head.problemsBetween(0, len(shown))...)
	return g.onSheet(problems)
}

// arrangeBySettings arranges the grid as its settings say. Some may be in rows above the head, which takes a first arrangement to find.
func (g *grid) arrangeBySettings() (arrangement, diag.List) {
	above := g.rowsAboveStatedHead()
	if above == 0 {
		choice, _ := g.keyChoice()
		first := g.arrange(choice)
		above = len(first.above)
		if above == 0 && g.setting("head").value == "" {
			return first, nil
		}
	}
	problems := g.readSettings(above)
	choice, _ := g.keyChoice()
	return g.arrange(choice), problems
}

// readSettings gives the grid the settings in so many rows above a spreadsheet's head, and obeys "head".
// Those of front matter come last, and so overrule them.
func (g *grid) readSettings(above int) diag.List {
	var properties []markdown.Property
	for _, row := range g.rows[:above] {
		if property, is := asProperty(row); is {
			properties = append(properties, property)
		}
	}
	g.properties = append(properties, g.properties...)
	return g.followHead(above)
}

// splitHidden divides a row's cells into the first few and the rest.
func (r gridRow) splitHidden(first int) (shown, hidden []doc.Text) {
	texts := make([]doc.Text, len(r.cells))
	for i, cell := range r.cells {
		texts[i] = cell.text
	}
	return texts[:first:first], texts[first:]
}

func (r gridRow) problemsBetween(from, to int) (problems diag.List) {
	for _, cell := range r.cells[from:to] {
		problems.Add(cell.problems...)
	}
	return problems
}

// add appends a row with the cells of a grid's.
func (t *Table) add(row Row, from gridRow) {
	row.Cells, row.Hidden = from.splitHidden(len(t.Head))
	if t.IsNamed() {
		row.First = row.Cells[0]
	}
	row.Cells = row.Cells[1:]
	t.Rows = append(t.Rows, row)
}

func (t *Table) fillKeyed(a arrangement, c keyChoice, place settingsPlace) (problems diag.List) {
	var badKeys diag.List
	for _, from := range a.body {
		// What is wrong with a key's cell shows in the key.
		problems.Add(from.problemsBetween(1, len(t.Head))...)
		row, bad := keyedRow(a.domain, from)
		badKeys.Add(bad...)
		if bad != nil {
			continue
		}
		t.setAside = append(t.setAside, typedTexts(from.cells[0])...)
		problems.Add(moreThanKey(from.cells[0].text)...)
		t.add(row, from)
		if from.filled() == 1 {
			problems.Add(diag.Warningf(codeEmptyRow, row.Source, "the row for %s has no text", row.Key))
		}
	}
	faults := t.checkCoverage(badKeys)
	if len(faults) > 0 && c == (keyChoice{}) {
		faults[0] = faults[0].Hintf("%s", t.otherReading(a, place))
	}
	return append(problems, faults...)
}

// otherReading says how to overrule a domain that was only told from the keys.
func (t *Table) otherReading(a arrangement, place settingsPlace) diag.Phrase {
	if kind := kindOfHeading(a.head.cells[0].words); kind == diceHeading || kind == cardHeading && a.keyColumn().hasAny(isFace) {
		return diag.Phrase{}
	}
	return diag.Phrasef("the keys are taken for %s; if they are only the rows' names, %s", t.domain, place.write("keys: names"))
}

// onSheet tells which sheet of a workbook each problem is on, since its place has only a row and a column.
func (g *grid) onSheet(problems diag.List) diag.List {
	for i, problem := range problems {
		if g.sheet != "" && problem.Span.File == g.file && problem.Span.Line > 0 {
			problems[i] = problem.Hintf("this is on the sheet %q", g.sheet)
		}
	}
	return problems
}
