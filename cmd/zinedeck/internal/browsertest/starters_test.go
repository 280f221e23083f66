package browsertest

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/chromedp/chromedp/kb"

	"zinedeck/assets"
	"zinedeck/cmd/zinedeck/internal/starter"
	"zinedeck/layout/testtool"
)

// Each starter is made into another game by the controls alone, in two ways: its tables and card sets are removed, or are retyped.
// The empty one goes first, and so shows which words zinedeck prints of its own accord.
func TestNothingOfAStarterIsLeftInChromium(t *testing.T) {
	templates := starter.Templates()
	slices.Reverse(templates)
	var ours wordSet
	for _, template := range templates {
		files := assets.StarterNamed(template.Name)
		check := func(t *testing.T, steps ...func(*tab)) {
			b := openTab(newSite(t, "edit", nil), launchChromium)
			b.clickOn("#templates strong", template.Title)
			b.clickOn("input[name=title]", "")
			b.keys("Quokka Quest" + kb.Enter)
			b.await(`drawn(1) && says("#title", "Quokka") && says("#status", "No problems")`)
			b.sit(append(steps, needsNoneOfTheStartersPictures(files))...)
			printed := b.wordsOfEveryDownload()
			if ours == nil {
				// The empty starter's own words are not ours. But a job ticket may name a fold, or say that backs are not printed,
				// and a table's head names its keys.
				ours = printed.without(wordsOf("untitled rule")).with(wordsIn(t, assets.Labels)).with(wordsOf("roll fold not suit"))
			}
			if lacking := wordsOf("Quokka Zebu Yak Xerus").without(printed); len(lacking) > 0 {
				t.Errorf("no download has %v", lacking.sorted())
			}
			theirs := wordsIn(t, files).without(ours)
			if left := theirs.without(theirs.without(printed)); len(left) > 0 {
				t.Errorf("the downloads still have the starter's %v", left.sorted())
			}
		}
		t.Run(template.Name+"/removed", func(t *testing.T) {
			check(t, removesEveryPart, rewritesEveryChapter, changesEverySetting, makesATableAndItsCards)
		})
		if _, err := fs.Stat(files, "tables"); err == nil {
			t.Run(template.Name+"/retyped", func(t *testing.T) {
				check(t, rewritesEveryChapter, changesEverySetting, retypesEveryTable, redesignsEverySet, makesCardsOfATable)
			})
		}
	}
}

const (
	hasNoDialog = `!one("dialog[open]")`
	partRows    = `document.querySelectorAll("#side-parts li")`
)

// savesAndStays saves a whole chapter or table, whose editor stays open.
func (b *tab) savesAndStays() {
	b.Helper()
	b.ctrl("s")
	b.await(`one("#editor-save").disabled && !one(".frozen") && says("#news", "Saved")`)
}

func removesEveryPart(b *tab) {
	for left := value[int](b, partRows+".length"); left > 0; left = value[int](b, partRows+".length") {
		b.clickOn("#side-parts .tool", "remove")
		b.clickOn("#remove-part", "")
		b.clickOn("#remove .primary", "Remove")
		b.await(fmt.Sprintf(`%s.length < %d && %s`, partRows, left, hasNoDialog))
	}
}

func rewritesEveryChapter(b *tab) {
	for i := range value[int](b, `one("#side-list").children.length`) {
		b.clickOn(fmt.Sprintf("#side-list [data-section='%d'] .tool", i), "Edit ")
		b.clickOn("#editor button", "Clear all but its title")
		b.keys("Yak.")
		b.retype("#editor [data-kind=heading] rich-field", fmt.Sprint("Zebu ", i))
		b.savesAndStays()
		b.clickOn("#editor-cancel", "Close")
	}
	b.dropOn("zine/1", "Yak.", "Quokka.svg", dot)
	b.await(`says("#news", "Added quokka.svg")`)
	b.clickOn("#editor-cancel", "Close")
}

func changesEverySetting(b *tab) {
	b.clickOn("#show-settings", "")
	b.retype("#settings [name=edition]", "Yak")
	for range value[int](b, `one("#terms").children.length`) {
		b.clickOn("#terms button", "Remove")
	}
	b.clickOn("#settings .primary", "Save")
	b.await(hasNoDialog + ` && says("#edition", "Yak")`)
}

func makesATableAndItsCards(b *tab) {
	b.clickOn("#add-table", "")
	b.choose("#table [name=keys]", "d4")
	b.keys("Beasts" + kb.Enter)
	b.await(`typed() === "…"`)
	b.paste("Xerus\nYak\nZebu\nQuokka\n", "")
	b.savesAndStays()
	b.clickOn("#editor-cards", "")
	b.await(`face("cards/beasts/front/4")`)
	b.dropOnCard("cards/beasts/front/1", "xerus.svg")
	b.await(`says("#news", "xerus.svg") && says("#status", "No problems")`)
}

const (
	tableRows = `document.querySelectorAll("#side-parts section:first-child li")`
	// ownCells is the open grid's entries as a spreadsheet would copy the designer's own. Numbers and colours are nobody's words.
	ownCells = `[...document.querySelectorAll(".grid tr:has(td)")].map((row, i) => [...row.querySelectorAll("td:not(.key) rich-field")].map(({ value }, column) => {
		if (/^(\d*|#\w+)$/.test(value)) return value;
		return value.endsWith(".svg") ? "quokka.svg" : "Yak" + (column ? "" : " " + i);
	}).join("\t")).join("\n")`
	// wordedHeads numbers the open grid's headings that are neither keys nor rolls.
	wordedHeads = `[...document.querySelectorAll(".grid th:not(.key):has(rich-field)")].filter((head) => isNaN(head.textContent)).map((head) => head.cellIndex + 1)`
)

// retypesEveryTable also prints each in a chapter.
func retypesEveryTable(b *tab) {
	for i := range value[int](b, tableRows+".length") {
		title := fmt.Sprint("Xerus ", i)
		file := value[string](b, `[...`+tableRows+`].find((row) => !row.textContent.includes("Xerus")).dataset.file`)
		row := fmt.Sprintf("#side-parts [data-file=%q]", file)
		b.clickOn(row+" .row", "")
		b.await(`document.activeElement.closest(".grid td")`)
		b.paste(value[string](b, ownCells), "")
		for _, column := range value[[]int](b, wordedHeads) {
			b.retype(fmt.Sprintf(".grid th:nth-child(%d) rich-field", column), "Zebu "+strings.Repeat("x", column))
		}
		b.retype("#grid-title", title)
		b.savesAndStays()
		b.clickOn("#editor-cancel", "Close")

		b.clickOn("#side-parts .tool", "remove "+title)
		b.run(fmt.Sprintf(`const { chapter } = one("#part form").elements; chapter.selectedIndex = %d %% (chapter.length - 1)`, i))
		b.clickOn("#part .primary", "")
		b.await(hasNoDialog)
	}
}

// redesignsEverySet retypes each part's own words, and replaces each picture that is no row's.
func redesignsEverySet(b *tab) {
	const isSaved = `!one("#design .unsent") && !one("#design").ariaBusy`
	for _, file := range value[[]string](b, `[...document.querySelectorAll("#side-parts section:last-child li")].map((row) => row.dataset.file)`) {
		b.clickOn(fmt.Sprintf("#side-parts [data-file=%q] .row", file), "")
		b.await(`one("#design .name")`)
		for _, part := range value[[]string](b, `[...document.querySelectorAll("#design .name")].map(({ name }) => name)`) {
			b.clickOn(designControl(part), "")
			for _, field := range value[[]string](b, `[...document.querySelectorAll("#design .settings rich-field")]
				.filter(({ value }) => /\p{L}/u.test(value.replace(/\{.*?\}/g, ""))).map((field) => field.getAttribute("name"))`) {
				b.retype(designControl(field), "Zebu")
				b.ctrl(kb.Enter)
				b.await(isSaved)
			}
			if value[bool](b, `one("#design .name[aria-expanded=true]").textContent.endsWith(".svg")`) {
				b.clickOn(designControl(part+".picture/choose"), "")
				b.choosePictures("yak.svg")
				b.await(`says("#design .name[aria-expanded=true]", "yak.svg") && ` + isSaved)
			}
		}
		// A new kind of card has a stand-in for its colour, and a warning, until it is given one.
		for _, picker := range value[[]string](b, `[...document.querySelectorAll("#design [name^='colors/'].unset")].map(({ name }) => name)`) {
			b.run(fmt.Sprintf(`const picker = one(%q); picker.value = "#225577";
				for (const kind of ["input", "change"]) picker.dispatchEvent(new Event(kind, { bubbles: true }))`, designControl(picker)))
			b.await(`says("#status", "No problems") && ` + isSaved)
		}
		b.retype(designControl("title"), "Quokkas"+kb.Enter)
		b.await(`says("#design-title", "Quokkas") && ` + isSaved)
		b.clickOn("#design-done", "")
	}
}

func makesCardsOfATable(b *tab) {
	b.clickOn("#side-parts .row", "Xerus 0")
	b.clickOn("#editor-cards", "")
	b.await(`one('[data-id^="cards/xerus-0/"]')`)
}

// A picture whose file can go, with no complaint, is in no download.
func needsNoneOfTheStartersPictures(files fs.FS) func(*tab) {
	return func(b *tab) {
		pictures, err := fs.Glob(files, "art/*")
		must(b, err)
		for _, picture := range pictures {
			must(b, os.Remove(filepath.Join(b.dir, picture)))
		}
		b.save("zine.toml", strings.Replace(b.file("zine.toml"), `"Yak"`, `"Yak Yak"`, 1))
		b.await(`says("#edition", "Yak Yak") && says("#status", "No problems")`)
	}
}

// wordsOfEveryDownload has those of the files' names too.
func (b *tab) wordsOfEveryDownload() wordSet {
	all := wordSet{}
	for _, target := range value[[]struct{ Name string }](b, `(await (await import("./server.js")).get("choices")).targets`) {
		archive := value[[]byte](b, fmt.Sprintf(`(await import("./edit/upload.js")).base64(await (await import("./server.js")).getFile("download", { target: %q }))`, target.Name))
		all = all.with(wordsOfFile(b, target.Name+".zip", archive))
	}
	return all
}

func wordsOfFile(t testing.TB, name string, data []byte) wordSet {
	words := wordsOf(name)
	switch path.Ext(name) {
	case ".zip":
		archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
		must(t, err)
		for _, member := range archive.File {
			opened, err := member.Open()
			must(t, err)
			content, err := io.ReadAll(opened)
			must(t, err)
			words = words.with(wordsOfFile(t, member.Name, content))
		}
	case ".pdf":
		file := filepath.Join(t.TempDir(), "download.pdf")
		must(t, os.WriteFile(file, data, 0o666))
		// The structure has the descriptions of pictures.
		words = words.with(wordsOf(testtool.Run(t, "pdftotext", file, "-") + testtool.Run(t, "pdfinfo", file) + testtool.Run(t, "pdfinfo", "-struct-text", file)))
	case ".md", ".txt", ".json":
		words = words.with(wordsOf(string(data)))
	}
	return words
}

// wordSet holds words in lower case.
type wordSet map[string]bool

func wordsOf(text string) wordSet {
	words := wordSet{}
	for _, word := range strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) }) {
		words[word] = true
	}
	return words
}

// wordsIn leaves out drawings, and the comments of settings, which are never printed and speak of zinedeck in its own words.
func wordsIn(t testing.TB, files fs.FS) wordSet {
	words := wordSet{}
	must(t, fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || path.Ext(name) == ".svg" {
			return err
		}
		text, err := fs.ReadFile(files, name)
		for line := range strings.Lines(string(text)) {
			if path.Ext(name) == ".toml" {
				line, _, _ = strings.Cut(line, "# ")
			}
			words = words.with(wordsOf(line))
		}
		return err
	}))
	return words
}

func (s wordSet) with(others wordSet) wordSet {
	maps.Copy(s, others)
	return s
}

func (s wordSet) without(others wordSet) wordSet {
	left := maps.Clone(s)
	maps.DeleteFunc(left, func(word string, _ bool) bool { return others[word] })
	return left
}

func (s wordSet) sorted() []string { return slices.Sorted(maps.Keys(s)) }
