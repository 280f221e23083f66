package resolve

import (
	"slices"

	"zinedeck/layout/doc"
)

// Finder tells an editor where links lead, by the rules that bind them.
type Finder struct {
	index *index
	// expanders has the section of each chapter's file, and first stands in for a file that is in none.
	expanders map[string]*expander
	first     *expander
}

// Destination is what a link leads to.
type Destination struct {
	// File is that of the chapter or note. It is "" for a table.
	File string
	// Heading is a heading's words as they are printed, or "" for any other place in the file.
	Heading string
	// Table is the name of a placed table.
	Table string
}

// NewFinder indexes some sections. It keeps nothing, and reports no problem.
func NewFinder(in Input) *Finder {
	in.Kept = nil
	f, z := &Finder{expanders: map[string]*expander{}}, &Zine{}
	var all []*expander
	for _, planned := range in.Sections {
		e := expand(&in, planned)
		all = append(all, e)
		z.Sections = append(z.Sections, e.section)
		f.expanders[e.section.Chapter.File] = e
		for _, note := range e.sources {
			if f.expanders[note.File] == nil {
				f.expanders[note.File] = e
			}
		}
	}
	f.index = newIndex(z, all)
	if all != nil {
		f.first = all[0]
	}
	return f
}

// Find follows a link from the file of its Source. It fails if the link is dead.
func (f *Finder) Find(link doc.Link) (Destination, bool) {
	from := f.expanders[link.Source.File]
	if from == nil {
		from = f.first
	}
	if from == nil {
		return Destination{}, false
	}
	to, _ := f.index.follow(&link, from.section)
	if to == nil {
		to, _ = f.index.follow(from.withLookupsFilled(&link), from.section)
	}
	if to == nil {
		return Destination{}, false
	}
	// The black half of a table has a target of its own, with no section.
	isIt := func(t placedTable) bool {
		return t.target == to || to.Section == nil && t.target.Title.String() == to.Title.String()
	}
	if i := slices.IndexFunc(f.index.tables, isIt); i >= 0 {
		return Destination{Table: f.index.tables[i].Prompts.Name}, true
	}
	if to != to.Section.Start && to.Level > 0 && len(to.Title) > 0 {
		return Destination{File: to.Title[0].Source.File, Heading: to.Title.String()}, true
	}
	return Destination{File: to.Section.Chapter.File}, true
}

// PageLink returns the link that a lookup stands for, or nil if it is no "{page of NAME}".
func (in Input) PageLink(lookup doc.Inline) *doc.Link {
	if !in.PageLookups {
		return nil
	}
	lookup.Link = nil // It may stand among the words of another link.
	return (&expander{Input: &in}).withPageNumbers(doc.Text{lookup})[0].Link
}
