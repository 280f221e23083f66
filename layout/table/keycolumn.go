package table

import (
	"slices"
	"strconv"

	"zinedeck/layout/deck"
)

// keyColumn is a first column, whose domain is to be told.
type keyColumn struct {
	heading string
	keys    []string
	// width counts the table's columns.
	width int
	// ofThings is set if any column is headed Name, Qty or the like.
	ofThings bool
}

func (c keyColumn) count(is func(string) bool) (n int) {
	for _, key := range c.keys {
		if is(key) {
			n++
		}
	}
	return n
}

func (c keyColumn) hasAny(is func(string) bool) bool { return slices.ContainsFunc(c.keys, is) }

// most reports whether more than half of the keys pass a test. It stops as soon as it knows, since trying a key is slow.
func (c keyColumn) most(is func(string) bool) bool {
	needed := len(c.keys)/2 + 1
	for i := 0; needed > 0 && needed <= len(c.keys)-i; i++ {
		if is(c.keys[i]) {
			needed--
		}
	}
	return needed == 0
}

func (c keyColumn) distinct() int {
	return len(slices.Compact(slices.Sorted(slices.Values(c.keys))))
}

func (c keyColumn) typed() []string {
	keys := make([]string, len(c.keys))
	for i, key := range c.keys {
		keys[i] = typedKey(key)
	}
	return keys
}

// cover returns the outcomes that the keys name, and whether each key is sound and shares none.
func (c keyColumn) cover(d *deck.Domain) (covered deck.Outcomes, sound bool) {
	sound = true
	for _, key := range c.keys {
		own, err := d.Parse(typedKey(key))
		sound = sound && err == nil && !own.Overlaps(covered)
		covered = covered.Union(own)
	}
	return covered, sound
}

// fills reports whether the keys name each outcome once.
func (c keyColumn) fills(d *deck.Domain) bool {
	covered, sound := c.cover(d)
	return sound && covered.Equal(d.All())
}

// nearlyFills reports whether the keys would fill a domain but for a slip in every ten.
func (c keyColumn) nearlyFills(d *deck.Domain) bool {
	covered, _ := c.cover(d)
	const leastPercent = 90
	return 100*covered.Len() >= leastPercent*d.All().Len() && 100*c.distinct() >= leastPercent*len(c.keys)
}

// ascends reports whether the keys that are numbers come in order. It passes over 0, which is the last roll of a d10.
func (c keyColumn) ascends() bool {
	var numbers []int
	for _, key := range c.typed() {
		if number, err := strconv.Atoi(key); err == nil && number > 0 {
			numbers = append(numbers, number)
		}
	}
	return slices.IsSorted(numbers)
}
