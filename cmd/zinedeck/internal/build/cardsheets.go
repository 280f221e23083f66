package build

import (
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/diag"
)

func cardsTarget() *Target {
	return &Target{
		Name: "cards", Summary: "cards-SET.pdf for each card set: sheets to cut",
		Default: true, Needs: project.Cards, Plan: planCards,
	}
}

func planCards(*Layout, Options) ([]File, diag.List) { return nil, nil }
