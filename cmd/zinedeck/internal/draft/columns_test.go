package draft

import (
	"slices"
	"strings"
	"testing"

	"zinedeck/layout/table"
)

func gridOf(name, text string) Form {
	reading := readingOf(name)
	reading.Table, _ = table.Read(name, []byte(text), reading.Tables)
	return Open(text, Place{File: name, Scope: Table}, reading)
}

// inColumns returns a grid's rows with other columns. A new one is blank.
func inColumns(form Form, columns ...int) []Row {
	rows := slices.Clone(form.Rows)
	for i, row := range rows {
		rows[i].Cells = make([]string, len(columns))
		for j, was := range columns {
			if was != Added {
				rows[i].Cells[j] = row.Cells[was]
			}
		}
	}
	rows[0].Reshaped = &Reshaped{Columns: columns}
	return rows
}

func TestColumnsMoveWithTheirBytes(t *testing.T) {
	for _, c := range []struct {
		name, text string
		columns    []int
		want       string
	}{
		{"tables/a.md", "| Name |  Cost | Text |\n|------|------:|:-:|\n| Rope |     1 | a\\|b |\n%% note %%\n|Lamp|2\n", []int{0, 2, 1},
			"| Name | Text |  Cost |\n|------|:-:|------:|\n| Rope | a\\|b |     1 |\n%% note %%\n|Lamp|  |2|\n"},
		{"tables/a.md", "Name | Cost\n-|-\nRope | 1\n", []int{Added, 1}, "|  | Cost|\n|---|-|\n|  | 1|\n"},
		{"tables/a.csv", "title: Gear,,\nName,Cost,Text\nRope, 1,\"Long,\nand thin\"\n", []int{2, 0}, "title: Gear,,\nText,Name\n\"Long,\nand thin\",Rope\n"},
		{"tables/a.tsv", "Name\tCost\nRope\t1\n", []int{0, Added, 1}, "Name\t\tCost\nRope\t\t1\n"},
	} {
		form := gridOf(c.name, c.text)
		if got := form.Fill(inColumns(form, c.columns...)); got != c.want {
			t.Errorf("%q became %q, want %q", c.text, got, c.want)
		}
	}
}

func TestAnyColumnsReadAsTheyWereTyped(t *testing.T) {
	for seed := range uint64(600) {
		a := newAuthor(seed)
		file := pick(a, tableFiles)
		name, text := file[0], a.write(file[1])
		form := gridOf(name, text)
		columns := slices.Insert(a.Perm(3)[:2+a.IntN(2)], a.IntN(3), Added)
		rows := inColumns(form, columns...)
		for _, row := range rows {
			row.Cells[slices.Index(columns, Added)] = "a" + a.typeAny(plainKeys) + "z"
		}
		rows[0].Cells[slices.Index(columns, Added)] = "New"
		got := form.Fill(rows)
		isSame := func(a, b Row) bool { return slices.Equal(a.Cells, b.Cells) }
		again := gridOf(name, got).Rows
		// A bar that was typed in a Markdown cell is shown again with its backslash.
		for _, row := range again {
			for i, cell := range row.Cells {
				row.Cells[i] = strings.ReplaceAll(cell, `\|`, "|")
			}
		}
		if !slices.EqualFunc(again, rows, isSame) {
			t.Fatalf("columns %v made %q of %q", columns, got, text)
		}
	}
}

func TestAListIsAGrid(t *testing.T) {
	const text = "# Omens (d6)\n\n%% Mine. %%\n\n1. A crow\n2-5. A *cat*\n     on a wall\n6.\n"
	form := gridOf("tables/a.md", text)
	if got, want := form.Rows[1].Cells, []string{"2-5", "A *cat*\non a wall"}; !slices.Equal(got, want) || !form.Grid.IsList {
		t.Fatalf("the second row is %q", got)
	}
	rows := []Row{{Was: 0, Cells: []string{"1", "An owl"}}, {Was: Added, Cells: []string{"2", "A hare"}}, {Was: 1, Cells: []string{"3-5", form.Rows[1].Cells[1]}}, {Was: 2, Cells: []string{"6", "Rain"}}}
	if got, want := form.Fill(rows), "# Omens (d6)\n\n%% Mine. %%\n\n1. An owl\n2. A hare\n3-5. A *cat*\n     on a wall\n6. Rain\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if got := gridOf("tables/a.md", "1. a\n2.\n").Fill([]Row{{Was: 1, Cells: []string{"1", "b"}}}); got != "1. b\n" {
		t.Errorf("a blank item with a new number and words became %q", got)
	}
	row := Open(text, Place{File: "tables/a.md", Line: 5, Column: 6, Scope: Part}, readingOf("tables/a.md"))
	if row.Shape != RowShape || !slices.Equal(row.Rows[0].Cells, []string{"1", "A crow"}) {
		t.Errorf("an item opens as %+v", row)
	}
	bullets := gridOf("tables/a.md", "* Rope\n* Lamp\n")
	if got := bullets.Fill([]Row{bullets.Rows[1], {Was: Added, Cells: []string{"Oil"}}}); got != "* Lamp\n* Oil\n" {
		t.Errorf("the bullets became %q", got)
	}
}

func TestAGridKnowsItsKeys(t *testing.T) {
	matrix := "| d66 | 1 | 2 | 3 | 4 | 5 | 6 |\n|-|-|-|-|-|-|-|\n"
	for _, roll := range "123456" {
		matrix += "| " + string(roll) + strings.Repeat(" | x", 6) + " |\n"
	}
	for text, want := range map[string][]int{
		"| d4 | A | d4 | A |\n|-|-|-|-|\n| 1 | a | 3 | c |\n| 2 | b | 4 | d |\n": {0, 2},
		"| Entry | d2 |\n|-|-|\n| a | 1 |\n| b | 2 |\n":                          {1},
		"| Name | Cost |\n|-|-|\n| Rope | 1 |\n":                                 {},
		"1. a\n2. b\n3. c\n4. d\n":                                               {0},
		matrix:                                                                   {0},
	} {
		if grid := gridOf("tables/a.md", text).Grid; !slices.Equal(grid.Keys, want) || grid.IsMatrix != (text == matrix) {
			t.Errorf("%q is described as %+v", text, grid)
		}
	}
}
