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
	"zinedeck/layout/source"
)

// Project is what any audit needs to know.
type Project struct {
	// File returns the text file that a span names, or nil. It is called from several goroutines.
	File func(name string) *source.File
	// Messages is all that the build has reported so far.
	Messages diag.List
}

// survey gathers the files that some pages were to print, and what they did print.
type survey struct {
	Project
	printed printed
	// messages are those of the Project, by file.
	messages map[string]diag.List
	audits   []*fileAudit
	// notes has the audits of the chapters and notes, by file.
	notes map[string]*fileAudit
}

func (p Project) survey(pages []*frame.Page) *survey {
	s := &survey{Project: p, printed: printed{}, messages: map[string]diag.List{}, notes: map[string]*fileAudit{}}
	for _, message := range p.Messages {
		s.messages[message.Span.File] = append(s.messages[message.Span.File], message)
	}
	for _, page := range pages {
		s.printed.add(page)
	}
	return s
}

// file returns the audit of a chapter or note, which it begins if need be.
func (s *survey) file(name string) *fileAudit {
	if s.notes[name] == nil {
		s.notes[name] = s.newFile(name, s.File(name))
	}
	return s.notes[name]
}

func (s *survey) newFile(name string, text *source.File) *fileAudit {
	a := &fileAudit{file: text, print: s.printed.file(name), excused: map[int][]doc.Text{}, placed: map[int]bool{}}
	if text != nil {
		s.audits = append(s.audits, a)
	}
	return a
}

func (s *survey) report() diag.List {
	found := make([]diag.List, len(s.audits))
	parallel.Each(len(found), func(i int) { found[i] = s.audits[i].run(s.messages[s.audits[i].file.Path]) })
	for _, name := range slices.Sorted(maps.Keys(s.printed)) {
		if isSettings(name) {
			found = append(found, s.strayMarksIn(name))
		}
	}
	return slices.Concat(found...)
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
		for block := range allBlocks(section.Chapter.Blocks) {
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
	last := slices.Max(lines)
	for note.print.lines[last+1] != nil {
		last++
	}
	note.excerpts = append(note.excerpts, [2]int{slices.Min(lines), last})
}
