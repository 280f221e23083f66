package keep

import (
	"slices"

	"zinedeck/layout/internal/strip"
)

// Dividers ties each rule to what is above it, so that at a break it ends a column, and is dropped.
// One that would open a page whatever the breaks is dropped now.
func Dividers(strips []strip.Strip) []strip.Strip {
	for i := 0; i < len(strips); i++ {
		switch s := &strips[i]; {
		case !s.Divider:
		case i > 0 && strips[i-1].Divider && s.Tie != strip.NewPage:
			s.Divider = false // a run of rules is a pattern, which takes room like anything else
		case i > 0 && s.Tie != strip.NewPage && strips[i-1].Plate == nil:
			if i+1 < len(strips) {
				strips[i+1].Tie = max(strips[i+1].Tie, s.Tie)
			}
			s.Tie = strip.Inseparable
		case i+1 < len(strips):
			next := &strips[i+1]
			next.Tie = max(next.Tie, s.Tie)
			next.Anchors = append(s.Anchors, next.Anchors...)
			next.Pictures = slices.Concat(s.Pictures, next.Pictures)
			strips = slices.Delete(strips, i, i+1)
			i--
		default:
			s.Divider = false
		}
	}
	return strips
}
