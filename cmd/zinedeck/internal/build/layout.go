// Package build is the one pipeline. Lay loads a project and lays it out once; each
// Target is a view of that Layout as files; PlanAll checks them all. It writes nothing.
package build

import (
	"slices"

	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/card"
	"zinedeck/layout/deck"
	"zinedeck/layout/diag"
	"zinedeck/layout/flow"
	"zinedeck/layout/font"
	"zinedeck/layout/frame"
	"zinedeck/layout/impose"
	"zinedeck/layout/resolve"
	"zinedeck/layout/reuse"
	"zinedeck/layout/theme"
	"zinedeck/layout/typeset"
)

// Layout is a project with its finished frames. Nothing changes it, and it is safe for concurrent use.
type Layout struct {
	*project.Project
	// Setter sets the few words that targets add, such as a sheet's label. It is nil if the theme cannot be used.
	Setter *typeset.Setter
	// Book is nil if the zine was not asked for, or has no pages.
	Book *flow.Book
	// Sets are the card sets that could be laid out, in their order.
	Sets []Set
	// Problems is all that loading, layout and the designer's own rules found, sorted.
	Problems diag.List

	// zine is what Book was composed from.
	zine *resolve.Zine
	// isUnaudited says that Problems lacks what the audit would find.
	isUnaudited bool
	// full is the layout that this one is a low-ink view of.
	full *Layout
	// progress is set in the view that PlanAll gives to targets.
	progress func(text string)
}

// Set is a finished card set with its own choice of sheets.
type Set struct {
	*frame.CardSet
	Sheet impose.SheetSettings
	// Box is where its file asks for a tuck box, or nil.
	Box *diag.Span
	// Problems are those of its layout.
	Problems diag.List

	use card.Use
}

// OutcomesOf returns the playing cards, rolls or row that the card with a name stands for. A blank or extra card has none.
func (s Set) OutcomesOf(card string) deck.Outcomes { return s.use.Outcomes[card] }

// Lay loads the parts of a project and lays them out. It goes on after an
// error, so that one run finds every problem. The cache may be nil.
func Lay(at project.Location, parts project.Parts, cache *project.Cache) *Layout {
	folder, listing := project.Open(at)
	return LayFolder(folder, listing, parts, cache)
}

// LayFolder is Lay for a folder that is already open, with the problems of listing it.
func LayFolder(folder *project.Folder, listing diag.List, parts project.Parts, cache *project.Cache) *Layout {
	l, _ := layAndAudit(folder, listing, parts, cache, false)
	return l
}

// LayUnaudited is Lay, but leaves the audit to LateAudit. The audit only warns, so unless warnings
// are to stop a build, its files can be made meanwhile.
func LayUnaudited(at project.Location, parts project.Parts) *Layout {
	folder, listing := project.Open(at)
	l := lay(folder, listing, parts, nil)
	l.Problems = l.Causes(l.Problems)
	l.isUnaudited = true
	return l
}

// LayTyped is LayFolder for words that are being typed. In haste, it puts off the audit of any card set that has
// changed, which is a quarter of the work, and reports whether it put one off.
func LayTyped(folder *project.Folder, cache *project.Cache, inHaste bool) (l *Layout, isPutOff bool) {
	return layAndAudit(folder, nil, project.Everything, cache, inHaste)
}

func layAndAudit(folder *project.Folder, listing diag.List, parts project.Parts, cache *project.Cache, inHaste bool) (l *Layout, isPutOff bool) {
	cache.Kept().Round(func() {
		l = lay(folder, listing, parts, cache)
		found := l.audit(inHaste)
		l.Problems = l.Causes(append(l.Problems, found.problems...))
		isPutOff = found.isPutOff
	})
	return l, isPutOff
}

type setterKey struct {
	fonts    *font.Library
	theme    *theme.Theme
	language string
	// These two are the format's.
	tallCapitals, typewriterLetters bool
}

func lay(folder *project.Folder, listing diag.List, parts project.Parts, cache *project.Cache) *Layout {
	p, loading := project.Load(folder, parts, cache)
	l := &Layout{Project: p, Problems: slices.Concat(listing, loading)}
	if p.Theme != nil {
		l.Setter = reuse.Get(p.Kept, setterKey{p.Fonts, p.Theme, p.Settings.Language, p.Conventions.TallCapitals, p.Conventions.TypewriterLetters}, func() *typeset.Setter {
			setter := typeset.New(p.Fonts, p.Theme, p.Settings.Language)
			setter.TallCapitals = p.Conventions.TallCapitals
			setter.TypewriterLetters = p.Conventions.TypewriterLetters
			return setter
		})
		composer{l}.layAll()
	}
	l.Problems.Add(l.checkRules()...)
	return l
}
