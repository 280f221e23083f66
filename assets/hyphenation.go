package assets

import "embed"

// Hyphenation holds each language's patterns, exceptions and licence.
//
//go:embed hyphenation/*.patterns hyphenation/*.exceptions hyphenation/*.LICENSE
var Hyphenation embed.FS
