// Package follow knows what in a game was written from what, and finds all that has fallen behind.
//
// A Tie joins a follower to its leader: a file to a section of the designer's document, a picture to a row or a section, typed
// words to the row or term that once had them. Each kind only has to say what its leader's words are now. The Record
// has them as they were when the follower last agreed, and the difference is what the designer is told.
package follow

import (
	"strings"

	"zinedeck/layout/diag"
	"zinedeck/layout/sentence"
)

// codeOutOfDate is a file or picture that was made from words that have changed since.
const codeOutOfDate diag.Code = "out-of-date"

// Kind is what a leader is.
type Kind string

// The kinds of leader.
const (
	SectionLeader Kind = "section"
	RowLeader     Kind = "row"
	TermLeader    Kind = "term"
	// OriginalLeader is the file or term that one of an edition replaces.
	OriginalLeader Kind = "original"
)

// Key names a tie in the record.
type Key struct {
	// File is the follower's name in the project, and Picture the one in it that follows, if it is not the whole file.
	File    string `toml:"file" json:"file"`
	Picture string `toml:"picture" json:"picture"`
	Kind    Kind   `toml:"kind" json:"kind"`
	// Leader is the name of a section, a term or a file, or "table for key".
	Leader string `toml:"follows" json:"follows"`
}

// State is how a follower stands with its leader.
type State string

// The states.
const (
	Agrees State = "agrees"
	// Unrecorded is a tie that nobody has yet said agrees.
	Unrecorded State = "unrecorded"
	Changed    State = "changed"
	// RowsDiffer is a table whose rows are not those of its section's table. Only other rows can mend that.
	RowsDiffer State = "rows-differ"
	// NewSection is the document's tie to a section of its own that has appeared, and that nothing follows.
	NewSection State = "new-section"
	// NewNeighbour is a file's tie to a section that has appeared beside one that it follows, or that speaks of it.
	NewNeighbour State = "new-neighbour"
	// Lost is a tie whose leader is not there.
	Lost State = "lost"
)

// Tie is a follower and its leader.
type Tie struct {
	Key
	State   State
	Changes []sentence.Change
	// Warning tells of any state but Agrees, at the follower's place.
	Warning diag.Diagnostic
	// Rows is set for a table that follows a table.
	Rows *RowSource
	// Home is the chapter that a NewSection most likely belongs in, or "".
	Home string

	// now is what the leader says.
	now []sentence.Known
	// former is the wording that typed words are left over from.
	former wordings
}

// CanBeAccepted reports whether the designer's word is enough to settle the tie.
func (t *Tie) CanBeAccepted() bool { return t.Rows == nil && t.State != Lost }

// Advice returns the first hints of the warning. The others only repeat its changes, or say how to accept it.
func (t *Tie) Advice() []string {
	switch {
	case t.State == NewNeighbour:
		return []string{neighbourHint}
	case t.State == Unrecorded || t.Changes != nil:
		return nil
	}
	return t.Warning.Hints
}

// compare sets a tie's state from the record. Follower and leader are what a message calls the two.
func (t *Tie) compare(r *Record, at diag.Span, follower, leader string) {
	was, isRecorded := r.agreed[t.Key]
	if !isRecorded {
		t.State = Unrecorded
		t.Warning = diag.Warningf(codeOutOfDate, at, "%s follows %s, and is not yet recorded as agreeing with it", follower, leader).
			Hintf("if it does, %s", t.doneAdvice()).NewIn(diag.Format3)
		return
	}
	t.State, t.Changes = Agrees, sentence.Changes(was, t.now)
	if t.Changes != nil {
		t.State = Changed
		t.Warning = withChanges(diag.Warningf(codeOutOfDate, at, "%s follows %s, which has changed", follower, leader), t.Changes).
			Hintf("once it is right, %s", t.doneAdvice()).NewIn(diag.Format3)
	}
}

func (t *Tie) doneAdvice() diag.Phrase {
	file := t.File
	if strings.ContainsAny(file, " '&()") {
		file = `"` + file + `"`
	}
	return diag.Command("run: zinedeck sync --done "+file, "say so under Document", diag.ShowBehind)
}

// withChanges shows the first change, and says where the others are.
func withChanges(warning diag.Diagnostic, changes []sentence.Change) diag.Diagnostic {
	switch first := changes[0]; {
	case first.Was != "" && first.Now != "":
		warning = warning.Hintf("was: %s", first.Was).Hintf("now: %s", first.Now)
	case first.Was != "":
		warning = warning.Hintf("gone: %s", first.Was)
	case first.Now != "":
		warning = warning.Hintf("now: %s", first.Now)
	}
	if len(changes) > 1 {
		warning = warning.Hintf("for %s, see %s", diag.Count(len(changes)-1, "more change"), diag.Command("zinedeck sync", "what is behind", diag.ShowBehind))
	}
	return warning
}
