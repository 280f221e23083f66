package collect

import (
	"strconv"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/internal/bookindex"
	"zinedeck/layout/internal/house"
	"zinedeck/layout/internal/strip"
	"zinedeck/layout/theme"
	"zinedeck/layout/typeset"
)

// indexColumn is the narrowest column that an index takes unasked, in ems.
const indexColumn = 13

// index sets the index.
type index struct {
	*house.Pen
	columns *columns
	lines   []bookindex.Line
	// at is the command that asked for it, if the chapter has one.
	at diag.Span
}

// add sets the index in the columns that the text flows in. If that has none, it takes as many as there is room for.
func (x *index) add(command *doc.Command, a house.Area) {
	x.at = command.Source
	count := 1
	for x.Galley.Columns == nil && count < theme.MostColumns && x.columns.width(count+1, a) >= indexColumn*a.Body.Size {
		count++
	}
	x.Galley.Gap(a.HalfLine())
	x.columns.flow(count, a, func(column house.Area) {
		// lists has the tag of the open list at each depth, and body that of the last item.
		var lists []*frame.Tag
		body := a.Tag
		for i, line := range x.lines {
			if line.Depth == len(lists) {
				lists = append(lists, body.Child(frame.RoleBulletList))
			}
			lists = lists[:line.Depth+1]
			body = lists[line.Depth].Child(frame.RoleListItem).Child(frame.RoleListBody)
			switch {
			case line.StartsLetter:
				x.Galley.Gap(a.HalfLine())
			case line.Depth > 0 && line.Depth > x.lines[i-1].Depth:
				x.Galley.TieNext(strip.UnderHeading)
			case line.Depth > 0:
				x.Galley.TieNext(strip.InEntry)
			}
			x.line(line, body.Child(frame.RoleParagraph), column)
		}
	})
	x.Galley.Gap(a.HalfLine())
}

// line adds an entry with its pages. What turns over hangs further in than a sub-entry stands.
func (x *index) line(line bookindex.Line, tag *frame.Tag, a house.Area) {
	style := x.Legible(a.Body, a)
	style.Align = theme.Left
	style.Hyphenate = false
	style.Hang = false
	mostIndent := a.Width / 4
	hang := min(2*style.Size, mostIndent)
	a = a.Inset(min(style.Size*geom.Length(line.Depth), mostIndent)+hang, 0)
	// The pages are already numbered, so the text goes straight to the setter.
	set, problems := x.Setter.Lines(x.textOf(line), style, tag, a.Width, typeset.Indent{Lines: 1, Left: -hang})
	x.Problems.Add(problems...)
	for i, one := range set {
		if i > 0 {
			x.Galley.TieNext(strip.Widow)
		}
		x.Galley.Add(house.LineStrip(one, a))
	}
}

func (x *index) textOf(line bookindex.Line) doc.Text {
	text := doc.From(line.Source, line.Words, x.at)
	made := &diag.Origin{Made: diag.PageNumber}
	for _, run := range line.Runs {
		pages := strconv.Itoa(run.First + 1)
		if run.Last > run.First {
			pages += "–" + strconv.Itoa(run.Last+1)
		}
		link := &doc.Link{Anchor: house.PageAnchor(run.First), Source: x.at}
		text = append(text, doc.Inline{Text: ", ", Source: x.at, From: made}, doc.Inline{Text: pages, Link: link, Source: x.at, From: made})
	}
	return text
}
