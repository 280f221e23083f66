package reshape

import (
	"path"
	"slices"
	"strings"

	"zinedeck/cmd/zinedeck/internal/draft"
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/doc"
	"zinedeck/layout/names"
	"zinedeck/layout/plan"
)

// carryBudget rewrites or removes the row of each chapter that has another file or title.
func (c *carrier) carryBudget() {
	name := c.before.NameFor(project.BudgetFile)
	text, isText := c.text(name)
	budget, isOpen := draft.OpenBudget(text)
	if !isText || !isOpen || !c.owns(name) {
		return
	}
	// A budget must list something, and a game of cards alone has none.
	if only := c.before.Sections; len(only) == 1 && only[0].Chapter != nil && c.file(c.before.Name(only[0].Chapter.File)) == "" {
		c.put(c.stored(name), nil)
		return
	}
	for _, section := range c.before.Sections {
		if section.Chapter == nil || c.before.Name(section.Source.File) != name {
			continue
		}
		old, line := c.before.Name(section.Chapter.File), section.Source.Line
		isRetitled := old == c.chapter && c.title.old != c.title.now
		switch {
		case c.file(old) == "":
			budget.Remove(line)
		case c.file(old) != old || isRetitled:
			budget.SetSection(line, c.sectionCell(budget.Section(line), section, isRetitled))
		}
	}
	c.setText(name, budget.String())
}

// sectionCell names a chapter by its file, which no title can change, and keeps whatever else the cell has.
func (c *carrier) sectionCell(cell string, section plan.Section, isRetitled bool) string {
	old := c.before.Name(section.Chapter.File)
	name := c.file(old)
	p := newPassage(c.before.NameFor(project.BudgetFile), cell, false)
	text := c.parse(cell, noPlace)
	i := slices.IndexFunc(text, func(piece doc.Inline) bool { return piece.Link != nil && piece.Link.Chapter != "" })
	if i < 0 {
		return "[[" + BudgetLink(name) + "]]"
	}
	l := *text[i].Link
	written, isWritten := p.link(l)
	if !isWritten {
		return "[[" + BudgetLink(name) + "]]"
	}
	now := doc.Link{Chapter: BudgetLink(name), Fragment: l.Fragment}
	if project.Stem(names.WithoutExtension(l.Chapter)+".md") == project.Stem(old) {
		now.Chapter = withStem(l.Chapter, project.Stem(name))
	}
	p.relink(written, l, now)
	// A cover is listed as one, whatever it says.
	if isRetitled && written.words.End > written.words.Start && c.before.CoverName(section.Chapter) == "" {
		p.replace(written.words, asWords(c.title.now, p.file))
	}
	return p.String()
}

// BudgetLink is how the page budget names a chapter's file: from the chapters' folder, and without its extension.
func BudgetLink(name string) string {
	_, below, _ := strings.Cut(name, "/")
	return strings.TrimSuffix(below, path.Ext(below))
}
