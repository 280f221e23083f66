package editor

import "zinedeck/cmd/zinedeck/internal/draft"

// form opens a place in some text of a file, which is read as the saved project reads that file.
func (ty *typist) form(text string, at draft.Place) draft.Form {
	form := draft.Open(text, at, ty.reading(ty.at.Name(at.File)))
	ty.lastForm.Store(&keptForm{text, at, form})
	return form
}

// keptForm is a form, with what it was opened on.
type keptForm struct {
	text string
	at   draft.Place
	form draft.Form
}

// formAgain is form for what is being typed in, so that a key does not cost a reading of the whole file.
func (ty *typist) formAgain(text string, at draft.Place) draft.Form {
	if last := ty.lastForm.Load(); last != nil && last.at == at && last.text == text {
		return last.form
	}
	return ty.form(text, at)
}

func (ws workspace) reading(name string) draft.Reading {
	p := ws.live.Saved().Project
	reading := draft.Reading{Role: roleIn(p, name), Markdown: p.Conventions.Markdown, Tables: p.TableOptions()}
	if tables := tablesWithRowsIn(p, name); tables != nil {
		reading.Table = tables[0]
	}
	return reading
}
