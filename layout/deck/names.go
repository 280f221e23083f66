package deck

import (
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"

	"zinedeck/layout/names"
)

// mostPiecesOfName bounds the commas within one name of a list.
const mostPiecesOfName = 8

// OfNames makes the domain of a table whose rows are its outcomes. Each row has a name of its own,
// and may have others, which rows can share. A row is also known by its number, counted from 1.
func OfNames(title string, own []string, others [][]string) *Domain {
	n := &rowNames{own: own, others: others, rows: make(map[string]runs, len(own))}
	for row, list := range others {
		for _, name := range list {
			name = names.Fold(name)
			if rows := n.rows[name]; len(rows) > 0 && rows[len(rows)-1].high >= row-1 {
				rows[len(rows)-1].high = row
			} else {
				n.rows[name] = append(rows, run{row, row})
			}
		}
	}
	for row, name := range own {
		n.rows[names.Fold(name)] = one(row)
	}
	n.known = sync.OnceValue(func() []*names.Set {
		return []*names.Set{names.SetOf(own...), names.SetOf(slices.Collect(maps.Keys(n.rows))...)}
	})
	d := &Domain{kind: Names, name: "the rows of " + title, notation: n}
	if len(own) > 0 {
		d.all = runs{{0, len(own) - 1}}
	}
	return d
}

// FoldName returns the same text for names that differ only in case, spacing and the shape of their apostrophes.
//
// Deprecated: Use [names.Fold], or a [names.Set] to find a name.
func FoldName(name string) string { return names.Fold(name) }

// rowNames is the notation of named rows.
type rowNames struct {
	own    []string
	others [][]string
	// rows has the rows of each name, as names.Fold writes it.
	rows map[string]runs
	// known gives the rows' own names, and then all that they have.
	known func() []*names.Set
}

// parse reads a key as it is written before it forgives anything, so that "Rope, Lamp" is two rows even beside a "Rope lamp".
func (n *rowNames) parse(text string) (runs, error) {
	rows := findList(text, n.exact)
	if rows == nil && !isAny(text) {
		rows = findList(text, n.closest)
	}
	if rows == nil {
		return nil, errors.New("no row has that name")
	}
	return rows, nil
}

// findList returns the rows of a name or of a list of them, or nil if any is unknown.
// A name may hold commas, so each entry of a list is the longest that is a name.
func findList(text string, find func(name string) runs) (set runs) {
	if rows := find(text); rows != nil {
		return rows
	}
	for pieces := strings.Split(text, ","); len(pieces) > 0; {
		length := min(len(pieces), mostPiecesOfName)
		for length > 0 && find(strings.Join(pieces[:length], ",")) == nil {
			length--
		}
		if length == 0 {
			return nil
		}
		set = set.union(find(strings.Join(pieces[:length], ",")))
		pieces = pieces[length:]
	}
	return set
}

// exact finds a row by its very name, or by its number.
func (n *rowNames) exact(name string) runs {
	if rows := n.rows[names.Fold(name)]; rows != nil {
		return rows
	}
	// Among rows that are named by numbers, a number that names none is a mistake.
	if number, err := strconv.Atoi(strings.TrimSpace(name)); err == nil && number >= 1 && number <= len(n.own) {
		if _, err := strconv.Atoi(n.own[number-1]); err != nil {
			return one(number - 1)
		}
	}
	return nil
}

// closest is exact, with a name forgiven its punctuation.
func (n *rowNames) closest(name string) runs {
	if rows := n.exact(name); rows != nil {
		return rows
	}
	return n.forgiving(name)
}

// forgiving prefers the rows' own names, since another column often has the same in another spelling.
func (n *rowNames) forgiving(name string) runs {
	for _, set := range n.known() {
		if known, match := set.Closest(name); match != names.None {
			return n.rows[known]
		}
	}
	return nil
}

func (n *rowNames) key(set runs) string {
	var list []string
	for row := range set.numbers() {
		list = append(list, n.own[row])
	}
	return strings.Join(list, ", ")
}

func (n *rowNames) describe(set runs) string       { return strconv.Quote(n.key(set)) }
func (n *rowNames) show(_ string, set runs) string { return n.key(set) }

func (n *rowNames) example() string {
	return "a row is known by its name, as in " + strings.Join(n.own[:min(len(n.own), 3)], ", ")
}

// byName finds each row of the set in another list of names.
func (o Outcomes) byName(d *Domain) (same Outcomes, ok bool) {
	from, to := o.domain.notation.(*rowNames), d.notation.(*rowNames)
	for row := range o.Numbers() {
		rows := to.rows[names.Fold(from.own[row])]
		for i := 0; rows == nil && row < len(from.others) && i < len(from.others[row]); i++ {
			rows = to.rows[names.Fold(from.others[row][i])]
		}
		if rows == nil {
			rows = to.forgiving(from.own[row])
		}
		if rows == nil {
			return Outcomes{}, false
		}
		same = same.Union(Outcomes{d, rows})
	}
	return same, true
}
