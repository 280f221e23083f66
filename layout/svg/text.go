package svg

import (
	"slices"
	"strings"
	"unicode"

	"zinedeck/layout/diag"
	"zinedeck/layout/font"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/raster"
)

// run is glyphs that are drawn together. Its text stands at the origin, and is measured in the drawing's units.
type run struct {
	*span
	text frame.Text
	// own leans, stretches and turns the glyphs, which then move to pen.
	own geom.Matrix
	pen geom.Point
}

func (r *run) toUnits() geom.Matrix { return r.own.Then(geom.Translate(r.pen.X, r.pen.Y)) }

// textSetter shapes letters into runs, and places them on a line, along a path or in wrapped lines.
type textSetter struct {
	report     *reporter
	budget     *budget
	attributes *attributeReader
	styles     *styler
	outlines   *outliner
	fonts      *fontChooser
	letters    *letterReader
}

// setText lays out a <text> element.
func (ts *textSetter) setText(n *node, at *context) []run {
	letters := trimmed(ts.letters.appendLetters(nil, &span{node: n, context: *at}))
	var runs []run
	var pen geom.Point
	// A chunk runs from one stated position to the next, and is anchored as a whole.
	for len(letters) > 0 {
		first, size := &letters[0], 1
		for size < len(letters) && letters[size].along == first.along && (first.along != nil || !letters[size].has[atX] && !letters[size].has[atY]) {
			size++
		}
		if first.along != nil {
			pen = geom.Point{}
		}
		chunk := ts.setChunk(letters[:size], &pen, at.isVertical)
		if first.along != nil {
			chunk = ts.alongPath(chunk, first.span)
		}
		runs, letters = append(runs, chunk...), letters[size:]
	}
	return runs
}

// setChunk sets letters from pen on, and moves it to their end.
func (ts *textSetter) setChunk(letters []letter, pen *geom.Point, isVertical bool) []run {
	first := &letters[0]
	if first.has[atX] && first.along == nil {
		pen.X = first.place[atX]
	}
	if first.has[atY] && first.along == nil {
		pen.Y = first.place[atY]
	}
	start := *pen
	runs := ts.setLine(letters, pen)
	width := pen.X - start.X
	if first.fitted != nil && width > 0 {
		wanted := ts.attributes.length(first.fitted, "textLength", first.viewport.W)
		runs, width = fitted(runs, start.X, width, wanted, first.fitted.attr("lengthAdjust") == "spacingAndGlyphs"), wanted
	}
	back := width.Scale(first.anchor)
	pen.X = start.X + width - back
	for i := range runs {
		r := &runs[i]
		r.pen.X -= back
		if isVertical {
			// The line lies on its side, as Latin letters do in a column, and is centred on its x.
			r.pen.Y += r.size / 3
			r.own, r.pen = r.own.Then(geom.Rotate(90, geom.Point{})), geom.Rotate(90, start).Apply(r.pen)
		}
	}
	return runs
}

// setLine shapes letters one after another from pen, which it moves on.
func (ts *textSetter) setLine(letters []letter, pen *geom.Point) (runs []run) {
	standsApart := func(l *letter) bool { return l.place[byX] != 0 || l.place[byY] != 0 || l.place[turned] != 0 }
	for len(letters) > 0 && !ts.report.stopped {
		first, size := &letters[0], 1
		for size < len(letters) && letters[size].span == first.span &&
			(!standsApart(&letters[size]) && first.place[turned] == 0 || unicode.Is(unicode.M, letters[size].rune)) {
			size++
		}
		*pen = pen.Add(point(first.place[byX], first.place[byY]))
		for _, r := range ts.shaped(letters[:size]) {
			r.own, r.pen = r.own.Then(geom.Rotate(first.place[turned].In(unit), geom.Point{})), r.pen.Add(*pen)
			pen.X += r.text.Width()
			runs = append(runs, r)
		}
		letters = letters[size:]
	}
	return runs
}

// shaped returns a run for each font that letters of one span need. Each run's pen holds only its drop below the line.
func (ts *textSetter) shaped(letters []letter) (runs []run) {
	in := letters[0].span
	if in.size <= 0 {
		return nil
	}
	var words strings.Builder
	for i := range letters {
		words.WriteRune(letters[i].rune)
	}
	face, isStandIn := ts.fonts.face(in.node, in.typography)
	word := face.Shape(words.String())
	if problems := word.Problems(diag.Span{}); len(problems) > 0 && !in.hidden {
		ts.report.add(problems[0].Code, in.node, problems[0].Hints[0]+"; or turn the drawing's text into outlines", "%s", problems[0].Message)
	}
	own := geom.Identity()
	if _, lacksItalic, _ := face.Lacks(); lacksItalic {
		const slant = 0.2 // across, for each unit up
		own.C = -slant
	}
	for _, part := range word.Runs {
		text := frame.Text{Font: part.Font, Size: in.size, Text: part.Text, Glyphs: spaced(part, in.typography)}
		runs = append(runs, run{in, text, own, point(0, baselineDrop(in.typography, face.Primary(), isStandIn)-in.rise)})
	}
	return runs
}

// spaced returns a run's glyphs with the letter and word spacing added.
func spaced(part font.Run, t *typography) []font.Glyph {
	inFontUnits := func(text string) int32 {
		length, _ := t.measure(text)
		return int32(min(max(length.In(t.size), -1000), 1000) * float64(part.Font.UnitsPerEm))
	}
	betweenLetters, betweenWords := inFontUnits(t.letterSpacing), inFontUnits(t.wordSpacing)
	glyphs := slices.Clone(part.Glyphs)
	for i := range glyphs {
		if glyphs[i].Advance != 0 {
			glyphs[i].Advance += betweenLetters
		}
		if glyphs[i].ID == part.Font.Space() {
			glyphs[i].Advance += betweenWords
		}
	}
	return glyphs
}

// The ascent and descent, in ems, of the usual fonts of offices. Text in a stand-in
// is placed by these, because they are likelier to be the artist's than the stand-in's own are.
const usualAscent, usualDescent = 0.9, 0.22

// baselineDrop is how far the baseline lies below the line that the text's y names.
func baselineDrop(t *typography, own *font.Font, isStandIn bool) geom.Length {
	em := float64(own.UnitsPerEm)
	ascent, descent := float64(own.Ascent)/em, float64(own.Descent)/em
	if isStandIn {
		ascent, descent = usualAscent, usualDescent
	}
	switch t.baseline {
	case "middle":
		return t.size.Scale(float64(own.XHeight) / em / 2)
	case "central":
		return t.size.Scale((ascent - descent) / 2)
	case "mathematical":
		return t.size.Scale(ascent / 2)
	case "hanging":
		return t.size.Scale(0.8 * ascent)
	case "text-before-edge", "before-edge", "text-top":
		return t.size.Scale(ascent)
	case "text-after-edge", "after-edge", "text-bottom", "ideographic":
		return t.size.Scale(-descent)
	}
	return 0
}

// clusters splits runs into single letters, each with its accents.
func clusters(runs []run) (apart []run) {
	for _, r := range runs {
		glyphs, words := r.text.Glyphs, r.text.Text
		for len(glyphs) > 0 {
			size := 1
			for size < len(glyphs) && glyphs[size].Bytes == 0 {
				size++
			}
			r.text.Glyphs, r.text.Text, glyphs, words = glyphs[:size], words[:glyphs[0].Bytes], glyphs[size:], words[glyphs[0].Bytes:]
			apart = append(apart, r)
			r.pen.X += r.text.Width()
		}
	}
	return apart
}

// fitted brings a line that starts at left to a wanted width, by stretching it or by spacing its letters.
func fitted(runs []run, left, width, wanted geom.Length, stretches bool) []run {
	if !stretches {
		runs = clusters(runs)
	}
	for i := range runs {
		r := &runs[i]
		if stretches {
			r.own, r.pen.X = r.own.Then(geom.Scale(wanted.In(width), 1)), left+(r.pen.X-left).Scale(wanted.In(width))
		} else if i > 0 {
			r.pen.X += (wanted - width).Scale(float64(i) / float64(len(runs)-1))
		}
	}
	return runs
}

// textWindow is the letters of a <text> in a clip path.
func (ts *textSetter) textWindow(n *node, at *context) (shape frame.Shape) {
	for _, r := range ts.setText(n, at) {
		if !r.hidden {
			shape = append(shape, raster.TextOutline(&r.text).Transformed(r.toUnits())...)
		}
	}
	return shape
}
