package assets

import "embed"

// Manual holds manual/TOPIC.md for each topic of "zinedeck help", and the pictures that those pages show.
//
//go:embed manual
var Manual embed.FS
