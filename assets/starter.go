package assets

import (
	"embed"
	"io/fs"
)

// Named one by one, so that an out/ left by building the starter in place is not shipped.
//
//go:embed starter/*.toml starter/*.md starter/art starter/cards starter/chapters starter/tables
var starter embed.FS

// Starter returns the project that init copies.
func Starter() fs.FS {
	files, _ := fs.Sub(starter, "starter") // Only a malformed name fails.
	return files
}
