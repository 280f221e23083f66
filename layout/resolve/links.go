package resolve

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"zinedeck/layout/deck"
	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/names"
)

// codeBrokenLink is a link or embed that names no chapter, heading or part of a table.
const codeBrokenLink diag.Code = "broken-link"

// bindLinks gives each link its anchor, and its title if it has no words. A dead link keeps only its words.
func (x *index) bindLinks(expanded []*expander, forgive bool) diag.List {
	var dead []deadLink
	for _, e := range expanded {
		own := x.bindings[e.section]
		for _, written := range e.linked {
			text := slices.Clone(written)
			dead = append(dead, x.bind(text, e)...)
			own.texts = append(own.texts, text)
		}
	}
	if forgive {
		return x.warnByFile(dead)
	}
	return x.errorForEach(dead)
}

func (x *index) bind(text doc.Text, e *expander) (dead []deadLink) {
	from := e.section
	var written, bound *doc.Link
	var to *Target
	for i, piece := range text {
		if !isInternal(piece) {
			continue
		}
		if piece.Link != written {
			var in *Section
			written, bound = piece.Link, nil
			to, in = x.follow(written, from)
			if to == nil {
				to, _ = x.follow(e.withLookupsFilled(written), from)
			}
			if to != nil {
				bound = &doc.Link{Anchor: to.Anchor, Source: written.Source}
			} else {
				dead = append(dead, deadLink{written, in})
			}
		}
		if piece.Kind == doc.LinkTitle {
			piece.Kind, piece.Text = doc.Words, doc.Text{piece}.String()
			if to != nil {
				piece.Text, piece.From = to.Title.String(), to.Title.Origin()
			}
		}
		if piece.Kind == doc.PageNumber && to == nil {
			piece.Kind = doc.Words
			piece.Text = "{" + piece.Text + "}"
		}
		piece.Link = bound
		text[i] = piece
	}
	return dead
}

// withLookupsFilled lets a link name a heading as it was typed, braces and all, and so follow it when a fact changes.
// A faulty lookup is reported where the heading is.
func (e *expander) withLookupsFilled(link *doc.Link) *doc.Link {
	filled := *link
	if e.Facts != nil && e.LookupsInTitles {
		filled.Chapter, _ = e.Facts.FillString(link.Chapter, link.Source)
		filled.Fragment, _ = e.Facts.FillString(link.Fragment, link.Source)
	}
	return &filled
}

// follow finds where a link leads. If that is nowhere, in is the section that lacks the heading, or nil.
func (x *index) follow(link *doc.Link, from *Section) (to *Target, in *Section) {
	in = from
	if link.Chapter != "" {
		to, match := unambiguous(x.chapters.FindFile(link.Chapter))
		if match >= names.Unnumbered && link.Fragment == "" {
			to = cmp.Or(x.onlyHeading(link.Chapter, from), to)
		}
		if to == nil || link.Fragment == "" {
			return to, nil
		}
		if half, isHalf := halves[strings.ToLower(link.Fragment)]; isHalf && to.Level == 0 {
			return x.halfOf(to, half), nil
		}
		if x.hasRow(to, link.Fragment) {
			return to, nil
		}
		in = to.Section
	}
	if link.Fragment == "" {
		return in.Start, in
	}
	heading := lastHeading(link.Fragment)
	to, match := x.heading(heading, in)
	if match >= names.Unnumbered && link.Chapter == "" {
		to = cmp.Or(x.onlyHeading(heading, from), to)
	}
	return to, in
}

// heading finds a heading or marked block in a section. As on a website, "wounds-1" is the second heading called Wounds.
func (x *index) heading(name string, in *Section) (*Target, names.Match) {
	to, match := unambiguous(x.within[in].Find(name))
	if match < names.Unnumbered {
		return to, match
	}
	if marked, _ := unambiguous(x.within[in].Find("^" + name)); marked != nil {
		return marked, names.SameWords
	}
	if dash := strings.LastIndex(name, "-"); dash > 0 {
		same, closeness := x.within[in].Find(name[:dash])
		if n, err := strconv.Atoi(name[dash+1:]); err == nil && n < len(same) {
			return same[n], closeness
		}
	}
	return to, match
}

// onlyHeading finds a heading by its words alone: in this section, or else in just one other.
func (x *index) onlyHeading(words string, from *Section) (found *Target) {
	best := names.None
	for _, s := range x.Sections {
		heading, match := x.heading(words, s)
		match = max(match, names.SameLetters)
		switch {
		case s == from && match == names.SameLetters:
			return heading
		case match < best:
			found, best = heading, match
		case match == best:
			found = nil
		}
	}
	return found
}

// hasRow reports whether a target is a table with a row for a key. A link to the row leads to the table.
func (x *index) hasRow(target *Target, key string) bool {
	i := slices.IndexFunc(x.tables, func(t placedTable) bool { return t.target == target })
	if i < 0 {
		return false
	}
	_, err := x.tables[i].Prompts.Domain().Parse(key)
	return err == nil
}

// halfOf finds where one colour of a placed table is shown.
func (x *index) halfOf(first *Target, half deck.Set) *Target {
	i := slices.IndexFunc(x.tables, func(t placedTable) bool { return t.target == first })
	if i < 0 {
		return first
	}
	for _, t := range x.tables[i:] {
		switch {
		case t.Prompts.Name != x.tables[i].Prompts.Name || t.Half != 0 && t.Half != half:
		case t.Half == 0 && half == deck.Black:
			return &Target{Anchor: x.blackAnchor(t), Title: t.target.Title}
		default:
			return t.target
		}
	}
	return first
}

// blackAnchor names the black half of a whole table, once.
func (x *index) blackAnchor(t placedTable) string {
	own := x.bindings[t.in]
	for _, known := range own.blackAnchors {
		if known.block == doc.Block(t.Table) {
			return known.anchor
		}
	}
	anchor := x.newTarget(t.target.Section, t.target.Title).Anchor
	own.blackAnchors = append(own.blackAnchors, anchoring{t.Table, anchor})
	return anchor
}
