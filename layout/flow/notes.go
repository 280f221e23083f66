package flow

import (
	"strconv"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

// note is a footnote that the chapter cites. Notes are numbered afresh in each chapter.
type note struct {
	number int
	placed bool
}

func (b *builder) noteNumber(cited *doc.Note) string {
	if b.notes[cited] == nil {
		b.notes[cited] = &note{number: len(b.notes) + 1}
	}
	return strconv.Itoa(b.notes[cited].number)
}

// attachNotes gives each slice the notes that it is the first to cite.
// Notes that would crowd their page, and those that a full-page picture cites, end the chapter instead.
func (b *builder) attachNotes(a area) {
	a.body, a.nested = b.theme.Styles.Note, true
	var endnotes []slice
	for i := 0; i < len(b.column.slices) || len(endnotes) > 0; i++ {
		if i == len(b.column.slices) {
			b.column.gap(b.noteGap())
			for _, s := range endnotes {
				b.column.add(s)
			}
			endnotes = nil
		}
		host := &b.column.slices[i]
		for next := 0; next < len(host.cites); next++ {
			cited := host.cites[next]
			if b.notes[cited].placed {
				continue
			}
			b.notes[cited].placed = true
			set := b.setNote(cited, a)
			b.refusePages(set, "a footnote")
			room := min(b.textBlock.H/2, b.textBlock.H-heightOf([]slice{*host})-b.noteGap())
			if host.plate != nil || heightOf(host.notes)+set[0].space+heightOf(set) > room {
				endnotes = append(endnotes, set...)
				continue
			}
			host.notes = append(host.notes, set...)
			for _, s := range set {
				host.cites, host.words = append(host.cites, s.cites...), host.words+s.words
			}
		}
	}
}

func (b *builder) setNote(cited *doc.Note, a area) []slice {
	a.tag = b.section.Child(frame.RoleNote)
	style := a.body
	style.Color, style.Weight = b.theme.Colors.Accent, 700
	number := b.label(doc.Made(diag.NoteNumber, b.noteNumber(cited), cited.Source), b.legible(style, a), a.tag.Child(frame.RoleLabel))
	return b.apart(func() {
		b.column.gap(a.half() / 2)
		b.listItem(doc.ListItem{Source: cited.Source, Blocks: cited.Blocks}, number, max(a.body.Size*3/2, number.Width+a.body.Size/2), a)
	})
}

// noteGap is the space between a page's text and its footnotes, which holds a short rule.
func (z *zine) noteGap() geom.Length { return z.theme.Styles.Body.Leading }
