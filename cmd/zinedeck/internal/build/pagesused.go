package build

import (
	"math"

	"zinedeck/layout/flow"
)

// PagesUsed is how much of its pages a section fills, in whole tenths of a page.
// Rounding up keeps a section that has just spilled over from reading "2.0 of 2".
func PagesUsed(section flow.Extent) float64 {
	// roundingError keeps an amount that is exact on paper from being rounded to the next tenth.
	const tenths, roundingError = 10, 1e-6
	return math.Ceil(section.Used*tenths-roundingError) / tenths
}
