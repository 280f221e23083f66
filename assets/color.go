package assets

import _ "embed"

// PressProfile is the ICC profile for press files whose printer supplies none. See color/NOTICE.
//
//go:embed color/TR006-240.icc
var PressProfile []byte
