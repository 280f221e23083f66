package raster

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"math"

	"github.com/klauspost/compress/zlib"
)

// PNG returns an opaque picture as an sRGB file that states its resolution, which image/png
// cannot do. Pages are mostly flat colour, so one filter serves, and trying all five is wasted time.
func PNG(picture *image.RGBA, ppi float64) []byte {
	const rgbAt8Bits, differenceFromAbove, perMetre = "\x08\x02\x00\x00\x00", 2, 1
	width, height := picture.Rect.Dx(), picture.Rect.Dy()
	var packed bytes.Buffer
	// The level is valid and a Buffer takes every write, so nothing here can fail.
	packer, _ := zlib.NewWriterLevel(&packed, 5)
	line, above := make([]byte, 1+3*width), make([]byte, 4*width)
	line[0] = differenceFromAbove
	for y := range height {
		row := picture.Pix[y*picture.Stride:][:4*width]
		for x := range width {
			out, pixel, upper := (*[3]byte)(line[1+3*x:]), (*rgba)(row[4*x:]), (*rgba)(above[4*x:])
			out[0], out[1], out[2] = pixel[0]-upper[0], pixel[1]-upper[1], pixel[2]-upper[2]
		}
		_, _ = packer.Write(line)
		above = row
	}
	_ = packer.Close()

	pair := func(a, b int) []byte {
		return binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, uint32(a)), uint32(b))
	}
	density := int(math.Round(ppi / 0.0254))
	file := append(make([]byte, 0, packed.Len()+100), "\x89PNG\r\n\x1a\n"...)
	file = appendChunk(file, "IHDR", append(pair(width, height), rgbAt8Bits...))
	file = appendChunk(file, "sRGB", []byte{0})
	file = appendChunk(file, "pHYs", append(pair(density, density), perMetre))
	return appendChunk(appendChunk(file, "IDAT", packed.Bytes()), "IEND", nil)
}

func appendChunk(file []byte, name string, data []byte) []byte {
	file = binary.BigEndian.AppendUint32(file, uint32(len(data)))
	start := len(file)
	file = append(append(file, name...), data...)
	return binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE(file[start:]))
}
