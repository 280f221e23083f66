package flow

import (
	"strings"
	"testing"
)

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
