package press

import (
	"image"
	"slices"

	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/imaging"
)

// keepingTransparency gives items their inks and leaves their transparency to the press. Fading only ever
// averages inks, so it keeps within the limit; a blend mode might not, and is for the flattener.
func (j *Job) keepingTransparency() *recolorer {
	opaque := separating(j.Inks, frame.Color{}, 1)
	each := recolorEach(j.Inks.Color)
	live := &recolorer{text: opaque.text, paint: func(paint frame.Paint) frame.Paint {
		if paint.Gradient != nil && !isTranslucent(frame.Paint{Gradient: paint.Gradient}) {
			return frame.Paint{Gradient: opaque.paint(frame.Paint{Gradient: paint.Gradient}).Gradient, Transparency: paint.Transparency}
		}
		return each.paint(paint)
	}}
	live.replace = func(item frame.Item) (frame.Item, bool) {
		picture, isPicture := item.(*frame.Image)
		if !isPicture {
			return nil, false
		}
		inked := &frame.Image{Meta: picture.Meta, Rect: picture.Rect, Bitmap: picture.Bitmap}
		at := place{transform: geom.Identity(), source: picture.Source}
		if imaging.Opaque(picture.Bitmap) {
			inked.Bitmap = j.picture(inked, at, frame.White())
			return inked, true
		}
		inked.Bitmap = imaging.Derive(picture.Bitmap, j.key("colours", picture.Bitmap.Key), true, withoutAlpha)
		inked.Bitmap = j.picture(inked, at, frame.White())
		alpha := &frame.Image{Rect: picture.Rect, Bitmap: imaging.Derive(picture.Bitmap, j.key("alpha", picture.Bitmap.Key), true, alphaOf)}
		return &frame.Group{Transform: geom.Identity(), Mask: &frame.Mask{Items: []frame.Item{alpha}}, Items: []frame.Item{inked}}, true
	}
	return live
}

func withoutAlpha(part image.Image) image.Image {
	colors, mayHaveAlpha := part.(*image.NRGBA)
	if !mayHaveAlpha {
		return part
	}
	solid := *colors
	solid.Pix = slices.Clone(colors.Pix)
	for i := 3; i < len(solid.Pix); i += 4 {
		solid.Pix[i] = 255
	}
	return &solid
}

func alphaOf(part image.Image) image.Image {
	colors, mayHaveAlpha := part.(*image.NRGBA)
	alpha := image.NewGray(part.Bounds())
	for i := range alpha.Pix {
		alpha.Pix[i] = 255
		if mayHaveAlpha {
			alpha.Pix[i] = colors.Pix[4*i+3]
		}
	}
	return alpha
}
