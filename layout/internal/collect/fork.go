package collect

import (
	"slices"
	"sync"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/geom"
	"zinedeck/layout/internal/house"
	"zinedeck/layout/internal/strip"
	"zinedeck/layout/internal/tables"
)

// request is the form that the blocks in hand are asked to take, and what has come of it.
type request struct {
	// asked counts only if isAsked. Otherwise each block takes its usual form.
	asked   strip.Form
	isAsked bool
	// lines is how many a paragraph usually has, if it is asked for one more or less.
	lines int
	// made is the form that was taken, and faults are those of all the blocks.
	made   strip.Form
	faults strip.Faults
}

// asks reports whether a form is asked for.
func (r *request) asks(form strip.Form) bool { return r.isAsked && r.asked == form }

// note records what a block has been made. Once any block of the group has taken the form that was asked for, the others do not change that.
func (r *request) note(form strip.Form, faults strip.Faults) {
	if !r.isAsked || r.made != r.asked {
		r.made = form
	}
	r.faults.Bare += faults.Bare
	r.faults.Cramped = r.faults.Cramped || faults.Cramped
	r.faults.Slivered = r.faults.Slivered || faults.Slivered
}

// forker sets a group of blocks in its usual way, and leaves a fork by which the search can ask for the others.
// Most are never asked for, so each is made only then, by setting the group again from a checkpoint.
type forker struct {
	host *collector
	// isSuspended says that no fork may begin, since one is in hand, or the strips are to be worked on further.
	isSuspended bool
	// mu guards the host while other ways are made, which is after the chapter has been collected.
	mu sync.Mutex
}

// withoutForks has build add strips with no forks among them.
func (f *forker) withoutForks(build func()) {
	was := f.isSuspended
	f.isSuspended = true
	build()
	f.isSuspended = was
}

// add sets the group that blocks start with, if there is one, and returns how many blocks it has.
func (f *forker) add(blocks []doc.Block, a house.Area) int {
	c := f.host
	if !c.Rules.ChooseForms || f.isSuspended || a.Nested || a.Cover || c.Galley.IsBeside() || c.Galley.Beside.EndsPage {
		return 0
	}
	g := c.groupOf(blocks, a)
	if len(g.blocks) == 0 {
		return 0
	}
	if isTable(g.blocks[g.main]) {
		defer c.tables.forget()
	}
	from, first := c.forkPoint(), len(c.Galley.Strips)
	corner := c.Galley.Corner
	usual := f.set(g, g.pinned, a)
	added := c.Galley.Strips[first:]
	// Footnotes are given their places among the usual strips alone.
	cites := slices.ContainsFunc(added, func(s strip.Strip) bool { return len(s.Cites) > 0 })
	if len(added) == 0 || cites || c.Galley.IsBeside() || c.Galley.Corner != corner {
		return len(g.blocks)
	}
	if g.isParagraph() {
		g.forms = lineCountForms(added, a.Width)
	}
	if len(g.forms) > 0 {
		known := outcome{usual.made, len(added), strip.Height(added)}
		others := sync.OnceValue(func() []strip.Way { return f.others(g, from, known, a) })
		added[0].Fork = &strip.Fork{Usual: strip.Way{Form: usual.made, Faults: usual.faults}, Len: len(added), Others: others, Shape: g.shape, IsParagraph: g.isParagraph()}
	}
	return len(g.blocks)
}

// set adds a group as a request asks, and returns what came of it.
func (f *forker) set(g group, r request, a house.Area) request {
	c := f.host
	*c.request = r
	f.withoutForks(func() {
		switch {
		case r.asks(strip.TextBeside):
			c.tables.addBesideText(g, a)
		case r.asks(strip.TwoColumns):
			c.entries.inTwoColumns(g.blocks, a)
		default:
			c.blocks(g.blocks, a)
		}
	})
	answered := *c.request
	*c.request = request{}
	return answered
}

// outcome is the form that a group took, with its number of strips and their height.
type outcome struct {
	form   strip.Form
	strips int
	height geom.Length
}

// others sets a group in each of its other forms, and keeps those that it could take without a problem.
func (f *forker) others(g group, from forkPoint, usual outcome, a house.Area) (ways []strip.Way) {
	f.mu.Lock()
	defer f.mu.Unlock()
	c := f.host
	defer c.tables.forget()
	for _, form := range g.forms {
		c.returnTo(from)
		// A table that is usually folded may be shorter yet in more runs.
		if form == usual.form && form != strip.Folded && form != strip.WideFolded || !c.tables.mayTake(g, form, a) {
			continue
		}
		r := f.set(g, request{asked: form, isAsked: true, lines: usual.strips}, a)
		added := c.Galley.Strips[len(from.galley.Strips):]
		tooTall := slices.ContainsFunc(added, func(s strip.Strip) bool { return s.Height > c.TextBlock.H })
		isNew := form != usual.form || strip.Height(added) < usual.height
		if r.made == form && isNew && len(added) > 0 && !tooTall && !slices.ContainsFunc(c.Problems, isAboutRoom) {
			ways = append(ways, strip.Way{Form: form, Strips: added, Faults: r.faults})
		}
	}
	return ways
}

// isAboutRoom reports whether a problem comes of the room that something was given, and so of its form.
func isAboutRoom(problem diag.Diagnostic) bool {
	return problem.Code == house.CodeNoRoom || problem.Code == tables.CodeWordCut
}

// lineCountForms tells which of a line less and a line more might suit a paragraph, by how full its last line is.
func lineCountForms(lines []strip.Strip, measure geom.Length) []strip.Form {
	// A short paragraph has too few spaces to take up the difference, and a long one takes long to break.
	const fewest, most = 3, 24
	if len(lines) < fewest || len(lines) > most {
		return nil
	}
	const nearlyEmpty, nearlyFull = 0.4, 0.7
	switch full := lines[len(lines)-1].Width.In(measure); {
	case full < nearlyEmpty:
		return []strip.Form{strip.Shorter}
	case full > nearlyFull:
		return []strip.Form{strip.Longer}
	default:
		return nil
	}
}
