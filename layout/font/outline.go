package font

import (
	otfont "github.com/go-text/typesetting/font"
	ot "github.com/go-text/typesetting/font/opentype"
)

// Segment is one step of a glyph's outline. Each contour starts with a MoveTo and is closed.
// Contours are filled by the nonzero rule.
type Segment struct {
	Op Op
	// Control1 serves both curves, and Control2 the cubic alone.
	Control1, Control2, To Point
}

// Point is a place in font units, with y rising from the baseline.
type Point struct{ X, Y float32 }

// Op is the kind of a Segment.
type Op uint8

// The kinds of segment.
const (
	MoveTo Op = iota
	LineTo
	QuadTo
	CubeTo
)

// Outline returns the shape of a glyph. The result is shared: do not change it.
func (f *Font) Outline(id uint16) []Segment {
	outline, _ := f.outline(id)
	return outline
}

func (f *Font) outline(id uint16) ([]Segment, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if outline, found := f.outlines[id]; found {
		return outline, nil
	}
	var outline []Segment
	err := guard(func() error {
		if err := f.loadOutlines(); err != nil {
			return err
		}
		data, found := f.drawer.GlyphDataOutline(otfont.GID(id))
		if !found {
			return errDamaged
		}
		outline = convertOutline(data.Segments)
		f.outlines[id] = outline
		return nil
	})
	return outline, err
}

// loadOutlines parses the glyphs of a bundled font, which a PDF never needs. The designer's came parsed.
func (f *Font) loadOutlines() error {
	if f.drawer != nil {
		return nil
	}
	f.outlines = map[uint16][]Segment{}
	if f.source.path != "" {
		f.drawer = f.face
		if f.source.outlines != f.parsed {
			f.drawer = otfont.NewFace(f.source.outlines)
		}
		return nil
	}
	parsed, err := f.file.parse(metricTables, outlineTables)
	if err == nil {
		f.drawer = otfont.NewFace(parsed)
	}
	return err
}

func convertOutline(segments []ot.Segment) []Segment {
	outline := make([]Segment, len(segments))
	for i, segment := range segments {
		a, b, c := Point(segment.Args[0]), Point(segment.Args[1]), Point(segment.Args[2])
		switch segment.Op {
		case ot.SegmentOpMoveTo:
			outline[i] = Segment{Op: MoveTo, To: a}
		case ot.SegmentOpLineTo:
			outline[i] = Segment{Op: LineTo, To: a}
		case ot.SegmentOpQuadTo:
			outline[i] = Segment{Op: QuadTo, Control1: a, To: b}
		case ot.SegmentOpCubeTo:
			outline[i] = Segment{Op: CubeTo, Control1: a, Control2: b, To: c}
		}
	}
	return outline
}

// Bounds is the rectangle around a glyph's ink, which is all zero for a blank glyph.
// For a bundled font it parses no outlines.
func (f *Font) Bounds(id uint16) (least, most Point) {
	f.mu.Lock()
	defer f.mu.Unlock()
	// A glyph that cannot be measured cannot be embedded either, which is reported.
	_ = guard(func() error {
		if f.source.path != "" {
			if err := f.loadOutlines(); err != nil {
				return err
			}
			e, _ := f.drawer.GlyphExtents(otfont.GID(id))
			least, most = Point{e.XBearing, e.YBearing + e.Height}, Point{e.XBearing + e.Width, e.YBearing}
			return nil
		}
		if f.locations == nil {
			f.locations = f.file.glyphLocator()
		}
		if at := f.locations(int(id)); at.length > 0 {
			const glyphHeaderSize = 10
			header := f.file.read(extent{at.offset, glyphHeaderSize})
			edge := func(n int) float32 { return float32(int16(be.Uint16(header[2*n:]))) }
			least, most = Point{edge(1), edge(2)}, Point{edge(3), edge(4)}
		}
		return nil
	})
	return least, most
}
