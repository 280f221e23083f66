package gallery

import (
	"bytes"
	"encoding/json"
	"image"
	"image/color"
	"image/png"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

var poker = geom.Size{W: geom.Points(180), H: geom.Points(252)}

func preset(t *testing.T, name string) Preset {
	t.Helper()
	i := slices.IndexFunc(Presets(), func(p Preset) bool { return p.Name == name })
	if i < 0 {
		t.Fatalf("no preset %s", name)
	}
	return Presets()[i]
}

// face is one colour to the edge of its bleed, with a black square in the top left corner of its trim.
func face(size geom.Size, red, blue int, marked bool) *frame.Page {
	page := &frame.Page{Size: size, Bleed: geom.Inch / 8}
	page.Items = append(page.Items, frame.Rectangle(size.Rect().Inset(-page.Bleed)).Filled(frame.RGB(uint8(red), 99, uint8(blue))))
	if marked {
		page.Items = append(page.Items, frame.Rectangle(geom.Rect{W: geom.Inch / 2, H: geom.Inch / 2}).Filled(frame.Black()))
	}
	return page
}

func decoded(t *testing.T, i Image) *image.RGBA {
	t.Helper()
	picture, err := png.Decode(bytes.NewReader(i.PNG()))
	if err != nil {
		t.Fatal(err)
	}
	return picture.(*image.RGBA)
}

func TestVendorFacesAreCentredInTheirBleed(t *testing.T) {
	set := &frame.CardSet{Size: poker, Cards: []frame.Card{{Name: "7♥", Front: face(poker, 200, 0, true)}}}
	for name, want := range map[string]image.Point{"game-crafter": {825, 1125}, "makeplayingcards": {822, 1122}} {
		images, bleed := preset(t, name).Vendor(set)
		picture, margin := decoded(t, images[0]), (want.X-750)/2
		if picture.Rect.Size() != want || bleed > geom.Inch/8 {
			t.Errorf("%s: %v with a bleed of %v", name, picture.Rect, bleed)
		}
		ground := color.RGBA{200, 99, 0, 255}
		if picture.At(0, 0) != ground || picture.At(want.X-1, want.Y-1) != ground || picture.At(margin-1, margin-1) != ground || picture.RGBAAt(margin+1, margin+1).G != 0 {
			t.Errorf("%s: the trim does not start %d pixels in, with bleed all round", name, margin)
		}
	}
	if images, _ := preset(t, "game-crafter").Vendor(&frame.CardSet{Size: geom.Size{W: 5 * geom.Inch, H: 3 * geom.Inch}}); images != nil {
		t.Error("an index card passed for a poker card")
	}
}

func TestSidewaysCardsTurnSoThatTheirTopsShareAnEdge(t *testing.T) {
	size := poker.Turned()
	images, _ := preset(t, "game-crafter").Vendor(&frame.CardSet{Size: size, Cards: []frame.Card{{Front: face(size, 1, 0, true), Back: face(size, 2, 0, true)}}})
	if decoded(t, images[0]).RGBAAt(750, 75).G != 0 || decoded(t, images[1]).RGBAAt(75, 1050).G != 0 {
		t.Error("want the front's top at the right, and the back's at the left")
	}
}

func TestFileNames(t *testing.T) {
	one, other := face(poker, 0, 0, false), face(poker, 1, 0, false)
	for want, cards := range map[string][]frame.Card{
		"01-10-diamonds.png 02-up-é.png back.png": {{Name: "10♦", Front: one, Back: one}, {Name: `../Up: "É"`, Front: one, Back: one}},
		"01-a.png 01-a-back.png 02.png":           {{Name: "A", Front: one, Back: other}, {Name: "?", Front: one}},
	} {
		var names []string
		for _, i := range Cards(&frame.CardSet{Size: poker, Cards: cards}, 72) {
			names = append(names, i.Name)
		}
		if got := strings.Join(names, " "); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

// The deck is read back as the game would: from the saved object to a cell of a sheet.
func TestEveryCardOfADeckFindsItsFaceAndBack(t *testing.T) {
	small := preset(t, "tabletop-simulator")
	small.Width, small.Height = 256, 256
	for _, count := range []int{1, 2, 13, 54, 69, 70, 150} {
		for _, backs := range []int{0, 1, 3} {
			set, plain := &frame.CardSet{Name: "a b", Size: poker}, face(poker, 0, 1, false)
			choices := []*frame.Page{plain, face(poker, 1, 1, false), face(poker, 2, 1, false)}
			for i := range count {
				set.Cards = append(set.Cards, frame.Card{Name: strconv.Itoa(i), Front: face(poker, i, 0, false)})
				if backs > 0 {
					set.Cards[i].Back = choices[i%backs]
				}
			}
			checkDeck(t, small.Deck(set, plain, "https://example.invalid/deck"), count, max(backs, 1))
		}
	}
}

func checkDeck(t *testing.T, deck Deck, count, backs int) {
	t.Helper()
	pictures := map[string]*image.RGBA{}
	for _, i := range deck.Images {
		pictures["https://example.invalid/deck/"+strings.ReplaceAll(i.Name, " ", "%20")] = decoded(t, i)
	}
	var saved savedObject
	if text, err := deck.SavedObject(); err != nil || json.Unmarshal(text, &saved) != nil {
		t.Fatal("the saved object is not JSON")
	}
	pile := saved.ObjectStates[0]
	if count == 1 {
		pile.DeckIDs = []int{pile.CardID}
	}
	if len(pile.DeckIDs) != count {
		t.Fatalf("%d cards, want %d", len(pile.DeckIDs), count)
	}
	for i, id := range pile.DeckIDs {
		sheet := pile.CustomDeck[id/100]
		isAll := func(address string, columns, rows, index, red, blue int) bool {
			picture := pictures[address]
			w, h := picture.Rect.Dx()/columns, picture.Rect.Dy()/rows
			x, y, want := index%columns*w, index/columns*h, color.RGBA{uint8(red), 99, uint8(blue), 255}
			return picture.Rect.Size() == image.Pt(w*columns, h*rows) && max(w*columns, h*rows) <= 256 && picture.At(x, y) == want && picture.At(x+w-1, y+h-1) == want
		}
		frontOK, backOK := isAll(sheet.FaceURL, sheet.NumWidth, sheet.NumHeight, id%100, i, 0), isAll(sheet.BackURL, 1, 1, 0, i%backs, 1)
		if sheet.UniqueBack {
			backOK = isAll(sheet.BackURL, sheet.NumWidth, sheet.NumHeight, id%100, i%backs, 1)
		}
		if !frontOK || !backOK || sheet.NumWidth > 10 || sheet.NumHeight > 7 || min(sheet.NumWidth, sheet.NumHeight) < 2 {
			t.Fatalf("card %d of %d with %d backs: front %t, back %t, on %+v", i, count, backs, frontOK, backOK, sheet)
		}
	}
}

func TestCoverShowsTheFirstPageOnTheTable(t *testing.T) {
	for pages := 1; pages <= 2; pages++ {
		book := []*frame.Page{face(poker, 200, 0, false), face(poker, 100, 0, false)}[:pages]
		picture := decoded(t, preset(t, "itch").Cover(book, nil, frame.Gray(50)))
		if picture.Rect.Size() != image.Pt(630, 500) || picture.RGBAAt(0, 0).R != 50 || picture.RGBAAt(250, 250).R != 200 {
			t.Errorf("%d pages: %v, with %v and %v", pages, picture.Rect, picture.At(0, 0), picture.At(250, 250))
		}
	}
}

func TestDeckAddresses(t *testing.T) {
	for address, want := range map[string]string{
		"https://example.com/my game": "https://example.com/my%20game/a%20b.png",
		"/home/me/my game/":           "file:////home/me/my game/a b.png",
		"file:///home/me":             "file:////home/me/a b.png",
		"file:////home/me":            "file:////home/me/a b.png",
		`C:\Games\Mine`:               "file:///C:/Games/Mine/a b.png",
		"file:///C:/Games":            "file:///C:/Games/a b.png",
	} {
		if got := locate(address, "a b.png"); got != want {
			t.Errorf("%s: got %s, want %s", address, got, want)
		}
	}
}

func TestSetsHaveDeckNumbersOfTheirOwn(t *testing.T) {
	preset, makers := Preset{PPI: 10, Columns: 2, Rows: 2, Width: 64, Height: 64}, map[int]string{}
	for _, name := range []string{"deck1", "deck2", "monsters", "spells"} {
		set := &frame.CardSet{Name: name, Size: poker, Cards: slices.Repeat([]frame.Card{{Front: face(poker, 0, 0, false)}}, 7)}
		for _, id := range preset.Deck(set, set.Cards[0].Front, "").saved.ObjectStates[0].DeckIDs {
			if makers[id] != "" || id > math.MaxInt32 {
				t.Errorf("%s has the card number %d, as does %q", name, id, makers[id])
			}
			makers[id] = name
		}
	}
}
