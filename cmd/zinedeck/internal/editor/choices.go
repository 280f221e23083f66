package editor

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"zinedeck/cmd/zinedeck/internal/build"
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/cmd/zinedeck/internal/reshape"
	"zinedeck/layout/deck"
	"zinedeck/layout/doc"
	"zinedeck/layout/frame"
	"zinedeck/layout/names"
)

// choices is what the project has that a writer can put in a chapter.
type choices struct {
	Tables []choice `json:"tables"`
	// Cards has a choice for each set, with its cards within.
	Cards []choice `json:"cards"`
	// Links has a choice for each chapter, with its headings within.
	Links    []choice `json:"links"`
	Pictures []choice `json:"pictures"`
	// Terms are titled with their words, and Colors with their values.
	Terms  []choice `json:"terms"`
	Colors []choice `json:"colors"`
	// Answers has each lookup of the chapters, titled with what it prints.
	Answers []choice `json:"answers"`
	// Boxes are the kinds of callout that the chapters use.
	Boxes []string `json:"boxes"`
	// Styles are the designer's own. HasStyles is set if the project's format has those, and a chapter's own text colour.
	Styles    []string `json:"styles"`
	HasStyles bool     `json:"hasStyles"`
	// HasDocument is set if the designer keeps a document that chapters can follow.
	HasDocument bool `json:"hasDocument"`
	// HasPagePictures is set if the project's format can clean a picture, and put one in a corner.
	HasPagePictures bool `json:"hasPagePictures"`
}

// choice has a Name as it is written in a chapter, and a Title to show.
type choice struct {
	Name  string `json:"name"`
	Title string `json:"title"`
	File  string `json:"file,omitempty"`
	// IsPlaced is set for a table that some chapter prints.
	IsPlaced bool     `json:"isPlaced,omitempty"`
	Within   []choice `json:"within,omitempty"`
}

// mostCardChoices keeps the list of a large set's cards short enough to choose from.
const mostCardChoices = 200

func (ws workspace) tellChoices(nothing) (choices, error) {
	l := ws.live.Saved()
	all := choices{Links: linkChoices(l), HasPagePictures: l.Conventions.Markdown.PagePictures, HasStyles: l.Conventions.Markdown.Classes}
	document, _ := l.DesignName() // The build tells of one that is missing.
	all.HasDocument = document != ""
	placed := placedIn(l)
	for _, t := range l.Tables {
		all.Tables = append(all.Tables, choice{Name: t.Name, Title: t.Title, File: t.Source.File, IsPlaced: placed[names.Fold(t.Name)]})
	}
	for _, set := range l.Sets {
		all.Cards = append(all.Cards, cardChoice(set.CardSet))
	}
	for _, name := range l.Named(project.PictureFile) {
		all.Pictures = append(all.Pictures, choice{Name: name, Title: path.Base(name)})
	}
	for _, term := range []choice{{Name: "title", Title: l.Settings.Title}, {Name: "author", Title: l.Settings.Author}, {Name: "edition", Title: l.Settings.Edition}} {
		if term.Title != "" && l.Conventions.Markdown.Lookups {
			all.Terms = append(all.Terms, term)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(l.Settings.Terms)) {
		all.Terms = append(all.Terms, choice{Name: name, Title: l.Settings.Terms[name]})
	}
	all.Answers, all.Boxes = answersIn(l), boxesIn(l)
	if l.Theme == nil {
		return all, nil
	}
	all.Styles = l.Theme.OwnStyleNames()
	for _, role := range colorRoles {
		color, _ := l.Theme.Color(role) // Every theme has the roles.
		all.Colors = append(all.Colors, choice{Name: role, Title: color.Hex()})
	}
	return all, nil
}

func answersIn(l *build.Layout) (all []choice) {
	if l.Facts == nil {
		return nil
	}
	facts, isKnown := l.Facts.Apart(), map[string]bool{}
	for _, chapter := range l.Chapters {
		for text := range doc.Texts(chapter.Blocks) {
			for _, piece := range text {
				if piece.Kind != doc.Lookup || isKnown[piece.Text] {
					continue
				}
				isKnown[piece.Text] = true
				if answer, fault := facts.Query(piece.Text).Answer(deck.Outcomes{}, piece.Source); fault == nil {
					all = append(all, choice{Name: piece.Text, Title: answer.Text.String()})
				}
			}
		}
	}
	return all
}

// placedIn has the folded name of each table or note that a chapter places.
func placedIn(l *build.Layout) map[string]bool {
	placed := map[string]bool{}
	for _, chapter := range l.Chapters {
		for block := range doc.Walk(chapter.Blocks) {
			if embed, isEmbed := block.(*doc.Embed); isEmbed {
				placed[names.Fold(project.Stem(embed.Name))] = true
			}
		}
	}
	return placed
}

func boxesIn(l *build.Layout) (kinds []string) {
	for _, chapter := range l.Chapters {
		for block := range doc.Walk(chapter.Blocks) {
			if callout, isCallout := block.(*doc.Callout); isCallout && !slices.Contains(kinds, callout.Kind) {
				kinds = append(kinds, callout.Kind)
			}
		}
	}
	return kinds
}

func cardChoice(set *frame.CardSet) choice {
	c := choice{Name: "cards/" + set.Name, Title: cmp.Or(set.Title, set.Name), File: set.Source.File}
	if len(set.Cards) > 1 {
		for _, card := range set.Cards[:min(len(set.Cards), mostCardChoices)] {
			c.Within = append(c.Within, choice{Name: c.Name + "#" + card.Name, Title: card.Name})
		}
	}
	if len(set.Cards) > 0 && set.Cards[0].Back != nil {
		c.Within = append(c.Within, choice{Name: c.Name + "#back", Title: "its back"})
	}
	return c
}

func linkChoices(l *build.Layout) (links []choice) {
	for i, section := range l.Sections {
		if section.Chapter == nil {
			continue
		}
		link := choice{Name: reshape.BudgetLink(l.Name(section.Chapter.File)), Title: section.Title, File: section.Chapter.File}
		if l.Book != nil && i < len(l.Book.Sections) {
			link.Title = l.Book.Sections[i].Title
		}
		for _, block := range section.Chapter.Blocks {
			heading, isHeading := block.(*doc.Heading)
			if isHeading && heading.Level > 1 && !strings.ContainsAny(heading.Text.String(), "[]|#^") {
				link.Within = append(link.Within, choice{Name: link.Name + "#" + heading.Text.String(), Title: heading.Text.String()})
			}
		}
		links = append(links, link)
	}
	return links
}
