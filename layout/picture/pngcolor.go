package picture

import (
	"encoding/binary"
	"math"
	"slices"

	"github.com/kovidgoyal/imaging/prism/meta/icc"
)

// chromaticities are x and y for white, red, green and blue, in the order of a cHRM chunk.
type chromaticities [8]float64

// xyz is a colour in CIE XYZ.
type xyz [3]float64

var (
	sRGBChromaticities = chromaticities{0.3127, 0.3290, 0.64, 0.33, 0.30, 0.60, 0.15, 0.06}
	// sRGBCurve is the five numbers of an ICC parametric curve of type 3.
	sRGBCurve = []float64{2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045}
	// profileWhite is D50, to which the colours in every profile are adapted.
	profileWhite = xyz{0.9642, 1, 0.8249}
	// bradford takes XYZ to the responses of the eye's cones, as annex E of the ICC standard gives it.
	bradford = icc.Matrix3{{0.8951, 0.2664, -0.1614}, {-0.7502, 1.7135, 0.0367}, {0.0389, -0.0685, 1.0296}}
)

// profileFromChunks makes the profile that says what a PNG's gAMA and cHRM chunks do, either of which may be nil.
// It returns nil if they say sRGB, or nothing that makes sense.
func profileFromChunks(gammaChunk, colorsChunk []byte) []byte {
	number := func(field []byte) float64 { return float64(binary.BigEndian.Uint32(field)) / 100_000 }
	curve := sRGBCurve
	if len(gammaChunk) == 4 {
		// Programs write 1/2.2 for sRGB, whose curve gAMA cannot state, and browsers take it so.
		const nearSRGB, least, most = 0.05, 0.1, 10
		if power := 1 / number(gammaChunk); math.Abs(power-2.2) > nearSRGB && power >= least && power <= most {
			curve = []float64{power, 1, 0, 0, 0}
		}
	}
	colors := sRGBChromaticities
	if len(colorsChunk) == 4*len(colors) {
		for i := range colors {
			colors[i] = number(colorsChunk[4*i:])
		}
	}
	if colors == sRGBChromaticities && slices.Equal(curve, sRGBCurve) {
		return nil
	}
	primaries, ok := colors.primaries()
	if !ok {
		return nil
	}
	return matrixProfile(primaries, curve)
}

// primaries returns full red, green and blue, adapted so that together they make profileWhite.
func (c chromaticities) primaries() (primaries [3]xyz, ok bool) {
	var points [4]xyz
	for i := range points {
		x, y := c[2*i], c[2*i+1]
		points[i] = xyz{x, y, 1 - x - y}
	}
	white := points[0]
	rows := icc.Matrix3{points[1], points[2], points[3]}
	columns := rows.Transpose()
	toShares, err := columns.Inverted()
	if err != nil || min(white[0], white[1], white[2]) <= 0 {
		return primaries, false
	}
	fromCones, _ := bradford.Inverted() // It has an inverse.
	shares := white.through(toShares)
	ownCones, wantedCones := white.through(bradford), profileWhite.through(bradford)
	for i := range primaries {
		cones := points[1+i].through(bradford)
		for k := range cones {
			cones[k] *= shares[i] * wantedCones[k] / ownCones[k]
		}
		primaries[i] = cones.through(fromCones)
	}
	return primaries, min(shares[0], shares[1], shares[2]) > 0
}

func (c xyz) through(m icc.Matrix3) xyz {
	x, y, z := m.Transform(c[0], c[1], c[2])
	return xyz{x, y, z}
}

// matrixProfile writes an ICC profile for a display, with only the tags that a conversion reads.
func matrixProfile(primaries [3]xyz, curve []float64) []byte {
	const headerSize, entrySize = 128, 12
	order := binary.BigEndian
	withNumbers := func(start string, numbers []float64) []byte {
		data := []byte(start)
		for _, number := range numbers {
			data = order.AppendUint32(data, uint32(int32(math.Round(number*65536))))
		}
		return data
	}
	colorTag := func(c xyz) []byte { return withNumbers("XYZ \x00\x00\x00\x00", c[:]) }
	curveTag := withNumbers("para\x00\x00\x00\x00\x00\x03\x00\x00", curve)
	names := []string{"wtpt", "rXYZ", "gXYZ", "bXYZ", "rTRC", "gTRC", "bTRC"}
	tags := [][]byte{colorTag(profileWhite), colorTag(primaries[0]), colorTag(primaries[1]), colorTag(primaries[2]), curveTag, curveTag, curveTag}

	profile := order.AppendUint32(make([]byte, headerSize), uint32(len(tags)))
	const versionAt, signatureAt, whiteAt = 8, 36, 68
	copy(profile[versionAt:], "\x04\x30\x00\x00mntrRGB XYZ ") // 4.3, for a monitor, from RGB to XYZ
	copy(profile[signatureAt:], "acsp")
	copy(profile[whiteAt:], withNumbers("", profileWhite[:]))
	end := len(profile) + entrySize*len(tags)
	for i, tag := range tags {
		profile = append(profile, names[i]...)
		profile = order.AppendUint32(profile, uint32(end))
		profile = order.AppendUint32(profile, uint32(len(tag)))
		end += len(tag)
	}
	order.PutUint32(profile, uint32(end))
	return append(profile, slices.Concat(tags...)...)
}
