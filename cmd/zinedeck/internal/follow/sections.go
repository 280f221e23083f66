package follow

import (
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/sentence"
	"zinedeck/layout/table"
)

// codeMissingSection is a "follows" that names no section of the document.
const codeMissingSection diag.Code = "missing-section"

// claim is one section that one file follows, or one picture in it.
type claim struct {
	Key
	at diag.Span
	// sections are those of that name, and those below them. It is nil if there are none.
	sections []*Section
	// table is set if the file is one.
	table *table.Table
}

// FollowsSections reports whether anything says that it follows a section, and so whether the document is worth reading.
func (g *Game) FollowsSections() bool { return len(g.writtenClaims()) > 0 }

// writtenClaims has each "follows" as it is written, which may name several sections.
func (g *Game) writtenClaims() (claims []claim) {
	add := func(t *table.Table, picture string, follows ...doc.Setting) {
		for _, written := range follows {
			key := Key{File: g.Name(written.Source.File), Picture: picture, Kind: SectionLeader, Leader: written.Value}
			claims = append(claims, claim{Key: key, at: written.Source, table: t})
		}
	}
	for _, t := range g.Facts.Tables {
		add(t, "", t.Follows...)
	}
	for _, note := range g.Notes {
		add(nil, "", note.Follows...)
		for _, shown := range note.Illustrations {
			if shown.Section != "" {
				add(nil, shown.Picture, doc.Setting{Value: shown.Section, Source: shown.Source})
			}
		}
	}
	for _, set := range g.CardSets {
		add(nil, "", set.Follows...)
	}
	return claims
}

func (g *Game) claims() (claims []claim) {
	for _, c := range g.writtenClaims() {
		for _, name := range g.Document.names(c.Leader) {
			c.Leader, c.sections = name, g.Document.find(name)
			claims = append(claims, c)
		}
	}
	narrowTitle(g.Document.Title(), claims)
	return claims
}

func (c claim) isOfChapter() bool {
	return c.table == nil && c.Picture == "" && path.Ext(c.File) != ".toml"
}

// follower is what a message calls the file or the picture.
func (c claim) follower() string {
	if c.Picture != "" {
		return "the picture " + c.Picture
	}
	return "this file"
}

// narrowTitle takes a claim on the document's title to mean only the words under it, once any chapter follows a part.
func narrowTitle(title *Section, claims []claim) {
	isOnTitle := func(c claim) bool { return len(c.sections) > 0 && c.sections[0] == title }
	isOnPart := func(c claim) bool {
		return c.isOfChapter() && len(c.sections) > 0 && !isOnTitle(c)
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
	var renamed []*Section
	for i, c := range claims {
		tie := &Tie{Key: c.Key}
		switch {
		case c.sections == nil:
			heir := s.game.heirOf(c)
			tie.State, tie.Warning = Lost, s.game.missing(c, heir)
			renamed = append(renamed, heir)
		case sources[i] != nil:
			tie.compareRows(sources[i], c.at)
		default:
			tie.now = linesWithout(isCopied, c.sections)
			tie.compare(s.game.Record, c.at, c.follower(), fmt.Sprintf("the section %q", c.Leader))
			tie.noteLostTable(s.game.Record, c.at)
		}
		s.Ties = append(s.Ties, tie)
		if c.Picture != "" { // It does not put its section's words in the zine.
			continue
		}
		for _, section := range c.sections {
			// A table answers for its rows alone: not for the sentences beside them, nor for the sections below.
			isFollowed[section] = isFollowed[section] || sources[i] == nil || sources[i].section == section && !section.hasProse()
		}
	}
	s.Ties = append(s.Ties, s.game.neighbourTies(claims, isCopied)...)
	s.noteUnfollowed(slices.DeleteFunc(slices.Clone(s.game.Document.Sections), func(section *Section) bool {
		return slices.Contains(renamed, section)
	}), isFollowed, isCopied, s.game.homes(claims))
}

// linesWithout leaves out the first section's own name, and the rows that a table answers for. Their head stays, since
// what was written about a table may name its columns.
func linesWithout(isCopied map[*Part]bool, sections []*Section) (lines []sentence.Known) {
	for _, section := range sections {
		for i := range section.Parts {
			switch part := &section.Parts[i]; {
			case part == &sections[0].Parts[0]:
				lines = append(lines, part.lines[min(1, len(part.lines)):]...)
			case isCopied[part]:
				lines = append(lines, sentence.Know(rowWords(table.Words(part.Table.Head.Cells)))...)
			default:
				lines = append(lines, part.lines...)
			}
		}
	}
	return slices.DeleteFunc(lines, func(line sentence.Known) bool { return line.Words == "" })
}

// isNew reports whether the document lacked a section when all was last accepted.
func (g *Game) isNew(section *Section) bool {
	if g.recordedSections == nil {
		g.recordedSections = map[string]bool{}
		for _, title := range g.Record.sections {
			g.recordedSections[bareName(title)] = true
		}
	}
	return len(g.recordedSections) > 0 && !g.recordedSections[section.Name]
}

func (s *Survey) noteUnfollowed(sections []*Section, isFollowed map[*Section]bool, isCopied map[*Part]bool, homes map[*Section]string) {
	for _, section := range sections {
		isNew := s.game.isNew(section)
		if !isFollowed[section] && (len(section.Parts) > 1 || isNew) {
			s.Sections = append(s.Sections, Unfollowed{Title: section.Title, Line: section.At.Line, IsNew: isNew})
		}
		if !isFollowed[section] && isNew {
			s.Ties = append(s.Ties, s.game.newSection(section, homes[section], isCopied))
		}
		for i := range section.Parts {
			if part := &section.Parts[i]; part.Table != nil && !isCopied[part] && !s.game.isTypedInAChapter(part) {
				name := s.game.Document.NameOf(section)
				s.Tables = append(s.Tables, Unfollowed{Title: section.Title, Line: part.At.Line, IsNew: isNew, Name: name, Markdown: part.Markdown})
			}
		}
	}
}

// newSection ties the document itself to a section that nothing follows yet, until the designer has seen it.
func (g *Game) newSection(section *Section, home string, isCopied map[*Part]bool) *Tie {
	tie := &Tie{Key: Key{File: g.Name(g.Document.Path), Kind: SectionLeader, Leader: section.Title}, State: NewSection, Home: home}
	tie.Changes = sentence.Changes(nil, linesWithout(isCopied, []*Section{section}))
	tie.Warning = diag.Warningf(codeOutOfDate, section.At, "the section %q is new, and nothing follows it", section.Title).
		Hintf("%s", diag.Command(`write it into a chapter, and add it to that chapter's "follows"`, "add it to a chapter, under Document", diag.ShowBehind)).
		Hintf("if it is not for the zine, %s", tie.doneAdvice()).NewIn(diag.Format3)
	return tie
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

// heirOf returns the section that a lost one has likely become: that with most of its words, or else one with a like name. It may be nil.
func (g *Game) heirOf(c claim) (heir *Section) {
	was := map[string]bool{}
	for _, l := range g.Record.agreed[c.Key] {
		was[l.Fingerprint] = true
	}
	most := 0
	for _, section := range g.Document.Sections {
		if shared := g.sharedWith(section, was, c.table); shared > most {
			heir, most = section, shared
		}
	}
	// One sentence or cell in common may be chance.
	const leastShared = 2
	if most >= leastShared {
		return heir
	}
	var titles []string
	for _, section := range g.Document.Sections {
		titles = append(titles, section.Name)
	}
	byName := diag.DidYouMean(c.Leader, titles)
	if i := slices.IndexFunc(titles, func(title string) bool { return strings.Contains(byName, strconv.Quote(title)) }); i >= 0 {
		return g.Document.Sections[i]
	}
	return heir
}

// sharedWith counts a section's sentences that have some fingerprints, and its cells that are in a table, which may be nil.
func (g *Game) sharedWith(section *Section, fingerprints map[string]bool, t *table.Table) (shared int) {
	for _, l := range linesWithout(nil, []*Section{section}) {
		if fingerprints[l.Fingerprint] {
			shared++
		}
	}
	for i := range section.Parts {
		if t != nil {
			shared += g.likeness(t, &section.Parts[i])
		}
	}
	return shared
}

func (g *Game) missing(c claim, heir *Section) diag.Diagnostic {
	warning := diag.Warningf(codeMissingSection, c.at, "%s has no section called %q", g.Document.Path, c.Leader).NewIn(diag.Format3)
	if heir != nil {
		warning = warning.Hintf("did you mean %q?", g.Document.NameOf(heir))
	}
	return warning.Hintf("if it was renamed, write its new name %s; if it was removed, take out what was written from it",
		diag.Advice(`after "follows"`, "in place of the old", diag.NoAction))
}
