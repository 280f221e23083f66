package jpegcodec

// frequencies are those of one block, in whole steps and in the order of the file.
type frequencies [64]int16

// scanReader reads the blocks of any scan, as annexes F and G of the JPEG standard, ITU-T T.81, describe.
// Its methods report false if the data is damaged.
type scanReader struct {
	*scan
	bitReader
	// lastDC is, for each component, the first frequency of the block before.
	lastDC [4]int32
	// emptyRun is the number of blocks still to come that have nothing new in this scan's band.
	emptyRun int
}

func (r *scanReader) restart() bool {
	r.lastDC = [4]int32{}
	r.emptyRun = 0
	return r.bitReader.restart()
}

// block adds what the scan has for a block of the component with an index.
func (r *scanReader) block(b *frequencies, c *component, index int) bool {
	ok := r.first > 0 || r.readDC(b, c.dc, &r.lastDC[index])
	switch {
	case !ok || r.last == 0:
	case r.refines:
		ok = r.refineAC(b, c.ac)
	default:
		ok = r.readAC(b, c.ac)
	}
	return ok && !r.isPastEnd()
}

func (r *scanReader) readDC(b *frequencies, table *huffman, last *int32) bool {
	const mostBits = 16
	if r.refines {
		b[0] |= int16(r.take(1)) << r.shift
		return true
	}
	size, ok := r.symbol(table)
	if !ok || size > mostBits {
		return false
	}
	*last += r.number(uint(size))
	b[0] = int16(*last << r.shift)
	return true
}

// nextRun reads a symbol: a count of zeros, and the size of the number after them.
// If the symbol ends the block instead, it sets emptyRun, which then counts this block too.
func (r *scanReader) nextRun(table *huffman) (zeros int, size uint, ok bool) {
	symbol, ok := r.symbol(table)
	zeros, size = int(symbol>>4), uint(symbol&15)
	if size == 0 && symbol != sixteenZeros {
		r.emptyRun = 1<<zeros + r.take(uint(zeros))
	}
	return zeros, size, ok
}

// readAC reads the high bits of a band.
func (r *scanReader) readAC(b *frequencies, table *huffman) bool {
	for i := max(r.first, 1); i <= r.last && r.emptyRun == 0; i++ {
		zeros, size, ok := r.nextRun(table)
		i += zeros
		if !ok || size > 0 && i > r.last {
			return false
		}
		if size > 0 {
			b[i] = int16(r.number(size) << r.shift)
		}
	}
	r.emptyRun = max(r.emptyRun-1, 0)
	return true
}

// refineAC reads one more bit of a band. Symbols place the frequencies that were zero until now.
func (r *scanReader) refineAC(b *frequencies, table *huffman) bool {
	i := max(r.first, 1)
	for i <= r.last && r.emptyRun == 0 {
		zeros, size, ok := r.nextRun(table)
		if !ok || size > 1 {
			return false
		}
		if r.emptyRun > 0 {
			break
		}
		value := int16(r.number(size) << r.shift)
		i = r.refineKnown(b, i, zeros)
		if i <= r.last {
			b[i] = value
		} else if value != 0 {
			return false
		}
		i++
	}
	if r.emptyRun > 0 {
		r.refineKnown(b, i, len(b))
		r.emptyRun--
	}
	return true
}

// refineKnown passes so many zeros, beginning at i, and reads a bit for each other frequency on the way.
// It returns the place of the next zero, or that after the band.
func (r *scanReader) refineKnown(b *frequencies, i, zeros int) int {
	for ; i <= r.last; i++ {
		switch {
		case b[i] > 0:
			b[i] += int16(r.take(1)) << r.shift
		case b[i] < 0:
			b[i] -= int16(r.take(1)) << r.shift
		case zeros == 0:
			return i
		default:
			zeros--
		}
	}
	return i
}
