package collect

import (
	"slices"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/frame"
	"zinedeck/layout/internal/house"
	"zinedeck/layout/internal/strip"
)

// attachNotes gives each strip the notes that it is the first to cite.
// Notes that would crowd their page, and those that a full-page picture cites, end the chapter instead.
func (c *collector) attachNotes(a house.Area) {
	a.Body = c.Theme.Styles.Note
	a.Nested = true
	placed := map[*doc.Note]bool{}
	var endnotes []strip.Strip
	for i := 0; i < len(c.Galley.Strips) || len(endnotes) > 0; i++ {
		if i == len(c.Galley.Strips) {
			c.Galley.Gap(c.NoteGap())
			for _, s := range endnotes {
				c.Galley.Add(s)
			}
			endnotes = nil
		}
		host := &c.Galley.Strips[i]
		for next := 0; next < len(host.Cites); next++ {
			cited := host.Cites[next]
			if placed[cited] {
				continue
			}
			placed[cited] = true
			set := c.setNote(cited, a)
			refusePages(c.Pen, set, "a footnote")
			for n := range set {
				host.Pictures = slices.Concat(host.Pictures, set[n].Pictures)
				set[n].Pictures = nil
			}
			room := min(c.TextBlock.H/2, c.TextBlock.H-strip.Height([]strip.Strip{*host})-c.NoteGap())
			if host.Plate != nil || strip.Height(host.Notes)+set[0].Space+strip.Height(set) > room {
				endnotes = append(endnotes, set...)
				continue
			}
			host.Notes = append(host.Notes, set...)
			for _, s := range set {
				host.Cites = append(host.Cites, s.Cites...)
			}
		}
	}
}

func (c *collector) setNote(cited *doc.Note, a house.Area) []strip.Strip {
	a.Tag = a.Tag.Child(frame.RoleNote)
	style := a.Body
	style.Color = c.Theme.Colors.Accent
	style.Weight = house.Bold
	number := c.Label(doc.Made(diag.NoteNumber, c.NoteNumber(cited), cited.Source), c.Legible(style, a), a.Tag.Child(frame.RoleLabel))
	indent := max(a.Body.Size*3/2, number.Width+a.Body.Size/2)
	return c.Apart(func() {
		c.Galley.Gap(a.HalfLine() / 2)
		c.lists.item(doc.ListItem{Source: cited.Source, Blocks: cited.Blocks}, number, indent, a)
	})
}
