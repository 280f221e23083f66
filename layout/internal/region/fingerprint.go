package region

import (
	"crypto/sha256"
	"encoding/binary"
	"math"
	"math/bits"

	"zinedeck/layout/geom"
)

// Fingerprint is the same for two searches that have the same strips, forks and options, and so the same result.
type Fingerprint struct {
	options Options
	sum     [sha256.Size]byte
}

// FingerprintOf sums up a search.
func FingerprintOf(strips []Strip, forks []Fork, options Options) Fingerprint {
	const bytesAStrip = 64
	data := make([]byte, 0, bytesAStrip*len(strips))
	lengths := func(all ...geom.Length) {
		for _, length := range all {
			data = binary.AppendVarint(data, int64(length))
		}
	}
	counts := func(all ...int) {
		for _, count := range all {
			data = binary.AppendVarint(data, int64(count))
		}
	}
	reals := func(all ...float64) {
		for _, number := range all {
			data = binary.AppendUvarint(data, bits.ReverseBytes64(math.Float64bits(number)))
		}
	}
	// Columns are known by their addresses, so each is numbered where it first appears.
	numbers := map[*Columns]int{nil: 0}
	counts(len(strips))
	for i := range strips {
		s := &strips[i]
		if _, isKnown := numbers[s.Columns]; !isKnown {
			numbers[s.Columns] = len(numbers)
		}
		lengths(s.Space, s.Height, s.Overlap, s.Reach, s.Head, s.Notes, s.NoteSpace, s.Stretch)
		reals(s.Shrink, s.Grow, s.Cost, s.Turn, s.PageCost)
		counts(numbers[s.Columns], s.Columns.count(), int(s.Plate), flags(s.Greedy, s.Firm, s.NewPage, s.NewColumn, s.Midway, s.NewTopic, s.Divider, s.Float != nil))
		if f := s.Float; f != nil {
			counts(f.Len, f.Slack)
			lengths(f.Closed, f.Below)
			reals(f.Turn)
		}
	}
	for _, fork := range forks {
		counts(fork.Start, len(fork.Ways))
		for _, way := range fork.Ways {
			counts(way.Len)
			reals(way.Cost)
		}
	}
	return Fingerprint{options, sha256.Sum256(data)}
}

// flags has a bit for each.
func flags(all ...bool) (set int) {
	for i, isSet := range all {
		if isSet {
			set |= 1 << i
		}
	}
	return set
}
