package flow

import (
	"strings"
	"testing"
)

// sheets are tables that the shelf has as CSV.
var sheets = map[string]string{
	"abbreviated": "title: Dungeon monsters\nd2,Monster,DR\n1,Rat,2\n2,Ogre,4",
	"reordered":   "title: Gear, cost and weight\nGear,Weight,Cost\nRope,1,2",
	"said":        "title: Personalities (d2)\n1d2,Personality\n1,Shy\n2,Bold",
	"part":        "title: Players\nd2,Play\n1,Shy\n2,Bold",
	"bonus":       "title: Omens (2d6)\n2d6 + Luck,Omen\n2-6,Crow\n7-12,Cat",
	"other-dice":  "title: Omens for d20 games\nd2,Omen\n1,Crow\n2,Cat",
	"foreign":     "title: Omens\nWurf,Omen\n1-2,Crow\n3-4,Cat",
	"crowded":     "title: " + strings.Repeat("Omens ", 30) + "\nd2,Omen\n1,Crow\n2,Cat",
	"halves":      "title: Omens\nTop card at dusk,Omen\nred A-6,a\nred 7-K,b\nblack A-6,c\nblack 7-K,d",
	"renamed":     "title: Omens and cures\nred: Day\nblack: Night\nCard,Omen,Cure\nred A-6,a,e\nred 7-K,b\nblack A-6,c\nblack 7-K,d",
	"titled":      "d2,Event,Cost\n1,Ambush!,Time\n2,A long way round,Nerve",
	"sentences":   "d2,Event,Cost\n1,Ambush comes at dawn.,Time\n2,Rain,Nerve",
	"pairs":       "2d6,Omen\n2,a\n3,b\n4,c\n5,d\n6,e\n7,f\n8,g\n9,h\n10,i\n11,j\n12," + strings.Repeat("long ", 12),
	"cards":       "Rank,Omen\nA,a\n2,b\n3-K," + strings.Repeat("m", 58),
	"cramped":     "d3,Omen\n1,a\n2,b\n3," + strings.Repeat("m", 58),
	"grid":        "title: Dinge\nW66,1-3,4-6\n1-6,a,b",
}

func TestAHeadingIsLeftOutOnlyIfTheTitleSaysIt(t *testing.T) {
	for name, want := range map[string]string{
		"abbreviated": "d2 Monster DR 1",
		"reordered":   "Gear Weight Cost Rope",
		"said":        "(D2) 1 Shy",
		"part":        "d2 Play 1",
		"bonus":       "2d6 + Luck 2",
		"other-dice":  "d2 1 Crow",
		"foreign":     "Wurf (d4) 1",
		"crowded":     "d2 1 Crow",
		"halves":      "by top card at dusk A",
		"renamed":     "DAY Omen Cure A",
		"grid":        "W66 11",
	} {
		r := layout(t, "Before.\n\n![["+name+"]]")
		r.wantCodes(t)
		if got := text(r.Document.Pages[0]); !strings.Contains(got, want) {
			t.Errorf("%s prints %q, which lacks %q", name, got, want)
		}
	}
}
