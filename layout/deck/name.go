package deck

import "strings"

// rankBits has one bit for each rank of a single suit.
const rankBits = 1<<13 - 1

// Key writes the set in its shortest usual form, which ParseKey reads back:
// "7", "10–K", "♥", "red", "red 7", "7♥", "any", or a list of these.
func (s Set) Key() string {
	if s &= All; s == All {
		return "any"
	}
	in := func(suit Suit) Set { return s >> (13 * suit) & rankBits }
	hearts, diamonds, clubs, spades := in(Hearts), in(Diamonds), in(Clubs), in(Spades)
	if hearts == diamonds && hearts == clubs && hearts == spades {
		return strings.Join(bands(hearts, "", ""), ", ")
	}
	var parts []string
	for _, first := range [...]Suit{Hearts, Clubs} {
		if in(first) == in(first+1) {
			colour := "black "
			if first.IsRed() {
				colour = "red "
			}
			parts = append(parts, bands(in(first), colour, "")...)
			continue
		}
		parts = append(parts, bands(in(first), "", first.String())...)
		parts = append(parts, bands(in(first+1), "", (first+1).String())...)
	}
	return strings.Join(parts, ", ")
}

// bands writes each run of ranks between a prefix and a suffix. All thirteen need no mention.
func bands(ranks Set, prefix, suffix string) (parts []string) {
	if ranks == rankBits {
		return []string{strings.TrimSpace(prefix + suffix)}
	}
	has := func(r Rank) bool { return ranks>>(r-Ace)&1 != 0 }
	for low := Ace; low <= King; low++ {
		if !has(low) {
			continue
		}
		band := low.String()
		if has(low + 1) {
			for has(low + 1) {
				low++
			}
			band += "–" + low.String()
		}
		parts = append(parts, prefix+band+suffix)
	}
	return parts
}
