package collect

import (
	"slices"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/internal/house"
	"zinedeck/layout/internal/strip"
	"zinedeck/layout/resolve"
)

// contents sets tables of contents.
type contents struct {
	*house.Pen
	outline []*resolve.Target
	// own is where the chapter starts. isListed says that it has read the outline, and so depends on it.
	own      *resolve.Target
	isListed bool
}

func (c *contents) entries() []*resolve.Target {
	c.isListed = true
	return c.outline
}

// ofZine lists the chapters, and their headings as deep as the theme says.
func (c *contents) ofZine(command *doc.Command, a house.Area) {
	tag := a.Tag.Child(frame.RoleContents)
	c.Galley.Gap(a.HalfLine())
	for _, entry := range c.entries() {
		chapter := entry.Section.Chapter
		if entry == c.own && isOnlyContents(chapter) || c.Rules.UntitledBackUnlisted && isUntitledBack(entry) {
			continue
		}
		if entry.Level <= c.Theme.ContentsDepth && !chapter.Unlisted && chapter.Layout != doc.CoverLayout && len(entry.Title) > 0 {
			if entry.Level == 1 && c.Theme.ContentsDepth > 1 {
				c.Galley.Gap(a.HalfLine())
			}
			c.entry(entry, entry.Level-1, command, tag.Child(frame.RoleContentsItem).Child(frame.RoleLink), a)
		}
	}
	c.Galley.Gap(a.HalfLine())
}

// ofChapter lists the highest headings that its own chapter has more than one of.
func (c *contents) ofChapter(command *doc.Command, a house.Area) {
	var byLevel [deepestHeading + 1][]*resolve.Target
	for _, entry := range c.entries() {
		if entry.Section == c.own.Section && entry != c.own && len(entry.Title) > 0 {
			byLevel[entry.Level] = append(byLevel[entry.Level], entry)
		}
	}
	level := slices.IndexFunc(byLevel[:], func(entries []*resolve.Target) bool { return len(entries) > 1 })
	if level < 0 {
		return
	}
	tag := a.Tag.Child(frame.RoleContents)
	c.Galley.Gap(a.HalfLine())
	for _, entry := range byLevel[level] {
		c.entry(entry, 0, command, tag.Child(frame.RoleContentsItem).Child(frame.RoleLink), a)
	}
	c.Galley.Gap(a.HalfLine())
}

func isUntitledBack(entry *resolve.Target) bool {
	from := entry.Title.Origin()
	return entry.Section.Chapter.Layout == doc.BackLayout && from != nil && from.Made == diag.FileTitle
}

// isOnlyContents reports whether a chapter has nothing but headings and commands, and so need not list itself.
func isOnlyContents(chapter *doc.Chapter) bool {
	for _, block := range chapter.Blocks {
		switch block.(type) {
		case *doc.Heading, *doc.Command:
		default:
			return false
		}
	}
	return true
}

// entry adds a title, a row of dots and a page number, all one link.
func (c *contents) entry(entry *resolve.Target, indents int, command *doc.Command, tag *frame.Tag, a house.Area) {
	style := c.Legible(c.Theme.Styles.Contents, a)
	if entry.Level > 1 {
		style.Weight = house.Regular
		mostIndent := a.Width / 4
		a = a.Inset(min(style.Size*geom.Length(indents), mostIndent), 0)
	}
	numberStyle := style
	numberStyle.Color = c.Ink(c.Theme.Colors.Accent, a)
	number := c.Label(doc.Made(diag.PageNumber, c.PageOf(entry.Anchor), entry.Title[0].Source), numberStyle, tag)
	// The title's room does not depend on its number, so the contents keep their length as numbers change.
	const numberEms = 3
	lines := c.Paragraph(entry.Title, style, tag).Lines(max(a.Width-numberEms*style.Size, style.Size))
	for i, line := range lines {
		if i > 0 {
			c.Galley.TieNext(strip.Inseparable)
		}
		if i == len(lines)-1 {
			line.Items = append(line.Items, frame.Move(a.Width-number.Width, 0, number.Items...))
			const dotSize, dotLength = geom.Pt * 9 / 10, geom.Pt / 100
			numberRoom, pitch := max(style.Size*3/2, number.Width+style.Size/3), style.Size/3
			// Dots run leftward from a fixed point, so that they line up from row to row.
			if from, to := a.Width-numberRoom, line.Width+style.Size/2; from > to {
				dots := frame.Line(from, line.Baseline-geom.Pt/2, to, line.Baseline-geom.Pt/2).Stroked(c.Ink(c.Theme.Colors.Secondary, a), dotSize)
				dots.Stroke.Dashes = []geom.Length{dotLength, pitch}
				dots.Stroke.Cap = frame.RoundCap
				line.Items = append(line.Items, dots)
			}
		}
		line.Items = append(line.Items, &frame.Link{
			Meta: frame.Meta{Tag: tag}, Rect: geom.Rect{W: a.Width, H: line.Height},
			Anchor: entry.Anchor, Description: entry.Title.String(),
		})
		line.Source = command.Source
		c.Galley.Add(house.LineStrip(line, a))
	}
}
