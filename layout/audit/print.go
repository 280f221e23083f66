package audit

import (
	"path"
	"slices"
	"strings"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/frame"
)

// printed is what one page shows, by the file that it came from.
type printed map[string]*pagePrint

// pagePrint is what one page shows of one file, in order.
type pagePrint struct{ sightings []sighting }

// sighting is a run of text, or else a picture or a link.
type sighting struct {
	line, column      int
	use               use
	text              string
	isPicture, isLink bool
}

// filePrint is what the pages show of one file, by line.
type filePrint struct {
	lines map[int]*linePrint
}

// linePrint is what the pages show of one line of a file.
type linePrint struct {
	pieces []*piece
	// latest has the last piece to have begun in each column, which later runs may continue.
	latest map[int]*piece
	// hasLink and hasPicture bear out the marks that ask for those.
	hasLink, hasPicture bool
}

// piece is the runs that were set from one stretch of a line, joined again.
type piece struct {
	column int
	use    use
	text   strings.Builder
}

// use tells a piece's later runs from the same words printed a second time.
type use struct {
	tag     *frame.Tag
	askedAt diag.Span
}

// printOf joins what some pages show of a file.
func printOf(pages []*pagePrint) *filePrint {
	f := &filePrint{lines: map[int]*linePrint{}}
	for _, page := range pages {
		for _, seen := range page.sightings {
			switch line := f.line(seen.line); {
			case seen.isPicture:
				line.hasPicture = true
			case seen.isLink:
				line.hasLink = true
			default:
				line.addRun(seen.column, seen.use, seen.text)
			}
		}
	}
	return f
}

func (f *filePrint) line(number int) *linePrint {
	if f.lines[number] == nil {
		f.lines[number] = &linePrint{latest: map[int]*piece{}}
	}
	return f.lines[number]
}

func (p printed) add(at diag.Span, seen sighting) {
	if p[at.File] == nil {
		p[at.File] = &pagePrint{}
	}
	seen.line, seen.column = at.Line, at.Column
	p[at.File].sightings = append(p[at.File].sightings, seen)
}

// printedOn notes what can be seen on a page.
func printedOn(page *frame.Page) printed {
	p := printed{}
	for placed := range frame.WalkOutsideArt(page.Items) {
		if placed.Purpose == frame.Artwork {
			p.add(placed.Source, sighting{isPicture: true})
			continue
		}
		switch item := placed.Item.(type) {
		case *frame.Link:
			p.add(placed.Source, sighting{isLink: true})
		case *frame.Text:
			if at, counts := writtenAt(placed); counts && isOwnPrint(placed) && isInSight(placed, page) {
				p.add(at, sighting{use: use{placed.Tag, placed.Source}, text: item.Text})
			}
		}
	}
	return p
}

// writtenAt tells which line a run bears out. Words that zinedeck made, or that a lookup brought to a
// chapter from a table, bear out none: they could stand in for words of that chapter or table that are lost.
func writtenAt(run frame.Placed) (at diag.Span, counts bool) {
	if run.From == nil {
		return run.Source, true
	}
	home := run.From.Home
	return home, home.File == run.Source.File && home.Line == run.Source.Line || isSettings(home.File)
}

func isSettings(file string) bool { return strings.EqualFold(path.Ext(file), ".toml") }

// isOwnPrint is false of what only echoes words that must be printed in their own place too:
// a running foot, a repeated head, a line of the contents.
func isOwnPrint(run frame.Placed) bool {
	if run.Tag == nil || run.Purpose == frame.Foot {
		return false
	}
	for tag := run.Tag; tag != nil; tag = tag.Parent {
		if tag.Role == frame.RoleContents {
			return false
		}
	}
	return true
}

func isInSight(run frame.Placed, page *frame.Page) bool {
	visible := page.Size.Rect()
	if run.Clipped {
		visible = visible.Intersect(run.Clip)
	}
	middle := run.Bounds().Center()
	return visible.X <= middle.X && middle.X <= visible.Right() && visible.Y <= middle.Y && middle.Y <= visible.Bottom()
}

func (l *linePrint) addRun(column int, in use, text string) {
	last := l.latest[column]
	if last == nil || last.use != in {
		last = &piece{column: column, use: in}
		l.latest[column] = last
		l.pieces = append(l.pieces, last)
	}
	last.text.WriteString(text)
}

// texts returns the line's pieces from left to right. What could stand in for other words that are lost
// does not count: a piece's later copies, and what is printed in place of an excused cell, as a key's usual form is.
func (l *linePrint) texts(excused ...doc.Text) []string {
	if l == nil {
		return nil
	}
	pieces := slices.DeleteFunc(slices.Clone(l.pieces), func(p *piece) bool {
		return slices.ContainsFunc(excused, func(cell doc.Text) bool { return cell[0].Source.Column == p.column })
	})
	slices.SortStableFunc(pieces, func(a, b *piece) int { return a.column - b.column })
	var texts []string
	for i, p := range pieces {
		text := strings.ReplaceAll(p.text.String(), frame.SoftHyphen, "")
		isCopy := i > 0 && pieces[i-1].column == p.column && strings.TrimSpace(texts[len(texts)-1]) == strings.TrimSpace(text)
		if !isCopy {
			texts = append(texts, text)
		}
	}
	return texts
}
