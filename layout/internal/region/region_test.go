package region

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"zinedeck/layout/geom"
)

const (
	line = 10 * geom.Pt
	// never is the cost of a break that only a page with no other way takes.
	never = 1e7
)

// roundPrices are of the same order as a format's.
var roundPrices = Prices{
	Page: 10000, BudgetedPage: 4000, OverBudgetPage: 5e4, BlankPage: 30000, Scrap: 1000, BareEnd: 12000,
	Hole:  HolePrices{Curve: Curve{Linear: 1000, Square: 20000}, Glaring: 2e5, Glares: 0.2, Large: 3000, AtTopic: 0.5},
	Float: 500, Sink: 250, Squeeze: 2500, ThinBand: 2500, ThinTable: 8000, ColumnRelief: 5000,
	Uneven: Curve{Linear: 2500, Square: 30000}, UnevenFoot: Curve{Linear: 1000, Square: 12000}, ShortFirst: 600, Beam: 4000,
}

// lines makes n strips, a line tall each.
func lines(n int, columns *Columns) []Strip {
	return slices.Repeat([]Strip{{Height: line, Columns: columns}}, n)
}

func block(height geom.Length, columns *Columns, slack int) []Strip {
	s := Strip{Height: height * line, Columns: columns}
	if slack > 0 {
		s.Float = &Float{Run: Run{Len: 1, Slack: slack}, Turn: 1e5}
	}
	return []Strip{s}
}

// sketch writes pages with " / " between them, ";" between bands and "|" between columns. "3-5" is a run of strips.
func sketch(pages []Page) string {
	var out []string
	for _, page := range pages {
		var bands []string
		for _, band := range page.Bands {
			var columns []string
			for _, column := range band.Columns {
				columns = append(columns, runs(column))
			}
			bands = append(bands, strings.Join(columns, "|"))
		}
		if page.Plate != None {
			bands = append(bands, fmt.Sprint("plate ", page.Plate))
		}
		out = append(out, strings.Join(bands, ";"))
	}
	return strings.Join(out, " / ")
}

func runs(column []Placed) string {
	column = slices.DeleteFunc(slices.Clone(column), func(p Placed) bool { return p.Dropped })
	var out []string
	for first := 0; first < len(column); first++ {
		last := first
		for last+1 < len(column) && column[last+1].Index == column[last].Index+1 {
			last++
		}
		out = append(out, fmt.Sprint(column[first].Index))
		if last > first {
			out[len(out)-1] += fmt.Sprint("-", column[last].Index)
		}
		first = last
	}
	return strings.Join(out, ",")
}

func TestPages(t *testing.T) {
	two, three := &Columns{Count: 2}, &Columns{Count: 3}
	rule := []Strip{{Height: line, Cost: never, Firm: true, Divider: true}}
	spread := []Strip{{Plate: LeftPlate, Float: &Float{Run: Run{Len: 2, Slack: 15}}}, {Plate: AnyPlate, Cost: never, Firm: true}}
	for name, c := range map[string]struct {
		strips []Strip
		first  int
		taken  geom.Length
		want   string
	}{
		"columns fill, and balance at the end":      {strips: lines(27, two), want: "0-9|10-19 / 20-23|24-26"},
		"three columns balance":                     {strips: lines(9, three), want: "0-2|3-5|6-8"},
		"columns balance above what spans them":     {strips: slices.Concat(lines(6, two), block(3, nil, 0), lines(8, two)), want: "0-2|3-5;6;7-10|11-14"},
		"a column ends where it is asked to":        {strips: slices.Concat(lines(1, two), []Strip{{Height: line, Columns: two, NewColumn: true}}, lines(4, two)), want: "0|1-5"},
		"a float goes to the head of a facing page": {strips: slices.Concat(lines(4, nil), block(7, nil, 8), lines(8, nil)), first: 1, want: "0-3,5-10 / 4,11-12"},
		"but not overleaf":                          {strips: slices.Concat(lines(4, nil), block(7, nil, 3), lines(3, nil)), want: "0-3 / 4-7"},
		"a float goes to the head of a column":      {strips: slices.Concat(lines(4, two), block(7, two, 9), lines(9, two)), want: "0-3,5-10|4,11-13"},
		"a wide float sinks below uneven columns":   {strips: slices.Concat(block(4, two, 0), block(4, nil, 9), lines(12, two)), want: "0,2-3|4-9;1 / 10-11|12-13"},
		"a rule at a break is dropped":              {strips: slices.Concat(lines(10, nil), rule, lines(2, nil), rule, lines(1, nil)), want: "0-9 / 11-14"},
		"a chapter runs on":                         {strips: lines(7, nil), taken: 6 * line, want: "0-3 / 4-6"},
		"unless nothing fits":                       {strips: block(7, nil, 0), taken: 6 * line, want: " / 0"},
		"a spread waits for a left-hand page":       {strips: slices.Concat(lines(5, nil), spread, lines(16, nil)), first: 1, want: "0-4,7-11 / 12-20 / plate 5 / plate 6 / 21-22"},
		"or leaves a page blank":                    {strips: slices.Concat([]Strip{{Plate: LeftPlate}}, spread[1:]), want: " / plate 0 / plate 1"},
		"what no page can hold has one to itself":   {strips: slices.Concat(lines(2, two), block(30, two, 0), lines(2, two)), want: "0|1 / 2 / 3|4"},
	} {
		if got := sketch(Paginate(c.strips, Options{Height: 10 * line, Line: line, First: c.first, Taken: c.taken, Prices: &roundPrices}).Pages); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func randomStrips(r *rand.Rand) []Strip {
	sets := []*Columns{nil, {Count: 2}, {Count: 3}}
	var strips []Strip
	for set := sets[r.IntN(3)]; len(strips) < 150; {
		if r.IntN(4) == 0 {
			set = sets[r.IntN(3)]
		}
		run := lines(1+r.IntN(8), set)
		for i := range run {
			run[i].Space = geom.Length(r.IntN(3)) * line / 2
			run[i].Shrink, run[i].Grow = float64(r.IntN(3))/5, float64(r.IntN(3))/2
			run[i].Overlap = geom.Length(r.IntN(2)) * line / 40
			run[i].Cost = []float64{0, 0, 40, never / 50, never}[r.IntN(5)]
			run[i].Firm = run[i].Cost > 40
		}
		switch r.IntN(8) {
		case 0, 1:
			run[0].Height, run[0].Stretch = geom.Length(1+r.IntN(8))*line, geom.Length(r.IntN(3))*line
			run[0].Float = &Float{Run: Run{Len: len(run), Slack: 20, Closed: line / 2, Below: line}}
			run = append(run, lines(20, set)...)
		case 2:
			run[0].Notes, run[len(run)-1].Head = 2*line, line
		case 3:
			run[0].NewPage, run[len(run)-1].Plate = true, Plate(r.IntN(3))
		}
		strips = append(strips, run...)
	}
	return strips
}

func TestEveryStripIsPlacedOnceInOrderAndWithinItsPage(t *testing.T) {
	for seed := range 100 {
		r := rand.New(rand.NewPCG(uint64(seed), 0))
		strips := randomStrips(r)
		options := Options{Height: 24 * line, NoteGap: line, First: r.IntN(2), Taken: geom.Length(r.IntN(2)*r.IntN(24)) * line, Prices: &roundPrices}
		var order []int
		for n, page := range Paginate(strips, options).Pages {
			if page.Plate != None {
				order = append(order, page.Plate)
				if strips[page.Plate].Plate == LeftPlate && !IsLeft(options.First+n) {
					t.Errorf("seed %d: a left-hand plate is on page %d", seed, options.First+n+1)
				}
			}
			height, placed := measure(strips, page, options.NoteGap)
			order = append(order, placed...)
			if n == 0 {
				height += options.Taken
			}
			if height > options.Height+geom.Pt/100 {
				t.Errorf("seed %d: page %d is %s tall", seed, n+1, height)
			}
		}
		if sorted := slices.Sorted(slices.Values(order)); len(sorted) != len(strips) || len(slices.Compact(sorted)) != len(strips) {
			t.Fatalf("seed %d: %d strips are placed as %v", seed, len(strips), order)
		}
		if fixed := slices.DeleteFunc(order, func(i int) bool { return mayMove(strips, i) }); !slices.IsSorted(fixed) {
			t.Errorf("seed %d: the text is in the order %v", seed, fixed)
		}
	}
}

// measure adds up a page from its strips alone, and lists them.
func measure(strips []Strip, page Page, noteGap geom.Length) (height geom.Length, order []int) {
	var notes geom.Length
	for _, band := range page.Bands {
		var tallest geom.Length
		for _, column := range band.Columns {
			y := strips[column[0].Index].Head - column[0].Space
			for _, p := range column {
				y, notes, order = y+p.Space+strips[p.Index].Height, notes+strips[p.Index].Notes, append(order, p.Index)
			}
			tallest = max(tallest, y)
		}
		height += band.Space + tallest
	}
	return height + notes + min(notes, noteGap), order
}

func mayMove(strips []Strip, index int) bool {
	for i := index; i >= 0; i-- {
		if float := strips[i].Float; float != nil && index < i+float.Len {
			return true
		}
	}
	return strips[index].Plate != NoPlate
}
