package build

import (
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/diag"
)

func bundleTarget() *Target {
	return &Target{
		Name: "bundle", Summary: "print-and-play.zip, for players to download",
		Needs: project.Everything, Plan: planBundle,
	}
}

func planBundle(*Layout, Options) ([]File, diag.List) { return nil, nil }
