package build

import (
	"slices"

	"zinedeck/layout/doc"
	"zinedeck/layout/resolve"
)

// Placement is a table, by its name, and the file of a chapter that prints it.
type Placement struct{ Table, Chapter string }

// Placements has the first of each table that the zine prints, in order.
func (l *Layout) Placements() (all []Placement) {
	if l.zine == nil {
		return nil
	}
	for _, section := range l.zine.Sections {
		for block := range doc.Walk(section.Chapter.Blocks) {
			placed, isTable := block.(*resolve.Table)
			if isTable && !slices.ContainsFunc(all, func(p Placement) bool { return p.Table == placed.Prompts.Name }) {
				all = append(all, Placement{placed.Prompts.Name, section.Chapter.File})
			}
		}
	}
	return all
}
