package region

import (
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"zinedeck/layout/geom"
)

// smallChapter has a dozen strips or so, and three forks among them.
func smallChapter(r *rand.Rand, columns *Columns) (strips []Strip, forks []Fork) {
	add := func(count int) int {
		for range count {
			strips = append(strips, Strip{
				Height: geom.Length(1+r.IntN(3)) * line, Columns: columns,
				Cost: []float64{0, 0, 40, 500, 4000}[r.IntN(5)], Turn: float64(r.IntN(2)) * 2000,
			})
		}
		return count
	}
	for range 3 {
		add(r.IntN(3))
		fork := Fork{Start: len(strips)}
		for way := range 2 + r.IntN(2) {
			fork.Ways = append(fork.Ways, Way{Len: add(1 + r.IntN(3)), Cost: float64(min(way, 1) * r.IntN(1000))})
		}
		forks = append(forks, fork)
	}
	add(r.IntN(3))
	return strips, forks
}

// along is the strips on the path that takes some ways, with the cost of taking them.
func along(strips []Strip, forks []Fork, ways []int) (path []Strip, cost float64) {
	next := 0
	for n, fork := range forks {
		path = append(path, strips[next:fork.Start]...)
		next = fork.Start
		for i, way := range fork.Ways {
			if i == ways[n] {
				path = append(path, strips[next:next+way.Len]...)
				cost += way.Cost
			}
			next += way.Len
		}
	}
	return append(path, strips[next:]...), cost
}

// overAllWays is the least that a measure gives for any path.
func overAllWays(strips []Strip, forks []Fork, measure func(path []Strip, cost float64) float64) float64 {
	least := math.Inf(1)
	for a := range forks[0].Ways {
		for b := range forks[1].Ways {
			for c := range forks[2].Ways {
				least = min(least, measure(along(strips, forks, []int{a, b, c})))
			}
		}
	}
	return least
}

func heightOf(strips []Strip) (height geom.Length) {
	for _, s := range strips {
		height += s.Height
	}
	return height
}

// cheapest tries every way of breaking strips of one column into pages from the one with an index on. It shares no code with the search.
func cheapest(strips []Strip, page int, options Options) float64 {
	// meant is the share of a last page that is enough. It repeats the one in scrapCost on purpose.
	const meant = 0.4
	p, least := options.Prices, math.Inf(1)
	for end := 1; end <= len(strips) && heightOf(strips[:end]) <= options.Height; end++ {
		empty, cost := 1-heightOf(strips[:end]).In(options.Height), p.Page
		if end == len(strips) {
			if page > options.First {
				cost += p.BareEnd * max(1-(1-empty)/meant, 0)
			}
			return min(least, cost)
		}
		cost += strips[end].Cost + p.Hole.Linear*empty + p.Hole.Square*empty*empty + p.Hole.Glaring*math.Pow(max(empty-p.Hole.Glares, 0), 2)
		if empty > LargeGap {
			cost += p.Hole.Large
		}
		if page%2 == 0 {
			cost += strips[end].Turn
		}
		least = min(least, cost+cheapest(strips[end:], page+1, options))
	}
	return least
}

func TestTheSearchFindsWhatBruteForceDoes(t *testing.T) {
	for seed := range uint64(300) {
		r := rand.New(rand.NewPCG(seed, 3))
		strips, forks := smallChapter(r, nil)
		options := Options{Height: 10 * line, Line: line, First: r.IntN(2), OwnsLastPage: true, Prices: &roundPrices}
		want := overAllWays(strips, forks, func(path []Strip, cost float64) float64 { return cost + cheapest(path, options.First, options) })
		path, cost := along(strips, forks, Choose(strips, forks, options))
		if got := cost + Paginate(path, options).Cost; math.Abs(got-want) > 0.01 {
			t.Errorf("seed %d: the search pays %.0f, and the least is %.0f", seed, got, want)
		}
	}
}

// fewestColumns counts those that strips fill, if each takes all that it can.
func fewestColumns(strips []Strip, height geom.Length) (columns int) {
	for start, end := 0, 0; start < len(strips); start = end {
		for end < len(strips) && heightOf(strips[start:end+1]) <= height {
			end++
		}
		columns++
	}
	return columns
}

func TestIfAnyChoiceMeetsTheBudgetItIsFound(t *testing.T) {
	for seed := range uint64(300) {
		r, count := rand.New(rand.NewPCG(seed, 4)), 1+int(seed%3)
		strips, forks := smallChapter(r, &Columns{Count: count})
		for i := range strips {
			strips[i].Cost *= 20 // dearer than a page that is over the budget
		}
		options := Options{Height: 5 * line, Line: line, MustMeetBudget: true, Prices: &roundPrices}
		options.Budget = int(overAllWays(strips, forks, func(path []Strip, _ float64) float64 {
			return float64((fewestColumns(path, options.Height) + count - 1) / count)
		}))
		path, _ := along(strips, forks, Choose(strips, forks, options))
		if got := len(Paginate(path, options).Pages); got != options.Budget {
			t.Errorf("seed %d: it takes %d pages, and %d would do", seed, got, options.Budget)
		}
	}
}

// This is the example in layout/README.md.
func TestTheWorkedExample(t *testing.T) {
	const inEntry = 20000
	text, table := lines(7, nil), []Strip{{Height: 4 * line}}
	entry := []Strip{{Height: 3 * line}, {Height: 3 * line, Cost: inEntry}}
	strips := slices.Concat(text, table, []Strip{{Height: 3 * line}}, entry)
	forks := []Fork{{Start: len(text), Ways: []Way{{Len: 1}, {Len: 1, Cost: 900}}}}
	options := Options{Height: 10 * line, Line: line, Prices: &roundPrices}
	for way, want := range []float64{24100, 20900} {
		path, cost := along(strips, forks, []int{way})
		if got := cost + Paginate(path, options).Cost; math.Abs(got-want) > 0.01 {
			t.Errorf("way %d costs %.0f, want %.0f", way, got, want)
		}
	}
	if got := Choose(strips, forks, options); got[0] != 1 {
		t.Error("the table is not folded")
	}
}

func TestAFingerprintTakesInEveryField(t *testing.T) {
	plain := FingerprintOf([]Strip{{}}, nil, Options{})
	for field := range reflect.TypeFor[Strip]().Fields() {
		var s Strip
		switch value := reflect.ValueOf(&s).Elem().FieldByIndex(field.Index); {
		case value.CanInt():
			value.SetInt(1)
		case value.CanUint():
			value.SetUint(1)
		case value.CanFloat():
			value.SetFloat(1)
		case value.Kind() == reflect.Bool:
			value.SetBool(true)
		default:
			value.Set(reflect.New(field.Type.Elem()))
		}
		if FingerprintOf([]Strip{s}, nil, Options{}) == plain {
			t.Errorf("%s is left out", field.Name)
		}
	}
}
