package svg_test

import (
	"image"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/picture"
	"zinedeck/layout/raster"
	"zinedeck/layout/testtool"
)

func files(t testing.TB, patterns ...string) map[string][]byte {
	t.Helper()
	found := map[string][]byte{}
	for _, pattern := range patterns {
		paths, err := filepath.Glob(pattern)
		if err != nil || len(paths) == 0 {
			t.Fatalf("%s: no files: %v", pattern, err)
		}
		for _, path := range paths {
			if found[path], err = os.ReadFile(path); err != nil {
				t.Fatal(err)
			}
		}
	}
	return found
}

// render draws a file about 400 pixels wide.
func render(t *testing.T, data []byte) *image.RGBA {
	t.Helper()
	loaded, problems := picture.Load("x.svg", data)
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	return pixelsOf(loaded)
}

func pixelsOf(loaded *picture.Picture) *image.RGBA {
	size := geom.Size{W: 400 * geom.Pt, H: geom.Pt * ((400*loaded.Size.H + loaded.Size.W/2) / loaded.Size.W)}
	return raster.Page(&frame.Page{Size: size, Items: []frame.Item{loaded.Place(size.Rect(), frame.Meta{})}}, raster.Options{PPI: 72})
}

// A drawing is held to librsvg's rendering. Where librsvg departs from the standard (joined clips,
// a symbol's overflow, transform-origin) or lacks a part of it (text on a path, HTML labels, CSS filters),
// a PNG of Chromium's rendering stands beside the file instead.
func TestDrawingsLookAsOthersDrawThem(t *testing.T) {
	for path, data := range files(t, "testdata/*.svg", "testdata/filters/*.svg", testtool.Saved(t, "content/art/*.svg")) {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			ours, theirs := render(t, data), strings.TrimSuffix(path, ".svg")+".png"
			if _, err := os.Stat(theirs); err != nil {
				theirs = filepath.Join(t.TempDir(), "theirs.png")
				testtool.Run(t, "rsvg-convert", "-w", strconv.Itoa(ours.Rect.Dx()), "-h", strconv.Itoa(ours.Rect.Dy()), "-o", theirs, path)
			}
			block := 4
			if strings.Contains(string(data), "<text") || strings.Contains(string(data), "<filter") {
				block = 8 // Chromium moves baselines and displaced pixels to whole ones.
			}
			if mean, worst := testtool.Difference(ours, testtool.ReadPNG(t, theirs), block); mean > 1 || worst > 32 {
				t.Errorf("blocks differ by %.2f levels on average and %.0f at worst", mean, worst)
			}
		})
	}
}

func BenchmarkLoadArt(b *testing.B) {
	art := files(b, testtool.Saved(b, "content/art/*.svg"))
	b.ReportAllocs()
	for b.Loop() {
		for path, data := range art {
			picture.Load(path, data)
		}
	}
}
