package resolve

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
)

// deadLink is a link that leads nowhere. It was looked for in a section, or with nil, among the chapters.
type deadLink struct {
	*doc.Link
	in *Section
}

const (
	howToLink   = "link as [[chapter]] or [[chapter#heading]]; a web address starts with https://"
	howToRelink = "choose Edit, and then click the link to say where it leads"
)

func (d deadLink) name() string {
	if d.in == nil {
		return d.Chapter
	}
	return d.Fragment
}

func (d deadLink) reason() string {
	if d.in == nil {
		return fmt.Sprintf("no chapter or heading is called %q", d.name())
	}
	return fmt.Sprintf("no heading in %q is called %q", d.in.Title, d.name())
}

// propose names the nearest of the targets that a link may have meant.
func (x *index) propose(link deadLink) string {
	var known []string
	for _, t := range x.Targets {
		switch {
		case link.in == nil && t == t.Section.Start:
			known = append(known, t.Title.String(), t.Section.Chapter.Name)
		case link.in == t.Section:
			known = append(known, t.Title.String())
		}
	}
	return diag.DidYouMean(link.name(), known)
}

func (x *index) errorForEach(dead []deadLink) diag.List {
	// A proposal weighs every target, so only the first of a great many get one.
	const mostProposals = 50
	var problems diag.List
	for i, link := range dead {
		problem := diag.Errorf(codeBrokenLink, link.Source, "this link leads nowhere: %s", link.reason())
		if i < mostProposals {
			problem = problem.Hintf("%s", x.propose(link))
		}
		problems.Add(problem.HintEither(howToLink, howToRelink))
	}
	return problems
}

// warnByFile gives each file one warning, at the first of its dead links.
func (x *index) warnByFile(dead []deadLink) (problems diag.List) {
	const mostNamed = 5
	slices.SortStableFunc(dead, func(a, b deadLink) int {
		return cmp.Or(cmp.Compare(a.Source.File, b.Source.File), cmp.Compare(a.Source.Line, b.Source.Line), cmp.Compare(a.Source.Column, b.Source.Column))
	})
	dead = slices.CompactFunc(dead, func(a, b deadLink) bool { return a.Source == b.Source })
	for len(dead) > 0 {
		n := 1
		for n < len(dead) && dead[n].Source.File == dead[0].Source.File {
			n++
		}
		problem := diag.Warningf(codeBrokenLink, dead[0].Source, "this link leads nowhere, and prints as plain words: %s", dead[0].reason()).Hintf("%s", x.propose(dead[0]))
		if n > 1 {
			problem = diag.Warningf(codeBrokenLink, dead[0].Source, "%d links in this file lead nowhere, and print as plain words", n)
			for _, link := range dead[:min(n, mostNamed)] {
				problem = problem.Hintf("%s: %s", diag.Line(link.Source), strings.TrimSuffix(link.reason()+"; "+x.propose(link), "; "))
			}
		}
		problems.Add(problem.HintEither(howToLink, howToRelink))
		dead = dead[n:]
	}
	return problems
}
