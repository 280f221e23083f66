package picture

import (
	"encoding/binary"
	"image"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"zinedeck/assets"
	"zinedeck/layout/testtool"
)

// rgbProfile is a version 2 ICC profile, given the XYZ of its primaries under D50 and its curve from level to light.
func rgbProfile(red, green, blue [3]float64, curve func(float64) float64) []byte {
	order := binary.BigEndian
	xyz := func(values [3]float64) []byte {
		tag := []byte("XYZ \x00\x00\x00\x00")
		for _, value := range values {
			tag = order.AppendUint32(tag, uint32(int32(math.Round(value*65536))))
		}
		return tag
	}
	const steps, headerSize, entrySize = 1024, 128, 12
	tones, white := order.AppendUint32([]byte("curv\x00\x00\x00\x00"), steps), xyz([3]float64{0.9642, 1, 0.8249})
	for i := range steps {
		tones = order.AppendUint16(tones, uint16(curve(float64(i)/(steps-1))*65535+0.5))
	}
	names := []string{"wtpt", "rXYZ", "gXYZ", "bXYZ", "rTRC", "gTRC", "bTRC"}
	tags := [][]byte{white, xyz(red), xyz(green), xyz(blue), tones, tones, tones}

	profile := order.AppendUint32(make([]byte, headerSize), uint32(len(tags)))
	copy(profile[8:], "\x02\x10\x00\x00mntrRGB XYZ ")
	copy(profile[36:], "acsp")
	copy(profile[68:], white[8:])
	end := len(profile) + entrySize*len(tags)
	for i, tag := range tags {
		profile = order.AppendUint32(order.AppendUint32(append(profile, names[i]...), uint32(end)), uint32(len(tag)))
		end += len(tag)
	}
	order.PutUint32(profile, uint32(end))
	return append(profile, slices.Concat(tags...)...)
}

// LittleCMS, inside ImageMagick, is the judge.
func TestColourProfilesAreApplied(t *testing.T) {
	type xyz = [3]float64
	gamma := func(power float64) func(float64) float64 {
		return func(level float64) float64 { return math.Pow(level, power) }
	}
	sRGBCurve := func(level float64) float64 {
		if level <= 0.04045 {
			return level / 12.92
		}
		return math.Pow((level+0.055)/1.055, 2.4)
	}
	profiles, dir := map[string][]byte{
		"srgb.jpg":  rgbProfile(xyz{0.4361, 0.2225, 0.0139}, xyz{0.3851, 0.7169, 0.0971}, xyz{0.1431, 0.0606, 0.7141}, sRGBCurve),
		"p3.jpg":    rgbProfile(xyz{0.5151, 0.2412, -0.0011}, xyz{0.2920, 0.6922, 0.0419}, xyz{0.1571, 0.0666, 0.7841}, sRGBCurve),
		"adobe.png": rgbProfile(xyz{0.6097, 0.3111, 0.0195}, xyz{0.2053, 0.6257, 0.0609}, xyz{0.1492, 0.0632, 0.7446}, gamma(2.2)),
		"wide.webp": rgbProfile(xyz{0.7977, 0.2880, 0}, xyz{0.1352, 0.7119, 0}, xyz{0.0313, 0.0001, 0.8249}, gamma(1.8)),
		"cmyk.jpg":  assets.PressProfile,
	}, t.TempDir()
	for name, profile := range profiles {
		if err := os.WriteFile(filepath.Join(dir, name+".icc"), profile, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for name := range profiles {
		path, sRGB := filepath.Join(dir, name), filepath.Join(dir, "srgb.jpg.icc")
		how := []string{"-intent", "Relative", "-black-point-compensation", "-quality", "98"}
		testtool.Run(t, "convert", slices.Concat([]string{"testdata/plain.png"}, how, []string{"-profile", sRGB, "-profile", path + ".icc", path})...)
		testtool.Run(t, "convert", slices.Concat([]string{path}, how, []string{"-profile", sRGB, "-strip", "png24:" + path + ".png"})...)
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		if kind, err := identify(data); err != nil || !slices.Equal(kind.profile(data), profiles[name]) {
			t.Fatalf("%s does not carry its profile: %v", name, err)
		}
		expectAlike(t, name, shown(t, data), testtool.ReadPNG(t, path+".png"))
		if _, isAsSaved := load(t, data).photo.bitmap.Pixels.(*image.YCbCr); isAsSaved != (name == "srgb.jpg") {
			t.Errorf("%s: left as saved is %t", name, isAsSaved)
		}
	}
}
