package linebreak

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"zinedeck/layout/geom"
)

// randomParagraph has words of one or two syllables, some hanging, and now and then a forced break.
func randomParagraph(r *rand.Rand, words int, justified bool) []Item {
	width := func(least, most int) geom.Length { return geom.Length(least+r.IntN(most-least+1)) * geom.Pt }
	var items []Item
	for i := range words {
		items = append(items, Item{Width: width(4, 26), HangLeft: width(0, 1), HangRight: width(0, 1)})
		if r.IntN(3) == 0 {
			items = append(items, Item{Kind: Penalty, Hyphen: true, Cost: 50, Width: 3 * geom.Pt}, Item{Width: width(6, 16)})
		}
		switch {
		case i == words-1 || r.IntN(12) == 0:
			items = append(items, Item{Kind: Forced})
		case justified:
			items = append(items, Item{Kind: Glue, Width: 4 * geom.Pt, Stretch: 3 * geom.Pt, Shrink: geom.Pt})
		default:
			items = append(items, Item{Kind: Glue, Width: 4 * geom.Pt})
		}
	}
	return items
}

// bruteForce tries every set of breaks after a breakpoint, and returns the least cost.
func bruteForce(items []Item, points []breakpoint, m Measure, from, number, fitnessBefore int) float64 {
	if from == len(points)-1 {
		return 0
	}
	least := math.Inf(1)
	for to := from + 1; to < len(points); to++ {
		line := fit(items, &points[from], &points[to], m, number)
		cost := demerits(items, line, points[from].item, fitnessBefore, m)
		least = min(least, cost+bruteForce(items, points, m, to, number+1, fitness(line.Ratio)))
		if items[line.End].Kind == Forced {
			break
		}
	}
	return least
}

func totalCost(items []Item, lines []Line, m Measure) (cost float64) {
	before, fitnessBefore := -1, 1
	for _, line := range lines {
		cost += demerits(items, line, before, fitnessBefore, m)
		before, fitnessBefore = line.End, fitness(line.Ratio)
	}
	return cost
}

func TestBreakMatchesBruteForce(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for trial := range 1500 {
		items := randomParagraph(r, 1+r.IntN(10), trial%2 == 0)
		m := Measure{Width: geom.Length(50+r.IntN(60)) * geom.Pt, NarrowWidth: 48 * geom.Pt, NarrowLines: r.IntN(3), Slack: 10 * geom.Pt, Balanced: trial%7 == 0}
		got, want := totalCost(items, Break(items, m), m), bruteForce(items, breakpoints(items, nil), m, 0, 0, 1)
		if math.Abs(got-want) > want*1e-9 {
			t.Fatalf("trial %d: cost %g, but brute force finds %g", trial, got, want)
		}
	}
}

func TestEveryBoxIsOnOneLine(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	for trial := range 500 {
		items := randomParagraph(r, 1+r.IntN(60), true)
		// Some measures are narrower than the words.
		m := Measure{Width: geom.Length(5+r.IntN(100)) * geom.Pt, Slack: geom.Pt}
		for _, lines := range [][]Line{Break(items, m), FirstFit(items, m)} {
			next := 0
			for _, line := range lines {
				if line.Start < next || slices.ContainsFunc(items[next:line.Start], func(item Item) bool { return item.Kind == Box }) {
					t.Fatalf("trial %d: a line starts at item %d, after one that ended at %d", trial, line.Start, next)
				}
				next = line.End
			}
			if next != len(items)-1 {
				t.Fatalf("trial %d: the last line ends at item %d of %d", trial, next, len(items))
			}
		}
	}
}

func TestAnEarlierLineGivesWayToALaterOne(t *testing.T) {
	var items []Item
	for _, letters := range []geom.Length{3, 2, 2, 5} {
		items = append(items, Item{Width: letters * geom.Pt}, Item{Kind: Glue, Width: geom.Pt})
	}
	items[len(items)-1] = Item{Kind: Forced}
	m := Measure{Width: 6 * geom.Pt, Slack: geom.Pt}
	if greedy, best := FirstFit(items, m)[0].Width, Break(items, m)[0].Width; greedy != 6*geom.Pt || best != 3*geom.Pt {
		t.Errorf("first lines are %s wide by first fit and %s at best, want 6pt and 3pt", greedy, best)
	}
}

func TestCountAgreesWithFirstFit(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 6))
	for trial := range 500 {
		items := randomParagraph(r, 1+r.IntN(40), false)
		for i := range items {
			items[i].HangLeft, items[i].HangRight = 0, 0
		}
		width := geom.Length(30+r.IntN(100)) * geom.Pt
		if got, want := Count(items, width), len(FirstFit(items, Measure{Width: width})); got != want {
			t.Fatalf("trial %d: counted %d lines, want %d", trial, got, want)
		}
	}
}

func TestExactlyGivesTheLinesAskedForOrNone(t *testing.T) {
	// Twelve words fit four to a line, and would be loose at three.
	var items []Item
	for range 12 {
		items = append(items, Item{Kind: Box, Width: 20 * geom.Pt}, Item{Kind: Glue, Width: 5 * geom.Pt, Stretch: 10 * geom.Pt})
	}
	items[len(items)-1] = Item{Kind: Forced}
	measure := Measure{Width: 95 * geom.Pt}
	for _, c := range []struct {
		count   int
		loosest float64
		want    int
	}{{3, 1, 3}, {4, 2, 4}, {4, 1, 0}, {2, 9, 0}} {
		if got := len(Exactly(items, measure, c.count, c.loosest)); got != c.want {
			t.Errorf("asked for %d lines no looser than %g, got %d", c.count, c.loosest, got)
		}
	}
}
