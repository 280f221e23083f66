package table

import (
	"slices"

	"zinedeck/layout/deck"
)

// AcceptEdit locks what one edit changed in a locked table, and leaves any other change to it unaccepted. It returns
// the wording that the lock let go. It fails, and changes nothing, if the edit cannot be told from those other changes.
func (l *Lock) AcceptEdit(before, after *Table) (replaced Wording, ok bool) {
	old := l.tables[after.Name]
	if old == nil || after.incomplete {
		return Wording{}, false
	}
	next := lockedTableOf(after)
	hasOtherChanges := before == nil || before.incomplete || len(old.compare(before)) > 0
	if hasOtherChanges && len(old.compare(after)) > 0 {
		isSameShape := len(next.head) == len(old.head) && next.beyondCards == old.beyondCards
		if before == nil || len(before.Head) != len(after.Head) || !isSameShape {
			return Wording{}, false
		}
		next.rows = old.editedRows(before, after)
		if slices.Equal(Words(before.Head), next.head) {
			next.head = old.head
		}
	}
	if len(next.rows) == 0 || len(next.rows) > maxRows {
		return Wording{}, false
	}
	l.tables[after.Name] = next
	replaced = Wording{Name: after.Name, Head: old.head}
	for _, i := range unmatched(old.rows, next.rows) {
		replaced.Rows = append(replaced.Rows, old.rows[i])
	}
	return replaced, true
}

// editedRows returns the locked rows, less those that an edit took out or reworded, and with those that it wrote.
func (old *lockedTable) editedRows(before, after *Table) []lockedRow {
	earlier, later := lockedTableOf(before).rows, lockedTableOf(after).rows
	rows := slices.Clone(old.rows)
	// New rows go where the last one was taken out.
	place := len(rows)
	takeOut := func(isIt func(lockedRow) bool) bool {
		found := slices.IndexFunc(rows, isIt)
		if found >= 0 {
			rows, place = slices.Delete(rows, found, found+1), found
		}
		return found >= 0
	}
	changes := old.changes(before)
	for _, i := range unmatched(earlier, later) {
		if takeOut(func(row lockedRow) bool { return sameWording(row, earlier[i]) }) {
			continue
		}
		// The row had been changed before this edit, and whoever edits it has seen that.
		for _, was := range lockedFor(changes, &before.Rows[i]) {
			takeOut(func(row lockedRow) bool { return slices.Equal(row, was) })
		}
	}
	for _, i := range unmatched(later, earlier) {
		if after.Domain().Kind() != deck.Names {
			takeOut(func(row lockedRow) bool { return row[0] == later[i][0] })
			// Of two locked rows that share an outcome, the later one counts.
			for j := place; j < len(rows); j++ {
				if old.outcomesOf(rows[j][0], after.Domain()).Overlaps(after.Rows[i].Outcomes()) {
					place = j + 1
				}
			}
		}
		rows = slices.Insert(rows, place, later[i])
		place++
	}
	return rows
}

// lockedFor returns the locked rows that a changed row stands for, and that no other does.
func lockedFor(changes []change, row *Row) (own []lockedRow) {
	uses := map[string]int{}
	for _, c := range changes {
		for _, was := range c.was {
			uses[was.String()]++
		}
		if c.row == row {
			own = slices.Clone(c.was)
		}
	}
	return slices.DeleteFunc(own, func(was lockedRow) bool { return uses[was.String()] > 1 })
}

// unmatched indexes the rows that have no equal among some others. Each of those is the equal of one row at most.
func unmatched(rows, others []lockedRow) (indexes []int) {
	spare := map[string]int{}
	for _, row := range others {
		spare[row.String()]++
	}
	for i, row := range rows {
		if spare[row.String()] == 0 {
			indexes = append(indexes, i)
		} else {
			spare[row.String()]--
		}
	}
	return indexes
}
