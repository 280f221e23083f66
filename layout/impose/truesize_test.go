package impose

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

// cutAndFold cuts a stack of sheets into piles, lays them on one another from the top left, folds
// them, and returns the pages as a reader meets them. With a top fold the reader lifts each page.
func cutAndFold(t rapid.TB, sheets Sheets, fold Fold) []string {
	type leaf struct {
		sheet int
		// first and second are either side of the fold on the front, and behind the pages on their backs.
		first, second imprint
		behind        [2]imprint
	}
	var leaves []leaf
	near := func(a, b geom.Point) bool { return (a.X-b.X).Abs() < geom.Pt && (a.Y-b.Y).Abs() < geom.Pt }
	for sheet := range sheets.Count() {
		front, back := imprints(sheets.Pages[2*sheet]), printedBehind(sheets.Pages[2*sheet+1], sheets.Edge)
		for pair := range slices.Chunk(front, 2) {
			l := leaf{sheet: sheet, first: pair[0], second: pair[1]}
			next, right, down := geom.Point{X: l.first.trim.Right(), Y: l.first.trim.Y}, [2]int{-1, 0}, [2]int{0, 1}
			if fold == TopFold {
				next, right, down = geom.Point{X: l.first.trim.X, Y: l.first.trim.Bottom()}, [2]int{1, 0}, [2]int{0, -1}
			}
			if !near(next, l.second.trim.Origin()) {
				t.Fatalf("pages %s and %s do not meet at the fold", l.first.name, l.second.name)
			}
			for i, page := range pair {
				at := slices.IndexFunc(back, func(p imprint) bool { return near(p.trim.Center(), page.trim.Center()) })
				if at < 0 || back[at].right != right || back[at].down != down || page.right != [2]int{1, 0} || page.down != [2]int{0, 1} {
					t.Fatalf("page %s, or the one behind it, is missing or not upright", page.name)
				}
				if slices.ContainsFunc(front, func(p imprint) bool { return p != page && overlap(p.ink, page.trim) }) {
					t.Fatalf("another page paints on page %s", page.name)
				}
				l.behind[i] = back[at]
			}
			leaves = append(leaves, l)
		}
	}
	slices.SortFunc(leaves, func(a, b leaf) int {
		return cmp.Or(cmp.Compare(a.first.trim.Y, b.first.trim.Y), cmp.Compare(a.first.trim.X, b.first.trim.X), a.sheet-b.sheet)
	})
	var firstHalf, secondHalf []string
	for _, l := range leaves {
		firstHalf = append(firstHalf, l.second.name, l.behind[1].name)
		secondHalf = append([]string{l.behind[0].name, l.first.name}, secondHalf...)
	}
	return append(firstHalf, secondHalf...)
}

func TestCutAndFoldedBookletsReadInOrder(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := Settings{
			Paper: anySize(t, "paper", "letter", "a4", "a3"), Duplex: anyEdge(t),
			Fold:     rapid.SampledFrom([]Fold{LeftFold, TopFold}).Draw(t, "fold"),
			PageSize: rapid.SampledFrom([]PageSize{TrueSize, FillPaper}).Draw(t, "size"),
		}
		count := 4 * rapid.IntRange(1, 15).Draw(t, "leaves")
		trim := anySize(t, "trim", "a5", "a6", "a7", "quarter-letter", "105 x 297 mm", "210 x 148 mm", "3 x 3 in", "letter")
		sheets := Booklet(numberedPages(count, trim.Size), s)
		for i, name := range cutAndFold(t, sheets, s.Fold) {
			count--
			if name != strconv.Itoa(i+1) {
				t.Fatalf("page %d is %s", i+1, name)
			}
		}
		if count != 0 || s.PageSize == TrueSize && sheets.Scale > 1 {
			t.Fatalf("%d pages are missing, and the scale is %v", count, sheets.Scale)
		}
	})
}

func TestBookletsKeepTheirTrueSize(t *testing.T) {
	for _, c := range []struct {
		trim    string
		fold    Fold
		perSide int
		percent float64
		upright bool
	}{
		{"a5", LeftFold, 2, 100, false}, {"a6", LeftFold, 4, 100, true}, {"a7", LeftFold, 8, 100, false}, {"105 x 297 mm", LeftFold, 2, 100, true},
		{"210 x 148 mm", TopFold, 2, 100, true}, {"210 x 148 mm", LeftFold, 2, 71, false}, {"half-letter", LeftFold, 2, 97, false},
	} {
		sheets := Booklet(numberedPages(16, size(c.trim).Size), Settings{Paper: size("a4"), PageSize: TrueSize, Fold: c.fold})
		side := sheets.Pages[0]
		pages := imprints(side)
		if percent := math.Round(100 * pages[0].trim.W.In(size(c.trim).W)); len(pages) != c.perSide || percent != c.percent || side.Size.H > side.Size.W != c.upright {
			t.Errorf("%s folded at the %s: %d pages at %v%% on %v", c.trim, c.fold, len(pages), percent, side.Size)
		}
	}
}

func TestAReprintTakesTheSheetsThatHoldItsLeaves(t *testing.T) {
	all := Booklet(numberedPages(20, size("a6").Size), Settings{Paper: size("a4"), PageSize: TrueSize})
	for leaf := range 5 {
		some := all.Holding([]int{leaf, leaf})
		if first := strconv.Itoa(2*leaf + 1); some.Count() != 1 || !slices.ContainsFunc(imprints(some.Pages[0]), func(p imprint) bool { return p.name == first }) {
			t.Errorf("page %s is not on the %d sheets for leaf %d", first, some.Count(), leaf)
		}
	}
}

func TestAClearedBookletKeepsWordsFromThePapersEnds(t *testing.T) {
	l, pages := letterer{Caption: caption()}, numberedPages(4, size("half-letter").Size)
	pages[1].Items = append(pages[1].Items, startAt(l.label("word", l.style(8, 400)), geom.Inch/4, geom.Inch))
	sheets := Booklet(pages, Settings{})
	cleared := sheets.Cleared()
	for placed := range frame.Walk(cleared.Pages[1].Items) {
		if _, isText := placed.Item.(*frame.Text); isText && (placed.Bounds().X < 29*geom.MM/2 || placed.Bounds().X > 15*geom.MM) {
			t.Errorf("the word is at %v", placed.Bounds())
		}
	}
	if got := cutAndFold(t, cleared, LeftFold); !sheets.Clips() || cleared.Clips() || !slices.Equal(got, []string{"1", "2", "3", "4"}) {
		t.Errorf("it reads %q", got)
	}
}
