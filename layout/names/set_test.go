package names

import "testing"

func TestTheClosestNameOfASetWinsAndSignsAreNeverForgiven(t *testing.T) {
	set := SetOf("Rope ladder", "Hand-held", "Hand held", "+1", "-2", "♥", "♦", "Sword", "Axe", "Axe+", "1.5", ".5", "Level 2", "10 coins", "A-", "50%", "Mole’s Hill!", "")
	for written, want := range map[string]string{
		"ROPE  ladder": "rope ladder", "rope-ladder": "rope ladder", "rope_ladder": "rope ladder", "ropeladder": "rope ladder", "rope - ladder": "rope ladder",
		"hand-held": "hand-held", "hand held": "hand held", "hand_held": "", "handheld": "",
		"+1": "+1", "+ 1": "+1", "-1": "", "1": "", "−2": "-2", "2": "", "♥": "♥", "♣": "", "": "", "?": "",
		"sword+": "", "axe +": "axe+", "axe!": "axe", "15": "", "1-5": "", "5": "", "level-2": "level 2", "level -2": "",
		"coins": "", "a": "", "50": "", "moles hill": "mole's hill!",
	} {
		if got, match := set.Closest(written); got != want || (match == None) != (want == "") {
			t.Errorf("%q finds %q, want %q", written, got, want)
		}
	}
}
