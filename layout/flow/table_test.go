package flow

import (
	"strings"
	"testing"

	"zinedeck/layout/doc"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/internal/house"
)

func TestALongNarrowTableFoldsOntoOnePageAndIsReadDownItsRuns(t *testing.T) {
	for _, theme := range []string{"diner", "plain", "rulebook"} {
		r := format2(t, "theme = '"+theme+"'", "# Places\n\n"+diceTable("ash", 100))
		if page := r.pageOf(t, "ash100x"); page != 1 {
			t.Errorf("%s: the last row is on page %d", theme, page)
		}
		r.wantBelow(t, "ash1x", "ash2x")
		if said := text(r.Document.Pages[0]); !strings.Contains(said, "20 ash20x 21 ash21x") || strings.Count(said, "d100") != 1 {
			t.Errorf("%s: it is read as %s", theme, said)
		}
	}
	for name, r := range map[string]result{"format 1": layout(t, diceTable("ash", 100)), "fold = false": format2(t, "[text]\nfold = false", diceTable("ash", 100))} {
		if page := r.pageOf(t, "ash100x"); page < 3 {
			t.Errorf("%s: the table was folded onto %d pages", name, page)
		}
	}
}

func TestKeysStandBesideTheirEntries(t *testing.T) {
	r := format2(t, "", "| | | | |\n|-|-|-|-|\n| 1 | Calm | 3 | Sour |\n| 2 | Shy | 4 | Loud |\n\ntext\n\n| d8 | Place |\n|-|-|\n| 5 | Ash |\n| 6–8 | Bog |")
	for key, entry := range map[string]string{"3": "Sour", "4": "Loud", "6–8": "Bog"} {
		if gap := r.boxOf(t, entry).X - r.boxOf(t, key).Right(); gap < 3*geom.Pt || gap > 12*geom.Pt {
			t.Errorf("%s is %s from %s", key, gap, entry)
		}
	}
	r.wantLevel(t, "Calm", "Sour")
}

func TestSmallTablesPairUpUnderTheirHeadings(t *testing.T) {
	r := format2(t, "", "### Woods\n\n"+diceTable("oak", 4)+"### Hills\n\n"+diceTable("tor", 4)+"After.")
	r.wantLevel(t, "Woods", "Hills")
	r.wantLevel(t, "oak1x", "tor1x")
	r.wantBelow(t, "tor4x", "After.")

	// One heading over both tables stays over both, and a tall table is no match for a short one.
	r = format2(t, "", "### Both\n\n"+diceTable("oak", 4)+diceTable("tor", 4))
	r.wantLevel(t, "oak1x", "tor1x")
	r = format2(t, "", "### Woods\n\n"+diceTable("oak", 2)+"### Hills\n\n"+diceTable("tor", 40))
	r.wantBelow(t, "oak2x", "Hills")
	format2(t, "", "| | |\n|-|-|\n| 1 | Calm |\n| 2 | Shy |\n\n"+diceTable("tor", 2)).wantBelow(t, "Shy", "tor1x")
}

func TestShortItemsAndShortEntriesRunInColumns(t *testing.T) {
	r := format2(t, "", "- ant\n- bee\n- cat\n- dog\n- eel\n- fox")
	r.wantLevel(t, "ant", "dog")
	r = format2(t, "", "- ant\n- bee\n- cat\n- dog\n- eel\n- a fox that runs on for a good deal more than half of a line")
	r.wantBelow(t, "cat", "dog")

	var entries string
	for _, name := range []string{"Axe", "Bow", "Club", "Dart"} {
		entries += "### " + name + "\n\n- d6 damage\n- one paw\n- ten pips\n\n"
	}
	format2(t, "", entries).wantLevel(t, "Axe", "Club")
}

func TestATableSpansTheColumnsOnlyIfOneWouldCrampIt(t *testing.T) {
	const middle = 11 * geom.Inch / 4
	wordy := "| Who | Where | Why |\n|-|-|-|\n" + strings.Repeat("| a tired old ferryman | under the north bridge | to repay a lost wager |\n", 3)
	if box := format2(t, rulebook, wordy).boxOf(t, "to repay"); box.X < middle {
		t.Errorf("the last column of a wordy table starts at %s", box.X)
	}
	scores := "| STR | DEX | CON | INT | WIS | CHA |\n|-|-|-|-|-|-|\n" + strings.Repeat("| 14 (+2) ", 6) + "|"
	if box := format2(t, rulebook, scores).boxOf(t, "CHA"); box.Right() > middle {
		t.Errorf("a row of scores reaches %s", box.Right())
	}
	onItsSide := "| 1–5 | 6–14 | 15–20 |\n|-|-|-|\n| Dagger or cudgel | Sword, mace or axe | Halberd or longbow |"
	format2(t, rulebook, onItsSide).wantBelow(t, "Dagger", "Sword")
}

func TestCellsSpanRowsAndColumns(t *testing.T) {
	chapter := "| Level | Slots | | Title |\n|-|-|-|-|\n| one | a | b | " + strings.Repeat("apprentice<br>", 5) + "last |\n| two | c | d | |\n| three | a long remark | | Adept |"
	book := project{chapters: []string{chapter}, format: 2, edit: func(c *doc.Chapter) {
		c.Blocks[0].(*doc.Table).Spans = []doc.Span{{Row: 0, Column: 1, Rows: 1, Columns: 2}, {Row: 1, Column: 3, Rows: 2, Columns: 1}, {Row: 3, Column: 1, Rows: 1, Columns: 2}}
	}}
	r := book.layout(t)
	r.wantCodes(t)
	r.wantBelow(t, "two", "last")
	r.wantBelow(t, "last", "three")
	r.wantLevel(t, "remark", "Adept")
	if remark := r.find(t, "remark"); remark.Tag.ColumnSpan != 2 || !strings.Contains(remark.Item.(*frame.Text).Text, "a long remark") {
		t.Errorf("the remark is not one line across two columns: %+v", remark.Tag)
	}
	if tag := r.find(t, "last").Tag; tag.RowSpan != 2 {
		t.Errorf("the title spans %d rows", tag.RowSpan)
	}
}

func TestARowWithOnlyItsFirstCellHeadsAGroup(t *testing.T) {
	r := format2(t, "", "| Item | Cost |\n|-|-|\n| Light | |\n| Hide | 5 |\n| Heavy | |\n| Plate | 50 |")
	if r.find(t, "Heavy").Tag.ColumnSpan != 2 || r.find(t, "Plate").Tag.ColumnSpan != 0 {
		t.Error("only the subheads should span")
	}
}

func TestAnEmptyTableIsAFormToWriteIn(t *testing.T) {
	fields := fieldsOf(format2(t, "", "| Dish | Where |\n|-|-|\n"+strings.Repeat("| | |\n", 8)).Document.Pages[0])
	if len(fields) != 16 {
		t.Fatalf("it has %d fields", len(fields))
	}
	for _, placed := range fields {
		if box := placed.Item.(*frame.Field).Rect; box.W < 2*geom.Inch || box.H < house.WritingPitch {
			t.Errorf("a cell of %v is too small to write in", box)
		}
	}
}

func TestAPromptsTitleStandsAnEmClearOfItsSentence(t *testing.T) {
	// The sentence wraps, so the title's column has nothing to spare.
	r := format2(t, "", "![[wordy]]")
	var titleEnd, sentenceStart geom.Length
	for placed := range frame.Walk(r.Document.Pages[0].Items) {
		if run, isText := placed.Item.(*frame.Text); isText && strings.HasPrefix(run.Text, "Thing1") {
			titleEnd = max(titleEnd, placed.Bounds().Right())
		} else if isText && strings.HasPrefix(run.Text, "It is") {
			sentenceStart = placed.Bounds().X
		}
	}
	if gap := sentenceStart - titleEnd; titleEnd == 0 || gap < r.theme.Styles.Table.Size {
		t.Errorf("the titles end at %v, only %v from the sentences", titleEnd, gap)
	}
}

func TestATableSqueezedByItsNeighboursIsNotToldToSplit(t *testing.T) {
	table := func(columns int) string {
		return strings.Repeat("| word ", columns) + "|\n" + strings.Repeat("|-", columns) + "|\n" + strings.Repeat("| word ", columns) + "|\n"
	}
	for source, want := range map[string]string{
		"\\columns 1 6\n" + table(8) + "\n\\column\nwords\n\\end": "set fewer things side by side",
		table(60): "split it into two tables",
	} {
		if got := layout(t, source).problems; len(got) != 1 || !strings.HasPrefix(got[0].Hints[0], want) {
			t.Errorf("got %v, want the hint %q", got, want)
		}
	}
}
