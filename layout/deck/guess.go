package deck

import (
	"cmp"
	"strconv"
	"strings"
)

// keySpread is what a table's keys say about its dice.
type keySpread struct {
	run
	// below and above are the numbers of the keys with open ends.
	below, above []int
	// fromZero is set by a band that starts at 0, and percentile by a "00" that is last.
	fromZero, percentile bool
	// pastSix counts the numbers with a digit that no d6 has.
	numbers, pastSix int
}

func spreadOf(keys []string) (s keySpread) {
	s.run = run{1 << 30, -1 << 30}
	for _, key := range keys {
		bands, _ := parseBands(key)
		for _, b := range bands {
			low, _ := strconv.Atoi(b.low)
			high, _ := strconv.Atoi(b.high)
			if b.high == "00" && s.numbers > 0 {
				high, s.percentile = 100, true
				low = cmp.Or(low, high)
			}
			s.run, s.fromZero = run{min(s.low, low), max(s.high, high)}, s.fromZero || low == 0 && high > 0
			s.numbers++
			if strings.ContainsAny(b.low+b.high, "0789") {
				s.pastSix++
			}
			if b.orLess {
				s.below = append(s.below, low)
			} else if b.orMore {
				s.above = append(s.above, high)
			}
		}
	}
	return s
}

// GuessThrow finds common dice whose rolls the keys span. Failing that it returns a Throw with no name.
func GuessThrow(keys []string) Throw {
	s := spreadOf(keys)
	names := []string{"d4", "d6", "d8", "d10", "d12", "d20", "d100", "2d4", "2d6", "2d8", "2d10", "2d12", "3d6"}
	if s.below != nil && s.above != nil {
		names = []string{"2d6"}
	}
	for _, name := range names {
		t, _ := FindThrow(name)
		if r := t.reach(); (s.low == r.low || s.below != nil && s.low > r.low) && (s.high == r.high || s.above != nil && s.high < r.high && s.below != nil) {
			return t
		}
	}
	if s.low == 11 && s.high > 16 && s.high <= 66 && 4*s.pastSix < s.numbers {
		return Throw{Name: "d66", Sides: []int{66}}
	}
	return Throw{}
}
