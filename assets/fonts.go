package assets

import "embed"

// Fonts holds the bundled fonts, as fonts/FAMILY-STYLE.ttf, and their licence, fonts/OFL.txt.
//
//go:embed fonts/*.ttf fonts/OFL.txt
var Fonts embed.FS
