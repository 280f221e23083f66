package picture

import (
	"bytes"

	"zinedeck/layout/geom"
)

// orientation is how a camera was held, numbered from 1 to 8 as in EXIF.
type orientation uint16

const upright orientation = 1

func (o orientation) isSideways() bool { return o >= 5 }

// matrix turns and mirrors the stored picture about the origin until it is upright.
func (o orientation) matrix() geom.Matrix {
	return [...]geom.Matrix{
		1: {A: 1, D: 1}, 2: {A: -1, D: 1}, 3: {A: -1, D: -1}, 4: {A: 1, D: -1},
		5: {B: 1, C: 1}, 6: {B: 1, C: -1}, 7: {B: -1, C: -1}, 8: {B: -1, C: 1},
	}[o]
}

// readOrientation finds the orientation in an EXIF block. Like every viewer,
// it takes a block that is missing or damaged to mean upright.
func readOrientation(exif []byte) orientation {
	const orientationTag = 0x0112
	order, entry := tiffEntry(bytes.TrimPrefix(exif, []byte(exifPrefix)), orientationTag)
	if entry == nil {
		return upright
	}
	if value := order.Uint16(entry[8:]); value >= 1 && value <= 8 {
		return orientation(value)
	}
	return upright
}
