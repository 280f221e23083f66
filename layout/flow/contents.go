package flow

import (
	"slices"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/resolve"
)

func (b *builder) contents(command *doc.Command, a area) {
	tag := a.tag.Child(frame.RoleContents)
	b.column.gap(a.half())
	for _, entry := range b.outline() {
		chapter := entry.Section.Chapter
		if entry == b.part.Start && isOnlyContents(chapter) {
			continue
		}
		if entry.Level <= b.theme.ContentsDepth && !chapter.Unlisted && chapter.Layout != doc.CoverLayout && len(entry.Title) > 0 {
			if entry.Level == 1 && b.theme.ContentsDepth > 1 {
				b.column.gap(a.half())
			}
			b.contentsEntry(entry, entry.Level-1, command, tag.Child(frame.RoleContentsItem).Child(frame.RoleLink), a)
		}
	}
	b.column.gap(a.half())
}

// chapterContents lists the highest headings that its own chapter has more than one of.
func (b *builder) chapterContents(command *doc.Command, a area) {
	var byLevel [7][]*resolve.Target
	for _, entry := range b.outline() {
		if entry.Section == b.part.Start.Section && entry != b.part.Start && len(entry.Title) > 0 {
			byLevel[entry.Level] = append(byLevel[entry.Level], entry)
		}
	}
	level := slices.IndexFunc(byLevel[:], func(entries []*resolve.Target) bool { return len(entries) > 1 })
	if level < 0 {
		return
	}
	tag := a.tag.Child(frame.RoleContents)
	b.column.gap(a.half())
	for _, entry := range byLevel[level] {
		b.contentsEntry(entry, 0, command, tag.Child(frame.RoleContentsItem).Child(frame.RoleLink), a)
	}
	b.column.gap(a.half())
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

// contentsEntry adds a title, a row of dots and a page number, all one link.
func (b *builder) contentsEntry(entry *resolve.Target, indents int, command *doc.Command, tag *frame.Tag, a area) {
	style := b.legible(b.theme.Styles.Contents, a)
	if entry.Level > 1 {
		style.Weight = 400
		a = a.inset(min(style.Size*geom.Length(indents), a.width/4), 0)
	}
	numberStyle := style
	numberStyle.Color = b.ink(b.theme.Colors.Accent, a)
	number := b.label(doc.Made(diag.PageNumber, b.pageOf(entry.Anchor), entry.Title[0].Source), numberStyle, tag)
	// The title's room does not depend on its number, so the contents keep their length as numbers change.
	lines := b.paragraph(entry.Title, style, tag).Lines(max(a.width-3*style.Size, style.Size))
	for i, line := range lines {
		if i > 0 {
			b.column.hold(costSplit)
		}
		if i == len(lines)-1 {
			line.Items = append(line.Items, frame.Move(a.width-number.Width, 0, number.Items...))
			// Dots run leftward from a fixed point, so that they line up from row to row.
			if from, to := a.width-max(style.Size*3/2, number.Width+style.Size/3), line.Width+style.Size/2; from > to {
				dots := frame.Line(from, line.Baseline-geom.Pt/2, to, line.Baseline-geom.Pt/2).Stroked(b.ink(b.theme.Colors.Secondary, a), geom.Pt*9/10)
				dots.Stroke.Dashes, dots.Stroke.Cap = []geom.Length{geom.Pt / 100, style.Size / 3}, frame.RoundCap
				line.Items = append(line.Items, dots)
			}
		}
		line.Items = append(line.Items, &frame.Link{
			Meta: frame.Meta{Tag: tag}, Rect: geom.Rect{W: a.width, H: line.Height},
			Anchor: entry.Anchor, Description: entry.Title.String(),
		})
		line.Source = command.Source
		b.column.add(lineSlice(line, a))
	}
}

// bookmarks lists the chapters and headings, with levels that never skip.
func (z *zine) bookmarks() []frame.Bookmark {
	var marks []frame.Bookmark
	var open []int
	for _, entry := range z.Outline {
		if len(entry.Title) == 0 {
			continue
		}
		open = openLevel(open, entry.Level)
		marks = append(marks, frame.Bookmark{Title: entry.Title.String(), Level: len(open), Anchor: entry.Anchor})
	}
	return marks
}
