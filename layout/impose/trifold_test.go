package impose

import (
	"cmp"
	"slices"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

// ply is one thickness of folded paper: where it lies on the table, and the pages that face up and down.
type ply struct {
	left, right geom.Length
	up, down    string
}

// foldOver turns over a crease all that lies on one side of it, and lays that on top. The pile is listed from the table up.
func foldOver(pile []ply, crease geom.Length, fromRight bool) []ply {
	var staying, turned []ply
	for _, p := range pile {
		isOnRight := p.left >= crease
		if isOnRight != fromRight {
			staying = append(staying, p)
			continue
		}
		turned = slices.Insert(turned, 0, ply{2*crease - p.right, 2*crease - p.left, p.down, p.up})
	}
	return append(staying, turned...)
}

// creasesOn reads the folds off the marks on a side.
func creasesOn(side *frame.Page) []geom.Length {
	var creases []geom.Length
	for placed := range frame.Walk(side.Items) {
		if path, isPath := placed.Item.(*frame.Path); isPath && !path.Stroke.IsNone() {
			for _, segment := range path.Shape {
				creases = append(creases, placed.Transform.Apply(segment.To).X)
			}
		}
	}
	slices.Sort(creases)
	return slices.Compact(creases)
}

// insideUp prints a tri-fold, and lays it upright with its cover down. It returns its panels from left to right.
func insideUp(t rapid.TB, sheets Sheets) []ply {
	sheet := sheets.Pages[0].Size
	faces := slices.Concat(imprints(sheets.Pages[0]), printedBehind(sheets.Pages[1], sheets.Edge))
	creases := creasesOn(sheets.Pages[1])
	if len(creases) != 2 {
		t.Fatalf("the folds are marked at %v", creases)
	}
	if sheets.Edge == LongEdge { // The file has the inside on its head.
		creases = []geom.Length{sheet.W - creases[1], sheet.W - creases[0]}
	}
	panels := []ply{{left: 0, right: creases[0]}, {left: creases[0], right: creases[1]}, {left: creases[1], right: sheet.W}}
	for _, face := range faces {
		face = face.swung(sheet, true)
		ink := face.ink.Intersect(sheet.Rect())
		i := slices.IndexFunc(panels, func(p ply) bool { return ink.X >= p.left-2 && ink.Right() <= p.right+2 })
		if i < 0 || face.down != [2]int{0, 1} {
			t.Fatalf("page %s crosses a fold, or is not upright: %+v", face.name, face)
		}
		if face.right == [2]int{1, 0} {
			panels[i].up = face.name
		} else {
			panels[i].down = face.name
		}
	}
	return panels
}

func triFoldPages(paper string) []*frame.Page {
	return NarrowFlap(numberedPages(6, PanelTrim(size(paper)).Size), size(paper))
}

func TestFoldedTriFoldReadsInOrder(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		papers := []string{"letter", "a4", "a3", "14 x 8.5 in"}
		pages := triFoldPages(rapid.SampledFrom(papers).Draw(t, "laid out for"))
		open := insideUp(t, TriFold(pages, Settings{Paper: anySize(t, "printed on", papers...), Duplex: anyEdge(t)}))
		if got := []string{open[0].up, open[1].up, open[2].up}; !slices.Equal(got, []string{"2", "3", "4"}) {
			t.Fatalf("the inside reads %q", got)
		}
		tucked := foldOver(open, open[1].right, true)
		if flap := tucked[2]; flap.up != "5" || flap.left < open[1].left+geom.MM {
			t.Fatalf("the flap is %+v, and must clear the fold at %v", flap, open[1].left)
		}
		closed := foldOver(tucked, open[1].left, false)
		if back, cover := closed[0], closed[2]; cover.up != "1" || back.down != "6" || cover.right != back.right {
			t.Fatalf("closed, it has %+v on %+v", cover, back)
		}
	})
}

func TestPanelsHaveTheTradesWidths(t *testing.T) {
	for paper, want := range map[string][]geom.Length{
		"a4":     {97 * geom.MM, 197 * geom.MM},
		"letter": {29 * geom.Inch / 8, 117 * geom.Inch / 16},
	} {
		pages := triFoldPages(paper)
		outside, _ := Unfold([6]*frame.Page(pages))
		if !slices.Equal(outside.Folds, want) || outside.Size != size(paper).Turned() {
			t.Errorf("%s: the outside is %v, with folds at %v; want them at %v", paper, outside.Size, outside.Folds, want)
		}
		if scale := TriFold(pages, Settings{Paper: size(paper)}).Scale; scale != 1 {
			t.Errorf("%s: scaled by %v on its own paper", paper, scale)
		}
	}
}

func TestTriFoldKeepsWordsOutOfWideMargins(t *testing.T) {
	pages := triFoldPages("letter")
	for _, page := range pages {
		l := letterer{Caption: caption()}
		line := l.label("Edge", l.style(9, 400))
		page.Items = append(page.Items, startAt(line, 8*geom.MM, geom.Inch), endAt(line, page.Size.W-8*geom.MM, geom.Inch))
	}
	if usual := TriFold(pages, Settings{}); !usual.Clips() || usual.Scale != 1 {
		t.Fatalf("with the usual margin, the scale is %v and the ends are clear", usual.Scale)
	}
	wide := TriFold(pages, Settings{SheetSettings: SheetSettings{Margin: WideMargins()[1]}})
	if wide.Clips() || wide.Scale < 0.9 {
		t.Errorf("at a scale of %v, clipped is %v", wide.Scale, wide.Clips())
	}
	if got, want := creasesOn(wide.Pages[1]), creasesOn(TriFold(pages, Settings{}).Pages[1]); !slices.Equal(got, want) {
		t.Errorf("the folds moved from %v to %v", want, got)
	}
}

// cutLoose cuts a stack of sheets, lays each pile under the one before, and reads the leaves, front then back.
func cutLoose(t rapid.TB, sheets Sheets) []string {
	type leaf struct {
		front, back imprint
		sheet       int
	}
	var leaves []leaf
	for i := range sheets.Count() {
		sides := sheets.Only([]int{i}).Pages
		for _, front := range imprints(sides[0]) {
			leaves = append(leaves, leaf{front: front, sheet: i})
		}
		if len(sides) == 1 {
			continue
		}
		for _, back := range printedBehind(sides[1], sheets.Edge) {
			behind := slices.IndexFunc(leaves, func(l leaf) bool { return l.sheet == i && overlap(l.front.trim, back.trim) })
			if behind < 0 || leaves[behind].front.down != back.down || !leaves[behind].front.trim.Inset(-4).Contains(back.trim) {
				t.Fatalf("page %s is not head to head behind a front", back.name)
			}
			leaves[behind].back = back
		}
	}
	slices.SortStableFunc(leaves, func(a, b leaf) int {
		return cmp.Or(cmp.Compare(a.front.trim.Y, b.front.trim.Y), cmp.Compare(a.front.trim.X, b.front.trim.X))
	})
	var names []string
	for _, l := range leaves {
		names = append(names, l.front.name, l.back.name)
	}
	return names
}

func TestLooseLeavesReadInOrder(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		count := rapid.IntRange(1, 21).Draw(t, "pages")
		s := Settings{
			Paper: anySize(t, "paper", "letter", "a4"), Duplex: anyEdge(t),
			PageSize: rapid.SampledFrom([]PageSize{TrueSize, FillPaper}).Draw(t, "page size"), SheetSettings: SheetSettings{Fill: new(false)},
		}
		sheets := Loose(numberedPages(count, anySize(t, "trim", "half-letter", "a6", "letter", "a3", "8 x 5 in").Size), s)
		want := make([]string, count+count%2)
		for i := range count {
			want[i] = strconv.Itoa(i + 1)
		}
		if got := cutLoose(t, sheets); !slices.Equal(got, want) {
			t.Fatalf("reads %q, want %q", got, want)
		}
	})
}

func TestALoneLeafFillsItsSheet(t *testing.T) {
	sheets := Loose(numberedPages(1, size("a6").Size), Settings{Paper: size("a4"), PageSize: TrueSize})
	if got := len(imprints(sheets.Pages[0])); got != 4 || sheets.Setting() != "one-sided, to cut" {
		t.Errorf("%d copies, %s", got, sheets.Setting())
	}
}
