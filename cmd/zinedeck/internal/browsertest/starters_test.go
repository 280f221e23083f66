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

// Each starter is made into one and the same game, by the controls alone. The empty one goes first, and so shows which
// words zinedeck prints of its own accord.
func TestNothingOfAStarterIsLeftInChromium(t *testing.T) {
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	templates := starter.Templates()
	slices.Reverse(templates)
	var ours wordSet
	for _, template := range templates {
		t.Run(template.Name, func(t *testing.T) {
			b := openTab(newSite(t, "edit", nil), launchChromium)
			b.clickOn("#templates strong", template.Title)
			b.clickOn("input[name=title]", "")
			b.keys("Quokka Quest" + kb.Enter)
			b.sit(removesEveryPart, rewritesEveryChapter, changesEverySetting, makesATableAndItsCards, needsNoneOfTheStartersPictures(template.Name))
			printed := b.wordsOfEveryDownload()
			if ours == nil {
				// The empty starter's own words are not ours, and a tri-fold's job ticket names its kind of fold.
				ours = printed.without(wordsOf("untitled rule")).with(wordsIn(t, assets.Labels)).with(wordsOf("roll fold"))
			}
			if lacking := wordsOf("Quokka Zebu Yak Xerus").without(printed); len(lacking) > 0 {
				t.Errorf("no download has %v", lacking.sorted())
			}
			theirs := wordsIn(t, assets.StarterNamed(template.Name)).without(ours)
			if left := theirs.without(theirs.without(printed)); len(left) > 0 {
				t.Errorf("the downloads still have the starter's %v", left.sorted())
			}
		})
	}
}

const (
	hasNoDialog = `!one("dialog[open]")`
	partRows    = `document.querySelectorAll("#side-parts li")`
)

func removesEveryPart(b *tab) {
	b.await(`drawn(1) && says("#title", "Quokka") && says("#status", "No problems")`)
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
		b.clickOn("#editor [data-kind=heading] rich-field", "")
		b.ctrl("a")
		b.keys(fmt.Sprint("Zebu ", i))
		b.ctrl("s")
		b.await(`one("#editor-save").disabled && !one(".frozen") && says("#news", "Saved")`)
		b.clickOn("#editor-cancel", "Close")
	}
	b.dropOn("zine/1", "Yak.", "Quokka.svg", dot)
	b.await(`says("#news", "Added quokka.svg")`)
	b.clickOn("#editor-cancel", "Close")
}

func changesEverySetting(b *tab) {
	b.clickOn("#show-settings", "")
	b.clickOn("#settings [name=edition]", "")
	b.ctrl("a")
	b.keys("Yak")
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
	b.pasteText("Xerus\nYak\nZebu\nQuokka\n")
	b.ctrl("s")
	b.await(`one("#editor-save").disabled && !one(".frozen") && says("#news", "Saved")`)
	b.clickOn("#editor-cards", "")
	b.await(`face("cards/beasts/front/4")`)
	b.dropOnCard("cards/beasts/front/1", "xerus.svg")
	b.await(`says("#news", "xerus.svg") && says("#status", "No problems")`)
}

// A picture whose file can go, with no complaint, is in no download.
func needsNoneOfTheStartersPictures(name string) func(*tab) {
	return func(b *tab) {
		pictures, err := fs.Glob(assets.StarterNamed(name), "art/*")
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
