package impose

import (
	"math"
	"slices"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

// readBooklet stacks and folds the sheets, and returns the pages as a reader meets them, "" for a blank.
func readBooklet(t rapid.TB, sheets Sheets) []string {
	var firstHalf, secondHalf []string
	for pair := range slices.Chunk(sheets.Pages, 2) {
		fold := pair[0].Size.W / 2
		find := func(side []imprint, onRight bool, right [2]int) string {
			for _, p := range side {
				if p.trim.Center().X > fold != onRight {
					continue
				}
				if p.down != [2]int{0, 1} || p.right != right {
					t.Fatalf("page %s is not upright: %+v", p.name, p)
				}
				if onRight && p.ink.X < fold-2 || !onRight && p.ink.Right() > fold+2 {
					t.Fatalf("page %s paints across the fold", p.name)
				}
				return p.name
			}
			return ""
		}
		front, back := imprints(pair[0]), printedBehind(pair[1], sheets.Edge)
		outward, inward := [2]int{1, 0}, [2]int{-1, 0}
		firstHalf = append(firstHalf, find(front, true, outward), find(back, true, inward))
		secondHalf = append([]string{find(back, false, inward), find(front, false, outward)}, secondHalf...)
	}
	return append(firstHalf, secondHalf...)
}

func TestFoldedBookletReadsInOrder(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		count := rapid.IntRange(2, 70).Draw(t, "pages")
		s := Settings{Paper: anySize(t, "paper", "letter", "a4", "17 x 11 in"), Duplex: anyEdge(t), Creep: Thickness(rapid.Int64Range(0, int64(geom.MM/5)).Draw(t, "creep"))}
		sheets := Booklet(numberedPages(count, anySize(t, "trim", "half-letter", "a5", "a6", "letter", "8 x 5 in").Size), s)
		if s.Duplex != "" && sheets.Edge != s.Duplex {
			t.Fatalf("edge %q, want %q", sheets.Edge, s.Duplex)
		}
		want := make([]string, (count+3)/4*4)
		for i := range count - 1 {
			want[i] = strconv.Itoa(i + 1)
		}
		want[len(want)-1] = strconv.Itoa(count)
		if got := readBooklet(t, sheets); !slices.Equal(got, want) {
			t.Fatalf("reads %q, want %q", got, want)
		}
	})
}

func TestTwentyTwoPagesBindAsTwentyFour(t *testing.T) {
	sheets := Booklet(numberedPages(22, size("half-letter").Size), Settings{})
	if got := readBooklet(t, sheets); len(got) != 24 || !slices.Equal(got[20:], []string{"21", "", "", "22"}) {
		t.Errorf("reads %q", got)
	}
	if sheets.Edge != ShortEdge || sheets.Count() != 6 || sheets.Pages[0].Size != size("11 x 8.5 in").Size {
		t.Errorf("%d sheets of %v, flipped on the %s edge", sheets.Count(), sheets.Pages[0].Size, sheets.Edge)
	}
}

func TestBookletScale(t *testing.T) {
	for _, c := range []struct {
		trim, paper string
		percent     float64
	}{{"half-letter", "letter", 100}, {"a5", "a4", 100}, {"half-letter", "a4", 97.27}, {"a5", "letter", 94.39}, {"a6", "a4", 141.43}} {
		sheets := Booklet(numberedPages(4, size(c.trim).Size), Settings{Paper: size(c.paper)})
		cover := imprints(sheets.Pages[0])[1]
		if got := 100 * cover.trim.H.In(size(c.trim).H); math.Abs(got-c.percent) > 0.01 || math.Abs(100*sheets.Scale-got) > 0.01 {
			t.Errorf("%s on %s: printed at %.2f%%, said to be %v, want %v%%", c.trim, c.paper, got, sheets.Scale, c.percent)
		}
		if cover.trim.X != sheets.Pages[0].Size.W/2 || !sheets.Pages[0].Size.Rect().Inset(-2).Contains(cover.trim) {
			t.Errorf("%s on %s: the cover lies at %v", c.trim, c.paper, cover.trim)
		}
	}
}

func TestCreepMovesInnerSheetsTowardTheFold(t *testing.T) {
	const thickness = geom.MM / 10
	all := Booklet(numberedPages(24, size("half-letter").Size), Settings{Creep: Thickness(thickness)})
	for i := range 6 {
		want := geom.Length(i) * thickness
		for _, side := range all.Only([]int{i}).Pages {
			pages := imprints(side)
			if left, right := pages[0].trim.X, side.Size.W-pages[1].trim.Right(); left != want || right != want {
				t.Errorf("sheet %s: pages moved in by %v and %v, want %v", side.Label, left, right, want)
			}
		}
	}
}

func TestSplit(t *testing.T) {
	sheets := Booklet(numberedPages(12, size("a5").Size), Settings{})
	labels := func(pages []*frame.Page) (labels []string) {
		for _, page := range pages {
			labels = append(labels, page.Label)
		}
		return labels
	}
	fronts, backs := sheets.Split(false)
	_, reversed := sheets.Split(true)
	got := labels(slices.Concat(fronts, backs, reversed))
	if want := []string{"1 front", "2 front", "3 front", "1 back", "2 back", "3 back", "3 back", "2 back", "1 back"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestBookletDropsLinksAndLeavesItsInputAlone(t *testing.T) {
	pages := numberedPages(4, size("a5").Size)
	pages[1].Items = append(pages[1].Items, frame.Move(0, 0, &frame.Link{Anchor: "x"}, frame.Line(0, 0, 9, 9).Stroked(frame.Black(), 1)))
	before := pages[1].Dump()
	paths := 0
	for placed := range frame.Walk(Booklet(pages, Settings{}).Pages[1].Items) {
		if _, isPath := placed.Item.(*frame.Path); !isPath {
			t.Errorf("the sheet has a %T", placed.Item)
		}
		paths++
	}
	if paths != 3 || pages[1].Dump() != before {
		t.Errorf("%d paths on the sheet, want 3; the page is now:\n%s", paths, pages[1].Dump())
	}
}

// Folded lengthwise, a slit sheet is a ring of panels, with the fold at the top and the slit
// between the middle four. Pushed together, panels that meet back to back make the leaves.
func TestMiniZineReadsOneToEight(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pages := numberedPages(8, anySize(t, "trim", "eighth-letter", "a7", "half-letter", "3 x 3 in").Size)
		sheet := Mini([8]*frame.Page(pages), Settings{Paper: anySize(t, "paper", "letter", "a4")}).Pages[0]
		panel := geom.Size{W: sheet.Size.W / 4, H: sheet.Size.H / 2}
		var ring [8]string
		for _, p := range imprints(sheet) {
			column, row := p.trim.Center().X/panel.W, p.trim.Center().Y/panel.H
			if cell := (geom.Rect{X: column * panel.W, Y: row * panel.H, W: panel.W, H: panel.H}).Inset(-2); !cell.Contains(p.trim) || !cell.Contains(p.ink) {
				t.Fatalf("page %s leaves its panel", p.name)
			}
			at, right := column, [2]int{1, 0}
			if row == 0 {
				p, at, right = p.swung(sheet.Size, false), 7-column, [2]int{-1, 0}
			}
			if p.down != [2]int{0, 1} || p.right != right {
				t.Fatalf("page %s is not upright", p.name)
			}
			ring[at] = p.name
		}
		// Starting at the near side of an end leaf, each pair is the two sides of one leaf.
		if got := slices.Concat(ring[3:], ring[:3]); !slices.Equal(got, []string{"1", "2", "3", "4", "5", "6", "7", "8"}) {
			t.Fatalf("reads %q", got)
		}
		slit := sheet.Items[len(sheet.Items)-1].(*frame.Path).Shape.Bounds()
		if slit != (geom.Rect{X: panel.W, Y: panel.H, W: 2 * panel.W}) {
			t.Fatalf("the slit is at %v", slit)
		}
	})
}

func TestMiniZineKeepsWordsOutOfThePrintersMargin(t *testing.T) {
	trim, l := size("eighth-letter").Size, letterer{Caption: caption()}
	word := l.label("word", l.style(8, 400))
	for _, at := range []geom.Point{{X: geom.Inch, Y: trim.H - 2*geom.MM}, {X: geom.MM, Y: geom.Inch}, {X: trim.W - word.Width, Y: geom.Inch}} {
		for i := range MiniPages {
			pages := numberedPages(MiniPages, trim)
			pages[i].Items = append(pages[i].Items, startAt(word, at.X, at.Y))
			sheets := Mini([8]*frame.Page(pages), Settings{})
			printable := sheets.Pages[0].Size.Rect().Inset(geom.Inch/4 - geom.Pt/100)
			for placed := range frame.Walk(sheets.Pages[0].Items) {
				if _, isText := placed.Item.(*frame.Text); isText && !printable.Contains(placed.Bounds()) || sheets.Scale < 0.8 {
					t.Fatalf("page %d, at a scale of %v, has a word at %v", i+1, sheets.Scale, placed.Bounds())
				}
			}
		}
	}
	if scale := Mini([8]*frame.Page(numberedPages(MiniPages, trim)), Settings{}).Scale; scale != 1 {
		t.Errorf("with no words at the edge, the scale is %v", scale)
	}
}
