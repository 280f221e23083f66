package table

import (
	"encoding/csv"
	"flag"
	"fmt"
	"html"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
)

// keptSheet is a list of things as someone might keep it.
type keptSheet struct {
	// titles stand above the head, which is nil if there is none. A row may be blank.
	titles [][]string
	head   []string
	// things are the rows that should be read. Some stop short.
	things [][]string
	// total is nil, or a last row that adds up the column of counts.
	total []string
}

func drawSheet(t *rapid.T) (s keptSheet) {
	money := rapid.SampledFrom([]string{"$%d.50", "%d,50 €", "1,%d00", "1.%d00,25", "%d gp"}).Draw(t, "money")
	wording := rapid.SampledFrom([]string{"Row", "Row, then rest", `Say "ho"; row`, "Row one space along the river.", ""})
	hasUnheaded := rapid.Bool().Draw(t, "unheaded")
	sum := 0
	for i := range rapid.IntRange(4, 9).Draw(t, "rows") {
		count := rapid.IntRange(1, 9).Draw(t, "count")
		sum += count
		thing := []string{"Oar " + string(rune('m'+i)), fmt.Sprint(count), fmt.Sprintf(money, i+1), wording.Draw(t, "text")}
		if hasUnheaded && rapid.Bool().Draw(t, "noted") {
			thing = append(thing, "too cheap")
		}
		s.things = append(s.things, thing)
	}
	s.head = rapid.SampledFrom([][]string{nil, {"Name", "Qty", "Cost", "Text"}, {"Ding", "Stück", "Preis", "Regel"}, {"Thing", "", "Price"}}).Draw(t, "head")
	titles := [][]string{{"River gear"}, {"Gear, second draft"}, {"Changed", "in May"}, {"By", "me", "and you"}, {}}
	// With no head, two titles cannot be told from a head and the name of a section.
	mostTitles := min(1+len(s.head), 2)
	s.titles = rapid.SliceOfNDistinct(rapid.SampledFrom(titles), 0, mostTitles, func(row []string) string { return fmt.Sprint(row) }).Draw(t, "titles")
	if label := rapid.SampledFrom([]string{"none", "none", "Total", ""}).Draw(t, "total"); label != "none" {
		s.total = []string{label, fmt.Sprint(sum)}
	}
	return s
}

func (s keptSheet) rows() [][]string {
	rows := slices.Clone(s.titles)
	if s.head != nil {
		rows = append(rows, s.head)
	}
	rows = append(rows, s.things...)
	if s.total != nil {
		rows = append(rows, s.total)
	}
	return rows
}

// settled returns the rows under some settings, and the one that says where the head is. With no head, titles cannot stay.
func (s keptSheet) settled(settings ...string) [][]string {
	head := fmt.Sprint("head: ", len(settings)+len(s.titles)+2)
	if s.head == nil {
		head, s.titles = "head: none", nil
	}
	var rows [][]string
	for _, setting := range append(settings, head) {
		rows = append(rows, []string{setting})
	}
	return append(rows, s.rows()...)
}

// delimited saves rows as a spreadsheet does, all equally long, or as they are typed, each ending with its last cell.
func delimited(rows [][]string, separator rune, padded bool) []byte {
	const width = 5
	var text strings.Builder
	writer := csv.NewWriter(&text)
	writer.Comma = separator
	for _, row := range rows {
		row = withoutBlankEnd(row)
		if padded {
			row = slices.Concat(row, make([]string, width-len(row)))
		}
		_ = writer.Write(row) // a Builder cannot fail
	}
	writer.Flush()
	return []byte(text.String())
}

func withoutBlankEnd(row []string) []string {
	for len(row) > 0 && row[len(row)-1] == "" {
		row = row[:len(row)-1]
	}
	return row
}

// filledCells writes rows without their blank cells, since a column that is all blank is dropped.
func filledCells(rows [][]string) string {
	var lines []string
	for _, row := range rows {
		lines = append(lines, strings.Join(slices.DeleteFunc(slices.Clone(row), func(cell string) bool { return cell == "" }), "¦"))
	}
	return strings.Join(lines, "\n")
}

// lostCell returns a cell that is neither in the table, nor set aside, nor on a line with a message. The first row is on line 1.
func lostCell(rows [][]string, table *Table, problems diag.List) string {
	kept := slices.Concat(table.Head, table.SetAside())
	for _, row := range table.Rows {
		kept = append(append(kept, row.First), row.Cells...)
	}
	for i, row := range rows {
		if slices.ContainsFunc(problems, func(p diag.Diagnostic) bool { return p.Span.Line == i+1 }) {
			continue
		}
		for _, cell := range row {
			isIt := func(text doc.Text) bool { return len(text) > 0 && text[0].Source.Line == i+1 && text.String() == cell }
			if cell != "" && !slices.ContainsFunc(kept, isIt) {
				return cell
			}
		}
	}
	return ""
}

// checkKept holds that a saved sheet gives its things or a message, and loses no cell.
func checkKept(t *rapid.T, file string, saved []byte, rows, things [][]string) (*Table, diag.List) {
	table, problems := Load(file, saved)
	if got := filledCells(table.Wording().Rows); len(problems) == 0 && got != filledCells(things) {
		t.Fatalf("%q gives, with no message,\n%s", rows, got)
	}
	// A sheet that is refused, or is asked for its separator, has none to look for.
	isUncut := slices.ContainsFunc(problems, func(p diag.Diagnostic) bool { return p.Code == codeDoubtfulSeparator })
	if cell := lostCell(rows, table, problems); cell != "" && !problems.HasErrors() && !isUncut {
		t.Fatalf("%q loses %q", rows, cell)
	}
	return table, problems
}

func seedRapid(t *testing.T) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "200", "rapid.nofailfile": "true"} {
		if option := flag.Lookup(name); option.Value.String() == option.DefValue {
			t.Cleanup(func() { _ = flag.Set(name, option.DefValue) })
			_ = flag.Set(name, value)
		}
	}
}

func TestASheetAsPeopleKeepItGivesItsRowsOrAMessage(t *testing.T) {
	seedRapid(t)
	rapid.Check(t, func(t *rapid.T) {
		s := drawSheet(t)
		separator := rapid.SampledFrom([]rune(",;\t")).Draw(t, "separator")
		padded := rapid.Bool().Draw(t, "padded")
		checkKept(t, "x.csv", delimited(s.rows(), separator, padded), s.rows(), s.things)

		table, problems := checkKept(t, "x.csv", delimited(s.settled(), separator, padded), s.settled(), s.things)
		// With no head to go by, a short sheet may still be asked for its separator.
		if s.head == nil && len(problems) > 0 && problems[0].Code == codeDoubtfulSeparator {
			return
		}
		for _, problem := range problems {
			isTotal := s.total != nil && problem.Span.Line == len(s.settled())
			if !isTotal && (padded || problem.Code != codeSurplusCell) {
				t.Fatalf("%q is still told %s", s.settled(), problem)
			}
		}
		if got := filledCells(table.Wording().Rows); got != filledCells(s.things) {
			t.Fatalf("%q gives\n%s", s.settled(), got)
		}
	})
}

// keptWorkbook saves a sheet with its first title merged across, the text of its first thing merged
// down over the second's, and one row hidden. Rows count from 1.
func keptWorkbook(t *testing.T, rows [][]string, firstThing, hiddenRow int) []byte {
	var sheet strings.Builder
	for i, row := range rows {
		var cells []string
		for _, cell := range withoutBlankEnd(row) {
			cells = append(cells, html.EscapeString(cell))
		}
		opening := fmt.Sprintf(`<row r="%d" hidden="%t">`, i+1, i+1 == hiddenRow)
		sheet.WriteString(strings.Replace(xmlRow(cells...), "<row>", opening, 1))
	}
	merges := fmt.Sprintf(`<mergeCell ref="D%d:D%d"/>`, firstThing, firstThing+1)
	if len(rows[0]) == 1 {
		merges += `<mergeCell ref="A1:D1"/>`
	}
	return workbookOf(t, sheet.String()+"<mergeCells>"+merges+"</mergeCells>")
}

func TestAWorkbookAsPeopleKeepItGivesItsRowsOrAMessage(outer *testing.T) {
	seedRapid(outer)
	rapid.Check(outer, func(t *rapid.T) {
		s := drawSheet(t)
		s.total = nil
		// The second thing's text is the first's, merged down over a blank cell.
		things := slices.Clone(s.things)
		things[1] = slices.Clone(things[1])
		things[1][3] = things[0][3]
		s.things[1][3] = ""
		hidesLast := rapid.Bool().Draw(t, "hidden")
		save := func(rows [][]string) []byte {
			hiddenRow := 0
			if hidesLast {
				hiddenRow = len(rows)
			}
			return keptWorkbook(outer, rows, len(rows)-len(s.things)+1, hiddenRow)
		}
		_, problems := checkKept(t, "x.xlsx", save(s.rows()), s.rows(), things)
		if hidesLast && len(problems) == 0 {
			t.Fatalf("%q has a hidden row and no message", s.rows())
		}

		rule := rapid.SampledFrom([]string{"print", "skip"}).Draw(t, "rule")
		rows := s.settled("hidden: " + rule)
		saved := save(rows)
		if hidesLast && rule == "skip" {
			rows = rows[:len(rows)-1]
			things = things[:len(things)-1]
		}
		if _, problems = checkKept(t, "x.xlsx", saved, rows, things); len(problems) > 0 {
			t.Fatalf("%q is still told %s", rows, problems)
		}
	})
}
