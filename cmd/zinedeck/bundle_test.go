package main

import (
	"archive/zip"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"zinedeck/layout/testtool"
)

// unpack puts the members of a zip file in a new folder.
func unpack(t *testing.T, packed string) (archive *zip.Reader, dir string) {
	archive, err := zip.NewReader(strings.NewReader(packed), int64(len(packed)))
	must(t, err)
	dir = t.TempDir()
	must(t, os.CopyFS(dir, archive))
	return archive, dir
}

// ranksIn counts the ranks of cards that are printed within so many millimetres of a PDF's top left corner.
// It passes over 2 to 6, which also number the sheets.
func ranksIn(t *testing.T, pdf string, width, height float64) (count int) {
	const tenthsOfAMillimetre = "254" // to an inch
	tenths := func(mm float64) string { return strconv.Itoa(int(10 * mm)) }
	text := testtool.Run(t, "pdftotext", "-r", tenthsOfAMillimetre, "-x", "0", "-y", "0", "-W", tenths(width), "-H", tenths(height), pdf, "-")
	for word := range strings.FieldsSeq(text) {
		if slices.Contains([]string{"A", "7", "8", "9", "10", "J", "Q", "K"}, word) {
			count++
		}
	}
	return count
}

func TestBundle(t *testing.T) {
	home := newProject(t, map[string]string{
		"chapters/one.md": "# One\n\nWords.\n",
		"cards/deck.toml": "format = 1\nsize = \"poker\"\ncards = \"red\"\n[[front]]\ntext = \"{rank}\"\n[[back]]\nground = \"deep\"\n",
		"cards/note.toml": "format = 1\nsize = \"index-3x5\"\n[sheet]\nlayout = \"avery-5388\"\n[[front]]\nwrite = \"Name\"\n",
	})
	runIn(t, home, 0, "build", "bundle", "booklet", "cards")
	built := filesIn(t, filepath.Join(home, "out"))

	// Neither the designer's own printer nor their choice of ink reaches the players.
	putFile(t, filepath.Join(home, "content/zine.toml"), smallSettings+"[print]\npaper = \"a4\"\noffset.x = \"2mm\"\nsplit = true\n")
	runIn(t, home, 0, "build", "bundle", "--low-ink")
	if filesIn(t, filepath.Join(home, "out"))["print-and-play.zip"] != built["print-and-play.zip"] {
		t.Error("a second build gave other bytes")
	}

	archive, dir := unpack(t, built["print-and-play.zip"])
	members := filesIn(t, dir)
	want := []string{"how-to-print.pdf", "zine.pdf"}
	for _, folder := range []string{"letter/colour/", "letter/low-ink/", "a4/colour/", "a4/low-ink/"} {
		want = append(want, folder+"zine-booklet.pdf", folder+"cards-deck.pdf", folder+"cards-deck-with-backs.pdf", folder+"cards-note.pdf")
		if strings.HasPrefix(folder, "letter") {
			want = append(want, folder+"wide-margins/zine-booklet.pdf", folder+"wide-margins/cards-deck.pdf", folder+"wide-margins/cards-deck-with-backs.pdf")
		}
	}
	if !slices.EqualFunc(archive.File, want, func(file *zip.File, name string) bool { return file.Name == name }) {
		t.Fatalf("the bundle holds %q, want %q", slices.Sorted(maps.Keys(members)), want)
	}
	for _, name := range []string{"zine-booklet.pdf", "cards-deck.pdf"} {
		if members["letter/colour/"+name] != built[name] {
			t.Errorf("%s is not the file that build writes", name)
		}
	}
	if members["a4/colour/cards-deck-with-backs.pdf"] == members["a4/low-ink/cards-deck-with-backs.pdf"] {
		t.Error("the low-ink backs are in full ink")
	}
	for _, name := range want {
		testtool.Run(t, "qpdf", "--check", filepath.Join(dir, name))
		if isA4 := strings.Contains(testtool.Run(t, "pdfinfo", filepath.Join(dir, name)), "(A4)"); isA4 != strings.HasPrefix(name, "a4/") {
			t.Errorf("%s is on the wrong paper", name)
		}
	}
	// A sheet's own name may be lost, but no card's words may lie in the 14.5 mm at either end.
	// The usual sheets are upright, and those with wide margins lie on their sides.
	const end, wholeSheet = 14.5, 280
	usual := ranksIn(t, filepath.Join(dir, "letter/colour/cards-deck.pdf"), wholeSheet, end)
	wide := ranksIn(t, filepath.Join(dir, "letter/colour/wide-margins/cards-deck.pdf"), end, wholeSheet)
	if usual == 0 || wide > 0 {
		t.Errorf("%d ranks lie at the end of the usual sheets, and %d of those with wide margins", usual, wide)
	}
	guide := testtool.Run(t, "pdftotext", filepath.Join(dir, "how-to-print.pdf"), "-")
	if pages := strings.Count(guide, "\f"); pages != 1 {
		t.Errorf("the guide has %d pages", pages)
	}
	// Only letter/ has wide margins, and the one note is repeated to fill Avery's three places or A4's four.
	guide = strings.Join(strings.Fields(guide), " ")
	for _, phrase := range []string{"On Letter paper", "wide-margins", "26 cards", "3 cards (A4: 4)", "cards-deck-with-backs.pdf"} {
		if !strings.Contains(guide, phrase) {
			t.Errorf("the guide does not say %q:\n%s", phrase, guide)
		}
	}
}

func TestTheGuideHasTheProjectsOwnWords(t *testing.T) {
	home := newProject(t, map[string]string{
		"zine.toml": smallSettings + `
[terms]
party = "rowers"
[download]
opening = "**The zine is enough** for the {party}."
cards.deck = "Saves looking up."
`,
		"chapters/one.md": "# One\n\nWords.\n",
		"cards/deck.toml": "format = 1\n[[front]]\ntext = \"Fare\"\n[[back]]\nground = \"deep\"\n",
	})
	runIn(t, home, 0, "build", "bundle")
	_, dir := unpack(t, filesIn(t, filepath.Join(home, "out"))["print-and-play.zip"])
	rest := testtool.Run(t, "pdftotext", "-layout", filepath.Join(dir, "how-to-print.pdf"), "-")
	for _, phrase := range []string{"The zine is enough for the rowers.", "zine-booklet.pdf", "cards-deck.pdf", "Saves looking up.", "cards-deck-with-backs.pdf"} {
		_, after, isFound := strings.Cut(rest, phrase)
		if !isFound {
			t.Fatalf("%q does not come next in:\n%s", phrase, rest)
		}
		rest = after
	}
	if strings.Contains(rest, "Saves looking up.") {
		t.Error("the set's line is repeated for its backs")
	}
}
