package merge

import (
	"slices"
	"strings"
)

// mergeRow merges a row cell by cell, so that whatever is answered, a cell that one side alone changed is kept.
func (m *merger) mergeRow(units three[*unit]) string {
	whole := outcomes{units.mine.text, units.theirs.text, units.mine.text + units.theirs.text}
	model, values, ok := linedUp(units)
	if !ok {
		return m.ask(clashOf(units, Stacked), whole)
	}
	var mine, theirs, both []string
	for i := range model.cells {
		texts := mergeCell(three[string]{values.base[i], values.mine[i], values.theirs[i]})
		mine = append(mine, texts.mine)
		theirs = append(theirs, texts.theirs)
		both = append(both, texts.both)
	}
	texts := outcomes{model.with(mine), model.with(theirs), model.with(both)}
	if slices.Equal(mine, theirs) {
		return texts.mine
	}
	clash := clashOf(units, Joined)
	clash.Mine, clash.Theirs = mine, theirs
	if mine[0] != theirs[0] && units.mine.kind == bodyRow {
		// With two keys they can be two rows.
		clash.Keeping, texts.both = Stacked, texts.mine+texts.theirs
	}
	return m.ask(clash, texts)
}

func mergeCell(values three[string]) outcomes {
	if !isClash(values) {
		value := changed(values)
		return outcomes{value, value, value}
	}
	if lines := each(values, withLineEnd); hasLinesToMerge(lines) {
		texts, _ := tryLines(lines)
		return outcomes{strings.TrimSpace(texts.mine), strings.TrimSpace(texts.theirs), strings.TrimSpace(texts.both)}
	}
	both := values.mine + " / " + values.theirs
	if values.mine == "" || values.theirs == "" {
		both = values.mine + values.theirs
	}
	return outcomes{values.mine, values.theirs, both}
}

// linedUp returns the row whose columns the result will have, and each version's values in those columns.
func linedUp(units three[*unit]) (model *unit, values three[[]string], ok bool) {
	values = each(units, (*unit).values)
	switch len(values.base) {
	case len(values.mine):
		model = units.theirs
		values.base, values.mine, ok = inColumnsOf(values.theirs, values.base, values.mine)
	case len(values.theirs):
		model = units.mine
		values.base, values.theirs, ok = inColumnsOf(values.mine, values.base, values.theirs)
	}
	return model, values, ok
}

// inColumnsOf fits the base and one side to a row in which the other side may have added or removed columns.
// It fails if a cell that was changed cannot be found there.
func inColumnsOf(reshaped, base, edited []string) (newBase, newEdited []string, ok bool) {
	if len(reshaped) == len(base) {
		return base, edited, true
	}
	newEdited = slices.Clone(reshaped)
	for was, now := range matches(base, reshaped) {
		if now != absent {
			newEdited[now] = edited[was]
		} else if edited[was] != base[was] {
			return nil, nil, false
		}
	}
	return reshaped, newEdited, true
}

// with returns a row's text with other values. The cells that keep theirs keep their bytes.
func (u *unit) with(values []string) string {
	var text strings.Builder
	done := 0
	for i, c := range u.cells {
		if values[i] != c.value {
			text.WriteString(u.text[done:c.Start] + c.spelling.Write(values[i], c.Of(u.text)))
			done = c.End
		}
	}
	return text.String() + u.text[done:]
}
