package build

import (
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/diag"
)

// ImageOptions are the flags of the images target.
type ImageOptions struct{}

func imagesTarget() *Target {
	return &Target{
		Name: "images", Summary: "images/: pages and cards as PNG files",
		Needs: project.Everything, Plan: planImages,
	}
}

func planImages(*Layout, Options) ([]File, diag.List) { return nil, nil }
