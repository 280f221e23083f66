package project

import (
	"cmp"
	"slices"
	"strings"

	"zinedeck/layout/doc"
)

// Comments gathers what the designer wrote to themself, in the order of its places: the comments
// in every Markdown file, and the cells of hidden columns.
func (p *Project) Comments() (comments []doc.Comment) {
	for _, name := range p.names {
		_, isTable := p.tableFiles[name]
		if isTable || !hasExtension(name, chapterKind.extensions) || strings.EqualFold(Stem(name), "readme") {
			continue
		}
		// What is wrong with a file is for a build to say.
		if note, _ := p.note(name); note != nil {
			comments = append(comments, note.Comments...)
		}
	}
	for _, t := range p.Tables {
		comments = append(comments, t.Comments...)
		for _, row := range t.Rows {
			for i, cell := range row.Hidden {
				if words := cell.String(); strings.TrimSpace(words) != "" {
					comments = append(comments, doc.Comment{Text: t.Hidden[i].String() + " for " + row.Key + ": " + words, Source: row.Source})
				}
			}
		}
	}
	slices.SortStableFunc(comments, func(a, b doc.Comment) int {
		return cmp.Or(cmp.Compare(a.Source.File, b.Source.File), cmp.Compare(a.Source.Line, b.Source.Line))
	})
	return comments
}
