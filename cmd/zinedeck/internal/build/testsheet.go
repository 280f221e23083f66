package build

import (
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/diag"
)

func testSheetTarget() *Target {
	return &Target{
		Name: "test-sheet", Summary: "test-sheet.pdf, which shows how your printer flips and shifts",
		Needs: project.Cards, Plan: planTestSheet,
	}
}

func planTestSheet(*Layout, Options) ([]File, diag.List) { return nil, nil }
