package table

import "strings"

// Earlier releases took two times signs for the marks of italics, so a lock or a record of theirs
// holds "5STR or 10STR" for a cell that says "5*STR or 10*STR". Such a cell has not changed.

// lostTimesSigns reports whether a cell was recorded as it is now, but for pairs of stars.
func lostTimesSigns(was, now string) bool {
	lost := strings.Count(now, "*") - strings.Count(was, "*")
	return strings.Contains(now, "*") && lost >= 0 && lost%2 == 0 && withoutStars(was) == withoutStars(now)
}

func withoutStars(words string) string { return strings.ReplaceAll(words, "*", "") }

// WithTimesSigns returns a copy of the rows recorded for a table, in which the cells that an
// earlier release recorded without their times signs read as they do in the present rows.
func WithTimesSigns[Row ~[]string](recorded, present []Row) []Row {
	starred, unchanged := map[string]string{}, map[string]bool{}
	for _, row := range present {
		for _, cell := range row {
			unchanged[cell] = true
			if strings.Contains(cell, "*") {
				starred[withoutStars(cell)] = cell
			}
		}
	}
	mended := make([]Row, len(recorded))
	for i, row := range recorded {
		mended[i] = make(Row, len(row))
		for j, cell := range row {
			if now := starred[withoutStars(cell)]; !unchanged[cell] && lostTimesSigns(cell, now) {
				cell = now
			}
			mended[i][j] = cell
		}
	}
	return mended
}
