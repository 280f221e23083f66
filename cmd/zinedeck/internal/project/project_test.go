package project

import (
	"strings"
	"testing"
	"time"

	"zinedeck/layout/diag"
	"zinedeck/layout/picture"
)

func TestDatesNeverComeFromTheClock(t *testing.T) {
	folder := makeFolder(t)
	for _, c := range []struct{ setting, epoch, want string }{
		{"", "", "2000-01-01"},
		{"", "86400", "1970-01-02"},
		{"date = 2026-03-14", "86400", "2026-03-14"},
		{`date = "14 March 2026"`, "", "2026-03-14"},
		{`date = "Spring 2026"`, "", "2026-01-01"},
		{`date = "2026/03/14"`, "", "2026-03-14"},
		{"date = 2026", "", "2026-01-01"},
		{`date = "03/04/2026"`, "", "not a date"},
		{`date = "2026-13-01"`, "", "not a date"},
		{"", "yesterday", "SOURCE_DATE_EPOCH"},
	} {
		t.Setenv("SOURCE_DATE_EPOCH", c.epoch)
		writeIn(t, folder.Dir, settingsFile, "title = 'x'\n"+c.setting)
		p, problems := Load(reopened(folder), TablesOnly, nil)
		got := p.Info.Date.Format(time.DateOnly)
		if len(problems) > 0 {
			got = problems[0].Message
		}
		if !strings.Contains(got, c.want) {
			t.Errorf("%q with epoch %q: got %s, want %s", c.setting, c.epoch, got, c.want)
		}
	}
}

func TestUnusableSettingsAreReportedAtTheirLine(t *testing.T) {
	folder := makeFolder(t)
	for setting, want := range map[string]string{
		"bleed = 0.125":                        "a bleed of 0.13pt",
		"language = 'English'":                 "not a language code",
		"budget.max = 8":                       "min, 20, is more than its max, 8",
		"budget.max = 2004":                    "limit for a zine is 2000 pages",
		"print.paper = 'a4'\npaper = 'letter'": "the paper is a4 here, but letter on line 3",
		"trim = 'a55'":                         `did you mean "a5"?`,
	} {
		writeIn(t, folder.Dir, settingsFile, "title = 'x'\n"+setting)
		_, problems := Load(reopened(folder), TablesOnly, nil)
		if len(problems) != 1 || problems[0].Span.Line != 2 || !strings.Contains(problems[0].Message, want) {
			t.Errorf("%s: got %v", setting, problems)
		}
	}
}

func TestABudgetIsAskedForBothEndsOnlyIfItLacksOne(t *testing.T) {
	folder := makeFolder(t)
	for budget, want := range map[string]string{"max = 8": "give both", "min = 20\nmax = 8": "lower min"} {
		writeIn(t, folder.Dir, settingsFile, "title = 'x'\n[budget]\n"+budget)
		_, problems := Load(reopened(folder), TablesOnly, nil)
		if len(problems) != 1 || !strings.HasPrefix(problems[0].Hints[0], want) {
			t.Errorf("%q: got %v", budget, problems)
		}
	}
}

func TestTheCacheGoesByContent(t *testing.T) {
	const drawing = `<svg xmlns="http://www.w3.org/2000/svg" width="10" height="10"><rect width="5" height="5"/></svg>`
	folder := makeFolder(t, "content/art/a.svg")
	writeIn(t, folder.Dir, settingsFile, "title = 'x'")
	var cache Cache
	load := func(text string) (*Project, *picture.Picture) {
		writeIn(t, folder.Dir, "art/a.svg", text)
		p, _ := Load(reopened(folder), Cards, &cache)
		drawn, problems := p.Picture("a.svg", diag.Span{})
		if drawn == nil {
			t.Fatal(problems)
		}
		return p, drawn
	}
	first, before := load(drawing)
	second, same := load(drawing)
	_, changed := load(strings.Replace(drawing, "10", "20", 1))
	if first.Fonts != second.Fonts || before != same {
		t.Error("what had not changed was parsed again")
	}
	if changed.Size.W != 2*before.Size.W {
		t.Errorf("after the change the width is %v, and before it %v", changed.Size.W, before.Size.W)
	}
}

func TestAPicturePastedIntoTheTextIsRead(t *testing.T) {
	const oneDot = "data:image/gif;base64,R0lGODlhAQABAIAAAAAAAP///yH5BAAAAAAALAAAAAABAAEAAAICRAEAOw=="
	p, _ := Load(makeFolder(t), TablesOnly, nil)
	at := diag.Span{File: "content/chapters/one.md", Line: 7}
	if dot, problems := p.Picture(oneDot, at); dot == nil {
		t.Error(problems)
	}
	for _, damaged := range []string{oneDot[:30], oneDot[:40] + "!"} {
		if dot, problems := p.Picture(damaged, at); dot != nil || problems[0].Span != at {
			t.Errorf("%s: got %v", damaged, problems)
		}
	}
}

// reopened sees what has been put since a folder was read.
func reopened(folder *Folder) *Folder {
	fresh, _ := Open(folder.Location)
	return fresh
}

func TestAMisnamedBudgetIsReported(t *testing.T) {
	for _, name := range []string{"page-budget.md.txt", "Page budget.md", "page_budget.csv"} {
		folder := makeFolder(t)
		writeIn(t, folder.Dir, name, "| Section | Pages |\n")
		if problems := reopened(folder).misnamedBudget(); len(problems) != 1 || problems[0].Span.File != folder.Path(name) {
			t.Errorf("%s: %v", name, problems)
		}
	}
}

func TestAMisnamedFolderIsReported(t *testing.T) {
	folder := makeFolder(t, "content/Card/things.toml", "content/table/weather.md", "content/tables/catch.md")
	if _, problems := cardKind.filesIn(folder); len(problems) != 1 || problems[0].Span.File != folder.Path("Card") {
		t.Errorf("Card/ gives %v", problems)
	}
	if _, problems := tableKind.filesIn(folder); problems != nil {
		t.Errorf("table/ beside tables/ gives %v", problems)
	}
}
