package jpegcodec

import "iter"

// code is a symbol's bits.
type code struct {
	bits   uint16
	length uint8
}

// codesOf yields the code of each symbol of a table, which gives the count of codes of each length from 1 to 16.
func codesOf(counts [16]byte, symbols []byte) iter.Seq2[byte, code] {
	return func(yield func(byte, code) bool) {
		bits, next := 0, 0
		for i, count := range counts {
			for range count {
				if bits >= 2<<i || !yield(symbols[next], code{uint16(bits), uint8(i + 1)}) {
					return
				}
				bits, next = bits+1, next+1
			}
			bits <<= 1
		}
	}
}

// huffman gives, for the next 16 bits of a scan, the length of their code times 256 plus its symbol, or 0.
// Nearly all codes are short, and have a table small enough for the processor's nearest cache.
type huffman struct {
	short [1 << shortBits]uint16
	long  [1 << 16]uint16
}

const shortBits = 10

func newHuffman(counts [16]byte, symbols []byte) *huffman {
	h := new(huffman)
	for symbol, c := range codesOf(counts, symbols) {
		table, spare := h.long[:], 16-c.length
		if c.length <= shortBits {
			table, spare = h.short[:], shortBits-c.length
		}
		for i := range 1 << spare {
			table[int(c.bits)<<spare+i] = uint16(c.length)<<8 | uint16(symbol)
		}
	}
	return h
}

func (h *huffman) find(bits uint64) (length uint, symbol uint8) {
	entry := h.short[bits>>(64-shortBits)]
	if entry == 0 {
		entry = h.long[bits>>48]
	}
	return uint(entry >> 8), uint8(entry)
}

// bitReader reads a scan, without the zero that follows each 0xff in it.
type bitReader struct {
	data []byte
	// bits holds count bits at its top. The last invented of them lie past the end of the data.
	bits            uint64
	count, invented uint
}

func (r *bitReader) fill() {
	for ; r.count <= 56; r.count += 8 {
		switch data := r.data; {
		case len(data) > 0 && data[0] != 0xff:
			r.bits, r.data = r.bits|uint64(data[0])<<(56-r.count), data[1:]
		case len(data) > 1 && data[1] == 0:
			r.bits, r.data = r.bits|0xff<<(56-r.count), data[2:]
		default:
			r.invented += 8
		}
	}
}

// symbol reads one code, and reports false if the table has none such. The bits of its number may be taken next.
func (r *bitReader) symbol(table *huffman) (symbol uint8, ok bool) {
	if r.count < 32 {
		r.fill()
	}
	length, symbol := table.find(r.bits)
	r.skip(length)
	return symbol, length > 0
}

// take reads up to 16 bits.
func (r *bitReader) take(size uint) int {
	if r.count < size {
		r.fill()
	}
	value := int(r.bits >> (64 - size))
	r.skip(size)
	return value
}

// number reads the signed number that follows a symbol.
func (r *bitReader) number(size uint) int32 {
	value := signed(r.bits, size)
	r.skip(size)
	return value
}

func (r *bitReader) skip(size uint) {
	r.bits <<= size
	r.count -= size
}

// isPastEnd reports whether more was read than the scan, or its part before a restart marker, holds.
func (r *bitReader) isPastEnd() bool { return r.count < r.invented }

// restart steps over the marker that must come next, and any padding before it.
func (r *bitReader) restart() bool {
	for len(r.data) > 2 && r.data[0] == 0xff && r.data[1] == 0xff {
		r.data = r.data[1:]
	}
	if len(r.data) < 2 || r.data[0] != 0xff || r.data[1]&^7 != markerRestart {
		return false
	}
	*r = bitReader{data: r.data[2:]}
	return true
}

// signed is the number that the top size bits stand for.
func signed(bits uint64, size uint) int32 {
	value, isNegative := int32(bits>>1>>((63-size)&63)), int32(^int64(bits)>>63)
	return value + isNegative&(1-1<<(size&31))
}

// block reads a block's frequencies. Last is the first frequency of the component's block before.
func (r *bitReader) block(out *block, c *component, last *int32) bool {
	r.fill()
	length, symbol := c.dc.find(r.bits)
	size := uint(symbol)
	if length == 0 || size > 16 {
		return false
	}
	*last += signed(r.bits<<length, size)
	*out = block{0: float32(*last) * c.steps[0]}
	bits, count, ac, steps := r.bits<<(length+size), r.count-length-size, c.ac, c.steps
	for i := 1; i < 64; i++ {
		if count < 32 {
			r.bits, r.count = bits, count
			r.fill()
			bits, count = r.bits, r.count
		}
		length, symbol := ac.find(bits)
		bits, count = bits<<(length&63), count-length
		zeros, size := int(symbol>>4), uint(symbol&15)
		i += zeros
		if size == 0 && zeros != 15 {
			if length == 0 {
				return false
			}
			break
		}
		if i > 63 {
			return false
		}
		out[zigzag[i]&63] = float32(signed(bits, size)) * steps[i]
		bits, count = bits<<size, count-size
	}
	r.bits, r.count = bits, count
	return !r.isPastEnd()
}
