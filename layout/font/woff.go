package font

import (
	"bytes"
	"errors"
	"io"

	"github.com/andybalholm/brotli"
	"github.com/klauspost/compress/zlib"
)

// mostUnpacked bounds a web font's tables, in bytes.
const mostUnpacked = 128 << 20

var errWebCollection = errors.New("it is a web font (WOFF2) that holds several fonts")

// unpacked returns the TrueType or OpenType font inside a web font, and any other data as it is.
// Like all that reads fonts, it runs under guard, and may panic over data that is cut short.
func unpacked(data []byte) ([]byte, error) {
	var read func([]byte) (map[string][]byte, error)
	switch {
	case bytes.HasPrefix(data, []byte("wOFF")):
		read = woffTables
	case bytes.HasPrefix(data, []byte("wOF2")):
		read = woff2Tables
	default:
		return data, nil
	}
	if len(data) < headerSize || int64(be.Uint32(data[8:])) > int64(len(data)) {
		return nil, errCutShort
	}
	tables, err := read(data)
	if err != nil {
		return nil, err
	}
	clear(tables["head"][8:12])
	return assemble(tables), nil
}

// cursor is the part of some data that is still to be read.
type cursor []byte

func (c *cursor) take(n int) []byte {
	taken := (*c)[:n:len(*c)][:n:n]
	*c = (*c)[n:]
	return taken
}

func (c *cursor) byte() int  { return int(c.take(1)[0]) }
func (c *cursor) short() int { return int(be.Uint16(c.take(2))) }
func (c *cursor) long() int  { return int(be.Uint32(c.take(4))) }

// base128 reads a number that is written seven bits to a byte.
func (c *cursor) base128() (value int) {
	for range 5 {
		next := c.byte()
		value = value<<7 | next&0x7F
		if next < 0x80 {
			break
		}
	}
	return value
}

// inflated reads exactly size bytes.
func inflated(packed io.Reader, size int) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(packed, int64(min(size, mostUnpacked))))
	if err != nil || len(data) != size {
		return nil, errDamaged
	}
	return data, nil
}

func woffTables(data []byte) (map[string][]byte, error) {
	const woffHeaderSize = 44
	tables, directory, total := map[string][]byte{}, cursor(data[woffHeaderSize:]), 0
	for range be.Uint16(data[12:]) {
		tag, offset, packedSize, size, _ := string(directory.take(4)), directory.long(), directory.long(), directory.long(), directory.long()
		total += size
		if total > mostUnpacked {
			return nil, errDamaged
		}
		if packedSize == size {
			tables[tag] = bytes.Clone(data[offset:][:size])
			continue
		}
		packed, err := zlib.NewReader(bytes.NewReader(data[offset:][:packedSize]))
		if err == nil {
			tables[tag], err = inflated(packed, size)
		}
		if err != nil {
			return nil, errDamaged
		}
	}
	return tables, nil
}

// woff2Tags are the tables that WOFF2 names by number, four letters each.
const woff2Tags = "cmapheadhheahmtxmaxpnameOS/2postcvt fpgmglyflocaprepCFF VORGEBDTEBLCgasphdmxkernLTSHPCLTVDMXvheavmtxBASEGDEFGPOSGSUBEBSCJSTFMATH" +
	"CBDTCBLCCOLRCPALSVG sbixacntavarbdatblocbslncvarfdscfeatfmtxfvargvarhstyjustlcarmortmorxopbdproptrakZapfSilfGlatGlocFeatSill"

func woff2Tables(data []byte) (map[string][]byte, error) {
	const woff2HeaderSize = 48
	if string(data[4:8]) == "ttcf" {
		return nil, errWebCollection
	}
	rest, total := cursor(data[woff2HeaderSize:]), 0
	tags, sizes, transformed := make([]string, be.Uint16(data[12:])), map[string]int{}, map[string]bool{}
	for i := range tags {
		var tag string
		flags := rest.byte()
		if number := flags & 0x3F; number == 0x3F {
			tag = string(rest.take(4))
		} else {
			tag = woff2Tags[4*number:][:4]
		}
		// For glyphs, version 0 means transformed; for other tables, it means not.
		transformed[tag] = (flags>>6 == 0) == (tag == "glyf" || tag == "loca")
		sizes[tag] = rest.base128()
		if transformed[tag] {
			sizes[tag] = rest.base128()
		}
		tags[i], total = tag, total+sizes[tag]
	}
	all, err := inflated(brotli.NewReader(bytes.NewReader(rest.take(int(be.Uint32(data[20:]))))), total)
	if err != nil {
		return nil, err
	}
	tables, stream := map[string][]byte{}, cursor(all)
	for _, tag := range tags {
		tables[tag] = stream.take(sizes[tag])
	}
	if transformed["glyf"] {
		leftEdges := restoreGlyphs(tables)
		if transformed["hmtx"] {
			restoreMeasures(tables, leftEdges)
		}
	}
	return tables, nil
}
