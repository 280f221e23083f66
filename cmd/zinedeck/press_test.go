package main

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"maps"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"zinedeck/assets"
	"zinedeck/layout/testtool"
)

const x1a2003 = "PDF/X-1a:2003"

func TestTheGameIsPressReady(t *testing.T) {
	t.Parallel()
	out := t.TempDir()
	runIn(t, testtool.Saved(t), 0, "build", "zine", "press", "-o", out)
	sets, err := filepath.Glob(testtool.Saved(t, "content/cards/*.toml"))
	must(t, err)
	files, err := filepath.Glob(filepath.Join(out, "press/*.pdf"))
	must(t, err)
	if len(files) != len(sets)+1 {
		t.Fatalf("%d card sets and a zine made %v", len(sets), files)
	}
	for _, path := range files {
		f := openPressFile(t, path)
		plates := f.checkX1a(t, "1.4", x1a2003)
		for page := range f.pages {
			if bleed := f.margins(page, "/BleedBox", "/TrimBox"); bleed != [4]float64{9, 9, 9, 9} {
				t.Fatalf("%s: page %d bleeds by %v", path, page+1, bleed)
			}
		}
		if filepath.Base(path) == "zine.pdf" {
			wantInkedEdges(t, plates[0])
			wantInkedEdges(t, plates[len(plates)-1])
		}
	}
	screen, press := wordsByPage(t, filepath.Join(out, "zine.pdf")), wordsByPage(t, filepath.Join(out, "press/zine.pdf"))
	if !slices.Equal(screen, press) {
		t.Errorf("the press file's %d pages do not have the words of zine.pdf's %d", len(press), len(screen))
	}
}

// wordsByPage returns each page's letters, sorted, since the two files need not give them in one order.
func wordsByPage(t *testing.T, path string) (pages []string) {
	for page := range strings.SplitSeq(testtool.Run(t, "pdftotext", "-raw", path, "-"), "\f") {
		letters := []rune(strings.Join(strings.Fields(page), ""))
		slices.Sort(letters)
		pages = append(pages, string(letters))
	}
	return pages
}

func wantInkedEdges(t *testing.T, page *image.CMYK) {
	t.Helper()
	right, bottom := page.Rect.Dx()-1, page.Rect.Dy()-1
	for _, at := range []image.Point{{0, bottom / 2}, {right, bottom / 2}, {right / 2, 0}, {0, 0}} {
		if page.CMYKAt(at.X, at.Y) == (color.CMYK{}) {
			t.Errorf("a cover leaves the bleed bare at %v", at)
		}
	}
}

func TestBlackTextTakesOnePlate(t *testing.T) {
	t.Parallel()
	home := newProject(t, map[string]string{"chapters/one.md": "# One\n\n" + strings.Repeat("Plain words in black. ", 200)})
	if got := runIn(t, home, 0, "build", "press", "--strict"); got.stderr != "" {
		t.Error(got.stderr)
	}
	page := openPressFile(t, filepath.Join(home, "out/press/zine.pdf")).checkX1a(t, "1.4", x1a2003)[0]
	black := 0
	for y := 200; y < 500; y++ {
		for x := range page.Rect.Dx() {
			inks := page.CMYKAt(x, y)
			if inks.C|inks.M|inks.Y != 0 {
				t.Fatalf("the text has %v at %d, %d", inks, x, y)
			}
			if inks.K == 255 {
				black++
			}
		}
	}
	if black < 1000 {
		t.Errorf("only %d pixels are solid black", black)
	}
}

// pictureProject has a photograph, a picture with alpha and see-through vector art, over coloured grounds and each other.
func pictureProject(t *testing.T) string {
	const side = 640
	photo, sticker := image.NewNRGBA(image.Rect(0, 0, side, side)), image.NewNRGBA(image.Rect(0, 0, side, side))
	for y := range side {
		for x := range side {
			wave := func(across, down float64) uint8 { return uint8(125 + 60*math.Sin(float64(x)/across+float64(y)/down)) }
			shade := min(float64(x+y)/200, 1) // into full black, where the ink is heaviest
			photo.Set(x, y, color.NRGBA{uint8(float64(wave(90, 200)) * shade), uint8(float64(wave(110, 170)) * shade), uint8(float64(wave(170, 140)) * shade), 255})
			sticker.Set(x, y, color.NRGBA{210, 120, 60, uint8(min(max(2*(300-math.Hypot(float64(x-side/2), float64(y-side/2))), 0), 255))})
		}
	}
	var photoFile, stickerFile bytes.Buffer
	must(t, jpeg.Encode(&photoFile, photo, nil))
	must(t, png.Encode(&stickerFile, sticker))
	return newProject(t, map[string]string{
		"art/photo.jpg": photoFile.String(), "art/sticker.png": stickerFile.String(),
		"art/veils.svg": `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
			<linearGradient id="dusk"><stop stop-color="#c8372d"/><stop offset="1" stop-color="#4070a0"/></linearGradient>
			<radialGradient id="glow"><stop stop-color="#f5c451"/><stop offset="1" stop-color="#f5c451" stop-opacity="0"/></radialGradient>
			<rect width="100" height="40" fill="url(#dusk)"/><rect y="60" width="50" height="40" fill="#fff6e3" stroke="#000"/>
			<circle cx="30" cy="35" r="22" fill="url(#glow)"/><circle cx="50" cy="80" r="16" fill="#000" opacity=".3"/>
			<g opacity=".6"><circle cx="75" cy="45" r="15" fill="#fff"/><path d="M60 60l35-30" stroke="#8050a0" stroke-width="6"/></g></svg>`,
		"art/collage.svg": `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
			<image width="100" height="100" href="` + dataAddress("image/jpeg", photoFile.Bytes()) + `"/>
			<image x="40" y="40" width="60" height="60" href="` + dataAddress("image/png", stickerFile.Bytes()) + `"/>
			<rect x="5" y="70" width="50" height="20" fill="#fff" fill-opacity=".7"/></svg>`,
		"chapters/1-cover.md": "---\nlayout: cover\n---\n# Cover\n\n![[sticker.png|A glow|2in]]\n\n![[veils.svg|Veils|2in]]\n",
		"chapters/2-photos.md": "# Photos\n\n![[photo.jpg|A photo|2in]] ![[collage.svg|A collage|2in]]\n\n" +
			"> [!chalkboard] Today\n> ![[sticker.png|A glow|1in]]\n\n[A link](https://example.com)\n",
		"chapters/3-back.md": "---\nlayout: back\n---\n# Back\n\nThe end.\n",
	})
}

func dataAddress(kind string, data []byte) string {
	return "data:" + kind + ";base64," + base64.StdEncoding.EncodeToString(data)
}

func TestPhotographsAndTransparencyPrintAsTheyLook(t *testing.T) {
	t.Parallel()
	home := pictureProject(t)
	runIn(t, home, 0, "build", "zine", "press")
	press := filepath.Join(home, "out/press/zine.pdf")
	openPressFile(t, press).checkX1a(t, "1.4", x1a2003)

	wantSameLook(t, filepath.Join(home, "out/zine.pdf"), press, assets.PressProfile, 20, "1", "2")
}

// wantSameLook compares pages of two files, allowing each channel slack levels. inks is the profile that gives CMYK its look.
func wantSameLook(t *testing.T, screen, press string, inks []byte, slack uint8, pages ...string) {
	t.Helper()
	profile := filepath.Join(t.TempDir(), "press.icc")
	putFile(t, profile, string(inks))
	proof := func(path, page string) image.Image {
		picture, err := png.Decode(strings.NewReader(testtool.Run(t, "gs", "-q", "-sDEVICE=png16m", "-r144", "-dDownScaleFactor=4", "-dUseTrimBox",
			"--permit-file-read="+profile, "-sDefaultCMYKProfile="+profile, "-dRenderIntent=1", "-dBlackPtComp=1", "-sPageList="+page, "-o", "-", path)))
		must(t, err)
		return picture
	}
	for _, page := range pages {
		want, got, off := proof(screen, page), proof(press, page), 0
		size := want.Bounds().Size()
		for i := range size.X * size.Y {
			a, b := want.At(i%size.X, i/size.X).(color.RGBA), got.At(i%size.X, i/size.X).(color.RGBA)
			if max(max(a.R, b.R)-min(a.R, b.R), max(a.G, b.G)-min(a.G, b.G), max(a.B, b.B)-min(a.B, b.B)) > slack {
				off++
			}
		}
		if share := float64(off) / float64(size.X*size.Y); share > 0.01 {
			t.Errorf("%.1f%% of page %s looks different in the press file", 100*share, page)
		}
	}
}

func TestADamagedPictureCacheIsRebuilt(t *testing.T) {
	t.Parallel()
	home, cache := pictureProject(t), t.TempDir()
	build := func(cache string) string {
		command := zinedeckIn(t, home, "build", "press")
		command.Env = append(command.Env, "XDG_CACHE_HOME="+cache, "HOME="+cache, "LocalAppData="+cache)
		must(t, command.Start())
		if got := awaitOutcome(t, command); got.status != 0 {
			t.Fatal(got.stderr)
		}
		return filesIn(t, filepath.Join(home, "out/press"))["zine.pdf"]
	}
	want, stored := build(cache), filesIn(t, cache)
	if len(stored) < 4 || build(cache) != want {
		t.Fatalf("a build from %d cached pictures differs", len(stored))
	}
	names := slices.Sorted(maps.Keys(stored))
	for i, name := range names {
		data := stored[name]
		damaged := []string{"", data[:len(data)/2], data[:len(data)-9] + "flipped" + data[len(data)-2:], stored[names[0]]}[i%4]
		putFile(t, filepath.Join(cache, name), damaged)
	}
	if build(cache) != want || !maps.Equal(filesIn(t, cache), stored) {
		t.Error("a damaged cache was used, or not mended")
	}
	if build(filepath.Join(home, "content/zine.toml")) != want {
		t.Error("a build with nowhere to cache differs")
	}
}

func TestVendorFiles(t *testing.T) {
	t.Parallel()
	home := newProject(t, map[string]string{
		"chapters/1.md": "---\nlayout: cover\n---\n# Front\n", "chapters/2.md": "# Inside\n", "chapters/3.md": "---\nlayout: back\n---\n# Behind\n",
		"vendors/ingram.toml": "[zine]\nleast-pages = 4\n",
	})
	open := func(vendor, file string) *pressFile {
		runIn(t, home, 0, "build", "press", "--vendor", vendor)
		return openPressFile(t, filepath.Join(home, "out/press", vendor, file))
	}

	ingram := open("ingram", "zine.pdf")
	ingram.checkX1a(t, "1.3", "PDF/X-1:2001")
	if right, left := ingram.margins(0, "/MediaBox", "/TrimBox"), ingram.margins(1, "/MediaBox", "/TrimBox"); right != [4]float64{0, 9, 9, 9} || left != [4]float64{9, 9, 0, 9} {
		t.Errorf("Ingram's pages bleed by %v and %v", right, left)
	}

	local := open("local", "zine.pdf")
	if page := local.checkX1a(t, "1.4", x1a2003)[0]; page.CMYKAt(36, 15).K|page.CMYKAt(35, 15).K == 0 || page.CMYKAt(60, 15) != (color.CMYK{}) {
		t.Error("there is no crop mark above the trim's corner")
	}
	if text := testtool.Run(t, "pdftotext", local.path, "-"); !strings.Contains(text, "zine.pdf · 4 of 4 · Test") {
		t.Errorf("there is no slug line in %q", text)
	}

	cover := open("lulu", "zine-cover.pdf")
	if trace := testtool.Run(t, "mutool", "trace", cover.path); strings.Contains(trace, `colorspace="DeviceCMYK"`) || !strings.Contains(trace, `mediabox="0 0 810 630"`) {
		t.Errorf("Lulu's cover is not one RGB spread: %.300s", trace)
	}
	if pages := wordsByPage(t, filepath.Join(home, "out/press/lulu/zine.pdf")); len(pages) != 5 || pages[0]+pages[3] != "" || pages[1] == "" {
		t.Errorf("Lulu's inside pages are %q", pages)
	}
}

func TestThePrintersProfileIsUsedAndEmbedded(t *testing.T) {
	t.Parallel()
	own := bytes.ReplaceAll(assets.PressProfile, []byte("GRACoL 2006 coated"), []byte("The shop's own one"))
	home := newProject(t, map[string]string{
		"zine.toml": smallSettings + "[press]\nprofile = 'shop.icc'\n", "art/shop.icc": string(own), "chapters/1.md": "# One\n",
	})
	runIn(t, home, 0, "build", "press")
	plain := testtool.Run(t, "qpdf", "--stream-data=uncompress", filepath.Join(home, "out/press/zine.pdf"), "-")
	ticket, err := os.ReadFile(filepath.Join(home, "out/press/job-ticket.txt"))
	must(t, err)
	if !strings.Contains(plain, string(own)) || !bytes.Contains(ticket, []byte("The shop's own one")) {
		t.Errorf("the profile is not in the PDF and on the ticket:\n%s", ticket)
	}
}
