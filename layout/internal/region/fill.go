package region

import "zinedeck/layout/geom"

// mostPlates bounds the plates that wait on one page, which keeps the search linear.
const mostPlates = 8

// ownSpace, in place of a space, leaves a strip the one that it has.
const ownSpace geom.Length = -1

// entry is a strip of the open band, measured as though the band were one long column.
type entry struct {
	index int
	// bottom counts the reach of this strip and all above it, and leaves out a divider.
	space, top, bottom geom.Length
	// stretch and shrink total those of this strip and all above it.
	stretch, shrink geom.Length
	// cost is that of starting a column with it.
	cost float64
}

// filler takes strips on to one page. A copy can go on in another way, as long as it finishes before the original resumes.
type filler struct {
	*search
	// The strips from start up to end have been taken, or passed over as a float, and taken counts them.
	start, end, taken int
	// closed is the height of all above the open band, and cost that of the choices made there.
	closed geom.Length
	cost   float64
	// stretch is that of the closed bands, and shrink theirs and that of the space above the open one.
	stretch, shrink geom.Length
	greedy          bool
	hasText         bool
	notes           geom.Length

	// band holds the entries that share columns, below bandSpace. y is where its next strip's space begins.
	band         []entry
	columns      *Columns
	bandSpace, y geom.Length
	// atFoot says that the open band is the last of a page that the text goes on from.
	atFoot bool
	// lastAsked is the last entry that asks to start a column, or 0.
	lastAsked int
	// hasFloat says that a float starts in the open band.
	hasFloat bool
	// nextSpace, unless it is ownSpace, replaces the space of the next strip.
	nextSpace geom.Length
	// nextCost is the least cost of starting a column with it.
	nextCost float64

	// plates counts those on the page, and leading those of them that come before its text.
	plates, leading int
	// blanks counts the pages that its plates need left blank, by the side of the first page.
	blanks [sides]int

	// record collects the result. It is nil during the search.
	record *recording
}

type recording struct {
	bands []Band
	// shrinks gives how much shorter each band can be.
	shrinks []geom.Length
	plates  []int
}

// begin starts a page at a strip, below the height top, with the float that has been carried over to it unless that is 0.
func (s *search) begin(start, carried int, top geom.Length, record *recording) filler {
	f := filler{search: s, start: start, end: start, closed: top, band: s.entries[:0], nextSpace: ownSpace, record: record}
	if carried > 0 {
		f.putFloat(carried)
	}
	return f
}

// putFloat puts a float on the page out of its turn, and reports whether the bands above it fit.
func (f *filler) putFloat(first int) bool {
	float := f.strips[first].Float
	if f.strips[first].Plate != NoPlate {
		// Like any plate, it follows the page's text.
		f.hasText = f.hasText || f.end < len(f.strips) && f.strips[f.end].Plate == NoPlate
	}
	for i := first; i < first+float.Len; i++ {
		if !f.put(i) {
			return false
		}
	}
	f.nextSpace = float.Below
	if f.end < len(f.strips) {
		f.nextSpace = max(float.Below, f.strips[f.end].Space)
	}
	return true
}

// extend takes the next strip, and reports whether the page might still hold all that it has taken.
func (f *filler) extend() bool {
	next := f.end
	f.end = f.after(next)
	f.taken++
	return f.put(next) && f.plates <= mostPlates && f.leastUsed() <= f.Height
}

// skipFloat passes over the float that comes next.
func (f *filler) skipFloat() {
	float := f.strips[f.end].Float
	f.nextSpace = float.Closed
	f.nextCost = f.columnBreakCost(&f.strips[f.end])
	f.taken += float.Len
	f.end = f.after(f.end + float.Len - 1)
}

func (f *filler) put(index int) bool {
	s := &f.strips[index]
	if s.Plate != NoPlate {
		f.putPlate(index)
		return true
	}
	if s.Columns != f.columns && !f.closeBand() {
		return false
	}
	e := entry{index: index, space: s.Space, stretch: s.Stretch, cost: f.columnBreakCost(s)}
	if f.nextSpace != ownSpace {
		e.space = f.nextSpace
		e.cost = max(e.cost, f.nextCost)
		f.nextSpace = ownSpace
		f.nextCost = 0
	}
	if n := len(f.band); n > 0 {
		e.top = f.y + e.space
		e.bottom = f.band[n-1].bottom
		e.stretch += f.band[n-1].stretch
		e.shrink = f.band[n-1].shrink + e.space.Scale(s.Shrink) + s.Overlap
	} else {
		f.columns = s.Columns
		f.bandSpace = 0
		if f.closed > 0 {
			f.bandSpace = e.space
			f.shrink += e.space.Scale(s.Shrink)
		}
	}
	f.y = e.top + s.Height
	if !s.Divider {
		e.bottom = max(e.bottom, f.y, e.top+s.Reach)
	}
	if s.NewColumn {
		f.lastAsked = len(f.band)
	}
	f.band = append(f.band, e)
	f.hasText = true
	f.hasFloat = f.hasFloat || s.Float != nil
	f.greedy = f.greedy || s.Greedy
	switch {
	case s.Notes == 0:
	case f.notes == 0:
		f.notes = f.NoteGap + s.Notes
	default:
		f.notes += s.NoteSpace + s.Notes
	}
	return true
}

func (f *filler) putPlate(index int) {
	if f.strips[index].Plate == LeftPlate {
		for side := range f.blanks {
			if !IsLeft(side + f.pages(side)) {
				f.blanks[side]++
			}
		}
	}
	f.plates++
	if !f.hasText {
		f.leading++
	}
	if f.record != nil {
		f.record.plates = append(f.record.plates, index)
	}
}

// pages counts the page of text, its plates and their blanks, when the first of them is on this side.
func (f *filler) pages(side int) int {
	if f.hasText {
		return f.plates + f.blanks[side] + 1
	}
	return f.plates + f.blanks[side]
}

// leastUsed is the height taken, if the open band's columns were to come out even and lose a line of space each.
func (f *filler) leastUsed() geom.Length {
	if len(f.band) == 0 {
		return f.closed - f.shrink + f.notes
	}
	height := f.columnHeight(0, len(f.band)) - f.shrinkBetween(0, len(f.band))
	if count := geom.Length(f.columns.count()); count > 1 {
		height = max(height-(count-1)*f.widestSpace, 0) / count
	}
	return f.closed + f.bandSpace - f.shrink + height + f.notes
}

// emptiness is the share of the page that stays bare, apart from any unevenness in its columns.
func (f *filler) emptiness() float64 {
	if f.greedy || !f.hasText {
		return 0
	}
	used := f.closed + f.stretch + f.notes
	if n := len(f.band); n > 0 {
		used += f.bandSpace + (f.columnHeight(0, n)+f.band[n-1].stretch)/geom.Length(f.columns.count())
	}
	return max((f.Height - used).In(f.Height), 0)
}

// columnHeight is that of the open band's entries from one up to another, as a column.
func (f *filler) columnHeight(from, to int) geom.Length {
	return f.strips[f.band[from].index].Head + max(f.band[to-1].bottom-f.band[from].top, 0)
}

// shrinkBetween is how much shorter that column can be.
func (f *filler) shrinkBetween(from, to int) geom.Length {
	// A divider at the foot is dropped, with its space.
	for to > from+1 && f.strips[f.band[to-1].index].Divider {
		to--
	}
	return f.band[to-1].shrink - f.band[from].shrink
}

// squeeze is the share of their shrink that the closed bands must give up to fit.
func (f *filler) squeeze() float64 { return shareOf(f.closed+f.notes-f.Height, f.shrink) }

// endsFreely reports whether the page ends where the chapter does, or where the designer asked.
func (f *filler) endsFreely() bool {
	return f.end == len(f.strips) || f.strips[f.end].NewPage
}

// closePage balances the last band, and reports whether the page has room for it.
func (f *filler) closePage() bool {
	f.atFoot = !f.endsFreely()
	return f.closeBand()
}

// closeBand balances the open band, and reports whether the page has room for it.
func (f *filler) closeBand() bool {
	if len(f.band) == 0 {
		return true
	}
	room := f.Height - f.closed - f.bandSpace + f.shrink - f.notes
	if f.taken == 1 && len(f.band) == 1 && f.closed == 0 {
		room = max(room, f.columnHeight(0, len(f.band))) // what no page can hold must still go somewhere
	}
	split, fits := f.balance(room)
	if !fits {
		return false
	}
	if f.record != nil {
		f.record.bands = append(f.record.bands, Band{Columns: f.placed(split), Space: f.bandSpace, Height: split.height})
		f.record.shrinks = append(f.record.shrinks, split.shrink)
	}
	f.closed += f.bandSpace + split.height
	f.stretch += split.stretch
	f.cost += split.cost
	f.shrink += split.shrink
	f.band = f.band[len(f.band):]
	f.y = 0
	f.lastAsked = 0
	f.hasFloat = false
	return true
}
