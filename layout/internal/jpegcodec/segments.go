package jpegcodec

import (
	"bytes"
	"encoding/binary"
	"iter"
)

// The markers that begin a file's segments.
const (
	markerBaseline    = 0xc0
	markerExtended    = 0xc1
	markerProgressive = 0xc2
	markerHuffman     = 0xc4
	markerRestart     = 0xd0
	markerStart       = 0xd8
	markerEnd         = 0xd9
	MarkerScan        = 0xda
	markerQuantize    = 0xdb
	markerInterval    = 0xdd
	markerJFIF        = 0xe0
	MarkerEXIF        = 0xe1
	MarkerProfile     = 0xe2
	markerAdobe       = 0xee
	markerLastApp     = 0xef
	markerComment     = 0xfe
)

// Segments yields each marker with its whole segment, up to the one that ends the picture.
// A scan's segment includes its compressed data.
func Segments(data []byte) iter.Seq2[byte, []byte] {
	return func(yield func(byte, []byte) bool) {
		at := nextMarker(data, 2)
		for at+4 <= len(data) && data[at+1] != markerEnd {
			marker := data[at+1]
			end := min(at+2+max(int(binary.BigEndian.Uint16(data[at+2:])), 2), len(data))
			next := nextMarker(data, end)
			if marker == MarkerScan {
				end = next
			}
			if !yield(marker, data[at:end]) {
				return
			}
			at = next
		}
		if at+2 <= len(data) && data[at+1] == markerEnd {
			yield(markerEnd, data[at:at+2])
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
		if marker := data[at+1]; marker != 0 && marker != 0xff && marker&^7 != markerRestart {
			return at
		}
		at++
	}
	return len(data)
}

// IsWhole reports whether a file has its picture's data and its end.
func IsWhole(data []byte) bool {
	scanned := false
	for marker := range Segments(data) {
		scanned = scanned || marker == MarkerScan
		if marker == markerEnd {
			return scanned
		}
	}
	return false
}

// Bare returns a whole file with nothing but its picture. A phone adds the place where a
// photo was taken, thumbnails and even a video, and none of that belongs in a zine.
func Bare(data []byte) []byte {
	bare := append(make([]byte, 0, len(data)), data[:2]...)
	for marker, segment := range Segments(data) {
		isNote := marker == markerComment || marker > markerJFIF && marker <= markerLastApp && marker != markerAdobe
		if !isNote {
			bare = append(bare, segment...)
		}
	}
	return bare
}
