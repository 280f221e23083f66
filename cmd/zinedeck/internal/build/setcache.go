package build

import (
	"slices"
	"sync"

	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/card"
	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/lookup"
	"zinedeck/layout/picture"
	"zinedeck/layout/reuse"
	"zinedeck/layout/table"
	"zinedeck/layout/typeset"
)

// setCache lays out each card set once, for its own sheets and for the chapters that place its cards.
type setCache struct {
	composer composer
	// conventions are the layout's. The pointer is part of a cache key, so it changes only when they do.
	conventions *project.Conventions
	// laid maps a set's name to a func() Set.
	laid sync.Map
}

func newSetCache(c composer) *setCache {
	return &setCache{composer: c, conventions: reuse.Same(c.Kept, conventionsKey{}, new(c.Conventions))}
}

func (s *setCache) set(file project.CardFile) Set {
	once, _ := s.laid.LoadOrStore(file.Name, sync.OnceValue(func() Set { return s.layOnce(file) }))
	return once.(func() Set)()
}

// placed gives a chapter the set that it names, with the set's own problems, which are then the zine's too.
func (s *setCache) placed(name string, at diag.Span) (*frame.CardSet, diag.List) {
	file, problems := s.composer.CardFileNamed(name, at)
	if file.Template == nil {
		return nil, problems
	}
	set := s.set(file)
	return set.CardSet, append(problems, set.Problems...)
}

type conventionsKey struct{}

type setKey struct {
	template    *card.Template
	setter      *typeset.Setter
	bleed       geom.Length
	conventions *project.Conventions
}

// laidSet is a set with all that it asked of the project.
type laidSet struct {
	Set
	facts *lookup.Facts
	files *askedFiles
}

// layOnce lays out a set, unless an earlier layout did and the project still gives the answers that it had then.
func (s *setCache) layOnce(file project.CardFile) Set {
	c := s.composer
	holds := func(old laidSet) bool { return c.Facts.Agrees(old.facts) && old.files.areStillIn(c.Project) }
	laid := reuse.GetIf(c.Kept, setKey{file.Template, c.Setter, c.Settings.Bleed, s.conventions}, holds, func() laidSet {
		fresh := laidSet{facts: c.Facts.Apart(), files: &askedFiles{from: c.Project}}
		fresh.Set = c.laySet(file, fresh.facts, fresh.files)
		fresh.files.from = nil
		return fresh
	})
	c.Facts.UseAll(laid.facts)
	return laid.Set
}

// askedFiles finds a set's pictures and notes, and can tell whether a later project gives the same ones.
type askedFiles struct {
	// from is nil once the set is laid out, so that a kept set does not hold on to its project.
	from *project.Project
	// pictures and notes map each question to its answer.
	pictures, notes sync.Map
}

type question struct {
	name string
	at   diag.Span
}

type answer struct {
	picture  *picture.Picture
	table    *table.Table
	note     *doc.Chapter
	problems diag.List
}

func (a *askedFiles) Picture(name string, at diag.Span) (*picture.Picture, diag.List) {
	found, problems := a.from.Picture(name, at)
	a.pictures.Store(question{name, at}, answer{picture: found, problems: slices.Clone(problems)})
	return found, problems
}

func (a *askedFiles) Embed(name string, at diag.Span) (*table.Table, *doc.Chapter, diag.List) {
	prompts, note, problems := a.from.Embed(name, at)
	a.notes.Store(question{name, at}, answer{table: prompts, note: note, problems: slices.Clone(problems)})
	return prompts, note, problems
}

func (a *askedFiles) areStillIn(p *project.Project) bool {
	for key, value := range a.pictures.Range {
		asked, was := key.(question), value.(answer)
		now, problems := p.Picture(asked.name, asked.at)
		if now != was.picture || !problems.Equal(was.problems) {
			return false
		}
	}
	for key, value := range a.notes.Range {
		asked, was := key.(question), value.(answer)
		prompts, note, problems := p.Embed(asked.name, asked.at)
		if prompts != was.table || note != was.note || !problems.Equal(was.problems) {
			return false
		}
	}
	return true
}
