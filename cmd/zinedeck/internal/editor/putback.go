package editor

import (
	"slices"
	"strings"
	"unicode/utf8"

	"zinedeck/cmd/zinedeck/internal/draft"
	"zinedeck/cmd/zinedeck/internal/merge"
	"zinedeck/cmd/zinedeck/internal/project"
)

// lostWords names the side that lost one clash of a save.
type lostWords struct {
	// Typed has the answers, and Theirs is the Text of their question.
	Typed  typed  `json:"typed"`
	Theirs string `json:"theirs"`
	Clash  int    `json:"clash"`
}

// reopened is a form with a change that is not saved yet.
type reopened struct {
	Opened *opened     `json:"opened"`
	Rows   []draft.Row `json:"rows"`
}

// putBack opens a file with one clash answered the other way. It changes nothing until that is saved.
func (ty *typist) putBack(r lostWords) (reopened, error) {
	file, err := ty.read(r.Typed.Place.File)
	if err != nil {
		return reopened{}, err
	}
	v, choices := ty.versions(r.Typed, r.Theirs), r.Typed.Answers.Choices
	saved, clashes := v.Merge(choices)
	if !r.Typed.Answers.settle(v, clashes) || r.Clash < 0 || r.Clash >= len(choices) {
		return reopened{}, refusef(impossible, "The place of these words can no longer be found. Copy them instead.")
	}
	if choices[r.Clash] == merge.Mine {
		choices[r.Clash] = merge.Theirs
	} else {
		choices[r.Clash] = merge.Mine
	}
	wanted, _ := v.Merge(choices)
	text, clashes := merge.Versions{File: v.File, Base: saved, Mine: wanted, Theirs: file.Text}.Merge(nil)
	if clashes != nil {
		// Those words have changed again since, so saving will ask about them.
		text, file = wanted, file.asItWas(saved)
	}
	if text == file.Text {
		return reopened{}, refusef(impossible, "The file has these words already.")
	}
	return ty.reopen(file, text, r.Typed.Place.File), nil
}

// reopen opens a file with a new text as if that had been typed in it: with controls, if those can make the change.
func (ty *typist) reopen(file textFile, text, spanFile string) reopened {
	at := draft.Place{File: spanFile}
	at.Line, at.Column = firstDifference(file.Text, text)
	for _, at.Scope = range scopesFor(ty.reading(file.name).Role) {
		o, wanted := ty.openIn(file, at), ty.form(text, at)
		if o.Form.Shape != wanted.Shape || o.Form.Grid != nil && !slices.Equal(o.Form.Labels, wanted.Labels) {
			continue
		}
		rows := o.Form.RowsFor(wanted)
		// A form of one part may hold only some of the change. A whole one may space its new rows in its own way.
		filled := o.Form.Fill(rows)
		if filled == text || at.Scope != draft.Part && slices.Equal(sortedWords(filled), sortedWords(text)) {
			return reopened{o, rows}
		}
	}
	at.Scope = draft.File
	return reopened{ty.openIn(file, at), ty.form(text, at).Rows}
}

// scopesFor lists the forms in which a kind of file shows no marks.
func scopesFor(role project.Role) []draft.Scope {
	switch role {
	case project.ChapterFile:
		return []draft.Scope{draft.Chapter, draft.Part}
	case project.TableFile, project.BudgetFile:
		return []draft.Scope{draft.Table, draft.Part}
	default:
		return []draft.Scope{draft.Part}
	}
}

// firstDifference counts lines and characters from 1.
func firstDifference(a, b string) (line, column int) {
	same := 0
	for same < min(len(a), len(b)) && a[same] == b[same] {
		same++
	}
	lineStart := strings.LastIndexByte(a[:same], '\n') + 1
	return 1 + strings.Count(a[:same], "\n"), 1 + utf8.RuneCountInString(a[lineStart:same])
}
