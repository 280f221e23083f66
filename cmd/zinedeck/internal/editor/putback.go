package editor

import (
	"strings"

	"zinedeck/cmd/zinedeck/internal/draft"
	"zinedeck/cmd/zinedeck/internal/merge"
)

// lostWords names the side that lost one clash of a save.
type lostWords struct {
	// Typed has the answers, and Theirs is the Text of their question.
	Typed  typed  `json:"typed"`
	Theirs string `json:"theirs"`
	Clash  int    `json:"clash"`
}

// reopened is a whole file with a change that is not saved yet.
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
	at := draft.Place{File: r.Typed.Place.File, Line: firstDifference(file.Text, text), Scope: draft.File}
	return reopened{ty.openIn(file, at), ty.form(text, at).Rows}, nil
}

// firstDifference is a line, from 1.
func firstDifference(a, b string) int {
	same := 0
	for same < min(len(a), len(b)) && a[same] == b[same] {
		same++
	}
	return 1 + strings.Count(a[:same], "\n")
}
