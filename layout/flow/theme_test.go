package flow

import (
	"strings"
	"testing"

	"zinedeck/layout/contrast"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

// filled returns where a page is first painted with a colour.
func filled(page *frame.Page, color frame.Color) (box geom.Rect, found bool) {
	for placed := range frame.Walk(page.Items) {
		if path, isPath := placed.Item.(*frame.Path); isPath && path.Fill.Color == color {
			return placed.Bounds(), true
		}
	}
	return box, false
}

func TestATitlesBandBleedsAndItsWordsShowOnIt(t *testing.T) {
	r := format2(t, "theme = 'rulebook'", "# First\n\nwords", "---\nband: none\n---\n# Second", "---\nband: tint\n---\n# Third")
	pages, colors := r.Document.Pages, r.theme.Colors
	band, _ := filled(pages[0], colors.Accent)
	if bleed := pages[0].Bleed; band.X != -bleed || band.Y != -bleed || band.W != pages[0].Size.W+2*bleed || !band.Contains(r.boxOf(t, "First")) {
		t.Errorf("the band is at %v", band)
	}
	if r.boxOf(t, "words").Y < band.Bottom() {
		t.Error("the text starts on the band")
	}
	if _, found := filled(pages[1], colors.Accent); found {
		t.Error("band: none left a band")
	}
	for word, want := range map[string]frame.Color{"First": colors.Paper, "Second": colors.Accent, "Third": colors.Accent} {
		if got := r.find(t, word).Item.(*frame.Text).Color; got != want {
			t.Errorf("%s is in %v, want %v", word, got, want)
		}
	}
}

func TestAnyThemeCanRunHeadsInRuleThemAndDropCapitals(t *testing.T) {
	const settings = "[decor]\ndrop-capital = 2\n[headings]\nminor = { run-in = true }\nheading = { rule = 'beside', rule-color = '#123456' }"
	r := format2(t, settings, "# Title\n\nOnce "+filler(50)+"## Ruled\n\n#### Minor\n\nfollows here\n\n#### Alone\n\n- item")
	r.wantLevel(t, "Minor", "follows")
	r.wantBelow(t, "Alone", "item")
	if said := text(r.Document.Pages[0]); !strings.HasPrefix(said, "Title Once The quiet") {
		t.Errorf("the page reads %.30s", said)
	}
	if capital := r.find(t, "O").Item.(*frame.Text); capital.Text != "O" || capital.Size < 2*r.theme.Styles.Body.Size {
		t.Errorf("the capital is %q in %s", capital.Text, capital.Size)
	}
	rule, _ := filled(r.Document.Pages[0], frame.RGB(0x12, 0x34, 0x56))
	if words := r.boxOf(t, "Ruled"); rule.X <= words.Right() || rule.Right() != r.Document.Pages[0].Size.W-r.theme.Margins.Outer || rule.Y < words.Y || rule.Y > words.Bottom() {
		t.Errorf("the rule is at %v, beside words at %v", rule, words)
	}
}

func TestEveryPageTakesTheGroundAndPaddingIsAsChosen(t *testing.T) {
	ground := frame.RGB(0x10, 0x10, 0x18)
	for padding, want := range map[string]string{"sketch": "Draw it here", "notes": "Notes", "blank": ""} {
		r := format2(t, "[pages]\nbackground = '#101018'\npadding = '"+padding+"'", "words")
		for i, page := range r.Document.Pages {
			if box, _ := filled(page, ground); box != page.Size.Rect().Inset(-page.Bleed) {
				t.Errorf("%s: the ground of page %d is %v", padding, i+1, box)
			}
		}
		if got := text(r.Document.Pages[3]); got != want {
			t.Errorf("%s: padding says %q", padding, got)
		}
		if contrast.IsDark(r.find(t, "words").Item.(*frame.Text).Color) {
			t.Error("dark words stand on a dark ground")
		}
	}
}

func TestTheHalvesOfASpreadMeetOnFacingPages(t *testing.T) {
	for _, name := range []string{"1100x850", "900x200"} {
		r := format2(t, "", "before\n\n![["+name+".svg|spread]]\n\n\\page\n\nafter")
		var halves []geom.Rect
		for _, page := range r.Document.Pages[1:3] {
			for placed := range frame.Walk(page.Items) {
				if _, isPath := placed.Item.(*frame.Path); isPath && placed.Purpose == frame.Artwork {
					halves = append(halves, placed.Transform.Bounds(placed.Item.(*frame.Path).Shape.Bounds()))
				}
			}
		}
		width := r.Document.Pages[0].Size.W
		if len(halves) != 2 || halves[0].X-width != halves[1].X || halves[0].Y != halves[1].Y || halves[0].W < width*3/2 {
			t.Errorf("%s: pages 2 and 3 have it at %v", name, halves)
		}
		if page := r.pageOf(t, "after"); page != 4 {
			t.Errorf("%s: the text goes on at page %d", name, page)
		}
	}
}

func TestLinesToWriteOnCanBeFilledIn(t *testing.T) {
	r := format2(t, "", "Name: _____\n\nI am a ______ of "+strings.Repeat("_", 200)+"\n\n\\lines 2\n\n\\lines")
	page := r.Document.Pages[0]
	fields := fieldsOf(page)
	if len(fields) != 6 || len(r.outside()) > 0 {
		t.Fatalf("%d fields; outside the margins: %v", len(fields), r.outside())
	}
	edge := page.Size.W - r.theme.Margins.Outer
	for i, reachesEdge := range []bool{true, false, true, true, true, true} {
		if short := edge - fields[i].Transform.Bounds(fields[i].Item.(*frame.Field).Rect).Right(); short < -geom.Pt || (short < geom.Pt) != reachesEdge {
			t.Errorf("field %d ends %s from the margin", i+1, short)
		}
	}
	if first, last := fields[0].Item.(*frame.Field), fields[5].Item.(*frame.Field); first.Label != "Name" || last.Rect.H < page.Size.H/2 {
		t.Errorf("the first field is called %q, and the last is %s tall", first.Label, last.Rect.H)
	}
}

func TestWordsTakeTheThemesColoursAndThenTheWebs(t *testing.T) {
	r := format2(t, "", "[one]{.teal} [two]{.green} [three]{color=#c00} [four]{.tomatoe}")
	r.wantCodes(t, "unknown-style")
	colors := r.theme.Colors
	for word, want := range map[string]frame.Color{"one": colors.Secondary, "two": frame.RGB(0, 128, 0), "three": frame.RGB(0xcc, 0, 0), "four": colors.Text} {
		if got := r.find(t, word).Item.(*frame.Text).Color; got != want {
			t.Errorf("%s is in %v, want %v", word, got, want)
		}
	}
}

func TestADarkColourIsLightenedOnADarkGround(t *testing.T) {
	got := format2(t, "[pages]\nbackground = 'black'", "[blood]{color=#800}").find(t, "blood").Item.(*frame.Text).Color
	if contrast.IsDark(got) || got.R <= got.G+50 {
		t.Errorf("dark red on black is set in %v", got)
	}
}

func TestArtBesideATitleOverlapsItsBand(t *testing.T) {
	r := format2(t, "theme = 'rulebook'", "![[90x90.svg|right]]\n\n# Title\n\nwords")
	band, _ := filled(r.Document.Pages[0], r.theme.Colors.Accent)
	art, _ := filled(r.Document.Pages[0], frame.RGB(0, 128, 128))
	if band.Y > 0 || art.Y > band.Bottom() || art.Bottom() < band.Bottom() || art.X < r.boxOf(t, "Title").Right() || r.boxOf(t, "words").Y < art.Bottom() {
		t.Errorf("the band is at %v and the art at %v", band, art)
	}
}

func TestATitlesBandCoversNothingAboveIt(t *testing.T) {
	for _, above := range []string{"words last", "## last", "#### last", "- last", "> [!note]\n> last", "| a |\n|-|\n| last |", "## last\n\n---"} {
		r := format2(t, "theme = 'rulebook'\n[headings.title]\nband = '#123456'", above+"\n\n# Title\n\nwords")
		last, title := r.boxOf(t, "last"), r.boxOf(t, "Title")
		band, found := filled(r.Document.Pages[0], frame.RGB(0x12, 0x34, 0x56))
		if !found || !band.Contains(title) {
			t.Fatalf("under %q, the title at %v has no band", above, title)
		}
		if band.Y < last.Bottom() {
			t.Errorf("under %q, the band at %v covers the words at %v", above, band, last)
		}
	}
}

func TestAHeadingRunsInBesideAPicture(t *testing.T) {
	for _, place := range []string{"left", "right", "top-left", "top-right"} {
		r := format3(t, "[headings]\nsubheading = { run-in = true }", "# Folk\n\n![[200x200.svg|"+place+"|1in]]\n\n### Pike\n\nShears "+filler(50)+"### Dot\n\nWires "+filler(50))
		r.wantCodes(t)
		r.wantLevel(t, "Pike", "Shears")
		r.wantLevel(t, "Dot", "Wires")
		if _, over := textAround(r.Document.Pages[0]); over > 0 || r.boxOf(t, "Shears").X < r.boxOf(t, "Pike").Right() {
			t.Errorf("at %s, words overlap:\n%s", place, r.Document.Pages[0].Dump())
		}
	}
}

func TestColumnHeadingsAndABarsTitleTakeTheDesignersColour(t *testing.T) {
	const settings = "[styles.column-head]\ncolor = '#800080'\n[styles.mine]\ncolor = '#000080'\n[callouts.tip]\nheading = 'mine'"
	r := format3(t, settings, "| Typed | b |\n|-|-|\n| c | d |\n\n![[prices]]\n\n> [!tip] Mind\n> Words.")
	r.wantCodes(t)
	for word, want := range map[string]string{"Typed": "#800080", "Crowns": "#800080", "Mind": "#000080"} {
		if got := r.run(t, word).Color.Hex(); got != want {
			t.Errorf("%s is %s, not %s", word, got, want)
		}
	}
}
