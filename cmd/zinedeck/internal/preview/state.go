package preview

import (
	"slices"

	"zinedeck/cmd/zinedeck/internal/build"
	"zinedeck/layout/diag"
)

// state is all that the page shows of one view at one moment.
type state struct {
	Title   string `json:"title"`
	Edition string `json:"edition"`
	// EditionFolder names the folder of editions/ that is shown, or is "". Edition is only a label.
	EditionFolder string `json:"editionFolder"`
	// Held means that the last good pages are older than the files, and Draft that newer ones can be asked for.
	Held     bool           `json:"held"`
	Draft    bool           `json:"draft"`
	Errors   int            `json:"errors"`
	Warnings int            `json:"warnings"`
	Problems []shownProblem `json:"problems"`
	Budget   *budget        `json:"budget"`
	Groups   []group        `json:"groups"`
	Parts    parts          `json:"parts"`
	// Patches come only with a brief state of unsaved words.
	Patches map[string]patch `json:"patches,omitempty"`
	// Binding is as zine.toml writes it, or "" for a game of cards alone.
	Binding string `json:"binding"`
}

type budget struct {
	Sections []*section `json:"sections"`
	// Omitted are the chapters that have no row, and so no pages.
	Omitted []omitted `json:"omitted"`
	Written int       `json:"written"`
	Bound   int       `json:"bound"`
	Min     int       `json:"min"`
	Max     int       `json:"max"`
	// Capacity is the most pages that can be written without binding as more than Max.
	Capacity int `json:"capacity"`
}

type section struct {
	Title string `json:"title"`
	// File is "" for a section that has no chapter yet.
	File string `json:"file"`
	// First is a page number, from 1.
	First       int     `json:"first"`
	Pages       int     `json:"pages"`
	Budget      int     `json:"budget"`
	Used        float64 `json:"used"`
	Placeholder bool    `json:"placeholder"`
	// Cover is set for the front and the back.
	Cover bool `json:"cover"`
}

type omitted struct {
	Title string `json:"title"`
	File  string `json:"file"`
}

func (now showing) state(key viewKey, draft bool) state {
	shown := now.shown(draft)
	v := shown.namedView(key)
	s := state{
		Title: shown.Settings.Title, Edition: shown.Settings.Edition, EditionFolder: shown.Edition, Budget: shown.budget(), Groups: v.groups, Parts: now.saved.listParts(),
		Held: now.kept.hasFaces() && (now.kept != now.latest || now.fault != nil), Draft: now.kept != now.latest && now.latest.hasFaces(),
	}
	if !shown.IsCardsAlone() {
		s.Binding = shown.Settings.Binding.String()
	}
	problems, on := now.problems(), shown.locator(key.name)
	if shown == now.latest {
		problems = shown.Causes(slices.Concat(problems, v.problems))
		s.Problems = describe(problems, shown.Project, on.showing, on.spotOf)
	} else {
		// Older pages do not show the problems, and their own may have been mended.
		s.Problems = describe(problems, now.latest.Project, showNowhere, on.spotOf)
	}
	s.Errors = countErrors(problems)
	s.Warnings = len(problems) - s.Errors
	return s
}

func (s *snapshot) budget() *budget {
	if s.Book == nil {
		return nil
	}
	b := &budget{Written: s.Book.Written, Bound: s.Book.Bound, Min: s.Settings.Budget.Min, Max: s.Settings.Budget.Max, Omitted: []omitted{}}
	b.Capacity = s.Book.Capacity(b.Max)
	for i, extent := range s.Book.Sections {
		// Its last page counts as at least a tenth full.
		const mostLeftOfAPage = 0.9
		row := &section{
			Title: extent.Title, First: extent.First + 1, Pages: extent.Pages, Budget: extent.Budget, Placeholder: extent.Placeholder,
			Used: max(build.PagesUsed(extent), float64(extent.Pages)-mostLeftOfAPage),
		}
		if chapter := s.Sections[i].Chapter; chapter != nil {
			row.Title = s.ChapterName(chapter)
			row.File = chapter.File
			row.Cover = s.CoverName(chapter) != ""
		}
		b.Sections = append(b.Sections, row)
	}
	for _, chapter := range s.Chapters {
		if slices.ContainsFunc(s.Problems, func(d diag.Diagnostic) bool { return d.Code == omittedChapter && d.Span.File == chapter.File }) {
			b.Omitted = append(b.Omitted, omitted{s.ChapterName(chapter), chapter.File})
		}
	}
	return b
}

// briefAfter returns the state with null for each face, and each section of the budget, that an earlier one had in the same place.
func (s state) briefAfter(earlier state) state {
	s.Groups = slices.Clone(s.Groups)
	for i := range min(len(s.Groups), len(earlier.Groups)) {
		s.Groups[i].Faces = withoutKnown(s.Groups[i].Faces, earlier.Groups[i].Faces, (*face).isSame)
	}
	if s.Budget != nil && earlier.Budget != nil {
		s.Budget = new(*s.Budget)
		s.Budget.Sections = withoutKnown(s.Budget.Sections, earlier.Budget.Sections, func(a, b *section) bool { return *a == *b })
	}
	return s
}

func withoutKnown[T any](list, known []*T, isSame func(a, b *T) bool) []*T {
	list = slices.Clone(list)
	for i := range min(len(list), len(known)) {
		if isSame(list[i], known[i]) {
			list[i] = nil
		}
	}
	return list
}
