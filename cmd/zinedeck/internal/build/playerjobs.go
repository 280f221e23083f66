package build

import (
	"cmp"
	"slices"

	"zinedeck/layout/diag"
	"zinedeck/layout/geom"
	"zinedeck/layout/impose"
	"zinedeck/layout/paper"
)

// codeLargerThanPaper is a file of the download whose pages are too large for the paper that its folder is named for.
const codeLargerThanPaper diag.Code = "larger-than-paper"

// playerPrinter is the settings for one paper, without what was measured for the designer's own printer.
func (l *Layout) playerPrinter(size paper.Size, own impose.SheetSettings, flags HomeOptions) impose.Settings {
	s := l.printer(own, flags)
	s.Paper, s.Offset, s.Split = size, impose.Offset{}, false
	if s.Layout == impose.Avery5388 && size != impose.Letter() {
		s.Layout = impose.Grid
	}
	return s
}

// playerJobs is every piece on one paper, with the boxes of the sets that boxed names.
// Backs that would be left out only by default come as a second file.
func (l *Layout) playerJobs(size paper.Size, flags HomeOptions, boxed []string) (jobs []job, problems diag.List) {
	jobs = l.zineJobs(l.playerPrinter(size, impose.SheetSettings{}, flags))
	for _, set := range l.Sets {
		s := l.playerPrinter(size, set.Sheet, flags)
		j, faults := l.cardJob(set.CardSet, s)
		jobs = append(jobs, j)
		problems = append(problems, faults...)
		if j.sheets.Sides == impose.FrontsOnly && impose.HasBacks(set.CardSet) && cmp.Or(flags.Sides, set.Sheet.Sides) == "" {
			s.Sides = impose.Duplex
			j, _ = l.cardJob(set.CardSet, s) // Its faults are those of the fronts.
			j.name += "-with-backs"
			jobs = append(jobs, j)
		}
		if slices.Contains(boxed, set.Name) {
			box, _ := l.boxJob(set, s)
			jobs = append(jobs, box)
		}
	}
	return jobs, problems
}

// boxesThatFit names the sets whose boxes fit on all the papers, and warns of the other boxes.
func (l *Layout) boxesThatFit(papers []paper.Size, flags HomeOptions) (sets []string, problems diag.List) {
	for _, set := range l.Sets {
		var misfits diag.List
		for _, size := range papers {
			_, faults := l.boxJob(set, l.playerPrinter(size, set.Sheet, flags))
			misfits.Add(faults...)
		}
		if len(misfits) > 0 {
			problems.Add(diag.Warningf(misfits[0].Code, misfits[0].Span, "%s, so the download has no box", misfits[0].Message))
		} else if set.Box != nil {
			sets = append(sets, set.Name)
		}
	}
	return sets, problems
}

// oversizeSets warns of the sets that print one card a page, on a page that some of the papers cannot hold.
func (l *Layout) oversizeSets(papers []paper.Size, flags HomeOptions) diag.List {
	var problems diag.List
	for _, set := range l.Sets {
		var tooSmall []string
		for _, size := range papers {
			if l.playerPrinter(size, set.Sheet, flags).Layout == impose.Single && !holds(size, set.Size) {
				tooSmall = append(tooSmall, impose.PaperName(size))
			}
		}
		if tooSmall != nil {
			problems.Add(diag.Warningf(codeLargerThanPaper, set.SizeAt, "the download offers cards-%s.pdf for %s paper, and its pages are larger than that", set.Name, diag.Join(tooSmall, "and")).
				Hintf("tell your players that it needs a copy shop, or make it no larger than 210 x 279 mm, which both papers hold").NewIn(diag.Format3))
		}
	}
	return problems
}

// holds reports whether a page fits on a paper, either way up.
func holds(sheet paper.Size, page geom.Size) bool {
	return min(page.W, page.H) <= min(sheet.W, sheet.H) && max(page.W, page.H) <= max(sheet.W, sheet.H)
}

// withWideMargins returns a job again for printers that cannot reach the paper's ends.
// It reports false if they can print it as it is, or not at all.
func (l *Layout) withWideMargins(j job) (job, bool) {
	if !j.sheets.Clips() {
		return j, false
	}
	if j.name == bookletName || j.name == looseName {
		j.sheets = j.sheets.Cleared()
		return j, true
	}
	for _, margin := range impose.WideMargins() {
		j.settings.Margin = margin
		if j.cards == nil {
			jobs := l.zineJobs(j.settings)
			j.sheets = jobs[len(jobs)-1].sheets
		} else if j.sheets.Layout != "" {
			j.sheets, _ = impose.Cards(j.cards, j.settings, l.Caption())
		}
		if len(j.sheets.Pages) > 0 && !j.sheets.Clips() {
			return j, true
		}
	}
	return j, false
}
