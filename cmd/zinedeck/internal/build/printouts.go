package build

import (
	"zinedeck/layout/diag"
	"zinedeck/layout/impose"
)

// Printout is one file for a home printer, as frames.
type Printout struct {
	// Path and Note are those of its File.
	Path, Note string
	Title      string
	Sheets     impose.Sheets
}

// Printouts returns what the booklet and cards targets would write.
func (l *Layout) Printouts(flags HomeOptions) (printouts []Printout, problems diag.List) {
	home := homePrinter{l, flags}
	jobs := home.zineJobs(home.zineSettings())
	for _, set := range l.Sets {
		cards, box, faults := home.setJobs(set)
		jobs = append(jobs, cards, box)
		problems.Add(faults...)
	}
	for _, j := range jobs {
		printouts = append(printouts, home.printoutsOf(j)...)
	}
	return printouts, problems
}

// printoutsOf is a job's one file or, where the paper is turned by hand, its fronts and its backs.
func (h homePrinter) printoutsOf(j job) []Printout {
	files := h.files(j)
	switch len(files) {
	case 0:
		return nil
	case 1:
		return []Printout{{Path: files[0].Path, Note: files[0].Note, Title: j.title, Sheets: j.sheets}}
	}
	fronts, backs := j.sheets.Split(j.settings.Reverse)
	return []Printout{
		{Path: files[1].Path, Note: files[1].Note, Title: j.title + ", fronts", Sheets: impose.Sheets{Pages: fronts}},
		{Path: files[2].Path, Note: files[2].Note, Title: j.title + ", backs", Sheets: impose.Sheets{Pages: backs}},
	}
}
