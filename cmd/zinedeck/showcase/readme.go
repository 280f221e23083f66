package main

import (
	"errors"
	"image"
	"image/draw"
	"os"

	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

// The README's picture is laid out in pixels, each of which is a point of the scene.
const (
	pixel      = geom.Pt
	readmeEdge = 36
	// printedWidth is that of the column of printed things, left of the editor.
	printedWidth = 380
	cardWidth    = 180
	// The cards are turned by cardTurn degrees, which needs cardLift pixels of room under them.
	cardTurn, cardLift = 3, 12
)

// saveReadme draws the editor, open on a page of a game, beside that game's cover and two of its cards.
func saveReadme(gameDir string, page int, file, scratch string) error {
	if err := os.CopyFS(scratch, os.DirFS(gameDir)); err != nil {
		return err
	}
	game, err := lay(project.At(scratch))
	if err != nil {
		return err
	}
	var cards []frame.Card
	for _, set := range game.Sets {
		if len(set.Cards) > len(cards) {
			cards = set.Cards
		}
	}
	if game.Book == nil || cards == nil || page < 1 || page > len(game.Book.Document.Pages) {
		return errors.New("the game must have that page, and some cards")
	}
	editor, err := photographEditor(scratch, page)
	if err != nil {
		return err
	}

	window := editor.Bounds().Add(image.Pt(printedWidth+2*readmeEdge, readmeEdge))
	whole := window.Max.Add(image.Pt(readmeEdge, readmeEdge))
	items := lying(&frame.Page{Size: sizeOf(window.Size())}, geom.Translate(pixel*geom.Length(window.Min.X), pixel*readmeEdge))
	items = append(items, askew(game.Book.Document.Pages[0], printedWidth, image.Pt(readmeEdge, readmeEdge), 0)...)
	// In a deck of playing cards, these are a red one and a black one.
	left, right := cards[len(cards)/10].Front, cards[len(cards)*3/4].Front
	cardsTop := window.Max.Y - cardLift - int(cardWidth*left.Size.H/left.Size.W)
	items = append(items, askew(left, cardWidth, image.Pt(readmeEdge, cardsTop), -cardTurn)...)
	items = append(items, askew(right, cardWidth, image.Pt(readmeEdge+printedWidth-cardWidth, cardsTop), cardTurn)...)
	picture := render(onTable(sizeOf(whole), items), float64(whole.X))
	draw.Draw(picture, window, editor, image.Point{}, draw.Src)
	return savePNG(picture, file)
}

func sizeOf(pixels image.Point) geom.Size {
	return geom.Size{W: pixel * geom.Length(pixels.X), H: pixel * geom.Length(pixels.Y)}
}

// askew lays a face down so many pixels wide, turned by some degrees about its middle.
func askew(face *frame.Page, width int, corner image.Point, degrees float64) []frame.Item {
	scale := float64(width) / face.Size.W.In(pixel)
	turn := geom.Rotate(degrees, geom.Point{X: face.Size.W / 2, Y: face.Size.H / 2})
	at := sizeOf(corner)
	return lying(face, turn.Then(geom.Scale(scale, scale)).Then(geom.Translate(at.W, at.H)))
}
