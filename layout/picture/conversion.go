package picture

import (
	"bytes"
	"crypto/sha256"
	"image"
	"image/draw"
	"math"
	"slices"
	"sort"
	"sync"

	"github.com/kovidgoyal/imaging/prism/meta/icc"

	"zinedeck/layout/parallel"
)

// colorSpace is the kind of pixels that a profile is for, as its header spells it.
type colorSpace string

const (
	graySpace colorSpace = "GRAY"
	rgbSpace  colorSpace = "RGB "
	cmykSpace colorSpace = "CMYK"
)

// spaceOf is "" for a profile that is too short to say.
func spaceOf(profile []byte) colorSpace {
	const start, size = 16, 4
	return colorSpace(partOf(profile, start, size))
}

// conversion takes the pixels of one profile to sRGB: relative colorimetric, with black-point compensation.
// A change to its results needs a new revision in package imaging, since a bitmap's key is that of its file alone.
type conversion struct {
	// tones gives the sRGB grey for each grey level. It is not used for CMYK.
	tones [256]uint8
	// tables is empty for a grey profile. An RGB profile has one, whose axes are tones, so that its points are as
	// close in the shadows as the eye needs whatever the gamma. A CMYK profile has one for each of several levels of black ink.
	tables []colorTable
}

// knownProfiles maps the digest of a profile to a func() *conversion. All of a phone's photos have the same one.
var knownProfiles sync.Map

// conversionFor returns nil if the profile is unusable, or is sRGB.
func conversionFor(profile []byte) *conversion {
	if spaceOf(profile) == "" {
		return nil
	}
	once, _ := knownProfiles.LoadOrStore(sha256.Sum256(profile), sync.OnceValue(func() (c *conversion) {
		_ = parallel.Catch(func() { c = newConversion(profile) }) // The library panics on some damaged profiles.
		return c
	}))
	return once.(func() *conversion)()
}

// transform gives the sRGB of a grey, three colours or four inks. All run from 0 to 1.
type transform func(levels ...float64) [3]float64

func newConversion(profile []byte) *conversion {
	const compensateBlackPoint, clamp, mapGamut, optimize = true, true, false, true
	space := spaceOf(profile)
	channels := map[colorSpace]int{graySpace: 1, rgbSpace: 3, cmykSpace: 4}[space]
	parsed, err := icc.DecodeProfile(bytes.NewReader(profile))
	if err != nil || channels == 0 {
		return nil
	}
	pipeline, err := parsed.CreateTransformerToSRGB(icc.RelativeColorimetricRenderingIntent, compensateBlackPoint, channels, clamp, mapGamut, optimize)
	if err != nil {
		return nil
	}
	in, out := make([]float64, 4), make([]float64, 4)
	toSRGB := transform(func(levels ...float64) [3]float64 {
		copy(in, levels)
		pipeline.TransformGeneral(out, in)
		return [3]float64(out)
	})
	switch {
	case space == cmykSpace:
		return &conversion{tables: toSRGB.inkTables()}
	case toSRGB.changesNothing(space):
		return nil
	case space == graySpace:
		return &conversion{tones: toSRGB.tones()}
	}
	return &conversion{tones: toSRGB.tones(), tables: []colorTable{toSRGB.colorTable()}}
}

// changesNothing knows sRGB, which has many profiles, by its effect.
func (t transform) changesNothing(space colorSpace) bool {
	const tolerance = 3.0 / 255
	levels := [...]float64{0.2, 0.5, 0.85}
	// Every mix of the levels is tried.
	const n = len(levels)
	for i := range n * n * n {
		color := [3]float64{levels[i/n/n], levels[i/n%n], levels[i%n]}
		if space == graySpace {
			color[1], color[2] = color[0], color[0]
		}
		for channel, got := range t(color[:]...) {
			if math.Abs(got-color[channel]) > tolerance {
				return false
			}
		}
	}
	return true
}

func (t transform) tone(level float64) float64 { return min(max(t(level, level, level)[1], 0), 1) }

func (t transform) tones() (tones [256]uint8) {
	for level := range tones {
		tones[level] = uint8(math.Round(255 * t.tone(float64(level)/255)))
	}
	return tones
}

func (t transform) colorTable() colorTable {
	const side, precision = 33, 1 << 16
	// levels has the level whose tone is at each point of an axis.
	var levels [side]float64
	for i := range levels {
		reaches := func(step int) bool { return t.tone(float64(step)/precision) >= float64(i)/(side-1) }
		levels[i] = float64(sort.Search(precision, reaches)) / precision
	}
	return newColorTable(side, func(r, g, b int) [3]float64 { return t(levels[r], levels[g], levels[b]) })
}

func (t transform) inkTables() []colorTable {
	const side = 13
	ink := func(step int) float64 { return float64(step) / (side - 1) }
	tables := make([]colorTable, side)
	for k := range tables {
		tables[k] = newColorTable(side, func(c, m, y int) [3]float64 { return t(ink(c), ink(m), ink(y), ink(k)) })
	}
	return tables
}

// apply returns the pixels in sRGB, and may change those that it is given. Grey stays grey, to print in black ink alone.
func (c *conversion) apply(pixels image.Image) image.Image {
	var colors *image.NRGBA
	convert := c.convertColor
	switch pixels := pixels.(type) {
	case *image.Gray:
		for i, level := range pixels.Pix {
			pixels.Pix[i] = c.tones[level]
		}
		return pixels
	case *image.NRGBA:
		colors = pixels
	case *image.CMYK:
		colors, convert = (*image.NRGBA)(pixels), c.convertInks
	default:
		colors = image.NewNRGBA(pixels.Bounds())
		draw.Draw((*image.RGBA)(colors), colors.Rect, pixels, colors.Rect.Min, draw.Src)
	}
	// Programs save greys in three channels and keep the grey profile. On real colours it is only a leftover.
	if len(c.tables) == 0 && hasColor(colors) {
		return colors
	}
	parallel.Each(colors.Rect.Dy(), func(y int) {
		for pixel := range slices.Chunk(colors.Pix[y*colors.Stride:][:4*colors.Rect.Dx()], 4) {
			convert(pixel)
		}
	})
	return colors
}

func hasColor(pixels *image.NRGBA) bool {
	for pixel := range slices.Chunk(pixels.Pix, 4) {
		if pixel[0] != pixel[1] || pixel[1] != pixel[2] {
			return true
		}
	}
	return false
}

func (c *conversion) convertColor(pixel []uint8) {
	pixel[0], pixel[1], pixel[2] = c.tones[pixel[0]], c.tones[pixel[1]], c.tones[pixel[2]]
	isGray := pixel[0] == pixel[1] && pixel[1] == pixel[2]
	if !isGray {
		setColor(pixel, c.tables[0].at(pixel))
	}
}

func (c *conversion) convertInks(pixel []uint8) {
	k, share := gridStep(pixel[3], len(c.tables))
	setColor(pixel, mixColors(c.tables[k].at(pixel), c.tables[k+1].at(pixel), share))
	pixel[3] = 0xff
}

// setColor rounds a table's colour.
func setColor(pixel []uint8, color [3]int) {
	pixel[0], pixel[1], pixel[2] = uint8((color[0]+128)>>8), uint8((color[1]+128)>>8), uint8((color[2]+128)>>8)
}
