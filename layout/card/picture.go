package card

import (
	"cmp"
	"strings"

	"zinedeck/layout/diag"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/picture"
)

// artBleed is the bleed that a ground picture is taken to have been drawn with, at least.
const artBleed = geom.Inch / 8

// CleanSuffix after a picture's name does for that one picture what "clean" does for all of a part's.
const CleanSuffix = "|clean"

// picturePart is a picture, whole or cropped to its place.
type picturePart struct {
	name *phrase
	crop bool
	// clean takes the paper out of a photographed drawing.
	clean bool
	// tinted is set if the part has a color of its own, which a drawing then takes.
	tinted bool
}

func (p *parser) picture(el *element, spec *elementSpec, at scope) part {
	if el.width.kind == natural && el.height.kind == natural {
		el.width.fills()
		el.height.fills()
	}
	return &picturePart{name: p.name(spec.Picture, at.key("picture")), crop: spec.Crop || spec.Bleed, clean: spec.Clean, tinted: p.keys.Has(at.key("color"))}
}

// name reads the name of a picture or a ground. Only a table's cell may leave it empty.
func (p *parser) name(text, key string) *phrase {
	if text == "" {
		p.refuse(key, "this names nothing: write a name between the quotes, or take the part out")
	}
	return p.phrase(text, key)
}

type pictureBody struct {
	element *element
	picture tint
	alt     string
	crop    bool
	// from is where the picture's name was looked up, or nil.
	from *diag.Origin
}

func (p *picturePart) build(b *builder, el *element, s subject) body {
	if found := p.find(b, el, b.asker.fillName(p.name, s), s); found != nil {
		return found
	}
	return spacePart{}
}

// find returns nil if the picture is missing, or if an empty cell asks for none.
func (p *picturePart) find(b *builder, el *element, name filled, s subject) *pictureBody {
	alt := b.asker.fillName(el.alt, s)
	b.sign(name.value)
	b.sign(alt.value)
	var asksClean bool
	name.value, asksClean = strings.CutSuffix(name.value, CleanSuffix)
	found := tint{Picture: b.artist.picture(name)}
	if found.Picture == nil {
		return nil
	}
	if p.clean || asksClean {
		found.Picture = b.artist.cleaned(found.Picture, name)
	}
	if p.tinted {
		found.color = b.paint(el.style.color, s)
	}
	return &pictureBody{el, found, cmp.Or(alt.value, found.Title), p.crop, name.from}
}

// artist finds the pictures and icons of a set, and prepares each once.
type artist struct {
	*reporter
	source       Pictures
	latestInputs *faceInputs
	// size is the card's, and inner is the card inside its margins.
	size     geom.Size
	inner    geom.Rect
	tints    map[tint][]frame.Item
	averages map[*picture.Picture]frame.Color
}

// picture loads a picture. A name that a blank cell went into, such as "art/", need not be one.
func (a *artist) picture(name filled) *picture.Picture {
	if name.value == "" || name.failed {
		return nil
	}
	found, problems := a.source.Picture(name.value, name.at)
	a.latestInputs.pictures = append(a.latestInputs.pictures, found)
	if len(problems) > 0 && (found != nil || !name.hasBlank) && a.firstReport(name.value, name.at) {
		a.problems.Add(problems...)
	}
	return found
}

func (a *artist) cleaned(photo *picture.Picture, name filled) *picture.Picture {
	cleaned, problems := photo.Cleaned(name.value, name.at)
	if len(problems) > 0 && a.firstReport("clean "+name.value, name.at) {
		a.problems.Add(problems...)
	}
	return cleaned
}

func (p *pictureBody) widths(f *face) (least, most geom.Length) {
	if height, fixed := p.element.height.fixed(f.inner.H); fixed {
		most = max(height-p.element.padding.down(), 0).Scale(p.picture.Size.W.In(p.picture.Size.H))
		return most, most
	}
	return leastBlank, leastBlank
}

func (p *pictureBody) measure(_ *face, width geom.Length) geom.Length {
	switch p.element.height.kind {
	case natural:
		return width.Scale(p.picture.Size.H.In(p.picture.Size.W))
	case filling:
		return leastBlank
	default:
		return 0
	}
}

func (p *pictureBody) draw(f *face, area geom.Rect, tag *frame.Tag) {
	if area.W <= 0 || area.H <= 0 {
		return
	}
	if !p.crop {
		whole := area.Fit(p.picture.Size)
		whole.X = area.X + indent(p.element.style.align, area.W-whole.W)
		f.items = append(f.items, f.artist.placeTinted(p.picture, whole, p.meta(tag)))
		return
	}
	if p.element.bleeds {
		p.cover(f, f.reach(area, max(f.in.Bleed, artBleed)), frame.Rectangle(f.reach(area, f.in.Bleed)), tag)
	} else {
		p.cover(f, area, frame.Rounded(area, p.element.radius), tag)
	}
}

func (p *pictureBody) cover(f *face, area geom.Rect, clip frame.Shape, tag *frame.Tag) {
	placed := f.artist.placeTinted(p.picture, area.Cover(p.picture.Size), p.meta(tag))
	f.items = append(f.items, &frame.Group{Transform: geom.Identity(), Clip: clip, Items: []frame.Item{placed}})
}

// meta makes a figure of a picture that has a description. One without is decoration.
func (p *pictureBody) meta(around *frame.Tag) frame.Meta {
	meta := frame.Meta{Source: p.element.source, From: p.from}
	if p.alt != "" {
		meta.Tag = &frame.Tag{Role: frame.RoleFigure, Parent: around, Alt: p.alt}
	}
	return meta
}
