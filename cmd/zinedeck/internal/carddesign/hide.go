package carddesign

import "slices"

// hide takes a column off the cards. A part goes if it shows no other, and so does a group that then holds only its label.
func (d *Design) hide(c column) {
	for d.err == nil && d.shows(c) {
		all := d.allIn(d.faces()...)
		p := all[slices.IndexFunc(all, func(p part) bool { return slices.Contains(d.shownBy(p), c) })]
		if slices.ContainsFunc(d.shownBy(p), func(other column) bool { return other != c }) {
			d.dropLookups(p, c)
			continue
		}
		if holder, list := around(p); isGroup(list) && d.holdsOnlyLabels(holder, p) {
			p = holder
		}
		d.empty(p)
	}
}

func (d *Design) dropLookups(p part, c column) {
	for _, path := range d.printedPaths(p) {
		words := braces().ReplaceAllStringFunc(d.doc.Text(path), func(one string) string {
			if slices.Contains(d.columnsIn(one), c) {
				return ""
			}
			return one
		})
		if words != d.doc.Text(path) {
			d.keepError(d.doc.SetText(path, words))
		}
	}
}

// holdsOnlyLabels reports whether a group has nothing but fixed words, besides one part.
func (s setFile) holdsOnlyLabels(group, besides part) bool {
	return !slices.ContainsFunc(s.allIn(s.listsOf(group)...), func(p part) bool {
		return p != besides && (s.kindOf(p) != "text" || len(lookupsIn(s.value(p))) > 0)
	})
}
