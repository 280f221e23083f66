package editor

import (
	"path"
	"slices"
	"strings"

	"zinedeck/cmd/zinedeck/internal/adopt"
	"zinedeck/cmd/zinedeck/internal/draft"
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/cmd/zinedeck/internal/starter"
)

func (fo founder) listTemplates(nothing) ([]starter.Template, error) { return starter.Templates(), nil }

type startRequest struct {
	Template string `json:"template"`
	Title    string `json:"title"`
	// The designer's own document or spreadsheet, if it has a Name, takes the template's place.
	upload
}

func (r startRequest) template() (starter.Template, error) {
	templates := starter.Templates()
	chosen := slices.IndexFunc(templates, func(t starter.Template) bool { return t.Name == r.Template })
	if chosen < 0 {
		return starter.Template{}, refusef(malformed, "There is no template called %q.", r.Template)
	}
	return templates[chosen], nil
}

func (fo founder) drawSample(r startRequest) ([]string, error) {
	template, err := r.template()
	if err != nil {
		return nil, err
	}
	return template.Sample()
}

// begin writes the project's files.
func (fo founder) begin(r startRequest) error {
	if r.Name != "" {
		_, problems := adopt.StartFromBytes(path.Base(r.Name), r.Data, fo.at.Dir)
		return firstError(problems)
	}
	template, err := r.template()
	if err != nil {
		return err
	}
	_, problems := template.Copy(fo.at.Dir, true)
	return firstError(problems)
}

// start does what "zinedeck init" does, and gives the game its title.
func (fo founder) start(r startRequest) (nothing, error) {
	if err := fo.begin(r); err != nil {
		return nothing{}, err
	}
	l, title := fo.current(), strings.Join(strings.Fields(r.Title), " ")
	if title == "" {
		return nothing{}, nil
	}
	at := l.Keys.At("title")
	settings, err := fo.read(at.File)
	if err != nil {
		return nothing{}, err
	}
	form := draft.Open(settings.Text, draft.Place{File: at.File, Line: at.Line, Column: at.Column, Scope: draft.Part}, fo.reading(settings.name))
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
	return nothing{}, fo.apply(s.changes)
}
