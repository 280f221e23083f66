package follow

import (
	"fmt"
	"path"
	"slices"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/sentence"
	"zinedeck/layout/table"
)

// codeMissingSection is a "follows" that names no section of the document.
const codeMissingSection diag.Code = "missing-section"

// claim is one section that one file follows.
type claim struct {
	Key
	at diag.Span
	// sections are those of that name, and those below them. It is nil if there are none.
	sections []*Section
	// table is set if the file is one.
	table *table.Table
}

func (g *Game) claims() (claims []claim) {
	add := func(follows []doc.Setting, t *table.Table) {
		for _, written := range follows {
			for _, name := range g.Document.names(written.Value) {
				key := Key{File: g.Name(written.Source.File), Kind: SectionLeader, Leader: name}
				claims = append(claims, claim{key, written.Source, g.Document.find(name), t})
			}
		}
	}
	for _, t := range g.Facts.Tables {
		add(t.Follows, t)
	}
	for _, note := range g.Notes {
		add(note.Follows, nil)
	}
	add(g.CardsFollow, nil)
	narrowTitle(g.Document.Title(), claims)
	return claims
}

// narrowTitle takes a claim on the document's title to mean only the words under it, once any chapter follows a part.
func narrowTitle(title *Section, claims []claim) {
	isOnTitle := func(c claim) bool { return len(c.sections) > 0 && c.sections[0] == title }
	isOnPart := func(c claim) bool {
		return c.table == nil && len(c.sections) > 0 && !isOnTitle(c) && path.Ext(c.File) != ".toml"
	}
	if !slices.ContainsFunc(claims, isOnPart) {
		return
	}
	for i, c := range claims {
		if isOnTitle(c) {
			claims[i].sections = title.Own()
		}
	}
}

// surveySections ties each file to the sections that it follows, and notes what nothing follows.
func (s *Survey) surveySections() {
	claims := s.game.claims()
	sources := s.game.rowSources(claims)
	isFollowed, isCopied := map[*Section]bool{}, map[*Part]bool{}
	for _, source := range sources {
		isCopied[source.part] = true
	}
	for i, c := range claims {
		tie := &Tie{Key: c.Key}
		switch {
		case c.sections == nil:
			tie.State, tie.Warning = Lost, s.game.missing(c)
		case sources[i] != nil:
			tie.compareRows(sources[i], c.at)
		default:
			tie.now = linesWithout(isCopied, c.sections)
			tie.weigh(s.game.Record, c.at, "this file", fmt.Sprintf("the section %q", c.Leader))
		}
		s.Ties = append(s.Ties, tie)
		for _, section := range c.sections {
			// A table answers for the section that holds its rows, and not for others below the one that it names.
			isFollowed[section] = isFollowed[section] || sources[i] == nil || sources[i].section == section
		}
	}
	s.noteUnfollowed(isFollowed, isCopied)
}

// linesWithout leaves out the first section's own name, and the rows that a table answers for.
func linesWithout(isCopied map[*Part]bool, sections []*Section) (lines []sentence.Known) {
	for _, section := range sections {
		for i := range section.Parts {
			if part := &section.Parts[i]; !isCopied[part] && part != &sections[0].Parts[0] {
				lines = append(lines, part.lines...)
			}
		}
	}
	return lines
}

func (s *Survey) noteUnfollowed(isFollowed map[*Section]bool, isCopied map[*Part]bool) {
	wasThere := map[string]bool{}
	for _, title := range s.game.Record.sections {
		wasThere[bareName(title)] = true
	}
	for _, section := range s.game.Document.Sections {
		isNew := len(wasThere) > 0 && !wasThere[section.Name]
		if !isFollowed[section] && len(section.Parts) > 1 {
			s.Sections = append(s.Sections, Unfollowed{Title: section.Title, Line: section.At.Line, IsNew: isNew})
		}
		for i := range section.Parts {
			if part := &section.Parts[i]; part.Table != nil && !isCopied[part] && !s.game.isTypedInAChapter(part) {
				s.Tables = append(s.Tables, Unfollowed{Title: section.Title, Line: part.At.Line, IsNew: isNew, Name: section.Name, Markdown: part.Markdown})
			}
		}
	}
}

// isTypedInAChapter reports whether some chapter has a table with the same head as one of the document's.
func (g *Game) isTypedInAChapter(part *Part) bool {
	headOf := func(t *doc.Table) string { return sentence.Bare(rowID(table.Words(t.Head.Cells))) }
	head := headOf(part.Table)
	for _, note := range g.Notes {
		for block := range doc.Walk(note.Blocks) {
			if typed, isTable := block.(*doc.Table); isTable && len(note.Follows) > 0 && headOf(typed) == head {
				return true
			}
		}
	}
	return false
}

// missing proposes the section that has most of the words that were recorded, or else one with a like name.
func (g *Game) missing(c claim) diag.Diagnostic {
	was := map[string]bool{}
	for _, l := range g.Record.agreed[c.Key] {
		was[l.Fingerprint] = true
	}
	var titles []string
	hint, best := "", 0
	for _, section := range g.Document.Sections {
		titles = append(titles, section.Name)
		shared := 0
		for _, l := range linesWithout(nil, []*Section{section}) {
			if was[l.Fingerprint] {
				shared++
			}
		}
		if c.table != nil {
			for i := range section.Parts {
				shared += g.likeness(c.table, &section.Parts[i])
			}
		}
		if shared > best {
			hint, best = fmt.Sprintf("did you mean %q?", section.Name), shared
		}
	}
	if byName := diag.DidYouMean(c.Leader, titles); hint == "" || byName != "" && best < 2 {
		hint = byName
	}
	return diag.Warningf(codeMissingSection, c.at, "%s has no section called %q", g.Document.Path, c.Leader).Hintf("%s", hint).
		Hintf(`if it was renamed, write its new name after "follows"; if it was removed, take out what was written from it`).NewIn(3)
}
