package table

import (
	"cmp"
	"strconv"
	"strings"

	"zinedeck/layout/deck"
	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/names"
)

// longestName, in bytes, keeps a column of rules text from naming the rows merely because no two are alike.
const longestName = 60

// fillNamed takes each row for an outcome of its own.
func (t *Table) fillNamed(a arrangement, c keyChoice) (problems diag.List) {
	body, total := t.withoutTotals(a.head, a.body)
	problems.Add(total...)
	problems.Add(doubtComments(body)...)
	shown := gridRow{cells: a.head.cells[:len(t.Head)]}
	var unique []int
	for column := range a.head.cells {
		if namesEachRow(columnWords(body, column)) {
			unique = append(unique, column)
		}
	}
	column := nameColumn(shown, body, unique)
	if chosen := a.head.column(c.column); chosen >= 0 {
		column = chosen
	}
	own, others, seen := make([]string, len(body)), make([][]string, len(body)), map[string]int{}
	first := map[string]gridRow{}
	for i, row := range body {
		name := nameOf(row.cells[column].text)
		if earlier, twice := first[names.Fold(name)]; twice && c.column != "" {
			problems.Add(diag.Errorf(codeDuplicateKey, row.at(column), "%q has two rows", name).
				Hintf("the other is on %s: give one of them another name", diag.Line(earlier.source)))
		} else if !twice && name != "" {
			first[names.Fold(name)] = row
		}
		own[i] = distinguish(cmp.Or(name, "row "+strconv.Itoa(i+1)), seen)
		// A row that a workbook's format shows as "#7" answers to its number too.
		if stored, isNumber := t.storedNumber(row.cells[column].text); isNumber && unformatted(stored) != name {
			others[i] = append(others[i], unformatted(stored))
		}
		for _, other := range unique {
			// A number would hide the row that has it for its place.
			if words := row.cells[other].words; other != column && (other == 0 || !isRoll(words)) {
				others[i] = append(others[i], words)
			}
		}
	}
	t.domain, t.rowOf = deck.OfNames(t.Name, own, others), make(map[int]int, len(body))
	for outcome := range t.domain.All().Each() {
		i := len(t.Rows)
		t.rowOf[outcome.First()] = i
		t.add(Row{Key: own[i], outcomes: outcome, Source: body[i].at(column)}, body[i])
		problems.Add(body[i].problemsBetween(0, len(t.Head))...)
	}
	return problems
}

// nameOf reads a cell that is only a picture by the picture's name.
func nameOf(cell doc.Text) string {
	if len(cell) == 1 && cell[0].Picture != nil {
		return cell[0].Picture.Name
	}
	return strings.Join(strings.Fields(cell.String()), " ")
}

// distinguish returns "Rope" the first time, then "Rope #2".
func distinguish(name string, seen map[string]int) string {
	folded := names.Fold(name)
	seen[folded]++
	if seen[folded] == 1 {
		return name
	}
	return distinguish(name+" #"+strconv.Itoa(seen[folded]), seen)
}

func namesEachRow(words []string) bool {
	seen := make(map[string]bool, len(words))
	for _, name := range words {
		if name == "" || len(name) > longestName || seen[names.Fold(name)] {
			return false
		}
		seen[names.Fold(name)] = true
	}
	return true
}

// nameColumn prefers a column headed Name, repeats and all, so that a new row does not rename the others.
func nameColumn(head gridRow, body []gridRow, unique []int) int {
	for _, heading := range []string{"name", "title", "card name", "card", "id"} {
		if column := head.columnHeaded(heading); column >= 0 {
			return column
		}
	}
	for _, column := range unique {
		if column < len(head.cells) && (column == 0 && !isQuantityHeading(head.cells[0].words) || !isRoll(body[0].cells[column].words)) {
			return column
		}
	}
	return 0
}
