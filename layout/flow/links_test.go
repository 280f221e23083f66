package flow

import (
	"fmt"
	"strings"
	"testing"

	"zinedeck/layout/frame"
)

func TestTwoPagesOfContentsGiveEveryNumberAndLinkRightly(t *testing.T) {
	const headings = 55
	var body strings.Builder
	for i := range headings {
		fmt.Fprintf(&body, "## Topic%d\n\nbody%d and so on.\n\n%s", i, i, filler(50*(i%3)))
	}
	r := layout(t, "\\contents", "# Topics\n\n"+body.String())
	if r.Sections[0].Pages != 2 {
		t.Fatalf("the contents take %d pages", r.Sections[0].Pages)
	}
	anchors, links := map[string]int{}, map[string]string{}
	for i, page := range r.Document.Pages {
		for _, anchor := range page.Anchors {
			anchors[anchor.Name] = i + 1
		}
		for placed := range frame.Walk(page.Items) {
			if link, ok := placed.Item.(*frame.Link); ok {
				links[link.Description] = link.Anchor
			}
		}
	}
	contents := text(r.Document.Pages[0]) + " " + text(r.Document.Pages[1]) + " "
	for i := range headings {
		title, want := fmt.Sprint("Topic", i), r.pageOf(t, fmt.Sprint("body", i))
		if !strings.Contains(contents, fmt.Sprintf("%s%d ", title, want)) || anchors[links[title]] != want {
			t.Errorf("%s is on page %d, but its link leads to %d, in %q", title, want, anchors[links[title]], contents)
		}
	}
	if marks := r.Document.Outline; len(marks) != headings+2 || marks[2].Level != 2 {
		t.Errorf("the bookmarks are %v", marks)
	}
}

func TestALinkPrintsItsPage(t *testing.T) {
	for link, want := range map[string]string{
		"[[c2]]":                  "Second Part (p. 2)",
		"[[second part]]":         "Second Part (p. 2)",
		"[[c2#Late Rule]]":        "Late Rule (p. 3)",
		"[[Late Rule]]":           "Late Rule (p. 3)",
		"[[c2#^mark|that line]]":  "that line (p. 3)",
		"[it](c2.md#late-rule)":   "it (p. 3)",
		"[[ranks]]":               "Things (p. 3)",
		"[[ranks#7|the seventh]]": "the seventh (p. 3)",
	} {
		r := layout(t, link, "# Second Part\n\nText.\n\n\\page\n\n## Late Rule\n\nMarked. ^mark\n\n![[ranks]]\n")
		r.wantCodes(t)
		if got := text(r.Document.Pages[0]); got != want {
			t.Errorf("%s prints %q, want %q", link, got, want)
		}
	}
}

func TestABrokenLinkIsAnErrorAndKeepsItsWords(t *testing.T) {
	r := layout(t, "# Kitchen\n\nSee [[Kitchn]].")
	r.wantCodes(t, "broken-link")
	if r.problems[0].Span.Line != 3 || r.problems[0].Hints[0] != `did you mean "Kitchen"?` || r.pageOf(t, "Kitchn.") != 1 {
		t.Errorf("got %v %v", r.problems, r.problems[0].Hints)
	}
}

func TestEmbeddedNotes(t *testing.T) {
	notes := map[string]string{"rules": "## One\n\nfirst\n\n## Two\n\nsecond\n\n## Three\n\nthird", "loop": "![[loop]]"}
	if r := (project{chapters: []string{"![[rules#Two]]"}, notes: notes}).layout(t); text(r.Document.Pages[0]) != "Two second" {
		t.Errorf("got %q", text(r.Document.Pages[0]))
	}
	project{chapters: []string{"![[loop]]"}, notes: notes}.layout(t).wantCodes(t, "embed-loop")
	project{chapters: []string{"![[rules#Four]]"}, notes: notes}.layout(t).wantCodes(t, "broken-link")
}

func TestHalfATableIsReported(t *testing.T) {
	layout(t, "![[colors#red]]").wantCodes(t, "half-table")
	layout(t, "![[colors#red]]", "![[colors#black]]").wantCodes(t)
}

func TestNamesThatDifferOnlyInTheirSignsAreToldApart(t *testing.T) {
	const headings = "## Q♥\n\n## Q♠\n\n## Rule 1.1\n\n## Rule 11\n\ntext"
	if r := layout(t, "[[c2#Q♠]] [[c2#Rule 11]]", headings); text(r.Document.Pages[0]) != "Q♠ (p. 2) Rule 11 (p. 2)" {
		t.Errorf("got %q", text(r.Document.Pages[0]))
	}
	layout(t, "[[c2#Q]]", headings).wantCodes(t, "broken-link")
}

func TestLinksReachIntoAnEmbeddedNote(t *testing.T) {
	r := project{chapters: []string{"[[rules]] [[rules#Inner]]", "![[rules]]\n\n![[rules]]"}, notes: map[string]string{"rules": "## Inner\n\nSee [[#Inner]]."}}.layout(t)
	r.wantCodes(t)
	if text(r.Document.Pages[0]) != "Inner (p. 2) Inner (p. 2)" || len(r.Document.Pages[1].Anchors) != 3 {
		t.Errorf("got %q, and anchors %v", text(r.Document.Pages[0]), r.Document.Pages[1].Anchors)
	}
}

func TestALinkToHalfATableCitesThatHalfsPage(t *testing.T) {
	r := layout(t, "[[colors#red]] [[colors#black]]", "![[colors#red]]\n\n\\page\n\n![[colors#black]]")
	r.wantCodes(t)
	if text(r.Document.Pages[0]) != "Colors (p. 2) Colors (p. 3)" {
		t.Errorf("got %q", text(r.Document.Pages[0]))
	}
}

func TestARepeatedHeadingIsFoundByItsNumber(t *testing.T) {
	r := layout(t, "[a](c2.md#wounds) [b](c2.md#wounds-1)", "## Wounds\n\none\n\n\\page\n\n## Wounds\n\ntwo")
	r.wantCodes(t)
	if text(r.Document.Pages[0]) != "a (p. 2) b (p. 3)" {
		t.Errorf("got %q", text(r.Document.Pages[0]))
	}
}
