package assets

import "embed"

// Preview holds the page that "zinedeck preview" serves, as it is written: it has no build step.
//
//go:embed preview
var Preview embed.FS
