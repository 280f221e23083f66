package reshape

import (
	"path"
	"slices"

	"zinedeck/cmd/zinedeck/internal/follow"
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/reprint"
	"zinedeck/layout/table"
	"zinedeck/layout/tomlfile"
)

// carryRecords gives the new names to the lock, the record of what agrees with what, and that of what was printed.
func (c *carrier) carryRecords() {
	c.carryLock()
	c.editRecord(follow.FileName, func(record *tomlfile.Document, list, key, text string) string {
		kind := follow.Kind(record.Text(list + ".kind"))
		switch {
		case key == "file", key == "follows" && kind == follow.OriginalLeader:
			return c.file(text)
		case key == "name" && isIn(list, "table"), key == "follows" && kind == follow.RowLeader && c.before.TablesByName()[text] != nil:
			return c.tableName(text)
		case key == "follows" && kind == follow.RowLeader:
			now, _ := c.judgeLookup(text, true)
			return now
		}
		return text
	})
	c.editRecord(reprint.FileName, func(_ *tomlfile.Document, list, key, text string) string {
		for old, name := range c.files {
			role := project.RoleOf(old)
			switch {
			case name == "":
			case key == "name" && isIn(list, "set") && role == project.CardSetFile && text == project.Stem(old):
				return project.Stem(name)
			case key == "file" && isIn(list, "chapter") && role == project.ChapterFile && text == path.Base(old):
				return path.Base(name)
			}
		}
		if key == "name" && isIn(list, "table") {
			return c.tableName(text)
		}
		return text
	})
}

// isIn reports whether a path is that of an item of a list.
func isIn(item, list string) bool {
	of, _, _ := tomlfile.CutItem(item)
	return of == list
}

// tableName is what a table is now called, or was last.
func (c *carrier) tableName(old string) string {
	if h, _ := c.heirOf(c.before.TablesByName()[old]); h.now != nil {
		return h.now.Name
	}
	return old
}

// editRecord gives each name in a record its present form. What is gone stays as it was recorded.
func (c *carrier) editRecord(name string, rename func(record *tomlfile.Document, item, key, text string) string) {
	c.editSettings(name, func(record *tomlfile.Document) error {
		for _, path := range withKeys(record, "file", "name", "follows") {
			item, key := tomlfile.CutKey(path)
			now := rename(record, item, key, record.Text(path))
			if now == "" || now == record.Text(path) {
				continue
			}
			if err := record.SetText(path, now); err != nil {
				return err
			}
		}
		return nil
	})
}

// carryLock also accepts the links that were rewritten in locked cells, and no other change to them.
func (c *carrier) carryLock() {
	name := c.before.NameFor(project.LockFile)
	if _, isText := c.text(name); !isText || c.before.Lock == nil {
		return
	}
	carried := c.reader()()
	if carried.Lock == nil {
		return
	}
	// The reading's lock is its own, and nothing else asks it.
	lock := carried.Lock
	was := lock.Bytes()
	for _, old := range lock.Names() {
		now := c.tableName(old)
		if t := c.before.TablesByName()[old]; t != nil && c.file(c.before.FileOf(t)) == "" {
			lock.Remove(old)
			continue
		}
		lock.Rename(old, now)
		switch before, t := c.after().TablesByName()[now], carried.TablesByName()[now]; {
		case before == nil || t == nil:
		case old == c.accepted && c.prefix == "":
			lock.Accept(t)
		case !isSameWording(before, t):
			lock.AcceptEdit(before, t)
		}
	}
	if !slices.Equal(was, lock.Bytes()) {
		c.setText(name, string(lock.Bytes()))
	}
}

func isSameWording(a, b *table.Table) bool {
	var lock table.Lock
	lock.Accept(a)
	return !lock.Changed(b)
}
