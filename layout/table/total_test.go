package table

import (
	"strings"
	"testing"

	"zinedeck/layout/diag"
	"zinedeck/layout/source"
)

func rowNames(t *Table) string {
	return strings.ReplaceAll(keysOf(t), "|", ", ")
}

func TestRowsOfTotals(t *testing.T) {
	const head = "Name,Qty,Cost\n"
	for _, c := range []struct {
		language, sheet, rows string
		// warned has the lines of the warnings, and isOld says that they fail an older project's --strict.
		warned []int
		isOld  bool
	}{
		{"en", head + "Oar,2,1\nNet,1,2\nTotal,3,3", "Oar, Net", []int{4}, true},
		{"en", head + "Oar,2,1\nNet,1,2\n,3,", "Oar, Net", []int{4}, true},
		{"en", head + "Oar,2,1.10\nNet,1,2.20\nTotal:,,3.30", "Oar, Net", []int{4}, false},
		{"en", head + "Oar,2,0.33\nNet,1,0.33\nSum,,0.67", "Oar, Net", []int{4}, false},
		{"en", head + "Oar,2,$1.50\nNet,1,\"$1,000\"\n,,\"$1,001.50\"", "Oar, Net", []int{4}, false},
		{"en", head + "Oar,2,5 gp\nNet,1,7 gp\n**Total cost**,,12 gp", "Oar, Net", []int{4}, false},
		{"de", "Name;Preis\nRuder;1.200,50 €\nNetz;0,25 €\nSumme;1.200,75 €", "Ruder, Netz", []int{4}, false},
		{"fr", "Nom;Prix\nRame;1 200\nFilet;2,5\nTotal général;1 202,5 €", "Rame, Filet", []int{4}, false},
		{"es", "Nombre;Precio\nRemo;1,5\nRed;2\nSuma;3,5", "Remo, Red", []int{4}, false},
		{"en", head + "Oar,2,\nNet,1,\nSubtotal,3,\nMap,4,\nSub-total,4,\nGrand total,7,", "Oar, Net, Map", []int{4, 6, 7}, false},
		{"en", "Kind,Name,Qty\nTool,Oar,2\nTool,Net,1\nTool Total,,3\nFood,Pie,4\nFood,Total,4", "Oar, Net, Pie", []int{4, 6}, false},
		{"en", head + "Oar,2,1\nNet,1,2\nTotal,9,9", "Oar, Net, Total", []int{4}, false},
		{"en", head + "Oar,2,1\nNet,1,2\nTotal Eclipse,3,3", "Oar, Net, Total Eclipse", nil, false},
		{"en", "Kind,Name,Qty\nConfusion,Fog,2\nConfusion,Maze,1\n,Total Confusion,1", "Fog, Maze, Total Confusion", nil, false},
		{"en", "Name,Qty,Text\nOar,2,Row\nNet,1,Fish\nSum,3,Add two dice", "Oar, Net, Sum", nil, false},
		{"en", "Name,Qty,Text\nOar,2,Row\nNet,1,Fish\nSum,3,Draw 2", "Oar, Net, Sum", nil, false},
		{"en", head + "Level 1,1,4\nLevel 2,2,5\nLevel 3,3,", "Level 1, Level 2, Level 3", nil, false},
	} {
		table, problems := Read("x.csv", []byte(c.sheet), Options{Language: c.language})
		if rowNames(table) != c.rows || len(problems) != len(c.warned) {
			t.Errorf("%q gives %s with %s", c.sheet, rowNames(table), dumpProblems(problems))
			continue
		}
		for i, problem := range problems {
			if problem.Code != codeOutsideTable || problem.Span.Line != c.warned[i] || problem.IsNewerThan(diag.Format2) == c.isOld {
				t.Errorf("%q warns %+v", c.sheet, problem)
			}
		}
	}
}

func TestAWorkbooksTotalIsOfWhatItsCellsHold(t *testing.T) {
	rounded := func(value string) string { return `<c s="4"><v>` + value + `</v></c>` }
	sheet := xmlRow("Name", "Cost") + xmlRow("Oar", rounded("2.5")) + xmlRow("Net", rounded("2.5")) + xmlRow("Total", rounded("5"))
	if table, problems := Load("x.xlsx", workbookOf(t, sheet)); rowNames(table) != "Oar, Net" || len(problems) != 1 {
		t.Errorf("got %s with %s", rowNames(table), dumpProblems(problems))
	}
}

func TestALockThatTookATotalForARowStillHolds(t *testing.T) {
	file, _ := source.Decode("tables.lock", []byte("format = 2\n[x]\nkeys = other\n| Name | Cost |\n| Oar | 1.5 |\n| Net | 2 |\n| Total | 3.5 |\n"))
	lock, _ := ParseLock(file)
	table, _ := Load("x.csv", []byte("Name,Cost\nOar,1.5\nNet,2\nTotal,3.5"))
	if problems := lock.Check([]*Table{table}); problems != nil || len(table.Rows) != 2 {
		t.Errorf("got %s with %s", rowNames(table), dumpProblems(problems))
	}
}

func TestAWorkbooksNumberIsNeverDoubtful(t *testing.T) {
	sheet := xmlRow("Name", "Cost") + xmlRow("Oar", `<c><v>1.125</v></c>`) + xmlRow("Net", `<c s="3"><v>-2</v></c>`) + xmlRow("Map", "1.125")
	table, _ := Read("x.xlsx", workbookOf(t, sheet), Options{Language: "de"})
	for i, want := range []float64{1.125, -2, 1125} {
		if found := table.Numbers(table.Rows[i].Cell(1)); len(found) != 1 || found[0].Value != want || found[0].Doubt != nil {
			t.Errorf("%s gives %+v, want %v", table.Rows[i].Key, found, want)
		}
	}
}
