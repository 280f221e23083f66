package house

import (
	"strconv"
	"strings"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/theme"
	"zinedeck/layout/typeset"
)

// Shaper shapes one chapter's text. It fills in the numbers of pages and footnotes, and gathers the problems.
type Shaper struct {
	*Style
	Setter   *typeset.Setter
	Problems diag.List
	// Cited has the page that each link was given, to tell whether the chapter must be set again.
	Cited map[string]int
	// Unnumbered has the links that are to print no page, and is only read. References has each that was set, and whether it printed none.
	Unnumbered, References map[Reference]bool
	// HasIndexMarks says that some of the text is listed in the index.
	HasIndexMarks bool
	// pages gives each anchor's page index, as far as it is known.
	pages map[string]int
	// notes are numbered afresh in each chapter.
	notes map[*doc.Note]int
}

// NewShaper starts a chapter. It reads pages, and never changes it.
func NewShaper(style *Style, setter *typeset.Setter, pages map[string]int) *Shaper {
	return &Shaper{Style: style, Setter: setter, Cited: map[string]int{}, References: map[Reference]bool{}, pages: pages, notes: map[*doc.Note]int{}}
}

// PageOf is the number of an anchor's page as far as it is known. Layout checks it afterwards.
func (s *Shaper) PageOf(anchor string) string {
	s.Cited[anchor] = s.pages[anchor]
	return strconv.Itoa(s.pages[anchor] + 1)
}

// NoteNumber numbers footnotes in the order that they are first cited.
func (s *Shaper) NoteNumber(note *doc.Note) string {
	if s.notes[note] == 0 {
		s.notes[note] = len(s.notes) + 1
	}
	return strconv.Itoa(s.notes[note])
}

// Paragraph shapes text, with its links and footnotes numbered.
func (s *Shaper) Paragraph(text doc.Text, style theme.Style, tag *frame.Tag) *typeset.Paragraph {
	paragraph, problems := s.Setter.Paragraph(s.numbered(text), style, tag)
	s.Problems.Add(problems...)
	return paragraph
}

// Label sets text on one line.
func (s *Shaper) Label(text doc.Text, style theme.Style, tag *frame.Tag) typeset.Line {
	line, problems := s.Setter.Label(s.numbered(text), style, tag)
	s.Problems.Add(problems...)
	return line
}

// Squeezed sets text on one line no wider than width: in smaller type, and at last cut short, to a mere ellipsis if there is no room at all.
func (s *Shaper) Squeezed(text doc.Text, style theme.Style, tag *frame.Tag, width geom.Length) typeset.Line {
	// No line holds this much, and a runaway title is set on every page.
	const longest = 1000
	if words := text.String(); len(words) > longest {
		text = text.Echo(strings.ToValidUTF8(words[:longest], ""), text[0].Source)
	}
	width = max(width, 0)
	line := s.Label(text, style, tag)
	if line.Width <= width {
		return line
	}
	style.Size = max(style.Size.Scale(ShrinkMargin*width.In(line.Width)), min(style.Size, LeastType))
	words := []rune(text.String())
	at := text[0].Source
	for line = s.Label(text, style, tag); line.Width > width && len(words) > 0; {
		words = words[:min(len(words)-1, int(float64(len(words))*width.In(line.Width)))]
		line = s.Label(text.Echo(string(words)+"…", at), style, tag)
	}
	return line
}

// Settle lets go of the zine's page numbers. Text that is shaped again later gets those that it had.
// It returns Cited and References as they were, and starts both afresh.
func (s *Shaper) Settle() (cited map[string]int, references map[Reference]bool) {
	s.pages = s.Cited
	s.Cited = map[string]int{}
	s.Unnumbered = s.References
	s.References = map[Reference]bool{}
	return s.pages, s.Unnumbered
}
