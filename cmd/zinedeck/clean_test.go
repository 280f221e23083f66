package main

import (
	"bytes"
	"image"
	"image/color"
	"image/jpeg"
	"path/filepath"
	"strings"
	"testing"

	"zinedeck/layout/testtool"
)

// framedCherry is a photograph of a pen's square frame with a red dot in it, off-centre on unevenly lit grey paper.
func framedCherry(t *testing.T) string {
	photo := image.NewRGBA(image.Rect(0, 0, 1600, 1200))
	outer, cherry := image.Rect(200, 200, 800, 800), image.Rect(450, 450, 550, 550)
	for y := range 1200 {
		for x := range 1600 {
			paper := uint8(200 - x/30)
			c := color.RGBA{R: paper, G: paper - 8, B: paper - 25, A: 255}
			switch p := image.Pt(x, y); {
			case p.In(cherry):
				c.G, c.B = 30, 30
			case p.In(outer) && !p.In(outer.Inset(12)):
				c.R, c.G, c.B = 30, 30, 30
			}
			photo.SetRGBA(x, y, c)
		}
	}
	var file bytes.Buffer
	must(t, jpeg.Encode(&file, photo, nil))
	return file.String()
}

// marksOnTint bounds what is not the tinted ground, and counts those of its pixels that are red, and that are neither red nor dark.
func marksOnTint(page *image.RGBA) (marks image.Rectangle, red, grey int) {
	for y := range page.Rect.Dy() {
		for x := range page.Rect.Dx() {
			c := page.RGBAAt(x, y)
			switch {
			case c == color.RGBA{R: 0xff, G: 0xee, B: 0xcc, A: 255}:
				continue
			case c.R > 200 && c.G < 90:
				red++
			case c.R > 90:
				grey++
			}
			marks = marks.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	return marks, red, grey
}

func TestACleanDrawingLiesOnItsPageAndItsCard(t *testing.T) {
	t.Parallel()
	dir := newProject(t, map[string]string{
		"zine.toml":       "format = 3\ntitle = \"T\"\ntheme = \"plain\"\nbinding = \"sheets\"\n",
		"art/dish.jpg":    framedCherry(t),
		"chapters/a.md":   "---\nlayout: cover\nbackground: \"#ffeecc\"\n---\n![[dish.jpg|A cherry|clean|2in]]\n",
		"cards/dish.toml": "format = 2\n[[front]]\nground = \"#ffeecc\"\n[[front]]\npicture = \"dish.jpg\"\nclean = true\nwidth = \"2in\"\n",
	})
	runIn(t, dir, 0, "build", "images", "press", "--preset", "pages,cards", "--ppi", "100", "--strict")
	drawn, _ := filepath.Glob(filepath.Join(dir, "out/images/*/*.png"))
	cards, _ := filepath.Glob(filepath.Join(dir, "out/images/*/*/*.png"))
	drawn = append(drawn, cards...)
	if len(drawn) != 2 {
		t.Fatalf("drew %q", drawn)
	}
	for _, file := range drawn {
		marks, red, grey := marksOnTint(testtool.ReadPNG(t, file))
		// The frame fills the two inches. Its dot is a sixth as wide, and only soft edges are neither ground nor ink.
		if marks.Dx() < 190 || marks.Dx() > 202 || marks.Dy() < 190 || marks.Dy() > 202 || red < 900 || grey > 2500 {
			t.Errorf("%s: marks in %v, with %d red pixels and %d grey", file, marks, red, grey)
		}
	}
}

func TestCleanTellsWhenItDoesNothing(t *testing.T) {
	t.Parallel()
	var night bytes.Buffer
	must(t, jpeg.Encode(&night, image.NewGray(image.Rect(0, 0, 900, 900)), nil))
	settings := "format = 3\ntitle = \"T\"\nbinding = \"sheets\"\n"
	dir := newProject(t, map[string]string{"zine.toml": settings, "art/night.jpg": night.String(), "chapters/a.md": "# A\n\n![[night.jpg|Night|clean]]\n"})
	if got := runIn(t, dir, 0, "build", "zine").stderr; !strings.Contains(got, "a.md:3:1: warning: the picture night.jpg is printed as it is") {
		t.Errorf("of a dark picture it says: %s", got)
	}
	putFile(t, filepath.Join(dir, "content/zine.toml"), strings.Replace(settings, "3", "2", 1))
	if got := runIn(t, dir, 0, "build", "zine", "--strict").stderr; !strings.Contains(got, `"clean" needs format = 3`) {
		t.Errorf("in format 2 it says: %s", got)
	}
}
