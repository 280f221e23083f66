// Showcase draws the README's picture from the project in the working folder:
// the cover, one spread and a hand of cards, lying on a table.
package main

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"image/png"
	"log"
	"os"
	"slices"

	"zinedeck/cmd/zinedeck/internal/build"
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/raster"
)

const (
	pixelsWide = 1400
	gap        = geom.Inch / 2
	cardsShown = 4
)

func main() {
	spread := flag.Int("spread", 2, "the number of the spread's left page")
	set := flag.String("cards", "", "the card set to show")
	out := flag.String("o", "readme.png", "the file to write")
	flag.Parse()
	log.SetFlags(0)
	if err := draw(*spread, *set, *out); err != nil {
		log.Fatal("showcase: ", err)
	}
}

func draw(spread int, setName, out string) error {
	at, problems := project.Find(".")
	if problems != nil {
		return errors.New(problems[0].Message)
	}
	l := build.Lay(at, project.Everything, nil)
	if l.Problems.HasErrors() {
		return errors.New("the project has errors: run zinedeck check")
	}
	pages := l.Book.Document.Pages
	set := slices.IndexFunc(l.Sets, func(s build.Set) bool { return s.Name == setName })
	if spread < 2 || spread >= len(pages) || set < 0 {
		return fmt.Errorf("there is no spread at page %d, or no card set %q", spread, setName)
	}
	scene := arrange(pages[0], pages[spread-1], pages[spread], l.Sets[set].CardSet)
	picture := raster.Page(scene, raster.Options{PPI: pixelsWide / scene.Size.W.In(geom.Inch)})
	var encoded bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&encoded, picture); err != nil {
		return err
	}
	return os.WriteFile(out, encoded.Bytes(), 0o666)
}

// arrange lays everything at its true size, left to right, with the cards two by two.
func arrange(cover, left, right *frame.Page, set *frame.CardSet) *frame.Page {
	page, card := cover.Size, set.Size
	cardsX := 3*gap + 3*page.W
	size := geom.Size{W: cardsX + 2*card.W + 2*gap, H: max(page.H, 2*card.H+gap) + 2*gap}
	top := (size.H - page.H) / 2
	items := []frame.Item{&frame.Path{Shape: frame.Rectangle(size.Rect()), Fill: frame.Solid(frame.RGB(0xe9, 0xe2, 0xd4))}}
	items = append(items, lying(cover, geom.Translate(gap, top))...)
	items = append(items, lying(left, geom.Translate(2*gap+page.W, top))...)
	items = append(items, lying(right, geom.Translate(2*gap+2*page.W, top))...)
	spine := 2*gap + 2*page.W
	items = append(items, &frame.Path{Shape: frame.Line(spine, top, spine, top+page.H), Stroke: frame.Pen(frame.Gray(0xd0), geom.Pt)})
	for i := range cardsShown {
		// Steps of a little over a quarter of the set show different ranks and suits.
		shown := set.Cards[(i*(len(set.Cards)/cardsShown+2)+6)%len(set.Cards)]
		face := shown.Front
		if i == cardsShown-1 && shown.Back != nil {
			face = shown.Back
		}
		x := cardsX + geom.Length(i%2)*(card.W+gap*3/4) + gap/8
		y := (size.H-2*card.H-gap)/2 + geom.Length(i/2)*(card.H+gap)
		tilt := [cardsShown]float64{-3, 2, 2.5, -2}[i]
		items = append(items, lying(face, geom.Rotate(tilt, geom.Point{X: card.W / 2, Y: card.H / 2}).Then(geom.Translate(x, y)))...)
	}
	return &frame.Page{Size: size, Items: items}
}

// lying draws a trimmed page over its shadow.
func lying(page *frame.Page, place geom.Matrix) []frame.Item {
	outline := frame.Rectangle(page.Size.Rect())
	fill := func(level uint8) frame.Item {
		return &frame.Path{Shape: outline, Fill: frame.Solid(frame.RGB(level, level, level))}
	}
	return []frame.Item{
		&frame.Group{Transform: place.Then(geom.Translate(0, gap/10)), Transparency: 0.8, Items: []frame.Item{fill(0)}},
		&frame.Group{Transform: place, Clip: outline, Items: append([]frame.Item{fill(0xff)}, page.Items...)},
	}
}
