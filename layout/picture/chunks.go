package picture

import (
	"bytes"
	"encoding/binary"
	"iter"
)

const exifPrefix = "Exif\x00\x00"

// The JPEG markers that we look for.
const (
	markerEnd     = 0xd9
	markerScan    = 0xda
	markerJFIF    = 0xe0
	markerEXIF    = 0xe1
	markerProfile = 0xe2
	markerAdobe   = 0xee
	markerLastApp = 0xef
	markerComment = 0xfe
)

// jpegSegments yields each marker with its whole segment, up to the end of the picture.
// A scan's segment includes its compressed data.
func jpegSegments(data []byte) iter.Seq2[byte, []byte] {
	return func(yield func(byte, []byte) bool) {
		for at := nextMarker(data, 2); at+4 <= len(data) && data[at+1] != markerEnd; {
			marker := data[at+1]
			end := min(at+2+max(int(binary.BigEndian.Uint16(data[at+2:])), 2), len(data))
			next := nextMarker(data, end)
			if marker == markerScan {
				end = next
			}
			if !yield(marker, data[at:end]) {
				return
			}
			at = next
		}
	}
}

// nextMarker skips padding, compressed data and restart markers.
func nextMarker(data []byte, at int) int {
	for at < len(data) {
		skip := bytes.IndexByte(data[at:], 0xff)
		if at += skip; skip < 0 || at+1 >= len(data) {
			break
		}
		if marker := data[at+1]; marker != 0 && marker != 0xff && (marker < 0xd0 || marker > 0xd7) {
			return at
		}
		at++
	}
	return len(data)
}

func jpegEXIF(data []byte) []byte {
	for marker, segment := range jpegSegments(data) {
		if marker == markerEXIF && hasAt(segment, 4, exifPrefix) {
			return segment[4:]
		}
		if marker == markerScan {
			break
		}
	}
	return nil
}

// bareJPEG returns the file with nothing but its picture. A phone adds the place where a
// photo was taken, thumbnails and even a video, and none of that belongs in a zine.
func bareJPEG(data []byte) []byte {
	bare := append(make([]byte, 0, len(data)), data[:2]...)
	for marker, segment := range jpegSegments(data) {
		isNote := marker == markerComment || marker > markerJFIF && marker <= markerLastApp && marker != markerAdobe
		if !isNote {
			bare = append(bare, segment...)
		}
	}
	return append(bare, 0xff, markerEnd)
}

func pngSize(data []byte) (width, height int, ok bool) {
	if !hasAt(data, 0, "\x89PNG") || !hasAt(data, 12, "IHDR") || len(data) < 24 {
		return 0, 0, false
	}
	return int(binary.BigEndian.Uint32(data[16:])), int(binary.BigEndian.Uint32(data[20:])), true
}

func pngEXIF(data []byte) []byte { return pngChunk(data, "eXIf") }

func pngChunk(data []byte, name string) []byte {
	for rest := data[min(8, len(data)):]; len(rest) >= 12; {
		size := int64(binary.BigEndian.Uint32(rest))
		if size+12 > int64(len(rest)) {
			break
		}
		if hasAt(rest, 4, name) {
			return rest[8 : 8+size]
		}
		rest = rest[size+12:]
	}
	return nil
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
