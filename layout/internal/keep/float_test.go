package keep

import (
	"testing"

	"zinedeck/layout/geom"
	"zinedeck/layout/internal/region"
	"zinedeck/layout/internal/strip"
)

func TestATableDoesNotFloatPastTheNextOnesLeadIn(t *testing.T) {
	table := strip.Strip{Role: strip.Role{OpensTable: true}, Float: &strip.Float{Run: region.Run{Len: 1}}}
	prose := strip.Strip{Role: strip.Role{Landmark: strip.ProseStart}}
	next := table
	next.Tie = strip.AfterLeadIn
	strips := []strip.Strip{table, prose, prose, next}
	Floats(strips, geom.Inch)
	if got := strips[0].Float.Slack; got != 1 {
		t.Errorf("%d paragraphs may overtake the table, want 1", got)
	}
}
