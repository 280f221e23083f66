package merge

import (
	"cmp"
	"strings"
)

// mergeUnit returns the text of one unit, or "" if it is left out. A version that lacks the unit has nil.
func (m *merger) mergeUnit(units three[*unit]) string {
	sources, contents := each(units, (*unit).written), each(units, (*unit).content)
	switch {
	case !isClash(sources):
		return changed(sources)
	case units.mine == nil || units.theirs == nil:
		return m.mergeRemoved(units)
	case contents.mine == contents.base, contents.mine == contents.theirs:
		return sources.theirs
	case units.mine.kind == ruleRow:
		// It has no words to ask about.
		return sources.mine
	case units.mine.isRow() && units.theirs.isRow():
		return m.mergeRow(units)
	case units.mine.kind == section:
		return m.mergeSection(units)
	case units.mine.kind == setting, units.mine.kind == property:
		return m.mergeSetting(units)
	case hasLinesToMerge(sources):
		return m.mergeParts(each(sources, cutLines))
	}
	both := sources.mine + sources.theirs
	if units.mine.kind == block && !areOfOneList(units.mine, units.theirs) {
		both = sources.mine + blankLineIn(sources.mine) + sources.theirs
	}
	return m.ask(clashOf(units, Stacked), outcomes{sources.mine, sources.theirs, both})
}

// blankLineIn returns what parts two paragraphs without ending the box that they are in.
func blankLineIn(paragraph string) string {
	marks := paragraph[:len(paragraph)-len(strings.TrimLeft(paragraph, "> "))]
	return strings.TrimRight(marks, " ") + "\n"
}

func clashOf(units three[*unit], keeping Keeping) Clash {
	present := cmp.Or(units.mine, units.theirs)
	clash := Clash{Subject: AboutWords, Base: units.base.shown(), Mine: units.mine.shown(), Theirs: units.theirs.shown(), Keeping: keeping}
	switch {
	case present.isRow():
		clash.Subject, clash.Line = AboutRow, present.line
	case present.kind == setting, present.kind == property, present.kind == section:
		clash.Subject = AboutSetting
		clash.Key = strings.Trim(present.name, ".")
	}
	return clash
}

// mergeRemoved asks about a unit that one side removed, unless the other only respaced it.
func (m *merger) mergeRemoved(units three[*unit]) string {
	kept := cmp.Or(units.mine, units.theirs)
	if kept.content() == units.base.content() {
		return ""
	}
	return m.ask(clashOf(units, Spared), outcomes{units.mine.written(), units.theirs.written(), kept.text})
}

// tryLines merges some texts line by line, once with each choice for all of their clashes, which it counts.
func tryLines(texts three[string]) (_ outcomes, clashes int) {
	lines := each(texts, cutLines)
	answered := func(choice Choice) string {
		m := merger{otherwise: choice}
		text := m.mergeParts(lines)
		clashes = len(m.clashes)
		return text
	}
	all := outcomes{answered(Mine), answered(Theirs), answered(Both)}
	return all, clashes
}

// hasLinesToMerge reports whether a unit has several lines that can be merged one by one.
func hasLinesToMerge(texts three[string]) bool {
	isLong := each(texts, func(text string) bool { return strings.Count(text, "\n") > 1 })
	isAnyLong := isLong.base || isLong.mine || isLong.theirs
	if texts.base == "" || !isAnyLong {
		return false
	}
	return !isRewrapped(texts.base, texts.mine) && !isRewrapped(texts.base, texts.theirs)
}

// isRewrapped reports whether words have flowed from one line to another. Then a line from each side could
// leave out the words between them.
func isRewrapped(earlier, later string) bool {
	now := neighbours(later)
	for pair, was := range neighbours(earlier) {
		if now[pair] != 0 && now[pair]&was == 0 {
			return true
		}
	}
	return false
}

// meeting is a set of the ways in which one word follows another.
type meeting int

const (
	onOneLine meeting = 1 << iota
	acrossLines
)

// neighbours tells how each pair of words in a text meets.
func neighbours(text string) map[[2]string]meeting {
	all := map[[2]string]meeting{}
	previous := ""
	for line := range strings.Lines(text) {
		way := acrossLines
		for word := range strings.FieldsSeq(strings.TrimLeft(line, "> ")) {
			all[[2]string{previous, word}] |= way
			previous, way = word, onOneLine
		}
	}
	return all
}
