package main

import (
	"bytes"
	"fmt"
	"image"
	"image/jpeg"
	"image/png"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/image/bmp"
	"golang.org/x/image/tiff"

	"zinedeck/layout/testtool"
)

// grain is a picture that only JPEG would make small, in its colours and in its alpha.
func grain(width, height int) *image.NRGBA {
	picture := image.NewNRGBA(image.Rect(0, 0, width, height))
	_, _ = rand.NewChaCha8([32]byte{}).Read(picture.Pix) // It never fails.
	return picture
}

// The columns of pdfimages' list.
const widthColumn, colorColumn, objectColumn = 3, 5, 10

// picturesIn returns a row of pdfimages' list for each picture in a PDF.
func picturesIn(t *testing.T, path string) []string {
	return strings.Split(strings.TrimSpace(testtool.Run(t, "pdfimages", "-list", path)), "\n")[2:]
}

func TestAPictureIsFoundUnderAnyNameOfItsFormat(t *testing.T) {
	t.Parallel()
	files := map[string]string{}
	var chapter strings.Builder
	names := []string{"a.jfif", "b.JPE", "c.tif", "d.tiff", "e.bmp", "sign.png", "sign.tif"}
	for i, name := range names {
		var file bytes.Buffer
		picture := image.NewGray(image.Rect(0, 0, 10+i, 10))
		switch filepath.Ext(name) {
		case ".tif", ".tiff":
			must(t, tiff.Encode(&file, picture, nil))
		case ".bmp":
			must(t, bmp.Encode(&file, picture))
		case ".png":
			must(t, png.Encode(&file, picture))
		default:
			must(t, jpeg.Encode(&file, picture, nil))
		}
		files["art/"+name] = file.String()
	}
	for _, name := range []string{"a", "b", "c", "d", "e", "sign"} {
		fmt.Fprintf(&chapter, "![a square](%s)\n\n", name)
	}
	files["chapters/a.md"] = "# A\n\n" + chapter.String()
	home := newProject(t, files)
	runIn(t, home, 0, "build", "zine")
	rows := picturesIn(t, filepath.Join(home, "out/zine.pdf"))
	if len(rows) != len(names)-1 {
		t.Fatalf("the pictures are %q", rows)
	}
	for i, row := range rows {
		if width := strings.Fields(row)[widthColumn]; width != fmt.Sprint(10+i) {
			t.Errorf("in place of %s is %s", names[i], row)
		}
	}
}

func TestTransparencyIsNeverAJPEG(t *testing.T) {
	t.Parallel()
	var file bytes.Buffer
	must(t, png.Encode(&file, grain(320, 240)))
	home := newProject(t, map[string]string{
		"art/grain.png":   file.String(),
		"chapters/a.md":   "# A\n\n![[grain.png|grain|1in]]\n",
		"vendors/x4.toml": "standard = 'x-4'\n",
	})
	runIn(t, home, 0, "build", "zine", "press", "--vendor", "x4")
	var want []byte
	for i, level := range grain(320, 240).Pix {
		if i%4 == 3 {
			want = append(want, level)
		}
	}
	pdf := filepath.Join(home, "out/press/x4/zine.pdf")
	for _, row := range picturesIn(t, pdf) {
		if fields := strings.Fields(row); fields[colorColumn] == "gray" {
			if got := testtool.Run(t, "mutool", "show", "-b", pdf, fields[objectColumn]); got != string(want) {
				t.Errorf("the mask is not the picture's alpha: %s", row)
			}
			return
		}
	}
	t.Error("there is no mask")
}
