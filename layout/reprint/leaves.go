package reprint

import (
	"fmt"
	"slices"
	"strconv"

	"zinedeck/layout/binding"
	"zinedeck/layout/diag"
)

// LeafChange is a loose leaf, counted from 1 at the top of the pile, or a tri-fold's one sheet, with the pages on it.
type LeafChange struct {
	Leaf  int   `json:"leaf"`
	Pages []int `json:"pages"`
	Kind  Kind  `json:"change"`
}

// compareLeaves judges a piece of paper by what is printed on it, since a change of length moves pages between them.
func (c *Changes) compareLeaves(old, now *Record) {
	was, is := old.Binding.Leaves(len(old.Pages)), now.Binding.Leaves(len(now.Pages))
	// shared counts the leaves that are in both. Paper that was bound in another way is of no use.
	shared := min(len(was), len(is))
	if old.Binding != now.Binding {
		shared = 0
	}
	for i := range shared {
		if !slices.Equal(old.looksOf(was[i]), now.looksOf(is[i])) {
			c.addLeaf(now.Binding, LeafChange{i + 1, is[i], Changed})
		}
	}
	for i := shared; i < len(was); i++ {
		c.addLeaf(old.Binding, LeafChange{i + 1, was[i], Removed})
	}
	for i := shared; i < len(is); i++ {
		c.addLeaf(now.Binding, LeafChange{i + 1, is[i], Added})
	}
}

// looksOf takes page numbers, from 1.
func (r *Record) looksOf(pages []int) []string {
	looks := make([]string, len(pages))
	for i, number := range pages {
		looks[i] = r.Pages[number-1].Look
	}
	return looks
}

func (c *Changes) addLeaf(style binding.Style, leaf LeafChange) {
	if style == binding.Saddle {
		c.Sheets = append(c.Sheets, SheetChange{leaf.Leaf, [4]int(leaf.Pages), leaf.Kind})
	} else {
		c.Leaves = append(c.Leaves, leaf)
	}
}

// LeavesToPrint lists the zine's pieces of paper that are new or different, counted from 0, however it is bound.
func (c Changes) LeavesToPrint() []int {
	var leaves []int
	for _, sheet := range c.Sheets {
		if sheet.Kind != Removed {
			leaves = append(leaves, sheet.Sheet-1)
		}
	}
	for _, leaf := range c.Leaves {
		if leaf.Kind != Removed {
			leaves = append(leaves, leaf.Leaf-1)
		}
	}
	return leaves
}

// verb is what to do with a piece of paper that has changed in this way.
func (k Kind) verb() string {
	return map[Kind]string{Changed: "replace", Added: "add", Removed: "take out"}[k]
}

func tellSheets(changes []SheetChange) (lines []string) {
	for _, sheet := range changes {
		lines = append(lines, fmt.Sprintf("%s sheet %d from the outside: %s", sheet.Kind.verb(), sheet.Sheet, pagesInWords(sheet.Pages[:])))
	}
	return lines
}

func tellLeaves(changes []LeafChange) (lines []string) {
	for _, leaf := range changes {
		what := "the leaf with " + pagesInWords(leaf.Pages)
		if len(leaf.Pages) == binding.Panels {
			what = "the sheet that is folded in three"
		}
		lines = append(lines, leaf.Kind.verb()+" "+what)
	}
	return lines
}

func pagesInWords(pages []int) string {
	var numbers []string
	for _, page := range pages {
		numbers = append(numbers, strconv.Itoa(page))
	}
	if len(pages) == 1 {
		return "page " + numbers[0]
	}
	return "pages " + diag.Join(numbers, "and")
}
