package picture

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"iter"

	"zinedeck/layout/internal/jpegcodec"
)

const exifPrefix = "Exif\x00\x00"

// jpegBodyAt is where the body of a segment starts, after its marker and its length.
const jpegBodyAt = 4

func jpegEXIF(data []byte) []byte {
	for marker, segment := range jpegcodec.Segments(data) {
		if marker == jpegcodec.MarkerEXIF && hasAt(segment, jpegBodyAt, exifPrefix) {
			return segment[jpegBodyAt:]
		}
		if marker == jpegcodec.MarkerScan {
			break
		}
	}
	return nil
}

func pngSize(data []byte) (width, height int, ok bool) {
	if !hasAt(data, 0, "\x89PNG") || !hasAt(data, 12, "IHDR") || len(data) < 24 {
		return 0, 0, false
	}
	return int(binary.BigEndian.Uint32(data[16:])), int(binary.BigEndian.Uint32(data[20:])), true
}

func pngEXIF(data []byte) []byte { return pngChunk(data, "eXIf") }

// pngChunks yields the name of each whole chunk, and the chunk from its name to its checksum.
func pngChunks(data []byte) iter.Seq2[string, []byte] {
	return func(yield func(string, []byte) bool) {
		for rest := data[min(8, len(data)):]; len(rest) >= 12; {
			size := int64(binary.BigEndian.Uint32(rest))
			if size+12 > int64(len(rest)) || !yield(string(rest[4:8]), rest[4:12+size]) {
				return
			}
			rest = rest[size+12:]
		}
	}
}

func pngBody(chunk []byte) []byte { return chunk[4 : len(chunk)-4] }

func pngChunk(data []byte, name string) []byte {
	for own, chunk := range pngChunks(data) {
		if own == name {
			return pngBody(chunk)
		}
	}
	return nil
}

func isWholePNG(data []byte) bool {
	hasPixels := false
	for name, chunk := range pngChunks(data) {
		if end := len(chunk) - 4; crc32.ChecksumIEEE(chunk[:end]) != binary.BigEndian.Uint32(chunk[end:]) {
			break
		}
		hasPixels = hasPixels || name == "IDAT"
		if name == "IEND" {
			return hasPixels
		}
	}
	return false
}

func isWholeGIF(data []byte) bool { return bytes.HasSuffix(data, []byte("\x00;")) }

func isWholeWebP(data []byte) bool {
	return int64(binary.LittleEndian.Uint32(data[4:]))+8 <= int64(len(data))
}

func isWholeBMP(data []byte) bool {
	return int64(binary.LittleEndian.Uint32(data[2:])) == int64(len(data))
}

func webpEXIF(data []byte) []byte { return webpChunk(data, "EXIF") }

func webpChunk(data []byte, name string) []byte {
	for rest := data[12:]; len(rest) >= 8; {
		size := int64(binary.LittleEndian.Uint32(rest[4:]))
		if size+8 > int64(len(rest)) {
			break
		}
		if hasAt(rest, 0, name) {
			return rest[8 : 8+size]
		}
		rest = rest[min(8+size+size%2, int64(len(rest))):]
	}
	return nil
}

// tiffEXIF is the whole file: an EXIF block is a TIFF file with no pixels.
func tiffEXIF(data []byte) []byte { return data }

// tiffEntry finds a tag in a file's first directory, or returns nil. An entry has two bytes each for
// its tag and type, then four for its count, and four for its value or the place of that.
func tiffEntry(data []byte, tag uint16) (order binary.ByteOrder, entry []byte) {
	const headerSize, entrySize = 8, 12
	if len(data) < headerSize {
		return nil, nil
	}
	order = binary.BigEndian
	if hasAt(data, 0, "II") {
		order = binary.LittleEndian
	}
	directory := int64(order.Uint32(data[4:]))
	if directory+2 > int64(len(data)) {
		return nil, nil
	}
	entries := data[directory+2:]
	for count := order.Uint16(data[directory:]); count > 0 && len(entries) >= entrySize; count-- {
		if order.Uint16(entries) == tag {
			return order, entries[:entrySize]
		}
		entries = entries[entrySize:]
	}
	return nil, nil
}

// partOf returns nil if the part does not lie within the data.
func partOf(data []byte, start, size int64) []byte {
	if start+size > int64(len(data)) {
		return nil
	}
	return data[start : start+size]
}
