package reshape

import (
	"slices"
	"strings"

	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/doc"
	"zinedeck/layout/names"
	"zinedeck/layout/table"
	"zinedeck/layout/tomlfile"
)

// embedded names the file that an embed places: a table's, a note's or a card set's. It is "" if there is none.
func (r *reading) embedded(l doc.Link) string {
	t, note, _ := r.Embed(l.Chapter, l.Source)
	folder, set, _ := strings.Cut(l.Chapter, "/")
	switch {
	case t != nil:
		return r.FileOf(t)
	case note != nil:
		return r.Name(note.File)
	case strings.EqualFold(folder, "cards"):
		return r.CardSetNamed(set)
	}
	return ""
}

// judgeEmbed returns an embed, or a setting that names a table as one does, as it must now be written.
func (c *carrier) judgeEmbed(l doc.Link) (doc.Link, fate) {
	was := c.before.embedded(l)
	if was == "" {
		return l, kept
	}
	if _, note, _ := c.before.Embed(l.Chapter, l.Source); note != nil && !slices.Contains(c.notes, was) {
		c.notes = append(c.notes, was)
	}
	want, now := c.file(was), l
	if want == "" {
		return l, c.lost()
	}
	if project.RoleOf(was) == project.CardSetFile {
		var isThere bool
		now.Fragment, isThere = c.cardName(was, l.Fragment)
		if !isThere {
			return l, c.lost()
		}
	}
	for old, words := range c.headings {
		if was == c.chapter && names.Words(old) == names.Words(l.Fragment) && names.Words(words) != names.Words(old) {
			now.Fragment, _ = firstFitting([]string{words, names.Words(words)}, "", "")
		}
	}
	now.Source.File = c.after().Path(c.file(c.before.Name(l.Source.File)))
	for _, now.Chapter = range []string{l.Chapter, withStem(l.Chapter, project.Stem(want)), want} {
		if c.after().embedded(now) != want {
			continue
		}
		if now.Chapter == l.Chapter && now.Fragment == l.Fragment {
			return l, kept
		}
		return now, rewritten
	}
	return l, kept
}

// cardName follows the row that a card is named after. It fails if that is gone.
func (c *carrier) cardName(set, name string) (string, bool) {
	h, isChanged := c.heirOf(c.before.rowsTable(set))
	if !isChanged || h.now == nil || name == "" {
		return name, true
	}
	side := ""
	if before, isBack := strings.CutSuffix(name, " back"); isBack && rowsOf(h.old, name) == nil {
		name, side = before, " back"
	}
	key, isThere := firstFitting(h.keys(name), name, "")
	return key + side, isThere
}

// rowsTable is the table that a set has a card for each row of, or nil.
func (r *reading) rowsTable(set string) *table.Table {
	file, _ := r.Text(set)
	if file == nil {
		return nil
	}
	settings, _ := tomlfile.Open(file.Text)
	return r.Facts.Table(settings.Text("rows"))
}

// carryEmbed rewrites an embed, or takes it out with the command that pins its form, which may be nil.
func (c *carrier) carryEmbed(p *passage, embed *doc.Embed, pin *doc.Command) {
	l := linkOf(embed)
	written, isWritten := p.link(l)
	now, fate := c.judgeEmbed(l)
	switch {
	case !isWritten || written.whole.End == 0:
		c.miss(p, fate)
	case fate == rewritten:
		p.relink(written, l, now)
	case fate == gone:
		p.takeOut(p.withPin(written.whole, pin))
		c.lose(c.before.TitleOf(p.file), Unplaced)
	}
}

func linkOf(embed *doc.Embed) doc.Link {
	return doc.Link{Chapter: embed.Name, Fragment: embed.Fragment, Source: embed.Source}
}

// eachEmbed gives a note's embeds, each with the command before it that pins a table's form, or nil.
func eachEmbed(note *doc.Chapter, visit func(*doc.Embed, *doc.Command)) {
	var pin *doc.Command
	for block := range doc.Walk(note.Blocks) {
		if embed, isEmbed := block.(*doc.Embed); isEmbed {
			visit(embed, pin)
		}
		pin = nil
		if command, isCommand := block.(*doc.Command); isCommand && strings.HasPrefix(string(command.Kind), "table ") {
			pin = command
		}
	}
}
