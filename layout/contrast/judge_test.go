package contrast

import (
	"math"
	"testing"

	"zinedeck/layout/frame"
)

func TestRatioIsWCAGs(t *testing.T) {
	for color, want := range map[frame.Color]float64{black: 21, white: 1, frame.RGB(0x76, 0x76, 0x76): 4.54, frame.RGB(255, 0, 0): 4} {
		if got := Ratio(color, white); math.Abs(got-want) > 0.01 {
			t.Errorf("%v on white is %.2f, want %.2f", color, got, want)
		}
	}
}

func TestWhichColoursSuitAGround(t *testing.T) {
	yellow, green := frame.RGB(255, 240, 90), frame.RGB(0, 190, 0)
	for name, c := range map[string]struct {
		color, ground frame.Color
		want          bool
	}{
		"a faint choice on paper":         {yellow, white, true},
		"light on dark":                   {yellow, navy, true},
		"a red band takes light type":     {black, red, false},
		"light, but not light enough":     {frame.Gray(160), frame.Gray(110), false},
		"a green that is brighter in use": {white, green, false},
		"dark on a middle grey":           {navy, frame.Gray(160), true},
	} {
		if got := Suits(c.color, c.ground); got != c.want {
			t.Errorf("%s: got %t", name, got)
		}
	}
}

// Layout and MendOnce must agree, or the latter would repaint what layout had chosen, or warn of it.
func TestMendKeepsTheInkChosenForAnyFlatGround(t *testing.T) {
	const step = 17
	inks := Inks{Dark: black, Light: white, Red: red}
	for r := 0; r < 256; r += step {
		for g := 0; g < 256; g += step {
			for b := 0; b < 256; b += step {
				fill := frame.RGB(uint8(r), uint8(g), uint8(b))
				items := []frame.Item{frame.Rectangle(whole).Filled(fill), line(50, inks.On(fill)), line(70, inks.OnBand(fill))}
				page := &frame.Page{Size: whole.Size(), Items: items}
				if mended, problems := MendOnce([]*frame.Page{page}, inks, nil); mended[0] != page || problems != nil {
					t.Fatalf("on %v, MendOnce disagrees: %v", fill, problems)
				}
			}
		}
	}
}
