package assets

import _ "embed"

// ImagePresets describes the pictures that "build images" makes.
//
//go:embed presets/images.toml
var ImagePresets string
