package card

import (
	"cmp"
	"fmt"
	"slices"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/lookup"
	"zinedeck/layout/typeset"
)

// fault is a way of not fitting.
type fault uint8

const (
	textTooLong fault = iota
	wordTooWide
	designTooTall
	designTooWide
)

// trouble is something on a face that does not fit.
type trouble struct {
	fault   fault
	element *element
	// cell holds the words to blame. Its Row is nil if the card file does.
	cell lookup.Cell
	// cellCannotHelp is set if the text has a cell, but is too long even with that empty.
	cellCannotHelp bool
	// text is nil for a fault of the design, which lacks the length by.
	text *textBody
	by   geom.Length
	// lines, words and characters are how much to cut; word is the one that is too wide.
	lines, words, characters int
	word                     string
}

// overflows gathers troubles by what has to be mended, so that a row on four cards gives one message.
type overflows map[overflowKey]*overflow

type overflowKey struct {
	cell lookup.Cell
	// The rest is set if there is no cell.
	element *element
	fault   fault
	note    diag.Span
}

type overflow struct {
	worst trouble
	cards []string
}

func (o overflows) add(t trouble, card string) {
	key := overflowKey{cell: t.cell}
	if t.cell.Row == nil {
		key.element, key.fault = t.element, t.fault
		key.note = t.note()
	}
	found := o[key]
	if found == nil {
		found = &overflow{worst: t}
		o[key] = found
	}
	if cmp.Or(cmp.Compare(t.characters, found.worst.characters), cmp.Compare(t.by, found.worst.by)) > 0 {
		found.worst = t
	}
	if !slices.Contains(found.cards, card) {
		found.cards = append(found.cards, card)
	}
}

// report returns the messages in no particular order.
func (o overflows) report(set string) diag.List {
	var problems diag.List
	for _, found := range o {
		problems.Add(found.worst.message(nameCards(found.cards, set)))
	}
	return problems
}

// nameCards writes "the SET cards 7♥ and 7♦".
func nameCards(cards []string, set string) string {
	const named = 4
	switch {
	case len(cards) == 1:
		return fmt.Sprintf("the %s card %q", set, cards[0])
	case len(cards) > named:
		cards = append(slices.Clone(cards[:named-1]), fmt.Sprintf("%d more", len(cards)-named+1))
	}
	return fmt.Sprintf("the %s cards %s", set, diag.Join(cards, "and"))
}

// note is where the text starts, if it is a note's. Otherwise it is zero.
func (t trouble) note() diag.Span {
	if t.text == nil || !t.text.isNote || len(t.text.words) == 0 {
		return diag.Span{}
	}
	return t.text.words[0].Source
}

func (t trouble) message(cards string) diag.Diagnostic {
	at := cmp.Or(t.note(), t.element.source)
	if t.cell.Row != nil {
		at = t.cell.Row.Source
		if text := t.cell.Words(); len(text) > 0 && text[0].Source.Line > 0 {
			at = text[0].Source
		}
	}
	// Rounded up, so that taking off this much is enough.
	by := (t.by + geom.Pt/10 - 1) / (geom.Pt / 10) * (geom.Pt / 10)
	// The editor has no control for min-size, which follows a part's size down.
	orSmaller := func(inFiles string) diag.Phrase {
		return diag.Advice(inFiles+" "+t.element.source.String(), "give it more room or smaller type, in the set’s design", diag.NoAction)
	}
	switch t.fault {
	case designTooTall:
		return diag.Errorf(codeOverflow, at, "the parts from here on are %s (%s mm) too tall for their place on %s", by, by.Number(geom.MM), cards).
			Hintf("cutting words cannot help: take a part out, lower a size, %sheight, gap or padding, or make the card larger", diag.Advice("min-size, ", "", diag.NoAction))
	case designTooWide:
		return diag.Errorf(codeOverflow, at, "this part is %s (%s mm) too wide for its place on %s", by, by.Number(geom.MM), cards).
			HintEither(`lower a width, gap or padding, or use width = "fill"`, "lower a width, gap or padding, in the set’s design")
	case wordTooWide:
		return diag.Errorf(codeOverflow, at, "the word %q is too wide for %s: cut about %s", t.word, cards, diag.Count(t.characters, "character")).
			Hintf("it was tried at %s, the least size; or %s", t.element.style.least(), orSmaller("lower min-size at"))
	default:
		problem := diag.Errorf(codeOverflow, at, "this text is %s too long for %s: cut about %s (%s)",
			diag.Count(t.lines, "line"), cards, diag.Count(t.words, "word"), diag.Count(t.characters, "character")).
			Hintf("it was tried at %s, the least size; or %s", t.element.style.least(), orSmaller("give it more room, or a lower min-size, at"))
		if t.cellCannotHelp {
			problem = problem.Hintf("shortening one cell of a table cannot help: the rest of the text is too long by itself")
		}
		return problem
	}
}

// markTroubles keeps a draft face within its card, and rings what does not fit.
func (f *face) markTroubles() {
	card := f.size.Rect()
	f.items = []frame.Item{&frame.Group{Transform: geom.Identity(), Clip: frame.Rectangle(card.Inset(-f.in.Bleed)), Items: f.items}}
	alarm := frame.RGB(0xe0, 0x00, 0x7a)
	// The marks keep clear of the edge, or preflight would report them as well.
	safe := card.Inset(defaultMargin)
	for _, t := range f.troubles {
		area, note := safe, "does not fit"
		if t.text != nil {
			area, note = t.text.area.Inset(-geom.Pt).Intersect(safe), "cut "+diag.Count(t.characters, "character")
		}
		const size, leading, pad = 8 * geom.Pt, 10 * geom.Pt, 2 * geom.Pt
		style := typeset.Style{Family: f.family(setting{value: "sans"}), Weight: boldWeight, Size: size, Leading: leading, Color: frame.White()}
		line, _ := f.in.Setter.Label(doc.Made(diag.Notice, note, t.element.source), style, nil)
		flag := geom.Rect{W: line.Width + 2*pad, H: line.Height}
		flag.X, flag.Y = max(area.Right()-flag.W, safe.X), max(min(area.Bottom(), safe.Bottom()-flag.H), safe.Y)
		f.add(t.element, frame.Rectangle(area).Stroked(alarm, geom.Pt))
		f.add(t.element, frame.Rectangle(flag).Filled(alarm))
		f.items = append(f.items, frame.Move(flag.X+2*geom.Pt, flag.Y, line.Items...))
	}
}
