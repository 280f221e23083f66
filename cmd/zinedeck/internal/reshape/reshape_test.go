package reshape

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"zinedeck/cmd/zinedeck/internal/draft"
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/table"
)

const (
	rules = "# The rules\n\nPlay.\n\n## Scoring\n\nCount.\n"
	gear  = "---\ntitle: Gear\nhide: Notes\n---\n| Name | Cost | Text | Notes |\n|---|---|---|---|\n| Rope | 1 | Long | a |\n| Lamp | 2 | Dim | b |\n"
)

func linked() map[string]string {
	return map[string]string{
		"page-budget.md":    "| Section | Pages |\n|---|---|\n| [Old name](chapters/rules.md) (draft) | 1 |\n| [[more]] | 1 |\n",
		"chapters/rules.md": rules,
		"chapters/more.md": "# More\n\n[[rules]], [[The rules]], [[rules#Scoring|points]], [The rules](./rules.md#scoring), [see][r], page {page of rules}.\n\n" +
			"`rules` %% [[rules]] %% [[rules#The rules]]\n\n[r]: rules.md\n",
	}
}

func TestAChapterTakesItsLinksAlong(t *testing.T) {
	g := newGame(t, linked())
	g.do(func(w *Work) { w.Rename("chapters/rules.md", "How *we* play") })
	g.expectFiles(map[string]string{
		"chapters/rules.md":       "",
		"chapters/how-we-play.md": "# How \\*we\\* play\n\nPlay.\n\n## Scoring\n\nCount.\n",
		"page-budget.md":          "| Section | Pages |\n|---|---|\n| [How \\*we\\* play](chapters/how-we-play.md) (draft) | 1 |\n| [[more]] | 1 |\n",
		"chapters/more.md": "# More\n\n[[how-we-play]], [[How *we* play]], [[how-we-play#Scoring|points]], [How \\*we\\* play](./how-we-play.md#scoring), [see][r], page {page of how-we-play}.\n\n" +
			"`rules` %% [[rules]] %% [[how-we-play#How *we* play]]\n\n[r]: how-we-play.md\n",
	})
	g.expectNoProblems()
}

func TestTypingOverAHeadingKeepsItsLinks(t *testing.T) {
	g := newGame(t, linked())
	g.retype("chapters/rules.md", "# The rules", "# Laws")
	g.retype("chapters/rules.md", "## Scoring", "## Who wins")
	g.expectFiles(map[string]string{
		"page-budget.md": "| Section | Pages |\n|---|---|\n| [Laws](chapters/rules.md) (draft) | 1 |\n| [[more]] | 1 |\n",
		"chapters/more.md": "# More\n\n[[rules]], [[Laws]], [[rules#Who wins|points]], [Laws](./rules.md#who-wins), [see][r], page {page of rules}.\n\n" +
			"`rules` %% [[rules]] %% [[rules#Laws]]\n\n[r]: rules.md\n",
	})
	g.expectNoProblems()
}

func TestANewNameDoesNotTakeAnothersLinks(t *testing.T) {
	g := newGame(t, map[string]string{"chapters/a.md": "# A\n\nSee [[Scoring]].\n", "chapters/b.md": rules, "chapters/c.md": "# C\n\nWords.\n"})
	g.do(func(w *Work) { w.Rename("chapters/c.md", "Scoring") })
	g.expectFiles(map[string]string{"chapters/a.md": "# A\n\nSee [[b#Scoring]].\n"})
}

func TestLinksToARemovedChapterLeaveTheirWords(t *testing.T) {
	g := newGame(t, linked())
	work := g.do(func(w *Work) { w.Remove("chapters/rules.md", true) })
	g.expectFiles(map[string]string{
		"page-budget.md":   "| Section | Pages |\n|---|---|\n| [[more]] | 1 |\n",
		"chapters/more.md": "# More\n\nThe rules, The rules, points, The rules, [see][r], page The rules.\n\n`rules` %% [[rules]] %% The rules\n\n[r]: #\n",
	})
	if !slices.Equal(work.Losses, []Loss{{"More", Unlinked}}) {
		t.Errorf("the losses are %v", work.Losses)
	}
	g.expectNoProblems()
}

func geared() map[string]string {
	return map[string]string{
		"zine.toml":      "format = 3\ntitle = \"Sample\"\n[budget]\nmin = 1\n[terms]\nprice = \"{gear.Cost for Rope} coins\"\n",
		"tables/gear.md": gear,
		"chapters/a.md":  "# A\n\n{gear for Lamp}, {gear.2 for rope}, [Rope]{gear for Rope}, {Count of gear in words}, {price}, [[gear#Rope]].\n\n\\table wide\n![[gear]]\n\n![[cards/kit#Rope]]\n",
		"cards/kit.toml": "rows = \"gear\" # all\n\n[[front]]\ntext = \"{gear.Name}\"\n\n[[front]]\nrow = [{ text = \"Cost: {gear.Cost}\" }]\n\n[[front]]\ntext = \"{gear.Text}\"\nwhen = \"Rope\"\n\n" +
			"[[front]]\ntext = \"{gear.Text}!\"\nwhen = \"{gear.Name} != Rope\"\n",
		"deal.toml": "[[step]]\ntitle = \"{gear for Rope}\"\nflips = [{ tables = \"gear\", copies = \"Cost\" }]\n",
	}
}

// with returns the files with some of their text replaced.
func with(files map[string]string, oldAndNew ...string) map[string]string {
	for name, text := range files {
		files[name] = strings.NewReplacer(oldAndNew...).Replace(text)
	}
	return files
}

func TestATableTakesItsNameAlong(t *testing.T) {
	files := geared()
	var lock table.Lock
	locked, _ := table.Load("tables/gear.md", []byte(gear))
	lock.Accept(locked)
	files["zine.toml"] += "[download.cards]\nkit = \"All {count of gear} things.\"\n"
	files["tables.lock"] = string(lock.Bytes())
	files["printed.toml"] = "edition = \"\"\n[[table]]\nname = \"gear\"\nhead = [\"Name\"]\nrows = [[\"Rope\"]]\n"
	files["synced.toml"] = "sections = []\n[[agreed]]\nfile = \"tables/gear.md\"\npicture = \"a.svg\"\nkind = \"row\"\nfollows = \"gear\"\nfingerprints = \"\"\n"
	files["editions/de/zine.toml"] = "[terms]\nprice = \"{gear.Cost for Rope} Münzen\"\n"
	files["editions/de/chapters/a.md"] = "# Ah\n\n![[gear]]\n"
	g := newGame(t, files)
	g.do(func(w *Work) { w.Rename("tables/gear.md", "Odd loot") })
	want := with(files, "gear", "odd-loot", "Gear", "Odd loot")
	want["tables/odd-loot.md"], want["tables/gear.md"] = want["tables/gear.md"], ""
	g.expectFiles(want)
}

func TestAnEditionsCopyMovesWithTheGames(t *testing.T) {
	files := linked()
	files["editions/de/zine.toml"] = "language = \"de\"\n"
	files["editions/de/chapters/rules.md"] = "# Regeln\n\n## Scoring\n\nSiehe [[rules]].\n"
	g := newGame(t, files)
	g.do(func(w *Work) { w.Rename("chapters/rules.md", "Laws") })
	g.expectFiles(map[string]string{"editions/de/chapters/rules.md": "", "editions/de/chapters/laws.md": "# Regeln\n\n## Scoring\n\nSiehe [[laws]].\n"})
}

func TestAnEditionsCopyOfATableFollowsTheNamesThatItShares(t *testing.T) {
	const own = "---\nhide: Notes\n---\n| Name | Cost | Notes |\n|-|-|-|\n| Rope | 10 | Seil |\n| Lampe | 20 | Licht |\n"
	files := map[string]string{
		"tables/gear.md":             "---\nhide: Notes\n---\n| Name | Cost | Notes |\n|-|-|-|\n| Rope | 1 | a |\n| Lamp | 2 | b |\n",
		"chapters/a.md":              "# A\n\n{gear.Cost for Rope}\n",
		"editions/de/zine.toml":      "",
		"editions/de/chapters/a.md":  "# Ah\n\n{gear.Cost for Rope} Münzen\n",
		"editions/de/tables/gear.md": own,
	}
	g := newGame(t, files)
	work := g.regrid("tables/gear.md", nil, func(rows []draft.Row) []draft.Row {
		rows[0].Cells[1], rows[0].Cells[2], rows[1].Cells[0] = "Price", "Mine", "Twine"
		return rows
	})
	want := with(files, "Cost", "Price", "Notes", "Mine", "Rope", "Twine")
	g.expectFiles(want)
	if work.Cautions != nil {
		t.Errorf("all was carried, and yet %q", work.Cautions)
	}

	// The edition has a name of its own for this row.
	work = g.retype("tables/gear.md", "Lamp", "Torch")
	g.expectFiles(map[string]string{"editions/de/tables/gear.md": want["editions/de/tables/gear.md"]})
	if len(work.Cautions) != 1 {
		t.Errorf("the cautions are %q", work.Cautions)
	}
}

func TestACardSetTakesItsFileAndPlacesAlong(t *testing.T) {
	g := newGame(t, geared())
	g.do(func(w *Work) { w.Rename("cards/kit.toml", "Gear") })
	g.expectFiles(map[string]string{"cards/kit.toml": "", "chapters/a.md": with(geared(), "cards/kit", "cards/gear")["chapters/a.md"]})
	g.expectNoProblems()
}

func TestColumnsAndRowsAreRenamedByTyping(t *testing.T) {
	g := newGame(t, geared())
	g.regrid("tables/gear.md", nil, func(rows []draft.Row) []draft.Row {
		rows[0].Cells[1], rows[0].Cells[3], rows[1].Cells[0] = "Price", "Mine", "Twine"
		return rows
	})
	want := with(geared(), "Cost", "Price", "Notes", "Mine", "Rope", "Twine", "rope", "Twine")
	g.expectFiles(want)
	g.expectNoProblems()

	g.retype("tables/gear.md", "Twine", "String")
	g.expectFiles(with(want, "Twine", "String"))
}

func TestACardsLabelFollowsItsColumnButItsSentencesDoNot(t *testing.T) {
	const set = "format = 3\nrows = \"gear\"\n[[front]]\ntext = \"%s\"\n[[front]]\ntext = \"**%[1]s:** {gear.%[1]s}\"\n[[front]]\ntext = \"Cost is no object\"\n"
	files := geared()
	files["cards/tags.toml"] = fmt.Sprintf(set, "Cost")
	g := newGame(t, files)
	g.regrid("tables/gear.md", nil, func(rows []draft.Row) []draft.Row {
		rows[0].Cells[1] = "Price"
		return rows
	})
	g.expectFiles(map[string]string{"cards/tags.toml": fmt.Sprintf(set, "Price")})
}

func TestLookupsFollowMovedColumns(t *testing.T) {
	g := newGame(t, geared())
	g.regrid("tables/gear.md", []int{0, 2, draft.Added, 1, 3}, func(rows []draft.Row) []draft.Row {
		rows[0].Cells[2] = "Bulk"
		return []draft.Row{rows[0], rows[2], rows[1]}
	})
	want := with(geared(), "{gear for Lamp}", "{gear.Cost for Lamp}", "{gear.2 for rope}", "{gear.1 for rope}", `"{gear for Rope}"`, `"{gear.Cost for Rope}"`)
	delete(want, "tables/gear.md")
	g.expectFiles(want)
}

func TestWhatUsedARemovedColumnOrRowLetsGo(t *testing.T) {
	g := newGame(t, geared())
	work := g.regrid("tables/gear.md", []int{0, 2}, nil)
	want := with(geared(), "{gear for Lamp}", "2", "{gear.2 for rope}", "{gear.1 for rope}", "{gear.Cost for Rope}", "1", `"{gear for Rope}"`, `"1"`,
		"[[front]]\nrow = [{ text = \"Cost: {gear.Cost}\" }]\n\n", "", `, copies = "Cost"`, "")
	delete(want, "tables/gear.md")
	g.expectFiles(want)
	if !slices.Contains(work.Losses, Loss{"kit", PartsRemoved}) || !slices.Contains(work.Losses, Loss{"A", Unlinked}) {
		t.Errorf("the losses are %v", work.Losses)
	}
	g.expectNoProblems()

	g.regrid("tables/gear.md", nil, func(rows []draft.Row) []draft.Row { return slices.Delete(rows, 1, 2) })
	g.expectFiles(map[string]string{"chapters/a.md": "# A\n\n2, Long, Rope, {Count of gear in words}, {price}, [[gear]].\n\n\\table wide\n![[gear]]\n"})
	g.expectNoProblems()
}

func TestAPanelGoesWithTheColumnThatItLabels(t *testing.T) {
	const top = "format = 3\nrows = \"gear\"\n[styles.label]\nsize = 7\n[[front]]\ntext = \"{gear.key}\"\n"
	files := geared()
	files["cards/tags.toml"] = top + "[[front]]\npanel = [{ text = \"Cost\", style = \"label\" }, { text = \"{gear.Cost}\" }]\n"
	g := newGame(t, files)
	g.regrid("tables/gear.md", []int{0, 2}, nil)
	g.expectFiles(map[string]string{"cards/tags.toml": top})
}

func TestWhatUsedARemovedTableLetsGo(t *testing.T) {
	files := geared()
	files["tables/days.md"] = "| d2 | Days |\n|-|-|\n| 1 | 3 |\n| 2 | 4 |\n"
	files["deal.toml"] = "[[step]]\ntitle = \"A\"\nflips = [{ tables = \"gear\", sets = \"n\" }]\n\n[[step]]\ntitle = \"B\"\nrepeat = \"n\"\nflips = [{ tables = [\"days\", \"gear\"] }]\n"
	g := newGame(t, files)
	g.do(func(w *Work) { w.Remove("tables/gear.md", true) })
	g.expectFiles(map[string]string{
		"cards/kit.toml": "",
		"chapters/a.md":  "# A\n\n2, Long, Rope, Two, {price}, Gear.\n",
		"deal.toml":      "\n[[step]]\ntitle = \"B\"\nflips = [{ tables = [\"days\"] }]\n",
	})
	g.do(func(w *Work) { w.Remove("tables/days.md", true) })
	g.expectFiles(map[string]string{"deal.toml": ""})
	g.expectNoProblems()
}

func TestARemovalThatIsNotToMendLeavesTheUses(t *testing.T) {
	g := newGame(t, geared())
	g.do(func(w *Work) { w.Remove("tables/gear.md", false) })
	want := geared()
	want["tables/gear.md"] = ""
	g.expectFiles(want)
}

func TestATableMovesWithItsForm(t *testing.T) {
	files := geared()
	files["chapters/b.md"] = "# B\n"
	g := newGame(t, files)
	g.do(func(w *Work) { w.Place("tables/gear.md", "chapters/b.md") })
	g.expectFiles(map[string]string{"chapters/b.md": "# B\n\n\\table wide\n![[gear]]\n", "chapters/a.md": with(geared(), "\\table wide\n![[gear]]\n\n", "")["chapters/a.md"]})
	g.expectNoProblems()
	g.do(func(w *Work) { w.Place("tables/gear.md", "") })
	g.expectFiles(map[string]string{"chapters/b.md": "# B\n"})
	g.expectNoProblems()
}

func TestEveryFormOfTableTakesATitle(t *testing.T) {
	for _, c := range [][3]string{
		{"tables/a.md", "# Old (d2)\n\n1. a\n2. b\n", "# A, b\n\n1. a\n2. b\n"},
		{"tables/a.md", "| Name |\n|-|\n| a |\n", "---\ntitle: \"A, b\"\n---\n\n| Name |\n|-|\n| a |\n"},
		{"tables/a.csv", "Name,Cost\r\nRope,1\r\n", "\"title: A, b\",\r\nName,Cost\r\nRope,1\r\n"},
		{"tables/a.csv", "title:,Old\nName,Cost\nRope,1\n", "\"title: A, b\",\nName,Cost\nRope,1\n"},
		{"tables/a.csv", "sep=;\nName;Cost\nRope;1,5\n", "sep=;\ntitle: A, b;\nName;Cost\nRope;1,5\n"},
		{"tables/a.csv", "head: 3,\nA note,\nName,Cost\nRope,1\n", "\"title: A, b\",\nhead: 4,\nA note,\nName,Cost\nRope,1\n"},
	} {
		g := newGame(t, map[string]string{c[0]: c[1], "chapters/c.md": "# C\n\n![[a]]\n"})
		g.do(func(w *Work) { w.Rename(c[0], "A, b") })
		g.expectFiles(map[string]string{strings.Replace(c[0], "a.", "a-b.", 1): c[2]})
		g.expectNoProblems()
		if g.lay().Tables[0].Title != "A, b" {
			t.Errorf("%q has the title %q", c[1], g.lay().Tables[0].Title)
		}
	}
}

func TestATableIsToldItsHeadByThePresentLine(t *testing.T) {
	const rows = "A note,\nName,Cost\nRope,1\n"
	for _, c := range []struct{ file, before, setting, after string }{
		{"tables/a.csv", rows, "head: 2", "head: 3,\n" + rows},
		{"tables/a.csv", "head: none,\n" + rows, "head: 3", "head: 3,\n" + rows},
		{"tables/a.md", "|A note||\n|-|-|\n|Name|Cost|\n|Rope|1|\n", "head: 3", "---\nhead: 7\n---\n\n|A note||\n|-|-|\n|Name|Cost|\n|Rope|1|\n"},
		{"tables/a.md", "---\nfrom: a.csv\n---\n", "head: 2", "---\nfrom: a.csv\nhead: 2\n---\n"},
	} {
		files := map[string]string{c.file: c.before, "chapters/c.md": "# C\n\n![[a]]\n"}
		if strings.Contains(c.before, "from") {
			files["tables/a.csv"] = rows
		}
		g := newGame(t, files)
		g.do(func(w *Work) { w.SetProperty(c.file, c.setting) })
		g.expectFiles(map[string]string{c.file: c.after})
		if head := g.lay().Tables[0].Head[0].String(); head != "Name" {
			t.Errorf("the head of %q starts with %q", c.after, head)
		}
	}
}

func TestAWorkbookIsToldItsHeadByANewFile(t *testing.T) {
	book := excelize.NewFile()
	for i, row := range [][]string{{"A note"}, {"Name", "Cost"}, {"Rope", "1"}} {
		must(t, book.SetSheetRow("Sheet1", fmt.Sprint("A", i+1), &row))
	}
	data, err := book.WriteToBuffer()
	must(t, err)
	g := newGame(t, map[string]string{"tables/a.xlsx": data.String(), "chapters/c.md": "# C\n\n![[a]]\n"})
	g.do(func(w *Work) { w.SetProperty("tables/a.xlsx", "head: 2") })
	g.expectFiles(map[string]string{"tables/a.md": "---\nfrom: \"a.xlsx\"\nhead: 2\n---\n"})
	g.expectNoProblems()
}

func TestASpreadsheetReplacesATablesRows(t *testing.T) {
	const sheet = "Name,Price,Text,Notes\nRope,5,Long,a\nLamp,6,Dim,b\nOil,1,Wet,c\n"
	g := newGame(t, geared())
	g.do(func(w *Work) { w.Replace("tables/gear.md", "Gear (1).CSV", []byte(sheet)) })
	want := with(geared(), "Cost", "Price")
	want["tables/gear.csv"], want["tables/gear.md"] = sheet, "---\ntitle: \"Gear\"\nhide: \"Notes\"\nfrom: \"gear.csv\"\n---\n"
	g.expectFiles(want)
	g.expectNoProblems()

	g.do(func(w *Work) { w.Rename("tables/gear.csv", "Loot") })
	g.expectFiles(map[string]string{"tables/gear.csv": "", "tables/loot.csv": sheet, "tables/loot.md": "---\ntitle: \"Loot\"\nhide: \"Notes\"\nfrom: \"loot.csv\"\n---\n"})
	g.expectNoProblems()
}

func TestQuantitiesOutlastTheirHeading(t *testing.T) {
	g := newGame(t, map[string]string{
		"tables/pool.csv": "Name,Qty\nCrab,2\nPearl,\n", "chapters/a.md": "# A\n\n{sum of pool.Qty}\n\n![[pool]]\n",
		project.DealFile: "[[step]]\ntitle = \"A\"\nflips = [{ tables = \"pool\" }]\n",
	})
	work := g.retype("tables/pool.csv", "Qty", "How many")
	g.expectFiles(map[string]string{project.DealFile: "[[step]]\ntitle = \"A\"\nflips = [{ tables = \"pool\", copies = \"How many\" }]\n"})
	if len(work.Cautions) != 1 {
		t.Errorf("the cautions are %q", work.Cautions)
	}
}

func TestAnEditionIsRenamedWithoutTheGame(t *testing.T) {
	files := linked()
	files["editions/de/zine.toml"] = ""
	g := newGame(t, files)
	g.at.Edition = "de"
	g.do(func(w *Work) { w.Rename("chapters/rules.md", "Regeln") })
	g.expectFiles(files)
	g.expectFiles(map[string]string{"editions/de/chapters/rules.md": strings.Replace(rules, "The rules", "Regeln", 1)})
	if !strings.Contains(g.file("editions/de/chapters/more.md"), "[[Regeln]]") {
		t.Error("the edition's link by title was not carried")
	}
}

func TestTheLastChapterTakesTheBudgetAlong(t *testing.T) {
	files := geared()
	files["page-budget.md"] = "| Section | Pages |\n|-|-|\n| [[a]] | 1 |\n"
	g := newGame(t, files)
	g.do(func(w *Work) { w.Remove("chapters/a.md", true) })
	g.expectFiles(map[string]string{"page-budget.md": ""})
	g.expectNoProblems()
}

func TestALinkInALockedCellOrANoteFollows(t *testing.T) {
	const omens = "| d2 | Omen |\n|-|-|\n| 1 | See [[rules]] |\n| 2 | Rain |\n"
	var lock table.Lock
	locked, _ := table.Load("tables/omens.md", []byte(omens))
	lock.Accept(locked)
	g := newGame(t, map[string]string{
		"chapters/rules.md": strings.Replace(rules, "Play.", "![[omens]]\n\n![[aside]]", 1), "tables/omens.md": omens, "tables.lock": string(lock.Bytes()),
		"notes/aside.md": "As in [[rules]].\r\n", "notes/private.md": "As in [[rules]].\n",
		"cards/aid.toml": "[[front]]\ntext = \"![[rules#Scoring]]\"\n",
	})
	g.do(func(w *Work) { w.Rename("chapters/rules.md", "Laws") })
	g.expectFiles(map[string]string{
		"tables/omens.md": strings.Replace(omens, "rules", "laws", 1), "notes/aside.md": "As in [[laws]].\r\n", "notes/private.md": "As in [[rules]].\n",
		"cards/aid.toml": "[[front]]\ntext = \"![[laws#Scoring]]\"\n",
	})
	g.expectNoProblems()
}

func TestASetTakesItsSettingsAlong(t *testing.T) {
	const (
		top      = "format = 3\ntitle = \"Game\"\n[budget]\nmin = 1\n"
		settings = "\n[download.cards]\njob = \"One each.\" # why\n\n[press.cards.job]\nquantity = 5\n"
	)
	g := newGame(t, map[string]string{"zine.toml": top + settings, "chapters/a.md": "# A\n\nWords.\n", "cards/job.toml": "[[front]]\ntext = \"Job\"\n"})
	g.do(func(w *Work) { w.Rename("cards/job.toml", "Day work") })
	g.expectFiles(map[string]string{"zine.toml": top + strings.ReplaceAll(settings, "job", "day-work")})
	g.expectNoProblems()
	g.do(func(w *Work) { w.Remove("cards/day-work.toml", true) })
	if left := g.file("zine.toml"); strings.Contains(left, "day-work") {
		t.Errorf("the settings are still\n%s", left)
	}
	g.expectNoProblems()
}

func TestATableDoesNotMoveToOrFromAChapterThatCannotBeSaved(t *testing.T) {
	for name, isRefused := range map[string]bool{"chapters/from.md": true, "chapters/to.md": true, "chapters/other.md": false} {
		files := map[string]string{
			"zine.toml": "format = 2\ntitle = \"Sample\"\n", "tables/gear.md": gear,
			"chapters/from.md": "# From\n\n![[gear]]\n", "chapters/to.md": "# To\n", "chapters/other.md": "# Other\n",
		}
		// One byte of Windows-1252 among UTF-8 can be read, but not written back.
		files[name] += "\nCafé, crème brûlée, caf\xe9.\n"
		folder, _ := project.Open(newGame(t, files).at)
		work := On(folder)
		work.Place("tables/gear.md", "chapters/to.md")
		changes, err := work.Changes()
		if (err != nil) != isRefused || err != nil && !strings.Contains(err.Error(), name) {
			t.Errorf("with the byte in %s, the error is %v, and the changes are %q", name, err, changes)
		}
	}
}

func TestATermTakesItsLookupsAlongOrLeavesItsWords(t *testing.T) {
	const top = "format = 3\ntitle = \"Game\"\n[budget]\nmin = 1\n[terms]\n"
	g := newGame(t, map[string]string{
		"zine.toml":      top + "crew = \"cooks\" # who\nlegs = \"3\"\nrule = \"{Crew} walk {legs in words}\"\n",
		"chapters/a.md":  "# A\n\n{Crew}, {crew} and {CREW} walk {legs}. {rule}.\n",
		"cards/job.toml": "[[front]]\nwrite = \"{Crew}\"\n[[front]]\nboxes = \"{legs}\"\n",
	})
	g.do(func(w *Work) { w.RenameTerms(map[string]string{"crew": "band", "legs": ""}) })
	g.expectFiles(map[string]string{
		"zine.toml":      top + "band = \"cooks\" # who\nrule = \"{Band} walk three\"\n",
		"chapters/a.md":  "# A\n\n{Band}, {band} and {BAND} walk 3. {rule}.\n",
		"cards/job.toml": "[[front]]\nwrite = \"{Band}\"\n[[front]]\nboxes = \"3\"\n",
	})
	g.expectNoProblems()
}
