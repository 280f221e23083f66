package flow

import (
	"fmt"
	"strings"
	"testing"

	"zinedeck/layout/frame"
)

func TestTheIndexFindsWordsWhereverTheyAreSet(t *testing.T) {
	r := project{format: 3, notes: map[string]string{"note": "A [lamp]{.index}."}, chapters: []string{
		"# Index\n\n\\index",
		"# [Zebras]{.index}\n\n[Fog]{.index} rolls.^[With [éclairs]{.index}.]\n\n![[note]]\n\n\\page\n\n| a | b |\n|-|-|\n| [fog]{.index} | [x]{index=\"Wind: gales\" index=\"d10\"} |",
		"> [!note] [Eel:]{.index}\n> [a [fog]{.index} bank]{index=\"d6\"}\n\n![[note]]\n\n\\page\n\nNothing.\n\n\\page\n\n![[40x40.svg]]\n*[fog]{.index} [y]{index=\"wind: 7\\:30\"}*",
	}}.layout(t)
	r.wantCodes(t)
	const want = "Index d6, 4 d10, 3 éclairs, 2 Eel, 4 fog, 2–4 , 6 lamp, 2 , 4 wind 7:30, 6 gales, 3 Zebras, 2"
	if got := text(r.Document.Pages[0]); got != want {
		t.Errorf("the index is\n%s, not\n%s", got, want)
	}
	anchors := map[string]int{}
	for i, page := range r.Document.Pages {
		for _, anchor := range page.Anchors {
			anchors[anchor.Name] = i + 1
		}
	}
	for placed := range frame.Walk(r.Document.Pages[0].Items) {
		if link, ok := placed.Item.(*frame.Link); ok && !strings.HasPrefix(link.Description, fmt.Sprint(anchors[link.Anchor])) {
			t.Errorf("%s leads to page %d", link.Description, anchors[link.Anchor])
		}
	}
	if home := r.find(t, "Eel").From.Home; home.File != "c3.md" || home.Line != 1 {
		t.Errorf("the entry is said to be written at %v", home)
	}
}

func TestAnIndexAtTheFrontCountsItsOwnPages(t *testing.T) {
	var body strings.Builder
	for i := range 200 {
		fmt.Fprintf(&body, "Here is [word%d]{index=\"entry%d\"} again.\n\n", i, i)
	}
	r := format3(t, "", "\\index", body.String())
	var index string
	for _, page := range r.Document.Pages[:r.Sections[0].Pages] {
		index += text(page) + " "
	}
	if r.Sections[0].Pages < 2 {
		t.Fatal("the index has only one page")
	}
	for _, i := range []int{0, 77, 199} {
		if want := fmt.Sprintf("entry%d, %d ", i, r.pageOf(t, fmt.Sprint("word", i))); !strings.Contains(index, want) {
			t.Errorf("the index lacks %q", want)
		}
	}
}

func TestAnEmptyIndexIsReported(t *testing.T) {
	format3(t, "", "# Index\n\n\\index").wantCodes(t, codeEmptyIndex)
}

func TestALinkToItsOwnPageIsUnnumberedFromFormat3(t *testing.T) {
	chapter := "See [[#Near]] and [[#Far]].\n\n## Near\n\nText.\n\n\\page\n\n## Far\n\nText."
	for format, want := range map[int]string{2: "See Near (p. 1) and Far (p. 2)", 3: "See Near and Far (p. 2)"} {
		if got := text(project{format: format, chapters: []string{chapter}}.layout(t).Document.Pages[0]); !strings.HasPrefix(got, want) {
			t.Errorf("format %d says %q", format, got)
		}
	}
}

// Taking numbers away moves text, so each length of filler brings the links to another place about the page's end.
func TestALinkToAnotherPageAlwaysHasItsNumber(t *testing.T) {
	near, far := 0, 0
	for n := 28; n < 42; n++ {
		chapter := lines(n) + strings.Repeat("Look at [[#Goal|there]] now. ", 12) + "\n\n## Goal\n\n" + strings.Repeat("Go back [[#Goal|there]] now. ", 30)
		r := format3(t, "", chapter)
		r.wantCodes(t)
		goal := r.pageOf(t, "Goal")
		for i, page := range r.Document.Pages {
			said := text(page)
			withNumber := strings.Count(said, fmt.Sprintf("there (p. %d)", goal))
			without := strings.Count(said, "there") - withNumber
			if i+1 == goal {
				near += without
				continue
			}
			far += withNumber
			if without > 0 {
				t.Errorf("after %d lines, page %d says %q", n, i+1, said)
			}
		}
	}
	if near == 0 || far == 0 {
		t.Errorf("%d links lost their numbers and %d were on other pages, so nothing was tried", near, far)
	}
}
