package impose

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"zinedeck/layout/diag"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/labels"
	"zinedeck/layout/paper"
)

func cardPiece(t *testing.T, file, card, settings string) Piece {
	set := numberedCards(18, size(card).Size)
	return Piece{File: file, Cards: set, Sheets: []Sheets{deal(t, set, settings), deal(t, set, `paper = "a4"; `+settings)}}
}

func guideTo(t *testing.T, pieces ...Piece) *frame.Page {
	page, problems := Guide([]paper.Size{size("letter"), size("a4")}, pieces, caption())
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	return page
}

func TestGuideTellsOnlyOfWhatThereIs(t *testing.T) {
	pages := numberedPages(24, size("a5").Size)
	booklet := Booklet(pages, Settings{Duplex: LongEdge})
	page := guideTo(t, Piece{File: "book.pdf", Pages: pages, Sheets: []Sheets{booklet, booklet}}, cardPiece(t, "tokens.pdf", "poker", `margin = "8mm"`))
	for phrase, want := range map[string]bool{
		"The zine: 24 pages": true, "flip on long edge": true, "pages 12 and 13": true, "Staple": true,
		"18 cards of 2.5 × 3.5 in": true, "Letter: 3; A4: 2": true, "mark to mark": true, "Third draft": true,
		"short edge": false, "Glue": false, "eight equal panels": false, "two-sided file": false,
	} {
		if says(page, phrase) != want {
			t.Errorf("says %q: %v, want %v", phrase, !want, want)
		}
	}
}

func TestGuideStaysOnOnePage(t *testing.T) {
	pages := numberedPages(8, size("a7").Size)
	booklet, mini := Booklet(pages, Settings{}), Mini([8]*frame.Page(pages), Settings{})
	pieces := []Piece{
		{File: "book.pdf", Pages: pages, Sheets: []Sheets{booklet, booklet}},
		{File: "mini.pdf", Pages: pages, Sheets: []Sheets{mini, mini}},
		cardPiece(t, "folded.pdf", "poker", `sides = "gutter-fold"`),
	}
	for i := range 40 {
		pieces = append(pieces, cardPiece(t, fmt.Sprint("cards-", i, ".pdf"), "index-3x5", `sides = "duplex"`))
	}
	page := guideTo(t, pieces...)
	checkLinesAreClear(t, page)
	for _, phrase := range []string{"more files of cards", "Glue", "eight equal panels", "two-sided file"} {
		if !says(page, phrase) {
			t.Errorf("the guide does not say %q", phrase)
		}
	}
}

func checkLinesAreClear(t *testing.T, page *frame.Page) {
	t.Helper()
	var lines []geom.Rect
	for placed := range frame.Walk(page.Items) {
		run, isText := placed.Item.(*frame.Text)
		if !isText || placed.Clipped {
			continue
		}
		box := placed.Bounds().Inset(geom.Pt / 2)
		for _, other := range lines {
			if overlap(box, other) {
				t.Errorf("%q runs into other words", run.Text)
			}
		}
		lines = append(lines, box)
		if !page.Size.Rect().Inset(geom.Inch / 3).Contains(box) {
			t.Errorf("%q is off the page", run.Text)
		}
	}
}

func TestGuideCountsCardsAsTheyArePrinted(t *testing.T) {
	for _, c := range []struct {
		cards                int
		card, settings, want string
	}{
		{6, "index-3x5", `fill = true`, ": 8 cards of"},
		{6, "index-3x5", `fill = false`, ": 6 cards of"},
		{1, "index-3x5", `marks = "lines"`, ": 4 cards of"},
		{1, "poker", `margin = "8mm"`, ": 8 cards (A4: 9) of"},
		{1, "poker", `layout = "single"`, ": 2.5 × 3.5 in"},
	} {
		set := numberedCards(c.cards, size(c.card).Size)
		sheets := []Sheets{deal(t, set, c.settings), deal(t, set, `paper = "a4"; `+c.settings)}
		if page := guideTo(t, Piece{File: "set.pdf", Cards: set, Sheets: sheets}); !says(page, c.want) {
			t.Errorf("%d %s with %s: the guide does not say %q", c.cards, c.card, c.settings, c.want)
		}
	}
}

func TestGuideNamesThePapersThatHaveWideMargins(t *testing.T) {
	piece := cardPiece(t, "set.pdf", "poker", `marks = "lines"`)
	same, longer := piece.Sheets[0], deal(t, piece.Cards, `margin = "0.5in"`)
	for name, c := range map[string]struct {
		wide []Sheets
		want map[string]bool
	}{
		"neither": {[]Sheets{{}, {}}, map[string]bool{"inkjets": false}},
		"Letter":  {[]Sheets{longer, {}}, map[string]bool{"On Letter paper": true, "more sheets": true}},
		"A4":      {[]Sheets{{}, same}, map[string]bool{"On A4 paper": true, "more sheets": false}},
		"both":    {[]Sheets{same, same}, map[string]bool{"inkjets": true, "On Letter": false, "On A4": false}},
	} {
		piece.WideMargins = c.wide
		page := guideTo(t, piece)
		for phrase, want := range c.want {
			if says(page, phrase) != want {
				t.Errorf("%s: says %q: %v, want %v", name, phrase, !want, want)
			}
		}
	}
}

func TestGuideSpeaksOfCardsOnlyIfThereAreSome(t *testing.T) {
	piece := cardPiece(t, "set.pdf", "poker", `marks = "lines"`)
	piece.WideMargins = piece.Sheets
	if !says(guideTo(t, piece), "sheets of cards") {
		t.Error("with cards, it does not say which edge they flip on")
	}
	pages := numberedPages(8, size("a5").Size)
	booklet := Booklet(pages, Settings{})
	piece = Piece{File: "book.pdf", Pages: pages, Sheets: []Sheets{booklet, booklet}, WideMargins: []Sheets{booklet, booklet}}
	if page := guideTo(t, piece); !says(page, "inkjets") || says(page, "sheets of cards") {
		t.Errorf("with no cards:\n%s", page.Dump())
	}
}

func TestEachPurposeIsPrintedOrReported(t *testing.T) {
	const count = 30
	var pieces []Piece
	for i := range count {
		piece := cardPiece(t, fmt.Sprint("cards-", i, ".pdf"), "poker", `sides = "duplex"`)
		words := fmt.Sprintf("Purpose %d: %s", i, strings.Repeat("and so on ", i%2*15))
		piece.Purpose = labels.Label{Text: words, At: diag.Span{File: "zine.toml", Line: i + 1}}
		pieces = append(pieces, piece)
	}
	c := caption()
	c.Opening = labels.Label{Text: strings.Repeat("First words. ", 20)}
	page, problems := Guide([]paper.Size{size("letter"), size("a4")}, pieces, c)
	checkLinesAreClear(t, page)
	if len(problems) == 0 || len(problems) == count {
		t.Errorf("%d of %d purposes are reported, want only some", len(problems), count)
	}
	for i, piece := range pieces {
		isReported := slices.ContainsFunc(problems, func(d diag.Diagnostic) bool { return d.Span == piece.Purpose.At })
		if isPrinted := says(page, fmt.Sprintf("Purpose %d:", i)); isPrinted == isReported {
			t.Errorf("purpose %d: printed %v, reported %v", i, isPrinted, isReported)
		}
	}
}

func TestGuideGivesEachPapersEdgeAndTheCut(t *testing.T) {
	pages := numberedPages(16, size("a6").Size)
	page := guideTo(t, Piece{File: "book.pdf", Pages: pages, Sheets: []Sheets{
		Booklet(pages, Settings{PageSize: TrueSize}), Booklet(pages, Settings{PageSize: TrueSize, Paper: size("a4")}),
	}})
	for _, phrase := range []string{"Letter: short edge; A4: long edge", "Cut them all at the marks"} {
		if !says(page, phrase) {
			t.Errorf("the guide does not say %q", phrase)
		}
	}
}
