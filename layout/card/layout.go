package card

import (
	"slices"
	"strconv"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/lookup"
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

// layouter makes the cards of one set: it lists them, fills in their faces, and draws each face that differs.
type layouter struct {
	*Template
	*reporter
	// in has its Facts set, and a Setter that knows the set's icons. plainSetter is the one that was given.
	in          Input
	plainSetter *typeset.Setter
	// inner is the card inside its margins.
	inner geom.Rect

	asker   *asker
	matcher *matcher
	palette *palette
	artist  *artist
	writer  *writer
	// latestInputs are those of the face that is being built, or was last built. The asker, palette and artist add to them.
	latestInputs faceInputs

	passages map[passageKey]*passage
	faces    map[faceKey]*face
	strips   map[strip]frame.Shape
	// unshaped takes new passages to another core, or is nil.
	unshaped chan *passage
	// work counts the parts built so far.
	work int

	use       Use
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
	in.Facts = in.facts()
	report := &reporter{reported: map[setting]bool{}}
	l := &layouter{
		Template: t, reporter: report, in: in, plainSetter: in.Setter, inner: t.inner(), use: newUse(t.icons),
		passages: map[passageKey]*passage{}, faces: map[faceKey]*face{}, strips: map[strip]frame.Shape{}, overflows: overflows{},
	}
	l.asker = &asker{reporter: report, template: t, facts: in.Facts, catalogue: in.Setter.Theme.Catalogue, latestInputs: &l.latestInputs}
	l.matcher = newMatcher(l.asker)
	l.palette = &palette{reporter: report, theme: in.Setter.Theme, latestInputs: &l.latestInputs, known: map[string]frame.Color{}}
	l.artist = &artist{
		reporter: report, source: in.Pictures, latestInputs: &l.latestInputs, size: t.size, inner: l.inner,
		tints: map[tint][]frame.Item{}, averages: map[*picture.Picture]frame.Color{},
	}
	l.writer = &writer{reporter: report, template: t, in: &l.in, use: &l.use, parsed: map[*phrase]doc.Text{}}
	l.in.Setter = in.Setter.WithPictures(l.artist.insert)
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
		l.asker.count += r.copies
		if r.copies == 0 {
			l.use.LeftOut[r.key] = true
		}
	}
	if l.asker.count == 0 && len(runs) > 0 {
		l.problems.Add(diag.Warningf(codeNeverShown, t.main.source, "this set has no cards, since each has 0 copies"))
	}
	if l.asker.count > maxCards {
		l.problems.Add(diag.Errorf(diag.OverLimit, t.main.source, "this set has %d cards, and the limit is %d", l.asker.count, maxCards).
			Hintf("lower copies, and print the file more than once"))
		return set, l.problems
	}
	l.shapingAhead(func() { set.Cards = l.drawAll(l.buildAll(runs)) })
	if l.work > maxWork {
		set.Cards = nil
		return set, diag.List{diag.Errorf(diag.OverLimit, t.source, "the cards of this set have more than %d parts between them", maxWork).
			Hintf("make fewer cards that differ, or simpler ones")}
	}
	return set, slices.Concat(l.problems, l.overflows.report(t.name), l.matcher.unmet()).Sorted()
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
	cards := make([]builtCard, 0, l.asker.count)
	for _, r := range runs {
		for i := 0; i < r.copies && l.work <= maxWork; i++ {
			r.number = len(cards) + 1
			card := builtCard{subject: r.subject, isCopy: i > 0 && !l.asker.numbered}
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
		runs = append(runs, printRun{subject: s, front: d.front, back: d.back, copies: l.asker.copiesOf(d, s)})
	}
	for _, s := range l.subjects() {
		add(l.main, s)
	}
	for _, extra := range l.extras {
		add(extra, subject{key: extra.name})
	}
	return runs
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
