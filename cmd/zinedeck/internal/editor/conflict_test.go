package editor

import (
	"fmt"
	"os"
	"strings"
	"sync"
	"testing"

	"zinedeck/cmd/zinedeck/internal/draft"
	"zinedeck/cmd/zinedeck/internal/merge"
)

const storyFile, coloursFile = "chapters/story.md", "tables/colours.md"

func TestAnswersHoldOnlyForTheTextsThatTheyWereGivenFor(t *testing.T) {
	s := newServer(t, sample())
	mine := s.typeIn(storyFile, 5, "My closing line.")
	s.write(storyFile, strings.Replace(story, "A closing", "Their closing", 1))
	asked := refused(s, conflict, "save", mine).Question
	equal(t, "what differs", asked.Clashes[0].Theirs[0][0], merge.Span{Text: "Their", Differs: true})
	for _, choices := range [][]merge.Choice{nil, {"neither"}, {merge.Mine, merge.Mine}} {
		mine.Answers = answers{asked.Version, choices}
		refused(s, conflict, "save", mine)
	}
	mine.Answers = answers{asked.Version, []merge.Choice{merge.Mine}}
	s.write(storyFile, strings.Replace(story, "A closing", "Another closing", 1))
	again := refused(s, conflict, "save", mine).Question
	equal(t, "asked again", wordsOf(again.Clashes[0].Theirs), "Another closing line.")

	mine.Answers = answers{again.Version, []merge.Choice{merge.Theirs}}
	done := do[history](s, "save", mine)
	equal(t, "the news", done, history{News: "Left Story as it is", IsIdle: true})
}

func TestARemovedRowIsNotTakenForItsNeighbour(t *testing.T) {
	s := newServer(t, sample())
	mine := s.typeIn(coloursFile, 4, "Ochre")
	s.write(coloursFile, strings.Replace(colours, "| ♦    | Amber   |\n", "", 1))
	r := refused(s, conflict, "save", mine)
	c := r.Question.Clashes[0]
	equal(t, "the labels", strings.Join(c.Labels, " | "), "Suit | Colour")
	equal(t, "my row", wordsOf(c.Mine), "♦ | Ochre")
	equal(t, "their row is gone", c.Theirs == nil, true)
	equal(t, "their form", strings.Join(r.Theirs.Form.Rows[0].Cells, ""), "")
	s.saveAnswering(&mine, func() merge.Choice { return merge.Mine })
	equal(t, "the table", s.file(coloursFile), strings.Replace(colours, "Amber", "Ochre", 1))
}

func TestWordsThatLostArePutBackAmongLaterChanges(t *testing.T) {
	s := newServer(t, sample())
	mine := s.typeIn(storyFile, 5, "Mine.")
	theirs := strings.Replace(story, "A closing line.", "Theirs.", 1)
	s.write(storyFile, theirs)
	s.saveAnswering(&mine, func() merge.Choice { return merge.Mine })
	s.write(storyFile, "Later.\n\n"+s.file(storyFile))
	back := do[reopened](s, "put-back", lostWords{mine, theirs, 0})
	equal(t, "the form", back.Opened.Form.Kind, draft.ChapterKind)
	do[history](s, "save", typed{Place: back.Opened.Place, Base: back.Opened.Base, Rows: back.Rows})
	equal(t, "put back", s.file(storyFile), "Later.\n\n"+theirs)
	refused(s, impossible, "put-back", lostWords{mine, theirs, 0})
	refused(s, impossible, "put-back", lostWords{mine, theirs, 1})

	s.write(storyFile, strings.Replace(story, "A closing line.", "Newer.", 1))
	back = do[reopened](s, "put-back", lostWords{mine, theirs, 0})
	refused(s, conflict, "save", typed{Place: back.Opened.Place, Base: back.Opened.Base, Rows: back.Rows})
}

func TestAnOpenFormFollowsItsWords(t *testing.T) {
	s := newServer(t, sample())
	o := do[opened](s, "open", draft.Place{File: storyFile, Line: 3, Column: 1, Scope: draft.Part})
	s.write(storyFile, strings.Replace(story, "An opening line.", "New above.\n\nAn opening sentence.", 1))
	equal(t, "reworded", do[opened](s, "follow", followRequest{o.Place, o.Base}).Form.Rows[0].Cells[0], "An opening sentence.")
	s.write(storyFile, strings.Replace(story, "An opening line.\n\n", "", 1))
	equal(t, "removed", do[*opened](s, "follow", followRequest{o.Place, o.Base}), nil)
}

func TestUndoAndRedoTellOnlyWhatTheyDid(t *testing.T) {
	s := newServer(t, sample())
	do[history](s, "save", s.typeIn(storyFile, 3, "Mine."))
	s.write(storyFile, story+"\nTheirs.\n")
	refused(s, conflict, "undo", nothing{})
	equal(t, "left after an overwritten save", do[history](s, "history", nothing{}), history{})

	s.write(storyFile, story)
	whole := s.typeIn(storyFile, 0, "# Story\n\nOne.\n\nTwo.")
	do[history](s, "save", whole)
	s.write(storyFile, "# Story\n\nOne.\n\nA closing line.\n")
	equal(t, "half", strings.HasPrefix(do[history](s, "undo", nothing{}).News, "Undid part of"), true)
	equal(t, "undone", s.file(storyFile), story)

	s.write(storyFile, "Above.\n\n"+story)
	equal(t, "whole", do[history](s, "redo", nothing{}).News, "Redid the change to Story")
	equal(t, "redone", s.file(storyFile), "Above.\n\n# Story\n\nOne.\n\nA closing line.\n")
	do[history](s, "undo", nothing{})
	s.write(storyFile, "# Story\n\nOne.\n\nA closing line.\n")
	refused(s, conflict, "redo", nothing{})
}

func TestSavingALockedRowLocksThatChangeAlone(t *testing.T) {
	files := sample()
	files["game/"+storyFile] = story + "\nAll is amber.\n"
	s := newServer(t, files)
	do[history](s, "lock", fileRequest{coloursFile})
	saveRow := func(line int, words string) {
		row := s.typeIn(coloursFile, line, words)
		row.Unlock = true
		do[history](s, "save", row)
	}
	saveRow(3, "Ruby")
	equal(t, "the format, with nothing quoted", strings.Contains(s.file("tables.lock"), "format = 1"), true)

	s.write(coloursFile, strings.Replace(s.file(coloursFile), "Slate", "Stray", 1))
	saveRow(4, "Ochre")
	saveRow(5, "Fern")
	equal(t, "the stray change is locked", strings.Contains(s.file("tables.lock"), "Stray"), false)
	equal(t, "problems", s.codes(), "stale-quote locked-row-changed")

	do[history](s, "save", s.typeIn(storyFile, 7, "All is ochre."))
	saveRow(6, "Ink")
	equal(t, "once mended", s.codes(), "")
	equal(t, "the format, once mended", strings.Contains(s.file("tables.lock"), "format = 1"), true)
}

// Each editor has its own files open, so the two share no more than two processes would.
func TestTwoEditorsSavingAtOnceLoseNothing(t *testing.T) {
	const rounds = 25
	first := newServer(t, sample())
	do[history](first, "lock", fileRequest{coloursFile})
	editors := []*server{first, serveFolder(t, first.top)}
	for round := range rounds {
		var saves sync.WaitGroup
		var forms [2][]typed
		for n, s := range editors {
			words := fmt.Sprintf("Writer%dRound%dx", n, round)
			forms[n] = []typed{s.typeIn(storyFile, 3+2*n, words), s.typeIn(coloursFile, 3+n, words)}
		}
		for n, s := range editors {
			saves.Go(func() {
				for _, form := range forms[n] {
					form.Unlock = true
					do[history](s, "save", form)
				}
			})
		}
		saves.Wait()
		for _, name := range []string{storyFile, coloursFile, "tables.lock"} {
			equal(t, name, strings.Count(first.file(name), fmt.Sprintf("Round%dx", round)), len(editors))
		}
	}
}

func TestStartingClearsWhatAKilledSaveLeft(t *testing.T) {
	files := sample()
	const leftover = "tables/.AAAAAAAAAAAAAAAAAAAAAAAA27.tmp"
	files["game/"+leftover] = "half"
	_, err := os.Stat(newServer(t, files).path(leftover))
	equal(t, "gone", os.IsNotExist(err), true)
}
