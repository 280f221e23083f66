package editor

import (
	"path"
	"strings"

	"zinedeck/cmd/zinedeck/internal/draft"
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/cmd/zinedeck/internal/reshape"
)

// opened is a form for the page to show. The server need keep nothing of it: with
// Place and Base the page can save its words at any time, even after a restart.
type opened struct {
	Place draft.Place `json:"place"`
	// Base is the file's whole text.
	Base string       `json:"base"`
	Form draft.Form   `json:"form"`
	Role project.Role `json:"role"`
	// Lock is set for a table's file.
	Lock lockState `json:"lock"`
}

// typed is a form as the designer has filled it in.
type typed struct {
	Place draft.Place `json:"place"`
	Base  string      `json:"base"`
	Rows  []draft.Row `json:"rows"`
	// Unlock and UTF8 are the designer's leave to change locked rows, and the file's encoding.
	Unlock bool `json:"unlock"`
	UTF8   bool `json:"utf8"`
	// Answers are to the last refusal's question, if it had one.
	Answers answers `json:"answers"`
}

// filled returns the base with what was typed.
func (e *Editor) filled(t typed) string {
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(e.formAgain(t.Base, t.Place).Fill(t.Rows))
}

func (e *Editor) open(at draft.Place) (*opened, error) {
	file, err := e.read(at.File)
	if err != nil {
		return nil, err
	}
	return e.openIn(file, at), nil
}

func (e *Editor) read(spanFile string) (textFile, error) {
	name, err := e.editable(spanFile)
	if err != nil {
		return textFile{}, err
	}
	return readText(e.folder(), name)
}

func (e *Editor) openIn(file textFile, at draft.Place) *opened {
	p := e.live.Saved().Project
	o := &opened{Place: at, Base: file.Text, Form: e.form(file.Text, at), Role: roleIn(p, file.name)}
	// A table's title and other properties are not locked.
	if tables := tablesIn(p, file.name); tables != nil && o.Form.Last >= tables[0].Source.Line {
		o.Lock = lockOf(p, file.name)
	}
	return o
}

// try shows the pages with what was typed, and with all that saving would carry along.
// They show it where it clashes too, which is refused all the same.
func (e *Editor) try(t typed) (nothing, error) {
	name, err := e.editable(t.Place.File)
	if err != nil {
		return nothing{}, err
	}
	v, lineage := e.versions(t, t.Base), e.lineageOf(t)
	e.live.ShowUnsaved(func(folder *project.Folder) map[string][]byte {
		now, edit := v, reshape.Edit{Change: project.Change{Name: name}}
		if file, err := readText(folder, name); err == nil {
			now.Theirs, edit.Before = file.Text, file.raw
		}
		text, _ := now.Merge(nil)
		edit.After = []byte(text)
		if now.Theirs == t.Base {
			edit.Lineage = lineage
		}
		work := reshape.On(folder)
		work.Edit(e.live.Saved().Project, edit)
		if title := t.title(); title != "" {
			work.Retitle(name, title)
		}
		return work.Files()
	})
	_, _, err = e.merged(t)
	return nothing{}, err
}

func (e *Editor) lineageOf(t typed) *draft.Lineage {
	return e.formAgain(t.Base, t.Place).LineageOf(t.Rows)
}

// title is the one that was typed beside a table's grid, or "" if that is as it was.
func (t typed) title() string {
	if len(t.Rows) == 0 || t.Rows[0].Reshaped == nil {
		return ""
	}
	return strings.TrimSpace(t.Rows[0].Reshaped.Title)
}

func (e *Editor) cancel(nothing) (nothing, error) {
	e.live.ShowUnsaved(nil)
	return nothing{}, nil
}

// workOf starts a work with what was typed.
func (e *Editor) workOf(t typed) (*reshape.Work, project.Change, error) {
	file, text, err := e.merged(t)
	if err != nil {
		return nil, project.Change{}, err
	}
	edit := reshape.Edit{Change: project.Change{Name: file.name, Before: file.raw, After: file.raw}}
	if text != file.Text {
		edit.Change, err = file.changeTo(text, t.UTF8)
	}
	if err != nil {
		return nil, project.Change{}, err
	}
	// The form's rows and columns are no longer the file's, if that was changed elsewhere.
	if file.Text == t.Base {
		edit.Lineage = e.lineageOf(t)
	}
	folder, _ := project.Open(e.at) // The preview shows these problems.
	work := reshape.On(folder)
	work.Edit(e.live.Saved().Project, edit)
	return work, edit.Change, nil
}

// tellLosses says what saving a grid would take out of other files.
func (e *Editor) tellLosses(t typed) ([]reshape.Loss, error) {
	t.UTF8 = true
	work, _, err := e.workOf(t)
	if err != nil {
		return nil, err
	}
	return append([]reshape.Loss{}, work.Losses...), nil
}

func (e *Editor) save(t typed) (history, error) {
	work, change, err := e.workOf(t)
	if err != nil {
		return history{}, err
	}
	base := path.Base(change.Name)
	if change.IsIdle() && t.title() == "" {
		return e.take(step{news: "Left " + base + " as it is"})
	}
	s := step{what: "the change to " + base, news: "Saved " + base}
	if roleIn(e.live.Saved().Project, change.Name) == project.TableFile {
		if err := e.keepLocked(&s, work, change, t.Unlock); err != nil {
			return history{}, err
		}
	}
	if t.title() != "" {
		renamed := path.Base(work.Rename(change.Name, t.title()))
		s.what, s.news = "the change to "+renamed, strings.Replace(s.news, base, renamed, 1)
	}
	s.news += checkLosses(work)
	return e.takeWork(s, work)
}
