package table

import (
	"cmp"
	"slices"
	"strings"

	"zinedeck/layout/deck"
)

// unfold reads a table whose columns repeat to save room, as in "d20 | Name | d20 | Name".
func unfold(a arrangement, c keyChoice) (arrangement, bool) {
	width := len(a.head.cells)
	for period := 2; period <= width/2; period++ {
		if width%period != 0 || !a.repeatsEvery(period) {
			continue
		}
		long, firstFold := a, 0
		long.head.cells, long.body = a.head.cells[:period], nil
		long.setAside = slices.Concat(a.setAside, typedTexts(a.head.cells[period:]...))
		for start := 0; start < width; start += period {
			for _, row := range a.body {
				row.cells = row.cells[start : start+period]
				if row.filled() > 0 {
					long.body = append(long.body, row)
				}
			}
			firstFold = cmp.Or(firstFold, len(long.body))
		}
		if long, fits := keysFirst(long, c); fits && long.goesOnAfter(firstFold) {
			// Keys may run across the folds, and not down them.
			if !slices.ContainsFunc(long.body, func(r gridRow) bool { return !isKeyOf(long.domain, r.cells[0].words) }) && long.domain.Kind() == deck.Dice {
				slices.SortStableFunc(long.body, func(x, y gridRow) int { return long.firstOf(x) - long.firstOf(y) })
			}
			return long, true
		}
	}
	return a, false
}

func (a arrangement) firstOf(row gridRow) int {
	outcomes, _ := a.domain.Parse(typedKey(row.cells[0].words))
	return outcomes.First()
}

// repeatsEvery reports whether each later fold begins with a column of keys, under the first's heading or none.
func (a arrangement) repeatsEvery(period int) bool {
	for column := period; column < len(a.head.cells); column++ {
		if heading := a.head.cells[column].words; heading != "" && !strings.EqualFold(heading, a.head.cells[column%period].words) {
			return false
		}
		if keys := slices.DeleteFunc(columnWords(a.body, column), func(key string) bool { return key == "" }); column%period == 0 && !(keyColumn{keys: keys}).most(isKey) {
			return false
		}
	}
	return true
}

// goesOnAfter reports whether most rows after the first few cover other outcomes than those do.
// If they cover the same, the folds are tables side by side, or the later keys are only numbers.
func (a arrangement) goesOnAfter(first int) bool {
	keys := columnWords(a.body, 0)
	covered, _ := keyColumn{keys: keys[:first]}.cover(a.domain)
	later := keyColumn{keys: keys[first:]}
	return later.most(func(key string) bool {
		own, err := a.domain.Parse(typedKey(key))
		return err == nil && !own.Overlaps(covered)
	}) && 3*later.distinct() >= 2*len(later.keys)
}
