package impose

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"zinedeck/layout/diag"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/source"
	"zinedeck/layout/tomlfile"
)

func readSettings(text string) (Settings, diag.List) {
	var s Settings
	_, problems := tomlfile.Decode(&source.File{Path: "zine.toml", Text: strings.ReplaceAll(text, "; ", "\n")}, &s)
	return s, problems
}

// deal imposes a set with settings written as in [print], with "; " between lines.
func deal(t rapid.TB, set *frame.CardSet, settings string) Sheets {
	t.Helper()
	s, problems := readSettings(settings)
	sheets, more := Cards(set, s, caption())
	problems.Add(more...)
	if len(problems) > 0 {
		t.Fatalf("%s: %v", settings, problems)
	}
	return sheets
}

func TestSheetCounts(t *testing.T) {
	for count, want := range map[int]int{8: 1, 9: 1, 10: 2, 18: 2, 52: 6, 54: 6} {
		sheets := deal(t, numberedCards(count, size("poker").Size), "")
		var got, all []string
		for _, sheet := range sheets.Pages {
			for _, card := range imprints(sheet) {
				got, all = append(got, card.name), append(all, strconv.Itoa(len(all)+1))
			}
		}
		if len(sheets.Pages) != want || sheets.Edge != "" || len(got) != count || !slices.Equal(got, all) {
			t.Errorf("%d cards: %d pages, want %d, with %q", count, len(sheets.Pages), want, got)
		}
	}
}

func TestCardsOnASheet(t *testing.T) {
	for _, c := range []struct {
		card, settings string
		letter, a4     int
	}{
		{"poker", "", 9, 9},
		{"63.5 x 88.9 mm", `margin = "6.35mm"`, 9, 9},
		{"poker", `margin = "8mm"`, 8, 9},
		{"poker", `bleed = true`, 6, 8},
		{"poker", `sides = "gutter-fold"`, 4, 4},
		{"bridge", "", 9, 9},
		{"sleeve", "", 9, 9},
		{"slip", "", 10, 10},
		{"index-3x5", "", 4, 4},
		{"index-4x6", "", 2, 2},
		{"index-a6", "", 2, 2},
		{"index-a7", "", 4, 4},
		{"index-3x5", `layout = "avery-5388"`, 3, 3},
		{"index-4x6", `layout = "single"`, 1, 1},
		{"2 x 3.5 in", "", 12, 10},
		{"50.8 x 88.9 mm", "", 12, 10},
		{"66 x 95 mm", `margin = "6mm"`, 8, 9},
	} {
		for paper, want := range map[string]int{"letter": c.letter, "a4": c.a4} {
			sheets := deal(t, numberedCards(20, size(c.card).Size), fmt.Sprintf("paper = %q; %s", paper, c.settings))
			fronts := slices.DeleteFunc(imprints(sheets.Pages[0]), func(p imprint) bool { return strings.HasSuffix(p.name, "b") })
			if len(fronts) != want {
				t.Errorf("%s on %s with %s: %d a sheet, want %d", c.card, paper, c.settings, len(fronts), want)
			}
		}
	}
}

// cutOut prints, folds and cuts the sheets, and returns each card's front and what is behind it.
func cutOut(t rapid.TB, sheets Sheets, margin geom.Length) (fronts, backs []imprint) {
	for sides := range slices.Chunk(sheets.Pages, len(sheets.Pages)/sheets.Count()) {
		sheet := sides[0].Size
		var near, far []imprint
		for _, p := range imprints(sides[0]) {
			if !sheet.Rect().Inset(margin).Contains(p.trim) {
				t.Fatalf("%s is in the printer's margin", p.name)
			}
			if sheets.Sides == GutterFold && p.trim.Y > sheet.H/2 {
				far = append(far, p.swung(sheet, false))
			} else {
				near = append(near, p)
			}
		}
		if sheets.Edge != "" {
			far = printedBehind(sides[1], sheets.Edge)
		}
		for _, side := range [][]imprint{near, far} {
			for i, a := range side {
				if !a.ink.Contains(a.trim) || slices.ContainsFunc(slices.Concat(side[:i], side[i+1:]), func(b imprint) bool { return overlap(a.ink, b.trim) }) {
					t.Fatalf("%s is clipped, or paints on another card", a.name)
				}
			}
		}
		for _, front := range near {
			var back imprint
			if i := slices.IndexFunc(far, func(p imprint) bool { return p.trim == front.trim }); i >= 0 {
				back = far[i]
			}
			fronts, backs = append(fronts, front), append(backs, back)
		}
	}
	return fronts, backs
}

func TestEveryBackIsBehindItsFront(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		card := geom.Size{W: geom.MM * geom.Length(rapid.IntRange(25, 85).Draw(t, "width")), H: geom.MM * geom.Length(rapid.IntRange(25, 120).Draw(t, "height"))}
		set := numberedCards(rapid.IntRange(2, 60).Draw(t, "cards"), card)
		bare := rapid.IntRange(0, len(set.Cards)-1).Draw(t, "card without a back")
		set.Cards[bare].Back = nil
		margin := geom.MM * geom.Length(rapid.IntRange(6, 12).Draw(t, "margin"))
		s := Settings{Paper: anySize(t, "paper", "letter", "a4"), Duplex: anyEdge(t), SheetSettings: SheetSettings{
			Sides: rapid.SampledFrom([]Sides{Duplex, GutterFold}).Draw(t, "sides"), Margin: Margin{margin, true}, Bleed: new(rapid.Bool().Draw(t, "bleed")),
		}}
		if s.Sides == Duplex && rapid.Bool().Draw(t, "one a page") {
			s.Layout, margin = Single, 0
		}
		sheets, problems := Cards(set, s, caption())
		if len(problems) > 0 {
			t.Fatal(problems)
		}
		fronts, backs := cutOut(t, sheets, margin)
		if len(fronts) != len(set.Cards) {
			t.Fatalf("%d cards came out", len(fronts))
		}
		for i, front := range fronts {
			back := backs[i]
			if got := front.trim.Size(); front.name != set.Cards[i].Name || got != card && got != card.Turned() {
				t.Fatalf("card %d is %s, of size %v", i+1, front.name, got)
			}
			if i == bare && back.name == "" {
				continue
			}
			if back.name != front.name+"b" || back.down != front.down || back.right != [2]int{-front.right[0], -front.right[1]} {
				t.Fatalf("behind %+v is %+v", front, back)
			}
		}
	})
}

func TestOffsetMovesOnlyTheBacks(t *testing.T) {
	set := numberedCards(10, size("poker").Size)
	for _, edge := range []string{`duplex = "long"`, `duplex = "short"`} {
		plain, moved := deal(t, set, edge), deal(t, set, edge+`; offset.x = "+1.5mm"; offset.y = "−0.5 mm"`)
		for i := range plain.Pages {
			want := imprints(plain.Pages[i])
			for j, got := range imprints(moved.Pages[i]) {
				if i%2 == 1 {
					want[j].trim.X += 3 * geom.MM / 2
					want[j].trim.Y -= geom.MM / 2
				}
				if got.trim != want[j].trim {
					t.Errorf("%s: %s is at %v, want %v", edge, got.name, got.trim, want[j].trim)
				}
			}
		}
	}
}

func TestOffsetKeepsTheSheetUpright(t *testing.T) {
	sheets := deal(t, numberedCards(7, size("poker").Size), `duplex = "long"; bleed = true; offset.x = "1mm"`)
	if sheets.Pages[0].Size != Letter().Size || len(imprints(sheets.Pages[0])) != 6 {
		t.Fatalf("%d cards on a sheet of %v", len(imprints(sheets.Pages[0])), sheets.Pages[0].Size)
	}
	front, back := imprints(sheets.Pages[0])[0], printedBehind(sheets.Pages[1], LongEdge)[0]
	back.trim.X += geom.MM
	if back.trim != front.trim || back.down != front.down {
		t.Errorf("behind %+v is %+v", front, back)
	}
}

func TestAvery5388(t *testing.T) {
	sheet := deal(t, numberedCards(1, size("index-3x5").Size), `paper = "a4"; layout = "Avery 5388"`).Pages[0]
	cards := imprints(sheet)
	for i, top := range []geom.Length{1, 4, 7} {
		if want := (geom.Rect{X: 7 * geom.Inch / 4, Y: top * geom.Inch, W: 5 * geom.Inch, H: 3 * geom.Inch}); cards[i].trim != want {
			t.Errorf("card %d is at %v, want %v", i, cards[i].trim, want)
		}
	}
	for placed := range frame.Walk(sheet.Items) {
		if y := placed.Bounds().Center().Y; !placed.Clipped && y > geom.Inch*9/10 && y < 10*geom.Inch {
			t.Errorf("perforated stock has a mark at %v", placed.Bounds())
		}
	}
}

func TestLegendIsPrintableAndOffTheCards(t *testing.T) {
	for _, settings := range []string{"", `paper = "a4"`, `duplex = "short"`, `sides = "gutter-fold"`, "bleed = true", `margin = "8mm"`} {
		set := numberedCards(10, size("poker").Size)
		set.Title = "Tokens " + strings.Repeat("and more ", 40)
		s, _ := readSettings(settings)
		for _, sheet := range deal(t, set, settings).Pages {
			var bars []geom.Length
			stamp := ""
			for placed := range frame.Walk(sheet.Items) {
				box := placed.Bounds()
				switch item := placed.Item.(type) {
				case *frame.Path:
					bars = append(bars, item.Shape.Bounds().W)
				case *frame.Text:
					if placed.Purpose == frame.Stamp {
						stamp += item.Text
					}
					if !sheet.Size.Rect().Inset(s.Margin.length()).Contains(box) || slices.ContainsFunc(imprints(sheet), func(p imprint) bool { return overlap(p.ink, box) }) {
						t.Errorf("%s: %q at %v is in the margin or on a card", settings, item.Text, box)
					}
				}
			}
			if !says(sheet, "Tokens and more") || stamp != "Third draft" || !slices.Contains(bars, geom.Inch) || !slices.Contains(bars, 25*geom.MM) {
				t.Errorf("%s: sheet %s says %q, with the stamp %q", settings, sheet.Label, words(sheet), stamp)
			}
		}
	}
}

func TestFieldsSurviveOnEveryCopy(t *testing.T) {
	set := numberedCards(1, size("index-3x5").Size)
	set.Cards[0].Front.Items = append(set.Cards[0].Front.Items, &frame.Field{Rect: geom.Rect{W: geom.Inch, H: 12 * geom.Pt}, Label: "Name"})
	for settings, want := range map[string]int{"": 4, "fill = false": 1} {
		places := map[geom.Rect]bool{}
		for placed := range frame.Walk(deal(t, set, settings).Pages[0].Items) {
			if _, isField := placed.Item.(*frame.Field); isField && placed.Transform.IsTranslation() {
				places[placed.Bounds()] = true
			}
		}
		if len(places) != want {
			t.Errorf("with %q, %d upright fields, want %d", settings, len(places), want)
		}
	}
}

func TestSides(t *testing.T) {
	withBacks, without := numberedCards(2, size("poker").Size), numberedCards(2, size("poker").Size)
	without.Cards[0].Back, without.Cards[1].Back = nil, nil
	for _, c := range []struct {
		set   *frame.CardSet
		print string
		own   Sides
		want  string
	}{
		{withBacks, "", "", "one-sided"},
		{withBacks, `duplex = "short"`, "", "two-sided, flip on short edge"},
		{withBacks, `duplex = "short"`, FrontsOnly, "one-sided"},
		{withBacks, `sides = "fronts"`, Duplex, "two-sided, flip on long edge"},
		{withBacks, `duplex = "long"`, GutterFold, "one-sided, to fold"},
		{without, `duplex = "long"`, Duplex, "one-sided"},
	} {
		s, _ := readSettings(c.print)
		if sheets, _ := Cards(c.set, s.With(SheetSettings{Sides: c.own}), caption()); sheets.Setting() != c.want {
			t.Errorf("[print] %s, [sheet] %q: %s, want %s", c.print, c.own, sheets.Setting(), c.want)
		}
	}
}

func TestProblems(t *testing.T) {
	for _, c := range []struct{ card, settings, want, hint string }{
		{"9 x 12 in", "", "cards/tokens.toml:3: error: a card of 9 × 12 in does not fit on Letter paper", `layout = "single"`},
		{"a4", `paper = "a4"`, "error: a card of 210 × 297 mm does not fit on A4 paper", "margin of 6.35 mm"},
		{"6 x 8 in", `sides = "gutter-fold"`, "does not fit", `sides = "duplex"`},
		{"poker", `layout = "avery-5388"`, "error: Avery 5388 takes cards of 5 × 3 in, and these are 2.5 × 3.5 in", "index-3x5"},
		{"poker", `layout = "single"; sides = "gutter-fold"`, "warning: cards on \"single\" stock cannot be folded", "duplex"},
		{"quarter-letter", "margin = 0", "warning: these cards fill the paper", "wider margin"},
		{"poker", "offset.x = 1.5", "needs a unit", "1.5mm"},
		{"poker", `margin = "-1mm"`, "out of range", "0mm to 50mm"},
		{"poker", `creep = "1in"`, "out of range", "0.1mm"},
		{"poker", `duplex = "side"`, "not one of the choices", `"long" or "short"`},
	} {
		s, problems := readSettings(c.settings)
		_, more := Cards(numberedCards(4, size(c.card).Size), s, caption())
		problems.Add(more...)
		if len(problems) != 1 {
			t.Errorf("%s with %s: %v", c.card, c.settings, problems)
		} else if got := fmt.Sprint(problems[0], problems[0].Hints); !strings.Contains(got, c.want) || !strings.Contains(got, c.hint) {
			t.Errorf("%s with %s: %s", c.card, c.settings, got)
		}
	}
}

func TestUnprintableNamesPointAtTheirSource(t *testing.T) {
	set, c := numberedCards(20, size("poker").Size), caption()
	set.Title, c.Edition, c.EditionAt = "Tokens 漢", "字", diag.Span{File: "zine.toml", Line: 3}
	_, problems := Cards(set, Settings{}, c)
	if len(problems) != 2 || problems[0].Span != set.TitleAt || problems[1].Span.Line != 3 {
		t.Errorf("got %v", problems)
	}
}

func BenchmarkCards(b *testing.B) {
	set := numberedCards(54, size("poker").Size)
	for b.Loop() {
		Cards(set, Settings{Duplex: LongEdge}, caption())
	}
}
