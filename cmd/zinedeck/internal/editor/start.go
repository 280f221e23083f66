package editor

import (
	"slices"
	"strings"

	"zinedeck/cmd/zinedeck/internal/draft"
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/cmd/zinedeck/internal/starter"
)

func (e *Editor) listTemplates(nothing) ([]starter.Template, error) { return starter.Templates(), nil }

type startRequest struct {
	Template string `json:"template"`
	Title    string `json:"title"`
}

// start does what "zinedeck init" does, and gives the game its title.
func (e *Editor) start(r startRequest) (nothing, error) {
	templates := starter.Templates()
	chosen := slices.IndexFunc(templates, func(t starter.Template) bool { return t.Name == r.Template })
	if chosen < 0 {
		return nothing{}, refusef(malformed, "There is no template called %q.", r.Template)
	}
	if _, problems := templates[chosen].Copy(e.at.Dir, true); problems != nil {
		return nothing{}, firstError(problems)
	}
	l, title := e.current(), strings.Join(strings.Fields(r.Title), " ")
	if title == "" {
		return nothing{}, nil
	}
	at := l.Keys.At("title")
	settings, err := e.read(at.File)
	if err != nil {
		return nothing{}, err
	}
	form := e.form(settings.Text, draft.Place{File: at.File, Line: at.Line, Column: at.Column, Scope: draft.Part})
	var s step
	if err := s.addText(settings, form.Fill([]draft.Row{{Cells: []string{title}}})); err != nil {
		return nothing{}, err
	}
	// A template's cover may spell its title out.
	for _, name := range l.Named(project.ChapterFile) {
		if chapter, err := readText(l.Folder, name); err == nil && strings.Contains(chapter.Text, "# "+l.Settings.Title+"\n") {
			change, _ := chapter.changeTo(strings.Replace(chapter.Text, "# "+l.Settings.Title+"\n", "# "+title+"\n", 1), true) // It is small, and UTF-8.
			s.changes = append(s.changes, change)
		}
	}
	return nothing{}, e.apply(s.changes)
}
