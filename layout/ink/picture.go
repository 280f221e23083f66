package ink

import (
	"crypto/sha256"
	"fmt"
	"image"

	"zinedeck/layout/frame"
	"zinedeck/layout/parallel"
)

// revision changes whenever the same picture would get other inks, so that no stored result is reused.
const revision = 2

// Fingerprint differs between separators that would give one picture different inks.
func (s *Separator) Fingerprint() [sha256.Size]byte {
	return sha256.Sum256(fmt.Append(nil, revision, s.model.digest(), s.limit, s.palette))
}

// Picture separates a bitmap's pixels over a plain ground, making one of each step × step.
// The result is an *image.CMYK, or an *image.Gray if it needs only black.
func (s *Separator) Picture(picture image.Image, step int, ground frame.Color) image.Image {
	full := picture.Bounds().Size()
	size := image.Pt((full.X+step-1)/step, (full.Y+step-1)/step)
	if inked, ok := picture.(*image.CMYK); ok && s.spots == nil {
		// Someone chose these inks, so they only need holding to the limit.
		return fill(size, func(y int, row []uint8) {
			for x := range size.X {
				*(*plates)(row[4*x:]) = s.plates(meanInk(inked, image.Rect(x*step, y*step, (x+1)*step, (y+1)*step)))
			}
		})
	}
	read := averaged(reader(picture), full, step)
	return s.overPlain(read, size, isNeutral(read, size), ground)
}

// Part is Picture for a part of one. Neutral says whether the whole is grey: then it prints in black ink alone.
func (s *Separator) Part(part image.Image, neutral bool, ground frame.Color) image.Image {
	if _, isInked := part.(*image.CMYK); isInked && s.spots == nil {
		return s.Picture(part, 1, ground)
	}
	return s.overPlain(reader(part), part.Bounds().Size(), neutral, ground)
}

func (s *Separator) overPlain(top func(x, y int) pixel, size image.Point, neutral bool, ground frame.Color) image.Image {
	ground = s.Color(ground)
	look, inks := levels(ground), Of(ground)
	mix, solid := s.mixer(neutral, false), s.plateGrid()
	return fill(size, func(y int, row []uint8) {
		var last pixel
		var result plates
		for x := range size.X {
			switch over := top(x, y); {
			case over == last && x > 0:
			case over.alpha == 255 && !neutral:
				last, result = over, solid.at(over.rgb)
			default:
				last, result = over, s.plates(mix(over, look, inks))
			}
			*(*plates)(row[4*x:]) = result
		}
	})
}

// Ground is what lies beneath a flattened area, in three opaque renderings of one size.
type Ground struct {
	// Look is how it shows on a screen.
	Look *image.RGBA
	// Colors has the cyan, magenta and yellow plates as its channels, and Black has the fourth. White is no ink.
	Colors, Black *image.RGBA
}

// Flatten separates a rendering with clear parts over its ground, and returns the same kinds of image as Picture.
// If the rendering is of a drawing, its flat colours take the inks that Color gives them.
func (s *Separator) Flatten(top *image.RGBA, drawing bool, ground Ground) image.Image {
	read, size := reader(top), top.Rect.Size()
	mix := s.mixer(isNeutral(read, size), drawing)
	// spot is all that decides a pixel. Drawings have long runs of one.
	type spot struct {
		over  pixel
		look  rgb
		under plates
	}
	return fill(size, func(y int, row []uint8) {
		var last spot
		var result plates
		for x := range size.X {
			at := ground.Look.PixOffset(x, y)
			colors := ground.Colors.Pix[at:][:3]
			here := spot{read(x, y), rgb(ground.Look.Pix[at:]), plates{^colors[0], ^colors[1], ^colors[2], ^ground.Black.Pix[at]}}
			if here != last || x == 0 {
				under := here.under
				last, result = here, s.plates(mix(here.over, here.look, frame.Ink{percent(under[0]), percent(under[1]), percent(under[2]), percent(under[3])}))
			}
			*(*plates)(row[4*x:]) = result
		}
	})
}

func percent(level uint8) float32 { return float32(level) * (100.0 / 255) }

// mixer returns Mix for a pixel over a ground's look and inks: where it is clear, the ground keeps exactly those.
func (s *Separator) mixer(neutral, drawing bool) func(over pixel, look rgb, under frame.Ink) frame.Ink {
	g := s.grid()
	chosen := func(c rgb) frame.Ink {
		if drawing {
			for _, own := range s.palette {
				if near(levels(own), c) {
					return own.Ink
				}
			}
		}
		if neutral || drawing && c[0] == c[1] && c[1] == c[2] {
			return frame.Ink{3: percent(^c[1])}
		}
		return g.at(c)
	}
	return func(over pixel, look rgb, under frame.Ink) frame.Ink {
		if over.alpha == 255 {
			return chosen(over.rgb)
		}
		share := float32(over.alpha) / 255
		switch {
		case over.alpha == 0:
			return under
		case neutral && under.Total() == under[3]:
			return frame.Ink{3: under[3]*(1-share) + percent(^over.rgb[1])*share}
		}
		var mixed rgb
		for i := range mixed {
			mixed[i] = uint8(float32(look[i])*(1-share) + float32(over.rgb[i])*share + 0.5)
		}
		inks := g.at(mixed)
		lean(&inks, under, g.at(look), 1-share)
		lean(&inks, chosen(over.rgb), g.at(over.rgb), share)
		return inks
	}
}

// near allows for the rounding in a premultiplied rendering.
func near(a, b rgb) bool {
	return max(a[0], b[0])-min(a[0], b[0]) <= 2 && max(a[1], b[1])-min(a[1], b[1]) <= 2 && max(a[2], b[2])-min(a[2], b[2]) <= 2
}

func meanInk(picture *image.CMYK, area image.Rectangle) frame.Ink {
	area = area.Intersect(picture.Rect)
	var mean frame.Ink
	share := 1 / float32(area.Dx()*area.Dy())
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for i, level := range picture.Pix[picture.PixOffset(area.Min.X, y):][:4*area.Dx()] {
			mean[i%4] += percent(level) * share
		}
	}
	return mean
}

// fill makes a picture a row at a time.
func fill(size image.Point, fillRow func(y int, row []uint8)) image.Image {
	out := image.NewCMYK(image.Rectangle{Max: size})
	parallel.Each(size.Y, func(y int) { fillRow(y, out.Pix[y*out.Stride:][:4*size.X]) })
	return blackOnly(out)
}

// blackOnly returns the picture as grey if it has no other ink.
func blackOnly(picture *image.CMYK) image.Image {
	for i := 0; i < len(picture.Pix); i += 4 {
		if picture.Pix[i]|picture.Pix[i+1]|picture.Pix[i+2] != 0 {
			return picture
		}
	}
	gray := image.NewGray(picture.Rect)
	for i := range gray.Pix {
		gray.Pix[i] = ^picture.Pix[4*i+3]
	}
	return gray
}
