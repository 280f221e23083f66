package plan

import (
	"fmt"
	"path"
	"strings"
	"testing"

	"zinedeck/layout/doc"
	"zinedeck/layout/source"
)

func chapter(file, title string, blocks ...doc.Block) *doc.Chapter {
	return &doc.Chapter{File: "content/chapters/" + file + ".md", Name: path.Base(file), Title: title, Blocks: blocks}
}

// order returns the sections as "file:title:pages:layer", and the problems.
func order(budget *source.File, chapters ...*doc.Chapter) (sections, problems string) {
	list, found := Order(budget, chapters, []string{"tables/Weather.csv"})
	for _, s := range list {
		name := "-"
		if s.Chapter != nil {
			name = s.Chapter.Name
		}
		sections += fmt.Sprintf("%s:%s:%d:%d ", name, s.Title, s.Pages, s.Layer)
	}
	for _, p := range found.Sorted() {
		problems += strings.Join(append([]string{p.String()}, p.Hints...), "\n") + "\n"
	}
	return strings.TrimSpace(sections), problems
}

func budget(rows ...string) *source.File {
	return &source.File{Path: "b.md", Text: "| Section | Pages | Layer |\n|-|-|-|\n| " + strings.Join(rows, " |\n| ") + " |\n"}
}

func TestNaturalOrder(t *testing.T) {
	got, problems := order(nil, chapter("10-x", ""), chapter("b-2", ""), chapter("B", ""), chapter("2-x", ""), chapter("a", ""), chapter("03", ""))
	if want := "2-x::0:4 03::0:4 10-x::0:4 a::0:4 B::0:4 b-2::0:4"; got != want || problems != "" {
		t.Errorf("got %s %s", got, problems)
	}
}

func TestWaysToNameASection(t *testing.T) {
	for name, title := range map[string]string{
		"[Go](chapters/02-set%20out.md)": "Go",
		"[Go](./chapters/02-set out.md)": "Go",
		`[Go](chapters\02-Set%20Out.md)`: "Go",
		`[[02-set out\|Go]]`:             "Go",
		"[[02-set out]]":                 "It’s time",
		"02-set out.md":                  "It’s time",
		"**it's TIME**":                  "it's TIME",
		"Set-out":                        "Set-out",
	} {
		if got, problems := order(budget(name+" | 2 | 3"), chapter("02-set out", "It’s time")); got != "02-set out:"+title+":2:3" || problems != "" {
			t.Errorf("%s: got %s %s", name, got, problems)
		}
	}
}

func TestBudgetIsReadByItsHeadings(t *testing.T) {
	f := &source.File{Path: "b.md", Text: `# Notes <b>first</b>
| Other | Table |
|-|-|

| Page numbers | **Pages** | Notes | Chapter |
|-|-|-|-|
| 1 | 1 page | x | b |
| | | | |
| 2–3 | | | Later |
| 4 | 2.0 | | a |
| | 3 | | **Total** |
`}
	got, problems := order(f, chapter("a", "A", &doc.Quote{Blocks: []doc.Block{&doc.Embed{Name: "aside"}}}), chapter("b", "B"), chapter("aside", ""))
	if want := "b:B:1:4 -:Later:0:4 a:A:2:4"; got != want || problems != "" {
		t.Errorf("got %s %s", got, problems)
	}
}

func TestProblems(t *testing.T) {
	for want, f := range map[string]*source.File{
		"content/chapters/rules.md:1: warning: this chapter is not in the page budget, so it is not in the zine [omitted-chapter]\n" +
			`is it the section that matches no chapter, "Rulse"?`: budget("Rulse | 1"),
		`b.md:3:11: error: "2–3" is not a number of pages`:           budget("rules | 2–3"),
		`b.md:3:11: error: "0" is not a number of pages`:             budget("rules | 0"),
		`b.md:3:15: error: "5" is not a layer`:                       budget("rules | 1 | 5"),
		"b.md:3:11: error: 2001 pages is over the limit":             budget("rules | 2001"),
		"b.md:4:3: error: here the page budget passes the limit":     budget("rules | 2000", "More | 1"),
		"b.md:4:3: error: content/chapters/rules.md is in the page":  budget("rules | 1", "The rules | 1"),
		"b.md:4:1: error: this row has pages but names no section":   budget("rules | 1", " | 1"),
		"b.md:1:1: error: the page budget lists no section":          budget(""),
		"b.md:1: error: the page budget has no table of sections an": {Path: "b.md", Text: "- rules: 2\n"},
	} {
		if _, problems := order(f, chapter("rules", "The rules")); !strings.HasPrefix(problems, want) {
			t.Errorf("got %s\nwant %s", problems, want)
		}
	}
	if _, problems := order(budget("intro | 1", "b/intro | 1"), chapter("a/intro", ""), chapter("b/intro", "")); !strings.Contains(problems, `"intro" could be`) {
		t.Errorf("an ambiguous name gives %s", problems)
	}
}

func TestOnlyATotalIsPassedOver(t *testing.T) {
	got, problems := order(budget("Total chaos | 2", "Sum of fears | 1", "Subtotal | 3", "**Grand total** | 3", "Total pages (at most 28) | 3"))
	if want := "-:Total chaos:2:4 -:Sum of fears:1:4"; got != want || problems != "" {
		t.Errorf("got %s %s", got, problems)
	}
}

func TestPlacingATableDoesNotPrintTheChapterOfItsName(t *testing.T) {
	for name, reported := range map[string]bool{"weather": true, "chapters/weather": false} {
		_, problems := order(budget("a | 1"), chapter("a", "A", &doc.Embed{Name: name}), chapter("weather", ""))
		if strings.Contains(problems, string(codeOmitted)) != reported {
			t.Errorf("![[%s]] gives %q", name, problems)
		}
	}
}
