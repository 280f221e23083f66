package picture

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"io"
	"slices"

	"zinedeck/layout/internal/jpegcodec"
)

// Each of these functions finds the ICC profile in one format of file, or returns nil.
// Half a profile is returned as it is, and refused when it is parsed.

func jpegProfile(data []byte) []byte {
	const prefix = "ICC_PROFILE\x00"
	// After the prefix come the part's number and the count of parts.
	const numberAt, bodyAt = jpegBodyAt + len(prefix), jpegBodyAt + len(prefix) + 2
	var parts [][]byte
	for marker, segment := range jpegcodec.Segments(data) {
		if marker == jpegcodec.MarkerProfile && hasAt(segment, jpegBodyAt, prefix) && len(segment) > bodyAt {
			parts = append(parts, segment)
		}
		if marker == jpegcodec.MarkerScan {
			break
		}
	}
	slices.SortStableFunc(parts, func(a, b []byte) int { return int(a[numberAt]) - int(b[numberAt]) })
	var profile []byte
	for _, part := range parts {
		profile = append(profile, part[bodyAt:]...)
	}
	return profile
}

// pngProfile follows the standard's order: a profile, else the word that it is sRGB, else a gamma and primaries.
func pngProfile(data []byte) []byte {
	const largest = 8 << 20
	_, packed, hasProfile := bytes.Cut(pngChunk(data, "iCCP"), []byte{0, 0})
	switch {
	case hasProfile:
		unpacker, err := zlib.NewReader(bytes.NewReader(packed))
		if err != nil {
			return nil
		}
		profile, _ := io.ReadAll(io.LimitReader(unpacker, largest))
		return profile
	case pngChunk(data, "sRGB") != nil:
		return nil
	}
	return profileFromChunks(pngChunk(data, "gAMA"), pngChunk(data, "cHRM"))
}

func webpProfile(data []byte) []byte { return webpChunk(data, "ICCP") }

func tiffProfile(data []byte) []byte {
	const profileTag = 34675
	order, entry := tiffEntry(data, profileTag)
	if entry == nil {
		return nil
	}
	size, start := order.Uint32(entry[4:]), order.Uint32(entry[8:])
	return partOf(data, int64(start), int64(size))
}

// gifProfile joins the blocks of the ICC's extension, each of which begins with its length.
func gifProfile(data []byte) (profile []byte) {
	_, blocks, _ := bytes.Cut(data, []byte("\x21\xff\x0bICCRGBG1012"))
	for len(blocks) > 0 && blocks[0] > 0 && int(blocks[0]) < len(blocks) {
		end := 1 + int(blocks[0])
		profile = append(profile, blocks[1:end]...)
		blocks = blocks[end:]
	}
	return profile
}

func bmpProfile(data []byte) []byte {
	// The places are those in a header of version 5, from whose start the profile's own place is counted.
	const headerAt, headerSize, kindAt, placeAt, sizeAt = 14, 124, 56, 112, 116
	order := binary.LittleEndian
	header := partOf(data, headerAt, headerSize)
	// "DEBM" is "MBED" backwards: the profile is embedded, not linked.
	if header == nil || order.Uint32(header) < headerSize || !hasAt(header, kindAt, "DEBM") {
		return nil
	}
	return partOf(data, headerAt+int64(order.Uint32(header[placeAt:])), int64(order.Uint32(header[sizeAt:])))
}
