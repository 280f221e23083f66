package editor

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/png"
	"os"
	"strings"
	"testing"

	"zinedeck/cmd/zinedeck/internal/draft"
	"zinedeck/cmd/zinedeck/internal/starter"
)

func TestTypedWordsShowAndAreNotWritten(t *testing.T) {
	s := newServer(t, sample())
	checkUnchanged := s.watchFiles()
	defer checkUnchanged()
	do[nothing](s, "try", s.typeIn("tables/colours.md", 4, "Ochre"))
	equal(t, "faces with the new word", strings.Count(s.get("/search?for=ochre"), `"face"`), 2)
	do[nothing](s, "cancel", nothing{})
	equal(t, "after cancelling", s.get("/search?for=ochre"), "[]\n")
}

func TestASaveChangesOnlyTheChosenBytesAndIsUndone(t *testing.T) {
	const old = "# Caf\xe9\r\n\r\nIt\x92s\xa0here.  \r\n\r\nOld words.\r\n\r\nNo line end"
	s := newServer(t, sample())
	s.write("chapters/story.md", old)
	must(t, os.Chmod(s.path("chapters/story.md"), 0o640))
	// Windows keeps only whether a file is read-only.
	before, _ := os.Stat(s.path("chapters/story.md"))
	unchanged := s.watchFiles()
	do[history](s, "save", s.typeIn("chapters/story.md", 5, "New “words”,\ntwo lines."))
	saved := strings.Replace(old, "Old words.", "New \x93words\x94,\r\ntwo lines.", 1)
	equal(t, "saved", s.file("chapters/story.md"), saved)
	info, _ := os.Stat(s.path("chapters/story.md"))
	equal(t, "permissions", info.Mode().Perm(), before.Mode().Perm())
	equal(t, "left to undo", do[history](s, "undo", nothing{}).Undo, "")
	unchanged()
	do[history](s, "redo", nothing{})
	equal(t, "redone", s.file("chapters/story.md"), saved)

	heart := s.typeIn("chapters/story.md", 1, "# ♥")
	refused(s, narrowEncoding, "save", heart)
	heart.UTF8 = true
	do[history](s, "save", heart)
	equal(t, "in UTF-8", strings.HasPrefix(s.file("chapters/story.md"), "# ♥\r\n\r\nIt’s\u00a0here."), true)
}

func TestChangesMadeMeanwhileAreNeverOverwritten(t *testing.T) {
	s := newServer(t, sample())
	mine := s.typeIn("chapters/story.md", 5, "Mine.")
	s.write("chapters/story.md", "Above.\n\n"+strings.Replace(story, "A closing line.", "Theirs.", 1))
	theirs := refused(s, conflict, "save", mine).Theirs
	equal(t, "their words", theirs.Form.Rows[0].Cells[0], "Theirs.")

	s.write("chapters/story.md", "Above.\n\n"+story)
	do[history](s, "save", mine)
	equal(t, "merged", s.file("chapters/story.md"), "Above.\n\n# Story\n\nAn opening line.\n\nMine.\n")

	s.write("chapters/story.md", "# Story\n\nAn opening line.\n\nMine.\n")
	do[history](s, "undo", nothing{})
	equal(t, "undone around their change", s.file("chapters/story.md"), story)
	s.write("chapters/story.md", "# Story\n\nAn opening line.\n\nTheirs again.\n")
	refused(s, conflict, "redo", nothing{})

	must(t, os.Remove(s.path("chapters/story.md")))
	refused(s, conflict, "save", mine)
}

func TestALockedRowAsksAndIsLockedAgain(t *testing.T) {
	s := newServer(t, sample())
	do[history](s, "lock", fileRequest{"tables/colours.md"})
	unchanged := s.watchFiles()
	equal(t, "state", do[opened](s, "open", draft.Place{File: "tables/colours.md", Line: 4, Scope: draft.Part}).Lock, isLocked)
	row := s.typeIn("tables/colours.md", 4, "Ochre")
	refused(s, locked, "save", row)
	row.Unlock = true
	do[history](s, "save", row)
	equal(t, "the table", s.file("tables/colours.md"), strings.Replace(colours, "Amber", "Ochre", 1))
	equal(t, "the lock has it", strings.Contains(s.file("tables.lock"), "Ochre"), true)
	equal(t, "problems", s.codes(), "")
	do[history](s, "undo", nothing{})
	unchanged()

	row.Rows[0].Cells[0] = "♥"
	lock := s.file("tables.lock")
	equal(t, "a faulty table is saved", strings.Contains(do[history](s, "save", row).News, "cannot be locked"), true)
	equal(t, "and not locked", s.file("tables.lock"), lock)
}

func TestASpreadsheetThatATableDrawsOnIsEditedAndAWorkbookIsNot(t *testing.T) {
	files := sample()
	files["game/tables/omens.md"], files["game/data/rolls.csv"] = "---\nfrom: rolls.csv\n---\n", "d4;Omen\r\n1-2;Rain\r\n3-4;Fog\r\n"
	files["game/tables/gear.xlsx"] = "PK\x03\x04"
	s := newServer(t, files)
	do[history](s, "lock", fileRequest{"data/rolls.csv"})
	row := s.typeIn("data/rolls.csv", 3, "Fog; thick")
	row.Unlock = true
	do[history](s, "save", row)
	equal(t, "the file", s.file("data/rolls.csv"), "d4;Omen\r\n1-2;Rain\r\n3-4;\"Fog; thick\"\r\n")
	equal(t, "the lock has it", strings.Contains(s.file("tables.lock"), "thick"), true)
	r := refused(s, impossible, "open", draft.Place{File: "tables/gear.xlsx", Line: 2, Scope: draft.Part})
	equal(t, "told", strings.Contains(r.Message, "its own program"), true)
}

func TestChaptersAreAddedWithTheirRows(t *testing.T) {
	s := newServer(t, sample())
	s.write("chapters/more/loose.md", "# Loose\n")
	unchanged := s.watchFiles()
	do[history](s, "chapter", chapterRequest{sectionRequest: sectionRequest{Section: 0, Sections: 3, Pages: 2}, Title: " Chef’s  Story "})
	do[history](s, "chapter", chapterRequest{sectionRequest: sectionRequest{Section: 2, Sections: 4, Pages: 3}, Title: "Story", InPlace: true})
	do[history](s, "chapter", chapterRequest{sectionRequest: sectionRequest{Section: 3, Sections: 4, Pages: 1}, File: "chapters/more/loose.md"})
	do[history](s, "pages", sectionRequest{Section: 0, Sections: 5, Pages: 4})
	equal(t, "the chapter", s.file("chapters/chefs-story.md"), "# Chef’s Story\n")
	equal(t, "the budget", s.file("page-budget.md"),
		"| Section | Pages |\n|---|---|\n| [[story]] | 4 |\n| [[chefs-story]] | 2 |\n| [[story-2]] | 3 |\n| [[tables]] | 1 |\n| [[more/loose]] | 1 |\n")
	equal(t, "problems", s.codes(), "")
	refused(s, conflict, "pages", sectionRequest{Section: 0, Sections: 3, Pages: 1})
	refused(s, impossible, "pages", sectionRequest{Section: 0, Sections: 5, Pages: 0})
	for range 4 {
		do[history](s, "undo", nothing{})
	}
	unchanged()
}

func TestAProjectWithNoBudgetGetsOneInItsPresentOrder(t *testing.T) {
	files := sample()
	delete(files, "game/page-budget.md")
	s := newServer(t, files)
	do[history](s, "chapter", chapterRequest{sectionRequest: sectionRequest{Section: 0, Sections: 2, Pages: 2}, Title: "Zebra"})
	equal(t, "the budget", s.file("page-budget.md"), draft.EmptyBudget+"| [[story]] |  |\n| [[zebra]] | 2 |\n| [[tables]] |  |\n")
	equal(t, "problems", s.codes(), "")
}

func TestAPictureIsCopiedOnceAndPlaced(t *testing.T) {
	s := newServer(t, sample())
	do[history](s, "picture", newPicture{"chapters/story.md", 3, "story.svg", []byte(dot), "A [dot] | spot", "right"})
	do[history](s, "picture", newPicture{"chapters/story.md", 1e9, "again.svg", []byte(dot), "A dot", "fill"})
	equal(t, "the chapter", s.file("chapters/story.md"),
		"# Story\n\nAn opening line.\n\n![[art/story-2.svg|A (dot) spot|40mm|right]]\n\nA closing line.\n\n![[art/story-2.svg|A dot|fill]]\n")
	equal(t, "problems", s.codes(), "")
}

func TestAPictureThatIsDamagedInsideIsRefused(t *testing.T) {
	var file bytes.Buffer
	if err := png.Encode(&file, image.NewGray(image.Rect(0, 0, 8, 8))); err != nil {
		t.Fatal(err)
	}
	s, data := newServer(t, sample()), file.Bytes()
	do[history](s, "picture", newPicture{File: "chapters/story.md", Name: "sound.png", Data: data, Place: "fill"})

	// The header claims more rows than there are, and every checksum is right.
	binary.BigEndian.PutUint32(data[20:], 80)
	binary.BigEndian.PutUint32(data[29:], crc32.ChecksumIEEE(data[12:29]))
	refused(s, impossible, "picture", newPicture{File: "chapters/story.md", Name: "short.png", Data: data, Place: "fill"})
}

func TestAfterMarkingAsPrintedOnlyChangesAreOffered(t *testing.T) {
	s := newServer(t, sample())
	equal(t, "unmarked", strings.Contains(s.get("/outputs?target=reprint"), `"printed":null`), true)
	do[history](s, "printed", nothing{})
	equal(t, "no file", strings.Contains(s.get("/outputs?target=reprint"), `"files":[]`), true)
	do[history](s, "save", s.typeIn("chapters/story.md", 3, "New."))
	offered := s.get("/outputs?target=reprint")
	equal(t, offered, strings.Contains(offered, "reprint/zine-booklet.pdf") && !strings.Contains(offered, "cards-"), true)
	do[history](s, "save", s.typeIn("chapters/story.md", 3, "![[nowhere]]"))
	refused(s, impossible, "printed", nothing{})
}

func TestEachTemplateStartsAGameWithItsTitle(t *testing.T) {
	for _, template := range starter.Templates() {
		s := newServer(t, nil)
		equal(t, "the welcome", strings.Contains(s.get("/"), "Start a game"), true)
		do[nothing](s, "start", startRequest{Template: template.Name, Title: `My "Game"`})
		equal(t, "title", s.live.Saved().Settings.Title, `My "Game"`)
		equal(t, "on the cover", strings.Contains(s.get("/search?for=my+%22game"), `"zine/1"`), true)
		equal(t, "problems", s.codes(), "")
		equal(t, "the welcome", strings.Contains(s.get("/"), "Start a game"), false)
		refused(s, impossible, "start", startRequest{Template: template.Name})
	}
}

func TestThePageCanStopTheProgram(t *testing.T) {
	s := newServer(t, sample())
	do[nothing](s, "quit", nothing{})
	<-s.quit
}
