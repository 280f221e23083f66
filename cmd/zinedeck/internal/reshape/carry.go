package reshape

import (
	"errors"
	"maps"
	"path"
	"slices"
	"strings"

	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/markdown"
	"zinedeck/layout/resolve"
	"zinedeck/layout/table"
	"zinedeck/layout/tomlfile"
)

const settingsFile = "zine.toml"

// carry rewrites the names in a view's own files. Those are gone through as the change has left them, under their new names.
func (v view) carry(before *reading, s succession) {
	c := &carrier{view: v, succession: s, before: before}
	if v.prefix != "" {
		c.followGame()
	}
	c.carryBudget()
	c.after = v.reader()
	for _, chapter := range before.Chapters {
		c.notes = append(c.notes, before.Name(chapter.File))
	}
	for _, name := range before.Named(project.CardSetFile) {
		c.carryCardSet(name)
	}
	// Going through a note's embeds finds the notes that it places.
	isPlacedAnew := false
	for i := 0; i < len(c.notes); i++ { //nolint:intrange // The list grows.
		isPlacedAnew = c.carryEmbeds(c.notes[i]) || isPlacedAnew
	}
	// A link can lead to a table or a note only once that is placed.
	if isPlacedAnew {
		c.after = v.reader()
	}
	for _, name := range c.notes {
		c.carryNote(name)
	}
	for _, t := range before.Tables {
		c.carryTable(t)
	}
	c.carrySettings()
	c.carrySetKeys()
	// The terms themselves come after their lookups, some of which are in other terms.
	c.renameKeys("terms", c.terms)
	c.carryDeal()
	c.carryRecords()
}

// rewriteFile gives one of the view's files, by the name that it had, to be rewritten under the one that it has.
func (c *carrier) rewriteFile(old string, rewrite func(p *passage)) {
	name := c.file(old)
	if name == "" || !c.owns(name) {
		return
	}
	if text, ok := c.text(name); ok {
		p := newPassage(old, text, true)
		rewrite(p)
		c.setText(name, p.String())
	} else {
		c.caution("no name in " + path.Base(name) + " was changed, as it cannot be saved in its encoding")
	}
}

// noteIn reads a passage that is a whole Markdown file. Its spans name the file as this reading does.
func (r *reading) noteIn(p *passage) *doc.Chapter {
	if known := r.Source(r.Path(p.file)); known != nil && known.Text == p.File.Text {
		if i := slices.IndexFunc(r.Chapters, func(chapter *doc.Chapter) bool { return chapter.File == known.Path }); i >= 0 {
			return r.Chapters[i]
		}
	}
	p.File.Path = r.Path(p.file)
	note, _ := markdown.ParseChapter(p.File, r.Conventions.Markdown) // The preview tells its problems.
	return note
}

// carryEmbeds reports whether it rewrote any.
func (c *carrier) carryEmbeds(name string) (isChanged bool) {
	c.rewriteFile(name, func(p *passage) {
		eachEmbed(c.before.noteIn(p), func(embed *doc.Embed, pin *doc.Command) {
			p.cursor = 0
			c.carryEmbed(p, embed, pin)
		})
		isChanged = p.splices != nil
	})
	return isChanged
}

func (c *carrier) carryNote(name string) {
	c.rewriteFile(name, func(p *passage) {
		note := c.before.noteIn(p)
		for _, text := range slices.AppendSeq([]doc.Text{note.TitleWords, note.Kicker}, doc.Texts(note.Blocks)) {
			c.carryText(p, text)
		}
		for block := range doc.Walk(note.Blocks) {
			if figure, isFigure := block.(*doc.Figure); isFigure {
				c.carryDescription(p, figure.Picture)
			}
		}
		p.cursor = 0
		for _, shown := range note.Illustrations {
			if shown.Lookup != "" {
				c.carryIllustration(p, shown)
			}
		}
	})
}

// carryDescription rewrites the lookups in a picture's alt text.
func (c *carrier) carryDescription(p *passage, picture doc.Picture) {
	if strings.Contains(picture.Alt, "{") {
		text := c.parse(picture.Alt, picture.Source)
		for i := range text {
			text[i].Source = picture.Source
		}
		c.carryText(p, text)
	}
}

func (c *carrier) parse(words string, at diag.Span) doc.Text {
	text, _ := markdown.ParseText(words, at, markdown.Options{Lookups: true, Classes: true})
	return text
}

// carryText rewrites the links, lookups and quotations of a paragraph, a heading or a cell.
func (c *carrier) carryText(p *passage, text doc.Text) {
	pages := resolve.Input{Facts: c.before.Facts, Options: c.before.Conventions.Resolve}
	// Each kind is found in its own order, since a link's words and a quotation's may hold lookups.
	var link *doc.Link
	p.cursor = 0
	for _, piece := range text {
		if piece.Link != link && piece.Link != nil && piece.Link.URL == "" {
			c.carryLink(p, *piece.Link)
		}
		link = piece.Link
	}
	p.cursor = 0
	for i, piece := range text {
		if piece.Kind == doc.Lookup {
			if page := pages.PageLink(piece); page != nil {
				c.carryPageNumber(p, piece, *page)
			} else {
				c.carryLookup(p, piece)
			}
		}
		if piece.Quotes != nil && (i+1 == len(text) || text[i+1].Quotes != piece.Quotes) {
			c.carryQuotation(p, *piece.Quotes)
		}
	}
	for _, piece := range text {
		if piece.Picture != nil {
			c.carryDescription(p, *piece.Picture)
		}
	}
}

// carryTable rewrites the links in a table's cells, and the legend that it names.
func (c *carrier) carryTable(old *table.Table) {
	own := c.before.FileOf(old)
	t := c.after().TablesByName()[project.Stem(c.file(own))]
	if t == nil || c.file(own) == "" {
		return
	}
	if !strings.HasSuffix(strings.ToLower(t.Source.File), ".xlsx") {
		c.rewriteFile(c.before.Name(old.Source.File), func(p *passage) {
			cells := slices.Clone(t.Head)
			for _, row := range t.Rows {
				cells = slices.Concat(cells, []doc.Text{row.First}, row.Cells)
			}
			for _, cell := range cells {
				c.carryText(p, cell)
			}
		})
	}
	if t.Suits.Value == "" {
		return
	}
	l := doc.Link{Chapter: t.Suits.Value, Source: t.Suits.Source}
	if now, fate := c.judgeEmbed(l); fate == rewritten {
		c.setProperty(c.file(own), t.Suits.Source, now.Chapter)
	} else if fate == gone {
		c.setProperty(c.file(own), t.Suits.Source, "")
		c.lose(t.Title, Unplaced)
	}
}

// carrySettings rewrites the settings that can hold lookups.
func (c *carrier) carrySettings() {
	name := c.disk.SettingsName()
	c.editSettings(name, func(settings *tomlfile.Document) error {
		for _, key := range settings.Strings() {
			if !strings.HasPrefix(key, "terms.") && !strings.HasPrefix(key, "download.") {
				continue
			}
			if err := c.carrySetting(name, settings, key); err != nil {
				return err
			}
		}
		return nil
	})
}

// carrySetKeys renames or removes what the game's settings say of a card set.
func (c *carrier) carrySetKeys() {
	renamed := map[string]string{}
	for _, old := range c.before.Named(project.CardSetFile) {
		if now := c.file(old); now == "" {
			renamed[project.Stem(old)] = ""
		} else if now != old {
			renamed[project.Stem(old)] = project.Stem(now)
		}
	}
	c.renameKeys("press.cards", renamed)
	c.renameKeys("download.cards", renamed)
}

// renameKeys gives the settings under a heading new names, by their old. One whose new name is "" is removed.
func (v view) renameKeys(heading string, renamed map[string]string) {
	if len(renamed) == 0 {
		return
	}
	v.editSettings(v.disk.SettingsName(), func(settings *tomlfile.Document) (err error) {
		for _, old := range slices.Sorted(maps.Keys(renamed)) {
			switch key := heading + "." + old; {
			case !settings.Has(key):
			case renamed[old] == "":
				err = errors.Join(err, settings.Remove(key))
			default:
				err = errors.Join(err, settings.Rename(key, renamed[old]))
			}
		}
		return err
	})
}

// carrySetting rewrites a string that is a line of Markdown.
func (c *carrier) carrySetting(file string, settings *tomlfile.Document, key string) error {
	p := newPassage(file, settings.Text(key), false)
	c.carryText(p, c.parse(p.Verbatim, diag.Span{File: c.before.Path(file), Line: 1}))
	if p.splices == nil {
		return nil
	}
	return settings.SetText(key, p.String())
}
