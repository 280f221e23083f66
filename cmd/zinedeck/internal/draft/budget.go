package draft

import (
	"slices"
	"strconv"

	"zinedeck/layout/markdown"
	"zinedeck/layout/plan"
	"zinedeck/layout/source"
)

// EmptyBudget is a page budget with no section yet.
const EmptyBudget = "# Page budget\n\n| Section | Pages |\n|---------|-------|\n"

// Budget is the table of a page budget, to be changed.
type Budget struct {
	grid *grid
	head plan.Head
	rows []Row
}

// OpenBudget fails if the text has no table of sections and pages that it can rewrite.
func OpenBudget(text string) (*Budget, bool) {
	f := file{Trace: source.NewTrace("", text)}
	head, found := plan.FindHead(f.File)
	if !found {
		return nil, false
	}
	written, found := tableAt(markdown.OutlineData(f.File), f.File.Offset(head.Line, 1))
	if !found {
		return nil, false
	}
	g := f.markdownGrid(written)
	g.startAt(head.Line)
	return &Budget{grid: g, head: head, rows: g.rows()}, true
}

// rowAt is the index of the row that was on a line, from 1, or else of the last row.
func (b *Budget) rowAt(line int) int {
	was := b.grid.indexOfLine(line)
	if i := slices.IndexFunc(b.rows, func(r Row) bool { return r.Was != Added && r.Was == was }); i >= 0 {
		return i
	}
	return len(b.rows) - 1
}

// SetPages changes the pages of the section on a line.
func (b *Budget) SetPages(line, pages int) {
	b.rows[b.rowAt(line)].Cells[b.head.Pages] = strconv.Itoa(pages)
}

// Add puts a chapter below the section on a line, or with 0, last. With 0 pages it has no budget.
func (b *Budget) Add(below int, chapter string, pages int) {
	row := Row{Was: Added, Cells: make([]string, len(b.rows[0].Cells))}
	row.Cells[b.head.Section] = "[[" + chapter + "]]"
	if pages > 0 {
		row.Cells[b.head.Pages] = strconv.Itoa(pages)
	}
	if b.head.Layer >= 0 {
		row.Cells[b.head.Layer] = strconv.Itoa(plan.WrittenLayer)
	}
	b.rows = slices.Insert(b.rows, b.rowAt(below)+1, row)
}

// Section returns the cell that names the section on a line, as it is written.
func (b *Budget) Section(line int) string { return b.rows[b.rowAt(line)].Cells[b.head.Section] }

// SetSection replaces that cell.
func (b *Budget) SetSection(line int, cell string) {
	b.rows[b.rowAt(line)].Cells[b.head.Section] = cell
}

// Link makes the section on a line, which has no chapter, that of a chapter.
func (b *Budget) Link(line int, chapter string) { b.SetSection(line, "[["+chapter+"]]") }

// Move takes the section on a line some rows down, or up.
func (b *Budget) Move(line, rows int) {
	from := b.rowAt(line)
	row := b.rows[from]
	b.rows = slices.Delete(b.rows, from, from+1)
	b.rows = slices.Insert(b.rows, min(max(from+rows, 1), len(b.rows)), row)
}

// Remove takes out the section on a line.
func (b *Budget) Remove(line int) { b.rows = slices.Delete(b.rows, b.rowAt(line), b.rowAt(line)+1) }

// String returns the file's whole text.
func (b *Budget) String() string { return b.grid.fill(b.rows) }
