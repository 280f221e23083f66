package imaging

import (
	"bytes"
	"image"
	"image/png"

	"zinedeck/layout/frame"
)

// ForBrowser returns a bitmap as a JPEG or PNG file, of at most side pixels across and down, and its media type.
func ForBrowser(b *frame.Bitmap, side int) (mediaType string, file []byte) {
	v := WholeWithin(b, side)
	file, _ = stored(b, keyOf(b, "browser", v), func() ([]byte, error) { return browserFile(b, v), nil }) // The work returns no error.
	if bytes.HasPrefix(file, []byte("\x89PNG")) {
		return "image/png", file
	}
	return "image/jpeg", file
}

func browserFile(b *frame.Bitmap, v View) []byte {
	pixels := Render(b, v)
	if v == Whole(b) {
		if original := jpegOf(b); original != nil {
			return original
		}
	}
	if _, isInked := pixels.(*image.CMYK); isInked {
		pixels = (*image.NRGBA)(Premultiplied(pixels))
	}
	g := gridOf(pixels)
	if kind := artKindOf(g); isOpaque(pixels) && suitsJPEG(g, kind, Like(b).Origin) {
		return encodeJPEG(g, Quality{JPEG: 85}, kind)
	}
	var file bytes.Buffer
	_ = (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, pixels) // It has pixels, and a buffer takes every write.
	return file.Bytes()
}
