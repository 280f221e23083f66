package resolve

import (
	"cmp"
	"slices"
	"strings"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/frame"
	"zinedeck/layout/plan"
)

// expander copies one section, putting in what its embeds name.
type expander struct {
	*Input
	section  *Section
	problems diag.List
	// written is the chapter as it was parsed.
	written *doc.Chapter
	// notes maps each footnote to its copy, so that marks which shared one still do.
	notes map[*doc.Note]*doc.Note
	// including lists the notes being included, outermost first; included counts the blocks taken from them so far.
	including []*doc.Chapter
	included  int
	sources   map[*doc.Inclusion]*doc.Chapter
	// linked are the section's Texts that have links. Once settle has bound those, it has copies of them as they were written.
	linked []doc.Text
	// pictures are those to load.
	pictures []*doc.Picture
	cards    map[pictureKey]*frame.Page

	// headings has their words as they were before any links in them were bound.
	headings map[*doc.Heading]headingWords

	// asked is nil unless the section is to be kept.
	asked *questions
	// bound is nil until its links have been bound.
	bound *binding
	// isOutdated keeps it from being used again.
	isOutdated bool
}

// headingWords are what links call a heading, and what is printed for it elsewhere.
type headingWords struct {
	name  string
	title doc.Text
}

func newExpander(in *Input, section *Section) *expander {
	return &expander{
		Input: in, section: section, written: section.Chapter,
		notes: map[*doc.Note]*doc.Note{}, sources: map[*doc.Inclusion]*doc.Chapter{}, cards: map[pictureKey]*frame.Page{},
		headings: map[*doc.Heading]headingWords{},
	}
}

func expand(in *Input, planned plan.Section) *expander {
	section := newSection(planned)
	e := newExpander(in, section)
	chapter := *section.Chapter
	chapter.Kicker, chapter.Blocks = e.text(chapter.Kicker), e.blocks(chapter.Blocks)
	e.fillTitles(&chapter)
	section.Chapter = &chapter
	if in.StandInTitles && chapter.Title == chapter.Name && writtenTitle(&chapter, chapter.Title) == nil {
		section.Title = plan.StandInTitle(section.Name, &chapter)
	}
	if chapter.Art != nil {
		e.pictures = append(e.pictures, chapter.Art)
	} else if chapter.Layout == doc.TextLayout && chapter.Background.Value == "" {
		chapter.Art = in.Ground
	}
	e.loadPictures()
	return e
}

func (e *expander) blocks(written []doc.Block) []doc.Block {
	blocks := make([]doc.Block, 0, len(written))
	for _, block := range written {
		if len(e.including) > 0 {
			e.included++
		}
		if embed, isEmbed := block.(*doc.Embed); isEmbed {
			block = e.embed(embed)
		} else {
			block = doc.Copy(block, e.text, e.blocks)
		}
		if heading, isHeading := block.(*doc.Heading); isHeading {
			e.headings[heading] = headingWords{heading.Text.String(), wordsOf(heading.Text)}
		}
		if figure, isFigure := block.(*doc.Figure); isFigure {
			e.picture(&figure.Picture)
		}
		if block != nil {
			blocks = append(blocks, block)
		}
	}
	return blocks
}

func isInternal(piece doc.Inline) bool { return piece.Link != nil && piece.Link.URL == "" }

// text returns the same Text, unless it has something to resolve.
func (e *expander) text(written doc.Text) doc.Text {
	if e.PageLookups {
		written = e.withPageNumbers(written)
	}
	if e.Facts != nil {
		var problems diag.List
		written, problems = e.Facts.Fill(written)
		e.problems.Add(problems...)
	}
	written = withIndexEntries(written)
	if !slices.ContainsFunc(written, func(piece doc.Inline) bool { return piece.Kind != doc.Words || isInternal(piece) }) {
		return written
	}
	text := slices.Clone(written)
	for i, piece := range text {
		if piece.Note != nil {
			text[i].Note = e.note(piece.Note)
		}
		if piece.Picture != nil {
			text[i].Picture = new(*piece.Picture)
			e.picture(text[i].Picture)
		}
	}
	if slices.ContainsFunc(text, isInternal) {
		e.linked = append(e.linked, text)
	}
	return text
}

// picture takes a copy of a reference, which it may change.
func (e *expander) picture(ref *doc.Picture) {
	ref.Alt = e.filled(ref.Alt, ref.Source)
	if e.cards[keyOf(ref)] == nil {
		e.pictures = append(e.pictures, ref)
	}
}

func (e *expander) filled(words string, at diag.Span) string {
	if e.Facts == nil || !e.LookupsInTitles {
		return words
	}
	words, problems := e.Facts.FillString(words, at)
	e.problems.Add(problems...)
	return words
}

// fillTitles gives a title that came from a heading what that heading now says.
func (e *expander) fillTitles(chapter *doc.Chapter) {
	s, typed := e.section, chapter.Title
	if !strings.Contains(s.Title+s.Name, "{") {
		return
	}
	says := func(block doc.Block) string {
		if heading, isHeading := block.(*doc.Heading); isHeading {
			return heading.Text.String()
		}
		return ""
	}
	if i := slices.IndexFunc(e.written.Blocks, func(b doc.Block) bool { return says(b) == typed }); i < 0 || typed == "" {
		chapter.Title = e.filledTitle(chapter)
	} else if j := slices.IndexFunc(chapter.Blocks, func(b doc.Block) bool { return b.Origin() == e.written.Blocks[i].Origin() }); j >= 0 {
		chapter.Title = says(chapter.Blocks[j])
	}
	if s.Name == typed {
		s.Name = chapter.Title
	} else {
		s.Name = e.filled(s.Name, s.Source)
	}
	s.Title = cmp.Or(chapter.Title, s.Name)
}

// filledTitle answers the lookups in a title that no heading gives.
func (e *expander) filledTitle(chapter *doc.Chapter) string {
	if e.Facts == nil || chapter.TitleWords == nil {
		return e.filled(chapter.Title, e.section.At())
	}
	words, problems := e.Facts.Fill(chapter.TitleWords)
	e.problems.Add(problems...)
	chapter.TitleWords = words
	return words.String()
}

func (e *expander) note(written *doc.Note) *doc.Note {
	if e.notes[written] == nil {
		// It is entered before it is filled, since a note may cite itself.
		note := &doc.Note{Source: written.Source}
		e.notes[written] = note
		note.Blocks = e.blocks(written.Blocks)
	}
	return e.notes[written]
}
