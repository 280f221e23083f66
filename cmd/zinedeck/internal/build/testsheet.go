package build

import (
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/diag"
	"zinedeck/layout/impose"
	"zinedeck/layout/pdf"
)

func testSheetTarget() *Target {
	return &Target{
		Name: "test-sheet", Summary: "test-sheet.pdf, which shows how your printer flips and shifts",
		Needs: project.Cards, Plan: planTestSheet,
	}
}

func planTestSheet(l *Layout, o Options) ([]File, diag.List) {
	home := homePrinter{l, o.Home}
	s := home.zineSettings()
	sheets, problems := impose.TestSheet(s, l.Caption())
	if problems.HasErrors() {
		return nil, problems
	}
	// With no edge set, the point is to find the printer's own.
	duplex := pdf.NoPreference
	if sheets.Edge != "" {
		duplex = duplexMode(sheets.Edge)
	}
	note := "1 sheet of " + impose.PaperName(s.Paper) + ", two-sided"
	return []File{home.sheetFile(job{name: "test-sheet", title: "printer test sheet"}, "", note, sheets.Pages, duplex)}, problems
}
