package contrast

import (
	"slices"

	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/raster"
)

const (
	// samplePPI gives a pixel to about every three points: a few to each letter.
	samplePPI = 24
	// detailPPI gives one to about the thickness of a letter's stroke, and so shows the lines that could be taken for one.
	detailPPI = 96
)

// ground is the luminances behind a run: one, if it is flat.
type ground []float64

func (g ground) isFlat() bool { return len(g) == 1 }

// contrast is what a colour has over all but the worst fifth of the ground, so that a few stars in a night sky do not count.
func (g ground) contrast(color frame.Color) float64 {
	own := luminance(color)
	if g.isFlat() {
		return ratio(own, g[0])
	}
	ratios := make([]float64, len(g))
	for i, behind := range g {
		ratios[i] = ratio(own, behind)
	}
	slices.Sort(ratios)
	return ratios[len(ratios)/5]
}

func (s *survey) behind(r *run) ground {
	if !r.isUneven {
		return ground{luminance(r.flat)}
	}
	return s.sample(r, samplePPI)
}

// sample returns the pixels behind a run.
func (s *survey) sample(r *run, ppi float64) ground {
	pixels := s.pixels[ppi]
	if pixels == nil {
		// The whole page is drawn, so that pages with the same picture ask for the same sample of it.
		pixels = raster.Page(&frame.Page{Size: s.page.Size, Items: s.underText()}, raster.Options{PPI: ppi})
		s.pixels[ppi] = pixels
	}
	size := pixels.Rect.Size()
	column := func(x geom.Length) int { return min(int(x.In(s.page.Size.W)*float64(size.X)), size.X-1) }
	row := func(y geom.Length) int { return min(int(y.In(s.page.Size.H)*float64(size.Y)), size.Y-1) }
	var samples ground
	for y := row(r.bounds.Y); y <= row(r.bounds.Bottom()); y++ {
		for x := column(r.bounds.X); x <= column(r.bounds.Right()); x++ {
			pixel := pixels.RGBAAt(x, y)
			samples = append(samples, luminance(frame.RGB(pixel.R, pixel.G, pixel.B)))
		}
	}
	return samples
}

func (s *survey) underText() (items []frame.Item) {
	for i := range s.fills {
		if f := &s.fills[i]; f.isUnder {
			placed := &frame.Group{Transform: f.toPage, Items: []frame.Item{f.item}}
			for _, group := range slices.Backward(f.groups) {
				group.Items = []frame.Item{placed}
				placed = &group
			}
			items = append(items, placed)
		}
	}
	return items
}

// Average is how a page's ground looks from far away.
func Average(size geom.Size, ground []frame.Item) frame.Color {
	const samplesAcross = 8
	pixels := raster.Page(&frame.Page{Size: size, Items: ground}, raster.Options{PPI: samplesAcross / min(size.W, size.H).In(geom.Inch)}).Pix
	var sums [4]int
	for i, value := range pixels {
		sums[i%4] += int(value)
	}
	mean := func(channel int) uint8 { return uint8(sums[channel] / (len(pixels) / 4)) }
	return frame.RGB(mean(0), mean(1), mean(2))
}
