package reshape

import (
	"path"
	"slices"
	"strings"

	"zinedeck/cmd/zinedeck/internal/lazy"
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/lookup"
	"zinedeck/layout/names"
	"zinedeck/layout/table"
	"zinedeck/layout/tomlfile"
)

// Rename gives a chapter, a table or a card set a title, and its file the name to match. It returns that name.
func (w *Work) Rename(name, title string) string { return w.rename(name, title, true) }

// Retitle is Rename for a file that is being typed in, and so stays where it is.
func (w *Work) Retitle(name, title string) { w.rename(name, title, false) }

func (w *Work) rename(name, title string, movesFile bool) string {
	title = strings.Join(strings.Fields(title), " ")
	if title == "" {
		w.failf("give it a name")
		return name
	}
	now := name
	w.step(func(game view, before *reading) succession {
		s := succession{files: map[string]string{}}
		own := name
		if tables := before.TablesOf(name); len(tables) > 0 {
			own = before.FileOf(tables[0])
			s.chapter, s.title = own, rewording{tables[0].Title, title}
			game.retitleTable(before, tables[0], title)
		} else if project.RoleOf(name) == project.CardSetFile {
			game.editSettings(name, func(set *tomlfile.Document) error { return set.SetText("title", title) })
		} else {
			old, _ := game.text(name)
			game.retitleChapter(before, name, title)
			text, _ := game.text(name)
			s = chapterSuccession(before, name, old, text)
			s.title.now = title
		}
		if movesFile {
			game.moveFile(before, &s, own, title)
		}
		now = s.file(name)
		return s
	})
	return now
}

// moveFile calls a file after its title. An edition leaves the game's files where they are.
func (v view) moveFile(before *reading, s *succession, old, title string) {
	name := freeName(before, old, title)
	if name == old || before.IsTheGames(old) {
		return
	}
	v.move(s, old, name)
	if t := before.TablesByName()[project.Stem(old)]; t != nil && before.FileOf(t) == old {
		v.moveSheet(before, s, t, project.Stem(name))
	}
}

func (v view) move(s *succession, old, name string) {
	s.files[old] = name
	v.put(name, v.Raw(old))
	v.put(old, nil)
}

// moveSheet takes along the spreadsheet that a table draws on, if that was called after it and no other draws on it.
func (v view) moveSheet(before *reading, s *succession, t *table.Table, stem string) {
	sheet := before.Name(t.Source.File)
	name := path.Join(path.Dir(sheet), stem+path.Ext(sheet))
	if sheet == before.FileOf(t) || project.Stem(sheet) != t.Name || len(before.TablesOf(sheet)) > 1 || before.Has(name) || before.IsTheGames(sheet) {
		return
	}
	v.move(s, sheet, name)
	v.rewriteProperty(s.file(before.FileOf(t)), "from", func(from string) string {
		return strings.Replace(from, path.Base(sheet), path.Base(name), 1)
	})
}

// numbering is what puts files in order, such as "02-".
var numbering = lazy.Pattern(`^[0-9]+[-_. ]+`)

// freeName makes a file's name of a title. It keeps the folder, the ending and any numbering, and is one
// that no link or lookup could take for something else.
func freeName(r *reading, old, title string) string {
	role := project.RoleOf(old)
	var number string
	if role == project.ChapterFile {
		number = numbering().FindString(project.Stem(old))
	}
	// A chapter and a table that share a name already are told apart well enough, but a link could not name both.
	taken := []string{"readme"}
	for _, other := range []project.Role{project.ChapterFile, project.TableFile, project.WorkbookFile, project.CardSetFile} {
		for _, name := range r.Named(other) {
			isOwn := name == old || other != project.ChapterFile && role != project.ChapterFile && project.Stem(name) == project.Stem(old)
			if !isOwn && (other == project.CardSetFile) == (role == project.CardSetFile) {
				taken = append(taken, project.Stem(name))
			}
		}
	}
	if role == project.TableFile || role == project.WorkbookFile {
		taken = append(append(taken, "title", "edition", "author"), lookup.CardNames()...)
		for _, term := range r.Facts.Terms {
			taken = append(taken, term.Name)
		}
	}
	// Some disks take names that differ only in case for one.
	isItsOwn := func(stem string) bool { return names.Fold(stem) == names.Fold(project.Stem(old)) }
	stem := number + project.NewStem(role, title, func(stem string) bool {
		return !isItsOwn(number+stem) && slices.ContainsFunc(taken, func(other string) bool { return names.Words(other) == names.Words(number+stem) })
	})
	if isItsOwn(stem) {
		return old
	}
	return path.Join(path.Dir(old), stem+path.Ext(old))
}

// Remove deletes a chapter, a table or a card set. If it is to mend, all that used it lets go of it.
// Otherwise only the page budget and the lock do.
func (w *Work) Remove(name string, mend bool) {
	w.step(func(game view, before *reading) succession {
		s := succession{files: map[string]string{name: ""}, isRemoval: mend}
		for _, t := range before.TablesOf(name) {
			s.files[before.FileOf(t)] = ""
			// Left alone, its spreadsheet would be a table of its own.
			if sheet := before.Name(t.Source.File); project.RoleOf(sheet) != project.NoRole && len(before.TablesOf(sheet)) == 1 {
				s.files[sheet] = ""
			}
		}
		for removed := range s.files {
			game.put(removed, nil)
		}
		return s
	})
}
