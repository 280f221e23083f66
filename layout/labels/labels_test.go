package labels

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"zinedeck/layout/diag"
)

func TestEachLanguageHasEveryLabelWithItsGaps(t *testing.T) {
	names := slices.Sorted(maps.Keys(English().All()))
	for _, language := range []string{"en", "de", "fr", "es"} {
		if got := slices.Sorted(maps.Keys(textsIn(language))); !slices.Equal(got, names) || languageOf(language) != language {
			t.Errorf("%s has the labels %q, want %q", language, got, names)
		}
		for name, label := range In(language).All() {
			original := English().All()[name]
			if label.Text == "" || !slices.Equal(label.gaps(), original.gaps()) || strings.Count(label.Text, "**") != strings.Count(original.Text, "**") {
				t.Errorf("%s: %s is %q, for %q", language, name, label.Text, original.Text)
			}
		}
	}
}

func TestARegionTakesItsLanguageAndAnyOtherEnglish(t *testing.T) {
	for tag, want := range map[string]string{"de-CH": "S.", "pl": "p.", "": "p.", "../de": "p."} {
		if got := In(tag).Page.Text; got != want {
			t.Errorf("%q: got %q, want %q", tag, got, want)
		}
	}
}

func TestWhatFillsAGapStaysText(t *testing.T) {
	got := English().Guide.Card.Fill(Gaps{"set": "{size} $1", "size": "A7"}).Text
	if want := "{size} $1: A7"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestReplace(t *testing.T) {
	own := Label{Text: "{number}/{count}", At: diag.Span{File: "zine.toml", Line: 4}}
	c := In("en")
	if problems := c.Replace("sheet-number", own); problems != nil || !slices.Equal(c.ReplacedOnSheets(), []Label{own}) {
		t.Errorf("replaced %v: %v", c.ReplacedOnSheets(), problems)
	}
	for _, bad := range []struct{ name, text, want string }{
		{"tip", "Psst", `did you mean "callout-tip"?`},
		{"guide-titel", "How", `did you mean "guide-title"?`},
		{"sheet-number", "{nummer}", "no gap called {nummer}"},
		{"sheet-number", strings.Repeat("a", mostLetters+1), "the limit is 500"},
	} {
		problems := c.Replace(bad.name, Label{Text: bad.text})
		if !problems.HasErrors() || !strings.Contains(problems[0].Message, bad.want) {
			t.Errorf("%s: got %v, want %s", bad.name, problems, bad.want)
		}
	}
	if c.Sheet.Number != own {
		t.Errorf("a refused label left %v", c.Sheet.Number)
	}
}
