package editor

import (
	"path"
	"strings"

	"zinedeck/cmd/zinedeck/internal/draft"
	"zinedeck/cmd/zinedeck/internal/project"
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

// try shows the pages with what was typed. They show it where it clashes too, which is refused all the same.
func (e *Editor) try(t typed) (nothing, error) {
	name, err := e.editable(t.Place.File)
	if err != nil {
		return nothing{}, err
	}
	v := e.versions(t, t.Base)
	e.live.ShowUnsaved(func(folder *project.Folder) map[string][]byte {
		now := v
		if file, err := readText(folder, name); err == nil {
			now.Theirs = file.Text
		}
		text, _ := now.Merge(nil)
		return map[string][]byte{name: []byte(text)}
	})
	_, _, err = e.merged(t)
	return nothing{}, err
}

func (e *Editor) cancel(nothing) (nothing, error) {
	e.live.ShowUnsaved(nil)
	return nothing{}, nil
}

func (e *Editor) save(t typed) (history, error) {
	file, text, err := e.merged(t)
	if err != nil {
		return history{}, err
	}
	if text == file.Text {
		return e.take(step{news: "Left " + path.Base(file.name) + " as it is"})
	}
	change, err := file.changeTo(text, t.UTF8)
	if err != nil {
		return history{}, err
	}
	s := step{what: "the change to " + path.Base(file.name), news: "Saved " + path.Base(file.name), changes: []project.Change{change}}
	if roleIn(e.live.Saved().Project, file.name) == project.TableFile {
		if err := e.keepLocked(&s, t.Unlock); err != nil {
			return history{}, err
		}
	}
	return e.take(s)
}
