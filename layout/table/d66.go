package table

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"zinedeck/layout/deck"
)

// fromD66Grid reads a d66 grid, whose rows are the first die and whose columns are the second.
func fromD66Grid(a arrangement, c keyChoice) (arrangement, bool) {
	across := keyColumn{keys: a.head.words()[min(1, len(a.head.cells)):]}
	if len(across.keys) < 2 || across.count(isRoll) < len(across.keys) || !a.keyColumn().most(isRoll) {
		return a, false
	}
	corner := a.head.cells[0]
	name := "d66"
	if throw, named := deck.FindThrow(cmp.Or(c.dice, corner.words)); named && len(throw.Sides) == 1 && throw.Sides[0] > 20 && throw.Sides[0] < 100 {
		name = "d" + strconv.Itoa(throw.Sides[0])
	} else if !across.fills(die('6')) || len(a.body) > 7 || corner.words != "" && kindOfHeading(corner.words) != diceHeading || named && throw.Sides[0] != 6 {
		return a, false
	}
	long := a
	long.head.cells, long.body = []gridCell{derivedCell(name, a.head.at(0)), {}}, nil
	long.diceHeading = diceHeadingOf(asSpelled(name, cmp.Or(c.dice, corner.words)), a.head.at(0), corner)
	long.setAside = slices.Concat(a.setAside, typedTexts(a.head.cells...))
	for _, row := range a.body {
		long.setAside = append(long.setAside, typedTexts(row.cells[0])...)
		for i, second := range across.keys {
			if entry := row.cells[i+1]; !entry.isEmpty() {
				key := derivedCell(gridKey(die(name[1]), die(name[2]), row.cells[0].words, second), row.at(i+1))
				long.body = append(long.body, gridRow{source: row.source, cells: []gridCell{key, entry}})
			}
		}
	}
	return keysFirst(long, keyChoice{dice: name})
}

// die returns the rolls of one die, whose sides are a digit.
func die(sides byte) *deck.Domain {
	return deck.Throw{Sides: []int{max(int(sides-'0'), 2)}}.Domain(nil)
}

// gridKey writes the key of a grid's cell: "23", or "11–13, 21–23" where the row or the column is a band.
func gridKey(down, across *deck.Domain, first, second string) string {
	if len(first) == 2 && first[1] == '0' { // rows headed 10, 20, 30
		first = first[:1]
	}
	tens, errDown := down.Parse(typedKey(first))
	units, errAcross := across.Parse(typedKey(second))
	if errDown != nil || errAcross != nil {
		return first + second
	}
	var keys []string
	for ten := range tens.Numbers() {
		digit := strconv.Itoa(ten)
		keys = append(keys, digit+strings.NewReplacer("–", "–"+digit, ", ", ", "+digit).Replace(units.Key()))
	}
	return strings.Join(keys, ", ")
}

// joinTwoDice reads a d66 whose dice each have a column. The first may be left blank where it repeats,
// and the second where any roll will do.
func joinTwoDice(a arrangement, _ keyChoice) (arrangement, bool) {
	first, second := sidesOf(a.head.cell(0).words), sidesOf(a.head.cell(1).words)
	if first == 0 || second == 0 || len(a.head.cells) < 3 || a.keyColumn().fills(die(first)) {
		return a, false
	}
	name, above := "d"+string([]byte{first, second}), ""
	a.diceHeading = diceHeadingOf(asSpelled(name, a.head.cell(0).words), a.head.at(0), a.head.cells[:2]...)
	return keysFirst(a.joined(name, func(tens, units string) string {
		above = cmp.Or(tens, above)
		if strings.Trim(units, "-–—") == "" {
			units = "any"
		}
		return gridKey(die(first), die(second), above, units)
	}), keyChoice{dice: name})
}

// sidesOf returns the digit in a heading such as "d6", or 0.
func sidesOf(heading string) byte {
	if throw, named := deck.FindThrow(heading); named && len(throw.Sides) == 1 && throw.Sides[0] <= 9 && throw.Plus == 0 {
		return byte('0' + throw.Sides[0])
	}
	return 0
}
