package press

import (
	"fmt"
	"image"
	"slices"

	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/ink"
	"zinedeck/layout/raster"
)

// LargeArea is how many square inches of solid ink on a page risks sticking the sheet to the drum.
const LargeArea = 2

const (
	// Tints up to easedFrom are never changed, so a machine's coverage must lie above it.
	easedFrom, leastCoverage = 50, 60
	// coveragePPI is coarse enough that letters and lines do not count as areas.
	coveragePPI = 8
)

// ease lightens each ink that covers a large area of a page more heavily than the machine should. All of that
// ink's fills and pictures are eased alike, so that no seam shows. Text, lines and exact tints stay as they are.
func (j *Job) ease(items []frame.Item, area geom.Rect) []frame.Item {
	coverage := float32(j.Vendor.Machine.Coverage)
	var heavy []int
	for _, channel := range j.Spots.inks.Channels() {
		if coverage < 100 && heavyArea(plate(channel).items(items), area, coverage) >= LargeArea {
			heavy = append(heavy, channel)
		}
	}
	if heavy == nil {
		return items
	}
	eased := func(percent float32) float32 {
		return percent - max(percent-easedFrom, 0)*(100-coverage)/(100-easedFrom)
	}
	fills := recolorEach(func(c frame.Color) frame.Color {
		if tint := j.Spots.TintOf(c); tint != nil && tint.IsExact && tint.Color.Ink == c.Ink {
			return c
		}
		inks := ink.Of(c)
		for _, channel := range heavy {
			inks[channel] = eased(inks[channel])
		}
		return c.WithInk(inks)
	})
	r := &recolorer{replace: func(item frame.Item) (frame.Item, bool) {
		switch item := item.(type) {
		case *frame.Text:
			return item, true
		case *frame.Path:
			path := *item
			path.Fill = fills.paint(item.Fill)
			if item.Stroke.Paint == item.Fill {
				path.Stroke.Paint = path.Fill
			}
			return &path, true
		}
		return nil, false
	}}
	r.bitmap = platesOf(fmt.Sprint("eased ", heavy, coverage), func(printed image.Image) image.Image { return easedPixels(printed, heavy, eased) })
	return r.items(items)
}

// heavyArea is how many square inches of a plate are darker than a tint.
func heavyArea(plate []frame.Item, area geom.Rect, tint float32) float64 {
	const rounding = 2
	paper := frame.Rectangle(area.Inset(-geom.Inch)).Filled(frame.White())
	pixels := raster.Items(append([]frame.Item{paper}, plate...), area, max(int(area.W.In(geom.Inch)*coveragePPI), 1), max(int(area.H.In(geom.Inch)*coveragePPI), 1))
	count := 0.0
	for pixel := range slices.Chunk(pixels.Pix, 4) {
		if pixel[0] < plateLevel(min(tint+rounding, 100)) {
			count++
		}
	}
	return count / coveragePPI / coveragePPI
}

func easedPixels(printed image.Image, channels []int, eased func(percent float32) float32) image.Image {
	var levels [256]uint8
	for level := range levels {
		levels[level] = ^plateLevel(eased(float32(level) / 2.55))
	}
	switch printed := printed.(type) {
	case *image.Gray:
		if slices.Contains(channels, keyChannel) {
			grays := image.NewGray(printed.Rect)
			for i, level := range printed.Pix {
				grays.Pix[i] = ^levels[^level]
			}
			return grays
		}
	case *image.CMYK:
		inked := *printed
		inked.Pix = slices.Clone(printed.Pix)
		for _, channel := range channels {
			for i := channel; i < len(inked.Pix); i += 4 {
				inked.Pix[i] = levels[inked.Pix[i]]
			}
		}
		return &inked
	}
	return printed
}
