package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/testtool"
)

// This is the only test that reads content/. It is the owner's to edit, so all that is asked of it is that it builds.
func TestTheLiveGameBuilds(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	must(t, os.CopyFS(filepath.Join(home, "content"), os.DirFS(filepath.Join(repository, "content"))))
	// A row that the owner has reworded and not yet locked is for "make" to point out.
	runIn(t, home, 0, "lock")
	runIn(t, home, 0, "build")
	editions, _ := os.ReadDir(filepath.Join(home, "content/editions")) // the game need have none
	for _, edition := range editions {
		// Likewise a chapter that has outgrown an edition's pages, so this is a draft.
		runIn(t, home, 0, "build", "zine", "--draft", "--edition", edition.Name())
	}
}

// The saved game was planned page by page for 10 pt type on half-letter.
func TestAWholeGameKeepsItsBudgetInLargePrintOnLetter(t *testing.T) {
	t.Parallel()
	home := testtool.Format2Game.Copy(t)
	putFile(t, filepath.Join(home, "content/editions/large/zine.toml"), `format = 3
trim = "letter"
binding = "sheets"
fonts.body = "Barlow Semi Condensed"
text = { size = "16pt", leading = 1.2 }
margins = { inner = "0.5in", outer = "0.5in", top = "0.45in", bottom = "0.75in" }
decor.cell-padding = 0.14

[styles]
title = { size = "2em", leading = 1.3 }
heading = { size = "1.2em" }
hand = { size = "1.05em", leading = 1.1 }
contents = { leading = 1.3 }
table = { leading = 1.08 }
`)
	if got := runIn(t, home, 0, "build", "zine", "--strict", "--edition", "large"); got.stderr != "" {
		t.Errorf("it warns:\n%s", got.stderr)
	}
}

func TestAWholeGameBuildsWithNoWarningAndPrintsEveryRow(t *testing.T) {
	t.Parallel()
	home := testtool.Format2Game.Copy(t)
	if got := runIn(t, home, 0, "build"); got.stderr != "" {
		t.Errorf("it warns:\n%s", got.stderr)
	}
	first := filesIn(t, filepath.Join(home, "out"))
	runIn(t, home, 0, "build", "-o", "again")
	for name, data := range filesIn(t, filepath.Join(home, "again")) {
		if data != first[name] {
			t.Errorf("%s differs from one build to the next", name)
		}
	}
	for name := range first {
		if filepath.Ext(name) == ".pdf" {
			testtool.Run(t, "qpdf", "--check", filepath.Join(home, "out", name))
		}
	}

	at, _ := project.Find(home)
	folder, _ := project.Open(at)
	game, _ := project.Load(folder, project.TablesOnly, nil)
	if len(game.Lock.Names()) == 0 {
		t.Error("no table is locked")
	}
	// A line may end at a dash, where the source has no space.
	unspaced := func(text string) string { return strings.Join(strings.Fields(text), "") }
	printed := unspaced(testtool.Run(t, "pdftotext", "-raw", filepath.Join(home, "out/zine.pdf"), "-"))
	for _, table := range game.Tables {
		for _, row := range table.Rows {
			for _, cell := range row.Cells {
				if !strings.Contains(printed, unspaced(cell.String())) {
					t.Errorf("%v: zine.pdf lacks %q", row.Source, cell.String())
				}
			}
		}
	}
}

func TestAWholeGameMeetsItsBudgetAtA5(t *testing.T) {
	t.Parallel()
	home := testtool.Format2Game.Copy(t)
	settings := filesIn(t, filepath.Join(home, "content"))["zine.toml"]
	putFile(t, filepath.Join(home, "content/zine.toml"), strings.Replace(settings, `trim = "half-letter"`, `trim = "a5"`, 1))
	if codes := runIn(t, home, 0, "check", "--paper", "a4", "--json").codes(t); len(codes) > 0 {
		t.Errorf("the check reports %v", codes)
	}
}

// Its small labels in colour get a warning that came with format 2.
func TestTheFormat1GameStillPassesStrict(t *testing.T) {
	t.Parallel()
	home := testtool.Format1Game.Copy(t)
	runIn(t, home, 0, "lock", "clients", "cooking", "diner-names", "encounters", "events", "locations", "reactions", "taglines")
	codes := runIn(t, home, 0, "check", "--strict", "--json").codes(t)
	if !slices.Equal(slices.Compact(codes), []string{"small-type-in-several-inks"}) {
		t.Errorf("the check reports %v", codes)
	}
}
