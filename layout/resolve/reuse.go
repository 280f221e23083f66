package resolve

import (
	"reflect"
	"slices"
	"sync"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/frame"
	"zinedeck/layout/lookup"
	"zinedeck/layout/picture"
	"zinedeck/layout/plan"
	"zinedeck/layout/reuse"
	"zinedeck/layout/table"
)

// A section is kept for as long as the project gives the same answers to all that it asked. It is kept with its
// anchors and its links bound, and must not change. So the index writes to no section, but gives each a
// binding, and a kept section whose binding turns out to differ is expanded again.

type expansionKey struct {
	section plan.Section
	options Options
	ground  *doc.Picture
}

// expandOnce is expand, unless the section is kept.
func expandOnce(in *Input, planned plan.Section) *expander {
	if in.Kept == nil {
		return expand(in, planned)
	}
	holds := func(old *expander) bool { return !old.isOutdated && old.asked.agreesWith(in) }
	e := reuse.GetIf(in.Kept, expansionKey{planned, in.Options, in.Ground}, holds, func() *expander {
		asked, recorded := record(*in)
		e := expand(&recorded, planned)
		e.asked = asked
		return e
	})
	// A kept section must not hold the earlier project in memory.
	e.Input = in
	if in.Facts != nil {
		in.Facts.UseAll(e.asked.facts)
	}
	return e
}

// questions is what one section has asked of the project.
type questions struct {
	facts *lookup.Facts
	guard sync.Mutex
	// repeats ask each question again, and report whether the answer is the same.
	repeats []func(*Input) bool
}

func (q *questions) add(repeat func(*Input) bool) {
	q.guard.Lock()
	defer q.guard.Unlock()
	q.repeats = append(q.repeats, repeat)
}

func (q *questions) agreesWith(in *Input) bool {
	if in.Facts != nil && !in.Facts.Agrees(q.facts) {
		return false
	}
	return !slices.ContainsFunc(q.repeats, func(isSame func(*Input) bool) bool { return !isSame(in) })
}

// record returns an input that notes what is asked of it.
func record(in Input) (*questions, Input) {
	q, cards := &questions{}, in.Cards
	if in.Facts != nil {
		q.facts = in.Facts.Apart()
	}
	in.Facts, in.Files = q.facts, recordedFiles{in.Files, q}
	if cards == nil {
		return q, in
	}
	in.Cards = func(name string, at diag.Span) (*frame.CardSet, diag.List) {
		set, problems := cards(name, at)
		q.add(func(in *Input) bool {
			setNow, problemsNow := in.Cards(name, at)
			return setNow == set && problemsNow.Equal(problems)
		})
		return set, problems
	}
	return q, in
}

type recordedFiles struct {
	files Files
	asked *questions
}

func (r recordedFiles) Embed(name string, at diag.Span) (*table.Table, *doc.Chapter, diag.List) {
	prompts, note, problems := r.files.Embed(name, at)
	r.asked.add(func(in *Input) bool {
		promptsNow, noteNow, problemsNow := in.Files.Embed(name, at)
		return promptsNow == prompts && noteNow == note && problemsNow.Equal(problems)
	})
	return prompts, note, problems
}

func (r recordedFiles) Picture(name string, at diag.Span) (*picture.Picture, diag.List) {
	found, problems := r.files.Picture(name, at)
	r.asked.add(func(in *Input) bool {
		foundNow, problemsNow := in.Files.Picture(name, at)
		return foundNow == found && problemsNow.Equal(problems)
	})
	return found, problems
}

// binding is all that the index gives one section.
type binding struct {
	start   string
	anchors []anchoring
	// texts take the place of the expander's linked ones.
	texts []doc.Text
	// blackAnchors name the black halves that links lead to.
	blackAnchors []anchoring
}

type anchoring struct {
	block  doc.Block
	anchor string
}

func (b *binding) equals(other *binding) bool {
	isAnchoredAlike := b.start == other.start && slices.Equal(b.anchors, other.anchors) && slices.Equal(b.blackAnchors, other.blackAnchors)
	return isAnchoredAlike && reflect.DeepEqual(b.texts, other.texts)
}

// settle writes a binding into a section that has none yet.
func (e *expander) settle(b *binding) {
	e.bound = b
	for _, a := range b.anchors {
		a.block.(anchored).SetAnchor(a.anchor)
	}
	for _, a := range b.blackAnchors {
		a.block.(*Table).BlackAnchor = a.anchor
	}
	for i, text := range b.texts {
		written := slices.Clone(e.linked[i])
		copy(e.linked[i], text)
		e.linked[i] = written
	}
}

// IsSame reports whether a section of another zine would be laid out as this one is.
func (s *Section) IsSame(other *Section) bool {
	if s == other {
		return true
	}
	if s.shown == nil || other.shown == nil {
		return reflect.DeepEqual(s, other)
	}
	return slices.Equal(s.shown.pictures, other.shown.pictures) && slices.Equal(s.shown.cards, other.shown.cards) && reflect.DeepEqual(s, other)
}
