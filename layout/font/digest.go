package font

import (
	"math"
	"reflect"
	"slices"

	"github.com/go-text/typesetting/harfbuzz"
)

// repairDigests works round a fault of go-text v0.3.5, which loses kerning and other rules.
//
// Each rule has a digest of three masks, by which the shaper skips the glyphs that the rule
// cannot apply to. go-text stops adding glyphs as soon as one mask is full, which leaves the
// other two short. Filling them only makes the shaper look at the rule itself.
// The masks are not exported, so they are written through an unsafe pointer.
//
// It is for right pages and not for speed: without it, Vollkorn's "-A" loses its kerning of 60 units.
// TestKerningIsNotLost holds that, and so shows whether a later version still needs this.
func repairDigests(shaper *harfbuzz.Font) {
	repair := func(owner reflect.Value) {
		masks := (*[3]uint64)(owner.FieldByName("digest").Addr().UnsafePointer())
		if slices.Contains(masks[:], math.MaxUint64) {
			*masks = [3]uint64{math.MaxUint64, math.MaxUint64, math.MaxUint64}
		}
	}
	for _, table := range []string{"gsubAccels", "gposAccels"} {
		for _, lookup := range reflect.ValueOf(shaper).Elem().FieldByName(table).Seq2() {
			repair(lookup)
			for _, subtable := range lookup.FieldByName("subtables").Seq2() {
				repair(subtable)
			}
		}
	}
}
