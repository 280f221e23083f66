package preview

import (
	"math"
	"slices"
	"strings"

	"zinedeck/layout/diag"
)

const (
	// mostProblems is more than anyone reads. The rest are counted.
	mostProblems = 100
	// longestQuote is the most characters of a line that a problem quotes.
	longestQuote = 160
)

// state is all that the page shows of one view at one moment.
type state struct {
	Title   string `json:"title"`
	Edition string `json:"edition"`
	// Held means that the last good pages are older than the files, and Draft that newer ones can be asked for.
	Held     bool      `json:"held"`
	Draft    bool      `json:"draft"`
	Errors   int       `json:"errors"`
	Warnings int       `json:"warnings"`
	Problems []problem `json:"problems"`
	Budget   *budget   `json:"budget"`
	Groups   []group   `json:"groups"`
}

type problem struct {
	Severity diag.Severity `json:"severity"`
	Code     diag.Code     `json:"code"`
	File     string        `json:"file"`
	Line     int           `json:"line"`
	Message  string        `json:"message"`
	Hints    []string      `json:"hints"`
	Quote    string        `json:"quote"`
	// Face is where in this view the line is printed, if it is.
	Face string `json:"face"`
}

type budget struct {
	Sections []section `json:"sections"`
	Written  int       `json:"written"`
	Bound    int       `json:"bound"`
	Min      int       `json:"min"`
	Max      int       `json:"max"`
}

type section struct {
	Title string `json:"title"`
	// First is a page number, from 1.
	First       int     `json:"first"`
	Pages       int     `json:"pages"`
	Budget      int     `json:"budget"`
	Used        float64 `json:"used"`
	Placeholder bool    `json:"placeholder"`
}

func (m moment) state(viewName string, draft bool) state {
	e := m.shown(draft)
	v := e.views[viewName]()
	s := state{
		Title: e.Settings.Title, Edition: e.Settings.Edition, Budget: e.budget(), Groups: v.groups,
		Held: m.kept.hasFaces() && (m.kept != m.latest || m.fault != nil), Draft: m.kept != m.latest && m.latest.hasFaces(),
	}
	problems := m.problems()
	var printedOn map[diag.Span][]*face
	// The lines of older pages have moved, and their problems may have been mended.
	if e == m.latest {
		if problems = slices.Concat(problems, v.problems).Sorted(); len(problems) > 0 {
			printedOn = v.printedOn()
		}
	}
	for _, d := range gravestFirst(problems) {
		if d.Severity == diag.Error {
			s.Errors++
		} else {
			s.Warnings++
		}
		if len(s.Problems) < mostProblems {
			s.Problems = append(s.Problems, problem{
				Severity: d.Severity, Code: d.Code, File: d.Span.File, Line: d.Span.Line, Message: d.Message, Hints: d.Hints,
				Quote: quote(m.latest.Line(d.Span), d.Span.Column), Face: faceToShow(printedOn[lineOf(d.Span)]),
			})
		}
	}
	return s
}

// gravestFirst puts on top what keeps the pages from being shown, then other errors.
func gravestFirst(problems diag.List) diag.List {
	rank := func(d diag.Diagnostic) int {
		return slices.Index([]bool{spoils(d), d.Severity == diag.Error, true}, true)
	}
	sorted := slices.Clone(problems)
	slices.SortStableFunc(sorted, func(a, b diag.Diagnostic) int { return rank(a) - rank(b) })
	return sorted
}

// faceToShow prefers a face that overflows.
func faceToShow(faces []*face) string {
	if len(faces) == 0 {
		return ""
	}
	return faces[max(slices.IndexFunc(faces, func(f *face) bool { return f.Over != "" }), 0)].ID
}

// quote cuts a long line down to the part around a column.
func quote(line string, column int) string {
	letters := []rune(line)
	first := max(min(column-longestQuote/2, len(letters)-longestQuote), 0)
	kept := letters[first:min(first+longestQuote, len(letters))]
	if first > 0 {
		kept[0] = '…'
	}
	if first+len(kept) < len(letters) {
		kept[len(kept)-1] = '…'
	}
	return strings.TrimSpace(string(kept))
}

func (e *edition) budget() *budget {
	if e.Book == nil {
		return nil
	}
	b := &budget{Written: e.Book.Written, Bound: e.Book.Bound, Min: e.Settings.Budget.Min, Max: e.Settings.Budget.Max}
	for _, extent := range e.Book.Sections {
		// Rounding up keeps a section that has just spilled over from reading "2.0 of 2".
		used := max(math.Ceil(extent.Used*10-1e-6)/10, float64(extent.Pages)-0.9)
		b.Sections = append(b.Sections, section{extent.Title, extent.First + 1, extent.Pages, extent.Budget, used, extent.Placeholder})
	}
	return b
}
