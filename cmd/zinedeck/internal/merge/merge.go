// Package merge joins two people's changes to one text file. It works on strings alone, whose lines end in "\n".
//
// It is a diff3 that follows each line instead of each hunk, so that a question is never about a line's neighbours:
//
//  1. Each version is cut, where its reader says, into units: lines, or a few that belong together, as in a paragraph.
//  2. Each side is aligned with the base, which tells of every unit whether it was kept, reworded, moved or removed.
//  3. The units of all three are put in one order. Whatever either side added is in it.
//  4. A unit that both changed is merged again by its cells, settings or lines. What is left is a Clash.
//  5. The blank lines between the units are put back.
package merge

import (
	"path"
	"strings"

	"zinedeck/cmd/zinedeck/internal/draft"
)

// Choice is the answer to a clash.
type Choice string

// The choices.
const (
	Mine   Choice = "mine"
	Theirs Choice = "theirs"
	Both   Choice = "both"
)

// File tells what kind of text is merged, and how its project reads it.
type File struct {
	Name    string
	Reading draft.Reading
}

// Versions is a file's text as it was, and as each side has left it.
type Versions struct {
	File
	Base, Mine, Theirs string
}

// Subject is what a clash is about.
type Subject string

// The subjects.
const (
	AboutWords   Subject = "words"
	AboutRow     Subject = "row"
	AboutSetting Subject = "setting"
	AboutFile    Subject = "file"
)

// Keeping is what the choice of Both does.
type Keeping string

// The ways to keep both.
const (
	// Stacked puts theirs below mine.
	Stacked Keeping = "stacked"
	// Joined puts both wordings in one cell, since a second row would have the same key.
	Joined Keeping = "joined"
	// Commented makes a comment of theirs, since a setting can be given only once.
	Commented Keeping = "commented"
	// Spared keeps what one side changed and the other removed.
	Spared Keeping = "spared"
)

// Clash is a unit that the two sides changed in different ways.
type Clash struct {
	Subject Subject
	// Key names a setting.
	Key string
	// Base, Mine and Theirs are a row's cells, or else one text. They are nil where the unit is not there.
	Base, Mine, Theirs []string
	Keeping            Keeping
	// Line is where a row starts in my version, from 1, or in theirs if I removed it.
	Line int
}

// Merge returns the text with both sides' changes, and its clashes from the top down. The choices answer those in
// that order, and Mine stands in for any that is missing. The clashes do not depend on the choices.
func (v Versions) Merge(choices []Choice) (string, []Clash) {
	m := &merger{choices: choices, otherwise: Mine}
	switch {
	case v.Theirs == v.Base, v.Theirs == v.Mine:
		return v.Mine, nil
	case v.Mine == v.Base:
		return v.Theirs, nil
	case v.Theirs == "":
		// One paragraph of a file that is gone would be of little use.
		clash := Clash{Subject: AboutFile, Base: []string{v.Base}, Mine: []string{v.Mine}, Keeping: Spared}
		return m.ask(clash, outcomes{mine: v.Mine, both: v.Mine}), m.clashes
	}
	whole := three[string]{withLineEnd(v.Base), withLineEnd(v.Mine), withLineEnd(v.Theirs)}
	text := m.mergeParts(v.cut(whole))
	isUnended := three[bool]{whole.base != v.Base, whole.mine != v.Mine, whole.theirs != v.Theirs}
	if changed(isUnended) {
		text = strings.TrimSuffix(text, "\n")
	}
	return text, m.clashes
}

// Follow returns what tells where a line of a file, from 1, stands in a later version. That fails for a line that
// is blank, or whose unit was removed.
func (f File) Follow(earlier, later string) func(line int) (int, bool) {
	cut := f.cut(three[string]{withLineEnd(earlier), withLineEnd(earlier), withLineEnd(later)})
	places := map[int]int{}
	followLines(cut.base, cut.theirs, places)
	return func(line int) (int, bool) {
		now, found := places[line]
		return now, found
	}
}

// followLines notes in places where each line of a part stands in a later version.
func followLines(earlier, later part, places map[int]int) {
	s := align(earlier, later)
	for i, was := range earlier.units {
		if s.partner[i] == absent {
			continue
		}
		now := s.units[s.partner[i]]
		if was.kind == section {
			followLines(was.settings, now.settings, places)
			continue
		}
		last := strings.Count(now.text, "\n") - 1
		for n := range strings.Count(was.text, "\n") {
			places[was.line+n] = now.line + min(n, last)
		}
	}
}

func (f File) cut(texts three[string]) three[part] {
	switch strings.ToLower(path.Ext(f.Name)) {
	case ".md", ".markdown", ".txt":
		return each(texts, f.cutMarkdown)
	case ".csv", ".tsv":
		return f.cutSheets(texts)
	case ".toml":
		return cutSettings(texts)
	}
	return each(texts, cutLines)
}

func withLineEnd(text string) string {
	if text == "" || strings.HasSuffix(text, "\n") {
		return text
	}
	return text + "\n"
}

// three holds something of each version.
type three[T any] struct{ base, mine, theirs T }

func each[From, To any](all three[From], convert func(From) To) three[To] {
	return three[To]{convert(all.base), convert(all.mine), convert(all.theirs)}
}

// changed returns the value of the side that changed it, or mine if both did.
func changed[T comparable](values three[T]) T {
	if values.mine == values.base {
		return values.theirs
	}
	return values.mine
}

// isClash reports whether both sides changed a value, in different ways.
func isClash(values three[string]) bool {
	return values.mine != values.base && values.theirs != values.base && values.mine != values.theirs
}

// merger gathers the clashes, and answers them.
type merger struct {
	choices   []Choice
	otherwise Choice
	clashes   []Clash
}

// outcomes is the text that each choice leads to.
type outcomes struct{ mine, theirs, both string }

func (m *merger) ask(clash Clash, texts outcomes) string {
	choice := m.otherwise
	if len(m.clashes) < len(m.choices) {
		choice = m.choices[len(m.clashes)]
	}
	m.clashes = append(m.clashes, clash)
	switch choice {
	case Theirs:
		return texts.theirs
	case Both:
		return texts.both
	}
	return texts.mine
}

// mergeParts merges a file, or the inside of a unit.
func (m *merger) mergeParts(parts three[part]) string {
	w := weave{base: parts.base, mine: align(parts.base, parts.mine), theirs: align(parts.base, parts.theirs)}
	entries := w.order()
	for i := range entries {
		entries[i].text = m.mergeUnit(w.unitsOf(entries[i]))
	}
	w.restoreJoined(entries)
	return w.write(entries)
}
