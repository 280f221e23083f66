package reshape

import (
	"slices"

	"zinedeck/cmd/zinedeck/internal/draft"
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/deck"
	"zinedeck/layout/diag"
	"zinedeck/layout/table"
)

var noPlace diag.Span

// succession is what became of what, in one change to the game.
type succession struct {
	// files has the new name of each file that moved, and "" for one that was removed.
	files map[string]string
	// chapter is a file whose title or headings were reworded, and headings has their new words by their old.
	chapter  string
	title    rewording
	headings map[string]string
	// tables has the lineage of each table that was edited, by its name. Columns are as table.Row.Cell counts them.
	tables map[string]draft.Lineage
	// wordings has the names that changed in each of those tables.
	wordings map[string]wordings
	// terms has the new name of each term that was renamed, and "" for one that was removed.
	terms map[string]string
	// isRemoval says that what is gone was meant to go. Otherwise its uses are left for the designer to see as errors.
	isRemoval bool
	// accepted names a table that is to be locked as it now stands, if it is locked.
	accepted string
}

type rewording struct{ old, now string }

func (s succession) isIdle() bool {
	return len(s.files)+len(s.headings)+len(s.tables) == 0 && s.title.old == s.title.now && !s.isRemoval
}

// noteEdit records what became of a table's columns and rows.
func (s *succession) noteEdit(h heir) {
	if s.tables == nil {
		s.tables, s.wordings = map[string]draft.Lineage{}, map[string]wordings{}
	}
	s.tables[h.old.Name], s.wordings[h.old.Name] = h.Lineage, wordingsOf(h)
}

// file returns what a file is now called, or "".
func (s succession) file(name string) string {
	if now, isChanged := s.files[name]; isChanged {
		return now
	}
	return name
}

// heading returns the present words of a heading of a file.
func (s succession) heading(file, words string) string {
	if now, isReworded := s.headings[words]; isReworded && file == s.chapter {
		return now
	}
	return words
}

// carrier takes the names in one view's files from one reading of the project to the next.
type carrier struct {
	view
	succession
	before *reading
	after  func() *reading
	// notes are the Markdown files to go through, those that have been included.
	notes []string
}

// heir is a table as it was and as it is. Now is nil if it is gone.
type heir struct {
	old, now *table.Table
	draft.Lineage
}

// heirOf fails for a table that the change has left alone.
func (c *carrier) heirOf(t *table.Table) (heir, bool) {
	if t == nil {
		return heir{}, false
	}
	own := c.before.FileOf(t)
	lineage, isEdited := c.tables[t.Name]
	if !isEdited && c.file(own) == own {
		return heir{}, false
	}
	h := heir{old: t, Lineage: lineage}
	if c.file(own) != "" {
		h.now = c.after().TablesByName()[project.Stem(c.file(own))]
	}
	return h, h.now != nil || c.isRemoval
}

// followed returns where a lineage has taken an index. One that it does not cover stays as it is.
func followed(lineage []int, index int) int {
	if index < 0 || index >= len(lineage) {
		return index
	}
	return lineage[index]
}

// rowsOf returns the index of each named row that a key reaches.
func rowsOf(t *table.Table, key string) (rows []int) {
	outcomes, err := t.Domain().Parse(key)
	for i := 0; err == nil && i < len(t.Rows); i++ {
		if t.Rows[i].Outcomes().Overlaps(outcomes) {
			rows = append(rows, i)
		}
	}
	return rows
}

// keys lists the ways to write what a key reached, the best first. It is nil if all those rows are gone.
// Cards and rolls are not renamed: they lead to whichever row has them.
func (h heir) keys(key string) []string {
	was := rowsOf(h.old, key)
	meansEveryRow := len(was) > 1 && len(was) == len(h.old.Rows) && len(rowsOf(h.now, key)) == len(h.now.Rows)
	if h.old.Domain().Kind() != deck.Names || !h.now.IsNamed() || was == nil || meansEveryRow {
		return []string{key}
	}
	var rows []int
	for _, row := range was {
		if now := followed(h.Rows, row); 0 <= now && now < len(h.now.Rows) {
			rows = append(rows, now)
		}
	}
	if rows == nil {
		return nil
	}
	ways := []string{key}
	for _, spell := range spellings {
		var list []string
		for _, row := range rows {
			list = append(list, spell(h.now.Rows[row].Key, row+1))
		}
		ways = append(ways, joinList(list))
	}
	slices.Sort(rows)
	return slices.DeleteFunc(ways, func(way string) bool { return !slices.Equal(rowsOf(h.now, way), rows) })
}
