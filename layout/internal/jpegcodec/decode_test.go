package jpegcodec

import (
	"bytes"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"zinedeck/layout/testtool"
)

// rewritten passes a file through one of libjpeg's own programs.
func rewritten(t *testing.T, data []byte, program, options string) []byte {
	path := filepath.Join(t.TempDir(), "in")
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
	return []byte(testtool.Run(t, program, append(strings.Fields(options), path)...))
}

// levelsOf gives each pixel's grey, its three colours or its four inks.
func levelsOf(picture image.Image) (levels []byte) {
	switch picture := picture.(type) {
	case *image.Gray:
		return picture.Pix
	case *image.CMYK:
		return picture.Pix
	case *image.NRGBA:
		for pix := picture.Pix; len(pix) > 0; pix = pix[4:] {
			levels = append(levels, pix[:3]...)
		}
	}
	return levels
}

// expectEveryOrder checks a file against libjpeg's levels, and then that each order of the same frequencies gives the same picture.
func expectEveryOrder(t *testing.T, file, want []byte, tolerance int) {
	config, ok := Config(file)
	got := levelsOf(Decode(file))
	if !ok || len(got) == 0 || len(got) > len(want) || config.Width != scene().Rect.Dx() {
		t.Fatalf("%d levels, of %+v", len(got), config)
	}
	// What libjpeg writes may begin with a header.
	for i, level := range want[len(want)-len(got):] {
		if off := int(got[i]) - int(level); max(off, -off) > tolerance {
			t.Fatalf("level %d is %d, and libjpeg has %d", i, got[i], level)
		}
	}
	script := filepath.Join(t.TempDir(), "scans")
	var oneByOne strings.Builder
	for component := range len(got) / config.Width / config.Height {
		fmt.Fprintf(&oneByOne, "%d;\n", component)
	}
	if err := os.WriteFile(script, []byte(oneByOne.String()), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, order := range []string{"-optimize", "-progressive", "-scans " + script} {
		for _, interval := range []string{"0", "1", "1B", "7B"} {
			other := rewritten(t, file, "jpegtran", order+" -restart "+interval)
			if !bytes.Equal(levelsOf(Decode(other)), got) {
				t.Errorf("%s -restart %s is another picture", order, interval)
			}
		}
	}
}

func TestDecodeAgreesWithLibjpeg(t *testing.T) {
	source := rewritten(t, encoded(t, scene()), "djpeg", "-pnm")
	kinds := []string{"-grayscale", "-grayscale -sample 2x2", "-rgb", "-quality 100", "-quality 5"}
	for sampling := range strings.FieldsSeq("1x1 2x1 1x2 2x2 4x1 1x4 4x2 2x4 3x1 3x2 2x2,2x1,2x1 2x2,1x2,2x1 1x1,2x2,2x2") {
		kinds = append(kinds, "-sample "+sampling)
	}
	for _, options := range kinds {
		t.Run(options, func(t *testing.T) {
			file := rewritten(t, source, "cjpeg", options)
			expectEveryOrder(t, file, rewritten(t, file, "djpeg", "-nosmooth -pnm"), 4)
		})
	}
}

func TestDecodeReadsInksAsLibjpegDoes(t *testing.T) {
	// ImageMagick writes YCCK, and we write the inks themselves. It smooths what is subsampled, and we do not.
	for sampling, tolerance := range map[string]int{"1x1": 3, "2x2": 24, "2x1": 24, "2x2,1x1,1x1,2x2": 24} {
		t.Run(sampling, func(t *testing.T) {
			file := converted(t, encoded(t, scene()), "-colorspace cmyk -quality 60 -sampling-factor "+sampling, "jpg:-")
			expectEveryOrder(t, file, converted(t, file, "-depth 8", "cmyk:-"), tolerance)
		})
	}
	inks := EncodeCMYK((*image.CMYK)(scene()), 90, 500)
	expectEveryOrder(t, inks, converted(t, inks, "-depth 8", "cmyk:-"), 1)
}

func TestDecodeRefusesAScanThatIsCutShort(t *testing.T) {
	file := rewritten(t, encoded(t, scene()), "jpegtran", "-progressive -restart 1")
	if Decode(append(file[:len(file)-40:len(file)-40], 0xff, markerEnd)) != nil {
		t.Error("it was read")
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(encoded(f, scene().SubImage(image.Rect(0, 0, 20, 20))))
	progressive, err := os.ReadFile("../../picture/testdata/progressive.jpg")
	if err != nil {
		f.Fatal(err)
	}
	f.Add(progressive)
	f.Fuzz(func(t *testing.T, data []byte) {
		config, ok := Config(data)
		if !ok || config.Width*config.Height > 1<<16 {
			return
		}
		if got := Decode(data); got != nil && got.Bounds().Size() != image.Pt(config.Width, config.Height) {
			t.Fatal(got.Bounds())
		}
	})
}
