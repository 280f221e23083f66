package audit

import (
	"cmp"
	"iter"
	"path"
	"slices"
	"sort"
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

// filePrint is what the pages show of one file, by line and column, and then in the order of the pages.
type filePrint []*sighting

// linePrint is the part of a filePrint that is of one line.
type linePrint []*sighting

// use is one printing of a piece of text. Runs of the same use are joined, and those of another are a copy.
type use struct {
	tag     *frame.Tag
	askedAt diag.Span
}

// printOf gathers what some pages show of a file.
func printOf(pages []*pagePrint) filePrint {
	count := 0
	for _, page := range pages {
		count += len(page.sightings)
	}
	f := make(filePrint, 0, count)
	for _, page := range pages {
		for i := range page.sightings {
			f = append(f, &page.sightings[i])
		}
	}
	slices.SortStableFunc(f, func(a, b *sighting) int { return cmp.Or(a.line-b.line, a.column-b.column) })
	return f
}

func (f filePrint) line(number int) linePrint {
	start := sort.Search(len(f), func(i int) bool { return f[i].line >= number })
	end := start
	for end < len(f) && f[end].line == number {
		end++
	}
	return linePrint(f[start:end])
}

// linkedLines has the lines from which a link was made.
func (f filePrint) linkedLines() map[int]bool {
	lines := map[int]bool{}
	for _, seen := range f {
		if seen.isLink {
			lines[seen.line] = true
		}
	}
	return lines
}

func (l linePrint) hasPicture() bool {
	return slices.ContainsFunc(l, func(seen *sighting) bool { return seen.isPicture })
}

func (p printed) add(at diag.Span, seen sighting) {
	shown := p[at.File]
	if shown == nil {
		shown = &pagePrint{}
		p[at.File] = shown
	}
	seen.line, seen.column = at.Line, at.Column
	shown.sightings = append(shown.sightings, seen)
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

// writtenAt returns the line that a run counts as the print of. Words that zinedeck made, or that a lookup brought
// to a chapter from a table, count for none: they could hide the loss of the same words from that chapter or table.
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

// pieces yields the runs that were set from each stretch of the line, joined again, with the column where that starts.
func (l linePrint) pieces() iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		var first *sighting
		// Few pieces have more runs than this, so the list mostly stays off the heap.
		const usualRuns = 16
		runs := make([]string, 0, usualRuns)
		for _, seen := range l {
			if seen.isPicture || seen.isLink {
				continue
			}
			if first != nil && (seen.column != first.column || seen.use != first.use) {
				if !yield(first.column, strings.Join(runs, "")) {
					return
				}
				runs = runs[:0]
			}
			if len(runs) == 0 {
				first = seen
			}
			runs = append(runs, seen.text)
		}
		if first != nil {
			yield(first.column, strings.Join(runs, ""))
		}
	}
}

// texts returns the line's pieces from left to right. It leaves out what could hide the loss of other words:
// a piece's later copies, and what is printed in place of an excused cell, such as a key in its usual form.
func (l linePrint) texts(excused ...doc.Text) (texts []string) {
	lastColumn := -1
	for column, text := range l.pieces() {
		if slices.ContainsFunc(excused, func(cell doc.Text) bool { return cell[0].Source.Column == column }) {
			continue
		}
		text = strings.ReplaceAll(text, frame.SoftHyphen, "")
		isCopy := column == lastColumn && strings.TrimSpace(texts[len(texts)-1]) == strings.TrimSpace(text)
		if !isCopy {
			texts = append(texts, text)
		}
		lastColumn = column
	}
	return texts
}
