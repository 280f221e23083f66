// Package font loads fonts and shapes text into glyphs.
package font

// Font is one parsed face. It is safe for concurrent use.
type Font struct {
	// Name is the PostScript name.
	Name string
	// UnitsPerEm is the scale of every other measure of the font and its glyphs.
	UnitsPerEm int
	// Ascent, CapHeight and XHeight rise from the baseline and Descent falls from it; all are positive.
	Ascent, Descent, CapHeight, XHeight int
}

// Glyph is one shaped glyph, measured in font units.
type Glyph struct {
	ID uint16
	// Bytes is how much of its run's text the glyph stands for, following on from
	// the glyph before. It is 0 for the later glyphs of a cluster.
	Bytes uint16
	// Advance moves the pen rightward, kerning included.
	Advance int32
	// DX and DY shift the glyph rightward and upward without moving the pen.
	DX, DY int16
}
