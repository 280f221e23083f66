package picture

import (
	"bytes"
	"image"
	"image/gif"
	"image/png"
	"io"

	"zinedeck/layout/imaging"
	"zinedeck/layout/internal/jpegcodec"

	"golang.org/x/image/bmp"
	"golang.org/x/image/tiff"
	"golang.org/x/image/webp"
)

// format is a kind of bitmap file that we read.
type format struct {
	name   string
	header func([]byte) (image.Config, error)
	pixels func([]byte) (image.Image, error)
	// exif and profile find the file's EXIF block and ICC colour profile. Either may be nil.
	exif, profile func([]byte) []byte
	// isWhole, which may be nil, is a quick look for the commonest damage. If in doubt it says no.
	isWhole func([]byte) bool
	// scaled, which may be nil, decodes a view without holding the whole picture. It returns nil if it cannot.
	scaled func([]byte, imaging.View) image.Image
}

func hasAt(data []byte, offset int, text string) bool {
	return len(data) >= offset+len(text) && string(data[offset:offset+len(text)]) == text
}

// onBytes adapts a decoder to a file that is in memory.
func onBytes[T any](read func(io.Reader) (T, error)) func([]byte) (T, error) {
	return func(data []byte) (T, error) { return read(bytes.NewReader(data)) }
}

// identify tells a file's format from its first bytes: names are often wrong.
func identify(data []byte) (format, error) {
	switch {
	case hasAt(data, 0, "\x89PNG"):
		return format{
			name: "PNG", header: onBytes(png.DecodeConfig), pixels: onBytes(png.Decode),
			exif: pngEXIF, profile: pngProfile, isWhole: isWholePNG, scaled: scaledPNG,
		}, nil
	case hasAt(data, 0, "\xff\xd8\xff"):
		return format{
			name: "JPEG", header: jpegHeader, pixels: decodeJPEG,
			exif: jpegEXIF, profile: jpegProfile, isWhole: jpegcodec.IsWhole, scaled: scaledJPEG,
		}, nil
	case hasAt(data, 0, "GIF8"):
		return format{name: "GIF", header: onBytes(gif.DecodeConfig), pixels: onBytes(gif.Decode), profile: gifProfile, isWhole: isWholeGIF}, nil
	case hasAt(data, 0, "RIFF") && hasAt(data, 8, "WEBP"):
		if webpChunk(data, "ANIM") != nil {
			return format{}, &refusal{codeFormat, "this is an animated WebP, and a page can only hold a still picture", "save the frame that you want as PNG"}
		}
		return format{
			name: "WebP", header: onBytes(webp.DecodeConfig), pixels: onBytes(decodeWebP),
			exif: webpEXIF, profile: webpProfile, isWhole: isWholeWebP,
		}, nil
	case hasAt(data, 0, "BM") && hasAt(data, 6, "\x00\x00\x00\x00"):
		return format{name: "BMP", header: onBytes(bmp.DecodeConfig), pixels: onBytes(bmp.Decode), profile: bmpProfile, isWhole: isWholeBMP}, nil
	case hasAt(data, 0, "II*\x00"), hasAt(data, 0, "MM\x00*"):
		return format{name: "TIFF", header: onBytes(tiff.DecodeConfig), pixels: onBytes(tiff.Decode), exif: tiffEXIF, profile: tiffProfile}, nil
	}
	return format{}, unreadable(data)
}

// unreadable says what a file is that we do not read, and how to get one that we do.
func unreadable(data []byte) *refusal {
	const asBitmap, asDrawing = "open it in a picture editor and export it as PNG or JPEG", "open it in the program that made it and export it as SVG or PNG"
	is := func(what, hint string) *refusal {
		return &refusal{codeFormat, "this is " + what + ", which zinedeck cannot place", hint}
	}
	start := bytes.ToLower(bytes.TrimSpace(data[:min(len(data), 512)]))
	switch {
	case len(data) == 0:
		return &refusal{codeDamaged, "this picture file is empty", "if it is kept in a cloud folder, download it first; otherwise save it again"}
	case hasAt(data, 4, "ftypavi"):
		return is("an AVIF picture", asBitmap)
	case hasAt(data, 4, "ftyphe"), hasAt(data, 4, "ftypmif1"), hasAt(data, 4, "ftypmsf1"):
		return is("a HEIC photo", "export it as JPEG; an iPhone saves JPEG if you choose Settings > Camera > Formats > Most Compatible")
	case hasAt(data, 4, "ftyp"):
		return is("a video or a camera's raw file", "export a still picture as JPEG")
	case hasAt(data, 0, "\xff\x0a"), hasAt(data, 4, "JXL "):
		return is("a JPEG XL picture", asBitmap)
	case hasAt(data, 4, "jP  "), hasAt(data, 0, "\xff\x4f\xff\x51"):
		return is("a JPEG 2000 picture", asBitmap)
	case hasAt(data, 0, "8BPS"):
		return is("a Photoshop document", asBitmap)
	case hasAt(data, 0, "gimp xcf"):
		return is("a GIMP document", asBitmap)
	case hasAt(data, 0, "%PDF"):
		return is("a PDF or Illustrator document", asDrawing)
	case hasAt(data, 0, "%!PS"), hasAt(data, 0, "\xc5\xd0\xd3\xc6"):
		return is("an EPS drawing", asDrawing)
	case hasAt(data, 0, "\x1f\x8b"):
		return is("a compressed file, perhaps SVGZ", "save it as plain SVG")
	case hasAt(data, 0, "PK\x03\x04"):
		return is("a zip file or a painting program's own document", asDrawing)
	case hasAt(start, 0, "<!doctype html"), hasAt(start, 0, "<html"):
		return is("a web page", "in the browser, right-click the picture itself and choose Save Image")
	case hasAt(start, 0, "version https://git-lfs"):
		return &refusal{codeDamaged, "this is Git LFS's note of a picture, not the picture", "run `git lfs pull` to fetch it"}
	}
	return &refusal{codeFormat, "this file is not a picture that zinedeck knows", "use SVG, PNG, JPEG, WebP, GIF, TIFF or BMP"}
}
