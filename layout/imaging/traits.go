package imaging

import (
	"image"

	"zinedeck/layout/frame"
)

// Opaque reports whether nothing shows through a bitmap. Many files have an alpha channel that they do not use.
func Opaque(b *frame.Bitmap) bool {
	if d, ok := b.Pixels.(*deferred); ok {
		return d.opaque()
	}
	return isOpaque(b.Pixels)
}

// Neutral reports whether all that shows of a bitmap is grey, as in a scanned pen drawing.
func Neutral(b *frame.Bitmap) bool {
	if d, ok := b.Pixels.(*deferred); ok {
		return d.neutral()
	}
	return isNeutral(Render(b, Whole(b)))
}

// IsGray reports whether a bitmap is known, without looking at it, to have only levels of grey and no alpha.
func IsGray(b *frame.Bitmap) bool {
	if d, ok := b.Pixels.(*deferred); ok {
		return d.Gray && d.Opaque
	}
	_, is := b.Pixels.(*image.Gray)
	return is
}

// Verify makes all of a deferred bitmap, unless its store knows that it can be made, so that Fault can tell.
func Verify(b *frame.Bitmap) {
	_, _ = stored(b, keyOf(b, "sound"), func() ([]byte, error) { // The work returns no error.
		Render(b, WholeWithin(b, 64))
		return []byte{1}, nil
	})
}

// holdsThroughout tests a deferred bitmap. Its top rows are quick to decode, and mostly show if the test fails.
func holdsThroughout(b *frame.Bitmap, name string, test func(image.Image) bool) bool {
	// At this size a single pixel still tells on its neighbours.
	const topRows, side = 8, 1024
	answer, _ := stored(b, keyOf(b, name), func() ([]byte, error) { // The work returns no error.
		top := Whole(b)
		top.Part.Max.Y = min(top.Part.Max.Y, topRows)
		top.Size = top.Part.Size()
		if test(Render(b, top)) && test(Render(b, WholeWithin(b, side))) {
			return []byte{1}, nil
		}
		return []byte{0}, nil
	})
	return len(answer) == 1 && answer[0] == 1
}

func isOpaque(pixels image.Image) bool {
	colors, hasAlpha := pixels.(*image.NRGBA)
	return !hasAlpha || colors.Opaque()
}

func isNeutral(pixels image.Image) bool {
	g := gridOf(pixels)
	if g.space != RGB {
		return g.space == Gray
	}
	for p := g.pix; len(p) >= 4; p = p[4:] {
		// A faint pixel's colour is coarsely rounded, and hardly shows.
		if spread := max(p[0], p[1], p[2]) - min(p[0], p[1], p[2]); int(spread)*int(p[3]) > 2*255 {
			return false
		}
	}
	return true
}

// artKind is what kind of picture some pixels are.
type artKind struct {
	// flat pixels are mostly equal to their neighbours or far from them, as in a cartoon or clean line work.
	// They take little room without loss, and JPEG would put a haze around their edges.
	flat bool
	// lines is set for flat pixels, and for marks on bare paper, whose edges want more pixels than a photograph's tones.
	lines bool
}

// artKindOf looks at the steps from pixel to pixel along some rows.
func artKindOf(g grid) artKind {
	const (
		rows = 200
		// A step of up to gentle levels is shading or grain; one of sharp levels is an edge.
		gentle, sharp = 16, 32
		// Paper is the commonest run of paperTones tones.
		paperTones = 32
	)
	var total, gentleSteps, sharpSteps int
	var tones [256]int
	depth := g.depth()
	for y := 0; y < g.size.Y; y += g.size.Y/rows + 1 {
		row := g.row(y)
		last := g.onPaper(row)
		for ; len(row) > 0; row = row[depth:] {
			pixel, step, sum := g.onPaper(row), 0, 0
			for i, level := range pixel {
				step, sum = max(step, level-last[i], last[i]-level), sum+level
			}
			if step >= sharp {
				sharpSteps++
			} else if step > 0 && step <= gentle {
				gentleSteps++
			}
			tones[sum/3]++
			total, last = total+1, pixel
		}
	}
	paper, run := 0, 0
	for tone, count := range tones {
		run += count
		if tone >= paperTones {
			run -= tones[tone-paperTones]
		}
		paper = max(paper, run)
	}
	flat := gentleSteps*100 < total*25
	return artKind{flat: flat, lines: (flat || paper*100 > total*60) && sharpSteps*1000 > total*2}
}

// onPaper is roughly the red, green and blue of the pixel at the start of some bytes.
// What is see-through lies on a middle grey, against which both white and black marks show.
func (g grid) onPaper(p []byte) (levels [3]int) {
	for i := range levels {
		switch g.space {
		case Gray:
			levels[i] = int(p[0])
		case RGB:
			levels[i] = (int(p[i])*int(p[3]) + 160*int(255-p[3])) / 255
		case CMYK:
			levels[i] = int(255-p[i]) * int(255-p[3]) / 255
		}
	}
	return levels
}
