package flow

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

// textAround counts the runs of a page that are level with one of its pictures, and those that lie on one.
func textAround(page *frame.Page) (beside, over int) {
	for _, art := range pictures(page) {
		for placed := range frame.Walk(page.Items) {
			box, picture := placed.Bounds(), art.Bounds()
			if _, isText := placed.Item.(*frame.Text); !isText || placed.Tag == nil || box.Bottom() <= picture.Y || box.Y >= picture.Bottom() {
				continue
			}
			beside++
			if box.Right() > picture.X && box.X < picture.Right() {
				over++
			}
		}
	}
	return beside, over
}

func TestTextRunsBesideACornerWhereItsPageStartsAtAFixedPlace(t *testing.T) {
	for _, corner := range []string{"top-left", "top-right", "bottom-left", "bottom-right"} {
		for page, before := range []string{"", "One.\n\n\\page\n\n"} {
			r := format3(t, "", before+"![[200x200.svg|2in|"+corner+"]]\n\n"+filler(700))
			r.wantCodes(t)
			if beside, over := textAround(r.Document.Pages[page]); beside < 5 || over > 0 {
				t.Errorf("%s of page %d has %d runs beside it, and %d on it", corner, page+1, beside, over)
			}
		}
	}
}

func TestATopCornerLeavesTheTitleAndItsCapitalInPlace(t *testing.T) {
	const settings, picture = "[headings.title]\nband = \"accent\"\n[decor]\ndrop-capital = 3", "![[200x200.svg|2in|top-right]]\n\n"
	for _, front := range []string{"", "---\ncolumns: 2\n---\n"} {
		plain := format3(t, settings, front+"# Harbour\n\nZebras. "+filler(200))
		for _, opening := range []string{picture + "# Harbour\n\n", "# Harbour\n\n" + picture} {
			r := format3(t, settings, front+opening+"Zebras. "+filler(200))
			if got, want := r.find(t, "Harbour").Bounds(), plain.find(t, "Harbour").Bounds(); got != want {
				t.Errorf("%q: the title is at %v, not %v", front+opening, got, want)
			}
			if _, over := textAround(r.Document.Pages[0]); over > 0 || r.find(t, "Z").Bounds().H < 2*r.find(t, "ebras").Bounds().H {
				t.Errorf("%q: text is on the picture, or has no drop capital:\n%s", front+opening, r.Document.Pages[0].Dump())
			}
		}
	}
}

func TestNoMixOfBlocksRunsOntoACorner(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 8))
	words := func(most int) string { return strings.Repeat("plums cooled nearby ", 1+random.IntN(most)) + "now." }
	corner := func() string {
		return fmt.Sprintf("![[200x200.svg|%dpt|%s]]", 40+random.IntN(160), []string{"top-left", "top-right", "bottom-left", "bottom-right", "bottom-left"}[random.IntN(5)])
	}
	blocks := []func() string{
		func() string { return words(40) },
		func() string { return words(40) },
		func() string { return words(8) },
		func() string { return "## Heading\n\n" + words(20) },
		func() string { return "- " + words(9) + "\n- " + words(9) + "\n- " + words(9) },
		func() string { return "> " + words(20) },
		func() string { return "> [!note]\n> " + words(9) },
		func() string { return "## Heading\n\n| A | B |\n|-|-|\n| " + words(5) + " | b |\n| a | b |" },
		func() string {
			return []string{words(9) + "^[" + words(9) + "]", "\\page\n\n" + corner(), "\\lines 3", "---", "# Title"}[random.IntN(5)]
		},
	}
	for i := range 150 {
		text := []string{corner()}
		for range 14 {
			text = append(text, blocks[random.IntN(len(blocks))]())
		}
		place := random.IntN(4)
		text[0], text[place] = text[place], text[0]
		chapter := strings.Join(text, "\n\n")
		r := format3(t, "", chapter)
		if r.problems.HasErrors() || r.outside() != nil {
			t.Fatalf("case %d: %v %v\n%s", i, r.problems, r.outside(), chapter)
		}
		for n, page := range r.Document.Pages {
			if _, over := textAround(page); over > 0 {
				t.Fatalf("case %d: text lies on a picture of page %d\n%s", i, n+1, chapter)
			}
		}
	}
}

func TestAChapterThatRunsOnPastACornerIsToldWhatToCut(t *testing.T) {
	r := project{format: 3, budgets: []int{1}, chapters: []string{"![[200x200.svg|2in|bottom-left]]\n\n" + filler(500)}}.layout(t)
	if len(r.Overflows) != 1 || r.Overflows[0].Words == 0 {
		t.Errorf("got %v and %v", r.Overflows, r.problems)
	}
}

func TestADrawingWithABlankMarginStillFillsTheBleed(t *testing.T) {
	r := format3(t, "", "Words.\n\n![[inset.svg|bottom-right]]")
	page := r.Document.Pages[0]
	ink, bleed := pictures(page)[0].Bounds(), page.Size.Rect().Inset(-page.Bleed)
	if bleed.Right()-ink.Right() > geom.Pt/10 || bleed.Bottom()-ink.Bottom() > geom.Pt/10 {
		t.Errorf("its ink is at %v, within %v", ink, bleed)
	}
}

func TestALineThatGoesOverleafIsNotShortenedForACorner(t *testing.T) {
	// In one of these chapters just the first line of the last paragraph would fit its page.
	found := 0
	for above := 34; above < 44; above++ {
		r := format3(t, "", "![[200x200.svg|2.5in|bottom-right]]\n\n"+lines(above)+"Zebras "+filler(50))
		if r.pageOf(t, "Zebras") != 2 {
			continue
		}
		found++
		first, picture := r.boxOf(t, "Zebras"), pictures(r.Document.Pages[0])[0].Bounds()
		for placed := range frame.Walk(r.Document.Pages[1].Items) {
			if _, isText := placed.Item.(*frame.Text); isText && placed.Bounds().Y == first.Y {
				first = first.Union(placed.Bounds())
			}
		}
		if first.Right() < picture.X+geom.Inch/2 {
			t.Errorf("after %d lines, the line ends at %v, as if beside the picture at %v", above, first.Right(), picture.X)
		}
	}
	if found == 0 {
		t.Error("the last paragraph never starts on the second page")
	}
}
