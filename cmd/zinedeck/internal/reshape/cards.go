package reshape

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"zinedeck/cmd/zinedeck/internal/carddesign"
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/card"
	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/source"
	"zinedeck/layout/table"
	"zinedeck/layout/tomlfile"
)

// cardSet is a card file whose names are being carried.
type cardSet struct {
	*carrier
	*tomlfile.Document
	name string
	// labels are for the columns that it looks up and that have new headings.
	labels []relabelling
	// idle has the settings that have nothing left to name, in the order of Strings.
	idle []string
}

// partKeys are the settings without which a part would be nothing, or would be on the wrong cards.
var partKeys = []string{"text", "picture", "ground", "boxes", "write", "frame", "each", "when"}

// holderKeys are the lists of parts that make a part.
var holderKeys = []string{"row", "stack", "panel", "list"}

func (c *carrier) carryCardSet(old string) {
	name := c.file(old)
	if name == "" || !c.owns(name) {
		return
	}
	c.editSettings(name, func(settings *tomlfile.Document) error {
		s := &cardSet{carrier: c, Document: settings, name: old}
		s.labels = relabellingsOf(s.renamedHeadings())
		title := s.shownName()
		// A condition is read by the table that a setting above it names, so all are judged before any changes.
		texts := map[string]string{}
		for _, path := range settings.Strings() {
			texts[path] = s.judge(path)
		}
		for path, text := range texts {
			if text == settings.Text(path) {
				continue
			}
			if err := settings.SetText(path, text); err != nil {
				return err
			}
		}
		if s.idle == nil {
			return nil
		}
		isWhole := !slices.Contains(s.idle, "rows") && !slices.Contains(s.idle, "when")
		err := s.removeIdle()
		if isWhole && settings.Len("front") > 0 {
			c.lose(title, PartsRemoved)
			return err
		}
		c.lose(title, SetRemoved)
		c.files[old] = ""
		c.put(c.stored(name), nil)
		return nil
	})
}

func (s *cardSet) shownName() string { return cmp.Or(s.Text("title"), project.Stem(s.name)) }

// judge returns a string as it must now be.
func (s *cardSet) judge(path string) string {
	text := s.Text(path)
	heading, key := tomlfile.CutKey(path)
	switch {
	case path == "title", strings.HasPrefix(path, "follows"), heading == "icons":
		return text
	case path == "rows", key == "each":
		h, isChanged := s.heirOf(s.before.Facts.Table(text))
		if isChanged && h.now == nil {
			s.idle = append(s.idle, path)
		} else if isChanged && s.after().Facts.Table(text) != h.now {
			return h.now.Name
		}
		return text
	case key == "when" && !strings.Contains(text, "{"):
		return s.judgeKeys(path)
	}
	return s.relabelled(key, s.judgePhrase(path))
}

// relabelled gives a column's new heading to the words that labelled it: all of a text, or those just before a lookup.
func (s *cardSet) relabelled(key, text string) string {
	if key != "text" && key != "label" && !strings.HasPrefix(key, "list[") {
		return text
	}
	for _, label := range s.labels {
		if found := label.old.FindStringSubmatchIndex(text); found != nil {
			start, end := found[2], found[3]
			return text[:start] + label.now + text[end:]
		}
	}
	return text
}

// relabelling has a pattern whose one group is a column's old heading, where that stands as a label, and the words to put there.
type relabelling struct {
	old *regexp.Regexp
	now string
}

func relabellingsOf(renamed map[string]string) (all []relabelling) {
	for _, old := range slices.Sorted(maps.Keys(renamed)) {
		label := regexp.MustCompile(`(?im)^\**(` + regexp.QuoteMeta(carddesign.EscapeWords(old)) + `)[*:]*(?:\s*\{|\z)`)
		all = append(all, relabelling{label, carddesign.EscapeWords(renamed[old])})
	}
	return all
}

// renamedHeadings has the new heading, by the old, of each column that the set looks up.
func (s *cardSet) renamedHeadings() map[string]string {
	renamed := map[string]string{}
	for _, path := range s.Strings() {
		lookups, _ := card.Asks(s.Text(path))
		for _, text := range lookups {
			q := s.before.Facts.Query(text)
			h, isChanged := s.heirOf(q.Table())
			if !isChanged || h.now == nil {
				continue
			}
			column, _ := q.Reads()
			headings := headingsIn(h.old)
			if column < 0 || column >= len(headings) {
				continue
			}
			if now := wordingsOf(h).headings[headings[column]]; now != "" {
				renamed[headings[column]] = now
			}
		}
	}
	return renamed
}

// judgeKeys follows the rows that a condition names.
func (s *cardSet) judgeKeys(path string) string {
	text := s.Text(path)
	h, isChanged := s.heirOf(s.tableAround(path))
	if !isChanged || h.now == nil {
		return text
	}
	keys := h.keys(text)
	if len(keys) > 0 {
		return keys[0]
	}
	if s.isRemoval {
		s.idle = append(s.idle, path)
	}
	return text
}

// tableAround is the table whose rows a part is shown for, or nil.
func (s *cardSet) tableAround(path string) *table.Table {
	for path != "" {
		path, _ = tomlfile.CutKey(path)
		if each := s.Text(path + ".each"); each != "" {
			return s.before.Facts.Table(each)
		}
	}
	return s.before.Facts.Table(s.Text("rows"))
}

func (s *cardSet) judgePhrase(path string) string {
	p := newPassage(s.name, s.Text(path), false)
	_, key := tomlfile.CutKey(path)
	lookups, note := card.Asks(p.File.Text)
	isIdle := false
	for _, text := range lookups {
		inside, isWritten := p.braces(text, noPlace)
		isQuotation := isWritten && strings.HasSuffix(p.File.Text[:inside.Start], "]{")
		now, fate := s.judgeLookup(text, isQuotation)
		words, hasAnswer := s.answer(text)
		switch {
		case !isWritten:
			s.miss(p, fate)
		case fate == rewritten:
			p.replace(inside, now)
		case fate == gone && isQuotation:
			p.cursor = inside.Start - len("]{")
			s.carryQuotation(p, doc.Quotation{Lookup: text})
		case fate == gone && hasAnswer && key != "when":
			p.replace(withBraces(inside), carddesign.EscapeBraces(words))
			s.lose(s.shownName(), Unlinked)
		case fate == gone:
			p.replace(withBraces(inside), "")
			isIdle = true
		}
		if key == "when" && isWritten && fate != gone {
			s.carryTest(p, text, inside.End+len("}"))
		}
	}
	isNoteGone := note != "" && !s.carryNoteName(p, note)
	left, _ := card.Asks(p.String())
	switch {
	case isNoteGone:
		s.idle = append(s.idle, path)
	case isIdle && (key != "text" || left == nil):
		// A label such as "Cost:" means nothing without its cell.
		s.idle = append(s.idle, path)
	case isIdle:
		s.lose(s.shownName(), PartsRemoved)
	}
	return p.String()
}

// carryNoteName rewrites a text that is only a note. It fails if that is gone.
func (s *cardSet) carryNoteName(p *passage, note string) bool {
	name, fragment, _ := strings.Cut(note, "#")
	l := doc.Link{Chapter: strings.TrimSpace(name), Fragment: strings.TrimSpace(fragment), Source: diag.Span{File: s.before.Path(s.name)}}
	if !strings.Contains(p.File.Text, l.Fragment) { // It is a lookup.
		l.Fragment = ""
	}
	now, fate := s.judgeEmbed(l)
	p.cursor = 0
	if written, isWritten := p.link(l); isWritten && fate == rewritten {
		p.relink(written, l, now)
	}
	return fate != gone
}

// carryTest follows the rows that a condition such as "{gear.Name} = Rope or Lamp" names. From is the end of its lookup.
func (s *cardSet) carryTest(p *passage, lookup string, from int) {
	q := s.before.Facts.Query(lookup)
	h, isChanged := s.heirOf(q.Table())
	if !isChanged || h.now == nil || !h.old.IsNamed() {
		return
	}
	column, _ := q.Reads()
	value, _, _ := strings.Cut(strings.TrimSuffix(p.File.Text[from:], "\n"), " and {")
	for i, row := range h.old.Rows {
		now := followed(h.Rows, i)
		if now < 0 || now >= len(h.now.Rows) || row.Cell(column).String() != row.Key {
			continue
		}
		entry := regexp.MustCompile(`(?i)(?:[=≠>,]| is| not| or)[ "']*(` + regexp.QuoteMeta(row.Key) + `)[ "']*(?:$|,|or )`)
		if at := entry.FindStringSubmatchIndex(value); at != nil && h.now.Rows[now].Key != row.Key {
			p.replace(source.Extent{Start: from + at[2], End: from + at[3]}, h.now.Rows[now].Key)
		}
	}
}

// removeIdle takes out each idle setting, with its part if it makes that what it is.
func (s *cardSet) removeIdle() error {
	var paths []string
	for _, path := range s.idle {
		part, key := tomlfile.CutKey(path)
		if entry, _, isItem := tomlfile.CutItem(path); isItem && strings.HasPrefix(key, "list[") {
			path = entry
		} else if part != "" && slices.Contains(partKeys, key) {
			path = part
			paths = append(paths, s.labelAbove(part)...)
		}
		paths = append(paths, path)
	}
	return removeAll(s.Document, paths, func(list string) bool {
		part, key := tomlfile.CutKey(list)
		return slices.Contains(holderKeys, key) || key == "front" && part != ""
	})
}

// labelAbove has the part just above another, if that only labels it and the two are all of a panel or a stack.
func (s *cardSet) labelAbove(part string) []string {
	list, index, _ := tomlfile.CutItem(part)
	_, holder := tomlfile.CutKey(list)
	above := tomlfile.Item(list, 0)
	isPair := (holder == "panel" || holder == "stack") && index == 1 && s.Len(list) == 2
	if isPair && s.Text(above+".style") == "label" && !strings.Contains(s.Text(above+".text"), "{") {
		return []string{above}
	}
	return nil
}

// removeAll takes out some values. A list that is left empty goes too, and with it its table if it is vital to that.
func removeAll(settings *tomlfile.Document, paths []string, isVital func(list string) bool) error {
	isWithin := func(path, outer string) bool {
		return strings.HasPrefix(path, outer+".") || strings.HasPrefix(path, outer+"[")
	}
	// The last go first, so that the paths of the others stay true.
	for paths = slices.Compact(paths); len(paths) > 0; {
		path := paths[len(paths)-1]
		for _, outer := range paths {
			if isWithin(path, outer) {
				path = outer
			}
		}
		paths = slices.DeleteFunc(paths, func(other string) bool { return other == path || isWithin(other, path) })
		list, _, isItem := tomlfile.CutItem(path)
		switch {
		case !isItem || settings.Len(list) > 1:
			if err := settings.Remove(path); err != nil {
				return err
			}
		case isVital(list):
			owner, _ := tomlfile.CutKey(list)
			paths = append(paths, owner)
		default:
			paths = append(paths, list)
		}
	}
	return nil
}
