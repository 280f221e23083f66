package pdf_test

import (
	"image"
	"strconv"
	"strings"
	"testing"

	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/imaging"
	"zinedeck/layout/pdf"
	"zinedeck/layout/testtool"
)

// quarters has a colour for each quarter, with grain enough to pass for a photograph.
func quarters(pix []uint8, side int, colors [4][4]uint8) {
	for i := range pix {
		x, y := i/4%side, i/4/side
		pix[i] = colors[2*x/side+2*(2*y/side)][i%4]
		if i%4 < 3 {
			pix[i] ^= uint8((x/2*7 + y/2*13) % 8)
		}
	}
}

func TestACroppedAndScaledPictureStaysInItsPlace(t *testing.T) {
	const side = 1200
	colors, inks := image.NewNRGBA(image.Rect(0, 0, side, side)), image.NewCMYK(image.Rect(0, 0, side, side))
	quarters(colors.Pix, side, [4][4]uint8{{0, 0, 0, 255}, {255, 255, 255, 255}, {255, 255, 255, 255}, {0, 0, 0, 255}})
	quarters(inks.Pix, side, [4][4]uint8{{0, 0, 0, 200}, {}, {}, {0, 0, 0, 200}})
	for name, pixels := range map[string]image.Image{"rgb": colors, "cmyk": inks} {
		// The picture's middle is at 60, 40, and a quarter turn leaves its dark quarters at the top right and bottom left.
		picture := &frame.Image{Rect: rect(-90, -110, 300, 300), Bitmap: &frame.Bitmap{Pixels: pixels}}
		turned := &frame.Group{Transform: geom.Rotate(90, point(60, 40)), Items: []frame.Item{picture}}
		clipped := &frame.Group{Transform: geom.Identity(), Clip: frame.Rectangle(rect(-50, 10, 150, 90)), Items: []frame.Item{turned}}
		path := save(t, newDocument(newPage(clipped)), pdf.Options{Pictures: &pdf.Pictures{Quality: imaging.Quality{PPI: 150, JPEG: 85}}})

		listed := strings.Fields(strings.Split(testtool.Run(t, "pdfimages", "-list", path), "\n")[2])
		if width, _ := strconv.Atoi(listed[3]); width > 220 || listed[5] != name || listed[8] != "jpeg" || listed[12] != "150" {
			t.Errorf("%s is embedded as %v", name, listed)
		}
		for _, program := range renderers {
			shown := render(t, program, path, "72")
			for at, want := range map[image.Point]bool{
				{62, 38}: true, {57, 42}: true, {57, 38}: false, {62, 42}: false, {98, 11}: true, {1, 98}: true, {102, 11}: false,
			} {
				if isDark(shown, at.X, at.Y) != want {
					t.Errorf("%s in %s: dark at %v is not %t", name, program, at, want)
				}
			}
		}
	}
}
