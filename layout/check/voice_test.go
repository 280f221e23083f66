package check

import (
	"fmt"
	"strings"
	"testing"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/markdown"
	"zinedeck/layout/source"
	"zinedeck/layout/table"
	"zinedeck/layout/tomlfile"
)

// voicePlaces checks the writing in one file, and returns the line and column of each warning.
func voicePlaces(f *source.File, w Writing) string {
	w.File = func(string) *source.File { return f }
	rules := []VoiceRule{{Ban: []string{"—", "hit point", "don't", "XP"}, Reason: "keep it light"}}
	var places []string
	for _, p := range Voice(rules, tomlfile.Keys{}, w).Sorted() {
		places = append(places, fmt.Sprintf("%d:%d", p.Span.Line, p.Span.Column))
	}
	return strings.Join(places, " ")
}

func TestVoiceInChapters(t *testing.T) {
	for text, want := range map[string]string{
		"Explore the experience, a white pointer.":       "",
		`"Wait"... a — b, and no xp.`:                    "1:13 1:25",
		"a---b":                                          "1:1",
		"Two Hit\n*points*, and don’t.":                  "1:5 2:15",
		"---\ntitle: XP\nkicker: XP\n---\n# A":           "2:8 3:9",
		"> [!note] XP\n\n| a |\n|-|\n| XP^[don't] |":     "1:11 5:3 5:7",
		"# Allowing XP\nXP":                              "1:12 2:1",
		"%% XP %% a":                                     "",
		"XP — %% allow %%\nXP":                           "2:1",
		"XP — <!-- allow XP: we quote another game -->":  "1:4",
		"%% allow xp %%\nXP\nXP":                         "3:1",
		"XP %% allow the players to choose, perhaps? %%": "1:1",
	} {
		f := &source.File{Path: "x.md", Text: text}
		chapter, _ := markdown.ParseChapter(f, markdown.Options{})
		if got := voicePlaces(f, Writing{Chapters: []*doc.Chapter{chapter}}); got != want {
			t.Errorf("%q: warnings at %q, want %q", text, got, want)
		}
	}
}

func TestVoiceSparesLockedRows(t *testing.T) {
	f := &source.File{Path: "x.md", Text: "| Key | Text |\n|-|-|\n| red | a — b |\n| black | c |\n"}
	before, _ := table.Load(f.Path, []byte(f.Text))
	lock := &table.Lock{}
	if got := voicePlaces(f, Writing{Tables: []*table.Table{before}, Lock: lock}); got != "3:11" {
		t.Errorf("unlocked: warnings at %q", got)
	}
	lock.Accept(before)
	f = &source.File{Path: f.Path, Text: strings.Replace(f.Text, "| c |", "| XP |", 1)}
	after, _ := table.Load(f.Path, []byte(f.Text))
	if got := voicePlaces(f, Writing{Tables: []*table.Table{after}, Lock: lock}); got != "4:11" {
		t.Errorf("locked, with a changed row: warnings at %q", got)
	}
}

func TestVoiceOnCards(t *testing.T) {
	f := &source.File{Path: "x.toml", Text: "text = 'XP'\ntext = 'XP' # allow XP\n"}
	cards := []doc.Text{doc.Plain("XP", diag.Span{File: f.Path, Line: 1, Column: 8}), doc.Plain("XP", diag.Span{File: f.Path, Line: 2, Column: 8})}
	if got := voicePlaces(f, Writing{Cards: cards}); got != "1:9" {
		t.Errorf("warnings at %q", got)
	}
}

func TestVoiceRuleNeedsAPhrase(t *testing.T) {
	if problems := Voice([]VoiceRule{{Reason: "why"}, {Ban: []string{" "}}}, tomlfile.Keys{}, Writing{}); len(problems) != 2 || !problems.HasErrors() {
		t.Errorf("got %v", problems)
	}
}
