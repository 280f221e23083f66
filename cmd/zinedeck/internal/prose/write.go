package prose

import (
	"slices"
	"strings"
)

// Write returns the chapter's text with these blocks in place of its own. The first must be the settings.
func (m *Manuscript) Write(blocks []Edited) string {
	settings := m.pieces[0]
	matter := settings.written
	if len(blocks) > 0 && blocks[0].Kind == Settings {
		matter = m.grammar.settingsText(blocks[0].Chapter, settings)
	}
	entries := m.entriesOf(blocks)
	body := m.sequence(entries)
	switch {
	case body == "" && matter == "":
		return m.ending
	case body == "":
		return matter + m.ending
	case len(m.pieces) == 1:
		return strings.TrimLeft(matter+"\n\n", "\n") + body + "\n"
	case (matter == "") == (settings.written == ""):
		return matter + m.pieces[1].gap + body + m.ending
	}
	return strings.TrimLeft(matter+"\n\n", "\n") + body + m.ending
}

// entry is a block to write.
type entry struct {
	Block
	// was indexes the piece that it was read from, and old is that piece. For a new block they are -1 and nothing.
	was int
	old piece
	// held are the blocks of a box.
	held []entry
}

// entriesOf puts the blocks of each box inside it, and leaves out those that are blank.
func (m *Manuscript) entriesOf(blocks []Edited) (entries []entry) {
	isBoxOpen := false
	for _, b := range blocks {
		e := entry{Block: b.Block, was: -1}
		if 0 < b.Was && b.Was < len(m.pieces) {
			e.was, e.old = b.Was, m.pieces[b.Was]
		}
		isBoxOpen = isBoxOpen && e.InBox && e.Kind != Box
		switch {
		case e.Kind == Settings, e.Kind.needsWords() && isBlank(e.Words) && !e.isUnchanged():
		case isBoxOpen:
			box := &entries[len(entries)-1]
			box.held = append(box.held, e)
		default:
			entries = append(entries, e)
			isBoxOpen = e.Kind == Box
		}
	}
	return entries
}

// isUnchanged is true of a block whose bytes will do, wherever it now stands.
func (e entry) isUnchanged() bool {
	now := e.Block
	now.InBox, now.IsBeside, now.Line = e.old.InBox, e.old.IsBeside, e.old.Line
	for i, held := range e.held {
		if held.was != e.was+1+i || !held.isUnchanged() {
			return false
		}
	}
	return e.was > 0 && now == e.old.Block && len(e.held) == e.old.held
}

// keepsItsShape is true of a block that is still of its kind and level, and in or out of a box as it was.
func (e entry) keepsItsShape() bool {
	return e.was > 0 && e.Kind == e.old.Kind && e.Level == e.old.Level && e.InBox == e.old.InBox
}

// stillFollows reports whether two blocks are the neighbours that they were, so that their old gap parts them rightly.
func (e entry) stillFollows(before entry) bool {
	return e.keepsItsShape() && before.keepsItsShape() && e.was == before.was+1+before.old.held
}

// gapAfter is what parts a block from the one before it. Two that shared a line for any other reason do so only while both are unchanged.
func (e entry) gapAfter(before entry) string {
	isUnchanged := e.isUnchanged() && before.isUnchanged()
	switch {
	case e.stillFollows(before) && isUnchanged && e.IsBeside == e.old.IsBeside:
		return e.old.gap
	case e.IsBeside && e.Kind.isFigure() && before.Kind.isFigure() && isBlank(before.Words):
		return " "
	case e.stillFollows(before) && strings.Contains(e.old.gap, "\n"):
		return e.old.gap
	}
	return "\n\n"
}

// sequence writes the blocks of the chapter, or of one box.
func (m *Manuscript) sequence(entries []entry) string {
	var out strings.Builder
	for i := 0; i < len(entries); {
		run := entries[i : i+1]
		var text string
		if entries[i].Kind.isItem() {
			run = leadingItems(entries[i:])
			text = m.listText(run)
		} else {
			text = m.blockText(entries[i])
		}
		if text != "" && out.Len() > 0 {
			out.WriteString(entries[i].gapAfter(entries[i-1]))
		}
		out.WriteString(text)
		i += len(run)
	}
	return out.String()
}

func leadingItems(entries []entry) []entry {
	if end := slices.IndexFunc(entries, func(e entry) bool { return !e.Kind.isItem() }); end >= 0 {
		return entries[:end]
	}
	return entries
}

func (m *Manuscript) blockText(e entry) string {
	if e.isUnchanged() {
		return e.old.written
	}
	switch e.Kind {
	case Heading:
		words := oneLine(e.Words)
		if strings.HasSuffix(words, " #") || strings.Trim(words, "#") == "" { // It would be taken for a closing mark.
			words = strings.TrimSuffix(words, "#") + `\#`
		}
		return strings.Repeat("#", min(max(e.Level, 1), deepestHeading)) + " " + words
	case Box:
		return boxText(e.Block, e.old, m.sequence(e.held))
	case Picture, Card, Embed:
		if isBlank(e.Name) {
			return ""
		}
		return m.grammar.figureText(e.Block, e.old)
	case Rule:
		return "***" // Hyphens at the top of a file would open front matter.
	case Command:
		return `\` + oneLine(e.Name)
	case Comment:
		return commentMark + " " + strings.ReplaceAll(strings.TrimSpace(e.Words), commentMark, "% %") + " " + commentMark
	case Grid, Source:
		return strings.Trim(e.Words, "\n")
	default:
		return strings.Join(m.grammar.textLines(e.Words, e.old.wrapped), "\n")
	}
}

const deepestHeading = 6

// listText writes some items that follow one another. They keep their marks unless any has come, gone or moved.
func (m *Manuscript) listText(items []entry) string {
	isIntact := items[0].keepsItsShape() && !m.continuesAList(items[0].was)
	itemGap, sign := "\n", "."
	for i, item := range items {
		isIntact = isIntact && item.Label == item.old.Label && (i == 0 || item.stillFollows(items[i-1]))
		if m.continuesAList(item.was) && strings.Count(item.old.gap, "\n") > 1 && item.old.Level == 0 {
			itemGap = "\n\n"
		}
		if strings.HasSuffix(item.old.item.marker, ")") && item.old.Level == 0 {
			sign = ")"
		}
	}
	var out strings.Builder
	var list listWriter
	for i, item := range items {
		switch {
		case i == 0:
		case item.stillFollows(items[i-1]):
			out.WriteString(item.old.gap)
		default:
			out.WriteString(itemGap)
		}
		marks := item.old.item
		if item.Kind != item.old.Kind {
			marks = itemMarks{}
		}
		if !isIntact {
			marks = list.marksFor(item.Block, marks, sign)
		}
		if item.isUnchanged() && marks == item.old.item {
			out.WriteString(item.old.written)
			continue
		}
		lines := m.grammar.textLines(item.Words, item.old.wrapped)
		out.WriteString(marks.indent + marks.marker + marks.space + marks.box + strings.Join(lines, "\n"+marks.hang()))
	}
	return out.String()
}

// continuesAList reports whether a piece is an item under another of its list.
func (m *Manuscript) continuesAList(index int) bool {
	return index > 0 && m.pieces[index].Kind.isItem() && !m.pieces[index].opensList
}
