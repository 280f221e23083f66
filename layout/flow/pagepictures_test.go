package flow

import (
	"fmt"
	"strings"
	"testing"

	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/internal/house"
)

func TestAPictureBleedsAtItsPositionAndMovesNoTextIfItIsBehind(t *testing.T) {
	plain := format3(t, "", filler(100))
	bleed := plain.Document.Pages[0].Size.Rect().Inset(-9 * geom.Pt)
	for _, name := range geom.PositionNames() {
		r := format3(t, "", "![[100x50.svg|behind|"+name+"|1in]]\n\n"+filler(100))
		r.wantCodes(t)
		position, _ := geom.ParsePosition(name)
		want := bleed.Place(geom.Size{W: geom.Inch, H: geom.Inch / 2}, position)
		got := pictures(r.Document.Pages[0])[0]
		if !want.Inset(-geom.Pt/10).Contains(got.Bounds()) || got.Bounds().W < want.W-geom.Pt/10 || got.Tag != nil {
			t.Errorf("at %s it is at %v with the tag %v, not %v", name, got.Bounds(), got.Tag, want)
		}
		if r.find(t, "kettle").Bounds() != plain.find(t, "kettle").Bounds() || !hasFoot(r.Document.Pages[0]) {
			t.Errorf("at %s it moves the text, or takes the foot", name)
		}
	}
}

func TestTextKeepsClearOfAPictureAtAnEdge(t *testing.T) {
	holders := []string{"%s", "> [!note]\n> Boxed.\n>\n> %s", "- item\n\n  %s", "\\columns\nleft\n\\column\n%s\n\\end", "Cited.[^1]\n\n[^1]: Note. %s", "%s\n\n---", "%s\n\n\\page"}
	for i := range 42 {
		edge := []string{"top", "bottom", "bottom-right|turn 20"}[i%3]
		picture := fmt.Sprintf(holders[i%len(holders)], "![[300x120.svg|"+edge+"]]")
		front := fmt.Sprintf("---\ncolumns: %d\n---\n", 1+i%2)
		r := format3(t, "", front+filler(i*25)+picture+"\n\nAfter.^[A footnote.]\n\n"+filler(500))
		count := 0
		for n, page := range r.Document.Pages {
			for _, art := range pictures(page) {
				count++
				for placed := range frame.Walk(page.Items) {
					common := placed.Bounds().Intersect(art.Bounds())
					if run, isText := placed.Item.(*frame.Text); isText && common.W > 0 && common.H > 0 {
						t.Fatalf("case %d, page %d: %q lies on the picture", i, n+1, run.Text)
					}
				}
			}
		}
		if count != 1 || r.problems.HasErrors() || r.outside() != nil {
			t.Errorf("case %d has %d pictures, %v and %v", i, count, r.problems, r.outside())
		}
	}
}

func TestAPictureStaysOnThePageWhereItIsWritten(t *testing.T) {
	r := format3(t, "", "One.\n\n![[50x50.svg|top-left]]\n\n\\page\n\nTwo.\n\n\\page\n\n![[50x50.svg|bottom]]\n\n\\page\n\nFour.\n\n![[50x50.svg|behind]]")
	var counts []string
	for _, page := range r.Document.Pages {
		counts = append(counts, fmt.Sprint(len(pictures(page))))
	}
	if got := strings.Join(counts, " "); got != "1 0 1 1" || r.pageOf(t, "Four.") != 4 {
		t.Errorf("the pages have %s pictures", got)
	}
}

func TestATurnedPictureTakesTheRoomThatItCovers(t *testing.T) {
	r := format3(t, "", "Above.\n\n![[200x50.svg|turn left]]\n\nBelow.")
	box := pictures(r.Document.Pages[0])[0].Bounds()
	if box.H < 199*geom.Pt || box.W > 51*geom.Pt || box.Y < r.find(t, "Above").Bounds().Bottom() || box.Bottom() > r.find(t, "Below").Bounds().Y {
		t.Errorf("it is at %v", box)
	}
}

func TestPicturesThatFillTheirPageAreReported(t *testing.T) {
	r := format3(t, "", "![[300x300.svg|top]]\n\n![[300x300.svg|bottom]]\n\nWords.")
	if !r.problems.HasErrors() || r.problems[0].Code != house.CodeNoRoom || r.problems[0].Span.Line != 1 {
		t.Errorf("got %v", r.problems)
	}
}

func TestAPictureStaysBehindIfWhatFollowsNeedsAWholePage(t *testing.T) {
	row := strings.Repeat("word<br>", 24)
	r := format3(t, "", "Before.\n\n\\columns\n![[300x300.svg|bottom]]\n\n"+row+"\n\\column\nbeside\n\\end")
	if r.problems.HasErrors() || len(pictures(r.Document.Pages[0])) != 1 || r.pageOf(t, "beside") != 2 {
		t.Errorf("got %v:\n%s", r.problems, r.Document.Pages[0].Dump())
	}
}

func TestTiltingAPictureKeepsItsSize(t *testing.T) {
	for options, want := range map[string]geom.Length{"turn 30": 144, "turn -8|right": 144, "turn 30|behind": 144, "turn left": 288} {
		r := format3(t, "", "![[100x50.svg|2in|"+options+"]]\n\nWords.")
		var got geom.Length
		for placed := range frame.Walk(r.Document.Pages[0].Items) {
			if path, isPath := placed.Item.(*frame.Path); isPath && placed.Purpose == frame.Artwork {
				got = path.Shape.Bounds().W.Scale(placed.Transform.Magnification())
			}
		}
		if (got+geom.Pt/2)/geom.Pt != want {
			t.Errorf("%s: its long side is %v, want %d pt", options, got, want)
		}
	}
}

func TestATitlesBandMeetsThePictureAboveIt(t *testing.T) {
	r := format3(t, "[headings.title]\nband = 'black'", "![[400x100.svg|top]]\n\n# Title\n\nWords.")
	var art, band geom.Rect
	for placed := range frame.Walk(r.Document.Pages[0].Items) {
		switch box := placed.Bounds(); {
		case placed.Purpose == frame.Artwork:
			art = box
		case box.X < 0 && box.Y > 0:
			band = box
		}
	}
	if art.H == 0 || band.H == 0 {
		t.Fatalf("the picture or the band is missing:\n%s", r.Document.Pages[0].Dump())
	}
	if lap := art.Bottom() - band.Y; lap < 0 || lap > geom.Pt {
		t.Errorf("the picture is at %v, and the band at %v", art, band)
	}
}

// inkOf is the bounds of the outline of a page's first picture.
func inkOf(page *frame.Page) geom.Rect {
	placed := pictures(page)[0]
	for inner := range frame.Walk([]frame.Item{placed.Item}) {
		if path, isPath := inner.Item.(*frame.Path); isPath {
			return path.Shape.Transformed(inner.Transform.Then(placed.Transform)).Bounds()
		}
	}
	return geom.Rect{}
}

func TestATiltedPictureStillBleedsUnlessItIsInset(t *testing.T) {
	page := format3(t, "", "Words.\n\n![[diamond.svg|bottom-left|behind|2in|turn 45]]").Document.Pages[0]
	ink, bleed := inkOf(page), page.Size.Rect().Inset(-page.Bleed)
	if (ink.X-bleed.X).Abs() > geom.Pt || (ink.Bottom()-bleed.Bottom()).Abs() > geom.Pt {
		t.Errorf("its ink is at %v, within %v", ink, bleed)
	}
	r := format3(t, "", "Words.\n\n![[diamond.svg|bottom-left|behind|2in|turn 45|inset]]")
	r.wantCodes(t)
	if ink := inkOf(r.Document.Pages[0]); !page.Size.Rect().Inset(geom.Inch / 3).Contains(ink) {
		t.Errorf("inset, its ink is at %v", ink)
	}
}

func TestAnInsetPictureLeavesThePageItsNumber(t *testing.T) {
	for _, corner := range []string{"bottom-left", "bottom-right"} {
		if r := format3(t, "", "Words.\n\n![[200x200.svg|inset|1in|"+corner+"]]"); !hasFoot(r.Document.Pages[0]) {
			t.Errorf("at %s, it takes the foot", corner)
		}
	}
}
