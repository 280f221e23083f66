package project

import (
	"slices"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/plan"
	"zinedeck/layout/reuse"
	"zinedeck/layout/source"
)

// naming is part of the key under which the meaning of a written name is cached. That meaning depends on what everything
// is called, and not on what it says. So each pointer stays the same from build to build, until one of its names changes.
type naming struct {
	files    *listing
	chapters *[]*chapterNames
	tables   *[]tableNames
}

type listing struct {
	at    Location
	names []string
}

type chapterNames struct {
	file, name, title string
	// embeds are the names of what it places.
	aliases, embeds []string
}

// tableNames is empty but for its file if that could not be read.
type tableNames struct {
	file, title string
	isRead      bool
}

type (
	namingKey       struct{}
	chapterNamesKey struct{ chapter *doc.Chapter }
)

func (p *Project) nameFiles() {
	p.naming.files = reuse.Same(p.Kept, namingKey{}, &listing{p.Location, p.names})
}

func (p *Project) nameTables(files []string) {
	all := make([]tableNames, len(files))
	for i, file := range files {
		all[i].file = file
		if t := p.tableFiles[file]; t != nil {
			all[i].title, all[i].isRead = t.Title, true
		}
	}
	p.naming.tables = reuse.Same(p.Kept, namingKey{}, &all)
}

func (p *Project) nameChapters() {
	all := make([]*chapterNames, len(p.Chapters))
	for i, chapter := range p.Chapters {
		all[i] = reuse.Get(p.Kept, chapterNamesKey{chapter}, func() *chapterNames { return namesOf(chapter) })
	}
	p.naming.chapters = reuse.Same(p.Kept, namingKey{}, &all)
}

func namesOf(chapter *doc.Chapter) *chapterNames {
	found := &chapterNames{file: chapter.File, name: chapter.Name, title: chapter.Title, aliases: chapter.Aliases}
	for block := range doc.Walk(chapter.Blocks) {
		if embed, isEmbed := block.(*doc.Embed); isEmbed {
			found.embeds = append(found.embeds, embed.Name)
		}
	}
	return found
}

type orderKey struct {
	budget   *source.File
	files    *listing
	chapters *[]*chapterNames
}

// orderedSection has the index of its chapter in place of the chapter, or -1.
type orderedSection struct {
	plan.Section
	chapter int
}

// order lists the sections of the zine. The budget may be nil.
func (p *Project) order(budget *source.File) ([]plan.Section, diag.List) {
	ordered, problems := Once(p.Folder, orderKey{budget, p.naming.files, p.naming.chapters}, func() ([]orderedSection, diag.List) {
		tables, _ := tableKind.filesIn(p.Folder)
		sections, problems := plan.Order(budget, p.Chapters, tables)
		if budget == nil && p.Edition != "" {
			sections = plan.InOrderOf(sections, p.Name)
		}
		ordered := make([]orderedSection, len(sections))
		for i, section := range sections {
			ordered[i] = orderedSection{section, slices.Index(p.Chapters, section.Chapter)}
			ordered[i].Chapter = nil
		}
		return ordered, problems
	})
	sections := make([]plan.Section, len(ordered))
	for i, section := range ordered {
		sections[i] = section.Section
		if section.chapter >= 0 {
			sections[i].Chapter = p.Chapters[section.chapter]
		}
	}
	return sections, problems
}
