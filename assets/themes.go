package assets

import "embed"

// Themes holds themes/NAME.toml for each built-in theme.
//
//go:embed themes/*.toml
var Themes embed.FS
