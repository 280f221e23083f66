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

// playerSettings is the settings for one paper, without what was measured for the designer's own printer.
func (b bundle) playerSettings(size paper.Size, own impose.SheetSettings) impose.Settings {
	s := b.settingsFor(own)
	s.Paper, s.Offset, s.Split = size, impose.Offset{}, false
	if s.Layout == impose.Avery5388 && size != impose.Letter() {
		s.Layout = impose.Grid
	}
	return s
}

// playerJobs is every piece on one paper, with the boxes of the sets that boxed names.
// Backs that would be left out only by default come as a second file.
func (b bundle) playerJobs(size paper.Size, boxed []string) (jobs []job, problems diag.List) {
	jobs = b.zineJobs(b.playerSettings(size, impose.SheetSettings{}))
	for _, set := range b.Sets {
		s := b.playerSettings(size, set.Sheet)
		j, faults := b.cardJob(set.CardSet, s)
		jobs = append(jobs, j)
		problems = append(problems, faults...)
		if j.omitsBacks() && cmp.Or(b.flags.Sides, set.Sheet.Sides) == "" {
			s.Sides = impose.Duplex
			j, _ = b.cardJob(set.CardSet, s) // Its faults are those of the fronts.
			j.name += "-with-backs"
			jobs = append(jobs, j)
		}
		if slices.Contains(boxed, set.Name) {
			box, _ := b.boxJob(set, s)
			jobs = append(jobs, box)
		}
	}
	return jobs, problems
}

// boxesThatFit names the sets whose boxes fit on all the papers, and warns of the other boxes.
func (b bundle) boxesThatFit() (sets []string, problems diag.List) {
	for _, set := range b.Sets {
		var misfits diag.List
		for _, size := range b.papers {
			_, faults := b.boxJob(set, b.playerSettings(size, set.Sheet))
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
func (b bundle) oversizeSets() diag.List {
	var problems diag.List
	for _, set := range b.Sets {
		var tooSmall []string
		for _, size := range b.papers {
			if b.playerSettings(size, set.Sheet).Layout == impose.Single && !fitsOn(set.Size, size) {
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

// fitsOn reports whether a page fits on a paper, either way up.
func fitsOn(page geom.Size, sheet paper.Size) bool {
	return min(page.W, page.H) <= min(sheet.W, sheet.H) && max(page.W, page.H) <= max(sheet.W, sheet.H)
}

// withWideMargins returns a job again for printers that cannot reach the paper's ends.
// It reports false if they can print it as it is, or not at all.
func (b bundle) withWideMargins(j job) (job, bool) {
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
			// This is the tri-fold or the mini zine, and either comes last.
			jobs := b.zineJobs(j.settings)
			j.sheets = jobs[len(jobs)-1].sheets
		} else if j.sheets.Layout != "" { // A box has no layout, and only one size.
			j.sheets, _ = impose.Cards(j.cards, j.settings, b.Caption())
		}
		if len(j.sheets.Pages) > 0 && !j.sheets.Clips() {
			return j, true
		}
	}
	return j, false
}
