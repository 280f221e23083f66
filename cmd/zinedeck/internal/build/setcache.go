package build

import (
	"slices"
	"sync"

	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/card"
	"zinedeck/layout/diag"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/lookup"
	"zinedeck/layout/picture"
	"zinedeck/layout/reuse"
	"zinedeck/layout/typeset"
)

// setCache lays out each card set once, for its own sheets and for the chapters that place its cards.
type setCache struct {
	layout *Layout
	// conventions are the layout's, at the address that they had in the last.
	conventions *project.Conventions
	// laid maps a set's name to a func() Set.
	laid sync.Map
}

func newSetCache(l *Layout) *setCache {
	return &setCache{layout: l, conventions: reuse.Same(l.Kept, conventionsKey{}, new(l.Conventions))}
}

func (s *setCache) set(file project.CardFile) Set {
	once, _ := s.laid.LoadOrStore(file.Name, sync.OnceValue(func() Set { return s.layOnce(file) }))
	return once.(func() Set)()
}

// placed gives a chapter the set that it names, with the set's own problems, which are then the zine's too.
func (s *setCache) placed(name string, at diag.Span) (*frame.CardSet, diag.List) {
	file, problems := s.layout.CardFileNamed(name, at)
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
	facts    *lookup.Facts
	pictures *askedPictures
}

// layOnce lays out a set, unless an earlier layout did and the project still gives the answers that it had then.
func (s *setCache) layOnce(file project.CardFile) Set {
	l := s.layout
	holds := func(old laidSet) bool { return l.Facts.Agrees(old.facts) && old.pictures.areStillIn(l.Project) }
	laid := reuse.GetIf(l.Kept, setKey{file.Template, l.Setter, l.Settings.Bleed, s.conventions}, holds, func() laidSet {
		fresh := laidSet{facts: l.Facts.Apart(), pictures: &askedPictures{}}
		fresh.Set = l.laySet(file, fresh.facts, pictureRecorder{l.Project, fresh.pictures})
		return fresh
	})
	l.Facts.UseAll(laid.facts)
	return laid.Set
}

// askedPictures maps each pictureQuestion of a set to its pictureAnswer.
type askedPictures struct{ sync.Map }

type pictureQuestion struct {
	name string
	at   diag.Span
}

type pictureAnswer struct {
	picture  *picture.Picture
	problems diag.List
}

func (a *askedPictures) areStillIn(p *project.Project) bool {
	for question, answer := range a.Range {
		asked, was := question.(pictureQuestion), answer.(pictureAnswer)
		now, problems := p.Picture(asked.name, asked.at)
		if now != was.picture || !problems.Equal(was.problems) {
			return false
		}
	}
	return true
}

type pictureRecorder struct {
	from  *project.Project
	asked *askedPictures
}

func (r pictureRecorder) Picture(name string, at diag.Span) (*picture.Picture, diag.List) {
	found, problems := r.from.Picture(name, at)
	r.asked.Store(pictureQuestion{name, at}, pictureAnswer{found, slices.Clone(problems)})
	return found, problems
}
