package jpegcodec

import (
	"encoding/binary"
	"image"
	"math/bits"
	"slices"
)

// Symbols that stand for no number.
const (
	endOfBlock   = 0x00
	sixteenZeros = 0xf0
)

// table is a Huffman table as a file states it.
type table struct {
	counts  [16]byte
	symbols []byte
}

// usualTables are those that the standard suggests for brightness: DC, then AC.
func usualTables() [2]table {
	// The symbols with codes of under 16 bits, shortest first. All others follow in order.
	ac := []byte("\x01\x02\x03\x00\x04\x11\x05\x12\x21\x31\x41\x06\x13\x51\x61\x07\x22\x71\x14\x32\x81\x91\xa1\x08" +
		"\x23\x42\xb1\xc1\x15\x52\xd1\xf0\x24\x33\x62\x72\x82")
	for symbol := range 256 {
		if size := symbol & 15; size >= 1 && size <= 10 && !slices.Contains(ac, byte(symbol)) {
			ac = append(ac, byte(symbol))
		}
	}
	return [2]table{
		{[16]byte{0, 1, 5, 1, 1, 1, 1, 1, 1}, []byte{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11}},
		{[16]byte{0, 2, 1, 3, 3, 2, 4, 3, 5, 5, 4, 4, 0, 0, 1, 125}, ac},
	}
}

// writer writes a baseline file of four components, none of them subsampled.
type writer struct {
	out []byte
	// codes has the DC codes, then the AC codes, by symbol.
	codes [2][256]code
	last  [4]int16
	// bits holds count bits at its bottom that are not yet in out.
	bits  uint64
	count uint
}

func newWriter(size image.Point, steps *[64]uint8) *writer {
	w := &writer{out: append(make([]byte, 0, size.X*size.Y/2), 0xff, markerStart)}
	// The last byte says that the components are the inks themselves.
	w.segment(markerAdobe, []byte("Adobe\x00\x64\x00\x00\x00\x00\x00"))
	w.segment(markerQuantize, []byte{0}, steps[:])
	sides := binary.BigEndian.AppendUint16(binary.BigEndian.AppendUint16(nil, uint16(size.Y)), uint16(size.X))
	w.segment(markerBaseline, []byte{8}, sides, []byte("\x04C\x11\x00M\x11\x00Y\x11\x00K\x11\x00"))
	for class, t := range usualTables() {
		w.segment(markerHuffman, []byte{byte(class << 4)}, t.counts[:], t.symbols)
		for symbol, c := range codesOf(t.counts, t.symbols) {
			w.codes[class][symbol] = c
		}
	}
	w.segment(MarkerScan, []byte("\x04C\x00M\x00Y\x00K\x00\x00\x3f\x00"))
	return w
}

func (w *writer) segment(marker byte, parts ...[]byte) {
	body := slices.Concat(parts...)
	w.out = append(binary.BigEndian.AppendUint16(append(w.out, 0xff, marker), uint16(2+len(body))), body...)
}

func (w *writer) block(component int, frequencies *[64]int16) {
	w.number(&w.codes[0], 0, int32(frequencies[0]-w.last[component]))
	w.last[component] = frequencies[0]
	// Most are zero, and to test each in turn would be a branch that the processor cannot foresee.
	var present uint64
	for i, frequency := range frequencies {
		present |= uint64(uint16(frequency|-frequency)>>15) << i
	}
	next := 1
	for present &^= 1; present != 0; present &= present - 1 {
		i := bits.TrailingZeros64(present)
		for ; i-next > 15; next += 16 {
			w.number(&w.codes[1], sixteenZeros, 0)
		}
		w.number(&w.codes[1], uint8(i-next)<<4, int32(frequencies[i&63]))
		next = i + 1
	}
	if next < 64 {
		w.number(&w.codes[1], endOfBlock, 0)
	}
}

// number writes a symbol, with the value's size as its low half, and then the value.
func (w *writer) number(codes *[256]code, symbol uint8, value int32) {
	size := uint(bits.Len32(uint32(max(value, -value)))) & 15
	c := codes[symbol|uint8(size)]
	w.bits = (w.bits<<(c.length&31)|uint64(c.bits))<<size | uint64(value+value>>31)&(1<<size-1)
	if w.count += uint(c.length) + size; w.count >= 32 {
		w.flush()
	}
}

func (w *writer) flush() {
	for ; w.count >= 8; w.count -= 8 {
		next := byte(w.bits >> (w.count - 8))
		w.out = append(w.out, next)
		if next == 0xff {
			w.out = append(w.out, 0)
		}
	}
}

func (w *writer) finish() []byte {
	w.bits, w.count = w.bits<<7|0x7f, w.count+7
	w.flush()
	return append(w.out, 0xff, markerEnd)
}
