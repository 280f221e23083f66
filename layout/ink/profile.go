// Package ink separates screen colours and pictures into the four process inks, or into spot inks.
package ink

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"math"
	"strings"
	"sync"

	"github.com/kovidgoyal/imaging/prism/meta/icc"

	"zinedeck/assets"
	"zinedeck/layout/frame"
)

// Profile is an ICC description of a CMYK press. It is safe for concurrent use.
type Profile struct {
	// Data is the profile's file.
	Data []byte
	// Name is what the profile calls itself.
	Name string
	// Condition is the registered name of the printing condition, or "Custom".
	Condition string
	// Version is the major version of the ICC format.
	Version int

	fromLab *icc.Pipeline
	toLab   *icc.XYZtoLAB
	sum     func() [sha256.Size]byte
}

var (
	standard = sync.OnceValues(func() (*Profile, error) { return ParseProfile(assets.PressProfile) })
	european = sync.OnceValues(func() (*Profile, error) { return ParseProfile(assets.EuropeanPressProfile) })
)

// Standard returns the usual built-in profile, for coated paper.
//
// Deprecated: use [BuiltIn], which gives this one for the name "".
func Standard() (*Profile, error) { return standard() }

// BuiltIn returns what loads the built-in profile of that name, or nil if there is none.
func BuiltIn(name string) func() (*Profile, error) {
	return map[string]func() (*Profile, error){"": standard, "gracol": standard, "fogra39": european}[strings.ToLower(name)]
}

var errDamaged = errors.New("is damaged or cut short")

// ParseProfile reads a printer's profile. Its error completes the sentence "The profile …".
func ParseProfile(data []byte) (profile *Profile, err error) {
	if err := checkHeader(data); err != nil {
		return nil, err
	}
	// The library trusts the sizes in a profile's tables.
	defer func() {
		if recover() != nil {
			profile, err = nil, errDamaged
		}
	}()
	parsed, err := icc.NewProfileReader(bytes.NewReader(data)).ReadProfile()
	if err != nil {
		return nil, errDamaged
	}
	const compensateBlackPoint, optimize = true, true
	pipeline, err := parsed.CreateTransformerToDevice(icc.RelativeColorimetricRenderingIntent, compensateBlackPoint, optimize)
	if err != nil {
		return nil, errors.New("has no usable table from colours to inks")
	}
	name, _ := parsed.Description() // a profile without a name still converts
	if name = strings.Join(strings.Fields(strings.ReplaceAll(name, "\x00", "")), " "); name == "" {
		name = "The printer's profile"
	}
	profile = &Profile{
		Data: data, Name: name, Condition: conditionOf(name), Version: int(data[8]), fromLab: pipeline,
		sum: sync.OnceValue(func() [sha256.Size]byte { return sha256.Sum256(data) }),
	}
	if string(data[20:24]) == "Lab " {
		profile.toLab = icc.NewXYZtoLAB(parsed.PCSIlluminant)
	}
	if paper, black := profile.convert(255, 255, 255), profile.convert(0, 0, 0); paper.Total() > 20 || black.Total() < 80 {
		return nil, errDamaged
	}
	return profile, nil
}

// checkHeader refuses other kinds of profile, and sizes that would make the library ask for gigabytes.
func checkHeader(data []byte) error {
	const tagsAt, tagSize = 132, 12
	if len(data) < tagsAt || string(data[36:40]) != "acsp" {
		return errors.New("is not an ICC profile")
	}
	if string(data[12:16]) != "prtr" || string(data[16:20]) != "CMYK" {
		return errors.New("does not describe a CMYK press")
	}
	number := func(at int64) int64 { return int64(binary.BigEndian.Uint32(data[at:])) }
	size, end := int64(len(data)), tagsAt+number(tagsAt-4)*tagSize
	if end > size {
		return errDamaged
	}
	for tag := int64(tagsAt); tag < end; tag += tagSize {
		start, length := number(tag+4), number(tag+8)
		if start+length > size {
			return errDamaged
		}
		if table := data[start : start+length]; length > 10 && bytes.HasPrefix(table, []byte("mft")) {
			inputs, outputs, steps := float64(table[8]), float64(table[9]), float64(table[10])
			if math.Pow(steps, inputs)*outputs > float64(length) {
				return errDamaged
			}
		}
	}
	return nil
}

func (p *Profile) digest() [sha256.Size]byte { return p.sum() }

// convert gives the inks for sRGB levels from 0 to 255: relative colorimetric, with black-point compensation.
func (p *Profile) convert(red, green, blue float64) frame.Ink {
	r, g, b := linear(red/255), linear(green/255), linear(blue/255)
	// The sRGB primaries, adapted to the D50 white that profiles meet in.
	x := 0.436066*r + 0.385147*g + 0.143066*b
	y := 0.222488*r + 0.716873*g + 0.060608*b
	z := 0.013916*r + 0.097076*g + 0.714096*b
	if p.toLab != nil {
		x, y, z = p.toLab.Transform(x, y, z)
	}
	in, out := [4]float64{x, y, z}, [4]float64{}
	p.fromLab.TransformGeneral(out[:], in[:])
	var inks frame.Ink
	for i, share := range out {
		if share > 0 {
			inks[i] = float32(100 * min(share, 1))
		}
	}
	return inks
}

func linear(level float64) float64 {
	if level <= 0.04045 {
		return level / 12.92
	}
	return math.Pow((level+0.055)/1.055, 2.4)
}
