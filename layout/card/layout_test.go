package card

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

func TestWhichCards(t *testing.T) {
	for head, want := range map[string]string{
		``:                           "1 test … test",
		`cards = "all"`:              "52 A♥ … K♠",
		`cards = "red"`:              "26 A♥ … K♦",
		`rows = "fruit"`:             "3 A–6 … 8–K",
		"title = 'Memo'\ncopies = 3": "3 Memo … Memo (3)",
		"cards = 'Q♠'\ncopies = 2":   "2 Q♠ … Q♠ (2)",
		"copies = 10000":             "10000 test … test (10000)",
		"cards = '7'\n[[extra]]\nname = '7♥'\nfront = [{text = 'x'}]": "5 7♥ … 7♥ (2)",
	} {
		cards := mustLay(t, head+"\n[[front]]\ntext = 'x'", orchard(t, "")).Cards
		if got := fmt.Sprintf("%d %s … %s", len(cards), cards[0].Name, cards[len(cards)-1].Name); got != want {
			t.Errorf("%s: got %s, want %s", head, got, want)
		}
	}
}

func TestLookups(t *testing.T) {
	for text, want := range map[string]string{
		"{fruit}":                           "Quince",
		"{Fruit.fruit} {fruit.2}":           "Quince Tart.",
		"{fruit.key}/{season.Season}":       "7/Spring",
		"{fruit for K} {season for spades}": "Plum Winter",
		"{rank}{suit} {card} {suit-name}":   "7♥ 7♥ hearts",
		"{number} of {count}, {title}":      "1 of 1, Orchard",
		`{{a}} "{fruit}"`:                   "{a} “Quince”",
		"[[season.md|the year]] {fruit}":    "the year Quince",
	} {
		set := mustLay(t, "cards = '7♥'\n[[front]]\ntext = '"+text+"'", orchard(t, "Tart."))
		if got := letters(set.Cards[0].Front); got != squash(want) {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
}

func TestLookedUpWordsKeepTheirRowAndJoinStyles(t *testing.T) {
	page := mustLay(t, "cards = '7♥'\n[[front]]\ntext = 'Ripe **{fruit}**'", orchard(t, "")).Cards[0].Front
	looked, text := run(t, page, "Quince")
	own, _ := run(t, page, "Ripe")
	if looked.Source.File != "tables/fruit.md" || looked.Source.Line != 4 || own.Source.File != "cards/test.toml" || own.Source.Line != 3 {
		t.Errorf("sources are %v and %v", looked.Source, own.Source)
	}
	if !strings.Contains(text.Font.Name, "BoldItalic") {
		t.Errorf("set in %s", text.Font.Name)
	}
	if looked.Tag == nil || looked.Tag.Role != frame.RoleParagraph {
		t.Errorf("tag is %v", looked.Tag)
	}
}

func TestColours(t *testing.T) {
	set := mustLay(t, `cards = "A"
suit-colors = { red = "gold", hearts = "teal" }
front = [{ text = "x", color = "suit" }, { text = "y", color = "{season.Ink}" }]`, orchard(t, ""))
	for i, names := range [][2]string{{"teal", "teal"}, {"gold", "gold"}, {"black", "teal"}, {"black", "gold"}} {
		for j, letter := range []string{"x", "y"} {
			want, _ := setter().Theme.Color(names[j])
			if _, text := run(t, set.Cards[i].Front, letter); text.Color != want {
				t.Errorf("%s on %s is %v, want %s", letter, set.Cards[i].Name, text.Color, names[j])
			}
		}
	}
}

func TestBacksAreSharedExactlyWhenAlike(t *testing.T) {
	for back, want := range map[string]int{
		`ground = "teal"`: 1, `ground = "suit"`: 2, `text = "{fruit}"`: 3, `picture = "{season}.svg"`: 4, `text = "{card}"`: 52,
		`text = "x", when = "hearts"`: 2, `picture = "{season.Art}"`: 2, `ground = "{season.Ink}"`: 2,
	} {
		backs := map[*frame.Page]bool{}
		for _, card := range mustLay(t, "cards = 'all'\nfront = [{text = 'x'}]\nback = [{"+back+"}]", orchard(t, "")).Cards {
			backs[card.Back] = true
		}
		if len(backs) != want {
			t.Errorf("%s: %d backs, want %d", back, len(backs), want)
		}
	}
}

func TestEachAndWhen(t *testing.T) {
	set := mustLay(t, `front = [{ each = "season", row = [{ text = "{suit}{season}" }, { text = "!", when = "black" }] }]`, orchard(t, ""))
	if got, want := letters(set.Cards[0].Front), "♥Spring♦Summer♣Autumn!♠Winter!"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestPlacesToFillIn(t *testing.T) {
	page := mustLay(t, `size = "200 x 200 pt"
margin = 10
front = [
  { write = "Name", lines = 2 },
  { boxes = 2, label = "Wins", align = "right" },
  { row = [{ frame = "", width = "25%" }, { frame = "Map" }] },
]`, orchard(t, "")).Cards[0].Front
	var got []string
	for _, placed := range all[*frame.Field](page) {
		field, r := placed.Item.(*frame.Field), placed.Bounds()
		got = append(got, fmt.Sprintf("%s kind %d to %v,%v", field.Label, field.Kind, r.Right(), r.Bottom()))
		if placed.Tag == nil || placed.Source.Line < 4 {
			t.Errorf("%s has tag %v and source %v", field.Label, placed.Tag, placed.Source)
		}
	}
	want := []string{
		"Name kind 1 to 190pt,49.5pt", "Wins 1 kind 2 to 175.5pt,62pt", "Wins 2 kind 2 to 190pt,62pt",
		"Blank kind 1 to 50pt,187pt", "Map kind 1 to 185pt,187pt",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

func TestPartsThatFillComeOutEqualDespiteTheirContent(t *testing.T) {
	page := mustLay(t, `front = [{ text = "a\nb\nc", height = "fill", fill = "tint" }, { text = "d", height = "fill", fill = "wash" }]`, orchard(t, "")).Cards[0].Front
	fills := all[*frame.Path](page)
	if a, b := fills[0].Bounds(), fills[1].Bounds(); a.H != b.H || b.Bottom() != page.Size.H-defaultMargin {
		t.Errorf("parts are %v and %v", a, b)
	}
}

func TestListsAndBaselineRowsLineUp(t *testing.T) {
	page := mustLay(t, `styles.label.size = 7
front = [{ size = 14, list = [["k", "first"], ["longer", "second"]] }, { valign = "baseline", row = [{ text = "big", size = 30 }, { text = "wee" }] }]`, orchard(t, "")).Cards[0].Front
	at := func(words string) geom.Point {
		placed, text := run(t, page, words)
		return placed.Transform.Apply(text.Origin)
	}
	if at("first").X != at("second").X || at("k").Y != at("first").Y || at("big").Y != at("wee").Y {
		t.Errorf("out of line:\n%s", page.Dump())
	}
}

func TestWhatBleedsFillsTheBleedAndNoMore(t *testing.T) {
	for _, part := range []string{
		`ground = "teal"`, `ground = "bar.svg"`, `text = "x", fill = "tint", height = "fill", bleed = true`,
		`checker = 7, height = "fill", bleed = true`, `picture = "bar.svg", bleed = true`,
	} {
		page := mustLay(t, "front = [{"+part+"}]", orchard(t, "")).Cards[0].Front
		var covered geom.Rect
		for placed := range frame.Walk(page.Items) {
			bounds := placed.Bounds()
			if placed.Clipped {
				bounds = bounds.Intersect(placed.Clip)
			}
			covered = covered.Union(bounds)
		}
		if want := page.Size.Rect().Inset(-page.Bleed); covered != want {
			t.Errorf("%s covers %v, want %v", part, covered, want)
		}
	}
}

func TestUpsideDownStaysInItsPlace(t *testing.T) {
	page := mustLay(t, `front = [{ space = "fill" }, { text = "x", upside-down = true }]`, orchard(t, "")).Cards[0].Front
	placed, _ := run(t, page, "x")
	if r := placed.Bounds(); placed.Transform.A != -1 || r.Right() != page.Size.W-defaultMargin || r.Y < page.Size.H*9/10 {
		t.Errorf("placed at %v by %v", r, placed.Transform)
	}
}

func TestTheEditionIsAStampThatMovesNothing(t *testing.T) {
	const file = `front = [{ text = "{edition}" }, { text = "x" }]`
	in := orchard(t, "")
	stamped := mustLay(t, file, in).Cards[0].Front
	in.Edition = ""
	stamp, _ := run(t, stamped, "Second")
	with, _ := run(t, stamped, "x")
	without, _ := run(t, mustLay(t, file, in).Cards[0].Front, "x")
	if stamp.Purpose != frame.Stamp || with.Purpose == frame.Stamp || with.Bounds() != without.Bounds() {
		t.Errorf("stamp %v; text at %v, or %v with no edition", stamp.Purpose, with.Bounds(), without.Bounds())
	}
}

func TestTwoLinesTurnBetweenSentences(t *testing.T) {
	for note, second := range map[string]string{
		"Hard as a stone. Bake it for most of the afternoon.": "Bake",
		"Best kept for Dr. Pomona, who likes them very hard.": "who",
	} {
		page := mustLay(t, "cards = '7♥'\nfront = [{text = '{fruit.2}'}]", orchard(t, note)).Cards[0].Front
		texts := all[*frame.Text](page)
		turn := slices.IndexFunc(texts, func(p frame.Placed) bool { return p.Bounds().Y > texts[0].Bounds().Y })
		got := texts[turn].Item.(*frame.Text).Text
		if !strings.HasPrefix(got, second) {
			t.Errorf("%q turns at %q", note, got)
		}
	}
}
