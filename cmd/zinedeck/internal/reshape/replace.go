package reshape

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"zinedeck/cmd/zinedeck/internal/draft"
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/names"
	"zinedeck/layout/table"
)

// Replace gives a table the rows of a spreadsheet, whose name tells its kind. The table keeps its name, its places and
// its lock, and its title and other settings unless the spreadsheet has its own. It returns the file that has the rows.
func (w *Work) Replace(name, sheetName string, data []byte) (sheet string) {
	w.step(func(game view, before *reading) succession {
		tables := before.TablesOf(name)
		if len(tables) != 1 {
			w.failf("%s is not the file of one table", before.Path(name))
			return succession{}
		}
		old := tables[0]
		own, rows := before.FileOf(old), before.Name(old.Source.File)
		stem := strings.TrimSuffix(own, path.Ext(own))
		sheet = stem + strings.ToLower(path.Ext(sheetName))
		fresh, _ := table.Read(sheet, data, before.TableOptions())
		game.put(own, nil)
		if project.RoleOf(rows) != project.NoRole && len(before.TablesOf(rows)) == 1 {
			game.put(rows, nil)
		}
		game.put(sheet, data)
		now := sheet
		if settings := keptSettings(old, fresh); settings != "" && fresh.TitleAt.Line == 0 {
			now = stem + ".md"
			game.put(now, []byte("---\n"+settings+"from: "+strconv.Quote(path.Base(sheet))+"\n---\n"))
		}
		after, _ := project.Load(game.disk.With(game.unsaved()), project.TablesOnly, nil)
		s := succession{files: map[string]string{}, isRemoval: true, accepted: old.Name}
		if now != own {
			s.files[own] = now
		}
		if t := after.TablesByName()[old.Name]; t != nil {
			s.noteEdit(heir{old, t, draft.Lineage{Columns: paired(headingsIn(old), headingsIn(t)), Rows: pairedRows(keysIn(old), keysIn(t))}})
		}
		return s
	})
	return sheet
}

// pairedRows takes a new name for an old row's only if most rows have kept theirs. Otherwise they are other things.
func pairedRows(old, now []string) []int {
	lineage, strangers := paired(old, now), []int{}
	for i, heir := range lineage {
		if heir == draft.Gone || names.Fold(now[heir]) != names.Fold(old[i]) {
			strangers = append(strangers, i)
		}
	}
	if 2*len(strangers) > len(old) {
		for _, i := range strangers {
			lineage[i] = draft.Gone
		}
	}
	return lineage
}

// keptSettings is the front matter that a table's new rows can have from its old.
func keptSettings(old, fresh *table.Table) string {
	var hidden, follows []string
	for _, heading := range old.Hidden {
		if fresh.Column(heading.String()) > 0 {
			hidden = append(hidden, heading.String())
		}
	}
	for _, section := range old.Follows {
		follows = append(follows, strconv.Quote(section.Value))
	}
	settings := [][2]string{{"hide", joinList(hidden)}, {"red", old.Red}, {"black", old.Black}, {"suits", old.Suits.Value}}
	if old.TitleAt.Line > 0 {
		settings = slices.Insert(settings, 0, [2]string{"title", old.Title})
	}
	if old.Draft {
		settings = append(settings, [2]string{"status", "draft"})
	}
	var text strings.Builder
	for _, setting := range settings {
		if setting[1] != "" {
			text.WriteString(setting[0] + ": " + strconv.Quote(setting[1]) + "\n")
		}
	}
	if follows != nil {
		text.WriteString("follows: [" + joinList(follows) + "]\n")
	}
	return text.String()
}
