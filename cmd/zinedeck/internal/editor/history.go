package editor

import (
	"cmp"
	"errors"
	"slices"

	"zinedeck/cmd/zinedeck/internal/build"
	"zinedeck/cmd/zinedeck/internal/output"
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/diag"
	"zinedeck/layout/reprint"
)

// mostSteps is how far back undo goes.
const mostSteps = 100

// step is one action's changes to files.
type step struct {
	// what follows "Undo", and news tells that it was done.
	what, news string
	changes    []project.Change
}

// history is the answer to an action that changes files.
type history struct {
	News string `json:"news"`
	// Undo and Redo say what those would undo and redo, or are "".
	Undo string `json:"undo"`
	Redo string `json:"redo"`
	// IsIdle is set if nothing needed changing, so that Undo would take back something else.
	IsIdle bool `json:"idle,omitempty"`
	// File is the one that was added, if one was.
	File string `json:"file,omitempty"`
}

func (j *journal) history(news string) history {
	last := func(steps []step) string {
		if len(steps) == 0 {
			return ""
		}
		return steps[len(steps)-1].what
	}
	return history{News: news, Undo: last(j.done), Redo: last(j.undone)}
}

// idle is the answer to an action that found nothing to change.
func (j *journal) idle(news string) history {
	h := j.history(news)
	h.IsIdle = true
	return h
}

func (j *journal) tellHistory(nothing) (history, error) { return j.history(""), nil }

// addText adds to a step the whole new text of a file, which need not exist. The text must have been made from
// that very reading of the file, or a change in between would be overwritten.
func (s *step) addText(file textFile, text string) error {
	change, err := file.changeTo(text, false)
	s.changes = append(s.changes, change)
	return err
}

// files returns what the step would leave, as project.Folder.With takes it.
func (s *step) files() map[string][]byte {
	files := map[string][]byte{}
	for _, change := range s.changes {
		files[change.Name] = change.After
	}
	return files
}

// take makes a step's changes, and shows them.
func (j *journal) take(s step) (history, error) {
	s.changes = slices.DeleteFunc(s.changes, project.Change.IsIdle)
	if err := j.apply(s.changes); err != nil {
		return history{}, err
	}
	if len(s.changes) == 0 {
		return j.idle(s.news), nil
	}
	j.done, j.undone = append(j.done[max(len(j.done)+1-mostSteps, 0):], s), nil
	return j.history(s.news), nil
}

func (j *journal) apply(changes []project.Change) error {
	name, err := j.folder().Apply(changes)
	switch {
	case err == nil:
		j.live.ShowSaved()
		return nil
	case errors.Is(err, project.ErrChanged):
		return overtaken{j.at.Path(name)}
	}
	return firstError(diag.List{project.Unwritable(j.at.Path(name), err)})
}

// markPrinted does what "zinedeck printed" does.
func (k recordKeeper) markPrinted(nothing) (history, error) {
	l := k.current()
	if output.PrintingProblems(l).HasErrors() {
		return history{}, refusef(impossible, "The project has errors, so it cannot be marked as printed. Mend them first.")
	}
	text, problems := l.Record().Bytes(l.Path(reprint.FileName))
	s := step{what: "marking as printed", news: "Marked as printed"}
	record, err := readText(l.Folder, reprint.FileName)
	if err := cmp.Or(firstError(problems), err); err != nil {
		return history{}, err
	}
	if err := cmp.Or(s.addText(record, string(text)), s.addRecord(l.Project, l.KeepingLeftovers())); err != nil {
		return history{}, err
	}
	return k.take(s)
}

// current lays the files out afresh, for an action that cannot wait for the watcher.
func (ws workspace) current() *build.Layout {
	ws.live.Refresh()
	return ws.live.Saved()
}
