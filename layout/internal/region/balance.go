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
	// at is the entry that starts the next column, and float one above it that is carried to that column's head, or None.
	at, float int
	// before is the index of the previous column's end.
	before int
	cost   float64
	// tallest has the greatest of each measure among the columns so far.
	tallest extent
}

// cutSlot is a cut's index in search.cutAt.
func cutSlot(at int, carriesFloat bool) int {
	if carriesFloat {
		return 2*at + 1
	}
	return 2 * at
}

// cutSlots counts those that a band of so many entries needs.
func cutSlots(entries int) int { return cutSlot(entries, true) + 1 }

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
	b := balancer{filler: f, mean: min(all.most/geom.Length(count), room), room: room}
	if count > 2 && f.lastAsked == 0 {
		// Nearly even columns are quick to find, and if they break nothing, no others can be much better.
		const leewayLines = 3
		if even := b.bestSplit(leewayLines * f.Line); even.cost < negligibleCost*float64(count) {
			return even, true
		}
	}
	best := b.bestSplit(f.band[n-1].bottom)
	return best, best.last > 0
}

// balancer divides a filler's open band into columns.
type balancer struct {
	*filler
	// mean is the height that even columns would have, and room the most that one may.
	mean, room geom.Length
}

// bestSplit tries the columns that end within leeway of where even ones would.
func (b balancer) bestSplit(leeway geom.Length) split {
	n := len(b.band)
	count := b.columns.count()
	b.cuts = append(b.cuts[:0], cut{float: None})
	best := split{cost: math.Inf(1)}
	for left, first := count, 0; left > 0; left-- {
		last := len(b.cuts)
		clear(b.cutAt[:cutSlots(n)])
		even := b.band[n-1].bottom * geom.Length(count-left+1) / geom.Length(count)
		for from := first; from < last; from++ {
			toBeat := best.cost
			if end := b.cutAt[cutSlot(n, false)]; end > 0 && left == 1 {
				// The last column can only add to the cost of those before it.
				toBeat = min(toBeat, b.cuts[end].cost)
			}
			if b.cuts[from].at < n && b.cuts[from].cost < toBeat {
				b.cutColumn(from, left-1, even-leeway, even+leeway)
			}
		}
		if end := b.cutAt[cutSlot(n, false)]; end > 0 {
			// Any columns left over stay empty.
			if cost := b.cuts[end].cost + float64(left-1)*b.emptyColumnCost(b.mean); cost < best.cost {
				tallest := b.cuts[end].tallest
				best = split{tallest.natural, tallest.most - tallest.natural, tallest.natural - tallest.least, cost, end}
			}
		}
		first = last
	}
	return best
}

// cutColumn tries each end for the column that starts at a cut, and is followed by a number more.
// Its last entry's bottom is to lie between low and high.
func (b balancer) cutColumn(from, more int, low, high geom.Length) {
	n, start := len(b.band), b.cuts[from]
	// head is a float carried to this column, and lifted what the column loses if it passes on the one at the entry float.
	var head, lifted extent
	if start.float != None {
		carried := b.floatAt(start.float)
		head = b.extentOf(start.float, start.float+carried.Len).plus(rigid(max(carried.Below, b.band[start.at].space)))
	}
	first, float := start.at+1, None
	switch {
	case more > 0:
		first = max(first, b.firstEndBelow(max(low, b.leastBottom(start, more))))
	case b.lastAsked > start.at && b.columns != nil:
		return
	default:
		first = n
	}
	for at := first; at <= n && b.band[at-1].bottom <= high; at++ {
		if next := b.floatAt(at - 1); next != nil && at-1 > start.at && at-1+next.Len < n {
			float = at - 1
			lifted = b.liftedBy(float)
		}
		column := head.plus(b.extentOf(start.at, at))
		if column.least-max(lifted.least, 0) > b.room && (float == None || at > float+b.floatAt(float).Len) {
			return
		}
		// What is left must have a chance of fitting the columns that are left.
		rest := b.band[n-1].bottom - b.band[at-1].bottom - (b.band[n-1].shrink - b.band[at-1].shrink)
		if at == n || rest <= geom.Length(more)*(b.room+b.widestSpace) {
			b.offerCut(cut{at: at, float: None, before: from}, column)
			if float != None && at < n && b.mayOvertake(b.band[float].index, b.band[at].index) {
				b.offerCut(cut{at: at, float: float, before: from, cost: b.Prices.Float}, column.minus(lifted))
			}
		}
		if at < n && b.strips[b.band[at].index].NewColumn {
			return
		}
	}
}

// liftedBy is what a column loses if it passes on the float at an entry.
func (b balancer) liftedBy(entry int) extent {
	float := b.floatAt(entry)
	own := b.extentOf(entry, entry+float.Len)
	above, first, below := &b.band[entry-1], &b.band[entry], &b.band[entry+float.Len]
	lifted := rigid(below.top - first.top + first.space - float.Closed)
	lifted.least -= below.shrink - above.shrink
	lifted.most += own.most - own.natural
	return lifted
}

// leastBottom is how far down the band a column from a cut must reach, for the rest to fit a number more.
// It is 0 if a shorter column must be looked at all the same: for a float, for an asked break, or for being too tall.
func (b balancer) leastBottom(start cut, more int) geom.Length {
	if b.hasFloat || b.lastAsked > 0 {
		return 0
	}
	top, last := &b.band[start.at], &b.band[len(b.band)-1]
	full := top.top + b.room - b.strips[top.index].Head
	if full < top.top {
		return 0
	}
	return min(last.bottom-last.shrink-geom.Length(more)*(b.room+b.widestSpace), full)
}

// firstEndBelow is the first entry that could start a column, if the one before must reach so far down the band.
func (b balancer) firstEndBelow(bottom geom.Length) int {
	if bottom <= 0 {
		return 1
	}
	return 1 + sort.Search(len(b.band), func(i int) bool { return b.band[i].bottom >= bottom })
}

// offerCut keeps a column's end, if it is the cheapest way yet to get there.
func (b balancer) offerCut(c cut, column extent) {
	if column.least > b.room {
		return
	}
	before := &b.cuts[c.before]
	most := max(min(column.most, b.room), column.natural)
	// A column that can stretch counts as being as near the mean as it can come.
	over := (min(max(b.mean, column.natural), most) - b.mean).In(b.Height)
	c.cost += before.cost + b.unevenCost(over)
	if c.at < len(b.band) {
		// Of two ways as even, the earlier column should be the longer.
		c.cost += b.band[c.at].cost + b.Prices.ShortFirst*max(-over, 0)
	}
	c.tallest = extent{max(before.tallest.natural, column.natural), max(before.tallest.least, column.least), max(before.tallest.most, most)}
	slot := &b.cutAt[cutSlot(c.at, c.float != None)]
	switch {
	case *slot == 0:
		*slot = len(b.cuts)
		b.cuts = append(b.cuts, c)
	case c.cost < b.cuts[*slot].cost:
		b.cuts[*slot] = c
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
		if start.float != None {
			add(start.float, start.float+f.floatAt(start.float).Len)
		}
		text := len(column)
		if end.float == None {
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

// unevenCost is that of a column which is longer or shorter than its band's mean, by a share of the page.
func (b balancer) unevenCost(over float64) float64 {
	over = math.Abs(over)
	if b.atFoot {
		return b.Prices.UnevenFoot.At(over)
	}
	return b.Prices.Uneven.At(max(over-b.Line.In(b.Height)/2, 0))
}

// emptyColumnCost is that of a column with nothing in it, in a band whose columns would have a mean height.
func (b balancer) emptyColumnCost(mean geom.Length) float64 {
	// unnoticed is the share of a page that one column may fill with nothing beside it.
	const unnoticed = 0.1
	beside := (mean * geom.Length(b.columns.count())).In(b.Height)
	return b.unevenCost(mean.In(b.Height)) + b.Prices.EmptyColumn*max(beside-unnoticed, 0)
}
