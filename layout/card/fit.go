package card

import (
	"slices"

	"zinedeck/layout/geom"
)

// steps is the number of sizes that text passes through below its full one, the last being its least.
const steps = 8

// fit makes the face's text fit. Rather than lose words, lists give up their hanging indents, and then words on
// their side take another line.
func (f *face) fit() {
	earlier := len(f.troubles)
	again := func() {
		f.troubles = f.troubles[:earlier]
		for _, text := range f.texts {
			text.allowed = 0
		}
		f.shrink()
	}
	f.shrink()
	if len(f.troubles) > earlier && slices.ContainsFunc(f.texts, (*textBody).hasList) {
		f.flushLists = true
		again()
	}
	if f.hasTurned && slices.ContainsFunc(f.troubles[earlier:], func(t trouble) bool { return t.fault == designTooTall }) {
		f.wrapsTurned = true
		again()
	}
}

// shrink shrinks the face's text no more than it must: first the text that runs
// to several lines, and only then all of it. What still does not fit is a trouble.
func (f *face) shrink() {
	if !f.fitsAt(0) {
		if f.fitsAt(2 * steps) {
			for squeeze := 1; !f.fitsAt(squeeze); {
				squeeze++
			}
		} else {
			f.cutToFit()
		}
	}
	f.troubles = append(f.troubles, f.misfits...)
	for _, text := range f.texts {
		if trouble, found := text.trouble(f); found {
			f.troubles = append(f.troubles, trouble)
		}
	}
}

func (f *face) fitsAt(squeeze int) bool {
	f.squeeze = squeeze
	return f.fits()
}

func (f *face) fits() bool {
	f.excess, f.misfits = 0, f.misfits[:0]
	f.tooTall(f.root.element, f.root.measure(f, f.inner.W)-f.inner.H)
	return f.excess == 0
}

// cutToFit finds which lines must go. Words from tables are asked first, since the rest
// is the same on the cards that do fit. If no cut would do, the design itself is too tall.
func (f *face) cutToFit() {
	looked := slices.DeleteFunc(slices.Clone(f.texts), func(t *textBody) bool { return t.longestCell().Row == nil })
	for _, suspects := range [][]*textBody{looked, f.texts} {
		for _, text := range suspects {
			text.allowed = 1
		}
		if f.fits() {
			f.giveBackLines(suspects)
			return
		}
	}
	// Only text that no design could hold is still to be cut.
	for _, text := range f.texts {
		text.allowed = max(int(f.inner.H/text.leading), 1)
	}
	f.fits()
}

// giveBackLines lets texts that have been cut to one line grow again, the shortest first,
// so that the blame falls on the longest.
func (f *face) giveBackLines(texts []*textBody) {
	slices.SortStableFunc(texts, func(a, b *textBody) int { return len(a.lines) - len(b.lines) })
	for _, text := range texts {
		least, most := 1, len(text.lines)
		for least < most {
			text.allowed = (least + most + 1) / 2
			if f.fits() {
				least = text.allowed
			} else {
				most = text.allowed - 1
			}
		}
		text.allowed = least
	}
	f.fits()
}

func (f *face) tooTall(el *element, by geom.Length) {
	if by > 0 {
		f.excess += by
		f.misfits = append(f.misfits, trouble{fault: designTooTall, element: el, by: by})
	}
}

func (f *face) tooWide(el *element, by geom.Length) {
	if by > 0 {
		f.misfits = append(f.misfits, trouble{fault: designTooWide, element: el, by: by})
	}
}
