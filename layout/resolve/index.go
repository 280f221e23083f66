package resolve

import (
	"slices"
	"strconv"

	"zinedeck/layout/doc"
	"zinedeck/layout/names"
)

// Target is a chapter, heading, marked block or placed table that a link can lead to.
type Target struct {
	Anchor  string
	Title   doc.Text
	Section *Section
	// Level is a heading's, for the contents and bookmarks; it is 0 for other targets.
	Level int
}

// scope finds targets by what a link calls them.
type scope struct{ names.Index[*Target] }

// lazyScope indexes its targets only once one is looked for. No link leads into most sections.
type lazyScope struct {
	indexed scope
	waiting []namedTarget
}

type namedTarget struct {
	name   string
	target *Target
}

func (s *lazyScope) Add(name string, target *Target) {
	s.waiting = append(s.waiting, namedTarget{name, target})
}

func (s *lazyScope) Find(name string) ([]*Target, names.Match) {
	for _, named := range s.waiting {
		s.indexed.Add(named.name, named.target)
	}
	s.waiting = nil
	return s.indexed.Find(name)
}

// unambiguous picks among the targets that fit a name. The first to take an exact name keeps it. Different
// names that a looser one fits, as "Q" does "Q♥" and "Q♠", leave no answer.
func unambiguous(found []*Target, match names.Match) (*Target, names.Match) {
	differs := func(t *Target) bool { return names.Fold(t.Title.String()) != names.Fold(found[0].Title.String()) }
	if found == nil || match != names.Exact && slices.ContainsFunc(found[1:], differs) {
		return nil, names.None
	}
	return found[0], match
}

// index knows every target before any link is bound.
type index struct {
	*Zine
	// chapters are found by any of their names, as are placed tables and included notes.
	chapters scope
	// within holds each section's headings and marked blocks.
	within map[*Section]*lazyScope
	tables []placedTable
	// sections holds the chapters as they were parsed.
	sections map[*doc.Chapter]bool
	// included holds the targets in included notes. A note may come twice, and they are where it first does.
	included map[doc.At]*Target
	bindings map[*Section]*binding
}

type placedTable struct {
	*Table
	target *Target
	in     *Section
}

// anchored is every block, by way of doc.At.
type anchored interface{ SetAnchor(string) }

func newIndex(z *Zine, expanded []*expander) *index {
	x := &index{Zine: z, within: map[*Section]*lazyScope{}, sections: map[*doc.Chapter]bool{}, included: map[doc.At]*Target{}, bindings: map[*Section]*binding{}}
	for _, e := range expanded {
		s := e.section
		x.addStart(e)
		x.chapters.Add(s.Chapter.Name, s.Start)
		x.within[s] = &lazyScope{}
		x.sections[e.written] = true
	}
	for _, s := range z.Sections {
		x.chapters.AddFile(s.Chapter.File, s.Start)
		for _, name := range append([]string{s.Chapter.Title, s.Name}, s.Chapter.Aliases...) {
			x.chapters.Add(name, s.Start)
		}
	}
	for _, e := range expanded {
		s := e.section
		x.Outline = append(x.Outline, s.Start)
		first := len(x.Outline)
		x.addBlocks(e, s.Chapter.Blocks, nesting{outlined: true})
		// The chapter's title stands for its first heading, if that is at the top level or says the same.
		if len(x.Outline) > first && (x.Outline[first].Level == 1 || x.Outline[first].Title.String() == s.Title) {
			x.Outline = slices.Delete(x.Outline, first, first+1)
		}
	}
	x.findColophon()
	return x
}

// addStart makes the target at the start of a section. One that is bound keeps its own.
func (x *index) addStart(e *expander) {
	s := e.section
	x.bindings[s] = &binding{start: x.nextAnchor()}
	if e.bound == nil {
		s.Start = &Target{Anchor: x.nextAnchor(), Title: s.TitleText(), Section: s, Level: 1}
	}
	x.Targets = append(x.Targets, s.Start)
}

func (x *index) nextAnchor() string { return "p" + strconv.Itoa(len(x.Targets)) }

func (x *index) newTarget(s *Section, title doc.Text) *Target {
	target := &Target{Anchor: x.nextAnchor(), Title: title, Section: s}
	x.Targets = append(x.Targets, target)
	return target
}

// nesting is what a run of blocks lies within.
type nesting struct {
	// outlined is true only in the chapter's own text, outside its boxes and lists, and included only in another note.
	outlined, included bool
}

func (x *index) addBlocks(e *expander, blocks []doc.Block, in nesting) {
	for _, block := range blocks {
		x.addBlock(e, block, in)
	}
}

func (x *index) addBlock(e *expander, block doc.Block, in nesting) {
	s, at := e.section, block.Origin()
	var here *Target
	if in.included {
		here = x.included[at]
	}
	isNew := here == nil
	target := func(title doc.Text) *Target {
		if here == nil {
			here = x.newTarget(s, title)
			x.bindings[s].anchors = append(x.bindings[s].anchors, anchoring{block, here.Anchor})
		}
		return here
	}
	switch b := block.(type) {
	case *doc.Heading:
		target(e.headings[b].title).Level = b.Level
		x.within[s].Add(e.headings[b].name, here)
		if isNew && in.outlined {
			x.Outline = append(x.Outline, here)
		}
	case *Table:
		x.chapters.Add(b.Prompts.Name, target(b.Prompts.TitleText(at.Source)))
		x.tables = append(x.tables, placedTable{b, here, s})
	case *doc.Inclusion:
		// A note that is a section too has its targets there.
		if note := e.sources[b]; !x.sections[note] {
			if _, match := x.chapters.Find(note.Name); match != names.Exact {
				x.chapters.Add(note.Name, target(titleOf(note, at.Source)))
			}
			x.addBlocks(e, b.Blocks, nesting{outlined: in.outlined, included: true})
		}
	case *doc.Command:
		x.HasColophon = x.HasColophon || b.Kind == doc.Colophon
	}
	if at.ID != "" {
		x.within[s].Add("^"+at.ID, target(s.Start.Title))
	}
	if in.included && here != nil {
		x.included[at] = here
	}
	if _, done := block.(*doc.Inclusion); !done {
		_, isColumns := block.(*doc.Columns)
		in.outlined = in.outlined && isColumns && e.ColumnHeadings
		for _, inner := range doc.Insides(block) {
			x.addBlocks(e, inner, in)
		}
	}
}

func (x *index) findColophon() {
	if x.HasColophon {
		return
	}
	called, match := unambiguous(x.chapters.Find("colophon"))
	for _, s := range x.Sections {
		_, headingMatch := x.within[s].Find("colophon")
		isCalledSo := match < names.Unnumbered && called == s.Start
		if isCalledSo || headingMatch < names.Unnumbered {
			x.Colophon = s
			return
		}
	}
}

// wordsOf returns a heading's words for use elsewhere, without its links, notes and pictures.
func wordsOf(text doc.Text) (words doc.Text) {
	for _, piece := range text {
		if said := (doc.Text{piece}).String(); said != "" {
			words = append(words, doc.Inline{Text: said, Style: piece.Style, Source: piece.Source, From: piece.From})
		}
	}
	return words
}
