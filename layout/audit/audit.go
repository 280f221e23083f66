// Package audit checks a build's own work, by comparing the text of the designer's files with the finished frames.
//
// Each word, number and sign of a file must be in the print that came from its line, or be left out on
// purpose, or be named in a message. The audit has its own idea of what is a mark and what is a word, so
// that a mistake of the readers shows as a difference. The other way round, it reports print that looks
// like markup. It is meant for a build with no errors, since one error may cost any number of words.
package audit

import (
	"iter"
	"maps"
	"slices"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/frame"
	"zinedeck/layout/parallel"
	"zinedeck/layout/resolve"
	"zinedeck/layout/reuse"
	"zinedeck/layout/source"
)

// Project is what any audit needs to know.
type Project struct {
	// File returns the text file that a span names, or nil. It is called from several goroutines.
	File func(name string) *source.File
	// Messages is all that the build has reported so far.
	Messages diag.List
	// Kept has the work of earlier audits, or is nil.
	Kept *reuse.Store
}

// survey gathers the files that some pages were to print, and what they did print.
type survey struct {
	Project
	// printed has what each page shows of a file.
	printed map[string][]*pagePrint
	// messages are those of the Project, by file.
	messages map[string]diag.List
	audits   []*fileAudit
	// notes has the audits of the chapters and notes, by file.
	notes map[string]*fileAudit
}

func (p Project) survey(pages []*frame.Page) *survey {
	s := &survey{Project: p, printed: map[string][]*pagePrint{}, messages: map[string]diag.List{}, notes: map[string]*fileAudit{}}
	for _, message := range p.Messages {
		s.messages[message.Span.File] = append(s.messages[message.Span.File], message)
	}
	onPages := make([]printed, len(pages))
	parallel.Each(len(pages), func(i int) {
		onPages[i] = reuse.Get(p.Kept, pageKey{pages[i]}, func() printed { return printedOn(pages[i]) })
	})
	for _, onPage := range onPages {
		for name, shown := range onPage {
			s.printed[name] = append(s.printed[name], shown)
		}
	}
	return s
}

// file returns the audit of a chapter or note, which it begins if need be.
func (s *survey) file(name string) *fileAudit {
	if s.notes[name] == nil {
		s.notes[name] = s.add(newFileAudit(name, s.File(name)))
	}
	return s.notes[name]
}

func newFileAudit(name string, text *source.File) *fileAudit {
	return &fileAudit{name: name, file: text, excused: map[int][]doc.Text{}, placed: map[int]bool{}}
}

// add puts an audit among those that are to run.
func (s *survey) add(a *fileAudit) *fileAudit {
	if a.file != nil {
		s.audits = append(s.audits, a)
	}
	return a
}

func (s *survey) report() diag.List {
	found := make([]diag.List, len(s.audits))
	parallel.Each(len(found), func(i int) { found[i] = s.runOnce(s.audits[i]) })
	for _, name := range slices.Sorted(maps.Keys(s.printed)) {
		if isSettings(name) {
			found = append(found, s.strayMarksInSettings(name))
		}
	}
	return slices.Concat(found...)
}

type (
	sectionKey struct{ section *resolve.Section }
	pageKey    struct{ page *frame.Page }
	fileKey    struct{ file *source.File }
)

// verdict is what the audit of a file found, with all that it was given.
type verdict struct {
	asked    *fileAudit
	pages    []*pagePrint
	messages diag.List
	problems diag.List
}

func (s *survey) runOnce(asked *fileAudit) diag.List {
	return s.once(asked, func(shown filePrint, messages diag.List) diag.List {
		running := *asked
		running.print = shown
		return running.run(messages)
	})
}

// once returns what look finds in a file. It reuses an earlier verdict on the same print and messages.
func (s *survey) once(asked *fileAudit, look func(shown filePrint, messages diag.List) diag.List) diag.List {
	pages, messages := s.printed[asked.name], s.messages[asked.file.Path]
	holds := func(old verdict) bool {
		return slices.Equal(old.pages, pages) && old.messages.Equal(messages) && old.asked.asksTheSame(asked)
	}
	return reuse.GetIf(s.Kept, fileKey{asked.file}, holds, func() verdict {
		return verdict{asked, pages, messages, look(printOf(pages), messages)}
	}).problems
}

// Zine audits the chapters of a zine, with the notes and tables that they place.
func (p Project) Zine(zine *resolve.Zine, pages []*frame.Page) diag.List {
	s := p.survey(pages)
	var tables []*resolve.Table
	for _, section := range zine.Sections {
		if section.Chapter.File == "" {
			continue
		}
		s.file(section.Chapter.File).isWhole = true
		for _, block := range reuse.Get(p.Kept, sectionKey{section}, func() []doc.Block { return placingBlocks(section) }) {
			switch b := block.(type) {
			case *resolve.Table:
				tables = append(tables, b)
				s.file(b.Source.File).placed[b.Source.Line] = true
			case *doc.Inclusion:
				s.include(b)
				s.file(b.Source.File).placed[b.Source.Line] = true
			case *doc.Figure:
				// A card is drawn with the sources of its own file.
				if zine.Card(&b.Picture) != nil {
					s.file(b.Source.File).placed[b.Source.Line] = true
				}
			}
		}
	}
	s.placeTables(tables)
	return s.report()
}

// placingBlocks returns the blocks that may bring in the words of another file.
func placingBlocks(section *resolve.Section) (blocks []doc.Block) {
	for block := range allBlocks(section.Chapter.Blocks) {
		switch block.(type) {
		case *resolve.Table, *doc.Inclusion, *doc.Figure:
			blocks = append(blocks, block)
		}
	}
	return blocks
}

// allBlocks is doc.Walk, with the blocks of the footnotes.
func allBlocks(blocks []doc.Block) iter.Seq[doc.Block] {
	all := slices.Clip(blocks)
	for text := range doc.Texts(blocks) {
		for _, piece := range text {
			if piece.Note != nil {
				all = append(all, piece.Note.Blocks...)
			}
		}
	}
	return doc.Walk(all)
}

// include asks for the whole of a note, or for the lines of the part that is placed.
func (s *survey) include(inclusion *doc.Inclusion) {
	note := s.file(inclusion.File)
	if !inclusion.IsExcerpt {
		note.isWhole = true
		return
	}
	var lines []int
	for block := range doc.Walk(inclusion.Blocks) {
		if at := block.Origin().Source; at.File == inclusion.File {
			lines = append(lines, at.Line)
		}
	}
	if lines == nil {
		return
	}
	// A block knows only its first line, so the last block is taken to go on for as long as its lines print.
	last := slices.Max(lines)
	shown := printOf(s.printed[inclusion.File])
	for len(shown.line(last+1)) > 0 {
		last++
	}
	note.excerpts = append(note.excerpts, lineRange{slices.Min(lines), last})
}

// includeOnCard is include for a note that is a card's text. A card prints a link's words and makes no link,
// so each line that has one is recorded as if it had made it. Otherwise its address would seem lost.
func (s *survey) includeOnCard(note *doc.Inclusion, icons []string) {
	links := printed{}
	for text := range doc.Texts(note.Blocks) {
		for _, piece := range text {
			if piece.Link != nil {
				links.add(piece.Source, sighting{isLink: true})
			}
		}
	}
	for name, shown := range links {
		s.printed[name] = append(s.printed[name], shown)
	}
	for block := range doc.Walk([]doc.Block{note}) {
		if inclusion, isNote := block.(*doc.Inclusion); isNote {
			s.include(inclusion)
			s.file(inclusion.File).icons = icons
			if inclusion != note {
				s.file(inclusion.Source.File).placed[inclusion.Source.Line] = true
			}
		}
	}
}
