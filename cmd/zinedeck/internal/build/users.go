package build

import (
	"cmp"
	"slices"

	"zinedeck/layout/doc"
	"zinedeck/layout/frame"
	"zinedeck/layout/resolve"
)

// UsersOf returns the titles of the chapters and card sets that print from a file, or link to it.
func (l *Layout) UsersOf(path string) (titles []string) {
	if l.Book != nil {
		// The contents, and a page that two chapters share, print a chapter's words without using it.
		isChapter := slices.ContainsFunc(l.zine.Sections, func(s *resolve.Section) bool { return s.Chapter.File == path })
		anchors := map[string]bool{}
		for _, target := range l.zine.Targets {
			anchors[target.Anchor] = target.Section.Chapter.File == path
		}
		for i, section := range l.zine.Sections {
			if section.Chapter.File != path && (!isChapter && l.printsFrom(i, path) || linksTo(section, anchors)) {
				titles = append(titles, section.Title)
			}
		}
	}
	for _, set := range l.Sets {
		if set.Source.File != path && slices.Contains(set.files(), path) {
			titles = append(titles, cmp.Or(set.Title, set.Name))
		}
	}
	return titles
}

// printsFrom reports whether a section's pages have anything that is written in a file.
func (l *Layout) printsFrom(section int, path string) bool {
	extent := l.Book.Sections[section]
	for _, page := range l.Book.Document.Pages[extent.First : extent.First+extent.Pages] {
		for placed := range frame.Walk(page.Items) {
			if placed.Source.File == path {
				return true
			}
		}
	}
	return false
}

func linksTo(from *resolve.Section, anchors map[string]bool) bool {
	for text := range doc.Texts(from.Chapter.Blocks) {
		if slices.ContainsFunc(text, func(piece doc.Inline) bool { return piece.Link != nil && anchors[piece.Link.Anchor] }) {
			return true
		}
	}
	return false
}
