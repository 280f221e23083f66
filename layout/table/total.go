package table

import (
	"slices"
	"strconv"
	"strings"

	"zinedeck/layout/diag"
)

// withoutTotal leaves out a last row that only adds up a column, as many sheets have.
func withoutTotal(body []gridRow) ([]gridRow, diag.List) {
	rest, last := body[:len(body)-1], body[len(body)-1]
	isTotal := false
	for column, cell := range last.cells {
		number, err := strconv.Atoi(cell.words)
		switch label := strings.ToLower(strings.TrimRight(cell.words, ":")); {
		case err == nil:
			isTotal = isTotal || len(rest) > 1 && number == sumOf(columnWords(rest, column))
		case !isRoll(label) && !slices.Contains([]string{"", "total", "totals", "sum", "total cards"}, label):
			return body, nil
		}
	}
	// In a sheet that is all numbers, a row with every cell filled is one like the others.
	if !isTotal || last.filled() == len(last.cells) && !slices.ContainsFunc(last.words(), func(words string) bool { return !isRoll(words) }) {
		return body, nil
	}
	return rest, diag.List{diag.Warningf(codeOutsideTable, last.source, "this row only adds up the others, and is not printed").
		Hintf("take it out, or move it above the head")}
}

func sumOf(numbers []string) (sum int) {
	for _, text := range numbers {
		number, _ := strconv.Atoi(text)
		sum += number
	}
	return sum
}
