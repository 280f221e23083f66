package reshape

import (
	"maps"
	"slices"

	"zinedeck/cmd/zinedeck/internal/draft"
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/table"
)

// followGame renames, moves or removes an edition's own copies as the game's files were. What they say stays the edition's.
func (c *carrier) followGame() {
	if c.chapter != "" && c.owns(c.chapter) {
		c.chapter, c.title, c.headings = "", rewording{}, nil
	}
	c.tables = maps.Clone(c.tables)
	for _, name := range slices.Sorted(maps.Keys(c.tables)) {
		if t := c.before.TablesByName()[name]; t != nil && c.owns(c.before.Name(t.Source.File)) {
			c.followInCopy(t, c.wordings[name])
		}
	}
	for _, old := range slices.Sorted(maps.Keys(c.files)) {
		if !c.owns(old) {
			continue
		}
		if name := c.files[old]; name != "" {
			c.put(c.stored(name), c.Raw(c.stored(old)))
		} else {
			c.lose(c.disk.Edition, CopyRemoved)
		}
		c.put(c.stored(old), nil)
	}
}

// wordings are the new headings of a table and the new names of its rows, by their old.
type wordings struct {
	headings, rows map[string]string
	// isReshaped is set if columns or rows have also come, gone or moved.
	isReshaped bool
}

func wordingsOf(h heir) wordings {
	var w wordings
	reworded := func(old, now []string, lineage []int) map[string]string {
		changed := map[string]string{}
		w.isReshaped = w.isReshaped || len(old) != len(now)
		for i, name := range old {
			to := followed(lineage, i)
			w.isReshaped = w.isReshaped || to != i
			if 0 <= to && to < len(now) && name != "" && now[to] != name {
				changed[name] = now[to]
			}
		}
		return changed
	}
	w.headings = reworded(headingsIn(h.old), headingsIn(h.now), h.Columns)
	if h.old.IsNamed() && h.now.IsNamed() {
		w.rows = reworded(keysIn(h.old), keysIn(h.now), h.Rows)
	}
	return w
}

// followInCopy gives an edition's own copy of a table the game's new names, wherever it had the game's old ones.
// The files that the two share look both tables up by those names.
func (c *carrier) followInCopy(own *table.Table, game wordings) {
	delete(c.tables, own.Name)
	name := c.before.Name(own.Source.File)
	text, left := c.rewordedCopy(own, game)
	if left > 0 || game.isReshaped {
		c.caution("the edition " + c.disk.Edition + " has its own copy of this table, which may need the same change: see “editions” in Help")
	}
	if text == "" {
		return
	}
	edit := Edit{project.Change{Name: name, Before: c.Raw(c.stored(name))}, &draft.Lineage{}}
	c.setText(name, text)
	edit.After = c.Raw(c.stored(name))
	maps.Copy(c.tables, c.tableSuccession(c.before, edit).tables)
}

// rewordedCopy returns the copy's new text, or "" if it has none of the old names, and how many of those it lacks.
func (c *carrier) rewordedCopy(own *table.Table, game wordings) (reworded string, left int) {
	name, all := c.before.Name(own.Source.File), len(game.headings)+len(game.rows)
	text, isText := c.text(name)
	if !isText || project.RoleOf(name) == project.WorkbookFile {
		return "", all
	}
	form := tableForm(c.before, own, name, text)
	if form.Grid == nil {
		return "", all
	}
	left = all
	rows := slices.Clone(form.Rows)
	for i := range rows {
		rows[i].Cells = slices.Clone(rows[i].Cells)
		// Only a row's first cell is its name.
		cells, names := rows[i].Cells[:1], game.rows
		if i == 0 && !form.Headless {
			cells, names = rows[i].Cells, game.headings
		}
		for j, words := range cells {
			if now, isRenamed := names[words]; isRenamed {
				cells[j] = now
				left--
			}
		}
	}
	if left == all {
		return "", all
	}
	return form.Fill(rows), left
}
