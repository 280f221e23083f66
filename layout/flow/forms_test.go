package flow

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"zinedeck/layout/doc"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

// sentenceTable has six rows of so many words each, which start with stem1 to stem6 and end with stem1end to stem6end.
func sentenceTable(stem string, words int) string {
	table := "| | |\n|-|-|\n"
	for row := 1; row <= 6; row++ {
		table += fmt.Sprintf("| %d | %s%[1]d %[3]s%[2]s%[1]dend |\n", row, stem, strings.Repeat("over the marsh ", words/3))
	}
	return table + "\n"
}

// background is a chapter of a series: a few short sections, and two tables.
func background(name string, words int) string {
	return "# " + name + "\n\n> " + strings.Repeat("A quiet life. ", 8) + "\n\n## Names\n\nAda, Bram, Cleo\n\n## Gear\n\n- rope\n- lamp\n- net\n\n" +
		"## Past\n\n" + sentenceTable(name+"past", words) + "## Keepsake\n\n" + sentenceTable(name+"keep", 18)
}

// spans reports whether the row of a sentenceTable that starts with a word runs on into the second of two columns.
func (r result) spans(t *testing.T, word string) bool {
	t.Helper()
	return r.boxOf(t, word+" ").W > 3*geom.Inch
}

func (r result) sizeOf(t *testing.T, word string) geom.Length {
	t.Helper()
	return r.run(t, word).Size
}

func TestATallTableSpansInPlaceOfStandingByAnEmptyColumn(t *testing.T) {
	chapter := "# Omens\n\n" + sentenceTable("omen", 21)
	if format2(t, rulebook, chapter).spans(t, "omen1") || !format3(t, rulebook, chapter).spans(t, "omen1") {
		t.Error("the table should span in format 3, and only there")
	}
}

func TestChaptersOfOneShapeAreSetAlike(t *testing.T) {
	if alone := format3(t, rulebook, background("Ash", 12)); alone.spans(t, "Ashpast1") {
		t.Fatal("by itself, the short chapter's table should stay in its column")
	}
	r := format3(t, rulebook, background("Ash", 12), background("Bog", 45), background("Cairn", 45))
	r.wantCodes(t)
	if r.Written != 3 {
		t.Errorf("three chapters take %d pages", r.Written)
	}
	for _, name := range []string{"Ash", "Bog", "Cairn"} {
		if !r.spans(t, name+"past1") {
			t.Errorf("the table of %s is in its column", name)
		}
	}
}

func TestASmallTableHasTextBesideItAndIsReadAfterItsLeadIn(t *testing.T) {
	r := format3(t, "", "## Sky\n\nBefore it.\n\n"+diceTable("fog", 5)+"After "+filler(50))
	r.wantCodes(t)
	r.wantLevel(t, "Before", "Place")
	if said := readAloud(r.Document.Pages); !regexp.MustCompile("Before.*fog1x.*fog5x.*After").MatchString(said) {
		t.Errorf("it is read as %s", said)
	}
}

func TestAFillingPictureAloneOnItsPageSpansTheColumns(t *testing.T) {
	for placed := range frame.Walk(format3(t, rulebook, "# Map\n\n![[300x400.svg|fill]]\n\n\\page\n\nRooms.").Document.Pages[0].Items) {
		if placed.Purpose == frame.Artwork && placed.Bounds().W > 4*geom.Inch {
			return
		}
	}
	t.Error("the map is not as wide as the page")
}

func TestAPictureIsMadeSmallerToMeetTheBudget(t *testing.T) {
	p := project{chapters: []string{lines(30) + "![[200x240.svg]]"}, budgets: []int{1}, format: 2}
	p.layout(t).wantCodes(t, "over-budget")
	p.format = 3
	p.layout(t).wantCodes(t)
}

func TestAParagraphLosesALineToMeetTheBudget(t *testing.T) {
	saved := 0
	for extra := range 20 {
		words := strings.Fields(strings.Repeat("The quiet kettle sang while seven of the late apricots cooled on a sill, and nobody came to take it off. Afterwards everybody complained about something different. ", 9))
		paragraph := strings.Join(words[:70+extra], " ")
		for above := 34; above < 37; above++ {
			p := project{chapters: []string{lines(above) + paragraph}, budgets: []int{1}, format: 2}
			before := p.layout(t)
			p.format = 3
			after := p.layout(t)
			if after.Written > before.Written || after.sizeOf(t, "kettle") != before.sizeOf(t, "kettle") {
				t.Errorf("%d more words, below %d lines: it is longer, or in other type", extra, above)
			}
			saved += before.Written - after.Written
		}
	}
	if saved == 0 {
		t.Error("no paragraph was set a line shorter")
	}
}

func TestIfAnyPinnedFormMeetsTheBudgetTheSearchDoesToo(t *testing.T) {
	pins, worse := []string{"column", "wide", "folded"}, 0
	for seed := range uint64(12) {
		r := rand.New(rand.NewPCG(seed, 2))
		first, second := sentenceTable("a", 6+r.IntN(30)), diceTable("b", 8+r.IntN(30))
		above, between := filler(50*r.IntN(5)), filler(50*r.IntN(4))
		chapter := func(a, b string) project {
			text := "# Title\n\n" + above + "## One\n\n" + a + first + between + "## Two\n\n" + b + second
			return project{chapters: []string{text}, settings: rulebook, budgets: []int{1}, format: 3}
		}
		free := chapter("", "").layout(t)
		for n := range len(pins) * len(pins) {
			pinned := chapter("\\table "+pins[n/len(pins)]+"\n\n", "\\table "+pins[n%len(pins)]+"\n\n").layout(t)
			if pinned.Written < free.Written {
				t.Errorf("seed %d: the search takes %d pages, and pins %d take %d", seed, free.Written, n, pinned.Written)
			}
			if pinned.Written > free.Written {
				worse++
			}
		}
		if size := free.sizeOf(t, "a1 "); size != free.theme.Styles.Table.Size {
			t.Errorf("seed %d: the table's type is %s", seed, size)
		}
	}
	if worse == 0 {
		t.Error("no choice of form made any difference")
	}
}

func TestADesignerPinsATablesForm(t *testing.T) {
	pinned := func(settings, form, rest string) result {
		r := format3(t, settings, "\\table "+form+"\n\n"+rest)
		r.wantCodes(t)
		return r
	}
	if pinned(rulebook, "column", sentenceTable("omen", 21)).spans(t, "omen1") {
		t.Error("a table pinned to its column spans")
	}
	if !pinned(rulebook, "wide", sentenceTable("omen", 21)+filler(400)).spans(t, "omen1") {
		t.Error("a wide table is in its column")
	}
	pinned("", "column", diceTable("ash", 20)).wantBelow(t, "ash10x", "ash11x")
	pinned("", "folded", diceTable("ash", 6)).wantLevel(t, "ash1x", "ash4x")
	pinned("", "paired", diceTable("ash", 2)+diceTable("tor", 5)).wantLevel(t, "ash1x", "tor1x")
	pinned("", "beside", diceTable("ash", 12)+"Words here.").wantLevel(t, "Words", "Place")
	if turned := pinned("", "turned", diceTable("ash", 40)); turned.boxOf(t, "ash1x").Right() > turned.boxOf(t, "ash3x").X || len(turned.outside()) > 0 {
		t.Errorf("the rows do not run from left to right within the margins: %v", turned.outside())
	}
}

func TestAPinThatCannotBeObeyedIsReported(t *testing.T) {
	for _, chapter := range []string{"wide\n\nWords.", "folded\n\n" + diceTable("ash", 2), "paired\n\n" + diceTable("ash", 4), "beside\n\n" + diceTable("ash", 4)} {
		r := format3(t, "", "\\table "+chapter)
		r.wantCodes(t, "form-not-taken")
		if r.problems[0].Span.Line != 1 {
			t.Errorf("got %v", r.problems)
		}
	}
}

func TestEachCreatureIsOnePiece(t *testing.T) {
	chapter := "## Beasts\n\nThese live here.\n\n"
	for i := range 5 {
		chapter += fmt.Sprintf("#### Beast%dx\n\n| Trait | Score |\n|-|-|\n| Pace | 6 |\n| Grit | 4 |\n\n##### Attacks\n\n%s##### Hits\n\n%s", i, wordyTable(3), diceTable(fmt.Sprintf("limb%dx", i), 4))
	}
	r := format3(t, rulebook, chapter)
	for i := range 5 {
		if r.boxOf(t, fmt.Sprintf("Beast%dx", i)).X > geom.Inch {
			t.Errorf("creature %d does not start at the left", i)
		}
		name, last := fmt.Sprintf("Beast%dx", i), fmt.Sprintf("limb%dx4x", i)
		if r.pageOf(t, name) != r.pageOf(t, last) {
			t.Errorf("%s is divided", name)
		}
		if next := fmt.Sprintf("Beast%dx", i+1); i < 4 && r.pageOf(t, next) == r.pageOf(t, last) {
			r.wantBelow(t, last, next)
		}
	}
}

func TestEachLevelOfHeadingHasItsOwnLook(t *testing.T) {
	for _, name := range []string{"diner", "plain", "rulebook"} {
		var chapter string
		for level := 1; level <= 6; level++ {
			chapter += fmt.Sprintf("%s %d%[2]d%[2]d\n\nText.\n\n", strings.Repeat("#", level), level)
		}
		r := format3(t, "theme = '"+name+"'", chapter)
		for level := 1; level < 6; level++ {
			upper, lower := r.find(t, fmt.Sprint(level*111)).Item.(*frame.Text), r.find(t, fmt.Sprint(level*111+111)).Item.(*frame.Text)
			if upper.Font == lower.Font && upper.Color == lower.Color && upper.Size < lower.Size*11/10 {
				t.Errorf("%s: levels %d and %d look the same", name, level, level+1)
			}
		}
	}
}

func TestLongHeadingsOverNarrowColumnsAreTurned(t *testing.T) {
	chapter := "| Level | Grit | Knacks " + strings.Repeat("| Ballads, second rank ", 7) + "| Bonus |\n" + strings.Repeat("|-", 11) + "|\n" +
		strings.Repeat("| Level 1 | seven and your grit | four small two great "+strings.Repeat("| 2 ", 7)+"| one to three talents |\n", 8)
	r := format3(t, rulebook, chapter)
	r.wantCodes(t)
	if head := r.boxOf(t, "Ballads"); head.H < 3*head.W || r.sizeOf(t, "seven and") != r.theme.Styles.Table.Size {
		t.Errorf("a heading takes %v, and the type is %s", head, r.sizeOf(t, "seven and"))
	}
}

func TestAGroupsKeyIsRepeatedWhereItGoesOn(t *testing.T) {
	chapter := "| d6 | d8 | Find |\n|-|-|-|\n| 777 | 1 | the first of many things found there |\n" + strings.Repeat("| | 2 | another of the things that are found there |\n", 60)
	r := format3(t, "[text]\nfold = false", chapter)
	if second := r.Document.Pages[1]; !strings.Contains(second.Dump(), "777") || strings.Contains(text(second), "777") {
		t.Error("the second page should show the key, and not read it out")
	}
}

func TestAPriceStandsNearerItsOwnItemsRunThanTheNext(t *testing.T) {
	r := format3(t, rulebook, "| | | | |\n|-|-|-|-|\n| Rope | 51 | Flint | 2 |\n| Lamp | 10 | Tarp | 3 |\n| Net | 15 | Bait | 4 |\n\n"+filler(200))
	r.wantLevel(t, "Rope", "Flint")
	if gap := r.boxOf(t, "Flint").X - r.boxOf(t, "51").Right(); gap < 2*r.theme.Styles.Table.Size || !strings.Contains(text(r.Document.Pages[0]), "Net 15 Flint 2") {
		t.Errorf("the runs are %s apart, and read as %.60s", gap, text(r.Document.Pages[0]))
	}
}

func TestAFirstRowInBoldHeadsEachRun(t *testing.T) {
	r := format3(t, "", strings.Replace(diceTable("ash", 20), "| d20 | Place |\n|-|-|", "| | |\n|-|-|\n| **d20** | **Place** |", 1))
	if r.find(t, "Place").Tag.Role != frame.RoleColumnHeader || strings.Count(r.Document.Pages[0].Dump(), "Place") < 2 {
		t.Error("the row is not a head")
	}
}

func TestADividedNoteGetsNoOutline(t *testing.T) {
	r := format3(t, "", "> [!note] Long\n> "+prefixed("> ", lines(60)))
	for _, page := range r.Document.Pages[:2] {
		fills := 0
		for placed := range frame.Walk(page.Items) {
			if path, isPath := placed.Item.(*frame.Path); isPath && placed.Purpose != frame.Foot {
				fills++
				if path.Stroke.Width > 0 {
					t.Error("the note is outlined")
				}
			}
		}
		if fills != 2 {
			t.Errorf("a page has %d shapes, and should have the note's ground and its bar", fills)
		}
	}
}

func TestPicturesAtTheLeftAndRightStandOnOneLine(t *testing.T) {
	r := format3(t, "", "![[60x60.svg|left]]\n\n![[60x80.svg|right]]\n\nBetween "+filler(100))
	var boxes []geom.Rect
	for placed := range frame.Walk(r.Document.Pages[0].Items) {
		if placed.Purpose == frame.Artwork {
			boxes = append(boxes, placed.Bounds())
		}
	}
	if words := r.boxOf(t, "Between"); len(boxes) != 2 || boxes[0].Y != boxes[1].Y || words.X < boxes[0].Right() || words.Right() > boxes[1].X || words.Y > boxes[0].Bottom() {
		t.Errorf("the pictures are at %v, and the text at %v", boxes, words)
	}
}

func TestAChapterOfOneFullPageIsOnePageAndIsListed(t *testing.T) {
	r := project{chapters: []string{"# Rules\n\n\\contents", "# Sheet\n\n![[400x600.svg|page]]"}, format: 3, edit: func(c *doc.Chapter) {
		c.Blocks[0].(*doc.Heading).FromTitle = true
	}}.layout(t)
	r.wantCodes(t)
	if r.Written != 2 || !strings.Contains(text(r.Document.Pages[0]), "Sheet2") {
		t.Errorf("%d pages, and the contents say %q", r.Written, text(r.Document.Pages[0]))
	}
}

func TestACoversTitleAndTextShareALeftEdge(t *testing.T) {
	r := format3(t, rulebook+"\n[styles]\ncover-title.align = 'left'\ncover-text.align = 'left'", "---\nlayout: cover\n---\n# HILL\n\nHere")
	if title, words := r.boxOf(t, "HILL").X, r.boxOf(t, "Here").X; title != words {
		t.Errorf("they start at %s and %s", title, words)
	}
}

func TestAShortEntryIsBalancedSoonerThanStandByAnEmptyColumn(t *testing.T) {
	entry := "## Steps\n\n- first\n" + strings.Repeat("- one more step that is too long to be set beside another\n", 5) + "- last\n\n"
	r := format3(t, rulebook, "# Title\n\n"+entry+"## Wide\n\n\\table wide\n\n"+wordyTable(4))
	if first, last := r.boxOf(t, "first"), r.boxOf(t, "last"); last.X < first.X+geom.Inch {
		t.Errorf("the entry runs from %v to %v", first, last)
	}
}

func TestAFewRowsAreNotTurnedOntoAPageOfTheirOwn(t *testing.T) {
	chapter := strings.Repeat("| Area ", 8) + "|\n" + strings.Repeat("|-", 8) + "|\n" + strings.Repeat(strings.Repeat("| a few small rooms or so ", 8)+"|\n", 2)
	if box := format3(t, rulebook, chapter).boxOf(t, "Area"); box.H > box.W {
		t.Errorf("the table is turned: a heading takes %v", box)
	}
}

func TestAD66TableIsFoldedInSixes(t *testing.T) {
	for length := 1; length < 24; length += 2 {
		name := func(roll int) string { return fmt.Sprintf("%s%dx", strings.Repeat("a", length), roll) }
		chapter := "| d66 | Name |\n|-|-|\n"
		var rolls []int
		for row := range 36 {
			rolls = append(rolls, 11+row/6*10+row%6)
			chapter += fmt.Sprintf("| %d | %s |\n", rolls[row], name(rolls[row]))
		}
		for _, settings := range []string{"", rulebook} {
			r := format3(t, settings, chapter)
			for row := 1; row < len(rolls); row++ {
				startsRun := r.boxOf(t, name(rolls[row])).Y < r.boxOf(t, name(rolls[row-1])).Y
				if startsRun && row%6 != 0 {
					t.Errorf("with names of %d letters and settings %q, a run starts at %d", length, settings, rolls[row])
				}
			}
		}
	}
}

func TestTicketsLeanLeftAndRightInTurnWhateverTheirForms(t *testing.T) {
	var chapter string
	for n := range 4 {
		chapter += fmt.Sprintf("> [!ticket] Order\n> plums%d %s\n\n\\page\n\n", n, strings.Repeat("and more of them ", 40))
	}
	r := format3(t, twoColumns, chapter)
	for n := range 4 {
		word := fmt.Sprint("plums", n)
		if !r.spans(t, word) {
			t.Fatalf("ticket %d is in its column, so no other form was tried", n+1)
		}
		turn := r.find(t, word).Transform
		if rises := turn.Apply(geom.Point{X: geom.Inch}).Y < turn.Apply(geom.Point{}).Y; rises != (n%2 == 0) {
			t.Errorf("ticket %d leans the wrong way", n+1)
		}
	}
}
