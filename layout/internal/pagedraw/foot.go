package pagedraw

import (
	"cmp"
	"strconv"

	"zinedeck/layout/binding"
	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/internal/house"
	"zinedeck/layout/internal/paging"
	"zinedeck/layout/internal/region"
)

// Running is what a page's foot has that depends on the rest of the zine.
type Running struct {
	// Title is that of the last chapter to have started.
	Title doc.Text
	// IsStamped puts the edition in the foot.
	IsStamped bool
}

// foot draws the running foot: the page number at the outer edge, a title beside it, and a strip toward the spine.
// In a zine with no colophon, one page has the edition stamp in the strip's place.
func (a *Artist) foot(page int, title doc.Text, ground frame.Color) frame.Item {
	area := house.Area{Ground: ground}
	block := a.BlockOn(page)
	at := a.Chapter.Section.At()
	if len(title) > 0 {
		at = title[0].Source
	}
	style := a.Legible(a.Theme.Styles.Foot, area)
	numberStyle := style
	numberStyle.Color = a.Ink(a.Theme.Colors.Accent, area)
	numberStyle.Weight = max(style.Weight, a.Theme.Styles.Kicker.Weight)
	number := a.Label(doc.Made(diag.PageNumber, strconv.Itoa(page+1), at), numberStyle, nil)
	gap := style.Size
	room := block.W - number.Width - gap
	if a.Running.IsStamped {
		room /= 2
	}
	words := a.Squeezed(title, style, nil, room)
	// fromOuter gives the x of something that lies a distance in from the outer edge.
	fromOuter := func(distance, width geom.Length) geom.Length {
		if region.IsLeft(page) && a.Binding != binding.TriFold {
			return distance
		}
		return block.W - distance - width
	}
	// A third of the way down the margin leaves the foot clear of the safe line, at the themes' own margins.
	drop := max(a.Theme.Margins.Bottom*34/100, style.Leading)
	if a.Theme.IsLarge() {
		// A foot as large as the text needs space to be told from its last line.
		apart := style.Leading * 7 / 5
		drop = max(drop, min(apart, a.Theme.Margins.Bottom/2))
	}
	foot := frame.Move(block.X, block.Bottom()+drop-number.Baseline,
		frame.Move(fromOuter(0, number.Width), 0, number.Items...),
		frame.Move(fromOuter(number.Width+gap, words.Width), 0, words.Items...))
	foot.Purpose = frame.Foot
	used := number.Width + words.Width + 2*gap
	side := style.Size * 28 / 100
	leastStrip := 4 * side
	// The strip has a whole number of pairs of squares.
	strip := (block.W - used) / (2 * side) * (2 * side)
	switch {
	case a.Running.IsStamped:
		line := a.Squeezed(a.Stamp(cmp.Or(a.EditionAt, at)), a.Legible(a.Theme.Styles.Note, area), nil, block.W-used)
		group := frame.Move(fromOuter(block.W-line.Width, line.Width), number.Baseline-line.Baseline, line.Items...)
		group.Purpose = frame.Stamp
		foot.Items = append(foot.Items, group)
	case a.Theme.Decor.Checks && strip > leastStrip:
		left := fromOuter(block.W-strip, strip)
		foot.Items = append(foot.Items, house.Checks(left, left+strip, number.Height/2, side, a.Ink(a.Theme.Colors.Secondary, area)))
	}
	return foot
}

// footTitle is the zine's title on a left-hand page and the running title on a right-hand one.
func (a *Artist) footTitle(page int) doc.Text {
	switch {
	case a.Chapter.IsPlaceholder():
		return doc.Made(diag.Notice, a.PlaceholderLabel(a.Chapter.Section), a.Chapter.Section.At())
	case a.Binding == binding.TriFold:
		// Three panels are in sight at once, and a title on each would only repeat.
		return nil
	case region.IsLeft(page) && a.Info.Title != "":
		return a.zineTitle()
	default:
		return a.Running.Title
	}
}

func (a *Artist) zineTitle() doc.Text {
	return doc.Plain(a.Info.Title, cmp.Or(a.TitleAt, a.Chapter.Section.At()))
}

// RunningTitles gives each of so many pages the title of the last chapter to start on it or before.
func RunningTitles(chapters []*paging.Chapter, bound int, rules house.Rules) []doc.Text {
	titles := make([]doc.Text, bound)
	for _, chapter := range chapters {
		title, seen := chapter.Section.TitleText(), false
		for index, page := range chapter.Pages() {
			for _, s := range page.Strips {
				if !rules.FootFollowsTitles || s.Level != 1 || s.Title.String() == "" {
					continue
				}
				if seen || index > chapter.StartPage() {
					title = s.Title.Echo(s.Title.String(), s.Source)
				}
				seen = true
			}
			titles[index] = title
		}
	}
	return titles
}
