package table

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"zinedeck/layout/diag"
)

// codeDoubtfulHead is a row that is taken for the head, and may well be a title or the first of the table's rows.
const codeDoubtfulHead diag.Code = "doubtful-head"

const (
	// rowsCompared is how many rows a head is compared with.
	rowsCompared = 100
	// mostTitles is how far down a likelier head is looked for.
	mostTitles = 3
	// leastSentence is the fewest words that are taken for a sentence, and not for a heading with a question mark.
	leastSentence = 4
	// leastWord is the fewest letters that are taken for a word, and not for an X or a dash in place of a number.
	leastWord = 3
)

// doubtHead warns of a head that nothing but its place says is one. It changes no reading.
func (g *grid) doubtHead(a arrangement) diag.List {
	isGuess := g.head == headToFind && !g.ruledHead && a.head.filled() > 0
	// Above keys, a head is told by being no key.
	isTold := a.domain != nil && !isFace(a.head.lead())
	if !isGuess || isTold || len(a.body) == 0 || hasUsualHeading(a.head) {
		return nil
	}
	body := a.body[:min(len(a.body), rowsCompared)]
	confirm := g.place.writeHead(a.head)
	if at := likelierHead(body); at >= 0 && a.domain == nil {
		return diag.List{diag.Warningf(codeDoubtfulHead, a.head.source, "this row is taken for the table's head, but %s looks more like it", diag.Line(body[at].source)).
			Hintf("if that line is the head, %s", g.place.writeHead(body[at])).
			Hintf("if this row is the head, %s", confirm).NewIn(diag.Format3)}
	}
	for column, heading := range a.head.words() {
		if sign := signOfData(heading, columnWords(body, column)); sign != "" {
			return diag.List{diag.Warningf(codeDoubtfulHead, a.head.at(column), "this row is taken for the table's head, and not for one of its rows, but %s", sign).
				Hintf("if the table has no head, %s", g.place.write("head: "+noHead)).
				Hintf("if this row is the head, %s", confirm).NewIn(diag.Format3)}
		}
	}
	return nil
}

// hasUsualHeading reports whether a cell says no more than Name, ID, Qty or the like.
func hasUsualHeading(row gridRow) bool {
	return slices.ContainsFunc(row.words(), func(words string) bool {
		return !strings.Contains(words, " ") && kindOfHeading(words) == dataHeading
	})
}

// likelierHead returns the index of one of the first rows that looks like a head, or -1.
func likelierHead(body []gridRow) int {
	top := body[:min(len(body), mostTitles)]
	if at := slices.IndexFunc(top, hasUsualHeading); at >= 0 {
		return at
	}
	for at, row := range top {
		if slices.ContainsFunc(row.words(), hasDigit) {
			break
		}
		if headsNumbers(row, body[at+1:]) {
			return at
		}
	}
	return -1
}

// headsNumbers reports whether a row has a word above a column of numbers.
func headsNumbers(row gridRow, rest []gridRow) bool {
	for column, cell := range row.cells {
		below := keyColumn{keys: columnWords(rest, column)}
		if len(rest) > 1 && utf8.RuneCountInString(cell.words) >= leastWord && below.most(isAmount) {
			return true
		}
	}
	return false
}

// isAmount reports whether a cell is a number, with at most a unit, and not a sentence that has one.
func isAmount(words string) bool { return hasDigit(words) && len(strings.Fields(words)) <= 2 }

func hasDigit(words string) bool { return strings.ContainsAny(words, "0123456789") }

var numberInText = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[-−+]?[.,]?\d([\d.,]*\d)?`) })

// signOfData says why a heading looks like one more cell of its column, or returns "".
func signOfData(heading string, cells []string) string {
	if heading == "" {
		return ""
	}
	endsSentence := strings.ContainsAny(heading[len(heading)-1:], ".!?")
	if len(heading) > longestName || endsSentence && len(strings.Fields(heading)) >= leastSentence {
		return "this cell is a sentence"
	}
	shape := numberInText().ReplaceAllString(heading, "0")
	for _, cell := range cells {
		if cell == heading || hasDigit(heading) && numberInText().ReplaceAllString(cell, "0") == shape {
			return fmt.Sprintf("%q is like the %q below it", heading, cell)
		}
	}
	return ""
}
