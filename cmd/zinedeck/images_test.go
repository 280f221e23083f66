package main

import (
	"image"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"zinedeck/layout/testtool"
)

// gameOutputs builds the saved project into a new folder.
func gameOutputs(t *testing.T, args ...string) string {
	t.Helper()
	out := t.TempDir()
	runIn(t, testtool.Saved(t), 0, append([]string{"build", "-o", out}, args...)...)
	return out
}

func TestImagesOfTheGameMatchPoppler(t *testing.T) {
	t.Parallel()
	ppi := strconv.Itoa(testtool.LikenessPPI)
	out := gameOutputs(t, "zine", "images", "--preset", "pages", "--ppi", ppi)
	for _, page := range []string{"01", "05", "14"} {
		theirs := filepath.Join(out, "poppler")
		testtool.Run(t, "pdftoppm", "-r", ppi, "-f", page, "-l", page, "-png", "-singlefile", filepath.Join(out, "zine.pdf"), theirs)
		testtool.ExpectLikeness(t, testtool.ReadPNG(t, filepath.Join(out, "images/pages/page-"+page+".png")), testtool.ReadPNG(t, theirs+".png"))
	}
}

func TestImagePresetsHaveTheirSizes(t *testing.T) {
	t.Parallel()
	home := newProject(t, map[string]string{
		"chapters/one.md": "# One\n\nWords.\n",
		"cards/mini.toml": "size = \"poker\"\n[[front]]\ntext = \"Front\"\n[[back]]\ntext = \"Back\"\n",
	})
	runIn(t, home, 0, "build", "images", "--ppi", "40")
	first := filesIn(t, filepath.Join(home, "out/images"))
	for pattern, want := range map[string]image.Point{
		"pages/page-01.png": {220, 340}, "cards/mini/01*.png": {100, 140}, "cards/mini/back.png": {100, 140},
		"game-crafter/mini/01*.png": {825, 1125}, "makeplayingcards/mini/back.png": {822, 1122}, "itch/cover.png": {630, 500},
		"tabletop-simulator/mini-sheet.png": {1500, 2100}, "tabletop-simulator/mini-back.png": {750, 1050},
	} {
		paths, _ := filepath.Glob(filepath.Join(home, "out/images", pattern))
		if len(paths) != 1 {
			t.Errorf("%s: found %v", pattern, paths)
		} else if got := testtool.ReadPNG(t, paths[0]).Rect.Size(); got != want {
			t.Errorf("%s is %v, want %v", pattern, got, want)
		}
	}
	must(t, os.RemoveAll(filepath.Join(home, "out")))
	runIn(t, home, 0, "build", "images", "--ppi", "40")
	for name, data := range filesIn(t, filepath.Join(home, "out/images")) {
		if first[name] != data {
			t.Errorf("%s differs between builds", name)
		}
	}
}

// inkIn sums one of Ghostscript's measures over four inks and over pages.
func inkIn(t *testing.T, path, device string, pages ...string) (total float64) {
	t.Helper()
	args := append([]string{"-q", "-dSAFER", "-o", "-", "-sDEVICE=" + device}, pages...)
	for word := range strings.FieldsSeq(testtool.Run(t, "gs", append(args, path)...)) {
		if amount, err := strconv.ParseFloat(word, 64); err == nil {
			total += amount
		}
	}
	return total
}

func TestLowInkTakesHalfTheInkAndKeepsEveryWordOnItsPage(t *testing.T) {
	t.Parallel()
	full, low := gameOutputs(t, "zine", "cards", "--sides", "duplex"), gameOutputs(t, "zine", "cards", "--sides", "duplex", "--low-ink")
	// Page 2 of a duplex file is a sheet of backs.
	for name, pages := range map[string][]string{"zine.pdf": nil, "cards-overlay.pdf": {"-dFirstPage=2", "-dLastPage=2"}} {
		// One device weighs the ink, and the other counts the dots that get any.
		for _, device := range []string{"ink_cov", "inkcov"} {
			before, after := inkIn(t, filepath.Join(full, name), device, pages...), inkIn(t, filepath.Join(low, name), device, pages...)
			t.Logf("%s by %s: %.0f%%", name, device, 100*after/before)
			if after <= 0 || after > before/2 {
				t.Errorf("%s by %s: %.2f in low ink against %.2f", name, device, after, before)
			}
		}
		if testtool.Run(t, "pdftotext", filepath.Join(full, name), "-") != testtool.Run(t, "pdftotext", filepath.Join(low, name), "-") {
			t.Errorf("%s has other words or page breaks in low ink", name)
		}
	}
}
