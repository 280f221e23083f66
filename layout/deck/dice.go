package deck

import (
	"cmp"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// mostRolls bounds the outcomes of any dice.
const mostRolls = 10_000

// Throw is the dice that are rolled together.
type Throw struct {
	// Name is "2d6". It is "" if the table names no dice and its keys suggest none.
	Name string
	// Sides has an entry for each die.
	Sides []int
	// asDigits reads each die as a digit, as in d66. Otherwise they are added up, with Plus.
	asDigits bool
	Plus     int
	// modified is set if play adds something more, as in "2d6 + Luck".
	modified bool
}

func (t Throw) name() string { return cmp.Or(t.Name, "this table") }

var diePattern = sync.OnceValue(func() *regexp.Regexp {
	const die = `(\d{0,2})[dw](\d{1,5}|%+|f)`
	return regexp.MustCompile(`(?:^|[^\pL\d])(` + die + `(?: ?\+ ?` + die + `)*(?: ?[-−+] ?\d{1,3})?)(?:$|([^\pL\d].*))`)
})

// FindThrow finds the dice that a heading names: "d6", "1d12", "Roll (d8)", "d%", "2d6+1", "d8 + d12", "4dF".
func FindThrow(heading string) (t Throw, found bool) {
	heading = strings.ToLower(heading)
	if len(heading) > 200 || !strings.ContainsAny(heading, "0123456789%") {
		return t, false
	}
	match := diePattern().FindStringSubmatch(heading)
	if match == nil {
		return t, false
	}
	t.Name = strings.ReplaceAll(strings.ReplaceAll(match[1], " ", ""), "−", "-")
	t.modified = strings.IndexAny(strings.TrimSpace(match[len(match)-1]), "+±") == 0
	for term := range strings.SplitSeq(strings.ReplaceAll(t.Name, "-", "+-"), "+") {
		before, faces, isDie := strings.Cut(strings.ReplaceAll(term, "w", "d"), "d")
		count, err := strconv.Atoi(cmp.Or(before, "1"))
		if err != nil || !isDie {
			t.Plus += count
			continue
		}
		sides, _ := strconv.Atoi(faces)
		if faces == "f" { // a Fate die is a d3, less 2
			sides, t.Plus = 3, t.Plus-2*count
		} else if faces[0] == '%' || faces == "00" {
			sides = 100
		}
		t.Sides = append(t.Sides, slices.Repeat([]int{sides}, count)...)
	}
	return t, len(t.Sides) > 0 && slices.Min(t.Sides) >= 2 && t.reach().high-t.reach().low < mostRolls
}

// reach is the least and greatest sums.
func (t Throw) reach() run {
	s := run{t.Plus + len(t.Sides), t.Plus}
	for _, sides := range t.Sides {
		s.high += sides
	}
	return s
}

// Domain returns the rolls of the dice for a table with these keys. The keys settle what a name leaves
// open: whether a d100 counts from 00, and how far a bonus can carry a roll. With no dice, the rolls
// run from 1 to the highest key. It is nil if those are none, or too many.
func (t Throw) Domain(keys []string) *Domain {
	s := spreadOf(keys)
	r := &rolls{throw: t.byDigits(s), openBelow: s.below != nil || t.modified, openAbove: s.above != nil || t.modified}
	ends := t.reach()
	switch tens := len(t.Sides) == 1 && t.Plus == 0 && strings.TrimRight(strconv.Itoa(t.Sides[0]), "0") == "1"; {
	case s.numbers > 0 && (len(t.Sides) == 0 || t.modified):
		ends = s.run
		if !r.openBelow {
			ends.low = min(ends.low, 1)
		}
		if s.percentile {
			r.zero = 100
		}
	case tens && s.fromZero:
		ends, r.throw.Plus = run{0, ends.high - 1}, -1
	case tens && s.below == nil:
		r.zero = ends.high
	}
	ends = run{slices.Min(append(s.below, ends.low)), slices.Max(append(s.above, ends.high))}
	if len(t.Sides) == 0 && s.numbers == 0 || ends.high < ends.low || ends.high-ends.low >= mostRolls {
		return nil
	}
	r.all = runs{ends}
	if r.throw.asDigits {
		r.all = digitRolls(r.throw.Sides)
	}
	return &Domain{Dice, cmp.Or(t.Name, "the rolls from "+r.key(r.all)), r.all, r}
}

// byDigits takes d66, d88 and the like for a die to each digit. A d36 is one if its keys start at 11.
func (t Throw) byDigits(s keySpread) Throw {
	if len(t.Sides) != 1 || t.Plus != 0 || t.modified {
		return t
	}
	digits := strconv.Itoa(t.Sides[0])
	first, _ := strconv.Atoi(strings.Repeat("1", len(digits)))
	alike := strings.Trim(digits, digits[:1]) == ""
	if len(digits) == 1 || strings.ContainsAny(digits, "01") || s.low != first && (!alike || s.low == 1 && s.high > first && s.pastSix > 1) {
		return t
	}
	t.Sides, t.asDigits = nil, true
	for _, digit := range digits {
		t.Sides = append(t.Sides, int(digit-'0'))
	}
	return t
}

func digitRolls(sides []int) runs {
	all := one(0)
	for _, die := range sides {
		var longer runs
		for n := range all.numbers() {
			longer = append(longer, run{n*10 + 1, n*10 + die})
		}
		all = longer
	}
	return all
}

// Throw returns the dice of a domain of that kind.
func (d *Domain) Throw() Throw {
	if r, isDice := d.notation.(*rolls); isDice {
		return r.throw
	}
	return Throw{}
}

// Roll throws the domain's dice, with no bonus. If it names none, every outcome is as likely as another.
func (d *Domain) Roll(random *rand.Rand) Outcomes {
	t, ends := d.Throw(), d.all.bounds()
	if len(t.Sides) == 0 {
		return Outcomes{d, one(ends.low + random.IntN(ends.high-ends.low+1))}
	}
	value := t.Plus
	for _, sides := range t.Sides {
		if t.asDigits {
			value *= 10
		}
		value += 1 + random.IntN(sides)
	}
	return Outcomes{d, one(min(max(value, ends.low), ends.high))}
}
