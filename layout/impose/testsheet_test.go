package impose

import (
	"math"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

// readLadder finds the rung that lies on a line, and returns the number printed nearest to it.
func readLadder(t *rapid.T, back *frame.Page, isOnLine func(from, to geom.Point) bool) string {
	rungs := back.Items[len(back.Items)-1].(*frame.Path).Shape
	for i := 0; i < len(rungs); i += 2 {
		if !isOnLine(rungs[i].To, rungs[i+1].To) {
			continue
		}
		rung, nearest, reading := rungs[i:i+2].Bounds().Center(), math.Inf(1), ""
		for _, item := range back.Items {
			var box geom.Rect
			for placed := range frame.Walk([]frame.Item{item}) {
				box = box.Union(placed.Bounds())
			}
			text := words(&frame.Page{Items: []frame.Item{item}})
			if distance := math.Hypot(float64(box.Center().X-rung.X), float64(box.Center().Y-rung.Y)); text != "" && distance < nearest {
				nearest, reading = distance, text
			}
		}
		return reading
	}
	t.Fatal("no rung lies on the line")
	return ""
}

func TestReadingsFromTheTestSheetLineUpTheBacks(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		paper, edge := anySize(t, "paper", "letter", "a4"), rapid.SampledFrom([]Edge{LongEdge, ShortEdge}).Draw(t, "edge")
		halfMM := func(label string) geom.Length {
			return geom.MM / 2 * geom.Length(rapid.IntRange(-10, 10).Draw(t, label))
		}
		drift := geom.Point{X: halfMM("drift x"), Y: halfMM("drift y")}
		sheets, problems := TestSheet(Settings{Paper: paper, Offset: Offset{X: Shift(geom.MM)}}, caption())
		if len(problems) > 0 {
			t.Fatal(problems)
		}
		// The front's cross is in the middle of the paper, however that is flipped.
		back, middle := sheets.Pages[1], paper.Rect().Center()
		x := readLadder(t, back, func(from, to geom.Point) bool { return from.X == to.X && from.X+drift.X == middle.X })
		y := readLadder(t, back, func(from, to geom.Point) bool { return from.Y == to.Y && from.Y+drift.Y == middle.Y })

		cards := deal(t, numberedCards(2, size("poker").Size),
			`paper = "`+paper.Name+`"; duplex = "`+string(edge)+`"; offset.x = "`+x+`mm"; offset.y = "`+y+`mm"`)
		drifted := &frame.Page{Size: paper.Size, Items: []frame.Item{frame.Move(drift.X, drift.Y, cards.Pages[1].Items...)}}
		if front, back := imprints(cards.Pages[0])[0], printedBehind(drifted, edge)[0]; front.trim != back.trim {
			t.Fatalf("after reading %s, %s the back is at %v and the front at %v", x, y, back.trim, front.trim)
		}
	})
}

// Turned like the page of a book, a long-edge back is upright and a short-edge back is upside down.
func TestTestSheetNamesTheEdge(t *testing.T) {
	sheets, _ := TestSheet(Settings{}, caption())
	var upright, inverted string
	for placed := range frame.Walk(sheets.Pages[1].Items) {
		if run, isText := placed.Item.(*frame.Text); isText && placed.Transform.D > 0 {
			upright += run.Text
		} else if isText {
			inverted += run.Text
		}
	}
	if !strings.Contains(upright, `"long"`) || strings.Contains(upright, "short") || !strings.Contains(inverted, `"short"`) {
		t.Errorf("upright: %s\nupside down: %s", upright, inverted)
	}
	if _, problems := TestSheet(Settings{Paper: size("a5")}, caption()); !problems.HasErrors() {
		t.Error("the test sheet was put on A5")
	}
}
