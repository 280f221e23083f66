package region

import (
	"math"
	"slices"
	"sort"

	"zinedeck/layout/geom"
)

// split is a band divided into columns.
type split struct {
	// height is that of the tallest column, stretch what more the columns can put to use, and shrink what they can spare.
	height, stretch, shrink geom.Length
	cost                    float64
	// last is the index of the last column's end among the search's cuts.
	last int
}

// cut is the end of a column, with the cheapest way to get there.
type cut struct {
	// at is the entry that starts the next column, and float one above it that is carried to that column's head, or -1.
	at, float int
	// before is the index of the previous column's end.
	before int
	cost   float64
	// tallest has the greatest of each measure among the columns so far.
	tallest extent
}

// extent is how tall a column is, how short it can be, and how tall it would like to be.
type extent struct{ natural, least, most geom.Length }

func (e extent) plus(other extent) extent {
	return extent{e.natural + other.natural, e.least + other.least, e.most + other.most}
}

func (e extent) minus(other extent) extent {
	return extent{e.natural - other.natural, e.least - other.least, e.most - other.most}
}

func rigid(height geom.Length) extent { return extent{height, height, height} }

// extentOf measures the open band's entries from one up to another, as a column.
func (f *filler) extentOf(from, to int) extent {
	height := f.columnHeight(from, to)
	stretch := f.band[to-1].stretch - f.band[from].stretch + f.strips[f.band[from].index].Stretch
	return extent{height, height - f.shrinkBetween(from, to), height + stretch}
}

// balance divides the open band into the columns of least cost, none taller than room.
func (f *filler) balance(room geom.Length) (split, bool) {
	n := len(f.band)
	count := f.columns.count()
	all := f.extentOf(0, n)
	if count == 1 && f.record == nil {
		return split{height: all.natural, stretch: all.most - all.natural, shrink: all.natural - all.least}, all.least <= room
	}
	mean := min(all.most/geom.Length(count), room)
	if count > 2 && f.lastAsked == 0 {
		// Nearly even columns are quick to find, and if they break nothing, no others can be much better.
		if even := f.bestSplit(mean, room, 3*f.Line); even.cost < 150*float64(count) {
			return even, true
		}
	}
	best := f.bestSplit(mean, room, f.band[n-1].bottom)
	return best, best.last > 0
}

// bestSplit tries the columns that end within leeway of where even ones would.
func (f *filler) bestSplit(mean, room, leeway geom.Length) split {
	n := len(f.band)
	count := f.columns.count()
	f.cuts = append(f.cuts[:0], cut{float: -1})
	best := split{cost: math.Inf(1)}
	for left, first := count, 0; left > 0; left-- {
		last := len(f.cuts)
		clear(f.cutAt[:2*n+2])
		even := f.band[n-1].bottom * geom.Length(count-left+1) / geom.Length(count)
		for from := first; from < last; from++ {
			if f.cuts[from].at < n && f.cuts[from].cost < best.cost {
				f.cutColumn(from, left-1, mean, room, even-leeway, even+leeway)
			}
		}
		if end := f.cutAt[2*n]; end > 0 {
			// Any columns left over stay empty.
			if cost := f.cuts[end].cost + float64(left-1)*f.emptyColumnCost(mean); cost < best.cost {
				tallest := f.cuts[end].tallest
				best = split{tallest.natural, tallest.most - tallest.natural, tallest.natural - tallest.least, cost, end}
			}
		}
		first = last
	}
	return best
}

// cutColumn tries each end for the column that starts at a cut, and is followed by a number more.
// Its last entry's bottom is to lie between low and high.
func (f *filler) cutColumn(from, more int, mean, room, low, high geom.Length) {
	n, start := len(f.band), f.cuts[from]
	// head is a float carried to this column, and lifted what the column loses if it passes on the one at the entry float.
	var head, lifted extent
	if start.float >= 0 {
		carried := f.floatAt(start.float)
		head = f.extentOf(start.float, start.float+carried.Len).plus(rigid(max(carried.Below, f.band[start.at].space)))
	}
	first, float := start.at+1, -1
	if low > 0 {
		first = max(first, 1+sort.Search(n, func(i int) bool { return f.band[i].bottom >= low }))
	}
	if more == 0 {
		first = n
		if f.lastAsked > start.at && f.columns != nil {
			return
		}
	}
	for at := first; at <= n && f.band[at-1].bottom <= high; at++ {
		if next := f.floatAt(at - 1); next != nil && at-1 > start.at && at-1+next.Len < n {
			float = at - 1
			own := f.extentOf(float, float+next.Len)
			above := &f.band[float-1]
			below := &f.band[float+next.Len]
			lifted = rigid(below.top - f.band[float].top + f.band[float].space - next.Closed)
			lifted.least = lifted.least - (below.shrink - above.shrink)
			lifted.most = lifted.most + own.most - own.natural
		}
		column := head.plus(f.extentOf(start.at, at))
		if column.least-max(lifted.least, 0) > room && (float < 0 || at > float+f.floatAt(float).Len) {
			return
		}
		// What is left must have a chance of fitting the columns that are left.
		rest := f.band[n-1].bottom - f.band[at-1].bottom - (f.band[n-1].shrink - f.band[at-1].shrink)
		if at == n || rest <= geom.Length(more)*(room+f.widestSpace) {
			f.offerCut(cut{at: at, float: -1, before: from}, column, mean, room)
			if float >= 0 && at < n && f.mayOvertake(f.band[float].index, f.band[at].index) {
				f.offerCut(cut{at: at, float: float, before: from, cost: f.Prices.Float}, column.minus(lifted), mean, room)
			}
		}
		if at < n && f.strips[f.band[at].index].NewColumn {
			return
		}
	}
}

// offerCut keeps a column's end, if it is the cheapest way yet to get there.
func (f *filler) offerCut(c cut, column extent, mean, room geom.Length) {
	if column.least > room {
		return
	}
	before := &f.cuts[c.before]
	most := max(min(column.most, room), column.natural)
	over := (min(max(mean, column.natural), most) - mean).In(f.Height)
	c.cost += before.cost + f.unevenCost(over)
	if c.at < len(f.band) {
		// Of two ways as even, the earlier column should be the longer.
		c.cost += f.band[c.at].cost + f.Prices.ShortFirst*max(-over, 0)
	}
	c.tallest = extent{max(before.tallest.natural, column.natural), max(before.tallest.least, column.least), max(before.tallest.most, most)}
	slot := &f.cutAt[2*c.at+min(c.float+1, 1)]
	switch {
	case *slot == 0:
		*slot = len(f.cuts)
		f.cuts = append(f.cuts, c)
	case c.cost < f.cuts[*slot].cost:
		f.cuts[*slot] = c
	}
}

func (f *filler) floatAt(entry int) *Float { return f.strips[f.band[entry].index].Float }

// placed lists the strips of each column of a split.
func (f *filler) placed(s split) (columns [][]Placed) {
	for end := f.cuts[s.last]; end.at > 0; end = f.cuts[end.before] {
		start := f.cuts[end.before]
		var column []Placed
		add := func(from, to int) {
			for _, e := range f.band[from:to] {
				column = append(column, Placed{Index: e.index, Space: e.space})
			}
		}
		if start.float >= 0 {
			add(start.float, start.float+f.floatAt(start.float).Len)
		}
		text := len(column)
		if end.float < 0 {
			add(start.at, end.at)
		} else {
			float := f.floatAt(end.float)
			add(start.at, end.float)
			after := len(column)
			add(end.float+float.Len, end.at)
			column[after].Space = float.Closed
		}
		if text > 0 {
			column[text].Space = max(column[text].Space, f.floatAt(start.float).Below)
		}
		for i := len(column) - 1; i >= 0 && f.strips[column[i].Index].Divider; i-- {
			column[i].Dropped = true
		}
		columns = append(columns, column)
	}
	slices.Reverse(columns)
	return columns
}
