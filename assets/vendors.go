package assets

import "embed"

// Vendors holds what each print shop asks for, as presets/vendors/NAME.toml.
//
//go:embed presets/vendors/*.toml
var Vendors embed.FS
