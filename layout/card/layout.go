package card

import (
	"slices"
	"strconv"

	"zinedeck/layout/deck"
	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/lookup"
	"zinedeck/layout/names"
	"zinedeck/layout/picture"
	"zinedeck/layout/resolve"
	"zinedeck/layout/reuse"
	"zinedeck/layout/table"
	"zinedeck/layout/typeset"
)

// Pictures finds a picture by name. A miss is nil, with its located error.
type Pictures interface {
	Picture(name string, at diag.Span) (*picture.Picture, diag.List)
}

// Input is what a template needs from the rest of its project.
type Input struct {
	Setter   *typeset.Setter
	Pictures Pictures
	// Notes finds the notes that a text may be. It may be nil.
	Notes resolve.Files
	Bleed geom.Length
	// Facts answers the lookups. If it is nil, Tables, Title and Edition do.
	Facts          *lookup.Facts
	Tables         map[string]*table.Table
	Title, Edition string
	// HangLists sets the later lines of a list's item in from its bullet or number.
	HangLists bool
	// Quotations makes "[words]{lookup}" print only its words, and check them.
	Quotations bool
	// Kept has the work of earlier layouts, or is nil.
	Kept *reuse.Store
}

// layouter holds what the cards of one set share.
type layouter struct {
	*Template
	in    Input
	count int
	// plainSetter is the input's, without the set's icons.
	plainSetter *typeset.Setter
	// latestInputs are those of the face that is being built, or was last built.
	latestInputs faceInputs
	// inner is the card inside its margins.
	inner geom.Rect

	facts    *lookup.Facts
	parsed   map[*phrase]doc.Text
	colors   map[string]frame.Color
	passages map[passageKey]*passage
	faces    map[faceKey]*face
	// unshaped takes new passages to another core, or is nil.
	unshaped chan *passage
	strips   map[strip]frame.Shape
	// shown says, of each element with a "when", whether any card has shown it.
	shown map[*element]bool
	// tested holds the values that each condition has met.
	tested map[*condition]map[string]bool
	// columns holds the cells of the column that each test reads.
	columns map[*phrase]*names.Set
	keys    map[keyIn]deck.Outcomes
	// unread has the error for a key that no domain has read so far, and nil for one that some domain has.
	unread   map[*cardKey]diag.List
	tints    map[tint][]frame.Item
	averages map[*picture.Picture]frame.Color
	// unknownColors are the cells, folded, that have been given a stand-in.
	unknownColors []string
	// work counts the parts built so far, and numbered is set once a card has shown its number.
	work     int
	numbered bool

	use       Use
	problems  diag.List
	reported  map[setting]bool
	overflows overflows
}

// faceKey is equal for faces that look the same.
type faceKey struct {
	root      *element
	signature string
}

// Layout makes the set's cards. It returns them even with errors, with any overflow marked on them.
// The set is nil only if Parse found errors.
func (t *Template) Layout(in Input) (*frame.CardSet, diag.List) { return t.newLayouter(in).set() }

// LayoutWithUse is Layout, and also tells what the cards asked of the tables.
func (t *Template) LayoutWithUse(in Input) (*frame.CardSet, Use, diag.List) {
	l := t.newLayouter(in)
	set, problems := l.set()
	return set, l.use, problems
}

func (t *Template) newLayouter(in Input) *layouter {
	l := &layouter{
		Template: t, in: in, plainSetter: in.Setter, inner: t.inner(), use: newUse(t.icons), columns: map[*phrase]*names.Set{},
		facts: in.facts(), parsed: map[*phrase]doc.Text{}, colors: map[string]frame.Color{},
		passages: map[passageKey]*passage{}, faces: map[faceKey]*face{}, reported: map[setting]bool{}, overflows: overflows{},
		strips: map[strip]frame.Shape{}, shown: map[*element]bool{}, averages: map[*picture.Picture]frame.Color{},
		keys: map[keyIn]deck.Outcomes{}, unread: map[*cardKey]diag.List{}, tested: map[*condition]map[string]bool{}, tints: map[tint][]frame.Item{},
	}
	l.in.Setter = in.Setter.WithPictures(l.insert)
	return l
}

func (l *layouter) set() (*frame.CardSet, diag.List) {
	t := l.Template
	if len(t.refused) > 0 {
		return nil, l.checkNames()
	}
	set := &frame.CardSet{Name: t.name, Title: t.title, Source: t.source, TitleAt: t.titleAt, SizeAt: t.sizeAt, Size: t.size, Round: t.round}
	runs := l.runs()
	for _, r := range runs {
		l.count += r.copies
		if r.copies == 0 {
			l.use.LeftOut[r.key] = true
		}
	}
	if l.count == 0 && len(runs) > 0 {
		l.problems.Add(diag.Warningf(codeNeverShown, t.main.source, "this set has no cards, since each has 0 copies"))
	}
	if l.count > maxCards {
		l.problems.Add(diag.Errorf(diag.OverLimit, t.main.source, "this set has %d cards, and the limit is %d", l.count, maxCards).
			Hintf("lower copies, and print the file more than once"))
		return set, l.problems
	}
	l.shapingAhead(func() { set.Cards = l.drawAll(l.buildAll(runs)) })
	if l.work > maxWork {
		set.Cards = nil
		return set, diag.List{diag.Errorf(diag.OverLimit, t.source, "the cards of this set have more than %d parts between them", maxWork).
			Hintf("make fewer cards that differ, or simpler ones")}
	}
	return set, slices.Concat(l.problems, l.overflows.report(t.name), l.unmet()).Sorted()
}

// builtCard is a card whose faces are filled in, and not yet drawn.
type builtCard struct {
	subject
	front, back *face
	// isCopy says that it has the pages of the card before it.
	isCopy bool
}

// buildAll fills in every card, until they have too many parts.
func (l *layouter) buildAll(runs []printRun) []builtCard {
	cards := make([]builtCard, 0, l.count)
	for _, r := range runs {
		for i := 0; i < r.copies && l.work <= maxWork; i++ {
			r.number = len(cards) + 1
			card := builtCard{subject: r.subject, isCopy: i > 0 && !l.numbered}
			if !card.isCopy {
				card.front, card.back = l.faceOf(r.front, r.subject), l.faceOf(r.back, r.subject)
			}
			cards = append(cards, card)
		}
	}
	return cards
}

// drawAll fits and draws cards, until they have too many parts.
func (l *layouter) drawAll(built []builtCard) []frame.Card {
	cards := make([]frame.Card, 0, len(built))
	names := make(namer, len(built))
	var front, back *frame.Page
	for _, card := range built {
		if l.work > maxWork {
			break
		}
		if !card.isCopy {
			front, back = l.page(card.front, card.subject), l.page(card.back, card.subject)
		}
		named := l.labelled(front, names.unique(card.key))
		l.use.Outcomes[named.Label] = card.outcomes
		cards = append(cards, frame.Card{Name: named.Label, Front: named, Back: back})
	}
	return cards
}

// checkNames finds the unknown tables, colours, fonts and pictures of a file that has other errors too.
// It judges no fit, since a misspelt setting may be all that is wrong.
func (l *layouter) checkNames() diag.List {
	for _, r := range l.runs() {
		for _, root := range []*element{r.front, r.back} {
			if root != nil {
				l.build(root, r.subject)
			}
		}
	}
	return slices.DeleteFunc(l.problems, func(d diag.Diagnostic) bool { return l.refused[d.Span] }).Sorted()
}

// printRun is a card, and how often it is printed.
type printRun struct {
	subject
	front, back *element
	copies      int
}

// runs lists the set's cards, and then its extras.
func (l *layouter) runs() (runs []printRun) {
	add := func(d design, s subject) {
		runs = append(runs, printRun{subject: s, front: d.front, back: d.back, copies: l.copiesOf(d, s)})
	}
	for _, s := range l.subjects() {
		add(l.main, s)
	}
	for _, extra := range l.extras {
		add(extra, subject{key: extra.name})
	}
	return runs
}

// unmet reports the keys that meant nothing to any card, or else the parts that are on none, in no particular order.
func (l *layouter) unmet() (problems diag.List) {
	for _, faults := range l.unread {
		problems.Add(faults...)
	}
	if len(problems) > 0 || l.problems.HasErrors() {
		return problems
	}
	for el, isShown := range l.shown {
		if !isShown {
			problems.Add(diag.Warningf(codeNeverShown, el.source, `this part is on no card: none of the set's is among those of its "when"`).Hintf("%s", l.nearMiss(el.when)))
		}
	}
	return problems
}

// faceOf fills in one face, and returns the first that looks the same.
func (l *layouter) faceOf(root *element, s subject) *face {
	if root == nil {
		return nil
	}
	b := l.build(root, s)
	key := faceKey{root, string(b.signature)}
	if l.faces[key] == nil {
		b.face.key = key
		b.face.inputs = l.latestInputs
		l.faces[key] = b.face
	}
	return l.faces[key]
}

// page draws a face, unless an earlier card has.
func (l *layouter) page(f *face, s subject) *frame.Page {
	if f == nil {
		return nil
	}
	if f.page == nil {
		l.finish(f, s)
	}
	for _, trouble := range f.troubles {
		l.overflows.add(trouble, s.key)
	}
	return f.page
}

// firstReport reports whether this is the first card to meet a problem with something written at a place.
func (l *layouter) firstReport(what string, at diag.Span) bool {
	seen := l.reported[setting{what, at}]
	l.reported[setting{what, at}] = true
	return !seen
}

// namer counts the cards that have each name.
type namer map[string]int

// unique returns "7♥" the first time, then "7♥ (2)".
func (n namer) unique(name string) string {
	n[name]++
	if n[name] == 1 {
		return name
	}
	return n.unique(name + " (" + strconv.Itoa(n[name]) + ")")
}
