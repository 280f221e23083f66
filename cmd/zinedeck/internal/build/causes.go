package build

import (
	"slices"
	"sync"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/resolve"
)

// Causes returns problems in order, without those that only follow from a file that could not be read.
func (l *Layout) Causes(problems diag.List) diag.List {
	groups := sync.OnceValue(l.filesSetTogether)
	return l.Project.Causes(problems, func(path string) (beside []string) {
		for _, files := range groups() {
			if slices.Contains(files, path) {
				beside = append(beside, files...)
			}
		}
		return beside
	}).Sorted()
}

// filesSetTogether lists the files that each chapter, and each card set, takes its words from.
func (l *Layout) filesSetTogether() (groups [][]string) {
	for _, set := range l.Sets {
		groups = append(groups, set.files())
	}
	if l.zine == nil {
		return groups
	}
	for _, section := range l.zine.Sections {
		files := []string{section.Chapter.File}
		for block := range doc.Walk(section.Chapter.Blocks) {
			switch placed := block.(type) {
			case *resolve.Table:
				files = append(files, placed.Prompts.Source.File)
			case *doc.Inclusion:
				files = append(files, placed.File)
			}
		}
		groups = append(groups, files)
	}
	return groups
}

// files names the set's own file, and those of the tables that it prints from.
func (s Set) files() []string {
	files := []string{s.Source.File}
	if s.use.Rows != nil {
		files = append(files, s.use.Rows.Source.File)
	}
	for t := range s.use.Printed {
		files = append(files, t.Source.File)
	}
	return files
}
