package preview

import (
	"slices"
	"strings"

	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/diag"
)

const (
	// mostProblems is more than anyone reads. The rest are counted.
	mostProblems = 100
	// longestQuote is the most characters of a line that a problem quotes.
	longestQuote = 160
)

// shownProblem is a message as the page shows it.
type shownProblem struct {
	Severity diag.Severity `json:"severity"`
	Code     diag.Code     `json:"code"`
	File     string        `json:"file"`
	// Title is the name by which the designer knows the file.
	Title   string   `json:"title"`
	Line    int      `json:"line"`
	Column  int      `json:"column"`
	Message string   `json:"message"`
	Hints   []string `json:"hints"`
	Quote   string   `json:"quote"`
	// View and Face are where the line is printed, if it is.
	View viewName `json:"view"`
	Face string   `json:"face"`
	// Spot is where to go to mend it.
	Spot *spot `json:"spot"`
	// Wording is the Message and the Hints again. Those are as a terminal words them.
	Wording []sentence `json:"wording"`
}

// describeUnplaced returns the gravest of some problems, which quote their lines from a project.
func describeUnplaced(problems diag.List, game *project.Project) []shownProblem {
	return describe(problems, game, showNowhere, unplaced)
}

func showNowhere(diag.Diagnostic) (viewName, *face) { return "", nil }

func describe(problems diag.List, game *project.Project, showing func(diag.Diagnostic) (viewName, *face), spotOf func(diag.Span) *spot) []shownProblem {
	described := []shownProblem{}
	for _, d := range gravestFirst(problems)[:min(len(problems), mostProblems)] {
		p := shownProblem{
			Severity: d.Severity, Code: d.Code, File: d.Span.File, Title: titleOf(d.Span, game), Line: d.Span.Line, Column: d.Span.Column,
			Message: d.Message, Hints: d.Hints, Quote: quote(game.Line(d.Span), d.Span.Column, longestQuote),
			Wording: sentencesOf(d, game, spotOf),
		}
		if name, f := showing(d); f != nil {
			p.View, p.Face = name, f.ID
			p.Spot = &spot{p.File, p.Line, p.Column, p.View, p.Face}
		} else {
			p.Spot = spotOf(d.Span)
		}
		described = append(described, p)
	}
	return described
}

// gravestFirst puts on top what keeps the pages from being shown, then other errors.
func gravestFirst(problems diag.List) diag.List {
	rank := func(d diag.Diagnostic) int {
		switch {
		case misleads(d):
			return 0
		case d.Severity == diag.Error:
			return 1
		}
		return 2
	}
	sorted := slices.Clone(problems)
	slices.SortStableFunc(sorted, func(a, b diag.Diagnostic) int { return rank(a) - rank(b) })
	return sorted
}

// quote cuts a long line down to the part around a column.
func quote(line string, column, longest int) string {
	letters := []rune(line)
	first := max(min(column-longest/2, len(letters)-longest), 0)
	kept := letters[first:min(first+longest, len(letters))]
	if first > 0 {
		kept[0] = '…'
	}
	if first+len(kept) < len(letters) {
		kept[len(kept)-1] = '…'
	}
	return strings.TrimSpace(string(kept))
}

func countErrors(problems diag.List) (count int) {
	for _, d := range problems {
		if d.Severity == diag.Error {
			count++
		}
	}
	return count
}
