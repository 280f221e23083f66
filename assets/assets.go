// Package assets holds what ships inside the program: fonts, hyphenation
// patterns, the colour profile, themes, presets, the starter project and the manual.
package assets

import _ "embed"

// Sizes lists the named sizes of papers, pages and cards.
//
//go:embed presets/sizes.txt
var Sizes string
