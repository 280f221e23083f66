package merge

import (
	"slices"
	"strings"
)

// weave puts the units of the three versions in one order, and writes them out.
type weave struct {
	base         part
	mine, theirs *side
}

// entry is a unit of the result: its index in each version, and its merged text, which is "" if it is left out.
type entry struct {
	three[int]
	text string
}

func (w weave) entryOf(was int) entry {
	return entry{three: three[int]{was, w.mine.partner[was], w.theirs.partner[was]}}
}

func (w weave) unitsOf(e entry) three[*unit] {
	at := func(p part, index int) *unit {
		if index == absent {
			return nil
		}
		return &p.units[index]
	}
	return three[*unit]{at(w.base, e.base), at(w.mine.part, e.mine), at(w.theirs.part, e.theirs)}
}

// anyUnitOf returns the entry's unit in a side that has it.
func (w weave) anyUnitOf(e entry) *unit {
	units := w.unitsOf(e)
	if units.mine != nil {
		return units.mine
	}
	return units.theirs
}

func (s *side) hasMoved(was int) bool { return s.partner[was] != absent && !s.stays[was] }

// runs holds what a side added or moved, by the unit of the base that it follows. At the top, that is absent.
type runs map[int][]entry

// runsOfBoth gives each unit one place. One that both sides moved, or that both added under one name, goes where I put it.
func (w weave) runsOfBoth() (mine, theirs runs) {
	addedByThem := map[string]int{}
	for now, u := range w.theirs.units {
		if w.theirs.origin[now] == absent && u.name != "" {
			addedByThem[u.name] = now
		}
	}
	// A twin is a unit of theirs that I added too, under the same name.
	hasTwin := map[int]bool{}
	mine = w.runsOf(w.mine, func(now int) entry {
		twin, found := addedByThem[w.mine.units[now].name]
		if !found {
			twin = absent
		}
		hasTwin[twin] = true
		return entry{three: three[int]{absent, now, twin}}
	})
	theirs = w.runsOf(w.theirs, func(now int) entry { return entry{three: three[int]{absent, absent, now}} })
	for anchor, run := range theirs {
		theirs[anchor] = nil
		// What they added below a twin stays below it, as a setting must below its header.
		below := absent
		for _, e := range run {
			switch {
			case hasTwin[e.theirs]:
				below = slices.IndexFunc(mine[anchor], func(own entry) bool { return own.theirs == e.theirs })
			case e.base != absent && w.mine.hasMoved(e.base):
			case below != absent:
				below++
				mine[anchor] = slices.Insert(mine[anchor], below, e)
			default:
				theirs[anchor] = append(theirs[anchor], e)
			}
		}
	}
	return mine, theirs
}

// runsOf gathers what one side added or moved. Added makes the entry for a unit that the base lacks.
func (w weave) runsOf(s *side, added func(now int) entry) runs {
	all, anchor := runs{}, absent
	for now, was := range s.origin {
		switch {
		case was == absent:
			all[anchor] = append(all[anchor], added(now))
		case s.stays[was]:
			anchor = was
		default:
			all[anchor] = append(all[anchor], w.entryOf(was))
		}
	}
	return all
}

// order lists every unit of every version once.
func (w weave) order() (entries []entry) {
	mine, theirs := w.runsOfBoth()
	carried := runs{}
	for was := range w.base.units {
		carry(was, mine, w.theirs, carried)
		carry(was, theirs, w.mine, carried)
	}
	for was := absent; was < len(w.base.units); was++ {
		if was != absent && !w.mine.hasMoved(was) && !w.theirs.hasMoved(was) {
			entries = append(entries, w.entryOf(was))
		}
		for _, e := range w.sideBySide(mine[was], theirs[was]) {
			entries = append(append(entries, e), carried[e.base]...)
		}
	}
	return entries
}

// carry takes what one side added between two units along with them, if the other side moved those together.
func carry(was int, own runs, other *side, carried runs) {
	movedTogether := was+1 < len(other.partner) && other.hasMoved(was) && other.partner[was+1] == other.partner[was]+1
	if movedTogether && !slices.ContainsFunc(own[was], func(e entry) bool { return e.base != absent }) {
		carried[was] = append(carried[was], own[was]...)
		delete(own, was)
	}
}

// sideBySide orders what the two sides put in one place. What both of them added is kept once.
func (w weave) sideBySide(mine, theirs []entry) []entry {
	switch {
	case w.hasAllOf(theirs, mine):
		return theirs
	case w.hasAllOf(mine, theirs):
		return mine
	case w.pullUpwards(mine) > w.pullUpwards(theirs):
		return slices.Concat(mine, theirs)
	}
	return slices.Concat(theirs, mine)
}

// hasAllOf reports whether a run adds all that another does, in its order. If so, it takes over that one's indexes.
func (w weave) hasAllOf(run, other []entry) bool {
	isNew := func(e entry) bool { return e.base == absent && (e.mine == absent || e.theirs == absent) }
	joined, rest := slices.Clone(run), other
	for i, e := range joined {
		if len(rest) > 0 && isNew(e) && isNew(rest[0]) && w.anyUnitOf(e).content() == w.anyUnitOf(rest[0]).content() {
			joined[i].mine, joined[i].theirs = max(e.mine, rest[0].mine), max(e.theirs, rest[0].theirs)
			rest = rest[1:]
		}
	}
	if len(rest) > 0 {
		return false
	}
	copy(run, joined)
	return true
}

// pullUpwards is above 0 for units that touch only what is above them, as a table's new last row does, and below 0
// for those that touch only what is below.
func (w weave) pullUpwards(run []entry) (upwards int) {
	if w.gapOver(run[0]) == "" {
		upwards++
	}
	if w.gapUnder(run[len(run)-1]) == "" {
		upwards--
	}
	return upwards
}

// gapAbove is what parts a unit from the one before it. At either end of the text nothing tells, so it is the usual gap.
func (p part) gapAbove(index int) string {
	if index == 0 || index == len(p.units) {
		return p.usualGap
	}
	return p.units[index].gap
}

// restoreJoined brings back a paragraph that one side had joined to its neighbour, if that side lost the neighbour.
func (w weave) restoreJoined(entries []entry) {
	texts := map[int]string{}
	for _, e := range entries {
		texts[e.base] = e.text
	}
	for i, e := range entries {
		remover := w.mine
		if e.theirs == absent {
			remover = w.theirs
		}
		kept := w.anyUnitOf(e)
		if e.text != "" || e.base == absent || kept == nil || kept.kind != block {
			continue
		}
		words := bagOf(w.base.units[e.base].text)
		for _, neighbour := range []int{e.base - 1, e.base + 1} {
			if neighbour < 0 || neighbour == len(w.base.units) || remover.partner[neighbour] == absent {
				continue
			}
			gainedBy := func(text string) bag { return bagOf(text).without(bagOf(w.base.units[neighbour].text)) }
			joined := remover.units[remover.partner[neighbour]].text
			if words.isWithin(gainedBy(joined)) && !words.isWithin(gainedBy(texts[neighbour])) {
				entries[i].text = kept.text
			}
		}
	}
}

func (w weave) write(entries []entry) string {
	parts := three[part]{w.base, w.mine.part, w.theirs.part}
	entries = slices.DeleteFunc(entries, func(e entry) bool { return e.text == "" })
	var text strings.Builder
	text.WriteString(changed(each(parts, func(p part) string {
		if len(p.units) == 0 {
			return ""
		}
		return p.units[0].gap
	})))
	for i, e := range entries {
		if i > 0 {
			text.WriteString(w.gapBetween(entries[i-1], e))
		}
		text.WriteString(e.text)
	}
	text.WriteString(changed(each(parts, func(p part) string { return p.tail })))
	return text.String()
}

// gapBetween takes the blank lines from a version in which two units are neighbours.
func (w weave) gapBetween(above, below entry) string {
	touch := func(above, below int) bool { return above != absent && below == above+1 }
	inBase, inMine, inTheirs := touch(above.base, below.base), touch(above.mine, below.mine), touch(above.theirs, below.theirs)
	units := w.unitsOf(below)
	switch {
	case inBase && inMine && inTheirs:
		return changed(each(units, func(u *unit) string { return u.gap }))
	case inMine:
		return units.mine.gap
	case inTheirs:
		return units.theirs.gap
	}
	// They are neighbours in no version. Rows and items take the smaller of their gaps, and anything else the larger.
	under, over := w.gapUnder(above), w.gapOver(below)
	if areOfOneList(w.anyUnitOf(above), w.anyUnitOf(below)) {
		return min(under, over)
	}
	return max(under, over)
}

// gapOver and gapUnder are the gaps above and below a unit, in a side that has the unit.
func (w weave) gapOver(e entry) string  { return w.gapNear(e, 0) }
func (w weave) gapUnder(e entry) string { return w.gapNear(e, 1) }

func (w weave) gapNear(e entry, offset int) string {
	if e.mine != absent {
		return w.mine.gapAbove(e.mine + offset)
	}
	return w.theirs.gapAbove(e.theirs + offset)
}

// areOfOneList reports whether two units are rows that may be of one table, or both items of a list.
func areOfOneList(above, below *unit) bool {
	return (above.isRow() || above.kind == ruleRow) && below.kind == bodyRow || above.isItem && below.isItem
}
