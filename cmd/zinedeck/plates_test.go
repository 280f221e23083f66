package main

import (
	"image"
	"image/color"
	"image/png"
	"math"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"zinedeck/assets"
	"zinedeck/layout/testtool"
)

const twoInks = "[press]\ninks = { blue = '#0078bf', pink = '#ff48b0' }\n"

var notGray = regexp.MustCompile(`colorspace="Device(RGB|CMYK)`)

// drawn has Ghostscript draw one page.
func drawn(t *testing.T, path, device, page, ppi string) image.Image {
	t.Helper()
	picture, err := png.Decode(strings.NewReader(testtool.Run(t, "gs", "-q", "-sDEVICE="+device, "-r"+ppi, "-sPageList="+page, "-o", "-", path)))
	must(t, err)
	return picture
}

// tints counts a plate's pixels by their percentage of ink.
func tints(plate image.Image) map[int]int {
	counts := map[int]int{}
	for _, level := range plate.(*image.Gray).Pix {
		counts[int(math.Round(float64(255-level)/2.55))]++
	}
	return counts
}

// swatchCard is one card on the machine's sheet, many times over.
func swatchCard(t *testing.T, settings, front string) (blue, pink map[int]int) {
	home := newProject(t, map[string]string{
		"chapters/one.md": "# One\n",
		"zine.toml":       smallSettings + "[colors]\nblush = '#ffddee'\n" + twoInks + settings, "cards/a.toml": "format = 1\nmargin = 18\nfront = [" + front + "]\n",
	})
	runIn(t, home, 0, "build", "press", "--vendor", "riso")
	plate := func(ink string) map[int]int {
		return tints(drawn(t, filepath.Join(home, "out/press/riso/cards-a-"+ink+".pdf"), "pnggray", "1", "72"))
	}
	return plate("blue"), plate("pink")
}

func TestWhatGoesOnEachPlate(t *testing.T) {
	t.Parallel()
	// The marks are solid on every plate.
	bare, barePink := swatchCard(t, "", `{space = 1}`)
	const words, face = `{text = "Some small words, and more of them", size = 11, weight = "bold", color = "%"}`, 12 * 180 * 252
	in := func(color string) string { return strings.Replace(words, "%", color, 1) }
	hasWords := func(plate map[int]int) bool { return plate[100] > bare[100]+2000 }

	if blue, pink := swatchCard(t, "", in("#4455aa")); !hasWords(blue) || hasWords(pink) || len(blue)+len(pink) != 4 {
		t.Errorf("small words in a mixed colour are %v blue and %v pink", blue, pink)
	}
	if blue, pink := swatchCard(t, "", `{rule = 1, color = "#4455aa"}`); blue[100] <= bare[100] || pink[0] != barePink[0] {
		t.Errorf("a thin rule in a mixed colour is %v blue and %v pink", blue, pink)
	}
	blue, pink := swatchCard(t, "colors.blush = 'pink 20%'\n", `{ground = "blush"}, `+in("#000000"))
	if _, alone := swatchCard(t, "colors.blush = 'pink 20%'\n", `{ground = "blush"}`); !hasWords(blue) || pink[20] < face || pink[20] != alone[20] {
		t.Errorf("dark words on a named tint are %v blue and %v pink, and the tint alone %v", blue, pink, alone)
	}
	blue, _ = swatchCard(t, "", `{ground = "#0078bf"}, `+in("#ffeecc"))
	if _, pink := swatchCard(t, "", `{ground = "#0078bf"}`); blue[85] < face || hasWords(blue) || blue[0] < pink[0]-blue[85]-2000 || len(blue) != 3 || len(pink) != 2 {
		t.Errorf("light words on the blue ink's own colour are %v blue and %v pink", blue, pink)
	}
}

func TestPlatesAreGreyAndMakeTheProof(t *testing.T) {
	t.Parallel()
	home := pictureProject(t)
	putFile(t, filepath.Join(home, "content/zine.toml"), smallSettings+twoInks)
	runIn(t, home, 0, "build", "press", "--vendor", "riso")
	file := func(name string) string { return filepath.Join(home, "out/press/riso/zine-"+name+".pdf") }
	for _, ink := range []string{"blue", "pink"} {
		f := openPressFile(t, file(ink))
		paints := testtool.Run(t, "mutool", "trace", f.path) + testtool.Run(t, "qpdf", "--json", f.path)
		if found := regexp.MustCompile(`(/|colorspace=")Device(RGB|CMYK)|"/(SMask|ca|BM|Group)"`).FindString(paints); found != "" || f.version != "1.3" {
			t.Errorf("the %s plate is PDF %s, and has %q", ink, f.version, found)
		}
		if text := testtool.Run(t, "pdftotext", f.path, "-"); strings.Count(text, strings.ToUpper(ink)+" · sheet") != 2 || strings.Count(text, "· sheet") != 2 {
			t.Errorf("the %s plate says %q", ink, text)
		}
	}
	for _, side := range []string{"1", "2"} {
		blue, pink := drawn(t, file("blue"), "pnggray", side, "36").(*image.Gray), drawn(t, file("pink"), "pnggray", side, "36").(*image.Gray)
		proof := drawn(t, file("proof"), "png16m", side, "36")
		off := 0
		inked := 0
		for y := range blue.Rect.Dy() {
			for x := range blue.Rect.Dx() {
				b, p := float64(255-blue.GrayAt(x, y).Y)/255, float64(255-pink.GrayAt(x, y).Y)/255
				if b+p == 0 {
					continue
				}
				inked++
				if !image.Pt(x, y).In(blue.Rect.Inset(9)) {
					t.Fatalf("side %s has ink within a quarter inch of the edge", side)
				}
				got := proof.At(x, y).(color.RGBA)
				if math.Abs(float64(got.R)-255*(1-b)) > 12 || math.Abs(float64(got.G)-255*(1-b*135/255)*(1-p*183/255)) > 12 {
					off++
				}
			}
		}
		if inked < 5000 || off > inked/20 {
			t.Errorf("on side %s, %d of %d inked pixels are not the plates' colour in the proof", side, off, inked)
		}
	}
}

func TestAColourCoverWithOneInkInside(t *testing.T) {
	t.Parallel()
	home := pictureProject(t)
	putFile(t, filepath.Join(home, "content/zine.toml"), smallSettings+twoInks+"inside = 'pink'\n")
	for _, vendor := range []string{"generic", "riso", "lulu"} {
		runIn(t, home, 0, "build", "press", "--vendor", vendor)
	}
	for i, page := range openPressFile(t, filepath.Join(home, "out/press/generic/zine.pdf")).checkX1a(t, "1.4", x1a2003) {
		var colors, black int
		for pixel := range slices.Chunk(page.Pix, 4) {
			colors, black = colors+int(pixel[0]|pixel[1]|pixel[2]), black+int(pixel[3])
		}
		if isCover := i == 0 || i == 3; isCover != (colors > 0) || i == 1 && black == 0 {
			t.Errorf("page %d has %d of colour and %d of black", i+1, colors, black)
		}
	}
	if blue, pink := tints(drawn(t, filepath.Join(home, "out/press/riso/zine-blue.pdf"), "pnggray", "2", "36")),
		tints(drawn(t, filepath.Join(home, "out/press/riso/zine-pink.pdf"), "pnggray", "2", "36")); len(blue) != 2 || blue[100] > 1000 || len(pink) < 20 {
		t.Errorf("the inside has %v of blue and %v of pink", blue, pink)
	}
	if trace := testtool.Run(t, "mutool", "trace", filepath.Join(home, "out/press/lulu/zine.pdf")); notGray.MatchString(trace) {
		t.Error("Lulu's inside pages are not grey")
	}
}

func TestBlackTextOverprintsWithinTheInkLimit(t *testing.T) {
	t.Parallel()
	card := func(ground string) string {
		return `format = 1
margin = 18
front = [{ground = "` + ground + `"}, {text = "BLACK", size = 40, weight = "bold", color = "#000000"}]`
	}
	home := newProject(t, map[string]string{
		"chapters/one.md":  "# One\n",
		"cards/light.toml": card("#f5c451 cmyk(0, 20, 80, 0)"), "cards/heavy.toml": card("#ff6644 cmyk(0, 80, 80, 0)"),
	})
	runIn(t, home, 0, "build", "press")
	for set, want := range map[string]color.CMYK{"light": {M: 51, Y: 204, K: 255}, "heavy": {K: 255}} {
		f := openPressFile(t, filepath.Join(home, "out/press/cards-"+set+".pdf"))
		letters := map[color.CMYK]int{}
		for pixel := range slices.Chunk(f.checkX1a(t, "1.4", x1a2003)[0].Pix, 4) {
			if pixel[3] > 0 {
				letters[color.CMYK{C: pixel[0], M: pixel[1], Y: pixel[2], K: pixel[3]}]++
			}
		}
		if len(letters) != 1 || letters[want] < 500 {
			t.Errorf("on the %s ground the letters have %v, want %v", set, letters, want)
		}
		if trace := testtool.Run(t, "mutool", "trace", f.path); !strings.Contains(trace, `<fill_text colorspace="DeviceCMYK" color="0 0 0 1"`) {
			t.Errorf("on the %s ground the text is not CMYK black", set)
		}
	}
}

func TestTransparencyIsLiveInX4AndFlatForLulu(t *testing.T) {
	t.Parallel()
	home := pictureProject(t)
	putFile(t, filepath.Join(home, "content/vendors/europe.toml"), "standard = 'x-4'\n")
	for _, vendor := range []string{"europe", "lulu"} {
		runIn(t, home, 0, "build", "zine", "press", "--vendor", vendor)
	}
	x4, lulu := filepath.Join(home, "out/press/europe/zine.pdf"), filepath.Join(home, "out/press/lulu/zine.pdf")
	objects := testtool.Run(t, "qpdf", "--json", x4)
	for _, want := range []string{`"u:PDF/X-4"`, `"u:FOGRA39"`, `"/RegistryName"`, `"/SMask"`, `"/ca"`, `"/CS": "/DeviceCMYK"`} {
		if !strings.Contains(objects, want) {
			t.Errorf("the PDF/X-4 file lacks %s", want)
		}
	}
	if strings.Contains(objects, "DeviceRGB") || strings.Contains(testtool.Run(t, "mutool", "trace", x4), `colorspace="DeviceRGB"`) || openPressFile(t, x4).version != "1.6" {
		t.Error("the PDF/X-4 file has RGB, or is not PDF 1.6")
	}
	for i, page := range platesOf(t, x4) {
		if most := mostInk(page); most > 301 || i == 1 && most < 250 {
			t.Errorf("page %d has %.0f%% ink", i+1, most)
		}
	}
	for _, file := range []string{lulu, strings.Replace(lulu, "zine.pdf", "zine-cover.pdf", 1)} {
		if found := regexp.MustCompile(`"/(SMask|ca|BM|Group)"`).FindString(testtool.Run(t, "qpdf", "--json", file)); found != "" {
			t.Errorf("%s has %s", file, found)
		}
	}
	screen := filepath.Join(home, "out/zine.pdf")
	wantSameLook(t, screen, lulu, assets.PressProfile, 6, "2")
	// The press mixes inks where a screen mixes light, so what is see-through looks a little different.
	wantSameLook(t, screen, x4, assets.EuropeanPressProfile, 32, "1", "2")
}
