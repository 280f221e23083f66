package editor

import (
	"slices"
	"strings"

	"zinedeck/cmd/zinedeck/internal/merge"
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/source"
)

func (j *journal) undo(nothing) (history, error) { return j.reverse(&j.done, &j.undone, "Undid ") }

func (j *journal) redo(nothing) (history, error) { return j.reverse(&j.undone, &j.done, "Redid ") }

// reverse takes back the last step of one list, and puts that deed on the other. A step that can no longer be taken
// back is dropped, so that it stays out of the way of those before it.
func (j *journal) reverse(from, to *[]step, verb string) (history, error) {
	if len(*from) == 0 {
		return j.history(""), nil
	}
	last, earlier := (*from)[len(*from)-1], (*from)[:len(*from)-1]
	back, news := step{what: last.what}, verb+last.what
	for _, made := range slices.Backward(last.changes) {
		change, fit := j.rebased(made.Reversed())
		if fit == clashing {
			*from = earlier
			return history{}, refusef(conflict, "Nothing was changed: that part of %s has been changed elsewhere since.", j.live.Saved().TitleOf(made.Name))
		}
		if fit == partlyMade {
			news = verb + "part of " + last.what + ": another program had already done the rest"
		}
		if !change.IsIdle() {
			back.changes = append(back.changes, change)
		}
	}
	if back.changes == nil {
		*from = earlier
		return history{}, refusef(conflict, "Nothing was changed: another program has already saved %s that way.", j.live.Saved().TitleOf(last.changes[0].Name))
	}
	if err := j.apply(back.changes); err != nil {
		return history{}, err
	}
	*from, *to = earlier, append(*to, back)
	return j.history(news), nil
}

// fit is how a change stands with what others have written since.
type fit int

const (
	fitting fit = iota
	// partlyMade is a change of which others have made some, or all.
	partlyMade
	clashing
)

// rebased fits a change to its file as that now stands, keeping what others have written in other places.
func (j *journal) rebased(c project.Change) (project.Change, fit) {
	raw, err := j.folder().Raw(c.Name)
	rest := project.Change{Name: c.Name, Before: raw, After: c.After}
	meanwhile := project.Change{Before: c.Before, After: raw}
	switch {
	case err != nil:
		return c, clashing
	case meanwhile.IsIdle():
		return c, fitting
	case rest.IsIdle():
		return rest, partlyMade
	}
	var texts []*source.Verbatim
	for _, version := range [][]byte{c.Before, c.After, raw} {
		text, ok := source.ReadVerbatim(version)
		if !ok || version == nil {
			return c, clashing
		}
		texts = append(texts, text)
	}
	file, before, after, now := j.mergeFile(c.Name), texts[0].Text, texts[1].Text, texts[2]
	merged, clashes := merge.Versions{File: file, Base: before, Mine: after, Theirs: now.Text}.Merge(nil)
	var fits bool
	rest.After, fits = now.Rewrite(merged)
	if clashes != nil || !fits {
		return c, clashing
	}
	// If all of the change was still to be made, then taking it back leads to where the file is now.
	again, _ := merge.Versions{File: file, Base: after, Mine: before, Theirs: merged}.Merge(nil)
	if !slices.Equal(sortedWords(again), sortedWords(now.Text)) {
		return rest, partlyMade
	}
	return rest, fitting
}

// sortedWords leaves out spacing and order, which a merge there and back need not restore.
func sortedWords(text string) []string { return slices.Sorted(strings.FieldsSeq(text)) }
