package card

import "testing"

func TestRowsAndConditionsMatchTheClosestName(t *testing.T) {
	in := project(t, map[string]string{
		"gear.csv":   "Name,Kind,Bonus\nRope ladder,Hand held,+1\nRope,Two-part,-1\nLadder,Two part,+1\nLamp,Lamp oil,♥\nOil,Lamp,♦\nAxe,Oil,\n",
		"prices.csv": "Item,Price\nrope-ladder,3p\n",
	})
	const front = "\n[[front]]\ntext = "
	for when, want := range map[string]string{
		"rope-ladder":                      "Rope ladder=x",
		"Rope, Ladder":                     "Rope=x Ladder=x",
		"{gear.Kind} = hand-held":          "Rope ladder=x",
		"{gear.Kind} = two-part":           "Rope=x",
		"{gear.Kind} = oil or handheld":    "Rope ladder=x Axe=x",
		"{gear.Kind} = lamp, oil":          "Oil=x Axe=x",
		"{gear.Kind} != lamp_oil or lamp":  "Rope ladder=x Rope=x Ladder=x Axe=x",
		"{gear.Bonus} = -1":                "Rope=x",
		"{gear.Bonus} = ♥":                 "Lamp=x",
		"{gear.Kind} = oil or two_part, ♣": "Axe=x",
	} {
		if got := said(mustLay(t, "rows = 'gear'\nwhen = '"+when+"'"+front+"'x'", in)); got != want {
			t.Errorf("%s\n got %s\nwant %s", when, got, want)
		}
	}
	if got := said(mustLay(t, "rows = 'gear'\nwhen = '1'"+front+"'{prices}{gear.Bonus for rope_ladder}'", in)); got != "Rope ladder=3p+1" {
		t.Errorf("got %s", got)
	}
}
