// Package resolve turns parsed chapters into a zine with nothing left to look up: notes
// included, lookups filled, links bound, and tables and pictures attached.
//
// It works on copies. Each section is expanded by itself, and its pictures are loaded; then the places
// that links can reach are indexed, and the links are bound.
package resolve

import (
	"cmp"
	"maps"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/frame"
	"zinedeck/layout/lookup"
	"zinedeck/layout/parallel"
	"zinedeck/layout/picture"
	"zinedeck/layout/plan"
	"zinedeck/layout/reuse"
	"zinedeck/layout/table"
)

// Input is the chapters, and all that they may name.
type Input struct {
	Sections []plan.Section
	Files    Files
	// Facts answers the lookups. It may be nil if the chapters were read without any.
	Facts *lookup.Facts
	// Cards lays out the card set that "cards/NAME" names, as Files finds other things. It may be nil.
	Cards func(name string, at diag.Span) (*frame.CardSet, diag.List)
	// Ground is a picture that lies under the pages of every chapter, or nil.
	Ground *doc.Picture
	Options
	// Kept has the work of earlier layouts, or is nil. Chapters must then be called within one of its rounds.
	Kept *reuse.Store
}

// Options are the choices that a project's format makes.
type Options struct {
	// ForgiveDeadLinks makes the links of a file that lead nowhere one warning, where each would be an error.
	ForgiveDeadLinks bool
	// LookupsInTitles fills the lookups in titles and alt text, which reading leaves as typed.
	LookupsInTitles bool
	// PageLookups reads "{page of NAME}" as the number of the page that a link to NAME would lead to.
	PageLookups bool
	// ColumnHeadings puts the headings within \columns in the Outline.
	ColumnHeadings bool
	// StandInTitles calls a chapter with no title what the page budget does, or else by a tidy form of its file's name.
	StandInTitles bool
}

// Files finds what chapters embed. It is called from several goroutines, and
// often with the same name. What it cannot find comes back nil, with an error at the span.
type Files interface {
	// Embed returns a prompt table, or else a note.
	Embed(name string, at diag.Span) (*table.Table, *doc.Chapter, diag.List)
	Picture(name string, at diag.Span) (*picture.Picture, diag.List)
}

// Zine is a resolved zine. Its blocks hold no doc.Embed, but Table and doc.Inclusion in
// its place, and each of its links has a URL or an Anchor. Nothing changes it.
type Zine struct {
	Sections []*Section
	// Targets are all the places that a link can reach.
	Targets []*Target
	// Outline lists the chapters and their own headings in order.
	Outline []*Target
	// HasColophon says that some chapter has a \colophon. If none has, Colophon is
	// the section that is called one, or has a heading that is. It may be nil.
	HasColophon bool
	Colophon    *Section

	// Ground is that of the Input.
	Ground *doc.Picture

	pictures map[pictureKey]*picture.Picture
	cards    map[pictureKey]*frame.Page
}

// Section is one part of the zine. Its Chapter is never nil, and its Title is the chapter's own if that has one.
type Section struct {
	plan.Section
	// Name is what the page budget calls it.
	Name  string
	Start *Target

	// shown is a pointer so that sections can be compared with ==, as released code may do.
	shown *shown
}

// shown is the pictures and cards in a section.
type shown struct {
	pictures []*picture.Picture
	cards    []*frame.Page
}

// At is the start of the chapter, or its row of the budget if it has no file.
func (s *Section) At() diag.Span {
	if s.Chapter.File == "" {
		return s.Source
	}
	return diag.Span{File: s.Chapter.File, Line: 1}
}

// TitleText is the section's title, with the place where it is written.
func (s *Section) TitleText() doc.Text {
	written := writtenTitle(s.Chapter, s.Title)
	if written == nil {
		return doc.Made(diag.FileTitle, s.Title, s.At())
	}
	return written.Echo(s.Title, written[0].Source)
}

// titleOf is a note's title, as it is printed for a place.
func titleOf(note *doc.Chapter, at diag.Span) doc.Text {
	if written := writtenTitle(note, note.Title); written != nil {
		return written.Echo(note.Title, at)
	}
	return doc.Made(diag.FileTitle, note.Title, at)
}

// writtenTitle finds a title in a chapter's front matter, or else among its headings. It is nil if the file's name gave it.
func writtenTitle(chapter *doc.Chapter, title string) doc.Text {
	if len(chapter.TitleWords) > 0 {
		return chapter.TitleWords
	}
	for block := range doc.Walk(chapter.Blocks) {
		if heading, is := block.(*doc.Heading); is && len(heading.Text) > 0 && heading.Text.String() == title {
			return heading.Text
		}
	}
	return nil
}

// Chapters resolves the zine. It goes on after an error, leaving out only what cannot be found.
func Chapters(in Input) (*Zine, diag.List) {
	expanded := make([]*expander, len(in.Sections))
	parallel.Each(len(expanded), func(i int) { expanded[i] = expandOnce(&in, in.Sections[i]) })
	z, problems, outdated := bindSections(&in, expanded)
	if outdated != nil {
		parallel.Each(len(outdated), func(i int) { expanded[outdated[i]] = expandOnce(&in, in.Sections[outdated[i]]) })
		z, problems, _ = bindSections(&in, expanded)
	}
	return z, problems.Sorted()
}

// bindSections joins sections as a zine. Outdated indexes the kept sections whose anchors or links would now differ.
// If there are any, the zine is of no use: they must be expanded again.
func bindSections(in *Input, expanded []*expander) (z *Zine, problems diag.List, outdated []int) {
	z = &Zine{Ground: in.Ground, cards: map[pictureKey]*frame.Page{}, pictures: map[pictureKey]*picture.Picture{}}
	for _, e := range expanded {
		z.Sections = append(z.Sections, e.section)
		problems.Add(e.problems...)
		maps.Copy(z.cards, e.cards)
		for i, ref := range e.pictures {
			z.pictures[keyOf(ref)] = e.section.shown.pictures[i]
		}
	}
	x := newIndex(z, expanded)
	problems.Add(x.bindLinks(expanded, in.ForgiveDeadLinks)...)
	problems.Add(missingHalves(x.tables)...)
	for i, e := range expanded {
		if e.bound != nil && !e.bound.equals(x.bindings[e.section]) {
			e.isOutdated = true
			outdated = append(outdated, i)
		}
	}
	for _, e := range expanded {
		if outdated == nil && e.bound == nil {
			e.settle(x.bindings[e.section])
		}
	}
	return z, problems, outdated
}

// newSection gives a section that is not yet written a chapter with only its title.
func newSection(planned plan.Section) *Section {
	if planned.Chapter == nil {
		title := &doc.Heading{At: doc.At{Source: planned.Source}, Level: 1, Text: doc.Plain(planned.Title, planned.Source)}
		planned.Chapter = &doc.Chapter{Name: planned.Title, Title: planned.Title, Blocks: []doc.Block{title}}
		planned.Layer = min(cmp.Or(planned.Layer, plan.BudgetLayer), plan.BudgetLayer)
	}
	name := cmp.Or(planned.Title, planned.Chapter.Title)
	planned.Title = cmp.Or(planned.Chapter.Title, name)
	return &Section{Section: planned, Name: name, shown: &shown{}}
}
