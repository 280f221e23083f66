package impose

import (
	"cmp"
	"slices"
	"strconv"

	"zinedeck/layout/diag"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/paper"
)

const (
	// A card does not fit on the paper, or is not the size of the stock.
	codeCardSize diag.Code = "card-does-not-fit-sheet"
	// A sheet cannot be made quite as its settings ask.
	codeSheetSetting diag.Code = "sheet-setting-ignored"
)

// Touching cards keep this much bleed around the outside: on the fronts for an
// unsteady cut, and on the backs for the printer's drift as well.
const (
	frontBleed = geom.MM
	backBleed  = 2 * geom.MM
)

// Cards puts a set's cards on sheets, each at its true size.
func Cards(set *frame.CardSet, s Settings, caption Caption) (Sheets, diag.List) {
	if len(set.Cards) == 0 {
		return Sheets{Scale: 1}, nil
	}
	var problems diag.List
	result := Sheets{Scale: 1, Layout: cmp.Or(s.Layout, Grid), Sides: s.sides(set), Marks: cmp.Or(s.Marks, CornerMarks)}
	if result.Layout != Grid {
		result.Marks = NoMarks
		if result.Sides == GutterFold {
			result.Sides = Duplex
			problems.Add(diag.Warningf(codeSheetSetting, set.Source, "cards on %q stock cannot be folded, so their backs are printed two-sided", result.Layout).
				HintEither(`write sides = "duplex" or sides = "fronts" under [sheet]`, "choose another way to print the backs, in the set’s design"))
		}
	}
	g, misfit := s.grid(set, result.Sides)
	problems.Add(misfit...)
	if problems.HasErrors() {
		return Sheets{Scale: 1}, problems
	}
	result.grid = g
	if result.Sides == Duplex {
		result.Edge = cmp.Or(s.Duplex, sideEdge(g.sheet))
	}
	cards := s.filled(set.Cards, g.slots())
	result.cardCount = len(cards)
	d := dealer{result: result, offset: s.Offset, round: set.Round}
	if result.Layout != Single {
		d.legend = newLegend(set, caption, result, s.Margin.length(), (len(cards)+g.slots()-1)/g.slots())
	}
	number := 0
	for hand := range slices.Chunk(cards, g.slots()) {
		number++
		result.Pages = append(result.Pages, d.sheet(number, hand)...)
	}
	if d.legend != nil {
		problems.Add(d.legend.problems.Sorted()...)
	}
	return result, problems
}

// HasBacks reports whether any card of the set has a back.
func HasBacks(set *frame.CardSet) bool {
	return slices.ContainsFunc(set.Cards, func(card frame.Card) bool { return card.Back != nil })
}

// PrintsBacks takes a choice of duplex edge as a wish for backs, unless the sides are chosen too.
func (s Settings) PrintsBacks() bool {
	return s.Sides != FrontsOnly && (s.Sides != "" || s.Duplex != "")
}

func (s Settings) sides(set *frame.CardSet) Sides {
	if !s.PrintsBacks() || !HasBacks(set) {
		return FrontsOnly
	}
	return cmp.Or(s.Sides, Duplex)
}

func (s Settings) filled(cards []frame.Card, slots int) []frame.Card {
	fill := len(cards) == 1
	if s.Fill != nil {
		fill = *s.Fill
	}
	cards = slices.Clip(cards)
	for i := 0; fill && len(cards)%slots != 0; i++ {
		cards = append(cards, cards[i])
	}
	return cards
}

func (s Settings) grid(set *frame.CardSet, sides Sides) (grid, diag.List) {
	switch s.Layout {
	case Single:
		return grid{sheet: set.Size, card: set.Size, columns: 1, rows: 1}, nil
	case Avery5388:
		card := geom.Size{W: 5 * geom.Inch, H: 3 * geom.Inch}
		if set.Size != card && set.Size != card.Turned() {
			return grid{}, diag.List{diag.Errorf(codeCardSize, set.SizeAt, "Avery 5388 takes cards of 5 × 3 in, and these are %s", SizeName(set.Size)).
				HintEither(`write size = "index-3x5", or layout = "grid" under [sheet]`, "give the set that size again, in its design")}
		}
		return grid{sheet: Letter().Size, card: card, turned: set.Size != card, columns: 1, rows: 3}, nil
	}
	want := grid{sheet: s.paper().Size, card: set.Size, folded: sides == GutterFold}
	if s.Bleed != nil && *s.Bleed {
		want.bleed = set.Cards[0].Front.Bleed
	}
	// An offset is measured on upright paper, and printers differ in which way they turn a wide page.
	mayTurnSheet := sides != Duplex || s.Offset == Offset{}
	if g := bestGrid(want, s.Margin.length(), mayTurnSheet); g.slots() > 0 {
		return g, nil
	}
	problem := diag.Errorf(codeCardSize, set.SizeAt, "a card of %s does not fit on %s paper", SizeName(set.Size), PaperName(s.paper()))
	switch {
	case bestGrid(want, 0, true).slots() > 0:
		problem = problem.Hintf("it would fit without the printer's margin of %s mm: set a smaller margin under [sheet]", s.Margin.length().Number(geom.MM))
	case bestGrid(grid{sheet: want.sheet, card: want.card}, s.Margin.length(), true).slots() > 0:
		problem = problem.Hintf(`it would fit with bleed = false and sides = "duplex" under [sheet]`)
	}
	return grid{}, diag.List{problem.HintEither(`make the card smaller, or write layout = "single" under [sheet] for one card a page at its own size`,
		"make the card smaller, or choose larger paper in Settings")}
}

// PaperName writes a paper's name as it stands on the packet: "Letter", "A4".
func PaperName(size paper.Size) string {
	name := cmp.Or(size, Letter()).Name
	if name[0] >= 'a' && name[0] <= 'z' {
		return string(name[0]-'a'+'A') + name[1:]
	}
	return name
}

// dealer makes the sheets of one set.
type dealer struct {
	result Sheets
	offset Offset
	round  bool
	// legend is nil where the sheet is the card.
	legend *legend
}

// sheet returns one side, or a front and its back.
func (d dealer) sheet(number int, hand []frame.Card) []*frame.Page {
	g := d.result.grid
	front := &frame.Page{Size: g.sheet, Label: strconv.Itoa(number), Items: g.fronts(hand, frontBleed)}
	if g.folded {
		front.Items = append(front.Items, g.backs(hand, mirrorDown(g.sheet), backBleed)...)
		front.Items = append(front.Items, dashed(frame.Line(0, g.sheet.H/2, g.sheet.W, g.sheet.H/2)))
	}
	writing, taken := d.legend.draw(number, false)
	if d.round && d.result.Marks != NoMarks {
		for slot := range hand {
			front.Items = append(front.Items, frame.Rounded(g.cell(slot), g.card.W).Stroked(midGray(), markWidth))
		}
	} else {
		front.Items = append(front.Items, cutMarks(g, len(hand), d.result.Marks, taken)...)
	}
	front.Items = append(front.Items, writing...)
	if d.result.Edge == "" {
		return []*frame.Page{front}
	}
	// Backs have no cut marks: after the printer's drift they would only mislead.
	writing, _ = d.legend.draw(number, true)
	items := append(g.backs(hand, through(g.sheet, d.result.Edge), backBleed), writing...)
	back := &frame.Page{Size: g.sheet, Label: front.Label + " back", Items: items}
	if d.offset != (Offset{}) {
		back.Items = []frame.Item{frame.Move(geom.Length(d.offset.X), geom.Length(d.offset.Y), items...)}
	}
	front.Label += " front"
	return []*frame.Page{front, back}
}
