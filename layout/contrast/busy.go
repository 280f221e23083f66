package contrast

import (
	"slices"

	"zinedeck/layout/frame"
)

// A picture may have the right tone for its text, and still break up the letters with twigs, hatching or gravel.
const (
	// clearRatio is a contrast with the general tone that leaves no room for such detail, and spares looking for it.
	clearRatio = 12
	// busyRatio is the least contrast between the light and the dark twentieth of a busy ground.
	busyRatio = 3
	// The pixels behind a run are sorted by luminance into so many equal parts, and the darkest is compared with the lightest.
	parts = 20
)

// isBusy reports whether a picture has both light and dark behind a run, with a twentieth of it or more too near the run's colour.
// score is the contrast of that colour with the general tone. It is busy too if a word is lost on it.
func (s *survey) isBusy(r *run, color frame.Color, score float64) bool {
	// A lone sign or figure is too small a sample.
	if !r.isOnArt || r.bounds.W < 2*r.text.Size {
		return false
	}
	if s.losesAWord(r, color) {
		return true
	}
	if score >= clearRatio {
		return false
	}
	behind := s.sample(r, detailPPI)
	slices.Sort(behind)
	dark, light := behind[len(behind)/parts], behind[len(behind)*(parts-1)/parts]
	own := luminance(color)
	return ratio(dark, light) >= busyRatio && min(ratio(own, dark), ratio(own, light)) < plainRatio
}

// losesAWord reports whether some stretch of a run, as long as a short word, lies mostly on a tone too near its colour.
// A line that runs off the edge of a dark shape can be clear as a whole.
func (s *survey) losesAWord(r *run, color frame.Color) bool {
	const wordEms = 2
	own, word := luminance(color), *r
	word.bounds.W = wordEms * r.text.Size
	// Each stretch starts halfway along the last.
	step := word.bounds.W / 2
	for ; word.bounds.X+step < r.bounds.Right(); word.bounds.X += step {
		behind, faint := s.sample(&word, samplePPI), 0
		for _, tone := range behind {
			if ratio(own, tone) < LeastRatio {
				faint++
			}
		}
		if 2*faint > len(behind) {
			return true
		}
	}
	return false
}
