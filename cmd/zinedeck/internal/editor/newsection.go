package editor

import (
	"slices"
	"strings"

	"zinedeck/cmd/zinedeck/internal/follow"
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/cmd/zinedeck/internal/prose"
	"zinedeck/cmd/zinedeck/internal/rowcopy"
)

// sectionForChapter copies a section of the designer's document, which starts on a line of that, to the end of a chapter.
type sectionForChapter struct {
	Line    int    `json:"line"`
	Chapter string `json:"chapter"`
}

// bringInSection has the chapter follow the section too, so that it is told of the next change.
func (k recordKeeper) bringInSection(r sectionForChapter) (placed, error) {
	l, survey, err := k.surveyed()
	if err != nil {
		return placed{}, err
	}
	section := sectionAt(survey.Document(), r.Line)
	if section == nil {
		return placed{}, refusef(conflict, "The document has just changed. Try again.")
	}
	chapter, err := k.read(r.Chapter)
	if err != nil || roleIn(l.Project, chapter.name) != project.ChapterFile {
		return placed{}, refusef(forbidden, "A section cannot go in %s.", r.Chapter)
	}
	s := step{what: "adding " + section.Name, news: "Added " + section.Name + " to " + l.TitleOf(chapter.name)}
	manuscript := prose.Read(chapter.Text, l.Conventions.Markdown)
	blocks := manuscript.Unedited()
	settings := &blocks[0].Chapter
	settings.Follows = strings.TrimPrefix(settings.Follows+", "+survey.Document().NameOf(section), ", ")
	headingIndex := len(blocks)
	blocks = append(blocks, prose.Added(prose.Block{Kind: prose.Heading, Level: 2, Words: section.Name}))
	for _, part := range section.Parts[1:] {
		blocks = append(blocks, prose.Added(s.blockFor(part, l.Project, survey)))
	}
	text := manuscript.Write(blocks)
	if err := s.addText(chapter, text); err != nil {
		return placed{}, err
	}
	done, err := k.take(s)
	written := prose.Read(text, l.Conventions.Markdown).Blocks()
	return placed{done, written[min(headingIndex, len(written)-1)].Line}, err
}

func sectionAt(document *follow.Document, line int) *follow.Section {
	if document == nil {
		return nil
	}
	if i := slices.IndexFunc(document.Sections, func(s *follow.Section) bool { return s.At.Line == line }); i >= 0 {
		return document.Sections[i]
	}
	return nil
}

// blockFor places a table that the game has, or that the step gives a file. Anything else is copied as it is typed.
func (s *step) blockFor(part follow.Part, p *project.Project, survey *follow.Survey) prose.Block {
	for _, tie := range survey.Ties {
		if tie.Rows != nil && tie.Rows.At == part.At {
			return prose.Block{Kind: prose.Embed, Name: tie.Rows.Table.Name}
		}
	}
	lacking := slices.IndexFunc(survey.Tables, func(t follow.Unfollowed) bool { return t.Line == part.At.Line })
	// A section's name can be that of only one table.
	if lacking >= 0 && s.changes == nil {
		if plan := rowcopy.PlanNew(p, survey, survey.Tables[lacking]); plan.Copied != nil {
			s.changes = plan.Changes
			return prose.Block{Kind: prose.Embed, Name: plan.Copied[0].Table}
		}
	}
	return prose.Block{Kind: prose.Source, Words: part.Markdown}
}
