package follow

import (
	"cmp"
	"maps"
	"slices"
	"sync"

	"zinedeck/layout/check"
	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/lookup"
	"zinedeck/layout/reprint"
	"zinedeck/layout/reuse"
	"zinedeck/layout/sentence"
	"zinedeck/layout/source"
	"zinedeck/layout/table"
)

// Game is all that can follow, or be followed.
type Game struct {
	// Document, Edition, Lock, Printed and Kept may be nil.
	Edition  *Edition
	Document *Document
	Record   *Record
	Lock     *table.Lock
	Printed  *reprint.Record
	Kept     *reuse.Store

	Facts        *lookup.Facts
	TableOptions table.Options
	// Notes are the chapters, and the notes placed in them.
	Notes    []*doc.Chapter
	CardSets []CardSet
	// Writing is called only if there are former words to search for.
	Writing func() check.Writing
	// Source returns a file by its path in messages, or nil.
	Source func(path string) *source.File
	// Name turns a path in messages into a name in the project.
	Name      func(path string) string
	IsPicture func(name string) bool

	termWords        map[string]string
	recordedSections map[string]bool
}

// CardSet is what a survey must know of one.
type CardSet struct {
	Title   string
	Follows []doc.Setting
}

func (g *Game) terms() map[string]string {
	if g.termWords == nil {
		g.termWords = map[string]string{}
		for _, term := range Terms(g.Facts) {
			g.termWords[term.Name] = term.Words
		}
	}
	return g.termWords
}

// Survey is how a game stands with all that it follows. It never changes, and is safe for concurrent use.
type Survey struct {
	// Ties are in the order of their files.
	Ties []*Tie
	// Sections are those of the document that nothing follows, and Tables those that the game lacks.
	Sections, Tables []Unfollowed

	game            *Game
	documentPhrases func() map[string]bool
}

// Unfollowed is a section of the document, or a table in one.
type Unfollowed struct {
	Title string `json:"section"`
	Line  int    `json:"line"`
	// IsNew is set if the document lacked the section when all was last accepted.
	IsNew bool `json:"new"`
	// Name is the section's, and Markdown a table as it is typed.
	Name     string `json:"-"`
	Markdown string `json:"-"`
}

// Survey compares every follower with its leader.
func (g Game) Survey() *Survey {
	s := &Survey{game: &g}
	s.documentPhrases = sync.OnceValue(func() map[string]bool { return phrasesOf(g.Document.Sections...) })
	g.terms() // Filling this cache now leaves the survey safe to share.
	if g.Document != nil {
		s.surveySections()
	}
	s.Ties = slices.Concat(s.Ties, g.illustrationTies(), g.namedPictureTies(), g.typedTies())
	if g.Edition != nil {
		s.Ties = g.Edition.ties(g.Record, s.Ties)
	}
	slices.SortStableFunc(s.Ties, func(a, b *Tie) int { return cmp.Compare(a.File, b.File) })
	return s
}

// Document returns the designer's document, or nil if there is none.
func (s *Survey) Document() *Document { return s.game.Document }

// Behind returns the ties that do not agree.
func (s *Survey) Behind() []*Tie {
	return slices.DeleteFunc(slices.Clone(s.Ties), func(t *Tie) bool { return t.State == Agrees })
}

// LacksWords reports whether the record has only the fingerprints of a section that agrees.
func (s *Survey) LacksWords() bool {
	return slices.ContainsFunc(s.Ties, func(t *Tie) bool {
		recorded := s.game.Record.agreed[t.Key]
		return t.State == Agrees && t.Rows == nil && len(recorded) > 0 && recorded[0].Words == ""
	})
}

// Warnings tells of each tie that is behind.
func (s *Survey) Warnings() (warnings diag.List) {
	for _, tie := range s.Behind() {
		warnings.Add(tie.Warning)
	}
	return warnings
}

// Watch has a record keep the rows that are about to be replaced, or that a lock is about to let go, since their words
// may have been typed elsewhere. It also starts to watch the terms, and each picture that a row names. It settles nothing.
func (s *Survey) Watch(r *Record, replaced ...table.Wording) {
	_, former := s.game.divide(s.game.lockedOrPrinted())
	r.known.add(wordings{tables: slices.Concat(former.tables, replaced), terms: Terms(s.game.Facts)})
	s.watchAgreeing(r)
}

// watchAgreeing records the ties that agree with no record yet, and gives the others their words if only fingerprints were kept.
func (s *Survey) watchAgreeing(r *Record) {
	for _, tie := range s.Ties {
		if tie.State == Agrees {
			r.agree(tie.Key, tie.now)
		}
	}
}

// KeepLeftovers has a record hold just those former wordings that are still typed somewhere. The survey must be of the whole game.
func (s *Survey) KeepLeftovers(r *Record) {
	standing, _ := s.game.divide(r.known)
	r.known = wordings{}
	r.known.add(standing)
	for _, tie := range s.Behind() {
		r.known.add(tie.former)
	}
	s.watchAgreeing(r)
}

// Accept records that some ties now agree, and watches the rows and terms as they stand.
func (s *Survey) Accept(r *Record, ties []*Tie) {
	for _, tie := range ties {
		switch {
		case tie.State == NewSection && !slices.Contains(r.sections, tie.Leader):
			r.sections = append(r.sections, tie.Leader)
		case tie.State != NewSection && tie.CanBeAccepted():
			r.agree(tie.Key, tie.now)
		}
	}
	s.watchAgreeing(r)
	present := wordings{terms: Terms(s.game.Facts)}
	for _, t := range s.game.Facts.Tables {
		// The lock has the others.
		if s.game.Lock == nil || !s.game.Lock.Has(t.Name) {
			present.tables = append(present.tables, s.game.wordingOf(t))
		}
	}
	r.known.add(present)
	if len(r.sections) == 0 || s.isSettledBy(ties) {
		s.noteSections(r)
	}
}

// isSettledBy reports whether accepting some ties leaves nothing of the whole game behind.
func (s *Survey) isSettledBy(ties []*Tie) bool {
	isAccepted := map[*Tie]bool{}
	for _, tie := range ties {
		isAccepted[tie] = tie.CanBeAccepted()
	}
	return s.game.Edition == nil && !slices.ContainsFunc(s.Behind(), func(tie *Tie) bool { return !isAccepted[tie] })
}

// AcceptAll records that every tie agrees, and forgets the rest. The survey must be of the whole game.
func (s *Survey) AcceptAll(r *Record) {
	isTied := map[Key]bool{}
	for _, tie := range s.Ties {
		isTied[tie.Key] = true
	}
	// With no document at hand, nothing is known of its sections.
	maps.DeleteFunc(r.agreed, func(key Key, _ []sentence.Known) bool {
		return !isTied[key] && (key.Kind != SectionLeader || s.game.Document != nil)
	})
	r.known = wordings{}
	s.noteSections(r)
	// No section is new any more, so there is nothing to record of their neighbours.
	s.Accept(r, slices.DeleteFunc(slices.Clone(s.Ties), func(tie *Tie) bool { return tie.State == NewNeighbour }))
}

func (s *Survey) noteSections(r *Record) {
	if s.game.Document == nil {
		return
	}
	r.sections = nil
	for _, section := range s.game.Document.Sections {
		r.sections = append(r.sections, section.Title)
	}
}
