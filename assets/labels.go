package assets

import "embed"

// Labels holds labels/LANGUAGE.toml: the words that zinedeck itself prints, in each language that it has them in.
//
//go:embed labels/*.toml
var Labels embed.FS
