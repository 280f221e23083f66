package editor

import "zinedeck/cmd/zinedeck/internal/draft"

// form opens a place in some text of a file, which is read as the saved project reads that file.
func (e *Editor) form(text string, at draft.Place) draft.Form {
	return draft.Open(text, at, e.reading(e.at.Name(at.File)))
}

func (e *Editor) reading(name string) draft.Reading {
	p := e.live.Saved().Project
	reading := draft.Reading{Role: roleIn(p, name), Markdown: p.Conventions.Markdown, Tables: p.Conventions.Tables}
	reading.Tables.Language = p.Settings.Language
	if tables := tablesIn(p, name); tables != nil {
		reading.Table = tables[0]
	}
	return reading
}
