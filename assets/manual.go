package assets

import "embed"

// Manual holds manual/TOPIC.md for each topic of "zinedeck help".
//
//go:embed manual/*.md
var Manual embed.FS
