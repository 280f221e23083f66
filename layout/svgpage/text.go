package svgpage

import (
	"math"
	"strconv"

	"zinedeck/layout/font"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

// fineness is the steps in a font unit. TrueType implies points halfway between whole ones.
const fineness = 2

// text writes a run as one path. A <use> for each letter would make a smaller
// file, but gives the browser thousands of elements a page to style and lay out.
func (d *drawing) text(text *frame.Text) {
	scale := text.Size.Points() / float64(text.Font.UnitsPerEm*fineness)
	d.raw(`<path`)
	d.color("fill", text.Color)
	d.matrix("transform", geom.Matrix{A: scale, D: -scale, X: text.Origin.X, Y: text.Origin.Y})
	d.raw(` d="`)
	pen := 0
	for _, glyph := range text.Glyphs {
		if outline := d.letter(text.Font, glyph.ID); len(outline) > 0 {
			d.out = appendStep(d.out, 'M', (pen+int(glyph.DX))*fineness, int(glyph.DY)*fineness)
			d.out = append(d.out, outline...)
		}
		pen += int(glyph.Advance)
	}
	d.raw("\"/>\n")
}

// letter returns a glyph's outline in relative steps, which draw it wherever the pen stands.
func (w *Writer) letter(f *font.Font, id uint16) []byte {
	w.guard.Lock()
	defer w.guard.Unlock()
	outline, known := w.letters[f][id]
	if known {
		return outline
	}
	if w.letters == nil {
		w.letters = map[*font.Font]map[uint16][]byte{}
	}
	if w.letters[f] == nil {
		w.letters[f] = map[uint16][]byte{}
	}
	outline = relativeSteps(f.Outline(id))
	w.letters[f][id] = outline
	return outline
}

// relativeSteps leaves contours open: filling closes them.
func relativeSteps(outline []font.Segment) (steps []byte) {
	var penX, penY int
	fromPen := func(p font.Point) (x, y int) {
		return int(math.Round(float64(p.X)*fineness)) - penX, int(math.Round(float64(p.Y)*fineness)) - penY
	}
	for _, segment := range outline {
		x1, y1 := fromPen(segment.Control1)
		x2, y2 := fromPen(segment.Control2)
		x, y := fromPen(segment.To)
		switch segment.Op {
		case font.MoveTo:
			steps = appendStep(steps, 'm', x, y)
		case font.LineTo:
			steps = appendStep(steps, 'l', x, y)
		case font.QuadTo:
			steps = appendStep(steps, 'q', x1, y1, x, y)
		case font.CubeTo:
			steps = appendStep(steps, 'c', x1, y1, x2, y2, x, y)
		}
		penX, penY = penX+x, penY+y
	}
	return steps
}

func appendStep(out []byte, command byte, numbers ...int) []byte {
	out = append(out, command)
	for i, number := range numbers {
		if i > 0 && number >= 0 {
			out = append(out, ' ')
		}
		out = strconv.AppendInt(out, int64(number), 10)
	}
	return out
}
