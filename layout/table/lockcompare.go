package table

import (
	"slices"
	"strings"

	"zinedeck/layout/deck"
	"zinedeck/layout/diag"
)

// sameWording compares the cells of two rows. It takes "-", "*" and "•" for the same bullet,
// since a cell's list gets its "•" only in a format that keeps the cell's lines.
func sameWording(locked, present []string) bool {
	return slices.EqualFunc(locked, present, func(was, now string) bool {
		was, now = plainBullets(was), plainBullets(now)
		return was == now || lostTimesSigns(was, now)
	})
}

func plainBullets(words string) string {
	if !strings.ContainsAny(words, "*"+bullet) {
		return words
	}
	return strings.TrimPrefix(strings.NewReplacer(" * ", " - ", " "+bullet+" ", " - ").Replace(" "+words), " ")
}

// change is how a row differs from its lock. The row is nil if it is gone.
type change struct {
	row *Row
	was []lockedRow
}

func (old *lockedTable) compare(t *Table) (problems diag.List) {
	report := func(at diag.Span, what, was, now string) {
		problems.Add(diag.Errorf(codeLockedChanged, at, "%s", what).Hintf("was: %s", was).Hintf("now: %s", now).
			Hintf("undo the change, or %s", lockCommand("accept it", t.Name, diag.Lock)))
	}
	if t.incomplete && (len(t.Head) != len(old.head) || len(t.Rows) == 0) {
		return nil
	}
	if head := Words(t.Head); !sameWording(old.head, head) {
		report(t.Source, "the head of this locked table has changed", joinCells(old.head), joinCells(head))
	}
	const none = "(no row)"
	for _, c := range old.changes(t) {
		var was []string
		for _, row := range c.was {
			was = append(was, row.String())
		}
		switch {
		case c.row == nil:
			report(t.Source, "locked row "+c.was[0][0]+" is gone", was[0], none)
		case was == nil:
			report(c.row.Source, "row "+c.row.Key+" is new in this locked table", none, lockedRowOf(c.row).String())
		default:
			report(c.row.Source, "locked row "+c.row.Key+" has changed", strings.Join(was, "  /  "), lockedRowOf(c.row).String())
		}
	}
	return problems
}

func (old *lockedTable) changes(t *Table) []change {
	if t.IsNamed() && old.beyondCards {
		return old.namedChanges(t)
	}
	return old.keyedChanges(t)
}

// outcomesOf reads a locked key in the table's present domain. It is empty if that has no such outcomes.
func (old *lockedTable) outcomesOf(key string, d *deck.Domain) deck.Outcomes {
	outcomes, err := d.Parse(key)
	if !old.beyondCards {
		outcomes, err = deck.Standard.Parse(key)
	}
	if outcomes, ok := outcomes.In(d); ok && err == nil {
		return outcomes
	}
	return deck.Outcomes{}
}

// keyedChanges compares each row with the locked ones that covered any of its outcomes.
func (old *lockedTable) keyedChanges(t *Table) (changes []change) {
	covered, before := make([]deck.Outcomes, len(old.rows)), map[int]int{}
	for i, row := range old.rows {
		covered[i] = old.outcomesOf(row[0], t.Domain())
		for number := range covered[i].Numbers() {
			before[number] = i
		}
		if covered[i].IsEmpty() && !t.incomplete {
			changes = append(changes, change{was: []lockedRow{row}})
		}
	}
	for i := range t.Rows {
		row := &t.Rows[i]
		var met []int
		for number := range row.Outcomes().Numbers() {
			if j, found := before[number]; found {
				met = append(met, j)
			}
		}
		slices.Sort(met)
		c := change{row: row}
		same := false
		rekeyed := true
		for _, j := range slices.Compact(met) {
			c.was = append(c.was, old.rows[j])
			rekeyed = rekeyed && !covered[j].Equal(row.Outcomes())
			same = same || !rekeyed && sameWording(old.rows[j][1:], Words(row.Cells))
		}
		// A doubled or overlapping key already has its error.
		if !same && (!t.incomplete || !rekeyed && !t.isDoubled(i)) {
			changes = append(changes, c)
		}
	}
	return changes
}

func (t *Table) isDoubled(i int) bool {
	for j := range t.Rows {
		if j != i && t.Rows[j].Outcomes().Overlaps(t.Rows[i].Outcomes()) {
			return true
		}
	}
	return false
}

// namedChanges sets aside the rows that are as they were, and pairs each of the rest with the locked row most like it.
func (old *lockedTable) namedChanges(t *Table) (changes []change) {
	present := make([]lockedRow, len(t.Rows))
	for i := range t.Rows {
		present[i] = lockedRowOf(&t.Rows[i])
	}
	locked := WithTimesSigns(old.rows, present)
	spare := map[string]int{}
	for _, row := range locked {
		spare[plainBullets(row.String())]++
	}
	for i := range t.Rows {
		if now := plainBullets(present[i].String()); spare[now] > 0 {
			spare[now]--
		} else {
			changes = append(changes, change{row: &t.Rows[i]})
		}
	}
	var left []lockedRow
	for _, row := range locked {
		if was := plainBullets(row.String()); spare[was] > 0 && !t.isTotal(row) {
			spare[was]--
			left = append(left, row)
		}
	}
	changes = changes[:min(len(changes), mostKeyFaults)]
	for i, c := range changes {
		if j := mostAlike(left, lockedRowOf(c.row), c.row.Key); j >= 0 {
			changes[i].was = []lockedRow{left[j]}
			left = slices.Delete(left, j, j+1)
		}
	}
	for _, row := range left[:min(len(left), mostKeyFaults-len(changes))] {
		changes = append(changes, change{was: []lockedRow{row}})
	}
	return changes
}

// mostAlike returns the index of the row that has the same name, or else half of the same cells, or -1.
func mostAlike(rows []lockedRow, now lockedRow, name string) int {
	best, bestScore := -1, (len(now)-1)/2
	for i, row := range rows {
		score := 0
		for column, cell := range row[:min(len(row), len(now))] {
			if cell == now[column] && cell == name {
				score += len(now)
			} else if cell == now[column] {
				score++
			}
		}
		if score > bestScore {
			best, bestScore = i, score
		}
	}
	return best
}
