package font

import (
	"math"
	"slices"
)

// Operators of CFF dictionaries; those above 0xFF take two bytes.
const (
	cffFontBBox    = 5
	cffCharset     = 15
	cffCharStrings = 17
	cffPrivate     = 18
	cffNominalW    = 21
	cffROS         = 12<<8 | 30
	cffCIDCount    = 12<<8 | 34
	cffFDArray     = 12<<8 | 36
	cffFDSelect    = 12<<8 | 37
)

// Operators of Type 2 charstrings.
const (
	charLine  = 5
	charCurve = 8
	charEnd   = 14
	charMove  = 21
)

// cffEm is the em of every CFF font that we write. It is the format's default, which all readers get right.
const cffEm = 1000

// writeCFF redraws glyphs as a CID-keyed CFF font, which PDF 1.3 can embed whether the
// original was name-keyed, CID-keyed or variable. Hints, which print does not use, are left out.
func (f *Font) writeCFF(ids []uint16, bounds [4]int) ([]byte, error) {
	scale := cffEm / float64(f.UnitsPerEm)
	glyphs := [][]byte{{charEnd}}
	for _, id := range ids {
		outline, err := f.outline(id)
		if err != nil {
			return nil, err
		}
		glyphs = append(glyphs, charString(outline, float64(f.Advance(id)), scale))
	}
	for i := range bounds {
		bounds[i] = int(math.Round(float64(bounds[i]) * scale))
	}
	// One range numbers the glyphs from 1, and one gives them all the first font dictionary.
	charset := appendShorts([]byte{2}, 1, max(len(ids)-1, 0))
	selector := appendShorts(append(appendShorts([]byte{3}, 1, 0), 0), len(glyphs))
	charStrings := cffIndex(glyphs...)
	private := cffEntry(cffNominalW, 0)

	// Strings 391 and 392 and the number 0, in the short form that readers expect at the start of a CID-keyed font.
	registry := slices.Concat([]byte{248, 27, 248, 28, 139}, cffEntry(cffROS))

	// Operands have a fixed width, so a first pass with no offsets gives the final sizes.
	front := func(charsetAt, selectorAt, charStringsAt, dictionariesAt int) []byte {
		top := slices.Concat(
			registry, cffEntry(cffCIDCount, len(glyphs)),
			cffEntry(cffFontBBox, bounds[:]...), cffEntry(cffCharset, charsetAt), cffEntry(cffFDSelect, selectorAt),
			cffEntry(cffCharStrings, charStringsAt), cffEntry(cffFDArray, dictionariesAt),
		)
		header := []byte{1, 0, 4, 4}
		return slices.Concat(header, cffIndex([]byte(f.Name)), cffIndex(top), cffIndex([]byte("Adobe"), []byte("Identity")), cffIndex())
	}
	dictionaries := func(privateAt int) []byte { return cffIndex(cffEntry(cffPrivate, len(private), privateAt)) }
	charsetAt := len(front(0, 0, 0, 0))
	selectorAt := charsetAt + len(charset)
	charStringsAt := selectorAt + len(selector)
	dictionariesAt := charStringsAt + len(charStrings)
	return slices.Concat(
		front(charsetAt, selectorAt, charStringsAt, dictionariesAt), charset, selector, charStrings,
		dictionaries(dictionariesAt+len(dictionaries(0))), private,
	), nil
}

func cffEntry(operator int, operands ...int) []byte {
	const longInteger = 29
	var out []byte
	for _, operand := range operands {
		out = be.AppendUint32(append(out, longInteger), uint32(operand))
	}
	if operator > 0xFF {
		return appendShorts(out, operator)
	}
	return append(out, byte(operator))
}

func cffIndex(items ...[]byte) []byte {
	out := appendShorts(nil, len(items))
	if len(items) == 0 {
		return out
	}
	const offsetSize = 4
	offset := 1
	out = be.AppendUint32(append(out, offsetSize), 1)
	for _, item := range items {
		offset += len(item)
		out = be.AppendUint32(out, uint32(offset))
	}
	return append(out, slices.Concat(items...)...)
}

// charString encodes a glyph. Each step is taken between rounded points, so errors do not add up.
func charString(outline []Segment, advance, scale float64) []byte {
	fixed := func(value float64) int { return int(math.Round(value*scale*64)) << 10 }
	out := appendCharNumber(nil, fixed(advance))
	var x, y int
	step := func(to Point) {
		nextX, nextY := fixed(float64(to.X)), fixed(float64(to.Y))
		out = appendCharNumber(appendCharNumber(out, nextX-x), nextY-y)
		x, y = nextX, nextY
	}
	for _, segment := range outline {
		operator := byte(charLine)
		switch segment.Op {
		case MoveTo:
			operator = charMove
		case CubeTo:
			operator = charCurve
			step(segment.Control1)
			step(segment.Control2)
		}
		step(segment.To)
		out = append(out, operator)
	}
	return append(out, charEnd)
}

// appendCharNumber writes a 16.16 fixed-point number.
func appendCharNumber(out []byte, fixed int) []byte {
	const shortInteger, fraction = 28, 255
	switch whole := fixed >> 16; {
	case fixed&0xFFFF != 0:
		return be.AppendUint32(append(out, fraction), uint32(fixed))
	case whole >= -107 && whole <= 107:
		return append(out, byte(whole+139))
	default:
		return appendShorts(append(out, shortInteger), whole)
	}
}
