package main

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/aymanbagabas/go-udiff"

	"zinedeck/cmd/zinedeck/internal/build"
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/testtool"
)

// record returns what a release gave for a saved project. With RECORD_RELEASE set, a record that does not
// exist yet is made from what this version gives. One that exists is never written over.
func record(t *testing.T, saved testtool.SavedProject, name, now string) string {
	t.Helper()
	file := saved.Path(t, "released", name)
	if _, err := os.Stat(file); err != nil && os.Getenv("RECORD_RELEASE") != "" {
		putFile(t, file, now)
	}
	recorded, err := os.ReadFile(file)
	must(t, err)
	return string(recorded)
}

// released compares lines with those of a release. A later version may add to them, but may lose none.
func released(t *testing.T, saved testtool.SavedProject, name string, lines []string) {
	t.Helper()
	slices.Sort(lines)
	lines = slices.Compact(lines)
	for line := range strings.Lines(record(t, saved, name, strings.Join(lines, "\n")+"\n")) {
		if _, found := slices.BinarySearch(lines, strings.TrimSuffix(line, "\n")); !found {
			t.Errorf("%s: the release had %q, and this version does not", name, line)
		}
	}
}

func forEachSaved(t *testing.T, test func(*testing.T, testtool.SavedProject)) {
	t.Parallel()
	for _, saved := range testtool.SavedProjects() {
		t.Run(string(saved), func(t *testing.T) {
			t.Parallel()
			test(t, saved)
		})
	}
}

// The dumps hold the weights by which pages are broken: a change to one moves some line.
func TestNothingOnASavedPageMoves(t *testing.T) { forEachSaved(t, comparePages) }

func comparePages(t *testing.T, saved testtool.SavedProject) {
	l := build.Lay(project.At(saved.Path(t, "content")), project.Zine, nil)
	if l.Book == nil {
		t.Fatalf("it has no pages: %v", l.Problems)
	}
	var dump strings.Builder
	for _, page := range l.Book.Document.Pages {
		dump.WriteString(page.Dump())
	}
	recorded := record(t, saved, "pages.dump", dump.String())
	if recorded != dump.String() {
		t.Errorf("the pages have changed:\n%.3000s", udiff.Unified("released", "now", recorded, dump.String()))
	}
}

func TestASavedProjectKeepsItsOutputsPagesAndWords(t *testing.T) { forEachSaved(t, compareOutputs) }

func compareOutputs(t *testing.T, saved testtool.SavedProject) {
	home := saved.Copy(t)
	if saved == testtool.Format2Book {
		runIn(t, home, 0, "build")
	} else {
		runIn(t, home, 0, "build", "zine", "booklet", "cards", "press", "bundle", "test-sheet")
		runIn(t, home, 0, "build", "images", "--preset", "pages,cards", "--ppi", "10")
	}
	var outputs, words []string
	for name := range filesIn(t, filepath.Join(home, "out")) {
		outputs = append(outputs, name)
		if filepath.Ext(name) != ".pdf" {
			continue
		}
		text := testtool.Run(t, "pdftotext", "-raw", filepath.Join(home, "out", name), "-")
		outputs = append(outputs, fmt.Sprintf("%s has %d pages", name, strings.Count(text, "\f")))
		// The press files have the cards' words without those of the sheets around them.
		if name == "zine.pdf" || strings.HasPrefix(name, "press/cards-") {
			words = append(words, wordCounts(name, text)...)
		}
	}
	released(t, saved, "outputs.txt", outputs)
	released(t, saved, "words.txt", words)
}

// wordCounts tells how often each word occurs, however lines are broken.
func wordCounts(name, text string) (lines []string) {
	counts := map[string]int{}
	joined := strings.NewReplacer("-\n", "", "-", "").Replace(text)
	for word := range strings.FieldsFuncSeq(joined, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
		counts[word]++
	}
	for word, count := range counts {
		lines = append(lines, fmt.Sprint(name, " ", word, " ", count))
	}
	return lines
}

func TestASavedLockAndPrintedRecordStillMatch(t *testing.T) { forEachSaved(t, compareRecords) }

func compareRecords(t *testing.T, saved testtool.SavedProject) {
	home := saved.Copy(t)
	before := filesIn(t, filepath.Join(home, "content"))
	diff := []string{"diff", "--strict"}
	if saved == testtool.Format2Book { // It was saved with warnings of half-empty pages.
		diff = []string{"diff"}
	}
	if got := runIn(t, home, 0, diff...); !strings.Contains(got.stdout, "Nothing has changed") {
		t.Errorf("a new version alone calls for a reprint:\n%s", got.stdout)
	}
	runIn(t, home, 0, "lock")
	runIn(t, home, 0, "printed")
	after := filesIn(t, filepath.Join(home, "content"))
	for name, text := range before {
		if name != "printed.toml" && text != after[name] {
			t.Errorf("%s was saved in a form that the release did not write", name)
		}
	}
	// The printed record gains the words of terms and chapters, and keeps all that it had.
	for line := range strings.Lines(before["printed.toml"]) {
		if !strings.HasPrefix(line, "format") && !strings.Contains(after["printed.toml"], line) {
			t.Errorf("printed.toml has lost the line %q", line)
		}
	}
}

func TestReleasedJSONFieldsAndDealsStay(t *testing.T) {
	t.Parallel()
	compareAnswers(t, testtool.Format1Game)
	compareAnswers(t, testtool.Format2Game)
}

func compareAnswers(t *testing.T, saved testtool.SavedProject) {
	home := saved.Copy(t)
	var deals []string
	for seed := range 5 {
		for line := range strings.Lines(runIn(t, home, 0, "deal", "--seed", fmt.Sprint(seed+1), "--players", "4").stdout) {
			deals = append(deals, strings.TrimSpace(fmt.Sprint(seed+1, " ", strings.Join(strings.Fields(line), " "))))
		}
	}
	released(t, saved, "deals.txt", deals)

	// A changed row and a warning give the lists in the answers something to hold.
	content := filesIn(t, filepath.Join(home, "content"))
	putFile(t, filepath.Join(home, "content/tables/clients.md"), strings.Replace(content["tables/clients.md"], "dragon", "gryphon", 1))
	putFile(t, filepath.Join(home, "content/chapters/stray.md"), "# Stray\n")
	var fields []string
	for _, command := range []string{"build zine", "check", "budget", "list", "deal --seed 1", "diff", "lock clients", "printed", "version", "help budget", "completion bash"} {
		answer := runIn(t, home, 0, append(strings.Fields(command), "--json")...).stdout
		fields = append(fields, jsonFields(t, command+": ", json.RawMessage(answer))...)
	}
	released(t, saved, "json-fields.txt", fields)
}

// jsonFields lists the path and type of every value.
func jsonFields(t *testing.T, path string, value json.RawMessage) (fields []string) {
	switch value[0] {
	case '{':
		var object map[string]json.RawMessage
		must(t, json.Unmarshal(value, &object))
		for _, name := range slices.Sorted(maps.Keys(object)) {
			fields = append(fields, jsonFields(t, path+"."+name, object[name])...)
		}
		return fields
	case '[':
		var list []json.RawMessage
		must(t, json.Unmarshal(value, &list))
		for _, item := range list {
			fields = append(fields, jsonFields(t, path+"[]", item)...)
		}
		return append(fields, path+" list")
	case '"':
		return []string{path + " string"}
	case 't', 'f':
		return []string{path + " boolean"}
	case 'n':
		return nil
	}
	return []string{path + " number"}
}
