package flow

import (
	"strings"
	"testing"

	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

func TestACalloutCanHaveNoHeading(t *testing.T) {
	for head, want := range map[string]string{
		"[!note]": "Note Words.", "[!note|no-title]": "Words.", "[!sketch|right|no-title]": "Words.", "[!note|no-title here]": "Note no-title here Words.",
	} {
		got := text(format3(t, "", "> "+head+"\n> Words.").Document.Pages[0])
		if !strings.EqualFold(strings.ReplaceAll(got, " ", ""), strings.ReplaceAll(want, " ", "")) {
			t.Errorf("%s says %q", head, got)
		}
	}
}

func TestACalloutOfNoShapeIsOnlyItsWords(t *testing.T) {
	paths := func(r result) (count int) {
		for placed := range frame.Walk(r.Document.Pages[0].Items) {
			if _, isPath := placed.Item.(*frame.Path); isPath {
				count++
			}
		}
		return count
	}
	r := format3(t, "[callouts.pull]\nshape = 'none'", "Above.\n\n> [!pull]\n> Quoted.")
	r.wantCodes(t)
	if got, want := paths(r), paths(format3(t, "", "Above.")); got != want || r.boxOf(t, "Quoted").X != r.boxOf(t, "Above").X {
		t.Errorf("it has a box, or padding:\n%s", r.Document.Pages[0].Dump())
	}
}

func TestACalloutStandsAtTheSide(t *testing.T) {
	chapter := "> [!note|right] Aside\n> Boxed.\n\n" + lines(9)
	r := format2(t, "", chapter)
	if box, first := r.boxOf(t, "Boxed"), r.boxOf(t, "line1"); box.X < first.X+2*geom.Inch || box.Y < first.Y || box.Y > r.boxOf(t, "line4").Y {
		t.Errorf("the callout is at %v and the text at %v", box, first)
	}
	if strings.Contains(strings.ToLower(text(r.Document.Pages[0])), "right") {
		t.Error("its place is printed as a label")
	}
	if r := layout(t, chapter); !strings.Contains(strings.ToLower(text(r.Document.Pages[0])), "right") {
		t.Error("format 1 has lost the label")
	}
}

func TestALabelWithAPlaceAndMoreIsReported(t *testing.T) {
	format3(t, "", "> [!note|right|2in]\n> Mind.\n\nWords.").wantCodes(t, "unknown-callout")
}

func TestAShortCalloutStaysInItsColumn(t *testing.T) {
	for words := 20; words <= 90; words += 35 {
		r := format3(t, twoColumns, "> [!note]\n> plums "+strings.Repeat("word ", words)+"\n\n\\page\n\nEnd.")
		if r.spans(t, "plums") {
			t.Errorf("a note of %d words spans the columns", words)
		}
	}
}

func TestACalloutWithNothingBesideItSpansTheColumns(t *testing.T) {
	callout := "> [!note] Mind\n> Boxed words go on across both of the columns.\n\n"
	for after, spans := range map[string]bool{"": true, wordyTable(4): true, "\\page\n\nx": true, lines(6): false} {
		r := format2(t, twoColumns, wordyTable(4)+callout+after)
		if got := r.boxOf(t, "Boxed").Y == r.boxOf(t, "columns").Y; got != spans {
			t.Errorf("before %q, the callout spans: %t", after, got)
		}
	}
}

func TestAWideCalloutTakesOnlyWhatLeadsStraightToIt(t *testing.T) {
	const entries, box = "# Title\n\n## One\n\nfirst words\n\n## Two\n\nsecond words\n\n## Three\n\n", "> [!note|wide] Mind\n> Words."
	for above, spans := range map[string]bool{
		"":                          true,
		"Read this out:\n\n":        true,
		"The third entry ends.\n\n": false,
		strings.Repeat("A long introduction. ", 6) + "Thus:\n\n": false,
	} {
		r := format3(t, twoColumns, entries+above+box)
		heading := r.boxOf(t, "Three")
		isBelowColumns := heading.X == r.boxOf(t, "One").X && heading.Y > r.boxOf(t, "second").Y && r.boxOf(t, "One").Y == r.boxOf(t, "Two").Y
		if isBelowColumns != spans {
			t.Errorf("with %q, the heading spans: %v\n%s", above, isBelowColumns, r.Document.Pages[0].Dump())
		}
	}
}
