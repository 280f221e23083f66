// Package svg turns an SVG file into frame items. It draws all that a frame can
// hold; anything else that would show is an error naming the element. The slips of diagram
// programs, which browsers pass over, are warnings (warnings.go).
//
// A file is read into nodes (xml.go), each node gets its style (stylesheet.go, css.go, style.go), and the
// tree is drawn (draw.go). Transforms are worked into the points, so most drawings
// come out as one flat list of paths. Text is collected (letters.go), set (text.go) and painted
// (textpaint.go). A filter is read into a graph (filter.go), whose picture is made later (filtered.go).
package svg

import (
	"bytes"
	"slices"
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
	text := strings.ToLower(strings.ReplaceAll(string(data[:min(len(data), 16<<10)]), "\x00", ""))
	drawing, page := strings.Index(text, "svg"), strings.Index(text, "<html")
	return drawing >= 0 && (page < 0 || drawing < page)
}

// Parse reads an SVG file. The Drawing is nil if there are errors.
func Parse(path string, data []byte, bitmaps BitmapDecoder) (*Drawing, diag.List) {
	return ParseWith(path, data, Surroundings{}, bitmaps)
}

// ParseWith is Parse for a file in a project.
func ParseWith(path string, data []byte, around Surroundings, bitmaps BitmapDecoder) (*Drawing, diag.List) {
	f := &file{path: path, around: around, bitmaps: bitmaps}
	drawing := f.parse(data)
	f.reportWarnings()
	f.reportReplacements()
	return drawing, f.problems
}

// parse returns nil if there are errors.
func (f *file) parse(data []byte) *Drawing {
	if len(data) > maxBytes {
		f.overLimit(nil, "this drawing's file is larger than the limit of %d MB", maxBytes>>20)
		return nil
	}
	f.text = f.decodeText(data)
	f.scratch = make(frame.Shape, 0, 32)
	root := f.readXML()
	if root == nil {
		return nil
	}
	if root.name != "svg" {
		f.broken(root, "this is not an SVG drawing: it starts with <%s>", root.name)
		return nil
	}
	f.readStyleSheets()
	drawing := f.drawRoot(root)
	if f.problems.HasErrors() {
		return nil
	}
	return drawing
}

// file is the state of one Parse.
type file struct {
	path, text string
	around     Surroundings
	bitmaps    BitmapDecoder
	ids        map[string]*node
	sheets     []*node
	rules      map[string][]*rule
	ruleCount  int
	images     map[string]placedPicture
	// outerPaths names the drawings that this one is inside.
	outerPaths []string

	// fontFaces holds the declarations of the @font-face rules. Fonts is set when the first text needs it.
	fontFaces    [][]property
	fonts        *font.Library
	typefaces    map[string]typeface
	replacements []replacement

	// pixel takes a unit of the root's viewport to the canvas.
	pixel float64

	problems diag.List
	warnings []warning
	// stopped ends the work, once a limit is passed or there are too many problems.
	stopped bool
	spent   cost
	depth   int
	// scratch is where shapes are built before they are copied at their final size.
	scratch frame.Shape
}

// drawRoot sizes the canvas as a browser sizes an <img>, and draws on it.
func (f *file) drawRoot(root *node) *Drawing {
	view, hasView := f.viewBox(root)
	size := geom.Size{W: f.statedSide(root, "width"), H: f.statedSide(root, "height")}
	switch {
	case size.W > 0 && size.H > 0:
	case !hasView:
		// With no size at all, a browser shows 300 × 150 pixels and cuts off the rest. We keep it all.
		view = f.extent(root)
		size, hasView = view.Size(), true
	case size.W > 0:
		size.H = size.W.Scale(view.H.In(view.W))
	case size.H > 0:
		size.W = size.H.Scale(view.W.In(view.H))
	default:
		size = view.Size()
	}
	longer := max(size.W, size.H)
	if min(size.W, size.H) <= 0 || longer > farthest || longer/min(size.W, size.H) > 100_000 {
		f.broken(root, "this drawing has no usable size: its width, height or viewBox is zero or absurd")
		return nil
	}
	scale := canvasSide.In(longer)
	f.pixel = scale
	drawing := &Drawing{
		Size:   geom.Size{W: max(geom.Px.Scale(size.W.In(unit)), 1), H: max(geom.Px.Scale(size.H.In(unit)), 1)},
		Canvas: geom.Size{W: size.W.Scale(scale), H: size.H.Scale(scale)},
		Title:  title(root),
	}
	at := context{style: initialStyle(), transform: geom.Scale(scale, scale), viewport: size}
	if hasView {
		at.transform, at.viewport = fitView(root, view, size.Rect()).Then(at.transform), view.Size()
	}
	drawing.Items = isolated(f.draw(f.background(root, drawing.Canvas), root, at))
	if !drawing.Canvas.Rect().Inset(-geom.Pt / 100).Contains(frame.Reach(drawing.Items...)) {
		drawing.Clip = frame.Rectangle(drawing.Canvas.Rect())
	}
	return drawing
}

// background is the colour that the root's style puts behind the whole drawing, if any.
func (f *file) background(root *node, canvas geom.Size) []frame.Item {
	for _, p := range slices.Backward(f.cascade(root)) {
		if p.name != "background" && p.name != "background-color" || isNewerColor(p.value) {
			continue
		}
		ground, isColor := readColor(f.resolved(root, p.value))
		if !isColor && !slices.Contains([]string{"", "none", "inherit", "initial", "unset"}, p.value) {
			f.unsupported(root, "make it a plain colour, "+asPNG, "this drawing has the background %s, which zinedeck cannot draw", quote(p.value))
		}
		if !isColor || ground.opacity == 0 {
			break
		}
		return []frame.Item{&frame.Path{Shape: frame.Rectangle(canvas.Rect()), Fill: frame.Paint{Color: ground.color, Transparency: 1 - ground.opacity}}}
	}
	return nil
}

// statedSide is the root's width or height, or 0 if that depends on the page around it.
func (f *file) statedSide(root *node, name string) geom.Length {
	text := strings.TrimSpace(root.attr(name))
	if text == "" || text == "auto" || strings.HasSuffix(text, "%") {
		return 0
	}
	side := f.length(root, name, 0)
	if side <= 0 {
		f.broken(root, "this drawing's %s is %s, so nothing would show", name, quote(text))
	}
	return side
}

// extent is the rectangle from the origin around all that root draws.
func (f *file) extent(root *node) geom.Rect {
	browser := geom.Size{W: 300 * unit, H: 150 * unit}
	toPoints := geom.Pt.In(unit)
	before := f.spent
	items := f.draw(nil, root, context{style: initialStyle(), transform: geom.Scale(toPoints, toPoints), viewport: browser})
	ink := geom.Scale(1/toPoints, 1/toPoints).Bounds(frame.Reach(items...))
	f.spent = before
	if ink.Right() <= 0 || ink.Bottom() <= 0 {
		return browser.Rect()
	}
	return geom.Rect{W: ink.Right(), H: ink.Bottom()}
}

func title(root *node) string {
	for _, name := range [...]string{"title", "desc"} {
		for child := root.first; child != nil; child = child.next {
			if child.name == name && strings.TrimSpace(child.text) != "" {
				return strings.Join(strings.Fields(child.text), " ")
			}
		}
	}
	return strings.Join(strings.Fields(root.attr("aria-label")), " ")
}
