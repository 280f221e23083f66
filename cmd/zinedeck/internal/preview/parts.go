package preview

import (
	"cmp"
	"slices"

	"zinedeck/cmd/zinedeck/internal/build"
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/table"
)

// parts are the game's tables and card sets, as the saved files have them, errors and all.
type parts struct {
	Tables []listedTable `json:"tables"`
	Sets   []listedSet   `json:"sets"`
}

type listedTable struct {
	Title string `json:"title"`
	// File has its rows.
	File string `json:"file"`
	// Chapter is the file of the first that prints it, or "".
	Chapter string `json:"chapter"`
	Rows    int    `json:"rows"`
}

type listedSet struct {
	Title string `json:"title"`
	File  string `json:"file"`
	Cards int    `json:"cards"`
}

func (s *snapshot) listParts() parts {
	s.partsListed.Do(func() { s.parts = s.findParts() })
	return s.parts
}

// findParts has the tables in the order of the zine, and then those that it does not print.
func (s *snapshot) findParts() parts {
	all := parts{Tables: []listedTable{}, Sets: []listedSet{}}
	placements, tables := s.Placements(), slices.Clone(s.Tables)
	placeOf := func(t *table.Table) int {
		if i := slices.IndexFunc(placements, func(p build.Placement) bool { return p.Table == t.Name }); i >= 0 {
			return i
		}
		return len(placements)
	}
	slices.SortStableFunc(tables, func(a, b *table.Table) int { return placeOf(a) - placeOf(b) })
	for _, t := range tables {
		listed := listedTable{Title: t.Title, File: t.Source.File, Rows: len(t.Rows)}
		if i := placeOf(t); i < len(placements) {
			listed.Chapter = placements[i].Chapter
		}
		all.Tables = append(all.Tables, listed)
	}
	for _, set := range s.Sets {
		all.Sets = append(all.Sets, listedSet{cmp.Or(set.Title, set.Name), set.Source.File, len(set.Cards)})
	}
	// A set that has no cards must still be there to mend or remove.
	for _, name := range s.Named(project.CardSetFile) {
		if !slices.ContainsFunc(all.Sets, func(set listedSet) bool { return set.File == s.Path(name) }) {
			all.Sets = append(all.Sets, listedSet{Title: project.Stem(name), File: s.Path(name)})
		}
	}
	return all
}
