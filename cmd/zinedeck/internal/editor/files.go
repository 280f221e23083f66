package editor

import (
	"path"
	"slices"
	"strings"

	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/doc"
	"zinedeck/layout/source"
)

// textFile is a file of the project as it is on disk at this moment.
type textFile struct {
	name string
	// raw is nil if the file does not exist.
	raw []byte
	*source.Verbatim
}

// editable returns the name of the file that a span names, if it is the project's own and a designer writes it.
func (ws workspace) editable(spanFile string) (string, error) {
	l, name := ws.live.Saved(), ws.at.Name(spanFile)
	switch roleIn(l.Project, name) {
	case project.NoRole:
		return "", refusef(forbidden, "%s is not one of the files that can be edited here.", spanFile)
	case project.WorkbookFile:
		return "", refusef(impossible, "This table is a workbook, so it is edited in its own program, such as Excel. "+
			"Change your workbook and drop it on this page again. Or open the game’s own copy, %s, and these pages follow as you save it.", name)
	case project.PictureFile:
		return "", refusef(impossible, "%s is a picture, so it must be edited in its own program.", spanFile)
	case project.LockFile:
		return "", refusef(forbidden, "%s is written by locking a table.", spanFile)
	}
	return name, nil
}

// roleIn tells the role of a file that exists. A note or a spreadsheet that the project draws on may lie in any folder.
func roleIn(p *project.Project, name string) project.Role {
	switch role := project.RoleOf(name); {
	case !p.Has(name):
		return project.NoRole
	case role != project.NoRole:
		return role
	case slices.ContainsFunc(p.Notes(), func(note *doc.Chapter) bool { return note.File == p.Path(name) }):
		return project.ChapterFile
	case tablesWithRowsIn(p, name) == nil:
		return project.NoRole
	case strings.EqualFold(path.Ext(name), ".xlsx"):
		return project.WorkbookFile
	}
	return project.TableFile
}

func (ws workspace) folder() *project.Folder { return ws.live.Saved().Folder }

func readText(folder *project.Folder, name string) (textFile, error) {
	raw, err := folder.Raw(name)
	if project.Escapes(err) {
		return textFile{}, refusef(forbidden, "%s leads outside the project’s folder.", folder.Path(name))
	} else if err != nil {
		return textFile{}, refusef(impossible, "%s cannot be read: %v.", folder.Path(name), project.Cause(err))
	}
	text, ok := source.ReadVerbatim(raw)
	if !ok {
		return textFile{}, refusef(impossible, "%s could not be saved here without harm to its other characters. Open it in a text editor, and save it as UTF-8.", folder.Path(name))
	}
	return textFile{name, raw, text}, nil
}

// asItWas is the file with an earlier text, to open a form in. It cannot be saved.
func (f textFile) asItWas(text string) textFile {
	return textFile{name: f.name, Verbatim: &source.Verbatim{Text: text}}
}

// changeTo keeps the file's encoding, unless that cannot hold the text and the designer allows UTF-8.
func (f textFile) changeTo(text string, mayBeUTF8 bool) (project.Change, error) {
	if len(text) > source.MaxBytes {
		return project.Change{}, refusef(tooLarge, "A text file may have %d MB at most.", source.MaxBytes>>20)
	}
	raw, fits := f.Rewrite(text)
	if !fits && !mayBeUTF8 {
		return project.Change{}, refusef(narrowEncoding, "%s is saved in an old encoding, which cannot hold all that you typed.", path.Base(f.name))
	} else if !fits {
		raw = f.RewriteUTF8(text)
	}
	return project.Change{Name: f.name, Before: f.raw, After: append([]byte{}, raw...)}, nil
}

// listed is a file that can be opened whole.
type listed struct {
	Role  project.Role `json:"role"`
	File  string       `json:"file"`
	Title string       `json:"title"`
	Lock  lockState    `json:"lock,omitempty"`
}

func (ws workspace) listFiles(nothing) (all []listed, _ error) {
	l := ws.live.Saved()
	order := map[string]int{}
	for i, section := range l.Sections {
		if section.Chapter != nil {
			order[section.Chapter.File] = i - len(l.Sections)
		}
	}
	for _, role := range []project.Role{project.ChapterFile, project.TableFile, project.WorkbookFile, project.CardSetFile, project.BudgetFile, project.SettingsFile} {
		for _, name := range l.Named(role) {
			all = append(all, listed{role, l.Path(name), l.TitleOf(name), lockOf(l.Project, name)})
		}
	}
	// The zine's chapters go first, in their order.
	slices.SortStableFunc(all, func(a, b listed) int { return order[a.File] - order[b.File] })
	return all, nil
}
