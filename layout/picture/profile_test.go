package picture

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"zinedeck/assets"
	"zinedeck/layout/imaging"
	"zinedeck/layout/svg"
	"zinedeck/layout/testtool"
)

// The primaries are the published ones, under D50.
var (
	sRGBPrimaries     = [3]xyz{{0.4361, 0.2225, 0.0139}, {0.3851, 0.7169, 0.0971}, {0.1431, 0.0606, 0.7141}}
	p3Primaries       = [3]xyz{{0.5151, 0.2412, -0.0011}, {0.2920, 0.6922, 0.0419}, {0.1571, 0.0666, 0.7841}}
	adobePrimaries    = [3]xyz{{0.6097, 0.3111, 0.0195}, {0.2053, 0.6257, 0.0609}, {0.1492, 0.0632, 0.7446}}
	proPhotoPrimaries = [3]xyz{{0.7977, 0.2880, 0}, {0.1352, 0.7119, 0}, {0.0313, 0.0001, 0.8249}}
)

func gamma(power float64) []float64 { return []float64{power, 1, 0, 0, 0} }

// grayProfile has tags to spare, which no reader looks at.
func grayProfile(curve []float64) []byte {
	return []byte(strings.NewReplacer("RGB ", "GRAY", "rTRC", "kTRC").Replace(string(matrixProfile(sRGBPrimaries, curve))))
}

// ramps has every level of red across and of green down, in steps, or else greys.
func ramps(isGray bool, alpha uint8) []byte {
	const side = 64
	picture := image.NewNRGBA(image.Rect(0, 0, side, side))
	for y := range side {
		for x := range side {
			c := color.NRGBA{R: uint8(4 * x), G: uint8(4 * y), B: uint8(2 * (x + side - 1 - y)), A: alpha}
			if isGray {
				c.G, c.B = c.R, c.R
			}
			picture.SetNRGBA(x, y, c)
		}
	}
	var file bytes.Buffer
	_ = png.Encode(&file, picture) // A buffer takes every write.
	return file.Bytes()
}

// magick runs ImageMagick, whose colours are LittleCMS's, on a file. An option "ICC" stands for the profile.
func magick(t *testing.T, file, profile []byte, options string) []byte {
	t.Helper()
	dir := t.TempDir()
	in, icc := filepath.Join(dir, "in"), filepath.Join(dir, "profile.icc")
	for path, data := range map[string][]byte{in: file, icc: profile} {
		if err := os.WriteFile(path, data, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	arguments := strings.Fields("-intent Relative -black-point-compensation " + options)
	if i := slices.Index(arguments, "ICC"); i >= 0 {
		arguments[i] = icc
	}
	return []byte(testtool.Run(t, "convert", append([]string{in}, arguments...)...))
}

// expectLittleCMS compares both ways of reading a file with LittleCMS's reading of one that has a profile.
func expectLittleCMS(t *testing.T, file, twin []byte, isGray bool) {
	t.Helper()
	// The worst is the weakest channel of a vivid colour at the very edge of sRGB, which falls between a table's points.
	mostMean, mostWorst := 2.0, 28
	if isGray {
		mostWorst = 1
	}
	want := magick(t, twin, matrixProfile(sRGBPrimaries, sRGBCurve), "-profile ICC -depth 8 rgba:-")
	opened, problems := Open("a", file, svg.Surroundings{}, Later{})
	if problems != nil {
		t.Fatal(problems)
	}
	later := imaging.Render(opened.photo.bitmap, imaging.Whole(opened.photo.bitmap))
	for _, pixels := range []image.Image{load(t, file).photo.bitmap.Pixels, later} {
		sum, worst, width := 0, 0, pixels.Bounds().Dx()
		for i := 0; i < len(want); i += 4 {
			c := color.NRGBAModel.Convert(pixels.At(i/4%width, i/4/width)).(color.NRGBA)
			if isGray && (c.R != c.G || c.G != c.B) {
				t.Fatalf("%v would print in four inks", c)
			}
			off := 0
			for channel, level := range []uint8{c.R, c.G, c.B, c.A} {
				off = max(off, int(level)-int(want[i+channel]), int(want[i+channel])-int(level))
			}
			sum, worst = sum+off, max(worst, off)
		}
		mean := float64(4*sum) / float64(len(want))
		if mean > mostMean || worst > mostWorst {
			t.Errorf("off by %.2f levels on average and %d at worst", mean, worst)
		}
	}
}

func TestColourProfilesAreApplied(t *testing.T) {
	const photo, webp, tiff = "-quality 98 -sampling-factor 1x1 jpg:-", "-define webp:lossless=true webp:-", "-depth 8 tif:-"
	const colorPNG, grayPNG = "png32:-", "-define png:color-type=0 png:-"
	wide, linear := matrixProfile(proPhotoPrimaries, gamma(1.8)), matrixProfile(sRGBPrimaries, gamma(1))
	for name, c := range map[string]struct {
		profile []byte
		isGray  bool
		alpha   uint8
		saving  string
	}{
		"P3 JPEG":              {matrixProfile(p3Primaries, sRGBCurve), false, 255, photo},
		"Adobe PNG":            {matrixProfile(adobePrimaries, gamma(2.2)), false, 128, colorPNG},
		"linear PNG":           {linear, false, 255, colorPNG},
		"wide WebP":            {wide, false, 255, webp},
		"wide TIFF":            {wide, false, 255, tiff},
		"wide big-endian TIFF": {wide, false, 255, "-define tiff:endian=msb " + tiff},
		"wide GIF":             {wide, false, 255, "gif:-"},
		"wide BMP":             {wide, false, 255, "-alpha off bmp:-"},
		"greys in an RGB PNG":  {wide, true, 255, colorPNG},
		"grey JPEG":            {grayProfile(gamma(1.8)), true, 255, photo},
		"grey PNG":             {grayProfile(gamma(1)), true, 255, grayPNG},
		"grey PNG with alpha":  {grayProfile(gamma(1.8)), true, 128, "-define png:color-type=4 png:-"},
		"grey TIFF":            {grayProfile(gamma(1.8)), true, 255, "-alpha off " + tiff},
		"grey TIFF of 16 bits": {grayProfile(gamma(1.8)), true, 255, "-alpha off -depth 16 tif:-"},
	} {
		t.Run(name, func(t *testing.T) {
			options := "-profile ICC " + c.saving
			if spaceOf(c.profile) == graySpace {
				options = "-colorspace gray " + options
			}
			file := magick(t, ramps(c.isGray, c.alpha), c.profile, options)
			if kind, err := identify(file); err != nil || !bytes.Equal(kind.profile(file), c.profile) {
				t.Fatalf("its profile was not found: %v", err)
			}
			expectLittleCMS(t, file, file, c.isGray)
		})
	}
	t.Run("grey WebP", func(t *testing.T) {
		// ImageMagick will not write this, so its profile is swapped for one of the same length.
		gray := grayProfile(gamma(1.8))
		file := bytes.Replace(magick(t, ramps(true, 255), wide, "-profile ICC "+webp), wide, gray, 1)
		expectLittleCMS(t, file, magick(t, ramps(true, 255), gray, "-colorspace gray -profile ICC "+grayPNG), true)
	})
	t.Run("CMYK JPEG", func(t *testing.T) {
		file := magick(t, magick(t, ramps(false, 255), wide, "-profile ICC png24:-"), assets.PressProfile, "-profile ICC "+photo)
		expectLittleCMS(t, file, file, false)
	})
}

// withProfile adds one to a JPEG.
func withProfile(file, profile []byte) []byte {
	segment := binary.BigEndian.AppendUint16([]byte("\xff\xe2"), uint16(len(profile)+16))
	return slices.Concat(file[:2], segment, []byte("ICC_PROFILE\x00\x01\x01"), profile, file[2:])
}

func TestAGreyProfileOnThreeChannelsHoldsForGreysAlone(t *testing.T) {
	for _, c := range []struct{ saved, want color.RGBA }{
		{color.RGBA{109, 109, 109, 255}, color.RGBA{128, 128, 128, 255}},
		{color.RGBA{100, 100, 200, 255}, color.RGBA{100, 100, 200, 255}},
	} {
		flat := image.NewRGBA(image.Rect(0, 0, 16, 16))
		draw.Draw(flat, flat.Rect, image.NewUniform(c.saved), image.Point{}, draw.Src)
		var file bytes.Buffer
		if err := jpeg.Encode(&file, flat, &jpeg.Options{Quality: 100}); err != nil {
			t.Fatal(err)
		}
		got := shown(t, withProfile(file.Bytes(), grayProfile(gamma(1.8)))).RGBAAt(8, 8)
		if off := int(got.G) - int(c.want.G); max(off, -off) > 1 {
			t.Errorf("%v became %v, want %v", c.saved, got, c.want)
		}
	}
}

func TestAJPEGGoesInAsSavedOnlyIfItIsSRGB(t *testing.T) {
	for name, c := range map[string]struct {
		profile []byte
		isGray  bool
		want    bool
	}{
		"sRGB":         {matrixProfile(sRGBPrimaries, sRGBCurve), false, true},
		"P3":           {matrixProfile(p3Primaries, sRGBCurve), false, false},
		"sRGB's grey":  {grayProfile(sRGBCurve), true, true},
		"another grey": {grayProfile(gamma(1.8)), true, false},
		"cut short":    {matrixProfile(p3Primaries, sRGBCurve)[:200], false, true},
	} {
		plain := read(t, map[bool]string{false: "baseline.jpg", true: "grey.jpg"}[c.isGray])
		file := withProfile(plain, c.profile)
		if got := bytes.Equal(load(t, file).photo.bitmap.JPEG, load(t, plain).photo.bitmap.JPEG); got != c.want {
			t.Errorf("%s: left as saved is %t", name, got)
		}
	}
}

// withChunk adds a chunk of numbers after a PNG's header.
func withChunk(file []byte, name string, numbers ...uint32) []byte {
	const headerEnd = 33
	chunk, _ := binary.Append([]byte(name), binary.BigEndian, numbers) // Their size is fixed.
	size := binary.BigEndian.AppendUint32(nil, uint32(len(chunk)-len(name)))
	return slices.Concat(file[:headerEnd], size, binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk)), file[headerEnd:])
}

func TestAPNGsGammaAndPrimariesAreApplied(t *testing.T) {
	plain := ramps(false, 255)
	p3 := withChunk(plain, "cHRM", 31270, 32900, 68000, 32000, 26500, 69000, 15000, 6000)
	proPhoto := withChunk(plain, "cHRM", 34570, 35850, 73470, 26530, 15960, 84040, 3660, 10)
	sRGB := matrixProfile(sRGBPrimaries, sRGBCurve)
	for name, c := range map[string]struct{ file, sameAs []byte }{
		"linear":             {withChunk(plain, "gAMA", 100000), matrixProfile(sRGBPrimaries, gamma(1))},
		"primaries alone":    {p3, matrixProfile(p3Primaries, sRGBCurve)},
		"another white":      {withChunk(proPhoto, "gAMA", 55556), matrixProfile(proPhotoPrimaries, gamma(1.8))},
		"the usual gamma":    {withChunk(plain, "gAMA", 45455), sRGB},
		"sRGB outranks both": {withChunk(withChunk(p3, "gAMA", 100000), "sRGB", 0), sRGB},
		"all zeros":          {withChunk(withChunk(plain, "gAMA", 0), "cHRM", make([]uint32, 8)...), sRGB},
	} {
		t.Run(name, func(t *testing.T) {
			expectLittleCMS(t, c.file, magick(t, plain, c.sameAs, "-profile ICC -depth 8 tif:-"), false)
		})
	}
}
