package jpegcodec

import (
	"bytes"
	"encoding/binary"
	"image"
	"iter"
	"slices"
)

// A file may define so many tables of each kind: quantization steps, DC codes and AC codes.
const tableCount = 4

// header is what a file's segments have said so far. Tables and the interval may change between scans.
type header struct {
	Size       image.Point
	components []component
	// unit is the most blocks that any component has, across and down, in a unit of the picture.
	unit          image.Point
	isProgressive bool
	// interval is the number of units between restart markers, or 0.
	interval int

	hasJFIF, hasAdobe bool
	// isTransformed is Adobe's word that the first three components are brightness and colour differences.
	isTransformed bool

	steps [tableCount]*[64]float32
	// codes has the DC tables, then the AC tables.
	codes [2][tableCount]*huffman
}

// component is brightness, a colour difference, a colour or an ink.
type component struct {
	id, stepTable byte
	// blocks is how many the component has, across and down, in a unit of the picture.
	blocks image.Point
	// steps are in the order of the file. The Huffman tables are those of the latest scan.
	steps  *[64]float32
	dc, ac *huffman
}

// scan is one pass over the picture. A progressive file has many, each with a band of frequencies or one more bit of them.
type scan struct {
	// components are indexes into the header's.
	components []int
	// first and last are frequencies, in the order of the file.
	first, last int
	// shift is the number of low bits that are left for later scans.
	shift uint
	// refines is set if earlier scans gave the higher bits.
	refines bool
	data    []byte
}

// scans reads segments into the header, and yields each scan. After a segment that makes no sense it yields nil, and stops.
func (h *header) scans(data []byte) iter.Seq[*scan] {
	return func(yield func(*scan) bool) {
		const bodyAt = 4 // after the marker and the length
		for marker, segment := range Segments(data) {
			switch {
			case marker == markerEnd:
			case len(segment) < bodyAt:
				yield(nil)
				return
			case marker == MarkerScan:
				if s := h.readScan(segment[bodyAt:]); !yield(s) || s == nil {
					return
				}
			case !h.readSegment(marker, segment[bodyAt:]):
				yield(nil)
				return
			}
		}
	}
}

// firstScan returns nil if the file is damaged before it, or of a kind that we do not read.
func (h *header) firstScan(data []byte) *scan {
	for s := range h.scans(data) {
		return s
	}
	return nil
}

func (h *header) readSegment(marker byte, body []byte) bool {
	switch marker {
	case markerBaseline, markerExtended, markerProgressive:
		h.isProgressive = marker == markerProgressive
		return h.readFrame(body)
	case markerQuantize:
		return h.readSteps(body)
	case markerHuffman:
		return h.readCodes(body)
	case markerInterval:
		if len(body) != 2 {
			return false
		}
		h.interval = int(binary.BigEndian.Uint16(body))
	case markerJFIF:
		h.hasJFIF = h.hasJFIF || bytes.HasPrefix(body, []byte("JFIF\x00"))
	case markerAdobe:
		const transformAt = 11
		if len(body) > transformAt && bytes.HasPrefix(body, []byte("Adobe")) {
			h.hasAdobe = true
			h.isTransformed = body[transformAt] != 0
		}
	}
	return true
}

// isRGB reports whether three components are red, green and blue themselves, by libjpeg's rule.
func (h *header) isRGB() bool {
	switch {
	case len(h.components) != 3 || h.hasJFIF:
		return false
	case h.hasAdobe:
		return !h.isTransformed
	}
	return h.components[0].id == 'R' && h.components[1].id == 'G' && h.components[2].id == 'B'
}

// readFrame reads the bits in a level, the height and the width in two bytes each, and the count of components.
// Each of those then has three bytes: its id, its blocks across and down, and its table of steps.
func (h *header) readFrame(body []byte) bool {
	const bitsInLevel, mostBlocks = 8, 4
	if h.components != nil || len(body) < 6 || body[0] != bitsInLevel {
		return false
	}
	count := int(body[5])
	if !slices.Contains([]int{1, 3, 4}, count) || len(body) != 6+3*count {
		return false
	}
	h.Size = image.Pt(int(binary.BigEndian.Uint16(body[3:])), int(binary.BigEndian.Uint16(body[1:])))
	for entry := range slices.Chunk(body[6:], 3) {
		c := component{id: entry[0], blocks: image.Pt(int(entry[1]>>4), int(entry[1]&15)), stepTable: entry[2]}
		if count == 1 {
			c.blocks = image.Pt(1, 1)
		}
		if min(c.blocks.X, c.blocks.Y) < 1 || max(c.blocks.X, c.blocks.Y) > mostBlocks || c.stepTable >= tableCount {
			return false
		}
		h.unit = image.Pt(max(h.unit.X, c.blocks.X), max(h.unit.Y, c.blocks.Y))
		h.components = append(h.components, c)
	}
	return h.Size.X > 0 && h.Size.Y > 0
}

// readSteps reads quantization tables. The first byte of each says whether a step has one byte or two, and which table it is.
func (h *header) readSteps(body []byte) bool {
	for len(body) > 0 {
		width, table := 1+int(body[0]>>4), body[0]&15
		if width > 2 || table >= tableCount || len(body) < 1+64*width {
			return false
		}
		steps := new([64]float32)
		for i := range 64 * width {
			steps[i/width] = 256*steps[i/width] + float32(body[1+i])
		}
		h.steps[table], body = steps, body[1+64*width:]
	}
	return true
}

// readCodes reads Huffman tables. Each has a byte for its class and number, a count of the codes of each length, and then their symbols.
func (h *header) readCodes(body []byte) bool {
	const longestCode = 16
	const symbolsAt = 1 + longestCode
	for len(body) >= symbolsAt {
		class, table := body[0]>>4, body[0]&15
		counts, end := [longestCode]byte(body[1:]), symbolsAt
		for _, count := range counts {
			end += int(count)
		}
		if class > 1 || table >= tableCount || len(body) < end {
			return false
		}
		h.codes[class][table], body = newHuffman(counts, body[symbolsAt:end]), body[end:]
	}
	return len(body) == 0
}

// readScan returns nil if the scan makes no sense.
func (h *header) readScan(body []byte) *scan {
	const mostShift = 13
	if len(body) == 0 || body[0] == 0 || len(body) < 4+2*int(body[0]) {
		return nil
	}
	entries := body[1 : 1+2*int(body[0])]
	band := body[1+len(entries):]
	s := &scan{last: lastFrequency, data: band[3:]}
	if h.isProgressive {
		s.first, s.last = int(band[0]), int(band[1])
		s.refines = band[2]>>4 != 0
		s.shift = uint(band[2] & 15)
	}
	if s.first > s.last || s.last > lastFrequency || s.shift > mostShift {
		return nil
	}
	for entry := range slices.Chunk(entries, 2) {
		i := slices.IndexFunc(h.components, func(c component) bool { return c.id == entry[0] })
		if i < 0 || slices.Contains(s.components, i) || !h.chooseTables(&h.components[i], entry[1], s) {
			return nil
		}
		s.components = append(s.components, i)
	}
	return s
}

// chooseTables gives a component the tables that a scan names, and reports whether it has those that the scan needs.
func (h *header) chooseTables(c *component, choice byte, s *scan) bool {
	dc, ac := choice>>4, choice&15
	if dc >= tableCount || ac >= tableCount {
		return false
	}
	if c.steps == nil {
		c.steps = h.steps[c.stepTable]
	}
	c.dc, c.ac = h.codes[0][dc], h.codes[1][ac]
	lacksDC := c.dc == nil && s.first == 0 && !s.refines
	lacksAC := c.ac == nil && s.last > 0
	return c.steps != nil && !lacksDC && !lacksAC
}
