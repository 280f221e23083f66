package assets

import (
	"embed"
	"io/fs"
)

// Named by kind, so that an out/ left by building a starter in place is not shipped.
//
//go:embed starter/*/*.toml starter/*/*.md starter/*/art starter/*/cards starter/*/chapters starter/*/tables
var starters embed.FS

// Starter returns the project that init copies unless it is given a template.
//
// Deprecated: use [StarterNamed].
func Starter() fs.FS { return StarterNamed("cards") }

// StarterNamed returns the project of one of init's templates.
func StarterNamed(name string) fs.FS {
	files, _ := fs.Sub(starters, "starter/"+name) // Only a malformed name fails.
	return files
}
