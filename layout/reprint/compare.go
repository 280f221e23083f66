package reprint

import (
	"regexp"
	"slices"
	"strings"

	"zinedeck/layout/table"
)

// Kind is what became of a row, card or page.
type Kind string

// The kinds of change.
const (
	Added   Kind = "added"
	Changed Kind = "changed"
	Removed Kind = "removed"
)

// Changes is how a project differs from a record. Its lists are never nil, and its JSON is part of "diff --json".
type Changes struct {
	Rows  []RowChange  `json:"rows"`
	Cards []CardChange `json:"cards"`
	Pages []PageChange `json:"pages"`
	// Sheets are those of a booklet, and Leaves those of a zine with another binding.
	Leaves   []LeafChange    `json:"leaves"`
	Sheets   []SheetChange   `json:"sheets"`
	Terms    []TermChange    `json:"terms"`
	Chapters []ChapterChange `json:"chapters"`
	// Boxes names the card sets whose tuck boxes are new or different.
	Boxes []string `json:"boxes"`
}

// RowChange is a row of a table, with the cells after its key as Old and New; or the whole head.
// A table that is added or removed has that kind in its head.
type RowChange struct {
	Table  string   `json:"table"`
	Key    string   `json:"key"`
	IsHead bool     `json:"head"`
	Kind   Kind     `json:"change"`
	Old    []string `json:"old"`
	New    []string `json:"new"`
	// headings stand over the cells of Old and New alike. They are nil if the head has changed.
	headings []string
}

// CardChange is a card. Front and Back say which of its sides differ.
type CardChange struct {
	Set   string `json:"set"`
	Card  string `json:"card"`
	Kind  Kind   `json:"change"`
	Front bool   `json:"front"`
	Back  bool   `json:"back"`
}

// PageChange is a page of the zine, counted from 1 at the front cover.
type PageChange struct {
	Page    int    `json:"page"`
	Section string `json:"section"`
	Kind    Kind   `json:"change"`
}

// SheetChange is a sheet of the booklet, counted from 1 at the outside, with the pages on it.
type SheetChange struct {
	Sheet int    `json:"sheet"`
	Pages [4]int `json:"pages"`
	Kind  Kind   `json:"change"`
}

// IsEmpty reports whether nothing changed.
func (c Changes) IsEmpty() bool {
	return len(c.Rows)+len(c.Cards)+len(c.Pages)+len(c.Boxes)+len(c.Sheets)+len(c.Leaves) == 0
}

// Compare finds what differs between the record on paper and a later one.
func Compare(old, now *Record) Changes {
	c := Changes{
		Rows: []RowChange{}, Cards: []CardChange{}, Pages: []PageChange{}, Sheets: []SheetChange{}, Leaves: []LeafChange{},
		Terms: []TermChange{}, Chapters: []ChapterChange{}, Boxes: []string{},
	}
	match(old.Tables, now.Tables, func(t tableRecord) string { return t.Name }, c.compareTable)
	match(old.Sets, now.Sets, func(s setRecord) string { return s.Name }, c.compareSet)
	c.comparePages(old.Pages, now.Pages)
	c.compareLeaves(old, now)
	c.compareBoxes(old, now)
	// A change of words is news only if it reaches a page or a card.
	if len(c.Pages)+len(c.Cards) > 0 {
		c.compareWords(old, now)
	} else {
		// Early records hold no marks. Since nothing looks different, the marks were there when the rows were printed.
		c.Rows = slices.DeleteFunc(c.Rows, func(row RowChange) bool {
			return row.Kind == Changed && slices.EqualFunc(row.Old, row.New, func(was, is string) bool { return was == is || sameUnmarked(was, is) })
		})
	}
	return c
}

var marks = regexp.MustCompile(`~~|!\[\[.*?\]\]|\^\[.*?\]`)

// sameUnmarked reports whether a cell is as it was, but for the marks of struck words, pictures and footnotes.
func sameUnmarked(was, is string) bool {
	return slices.Equal(strings.Fields(was), strings.Fields(marks.ReplaceAllString(is, "")))
}

// match visits things of the same name in pairs, in their new order, and then those that are gone.
// The missing half of a pair is a zero value, and a pair that has both is visited as Changed.
func match[T any](old, now []T, name func(T) string, visit func(name string, kind Kind, old, now T)) {
	left := make(map[string]T, len(old))
	for _, thing := range old {
		left[name(thing)] = thing
	}
	for _, thing := range now {
		kind := Added
		before, wasThere := left[name(thing)]
		if wasThere {
			kind = Changed
		}
		delete(left, name(thing))
		visit(name(thing), kind, before, thing)
	}
	for _, thing := range old {
		if _, isGone := left[name(thing)]; isGone {
			var none T
			visit(name(thing), Removed, thing, none)
		}
	}
}

func (c *Changes) compareTable(name string, kind Kind, old, now tableRecord) {
	old.Head = table.WithTimesSigns([][]string{old.Head}, [][]string{now.Head})[0]
	old.Rows = table.WithTimesSigns(old.Rows, now.Rows)
	key := func(row []string) string {
		if len(row) == 0 {
			return ""
		}
		return row[0]
	}
	cells := func(row []string) []string { return append([]string{}, row[min(len(row), 1):]...) }
	if kind != Changed || !slices.Equal(old.Head, now.Head) {
		c.Rows = append(c.Rows, RowChange{Table: name, IsHead: true, Kind: kind, Old: append([]string{}, old.Head...), New: append([]string{}, now.Head...)})
	}
	var headings []string
	if slices.Equal(old.Head, now.Head) {
		headings = cells(now.Head)
	}
	match(old.Rows, now.Rows, key, func(key string, kind Kind, old, now []string) {
		if !slices.Equal(old, now) {
			c.Rows = append(c.Rows, RowChange{Table: name, Key: key, Kind: kind, Old: cells(old), New: cells(now), headings: headings})
		}
	})
}

func (c *Changes) compareSet(set string, _ Kind, old, now setRecord) {
	match(old.Cards, now.Cards, func(card cardRecord) string { return card.Name }, func(name string, kind Kind, old, now cardRecord) {
		if old != now {
			c.Cards = append(c.Cards, CardChange{Set: set, Card: name, Kind: kind, Front: old.Front != now.Front, Back: old.Back != now.Back})
		}
	})
}

// compareBoxes can tell nothing of a set in an early record, which has no boxes.
func (c *Changes) compareBoxes(old, now *Record) {
	knowsBoxes := old.hasWords
	match(old.Sets, now.Sets, func(s setRecord) string { return s.Name }, func(name string, kind Kind, old, now setRecord) {
		if now.Box != "" && now.Box != old.Box && (knowsBoxes || kind == Added) {
			c.Boxes = append(c.Boxes, name)
		}
	})
}

func (c *Changes) comparePages(old, now []pageRecord) {
	for i := range max(len(old), len(now)) {
		switch {
		case i >= len(old):
			c.Pages = append(c.Pages, PageChange{i + 1, now[i].Section, Added})
		case i >= len(now):
			c.Pages = append(c.Pages, PageChange{i + 1, old[i].Section, Removed})
		case old[i].Look != now[i].Look:
			c.Pages = append(c.Pages, PageChange{i + 1, now[i].Section, Changed})
		}
	}
}
