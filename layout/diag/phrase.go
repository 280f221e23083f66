package diag

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Phrase is words that depend on where they are read. A terminal is told a line's number, or a command to type;
// a page that can show the line itself, or has a control for the command, goes by the Pieces.
//
// A Phrase, or a Span, may stand for a %s in Errorf, Warningf, Hintf and Phrasef.
type Phrase struct {
	terminal string
	Pieces   []Piece
}

// Piece is part of a Phrase: plain Words, a place, or Words that ask for an Action.
type Piece struct {
	Words string
	// InFiles, if it is set, takes the place of the Words for a reader who has only the files to change.
	InFiles string
	At      Span
	Action  Action
	// Subject is what the action is done to, if that is not the file that the message is about.
	Subject string
}

// Action is something that a command does, and that a page may have a control for.
type Action string

// The actions.
const (
	// NoAction is that of a command whose words, on a page, stand by themselves.
	NoAction Action = ""
	// Lock accepts the table that the message is about.
	Lock Action = "lock"
	// Forget takes a table that is no longer there out of the lock.
	Forget Action = "forget"
	// MarkPrinted records the game as printed.
	MarkPrinted Action = "mark-printed"
	// ShowBehind opens the list of all that is behind what it follows.
	ShowBehind Action = "show-behind"
	// OpenSettings opens the form of the settings, at the control that is its subject.
	OpenSettings Action = "open-settings"
	// SetTableProperty gives the table that the message is about the setting that is its subject, such as "head: 3".
	SetTableProperty Action = "set-table-property"
)

// String words the phrase for a terminal.
func (p Phrase) String() string { return p.terminal }

// Line is "line 12" in a terminal.
func Line(at Span) Phrase { return place(at, "line "+strconv.Itoa(at.Line)) }

// place names a line that a terminal has other words for.
func place(at Span, terminal string) Phrase { return Phrase{terminal, []Piece{{At: at}}} }

// Command is advice to type something, with the words for a reader who has no terminal.
func Command(terminal, elsewhere string, action Action) Phrase {
	return Phrase{terminal, []Piece{{Words: elsewhere, Action: action}}}
}

// Advice is what to write in a file, with the words for a reader who has a control for that and need never see the file.
func Advice(inFiles, withControls string, action Action) Phrase {
	return Phrase{inFiles, []Piece{{Words: withControls, InFiles: inFiles, Action: action}}}
}

// About returns a command or some advice with the name of what its action is done to.
func (p Phrase) About(subject string) Phrase {
	p.Pieces = slices.Clone(p.Pieces)
	for i := range p.Pieces {
		p.Pieces[i].Subject = subject
	}
	return p
}

// InTerminal returns the phrase with other words for a terminal.
func (p Phrase) InTerminal(format string, args ...any) Phrase {
	return Phrase{fmt.Sprintf(format, args...), p.Pieces}
}

// gap marks where a phrase goes while the words around it are formatted. No decoded text has these characters.
const gap = "\x00\uffff"

// Phrasef is fmt.Sprintf that keeps the pieces of any phrases among its arguments.
func Phrasef(format string, args ...any) Phrase {
	whole := Phrase{terminal: fmt.Sprintf(format, args...)}
	gapped := slices.Clone(args)
	var inner []Phrase
	for i, arg := range args {
		if at, isSpan := arg.(Span); isSpan {
			arg = place(at, at.String())
		}
		if phrase, isPhrase := arg.(Phrase); isPhrase {
			inner = append(inner, phrase)
			gapped[i] = gap
		}
	}
	if inner == nil {
		whole.Pieces = []Piece{{Words: whole.terminal}}
		return whole
	}
	for i, words := range strings.Split(fmt.Sprintf(format, gapped...), gap) {
		if words != "" {
			whole.Pieces = append(whole.Pieces, Piece{Words: words})
		}
		if i < len(inner) {
			whole.Pieces = append(whole.Pieces, inner[i].Pieces...)
		}
	}
	return whole
}

// isPlain reports whether the phrase reads the same everywhere.
func (p Phrase) isPlain() bool { return len(p.Pieces) == 1 && p.Pieces[0] == Piece{Words: p.terminal} }

// withPhrase returns d with the pieces of its message or of a hint kept for Phrase. Plain words need no keeping.
func (d Diagnostic) withPhrase(sentence Phrase) Diagnostic {
	if !sentence.isPlain() {
		d.phrases = append(slices.Clip(d.phrases), sentence)
	}
	return d
}

// Phrase returns d's Message, or one of its Hints, with its pieces.
func (d Diagnostic) Phrase(sentence string) Phrase {
	for _, phrase := range d.phrases {
		if phrase.terminal == sentence {
			return phrase
		}
	}
	return Phrase{sentence, []Piece{{Words: sentence}}}
}
