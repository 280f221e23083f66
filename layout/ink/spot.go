package ink

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"

	"zinedeck/layout/frame"
)

// MostSpots is how many inks a frame.Ink can hold.
const MostSpots = len(frame.Ink{})

// Spot is a ready-mixed ink, such as a risograph's drum holds.
type Spot struct {
	Name string
	// Color is how it looks when printed solid on white.
	Color frame.Color
}

// Spots is the inks of a job, which stand in a frame.Ink's four channels in place of the process
// inks. The darkest takes black's, so that greys and black print with it. Unused channels have no name.
//
// They are taken to be see-through: each passes a share of red, green and blue light, and where
// they overlap the shares multiply. That is near enough for choosing tints, and is no measured proof.
type Spots [MostSpots]Spot

// darkest is black's channel.
const darkest = MostSpots - 1

// NewSpots puts from one to MostSpots inks in their channels.
func NewSpots(inks []Spot) *Spots {
	var spots Spots
	copy(spots[MostSpots-len(inks):], slices.SortedFunc(slices.Values(inks), func(a, b Spot) int {
		return cmp.Or(cmp.Compare(b.Color.Lightness(), a.Color.Lightness()), cmp.Compare(a.Name, b.Name))
	}))
	return &spots
}

// Channels lists the channels that hold an ink, from the lightest, which is the order to print them in.
func (s *Spots) Channels() (channels []int) {
	for channel, spot := range s {
		if spot.Name != "" {
			channels = append(channels, channel)
		}
	}
	return channels
}

// Channel finds an ink by its name, or returns -1.
func (s *Spots) Channel(name string) int {
	return slices.IndexFunc(s[:], func(spot Spot) bool { return name != "" && spot.Name == name })
}

// Look is the colour that the inks make on white paper.
func (s *Spots) Look(inks frame.Ink) frame.Color {
	light := s.passed(inks, -1)
	return frame.RGB(uint8(255*light[0]+0.5), uint8(255*light[1]+0.5), uint8(255*light[2]+0.5))
}

// light is shares of red, green and blue, from 0 to 1.
type light [3]float64

func lightOf(c frame.Color) light {
	return light{float64(c.R) / 255, float64(c.G) / 255, float64(c.B) / 255}
}

// tones is a light as the eye judges it: lightness, and two leanings from grey. Lightness counts for
// most, so that shapes stay distinct where the inks cannot match their hues.
func (l light) tones() [3]float64 {
	const hueWeight = 0.45
	y := 0.299*l[0] + 0.587*l[1] + 0.114*l[2]
	return [3]float64{y, hueWeight * 0.564 * (l[2] - y), hueWeight * 0.713 * (l[0] - y)}
}

// passed is the light that comes through all the inks but the one in the channel without.
func (s *Spots) passed(inks frame.Ink, without int) light {
	passed := light{1, 1, 1}
	for channel := range s {
		if channel != without && s[channel].Name != "" {
			for i, share := range lightOf(s[channel].Color) {
				passed[i] *= 1 - float64(inks[channel])/100*(1-share)
			}
		}
	}
	return passed
}

// aim is the tones to match for a colour. Shadows are lifted into what the inks can reach, where they would all run together.
func (s *Spots) aim(c light) [3]float64 {
	tones := c.tones()
	floor := min(s.passed(frame.Ink{100, 100, 100, 100}, -1).tones()[0], 0.5)
	tones[0] += floor * (1 - tones[0]) * (1 - tones[0])
	return tones
}

// bestTint is the tint of one ink that, with the others as they are, comes nearest to aim; and how far off that is, squared.
func (s *Spots) bestTint(channel int, inks frame.Ink, aim [3]float64) (percent float32, miss float64) {
	// thrift settles ties in favour of less ink, so that neighbouring colours get neighbouring mixes.
	const thrift = 0.0005
	inks[channel] = 100
	bare, solid := s.passed(inks, channel).tones(), s.passed(inks, -1).tones()
	var along, length float64
	for i := range aim {
		along, length = along+(aim[i]-bare[i])*(solid[i]-bare[i]), length+(solid[i]-bare[i])*(solid[i]-bare[i])
	}
	tint := min(max(along/(length+thrift), 0), 1)
	for i := range aim {
		off := bare[i] + tint*(solid[i]-bare[i]) - aim[i]
		miss += off * off
	}
	return float32(100 * tint), miss
}

// convert finds the mix that looks most like a colour, by bettering each ink in turn. With one ink, only lightness is kept.
func (s *Spots) convert(red, green, blue float64) (inks frame.Ink) {
	c := light{red / 255, green / 255, blue / 255}
	if s[darkest-1].Name == "" {
		return frame.Ink{darkest: float32(100 * (1 - c.tones()[0]))}
	}
	const mostRounds, settled = 60, 0.05
	aim := s.aim(c)
	for round, moved := 0, float32(100); round < mostRounds && moved > settled; round++ {
		moved = 0
		for channel := darkest; channel >= 0 && s[channel].Name != ""; channel-- {
			before := inks[channel]
			inks[channel], _ = s.bestTint(channel, inks, aim)
			moved = max(moved, inks[channel]-before, before-inks[channel])
		}
	}
	return inks
}

// rounded suits a colour's nearest mix to a flat area. Plates never quite line up, and a screen roughens an edge,
// so it takes one ink where that is nearly as good as several, and makes solid or bare what is all but so.
func (s *Spots) rounded(levels rgb, inks frame.Ink) frame.Ink {
	const nearlyAsGood, bare, solid = 0.0012, 4, 88
	if channels := s.Channels(); len(channels) > 1 {
		aim := s.aim(lightOf(frame.RGB(levels[0], levels[1], levels[2])))
		_, miss := s.bestTint(darkest, inks, aim)
		allowed := miss + nearlyAsGood*(1-aim[0])
		for _, channel := range channels {
			if percent, alone := s.bestTint(channel, frame.Ink{}, aim); alone < allowed {
				inks, allowed = frame.Ink{}, alone
				inks[channel] = percent
			}
		}
	}
	for channel, percent := range inks {
		inks[channel] = float32(int(percent + 0.5))
		if percent < bare && inks.Total() > 2*bare {
			inks[channel] = 0
		} else if percent > solid && len(s.Channels()) > 1 {
			inks[channel] = 100
		}
	}
	return inks
}

func (s *Spots) digest() [sha256.Size]byte { return sha256.Sum256(fmt.Append(nil, "spots 1", *s)) }
