package preview

import (
	"slices"
	"strings"

	"zinedeck/cmd/zinedeck/internal/follow"
	"zinedeck/cmd/zinedeck/internal/merge"
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/diag"
)

// behindList is what "zinedeck sync" tells, for the page.
type behindList struct {
	// Document is "" if there is none.
	Document string              `json:"document"`
	Items    []behindItem        `json:"items"`
	Sections []follow.Unfollowed `json:"sections"`
	Tables   []follow.Unfollowed `json:"tables"`
	// Problems are those of reading the document and the record.
	Problems []shownProblem `json:"problems"`
}

type behindItem struct {
	Key   follow.Key   `json:"key"`
	State follow.State `json:"state"`
	// Title and Role are those of the file that is behind.
	Title string       `json:"title"`
	Role  project.Role `json:"role"`
	// Home is the chapter to offer first for a new section, or "".
	Home string `json:"home"`
	// Wording is the message, and then its advice.
	Wording []sentence     `json:"wording"`
	Changes []markedChange `json:"changes"`
	Spot    *spot          `json:"spot"`
	// Clues are the lines that still have words that the document has lost.
	Clues []clue `json:"clues"`
	// Face is that of the Spot, or nil.
	Face *face `json:"face"`
}

type clue struct {
	Words string `json:"words"`
	Spot  *spot  `json:"spot"`
}

type markedChange struct {
	Was     []merge.Span `json:"was"`
	Now     []merge.Span `json:"now"`
	Unknown int          `json:"unknown"`
}

func (now showing) behind() behindList {
	survey, problems := now.saved.Survey()
	list := behindList{
		Items: []behindItem{}, Sections: append([]follow.Unfollowed{}, survey.Sections...), Tables: append([]follow.Unfollowed{}, survey.Tables...),
		Problems: describeUnplaced(problems, now.saved.Project),
	}
	if document := survey.Document(); document != nil {
		list.Document = document.Path
	}
	on := now.shown(false).locator(pagesView)
	for _, tie := range survey.Behind() {
		item := behindItem{Key: tie.Key, State: tie.State, Title: now.saved.TitleOf(tie.File), Role: project.RoleOf(tie.File), Home: tie.Home, Changes: []markedChange{}, Clues: []clue{}}
		item.Wording = sentencesOf(tie.Warning, now.saved.Project, on.spotOf)[:1+len(tie.Advice())]
		for _, change := range tie.Changes {
			item.Changes = append(item.Changes, markedChange{merge.Compared(change.Was, change.Now), merge.Compared(change.Now, change.Was), change.Unknown})
		}
		for _, at := range survey.Clues(tie) {
			item.Clues = append(item.Clues, clue{mention(at, tie.Warning.Span.File, now.saved.Project), on.spotOf(at)})
		}
		item.Spot, item.Face = on.touchedBy(tie)
		list.Items = append(list.Items, item)
	}
	slices.SortStableFunc(list.Items, func(a, b behindItem) int { return a.rank() - b.rank() })
	list.tellEachClueOnce()
	return list
}

// tellEachClueOnce leaves a term's clue with the first item that has it. Most of the others do not print that term.
func (list behindList) tellEachClueOnce() {
	isTold := map[spot]bool{}
	for i, item := range list.Items {
		list.Items[i].Clues = slices.DeleteFunc(item.Clues, func(c clue) bool { return isTold[*c.Spot] })
		for _, c := range list.Items[i].Clues {
			isTold[*c.Spot] = true
		}
	}
}

// rank is lower for an item that more surely needs changing.
func (i behindItem) rank() int {
	hasOwnClue := slices.ContainsFunc(i.Clues, func(c clue) bool { return c.Spot.File == i.Spot.File })
	isSure := i.State == follow.Lost || i.State == follow.NewSection || i.Key.Kind != follow.SectionLeader || hasOwnClue
	switch {
	case i.State == follow.RowsDiffer:
		return 0
	case isSure:
		return 1
	case len(i.Clues) > 0:
		return 2
	}
	return 3
}

// touchedBy finds the face that a tie is about. Of those that print a file, it is the one with most of the words that changed.
func (l locator) touchedBy(tie *follow.Tie) (*spot, *face) {
	at := tie.Warning.Span
	if tie.Rows != nil {
		at = tie.Rows.Table.Source
	}
	if project.RoleOf(tie.File) == project.CardSetFile {
		l = l.locator(cardsView)
	}
	found := l.spotOf(at)
	if found.Face == "" {
		return found, nil
	}
	faces := l.namedView(viewKey{name: found.View}).faces()
	best := faces[slices.IndexFunc(faces, func(f *face) bool { return f.ID == found.Face })]
	if tie.Kind != follow.SectionLeader || tie.Picture != "" {
		return found, best
	}
	changed, most := telltaleWords(tie), 0
	for _, f := range faces {
		var score int
		if project.RoleOf(tie.File) == project.TableFile {
			// A page may show one row on a sample card. The table itself is where most of its lines are.
			score = len(l.renderer.summaryOf(f.page).linesOf(f.page)[at.File])
		} else {
			score = l.countOn(f, found.View, at, changed)
		}
		if score > most {
			best, most = f, score
		}
	}
	found.Face = best.ID
	return found, best
}

// shortestTelltale is in bytes. Shorter words are on every page.
const shortestTelltale = 4

// telltaleWords are the words of the sentences that changed, by which their page can be known.
func telltaleWords(tie *follow.Tie) map[string]bool {
	words := map[string]bool{}
	for _, change := range tie.Changes {
		for word := range strings.FieldsSeq(change.Was + " " + change.Now) {
			words[bareWord(word)] = len(word) >= shortestTelltale
		}
	}
	return words
}

func bareWord(word string) string { return strings.ToLower(strings.Trim(word, `.,:;!?()"“”`)) }

// countOn counts how many of some words a face has. It is 0 for a face that prints nothing of a place's file.
func (l locator) countOn(f *face, name viewName, at diag.Span, words map[string]bool) int {
	if nearest, _ := l.nearest([]*face{f}, at); nearest == nil {
		return 0
	}
	found := map[string]bool{}
	for _, w := range wordsOn(f, name) {
		if words[bareWord(w.text)] {
			found[bareWord(w.text)] = true
		}
	}
	return len(found)
}
