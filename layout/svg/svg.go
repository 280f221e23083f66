// Package svg turns an SVG file into frame items. It draws all that a frame can
// hold; anything else that would show is an error naming the element. The slips of diagram
// programs, which browsers pass over, are warnings (warnings.go).
//
// A file is read into nodes (xml.go), each node gets its style (stylesheet.go, css.go, style.go), and the
// tree is drawn (draw.go). Transforms are worked into the points, so most drawings
// come out as one flat list of paths. Text is collected (letters.go), set (text.go) and painted
// (textpaint.go). A filter is read into a graph (filter.go), whose picture is made later (filtered.go).
// Each of these jobs has a type, and file.go shows which uses which.
package svg

import (
	"bytes"
	"strings"

	"zinedeck/layout/diag"
	"zinedeck/layout/font"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/imaging"
)

const (
	// codeBroken is an SVG file that is damaged, or has a value that makes no sense.
	codeBroken diag.Code = "bad-svg"
	// codeUnsupported is a part of an SVG file that we cannot draw, such as a mesh gradient.
	codeUnsupported diag.Code = "svg-unsupported"
	// codeOutside is an SVG file that refers to another file or to the web.
	codeOutside diag.Code = "svg-outside-reference"
)

// The limits on one file. The last two count every copy that reuse makes.
const (
	maxBytes    = 64 << 20
	maxDepth    = 64
	maxElements = 250_000
	maxSegments = 2_000_000
)

// maxProblems keeps a file with a thousand labels from burying every other message.
const maxProblems = 20

// canvasSide is the longer side of every Canvas. Whatever units the file uses,
// its points then keep their precision when they are written with a few decimals.
const canvasSide = 500 * geom.Pt

// Drawing is a parsed file.
type Drawing struct {
	// Size is the size that the file asks for.
	Size  geom.Size
	Title string
	// Items are drawn on a Canvas, which has the proportions of Size.
	Canvas geom.Size
	Items  []frame.Item
	// Clip is the canvas's outline, or nil if nothing runs over it.
	Clip frame.Shape
}

// BitmapDecoder reads a PNG, JPEG or the like from inside a drawing.
// The item covers size from the origin, and is nil if there are errors.
type BitmapDecoder func(data []byte) (item frame.Item, size geom.Size, problems diag.List)

// Surroundings is what a drawing may take from its project. The zero value has the bundled fonts, and no files.
type Surroundings struct {
	Fonts *font.Library
	// Language is a BCP 47 tag.
	Language string
	// Store, which may be nil, keeps the pictures that filters make.
	Store imaging.Store
	// Linked finds and reads the file at an address, which is written at a place in a drawing.
	Linked func(address string, at diag.Span) (path string, data []byte, problems diag.List)
}

// Is reports whether data looks like an SVG file.
func Is(data []byte) bool {
	start := bytes.TrimLeft(data[:min(len(data), 1024)], "\x00\xef\xbb\xbf\xfe\xff \t\r\n")
	if len(start) == 0 || start[0] != '<' {
		return false
	}
	if bytes.HasPrefix(start, []byte("<svg")) {
		return true
	}
	// Without its zeros, the markup in UTF-16 is ASCII.
	const opening = 16 << 10 // bytes
	text := strings.ToLower(strings.ReplaceAll(string(data[:min(len(data), opening)]), "\x00", ""))
	drawing, page := strings.Index(text, "svg"), strings.Index(text, "<html")
	return drawing >= 0 && (page < 0 || drawing < page)
}

// Parse is ParseWith for a file in no project.
//
// Deprecated: use [ParseWith], whose Surroundings may be the zero value.
func Parse(path string, data []byte, bitmaps BitmapDecoder) (*Drawing, diag.List) {
	return ParseWith(path, data, Surroundings{}, bitmaps)
}

// ParseWith reads an SVG file. The Drawing is nil if there are errors.
func ParseWith(path string, data []byte, around Surroundings, bitmaps BitmapDecoder) (*Drawing, diag.List) {
	f := newFile(path, around, bitmaps)
	drawing := f.parse(data)
	f.report.addWarnings()
	f.report.addReplacements()
	return drawing, f.report.problems
}
