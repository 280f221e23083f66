// Package plan reads page-budget.md: the order of the chapters, and the pages and layer of each.
package plan

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/names"
	"zinedeck/layout/source"
)

// codeOmitted is a chapter that the page budget does not list, and that is therefore not printed.
const codeOmitted diag.Code = "omitted-chapter"

// The layers run from a sketch to finished text.
const (
	SketchLayer = 1
	// BudgetLayer is reached by a section that has its pages but no text.
	BudgetLayer  = 2
	WrittenLayer = 4
)

// Section is one part of the zine, in running order.
type Section struct {
	// Chapter is nil for a section that is not yet written.
	Chapter *doc.Chapter
	Title   string
	// Pages is 0 for a section with no budget of its own.
	Pages int
	Layer int
	// Source is the section's row in the page budget, or else its chapter's file.
	Source diag.Span
}

// StandInTitle is the title of a chapter that has none of its own. It is the name of its section,
// if the page budget gives one, and otherwise a tidy form of its file's name.
func StandInTitle(name string, chapter *doc.Chapter) string {
	if name != chapter.Name {
		return name
	}
	return names.AsTitle(names.WithoutOrder(name))
}

// Order lists the sections of the zine. With a nil budget, or one with no usable table,
// they are all the chapters in natural name order. Tables are the files of the prompt tables,
// which "![[name]]" prefers to a chapter of the same name.
func Order(budget *source.File, chapters []*doc.Chapter, tables []string) ([]Section, diag.List) {
	chapters = slices.Clone(chapters)
	slices.SortStableFunc(chapters, func(a, b *doc.Chapter) int {
		return compareNatural(names.WithoutExtension(a.File), names.WithoutExtension(b.File))
	})
	var problems diag.List
	if budget != nil {
		var sections []Section
		sections, problems = readBudget(budget, names.OfChapters(chapters))
		if sections != nil {
			return sections, append(problems, omitted(budget.Path, sections, chapters, tables)...)
		}
	}
	sections := make([]Section, len(chapters))
	for i, chapter := range chapters {
		sections[i] = Section{Chapter: chapter, Title: chapter.Title, Layer: WrittenLayer, Source: diag.Span{File: chapter.File, Line: 1}}
	}
	return sections, problems
}

// InOrderOf sorts sections that no budget lists, as Order does, but by other names than the paths of their files.
func InOrderOf(sections []Section, nameOf func(file string) string) []Section {
	return slices.SortedStableFunc(slices.Values(sections), func(a, b Section) int {
		return compareNatural(names.WithoutExtension(nameOf(a.Chapter.File)), names.WithoutExtension(nameOf(b.Chapter.File)))
	})
}

// omitted reports the chapters that are neither listed nor embedded in another.
func omitted(budget string, sections []Section, chapters []*doc.Chapter, tables []string) (problems diag.List) {
	used, known := map[*doc.Chapter]bool{}, names.OfChapters(chapters)
	var tableNames names.Index[string]
	for _, file := range tables {
		tableNames.AddFile(file, file)
	}
	var use func(*doc.Chapter)
	use = func(chapter *doc.Chapter) {
		if used[chapter] {
			return
		}
		used[chapter] = true
		for block := range doc.Walk(chapter.Blocks) {
			if embed, is := block.(*doc.Embed); is {
				if _, match := tableNames.Find(embed.Name); match == names.Exact {
					continue
				}
				for _, embedded := range known.Find(embed.Name) {
					use(embedded)
				}
			}
		}
	}
	var unwritten []string
	// mislinked holds the rows that claim to be written and lead to no chapter, by their titles.
	mislinked := map[string]Section{}
	for _, section := range sections {
		if section.Chapter != nil {
			use(section.Chapter)
		} else {
			unwritten = append(unwritten, section.Title)
			if section.Layer == WrittenLayer {
				mislinked[names.Words(section.Title)] = section
			}
		}
	}
	for _, chapter := range chapters {
		if used[chapter] {
			continue
		}
		if row := cmp.Or(mislinked[names.Words(chapter.Title)], mislinked[names.Words(chapter.Name)]); row.Title != "" {
			problems.Add(diag.Errorf(codeBadBudget, row.Source, "the link for %q leads to no chapter", row.Title).Hintf("did you mean %s?", chapter.File))
			continue
		}
		problem := diag.Warningf(codeOmitted, diag.Span{File: chapter.File, Line: 1}, "this chapter is not in the page budget, so it is not in the zine")
		if guess, found := strings.CutPrefix(diag.DidYouMean(chapter.Name, unwritten), "did you mean "); found {
			problem = problem.Hintf("is it the section that matches no chapter, %s", guess)
		}
		problems.Add(problem.HintEither(fmt.Sprintf("add a row to %s: | [[%s]] | 1 |", budget, chapter.Name), "choose “Add it”, or remove the chapter"))
	}
	return problems
}
