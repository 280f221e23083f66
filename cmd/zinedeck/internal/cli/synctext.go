package cli

import (
	"fmt"
	"slices"
	"strings"

	"zinedeck/cmd/zinedeck/internal/follow"
	"zinedeck/cmd/zinedeck/internal/merge"
	"zinedeck/layout/diag"
	"zinedeck/layout/sentence"
)

// mostSwaps is how many replaced words are picked out of a sentence. With more, it has been rewritten.
const mostSwaps = 4

func (s *syncing) printAccount(behind []*follow.Tie, isWhole bool) {
	var news []*follow.Tie
	var toldFiles []string
	for _, tie := range behind {
		if s.wasBehind[tie.Key] == tie.State {
			toldFiles = append(toldFiles, tie.File)
		} else {
			news = append(news, tie)
		}
	}
	for _, ties := range runsByFile(news) {
		s.printFile(ties)
	}
	if toldFiles != nil {
		s.printf("%s\n  %s\n\n", bold.of("Still behind, as "+s.command("sync")+" shows"), strings.Join(slices.Compact(toldFiles), "\n  "))
	}
	s.printClues(behind)
	if isWhole {
		s.printUnfollowed()
	}
	s.printNextSteps(behind)
}

// runsByFile divides some ties wherever the file changes.
func runsByFile(ties []*follow.Tie) (runs [][]*follow.Tie) {
	for i, tie := range ties {
		if i == 0 || tie.File != ties[i-1].File {
			runs = append(runs, nil)
		}
		runs[len(runs)-1] = append(runs[len(runs)-1], tie)
	}
	return runs
}

// printFile tells of the ties of one file. A chapter and a picture in it often share a change, which is shown once.
func (s *syncing) printFile(ties []*follow.Tie) {
	s.printf("%s\n", bold.of(s.shown(s.layout.Path(ties[0].File))))
	isShown := map[sentence.Change]bool{}
	for _, tie := range ties {
		s.printf("  line %d: %s\n", tie.Warning.Span.Line, tie.Warning.Message)
		for _, hint := range tie.Advice() {
			s.printf("    hint: %s\n", hint)
		}
		switch {
		case tie.State == follow.NewNeighbour: // The section's words are shown under the document.
		case tie.Changes != nil && !slices.ContainsFunc(tie.Changes, func(change sentence.Change) bool { return !isShown[change] }):
			s.printf("    %s\n", faint.of("as above"))
		default:
			for _, change := range tie.Changes {
				isShown[change] = true
				s.printChange(change)
			}
		}
	}
	s.printf("\n")
}

func (s *syncing) printChange(change sentence.Change) {
	was, now := merge.Compared(change.Was, change.Now), merge.Compared(change.Now, change.Was)
	switch {
	case change.Unknown > 0 && change.Now == "":
		s.printf("    gone: %s, whose words were not recorded\n", diag.Count(change.Unknown, "sentence"))
	case change.Unknown > 0:
		s.printf("    now: %s\n", change.Now)
	case change.Was == "":
		s.printf("    new: %s\n", green.of(change.Now))
	case change.Now == "":
		s.printf("    gone: %s\n", red.of(change.Was))
	default:
		s.printMarked("was", was, red)
		s.printMarked("now", now, green)
		if swaps := swapsIn(was, now); swaps != nil {
			s.printf("         %s\n", faint.of(strings.Join(swaps, ", ")))
		}
	}
}

func (s *syncing) printMarked(label string, spans []merge.Span, mark style) {
	s.printf("    %s: ", label)
	for _, span := range spans {
		tone := plain
		if span.Differs {
			tone = mark
		}
		s.printf("%s", tone.of(span.Text))
	}
	s.printf("\n")
}

// swapsIn picks out the words that were replaced, for a reader who has no colour.
func swapsIn(was, now []merge.Span) (swaps []string) {
	isSame := func(span merge.Span) bool { return !span.Differs }
	gone, come := slices.DeleteFunc(slices.Clone(was), isSame), slices.DeleteFunc(slices.Clone(now), isSame)
	if len(gone) != len(come) || len(gone) > mostSwaps {
		return nil
	}
	for i := range gone {
		if len(strings.Fields(gone[i].Text+" "+come[i].Text)) > 2*mostSwaps {
			return nil
		}
		swaps = append(swaps, gone[i].Text+" → "+come[i].Text)
	}
	return slices.Compact(swaps)
}

// longestClue is how many characters of a line are shown.
const longestClue = 70

func (s *syncing) printClues(behind []*follow.Tie) {
	var places []diag.Span
	var rows [][]styled
	for _, tie := range behind {
		for _, at := range s.survey.Clues(tie) {
			if slices.Contains(places, at) {
				continue
			}
			places = append(places, at)
			line := []rune(strings.Join(strings.Fields(s.layout.Line(at)), " "))
			if len(line) > longestClue {
				line = append(line[:longestClue-1], '…')
			}
			rows = append(rows, []styled{plain.of(fmt.Sprintf("%s:%d", s.shown(at.File), at.Line)), faint.of(string(line))})
		}
	}
	if rows != nil {
		s.printf("%s\n", bold.of("Lines that still have the document's old words"))
		s.table("  ", rows)
		s.printf("\n")
	}
}

func (s *syncing) printUnfollowed() {
	list := func(title string, unfollowed []follow.Unfollowed) {
		if len(unfollowed) == 0 {
			return
		}
		s.printf("%s\n", bold.of(title))
		var rows [][]styled
		for _, part := range unfollowed {
			place := fmt.Sprintf("%s:%d", s.shown(s.survey.Document().Path), part.Line)
			remark := ""
			if part.IsNew {
				remark = "new"
			}
			rows = append(rows, []styled{plain.of(part.Title), faint.of(place), yellow.of(remark)})
		}
		s.table("  ", rows)
		s.printf("\n")
	}
	list("Sections that nothing follows", s.survey.Sections)
	list("Tables that are not in the zine", s.survey.Tables)
}

func (s *syncing) printNextSteps(behind []*follow.Tie) {
	document := s.survey.Document()
	switch {
	case s.edition != "" && len(behind) == 0:
		s.printf("Nothing in this edition is behind the game.\n")
	case s.edition != "":
	case len(behind) == 0 && document != nil:
		s.printf("Nothing is behind %s.\n", s.shown(document.Path))
	case document == nil:
		s.printf("There is no document to follow. Save yours beside zine.toml as design.md or design.txt: zinedeck help sync\n")
	}
	var steps [][]styled
	if slices.ContainsFunc(behind, func(tie *follow.Tie) bool { return tie.State == follow.RowsDiffer }) {
		steps = append(steps, []styled{plain.of("zinedeck sync --tables"), faint.of("copy the rows of the document's own tables")})
	}
	if len(s.survey.Tables) > 0 {
		steps = append(steps, []styled{plain.of("zinedeck sync --tables SECTION"), faint.of("bring in a table that is not in the zine")})
	}
	if len(s.layout.Problems) > len(s.survey.Behind()) {
		steps = append(steps, []styled{plain.of(s.command("check")), faint.of("see the project's other problems")})
	}
	if s.edition == "" && s.wasBehind != nil && len(behind) == 0 {
		for _, name := range s.layout.Editions() {
			steps = append(steps, []styled{plain.of("zinedeck check --edition " + name), faint.of("see that this edition still fits, and is not behind")})
		}
	}
	if slices.ContainsFunc(behind, (*follow.Tie).CanBeAccepted) {
		steps = append(steps, []styled{plain.of(s.command("sync --done [FILE]")), faint.of("once you have changed a file, or it needs no change")})
	} else if s.survey.LacksWords() {
		steps = append(steps, []styled{plain.of(s.command("sync --done")), faint.of("keep the document's words, so that its next change is shown as was and now")})
	}
	if steps != nil {
		s.printf("Next:\n")
		s.table("  ", steps)
	}
}
