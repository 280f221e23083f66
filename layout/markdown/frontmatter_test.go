package markdown

import (
	"slices"
	"testing"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
)

func TestProperties(t *testing.T) {
	chapter, problems := parse(`---
Title: Act 2: Cook's order #47
aliases: [b, c]
kicker: “*Part* one”
start: Left # faces its table
layout: cover
background: #c8372d
art: ![[my sign.svg|A sign]]
contents: no
tags:
	- zine
status: done
---
# Heading`)
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	if chapter.Name != "x" || chapter.Title != "Act 2: Cook’s order #47" || !slices.Equal(chapter.Aliases, []string{"b", "c"}) ||
		dumpText(chapter.Kicker) != "i{Part} one" || chapter.Start != doc.LeftSide || chapter.Layout != doc.CoverLayout ||
		dumpPicture(*chapter.Art) != "my sign.svg¦A sign" || !chapter.Unlisted {
		t.Errorf("got %+v", chapter)
	}
	if want := (doc.Setting{Value: "#c8372d", Source: diag.Span{File: "chapters/x.md", Line: 7, Column: 13}}); chapter.Background != want {
		t.Errorf("background is %+v", chapter.Background)
	}
}

func TestTitleFallsBack(t *testing.T) {
	for markdown, want := range map[string]string{"a\n\n## *The* end": "The end", "a": "x", "\n—-\ntitle: b\n—-\n# c": "b"} {
		if chapter, _ := parse(markdown); chapter.Title != want {
			t.Errorf("%q has the title %q, want %q", markdown, chapter.Title, want)
		}
	}
}

func TestFrontMatterProblems(t *testing.T) {
	checkExamples(t, []example{
		{"---\n---\na", "p(a)", ""},
		{"---\n\nNot a setting\n\n---\na", "rule p(Not a setting) rule p(a)", ""},
		{"---\n\nFlip: a card, and then\nread it.\n\n---\na", "rule p(Flip: a card, and then read it.) rule p(a)", ""},
		{"---\nstart: lfet\nlayuot: cover\n---", "", "2:8 bad-setting, 3:1 front-matter"},
		{"---\ntitle: a\ntitle: b\n---", "", "3:8 front-matter"},
		{"---\ntitle: a\nkicker: \"b\n---\nc", "p(c)", "3:1 front-matter"},
		{"---\ntitle: a\n\nb", "rule p(title: a) p(b)", "1:1 front-matter"},
	})
}
