package pdf

import (
	"cmp"
	"strconv"
)

// findDestinations maps each anchor's name to its place, as PDF syntax.
func (w *writer) findDestinations() map[string]string {
	destinations := map[string]string{}
	for _, p := range w.pages {
		for _, anchor := range p.Anchors {
			if _, taken := destinations[anchor.Name]; !taken {
				_, y := p.point(0, anchor.Y)
				destinations[anchor.Name] = string(code("[").ref(p.ref()).raw("/XYZ null ").numbers(y).raw("null]"))
			}
		}
	}
	return destinations
}

// bookmark is an entry of the outline, or its root.
type bookmark struct {
	ref     ref
	level   int
	entries code
	kids    []*bookmark
}

// outline adds the catalogue's entry for the bookmarks. fpdf's would misplace them on pages of mixed sizes.
func (w *writer) outline(out code) code {
	if len(w.document.Outline) == 0 || w.Press != nil {
		return out
	}
	root := &bookmark{ref: w.file.reserve(), entries: code("/Type/Outlines")}
	open := []*bookmark{root}
	for _, entry := range w.document.Outline {
		for len(open) > 1 && open[len(open)-1].level >= entry.Level {
			open = open[:len(open)-1]
		}
		parent := open[len(open)-1]
		b := &bookmark{ref: w.file.reserve(), level: entry.Level, entries: code("/Title").text(entry.Title).raw("/Parent ").ref(parent.ref)}
		if destination, found := w.destinations[entry.Anchor]; found {
			b.entries = b.entries.raw("/Dest").raw(destination)
		}
		if len(parent.kids) > 0 {
			before := parent.kids[len(parent.kids)-1]
			before.entries, b.entries = before.entries.raw("/Next ").ref(b.ref), b.entries.raw("/Prev ").ref(before.ref)
		}
		parent.kids, open = append(parent.kids, b), append(open, b)
	}
	root.write(w.file, 1)
	return out.raw("/PageMode/UseOutlines/Outlines ").ref(root.ref)
}

// write takes a sign of 1 for an entry that starts open, and −1 for one that starts closed.
func (b *bookmark) write(f *file, sign int) {
	out := append(code("<<"), b.entries...)
	if n := len(b.kids); n > 0 {
		out = out.raw("/First ").ref(b.kids[0].ref).raw("/Last ").ref(b.kids[n-1].ref).raw("/Count ").integer(sign * n)
	}
	f.set(b.ref, out.raw(">>"))
	for _, kid := range b.kids {
		kid.write(f, -1)
	}
}

// pageLabels adds the catalogue's entry for what a viewer calls each page. A page with no label goes by its position.
func (w *writer) pageLabels(out code) code {
	var ranges code
	// next is the number that would continue the current range, or 0.
	next := 0
	for i, p := range w.pages {
		label := cmp.Or(p.Label, strconv.Itoa(i+1))
		number, _ := strconv.Atoi(label)
		switch {
		case number < 1 || number > largest || strconv.Itoa(number) != label:
			ranges, next = ranges.integer(i).raw("<</P").text(label).raw(">>"), 0
			continue
		case number != next:
			ranges = ranges.integer(i).raw("<</S/D/St ").integer(number).raw(">>")
		}
		next = number + 1
	}
	return append(out.raw("/PageLabels<</Nums["), ranges...).raw("]>>")
}

// viewerPreferences adds how the document is to be shown and printed. Most of these are newer than press files may be.
func (w *writer) viewerPreferences(out code) code {
	if w.Press != nil {
		return out
	}
	if w.Facing {
		out = out.raw("/PageLayout/TwoPageRight")
	}
	out = out.raw("/ViewerPreferences<</DisplayDocTitle true")
	if w.NoScaling {
		out = out.raw("/PrintScaling/None")
	}
	modes := [...]string{Simplex: "/Duplex/Simplex", LongEdge: "/Duplex/DuplexFlipLongEdge", ShortEdge: "/Duplex/DuplexFlipShortEdge"}
	return out.raw(modes[w.Duplex]).raw(">>")
}
