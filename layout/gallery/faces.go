package gallery

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/raster"
)

func trimmed(name string, p *frame.Page, ppi float64) Image {
	return Image{Name: name, Pixels: raster.Options{PPI: ppi}.Pixels(p.Size), area: p.Size.Rect(), items: p.Items, ppi: ppi}
}

// numbered pads a number from 1 with zeros, so that files sort in order.
func numbered(index, count int) string {
	return fmt.Sprintf("%0*d", max(len(strconv.Itoa(count)), 2), index+1)
}

// Pages returns each page, trimmed.
func Pages(pages []*frame.Page, ppi float64) []Image {
	images := make([]Image, len(pages))
	for i, p := range pages {
		images[i] = trimmed("page-"+numbered(i, len(pages))+".png", p, ppi)
	}
	return images
}

// Cards returns each front, trimmed, and each back. A back that all the cards share comes once.
func Cards(set *frame.CardSet, ppi float64) []Image {
	return faces(set, func(name string, p *frame.Page) Image { return trimmed(name, p, ppi) })
}

func faces(set *frame.CardSet, draw func(name string, p *frame.Page) Image) []Image {
	var images []Image
	shared := sharedBack(set.Cards)
	for i, card := range set.Cards {
		name := strings.TrimSuffix(numbered(i, len(set.Cards))+"-"+fileWords(card.Name), "-")
		images = append(images, draw(name+".png", card.Front))
		if card.Back != nil && shared == nil {
			images = append(images, draw(name+"-back.png", card.Back))
		}
	}
	if shared != nil {
		images = append(images, draw("back.png", shared))
	}
	return images
}

// sharedBack is the back of every one of the cards, or nil.
func sharedBack(cards []frame.Card) *frame.Page {
	if len(cards) == 0 || slices.ContainsFunc(cards, func(c frame.Card) bool { return c.Back != cards[0].Back }) {
		return nil
	}
	return cards[0].Back
}

// fileWords makes a card's name safe for any file system and upload form: "7♥" becomes "7-hearts".
func fileWords(name string) string {
	const mostLetters = 40
	name = strings.NewReplacer("♥", " hearts ", "♦", " diamonds ", "♣", " clubs ", "♠", " spades ").Replace(strings.ToLower(name))
	letters := []rune(strings.Join(strings.FieldsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }), "-"))
	return string(letters[:min(len(letters), mostLetters)])
}

// sizeSlack lets 63 × 88 mm pass for a poker card, as it does at the vendors.
const sizeSlack = geom.MM

// Vendor returns a set's faces as the preset's vendor wants them, upright and with
// bleed, and how much bleed that takes. It returns nil if the vendor has no card of that size.
func (p Preset) Vendor(set *frame.CardSet) (images []Image, bleed geom.Length) {
	isSideways, upright := set.Size.W > set.Size.H, set.Size
	if isSideways {
		upright = upright.Turned()
	}
	for _, size := range p.Sizes {
		if (size.Card.W-upright.W).Abs() > sizeSlack || (size.Card.H-upright.H).Abs() > sizeSlack {
			continue
		}
		dot := geom.Inch.Scale(1 / float64(p.PPI))
		whole := geom.Size{W: geom.Length(size.Width) * dot, H: geom.Length(size.Height) * dot}
		area := geom.Rect{X: (size.Card.W - whole.W) / 2, Y: (size.Card.H - whole.H) / 2, W: whole.W, H: whole.H}
		toVendor := geom.Scale(size.Card.W.In(upright.W), size.Card.H.In(upright.H))
		backs := map[*frame.Page]bool{}
		for _, card := range set.Cards {
			backs[card.Back] = true
		}
		return faces(set, func(name string, face *frame.Page) Image {
			turn := geom.Identity()
			if isSideways {
				// The two faces turn opposite ways, so that their tops lie along the same edge of the card.
				turn = geom.Rotate(90, geom.Point{}).Then(geom.Translate(upright.W, 0))
				if backs[face] {
					turn = geom.Rotate(-90, geom.Point{}).Then(geom.Translate(0, upright.H))
				}
			}
			items := []frame.Item{&frame.Group{Transform: turn.Then(toVendor), Items: face.Items}}
			return Image{Name: name, Pixels: image.Pt(size.Width, size.Height), area: area, items: items, ppi: float64(p.PPI)}
		}), -min(area.X, area.Y)
	}
	return nil, 0
}
