package follow

import (
	"zinedeck/layout/diag"
	"zinedeck/layout/sentence"
)

// Edition is what a survey must know of one. It answers only for its own files: the game answers for the rest.
type Edition struct {
	Replacements []Replacement
	// IsInherited reports whether a file, by its name, is the game's and not the edition's.
	IsInherited func(name string) bool
}

// Replacement is a file or a term of an edition that stands in place of the game's own.
type Replacement struct {
	// File is the follower's name, and At its place.
	File string
	At   diag.Span
	// Original is the name of the file or term that is replaced, and Shown how a message calls it.
	Original, Shown string
	// Sentences are what the original says now.
	Sentences []string
}

// ties keeps those of a game's ties that are the edition's to settle, and adds one for each replacement.
func (e *Edition) ties(r *Record, all []*Tie) []*Tie {
	var own []*Tie
	for _, tie := range all {
		if !e.IsInherited(tie.File) {
			own = append(own, tie)
		}
	}
	for _, replacement := range e.Replacements {
		tie := &Tie{Key: Key{File: replacement.File, Kind: OriginalLeader, Leader: replacement.Original}, now: sentence.Know(replacement.Sentences...)}
		tie.compare(r, replacement.At, "this", replacement.Shown)
		own = append(own, tie)
	}
	return own
}
