package build

import (
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/binding"
	"zinedeck/layout/diag"
	"zinedeck/layout/frame"
	"zinedeck/layout/impose"
)

// The names of the zine's files for a home printer.
const (
	bookletName = "zine-booklet"
	miniName    = "zine-mini"
	looseName   = "zine-sheets"
	triFoldName = "zine-tri-fold"
)

func bookletTarget() *Target {
	return &Target{
		Name: "booklet", Summary: "the zine on sheets to print at home: zine-booklet.pdf, or as its binding asks",
		Default: true, Needs: project.Zine, Plan: planBooklet,
	}
}

func planBooklet(l *Layout, o Options) ([]File, diag.List) {
	home := homePrinter{l, o.Home}
	var files []File
	for _, j := range home.zineJobs(home.zineSettings()) {
		files = append(files, home.files(j)...)
		if j.name == bookletName {
			files[0].Remarks = home.foldAdvice(j)
		}
	}
	return files, nil
}

// foldAdvice tells of a fold at the top, where only that would keep the pages at their size.
func (h homePrinter) foldAdvice(j job) []string {
	other := j.settings
	other.Fold = impose.TopFold
	if j.sheets.Scale < 1 && impose.Booklet(h.Book.Document.Pages[:1], other).Scale == 1 {
		return []string{`The booklet would print at true size folded at the top, like a calendar: write fold = "top" under [print].`}
	}
	return nil
}

// zineJobs returns the zine as its binding has it, and after a booklet the mini zine if there is one.
func (h homePrinter) zineJobs(s impose.Settings) []job {
	if h.Book == nil {
		return nil
	}
	pages := h.Book.Document.Pages
	switch h.Book.Binding {
	case binding.Sheets:
		return []job{{name: looseName, title: "loose sheets", sheets: impose.Loose(pages, s), settings: s}}
	case binding.TriFold:
		return []job{{name: triFoldName, title: "tri-fold", sheets: impose.TriFold(pages, s), settings: s}}
	}
	jobs := []job{{name: bookletName, title: "booklet", sheets: impose.Booklet(pages, s), settings: s}}
	if len(pages) == impose.MiniPages {
		jobs = append(jobs, job{name: miniName, title: "one-sheet zine", sheets: impose.Mini([impose.MiniPages]*frame.Page(pages), s), settings: s})
	}
	return jobs
}
