// Package gallery arranges finished frames as pictures: pages, card faces, the
// sheets of a virtual deck, and a cover for a shop's listing.
package gallery

import (
	"image"
	"sync"

	"zinedeck/assets"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/paper"
	"zinedeck/layout/raster"
	"zinedeck/layout/source"
	"zinedeck/layout/tomlfile"
)

// Kind is what a preset makes.
type Kind string

// The kinds of preset.
const (
	// PagesKind and CardsKind are trimmed, at any resolution.
	PagesKind Kind = "pages"
	CardsKind Kind = "cards"
	// VendorKind is card faces with bleed, at a card maker's sizes.
	VendorKind Kind = "vendor"
	// DeckKind is a deck for Tabletop Simulator.
	DeckKind Kind = "deck"
	// CoverKind is one picture of the whole game.
	CoverKind Kind = "cover"
)

// Preset is one entry of assets/presets/images.toml.
type Preset struct {
	Name    string `toml:"name"`
	Kind    Kind   `toml:"kind"`
	Title   string `toml:"title"`
	Summary string `toml:"summary"`
	Source  string `toml:"source"`
	PPI     int    `toml:"ppi"`
	// Width and Height are in pixels: a cover's size, or the most for a deck's sheet.
	Width   int        `toml:"width"`
	Height  int        `toml:"height"`
	Columns int        `toml:"columns"`
	Rows    int        `toml:"rows"`
	Sizes   []CardSize `toml:"sizes"`
}

// CardSize is a card that a vendor makes, and the pixels that it wants for one, bleed included.
type CardSize struct {
	Card   paper.Size `toml:"card"`
	Width  int        `toml:"width"`
	Height int        `toml:"height"`
}

var presets = sync.OnceValue(func() []Preset {
	var file struct {
		Presets []Preset `toml:"preset"`
	}
	if _, problems := tomlfile.Decode(&source.File{Path: "images.toml", Text: assets.ImagePresets}, &file); len(problems) > 0 {
		panic(problems[0].String())
	}
	return file.Presets
})

// Presets lists the presets. The result is shared.
func Presets() []Preset { return presets() }

// Image is a picture yet to be drawn.
type Image struct {
	// Name is its file's name.
	Name   string
	Pixels image.Point
	// area is the part of the items' plane that it shows.
	area  geom.Rect
	items []frame.Item
	ppi   float64
}

// PNG draws the picture on white.
func (i Image) PNG() []byte {
	pixels := raster.Blank(i.Pixels)
	raster.Draw(pixels, i.items, i.area)
	return raster.PNG(pixels, i.ppi)
}

// pixel is the size that a pixel has in a picture that we compose.
const pixel = geom.Pt

func composed(name string, pixels image.Point, ppi float64, items ...frame.Item) Image {
	area := geom.Rect{W: geom.Length(pixels.X) * pixel, H: geom.Length(pixels.Y) * pixel}
	return Image{Name: name, Pixels: pixels, area: area, items: items, ppi: ppi}
}

// onPaper returns a page on its white paper, cut to outline and stretched over box.
func onPaper(p *frame.Page, outline frame.Shape, box geom.Rect) *frame.Group {
	return &frame.Group{
		Transform: geom.Scale(box.W.In(p.Size.W), box.H.In(p.Size.H)).Then(geom.Translate(box.X, box.Y)),
		Clip:      outline,
		Items:     []frame.Item{frame.Rectangle(p.Size.Rect()).Filled(frame.White()), frame.Move(0, 0, p.Items...)},
	}
}
