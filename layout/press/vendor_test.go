package press

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/source"
)

func poker() geom.Size { return geom.Size{W: 180 * geom.Pt, H: 252 * geom.Pt} }

func labelled(label string) *frame.Page {
	return &frame.Page{Size: poker(), Bleed: geom.Inch / 8, Label: label, Items: []frame.Item{frame.Rectangle(box(-9, -9, 198, 270)).Filled(red())}}
}

func labels(pages []*frame.Page) string {
	var names []string
	for _, page := range pages {
		if len(page.Items) == 0 {
			names = append(names, "-")
		} else {
			names = append(names, page.Label)
		}
	}
	return strings.Join(names, " ")
}

func ownFile(name, text string) []*source.File {
	file, _ := source.Decode("vendors/"+name+".toml", []byte(text))
	return []*source.File{file}
}

func TestEveryPresetRecordsItsSource(t *testing.T) {
	names := VendorNames(nil)
	if got := strings.Join(names, " "); got != "copier drivethrucards europe generic ingram local lulu mixam riso smartpress" {
		t.Errorf("the presets are %s", got)
	}
	for _, name := range names {
		if v := vendorNamed(t, name); v.Source == "" || v.OwnPage+v.SecondHand == "" || v.Title == name {
			t.Errorf("%s lacks a title or a source", name)
		}
	}
}

func TestAProjectsOwnVendor(t *testing.T) {
	v, problems := LoadVendor("corner", ownFile("Corner", "ink-limit = 300\nstandard = 'PDF/X-1a:2001'\n[cards]\nmade = false"), 5*geom.MM)
	if len(problems) > 0 || v.InkLimit != 300 || v.Standard != X1a2001 || v.Cards.Made || !v.Zine.Made || v.Bleed != 5*geom.MM || v.Source != "" {
		t.Errorf("got %+v, %v", v, problems)
	}
	if v, _ = LoadVendor("lulu", ownFile("lulu", "ppi = 600"), 5*geom.MM); v.PPI != 600 || v.Standard != SRGB || v.Bleed != geom.Inch/8 {
		t.Errorf("an amended preset is %+v", v)
	}
	for text, want := range map[string]string{
		"\nink-limit = 24":             "corner.toml:2:13: error: ink-limit must be from 100 to 400",
		"bleed = 0.125":                "give its unit",
		"[zine]\npage-multiple = 0":    "page-multiple must be 1 or more",
		"[cards]\norder = 'backwards'": `write "front-back", "back-front" or "fronts-then-backs"`,
		"crop-mark = true":             "crop-marks",
		"format = 2":                   "newer-format",
	} {
		v, problems := LoadVendor("corner", ownFile("corner", text), 0)
		if v != nil || len(problems) != 1 || !strings.Contains(fmt.Sprint(problems, problems[0].Hints), want) {
			t.Errorf("%q: got %v, want %q", text, problems, want)
		}
	}
}

func TestTooLittleBleedIsNotTakenForTheShops(t *testing.T) {
	for own, want := range map[geom.Length]geom.Length{0: geom.Inch / 8, geom.MM: geom.Inch / 8, 3 * geom.MM: 3 * geom.MM} {
		if v, _ := LoadVendor(Generic, nil, own); v.Bleed != want {
			t.Errorf("a project with %v of bleed is held to %v, want %v", own, v.Bleed, want)
		}
	}
	if v, _ := LoadVendor("corner", ownFile("corner", "bleed = '1mm'"), geom.MM); v.Bleed != geom.MM {
		t.Errorf("a shop that takes 1 mm wants %v", v.Bleed)
	}
}

func TestATemplateCoverIsNotPromisedOnTheTicket(t *testing.T) {
	job := jobFor(t, "ingram")
	job.Settings.CoverStock = "matte"
	pieces := job.Vendor.ZinePieces(Book{Pages: []*frame.Page{labelled("1"), labelled("2")}, FrontCover: true, BackCover: true})
	ticket := string(job.Ticket(pieces, nil))
	if len(pieces) != 1 || labels(pieces[0].Pages) != "1 2" || !strings.Contains(ticket, "all are inside pages") || strings.Contains(ticket, "matte") {
		t.Errorf("%d pieces, with the ticket\n%s", len(pieces), ticket)
	}
}

func TestDeclines(t *testing.T) {
	cardsOnly := vendorNamed(t, "drivethrucards")
	for _, c := range [][2]string{
		{cardsOnly.Declines(Zine, poker()), "DriveThruCards does not print zines"},
		{cardsOnly.Declines(Cards, poker().Turned()), ""},
		{cardsOnly.Declines(Cards, geom.Size{W: 5 * geom.Inch, H: 3 * geom.Inch}), "the preset for DriveThruCards has only poker cards"},
		{vendorNamed(t, "lulu").Declines(Cards, poker()), "Lulu does not print cards"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

func TestCardOrder(t *testing.T) {
	backed := &frame.CardSet{Cards: []frame.Card{{Front: labelled("A"), Back: labelled("a")}, {Front: labelled("B")}}}
	bare := &frame.CardSet{Cards: []frame.Card{{Front: labelled("A")}, {Front: labelled("B")}}}
	for _, c := range []struct {
		terms CardTerms
		set   *frame.CardSet
		want  string
	}{
		{CardTerms{Order: FrontBack}, backed, "A a B -"},
		{CardTerms{Order: BackFront}, backed, "a A - B"},
		{CardTerms{Order: FrontsThenBacks}, backed, "A B a -"},
		{CardTerms{Order: BackFront}, bare, "A B"},
		{CardTerms{Order: BackFront, AlwaysBacks: true}, bare, "- A - B"},
	} {
		piece := (&Vendor{Cards: c.terms}).CardPiece(c.set)
		if got := labels(piece.Pages); got != c.want || piece.Count*piece.Sides != len(piece.Pages) {
			t.Errorf("%+v: got %s, want %s", c.terms, got, c.want)
		}
	}
}

func TestCoverSpreadKeepsEveryPageInItsPlace(t *testing.T) {
	book := Book{FrontCover: true, BackCover: true}
	for i := range 4 {
		book.Pages = append(book.Pages, labelled(strconv.Itoa(i+1)))
	}
	book.Pages[0].Items = []frame.Item{frame.Rectangle(box(-9, -9, 198, 270)).Filled(cream())}
	pieces := vendorNamed(t, "lulu").ZinePieces(book)
	if len(pieces) != 2 || labels(pieces[0].Pages) != "- 2 3 -" || labels(book.Pages) != "1 2 3 4" {
		t.Fatalf("got %+v", pieces)
	}
	job := jobFor(t, Generic)
	cover := job.page(pieces[1].Pages[0])
	for x, want := range map[float64]frame.Color{-8: red(), 179: red(), 181: cream(), 368: cream()} {
		wantInks(t, fmt.Sprint("the spread at ", x), inksAt(cover, x, -8), job.Inks.Color(want).Ink)
	}
	book.FrontCover, book.BackCover = false, false
	if pieces = vendorNamed(t, "lulu").ZinePieces(book); len(pieces) != 1 || labels(pieces[0].Pages) != "1 2 3 4" {
		t.Errorf("with no covers, got %+v", pieces)
	}
}

func TestMarksStayInTheSlug(t *testing.T) {
	job, page := jobFor(t, "local"), labelled("A")
	page.Items = []frame.Item{frame.Rectangle(box(-50, -50, 400, 400)).Filled(red())}
	marked := job.Document(Piece{File: "cards-a.pdf", Title: strings.Repeat("A long title. ", 20), Pages: []*frame.Page{page, page}}).Pages[1]
	wantInks(t, "beyond the bleed", inksAt(marked, -10, 50), frame.Ink{})
	wantInks(t, "a mark", inksAt(marked, 180, -20), frame.Ink{3: 100})
	slug, line := geom.Rect{Y: page.Size.H + page.Bleed, W: page.Size.W, H: job.Vendor.Slug()}, ""
	for placed := range frame.Walk(marked.Items) {
		if text, ok := placed.Item.(*frame.Text); ok {
			line += text.Text
			if !slug.Contains(placed.Bounds()) {
				t.Errorf("%q leaves the slug", text.Text)
			}
		}
	}
	if !strings.HasPrefix(line, "cards-a.pdf · 2 of 2 · A long") || !strings.HasSuffix(line, "…") {
		t.Errorf("the slug line is %q", line)
	}
}

func TestTicket(t *testing.T) {
	job := jobFor(t, Generic)
	job.Info.Title = "My\x1b\nGame"
	job.Settings = Settings{Order: Order{Stock: "plain", Quantity: 50}, Cards: map[string]Order{"deck": {Stock: "linen"}}}
	piece := job.Vendor.CardPiece(&frame.CardSet{Name: "deck", Title: "Deck", Cards: []frame.Card{{Front: labelled("A"), Back: labelled("a")}}})
	const want = `JOB TICKET: My Game
  Made for:    Any print shop
  Files:       PDF/X-1a:2003, fonts embedded

cards-deck.pdf: Deck
  Trim size:   2.5 x 3.5 in (63.5 x 88.9 mm)
  Cards:       1 in a set
  Pages:       2
  Binding:     none; cut to size
  Page order:  each card's front, then its back
  Sides:       double-sided, head to head
  Bleed:       0.125 in (3.18 mm) on every edge
  Marks:       none
  Colour:      CMYK, at most 240% ink, no spot colours
  Overprint:   set for black text, except where that would pass the ink limit; please keep it as set
  Profile:     GRACoL 2006 coated, 240% ink (CGATS TR 006) (embedded)
  Paper stock: linen
  Quantity:    50

Not in this job
  No zine.
`
	if got := string(job.Ticket([]Piece{piece}, []string{"No zine."})); got != want {
		t.Errorf("got\n%s", got)
	}
}

func FuzzVendor(f *testing.F) {
	f.Add("bleed = '3mm'\nink-limit = nan\n[zine]\ncover = 'spread'\n[cards]\nsizes = ['poker', '2 x 3 in']")
	f.Fuzz(func(t *testing.T, text string) {
		v, problems := LoadVendor("own", ownFile("own", text), geom.Inch/8)
		if (v == nil) != problems.HasErrors() {
			t.Fatalf("got %v with %v", v, problems)
		}
		if v != nil && !(v.InkLimit >= 100 && v.PPI >= 1 && v.Zine.PageMultiple >= 1 && v.Bleed >= 0) {
			t.Errorf("accepted %+v", v)
		}
	})
}
