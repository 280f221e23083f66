package frame

import (
	"fmt"

	"zinedeck/layout/geom"
)

// Space says which of a Color's values were chosen rather than derived.
type Space uint8

// The colour spaces. The zero Color has NoColor and paints nothing.
const (
	NoColor Space = iota
	// SpaceGray has R = G = B, and prints with black ink alone.
	SpaceGray
	// SpaceRGB is sRGB. For press it goes through the colour profile.
	SpaceRGB
	// SpaceCMYK prints as Ink. R, G and B are how it looks on a screen.
	SpaceCMYK
)

// Color is a solid colour. R, G and B are valid in every space.
type Color struct {
	Space   Space
	R, G, B uint8
	Ink     Ink
}

// Ink is cyan, magenta, yellow and black, each from 0 to 100 percent.
type Ink [4]float32

// Total is the ink coverage in percent, up to 400.
func (i Ink) Total() float32 { return i[0] + i[1] + i[2] + i[3] }

// Gray returns a grey from 0, black, to 255, white.
func Gray(level uint8) Color { return Color{Space: SpaceGray, R: level, G: level, B: level} }

// RGB returns an sRGB colour, or a Gray if it is neutral.
func RGB(r, g, b uint8) Color {
	if r == g && g == b {
		return Gray(r)
	}
	return Color{Space: SpaceRGB, R: r, G: g, B: b}
}

// Black is solid black ink.
func Black() Color { return Gray(0) }

// White is bare paper.
func White() Color { return Gray(255) }

// WithInk returns c as a colour that prints with the given inks.
func (c Color) WithInk(ink Ink) Color {
	c.Space, c.Ink = SpaceCMYK, ink
	return c
}

// Lightness is the colour's grey value, from 0, black, to 1, white.
func (c Color) Lightness() float64 {
	return (0.299*float64(c.R) + 0.587*float64(c.G) + 0.114*float64(c.B)) / 255
}

// Hex writes the colour as a screen shows it, as in "#c8372d".
func (c Color) Hex() string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }

// String writes the colour as a settings file would.
func (c Color) String() string {
	hex := c.Hex()
	switch c.Space {
	case NoColor:
		return "none"
	case SpaceCMYK:
		return fmt.Sprintf("%s cmyk(%g, %g, %g, %g)", hex, c.Ink[0], c.Ink[1], c.Ink[2], c.Ink[3])
	default:
		return hex
	}
}

// Paint is a Gradient, or else a Color. The zero Paint paints nothing.
type Paint struct {
	Color    Color
	Gradient *Gradient
	// Transparency runs from 0, opaque, to 1.
	Transparency float64
}

// Solid returns an opaque paint.
func Solid(color Color) Paint { return Paint{Color: color} }

// IsNone reports whether p paints nothing.
func (p Paint) IsNone() bool { return p.Gradient == nil && p.Color.Space == NoColor }

// Gradient blends colours along a line, or between two circles. The end colours continue outward.
type Gradient struct {
	Radial   bool
	From, To geom.Point
	// FromRadius and ToRadius belong to a radial gradient.
	FromRadius, ToRadius geom.Length
	// Transform maps the gradient's coordinates to the path's.
	Transform geom.Matrix
	// Stops rise in Offset; the first is at 0 and the last at 1.
	Stops []Stop
}

// Stop is a colour at a place along a gradient.
type Stop struct {
	Offset       float64
	Color        Color
	Transparency float64
}

// Stroke is how a path's outline is drawn. With no Paint or no Width it is not.
type Stroke struct {
	Paint Paint
	Width geom.Length
	Cap   Cap
	Join  Join
	// MiterLimit is a multiple of Width; 0 means 4.
	MiterLimit float64
	// Dashes alternates drawn and skipped lengths, starting DashOffset into the pattern.
	Dashes     []geom.Length
	DashOffset geom.Length
}

// Pen returns a plain stroke.
func Pen(color Color, width geom.Length) Stroke { return Stroke{Paint: Solid(color), Width: width} }

// IsNone reports whether s draws nothing.
func (s Stroke) IsNone() bool { return s.Width <= 0 || s.Paint.IsNone() }

// Cap is the shape of a stroke's ends, numbered as in PDF.
type Cap uint8

// The caps.
const (
	ButtCap Cap = iota
	RoundCap
	SquareCap
)

// Join is the shape of a stroke's corners, numbered as in PDF.
type Join uint8

// The joins.
const (
	MiterJoin Join = iota
	RoundJoin
	BevelJoin
)
