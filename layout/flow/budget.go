package flow

import (
	"fmt"
	"slices"
	"strconv"

	"zinedeck/layout/diag"
	"zinedeck/layout/internal/budget"
	"zinedeck/layout/internal/paging"
	"zinedeck/layout/resolve"
	"zinedeck/layout/reuse"
)

// mostFollowers is how many chapters that run on from one are set again with it. A change seldom reaches further.
const mostFollowers = 3

func (z *zine) judgeOf(i int) budget.Judge {
	judge := budget.Judge{Composer: &z.Composer, Chapter: &z.parts[i].Chapter, Searches: z.searches}
	for n := i + 1; z.parts[n-1].Followed && n <= i+mostFollowers; n++ {
		judge.Followers = append(judge.Followers, &z.parts[n].Chapter)
	}
	if !slices.ContainsFunc(judge.Followers, func(c *paging.Chapter) bool { return c.Section.Pages > 0 }) {
		judge.Followers = nil
	}
	return judge
}

// judgedKey is all that a judge's findings depend on.
type judgedKey struct {
	breaks [1 + mostFollowers]*paging.Breaks
	first  int
}

func keyOf(judge budget.Judge) judgedKey {
	key := judgedKey{first: judge.Chapter.First}
	key.breaks[0] = judge.Chapter.Breaks
	for i, follower := range judge.Followers {
		key.breaks[1+i] = follower.Breaks
	}
	return key
}

type keptOverruns struct {
	overruns []budget.Overrun
	problem  diag.Diagnostic
}

func overrunsOf(judge budget.Judge) keptOverruns {
	return reuse.Get(judge.Searches, keyOf(judge), func() (found keptOverruns) {
		found.overruns, found.problem = judge.Overruns()
		return found
	})
}

// roomOf returns a function that finds a chapter's room. That is slow and a build has no need of it, so it waits to be asked.
func roomOf(judge budget.Judge) func() *Room {
	return func() *Room {
		return reuse.Get(judge.Searches, keyOf(judge), func() *Room {
			room, isKnown := judge.Room()
			if !isKnown {
				return nil
			}
			return &Room{Words: room.Words, From: room.Tightest.From, To: room.Tightest.To}
		})
	}
}

// withPagesToSpare ends the error of a section that is over its budget with where it could get a page.
func (z *zine) withPagesToSpare(problem diag.Diagnostic, over *resolve.Section) diag.Diagnostic {
	const mostNamed = 4
	var names []string
	for _, p := range z.parts {
		if p.Section.Pages > max(p.Count, 1) {
			names = append(names, strconv.Quote(p.Section.Name))
		}
	}
	row := diag.Line(over.Source).InTerminal("%s, line %d", over.Source.File, over.Source.Line)
	switch count := len(names); {
	case count == 0:
		return problem.Hintf("or give it more pages in %s", row)
	case count == 1:
		return problem.Hintf("or give it more pages in %s: %s has one to spare", row, names[0])
	case count > mostNamed:
		names = append(names[:mostNamed-1], fmt.Sprint(count-mostNamed+1, " more"))
	}
	return problem.Hintf("or give it more pages in %s: %s each have one to spare", row, diag.Join(names, "and"))
}
