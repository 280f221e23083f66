package editor

import (
	"cmp"
	"strings"

	"zinedeck/cmd/zinedeck/internal/draft"
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/cmd/zinedeck/internal/reshape"
	"zinedeck/layout/tomlfile"
)

// opened is a form for the page to show. The server need keep nothing of it: with
// Place and Base the page can save its words at any time, even after a restart.
type opened struct {
	Place draft.Place `json:"place"`
	// Base is the file's whole text.
	Base string       `json:"base"`
	Form draft.Form   `json:"form"`
	Role project.Role `json:"role"`
	// Title is the name by which the designer knows the file.
	Title string `json:"title"`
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
func (ty *typist) filled(t typed) string {
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(ty.formAgain(t.Base, t.Place).Fill(t.Rows))
}

func (ty *typist) open(at draft.Place) (*opened, error) {
	file, err := ty.read(at.File)
	if err != nil {
		return nil, err
	}
	return ty.openIn(file, at), nil
}

func (ws workspace) read(spanFile string) (textFile, error) {
	name, err := ws.editable(spanFile)
	if err != nil {
		return textFile{}, err
	}
	return readText(ws.folder(), name)
}

func (ty *typist) openIn(file textFile, at draft.Place) *opened {
	p := ty.live.Saved().Project
	o := &opened{Place: at, Base: file.Text, Form: ty.form(file.Text, at), Role: roleIn(p, file.name), Title: p.TitleOf(file.name)}
	// A table's title and other properties are not locked.
	if tables := tablesWithRowsIn(p, file.name); tables != nil && o.Form.Last >= tables[0].Source.Line {
		o.Lock = lockOf(p, file.name)
	}
	return o
}

// try shows the pages with what was typed, and with all that saving would carry along.
// They show it where it clashes too, which is refused all the same.
func (ty *typist) try(t typed) (nothing, error) {
	name, err := ty.editable(t.Place.File)
	if err != nil {
		return nothing{}, err
	}
	v, lineage := ty.versions(t, t.Base), ty.lineageOf(t)
	ty.live.ShowUnsaved(func(folder *project.Folder) map[string][]byte {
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
		work.Edit(ty.live.Saved().Project, edit)
		if title := t.title(); title != "" {
			work.Retitle(name, title)
		}
		return work.Files()
	})
	_, _, err = ty.merged(t)
	return nothing{}, err
}

func (ty *typist) lineageOf(t typed) *draft.Lineage {
	return ty.formAgain(t.Base, t.Place).LineageOf(t.Rows)
}

// title is the one that was typed beside a table's grid, or "" if that is as it was.
func (t typed) title() string {
	if len(t.Rows) == 0 || t.Rows[0].Reshaped == nil {
		return ""
	}
	return strings.TrimSpace(t.Rows[0].Reshaped.Title)
}

// retypedSetTitle is a card set's new title, if that was typed over where it is printed, or else "".
// The set's file must take that name, since its PDF is called after it.
func retypedSetTitle(t typed, change project.Change) string {
	if project.RoleOf(change.Name) != project.CardSetFile || t.Place.Scope == draft.File {
		return ""
	}
	before, wasTOML := tomlfile.Open(string(change.Before))
	after, isTOML := tomlfile.Open(string(change.After))
	if !wasTOML || !isTOML || before.Text("title") == after.Text("title") {
		return ""
	}
	return strings.TrimSpace(after.Text("title"))
}

func (ty *typist) cancel(nothing) (nothing, error) {
	ty.live.ShowUnsaved(nil)
	return nothing{}, nil
}

// workOf starts a work with what was typed.
func (ty *typist) workOf(t typed) (*reshape.Work, project.Change, error) {
	file, text, err := ty.merged(t)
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
		edit.Lineage = ty.lineageOf(t)
	}
	folder, _ := project.Open(ty.at) // The preview shows these problems.
	work := reshape.On(folder)
	work.Edit(ty.live.Saved().Project, edit)
	return work, edit.Change, nil
}

// tellLosses says what saving a grid would take out of other files.
func (ty *typist) tellLosses(t typed) ([]reshape.Loss, error) {
	t.UTF8 = true
	work, _, err := ty.workOf(t)
	if err != nil {
		return nil, err
	}
	return append([]reshape.Loss{}, work.Losses...), nil
}

func (ty *typist) save(t typed) (history, error) {
	work, change, err := ty.workOf(t)
	if err != nil {
		return history{}, err
	}
	p, newTitle := ty.live.Saved().Project, cmp.Or(t.title(), retypedSetTitle(t, change))
	title := cmp.Or(newTitle, p.TitleOf(change.Name))
	if change.IsIdle() && newTitle == "" {
		return ty.take(step{news: "Left " + title + " as it is"})
	}
	s := step{what: "the change to " + title, news: "Saved " + title}
	if roleIn(p, change.Name) == project.TableFile {
		if err := ty.keepLocked(&s, work, change, t.Unlock); err != nil {
			return history{}, err
		}
	}
	if newTitle != "" {
		work.Rename(change.Name, newTitle)
	}
	s.news += checkLosses(work)
	return ty.takeWork(s, work)
}
